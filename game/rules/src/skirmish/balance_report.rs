//! Measures balance by simulating skirmishes between two AI agents.

use std::collections::BTreeMap;

use super::{
    AbilityId, Action, AiAgent, ClassId, ContentDatabase, EndReason, Plan, Setup, SetupError, Side,
    Skirmish,
};
use crate::rng::SeededRng;
use crate::turns::{AiLevel, TurnBasedRules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BalanceReport {
    /// Results from the first agent's perspective.
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    rounds: u64,
    /// Counts among the games that were not drawn.
    pub won_by_flag: u32,
    pub won_by_west: u32,
    /// Uses of each ability, and turns started with each plan, by class. Excludes the `Random` AI
    /// level.
    pub abilities: BTreeMap<(ClassId, AbilityId), u32>,
    pub plans: BTreeMap<(ClassId, Plan), u32>,
}

impl BalanceReport {
    /// Each game uses a new seed derived from the setup's, and the agents alternate sides.
    pub fn run(
        database: &ContentDatabase,
        setup: &Setup,
        game_count: u32,
        ai_levels: [AiLevel; 2],
    ) -> Result<Self, SetupError> {
        let (mut report, mut rng) = (Self::default(), SeededRng::new(setup.seed));
        for (_, side) in (0..game_count).zip(Side::BOTH.into_iter().cycle()) {
            let setup = Setup { seed: rng.next_seed(), ..setup.clone() };
            let (mut skirmish, _) = Skirmish::new(database, &setup)?;
            let mut agents = ai_levels.map(|ai_level| AiAgent::new(ai_level, rng.next_seed()));
            while skirmish.outcome().is_none() {
                let agent = &mut agents[usize::from(skirmish.side_to_act() != side)];
                report.play_turn(&mut skirmish, agent);
            }
            report.record_game(&skirmish, side);
        }
        Ok(report)
    }

    pub fn mean_rounds(&self) -> f64 {
        self.rounds as f64 / f64::from(self.games.max(1))
    }

    fn play_turn(&mut self, skirmish: &mut Skirmish, agent: &mut AiAgent) {
        let (unit_id, class) = (skirmish.state().turn, skirmish.state().actor().class);
        let mut plan = None;
        while skirmish.outcome().is_none() && skirmish.state().turn == unit_id {
            let decision = agent.choose_action(skirmish.current_view());
            skirmish.apply_action(decision.action).expect("agents choose legal actions");
            if decision.plan == Plan::Random {
                continue;
            }
            plan.get_or_insert(decision.plan);
            let ability_id = match decision.action {
                Action::Use(ability, _) => ability,
                Action::Move(_) => skirmish.current_view().database.walk_ability(),
                Action::Undo | Action::EndTurn => continue,
            };
            *self.abilities.entry((class, ability_id)).or_default() += 1;
        }
        if let Some(plan) = plan {
            *self.plans.entry((class, plan)).or_default() += 1;
        }
    }

    fn record_game(&mut self, skirmish: &Skirmish, side: Side) {
        let outcome = skirmish.outcome().expect("the skirmish is finished");
        self.games += 1;
        self.rounds += u64::from(skirmish.state().round);
        self.wins += u32::from(outcome.winner == Some(side));
        self.losses += u32::from(outcome.winner == Some(side.opposite()));
        self.draws += u32::from(outcome.winner.is_none());
        self.won_by_flag += u32::from(outcome.cause == EndReason::Flag);
        self.won_by_west += u32::from(outcome.winner == Some(Side::West));
    }
}
