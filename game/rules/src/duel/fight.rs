//! A duel in progress: public state, RNG, and the hidden information that views omit.

use serde::{Deserialize, Serialize};

use super::hidden_state::EnemyHiddenState;
use super::resolver::ActionResolver;
use super::serialized::SerializedDuel;
use super::{
    Action, ActionError, ContentDatabase, EncounterId, EnemyId, Event, Fighter, FighterId, Hero,
    Intent, Move, Outcome, PublicState, RoomKind, View,
};
use crate::rng::SeededRng;
use crate::turns::TurnBasedRules;

/// Divisible by every pattern length up to 6, so each step of a pattern is equally likely to be
/// first.
pub(super) const START_STEP_COUNT: u64 = 60;

/// Only the hero takes actions. Enemy moves and the start of the next round are among the events of
/// the hero's action.
#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedDuel", try_from = "SerializedDuel")]
pub struct Duel {
    #[serde(rename = "library")]
    pub(super) database: ContentDatabase,
    #[serde(rename = "board")]
    pub(super) state: PublicState,
    /// Parallel to the state's `enemies`.
    #[serde(rename = "minds")]
    pub(super) hidden_states: Vec<EnemyHiddenState>,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
}

impl Duel {
    /// Starts at the hero's first decision, with all enemy stances and intents declared.
    pub fn new(
        database: &ContentDatabase,
        hero: &Hero,
        enemies: &[EnemyId],
        seed: u64,
    ) -> Result<Self, ActionError> {
        if !(1..=database.rules().max_enemies).contains(&enemies.len()) {
            return Err(ActionError::EnemyCount);
        }
        Ok(Self::with_start_steps(database, hero, enemies, seed, START_STEP_COUNT))
    }

    pub fn from_encounter(
        database: &ContentDatabase,
        hero: &Hero,
        id: EncounterId,
        seed: u64,
    ) -> Self {
        let start_step_count =
            if database[id].room == RoomKind::Lesson { 1 } else { START_STEP_COUNT };
        Self::with_start_steps(database, hero, &database[id].enemies, seed, start_step_count)
    }

    pub(super) fn with_start_steps(
        database: &ContentDatabase,
        hero: &Hero,
        enemy_ids: &[EnemyId],
        seed: u64,
        start_step_count: u64,
    ) -> Self {
        let mut rng = SeededRng::new(seed);
        let hidden_states = enemy_ids
            .iter()
            .map(|_| EnemyHiddenState::new((rng.next_seed() % start_step_count) as usize))
            .collect();
        let enemies = enemy_ids.iter().enumerate();
        let state = PublicState {
            hero: Fighter::from_hero(database, hero),
            enemies: enemies.map(|(index, &id)| Fighter::from_enemy(database, index, id)).collect(),
            round: 1,
            items: hero.items.clone(),
            outcome: None,
        };
        let mut resolver = ActionResolver::new(database, &state);
        let mut duel = Self { database: database.clone(), state, hidden_states, rng };
        duel.declare_enemy_intents(&mut resolver);
        Self { state: resolver.state, ..duel }
    }

    pub fn state(&self) -> &PublicState {
        &self.state
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// Within one build, duels that would continue identically have equal hashes.
    pub fn compute_hash(&self) -> u64 {
        super::hash_state(self)
    }

    fn resolve_enemy_moves(&self, resolver: &mut ActionResolver) {
        for (who, hidden_state) in (0..).map(FighterId::Enemy).zip(&self.hidden_states) {
            if resolver.can_act(who) {
                if let Some(Intent::Shown(Move::Use(shown))) = resolver.state[who].intent
                    && Move::Use(shown) != hidden_state.planned_move
                {
                    resolver.emit(Event::Feinted { who, shown });
                }
                resolver.resolve_enemy_move(who, hidden_state.planned_move);
            }
        }
    }

    fn declare_enemy_intents(&mut self, resolver: &mut ActionResolver) {
        for (who, hidden_state) in (0..).map(FighterId::Enemy).zip(&mut self.hidden_states) {
            if resolver.can_act(who) {
                let state = &resolver.state;
                let (stance, intent) =
                    hidden_state.plan_round(&self.database, state, &state[who], &mut self.rng);
                resolver.emit(Event::IntentDeclared { who, stance, intent });
            }
        }
    }
}

impl TurnBasedRules for Duel {
    type Side = ();
    type Event = Event;
    type View = View;

    fn apply_action(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let view = self.view(());
        let mut resolver = view.simulate_action(action)?;
        if !action.is_free() {
            self.resolve_enemy_moves(&mut resolver);
            if resolver.state.outcome.is_none() {
                resolver.begin_round();
                self.declare_enemy_intents(&mut resolver);
            }
        }
        self.state = resolver.state;
        Ok(resolver.events)
    }

    fn view(&self, (): ()) -> View {
        View { state: self.state.clone(), database: self.database.clone() }
    }
}
