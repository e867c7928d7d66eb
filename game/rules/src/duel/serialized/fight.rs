//! Serialized form of a duel in progress. Fighters keep their bars, and enemies their planned
//! moves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MAX_POINTS, validate_bars};
use crate::duel::content::MAX_ENEMY_COUNT;
use crate::duel::fight::START_STEP_COUNT;
use crate::duel::hidden_state::EnemyHiddenState;
use crate::duel::{
    ContentDatabase, Duel, Event, Fighter, FighterId, Intent, Move, PublicState, Status,
    StatusGain, Statuses,
};
use crate::rng::SeededRng;
use crate::store::{
    self, EventSourced, IfPresent, MAX_COUNTER, StoreError, require, require_in_range,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::duel) struct SerializedDuel {
    #[serde(rename = "board")]
    state: PublicState,
    enemy_plans: Vec<EnemyPlan>,
    rng: SeededRng,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EnemyPlan {
    first_step: usize,
    /// An enemy whose planned attack is missing takes a breather.
    next_move: IfPresent<Move>,
}

impl From<Duel> for SerializedDuel {
    fn from(duel: Duel) -> Self {
        let enemy_plans = (duel.hidden_states.iter()).map(|hidden_state| EnemyPlan {
            first_step: hidden_state.first_step,
            next_move: IfPresent(Some(hidden_state.planned_move)),
        });
        Self { enemy_plans: enemy_plans.collect(), state: duel.state, rng: duel.rng }
    }
}

impl TryFrom<SerializedDuel> for Duel {
    type Error = StoreError;

    fn try_from(
        SerializedDuel { mut state, enemy_plans, rng }: SerializedDuel,
    ) -> Result<Self, StoreError> {
        let database = store::get_database();
        state.revalidate(&database)?;
        let can_continue =
            state.hero.is_standing() && state.iter_standing_enemies().next().is_some();
        require(can_continue || state.outcome.is_some(), "outcome", "null if nobody can act")?;
        require(enemy_plans.len() == state.enemies.len(), "enemy_plans", "other than one each")?;
        let mut hidden_states = Vec::new();
        for (enemy, EnemyPlan { first_step, next_move }) in
            state.enemies.iter_mut().zip(enemy_plans)
        {
            require((first_step as u64) < START_STEP_COUNT, "first_step", first_step)?;
            hidden_states.push(EnemyHiddenState {
                first_step,
                planned_move: next_move.0.unwrap_or(Move::Breather),
            });
            if enemy.is_standing() && state.outcome.is_none() {
                require(!enemy.stance_history.is_empty(), "history", "empty")?;
                enemy.intent.get_or_insert(Intent::Hidden);
            }
        }
        Ok(Self { database, state, hidden_states, rng })
    }
}

impl EventSourced for PublicState {
    type Database = ContentDatabase;
    type Event = Event;

    fn revalidate(&mut self, _: &ContentDatabase) -> Result<(), StoreError> {
        let enemy_count = self.enemies.len();
        require((1..=MAX_ENEMY_COUNT).contains(&enemy_count), "enemies", enemy_count)?;
        require_in_range("round", self.round, 1..=MAX_COUNTER)?;
        require(self.hero.bars.is_some(), "bars", "null for the hero")?;
        let ids = std::iter::once(FighterId::Hero).chain((0..).map(FighterId::Enemy));
        for (fighter, id) in self.iter_fighters().zip(ids) {
            let is_in_order =
                fighter.id == id && fighter.enemy.is_none() == (id == FighterId::Hero);
            require(is_in_order, "enemies", "out of order")?;
            fighter.bars.map_or(Ok(()), validate_bars)?;
            require_in_range("unarmed", fighter.skills.unarmed, 0..=MAX_POINTS)?;
            for tactic in &fighter.tactics {
                require_in_range("uses_left", tactic.uses_left, 0..=MAX_COUNTER)?;
            }
        }
        Ok(())
    }

    fn apply_event(&mut self, event: &Event) {
        self.apply(event);
    }

    fn try_apply(&mut self, event: &Event) -> Result<(), StoreError> {
        let has_fighter = |id| self.iter_fighters().any(|fighter| fighter.id == id);
        let has_fighters = event.list_fighters().into_iter().all(has_fighter);
        require(has_fighters, "events", "about an absent fighter")?;
        self.apply(event);
        Ok(())
    }

    fn has_same_fighters(&self, other: &Self) -> bool {
        let get_identity = |fighter: &Fighter| fighter.enemy;
        self.iter_fighters().map(get_identity).eq(other.iter_fighters().map(get_identity))
    }
}

impl Event {
    fn list_fighters(&self) -> Vec<FighterId> {
        match *self {
            Self::IntentDeclared { who, .. }
            | Self::Feinted { who, .. }
            | Self::StatusGained(StatusGain { who, .. })
            | Self::StatusEnded { who, .. }
            | Self::MoraleGained { who, .. }
            | Self::BreatherTaken { who }
            | Self::Restored { who, .. }
            | Self::Defeated { who, .. } => vec![who],
            Self::Attacked { who, target, .. } => vec![who, target],
            Self::Struck(strike) => {
                let gainer = strike.status_gain.map(|gain| gain.who);
                [strike.attacker, strike.target].into_iter().chain(gainer).collect()
            }
            Self::ItemUsed { target, .. } => Vec::from_iter(target),
            Self::RoundBegan { .. }
            | Self::StanceChanged { .. }
            | Self::HandsChanged { .. }
            | Self::Ended { .. } => Vec::new(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::duel) struct SerializedStatuses(BTreeMap<Status, StatusDuration>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StatusDuration {
    rounds: u8,
    is_fresh: bool,
}

impl From<Statuses> for SerializedStatuses {
    fn from(statuses: Statuses) -> Self {
        let durations = statuses.iter().map(|(status, rounds)| {
            (status, StatusDuration { rounds, is_fresh: statuses.fresh[status as usize] })
        });
        Self(durations.collect())
    }
}

impl From<SerializedStatuses> for Statuses {
    fn from(serialized: SerializedStatuses) -> Self {
        let mut statuses = Self::default();
        for (status, StatusDuration { rounds, is_fresh }) in serialized.0 {
            statuses.add(status, rounds);
            statuses.fresh[status as usize] = is_fresh;
        }
        statuses
    }
}
