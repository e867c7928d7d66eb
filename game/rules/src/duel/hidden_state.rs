//! An enemy's hidden state: its pattern position and its actual next move.

use super::{
    AttackId, Behavior, BehaviorOverride, ContentDatabase, Fighter, Intent, Move, PublicState,
    Stance, StanceStep, Trigger,
};
use crate::rng::SeededRng;

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct EnemyHiddenState {
    /// Pattern step used in the first round.
    pub(super) first_step: usize,
    /// The move for the current round.
    pub(super) planned_move: Move,
}

impl EnemyHiddenState {
    pub(super) fn new(first_step: usize) -> Self {
        Self { first_step, planned_move: Move::Breather }
    }

    /// Chooses `planned_move` for this round. Returns the stance and intent shown to the hero.
    pub(super) fn plan_round(
        &mut self,
        database: &ContentDatabase,
        state: &PublicState,
        enemy: &Fighter,
        rng: &mut SeededRng,
    ) -> (Stance, Intent) {
        let behavior = enemy.get_behavior(database);
        let step = self.first_step + enemy.stance_history.len();
        let (stances, moves) =
            (behavior.get_active_stances(state, enemy), behavior.get_active_moves(state, enemy));
        let mut attacks = enemy.list_attacks(database);
        attacks.retain(|attack| !matches!(attack, AttackId::Super(_)));

        let scripted = step.checked_rem(moves.len()).map(|step| moves[step]);
        self.planned_move = scripted
            .filter(|&step| !matches!(step, Move::Use(attack) if enemy.is_exhausted(attack)))
            .unwrap_or_else(|| {
                Move::Use(*rng.choose(&attacks).expect("every enemy has an ordinary attack"))
            });

        let intent = match self.planned_move {
            _ if rng.roll_percent(behavior.hide_chance.into()) => Intent::Hidden,
            Move::Use(actual) if rng.roll_percent(behavior.feint_chance.into()) => {
                attacks.retain(|&attack| attack != actual);
                Intent::Shown(Move::Use(*rng.choose(&attacks).unwrap_or(&actual)))
            }
            plan => Intent::Shown(plan),
        };
        (stances[step % stances.len()].resolve_stance(state.hero.stance), intent)
    }
}

impl Fighter {
    /// # Panics
    ///
    /// Panics if the fighter is the hero.
    pub(super) fn get_behavior<'l>(&self, database: &'l ContentDatabase) -> &'l Behavior {
        &database[self.enemy.expect("the fighter is an enemy")].behavior
    }
}

impl Behavior {
    /// Returns the stance pattern in effect, after overrides.
    pub(super) fn get_active_stances(&self, state: &PublicState, enemy: &Fighter) -> &[StanceStep] {
        self.find_override(state, enemy, |behavior_override| &behavior_override.stances)
            .unwrap_or(&self.stances)
    }

    fn get_active_moves(&self, state: &PublicState, enemy: &Fighter) -> &[Move] {
        self.find_override(state, enemy, |behavior_override| &behavior_override.moves)
            .unwrap_or(&self.moves)
    }

    fn find_override<T>(
        &self,
        state: &PublicState,
        enemy: &Fighter,
        steps: impl Fn(&BehaviorOverride) -> &[T],
    ) -> Option<&[T]> {
        let triggered = self
            .overrides
            .iter()
            .filter(|behavior_override| behavior_override.when.is_met(state, enemy));
        triggered.map(steps).find(|steps| !steps.is_empty())
    }
}

impl Trigger {
    fn is_met(self, state: &PublicState, enemy: &Fighter) -> bool {
        match self {
            Self::Below(kind, percent) => enemy.bars.is_some_and(|bars| {
                u64::from(bars[kind].current) * 100 < u64::from(bars[kind].normal * percent)
            }),
            Self::Penalties(count) => enemy.statuses.iter_penalties().count() >= count,
            Self::HeroHas(status) => state.hero.statuses.has(status),
            Self::Alone => state.iter_standing_enemies().count() == 1,
        }
    }
}
