//! Battle AI. Controls either side using only that side's view.

mod config;
mod evaluator;

pub(super) use config::AiConfig;

use serde::{Deserialize, Serialize};

use self::config::AiLevelConfig;
use self::evaluator::ActionEvaluator;
use super::{Action, Side, View};
use crate::rng::SeededRng;
use crate::turns::{AiLevel, View as _};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AiAgent {
    #[serde(rename = "strength")]
    level: AiLevel,
    rng: SeededRng,
}

impl AiAgent {
    pub fn new(ai_level: AiLevel, seed: u64) -> Self {
        // Inverts the seed so that this RNG does not repeat the sequence of a battle with the same
        // seed.
        Self { level: ai_level, rng: SeededRng::new(!seed) }
    }

    pub fn level(&self) -> AiLevel {
        self.level
    }

    /// # Panics
    ///
    /// Panics if it is not the turn of the view's side.
    pub fn choose_action(&mut self, view: &View) -> Action {
        let ai_config = &view.database.rules().ai_config;
        let level_config = match self.level {
            AiLevel::Random => {
                return *self
                    .rng
                    .choose(&view.list_legal_actions())
                    .expect("the acting side has a legal action");
            }
            AiLevel::Easy => ai_config.easy,
            AiLevel::Normal => ai_config.normal,
            AiLevel::Hard => ai_config.hard,
        };
        let evaluator = ActionEvaluator::new(view);
        let scored_actions = list_candidate_actions(view, level_config).into_iter().map(|action| {
            let noise_factor =
                (1.0 + level_config.noise).powf(2.0 * self.rng.next_fraction() - 1.0);
            (action, evaluator.evaluate_action(action) * noise_factor)
        });
        let (best, _) = scored_actions
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
            .expect("the acting side has a legal action");
        best
    }
}

/// Lists the legal actions, limiting how many enemies target the hero per round, because the hero's
/// death ends the battle.
fn list_candidate_actions(view: &View, level_config: AiLevelConfig) -> Vec<Action> {
    let (mut actions, state) = (view.list_legal_actions(), &view.state);
    if view.side == Side::Enemy
        && state.hero_attackers.len() >= level_config.max_hero_attackers
        && !state.hero_attackers.contains(&state.turn.who)
        && state.iter_living(Side::Party).any(|member| !member.is_hero())
    {
        actions.retain(|&action| {
            view.forecast_targets(action).iter().all(|forecast| !state[forecast.target].is_hero())
        });
    }
    actions
}
