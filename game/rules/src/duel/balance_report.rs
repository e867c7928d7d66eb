//! Measures balance by simulating duels and runs.

use std::collections::BTreeMap;

use super::ai::equip_weapon;
use super::{
    AiAgent, AttackId, ContentDatabase, Duel, EncounterId, Event, FighterId, FloorId, Hero,
    HeroEffect, Multiplier, Outcome, OwnableId, Run, RunAction, RunEvent, WeaponId,
};
use crate::rng::SeededRng;
use crate::turns::{AiLevel, TurnBasedRules};

/// A duel that exceeds this round count is scored as a draw.
const MAX_ROUNDS: u32 = 200;

/// Results of single duels, each with a rested hero typical for its floor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BalanceReport {
    pub total: OutcomeCounts,
    pub encounters: BTreeMap<EncounterId, OutcomeCounts>,
    pub hero_attacks: BTreeMap<AttackId, UsageCounts>,
    pub enemy_attacks: BTreeMap<AttackId, UsageCounts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OutcomeCounts {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    rounds: u64,
    damage: u64,
}

/// Statistics of the hits of one attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UsageCounts {
    pub hits: u32,
    pub eightfold: u32,
    pub damage: u64,
}

/// Results of every weapon against every encounter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeaponReport(Vec<Vec<(WeaponId, OutcomeCounts)>>);

/// Results of complete dungeon runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DungeonReport {
    pub total: OutcomeCounts,
    pub won: OutcomeCounts,
    pub lost_on: BTreeMap<FloorId, u32>,
}

impl BalanceReport {
    /// Cycles through the encounters.
    pub fn run(database: &ContentDatabase, game_count: u32, seed: u64, ai_level: AiLevel) -> Self {
        let mut rng = SeededRng::new(seed);
        let mut agent = AiAgent::new(ai_level, rng.next_seed());
        let matchups = database.encounters().map(|(id, encounter)| {
            let mut hero = Hero::typical_for_floor(database, encounter.floor);
            // Every AI level uses the same gear, so that only decisions are compared.
            for change in AiAgent::new(AiLevel::Hard, 0).plan_gear_changes(
                database,
                &hero,
                &encounter.enemies,
            ) {
                hero.apply_gear_change(database, change).expect("agents choose legal gear changes");
            }
            (id, hero)
        });
        let matchups: Vec<_> = matchups.take(game_count as usize).collect();
        let mut report = Self::default();
        for (_, (encounter, hero)) in (0..game_count).zip(matchups.iter().cycle()) {
            let duel = Duel::from_encounter(database, hero, *encounter, rng.next_seed());
            let game = play_duel(duel, &mut agent, |event| report.record_event(event));
            report.total.record_game(game);
            report.encounters.entry(*encounter).or_default().record_game(game);
        }
        report
    }

    fn record_event(&mut self, event: &Event) {
        if let Event::Struck(strike) = event {
            let attacks = match strike.attacker {
                FighterId::Hero => &mut self.hero_attacks,
                FighterId::Enemy(_) => &mut self.enemy_attacks,
            };
            let usage = attacks.entry(strike.attack).or_default();
            usage.hits += 1;
            usage.eightfold += u32::from(strike.hit.compute_multiplier() == Multiplier::EIGHTFOLD);
            usage.damage += u64::from(strike.damage());
        }
    }
}

impl WeaponReport {
    /// Each weapon plays the same `game_count` duels per encounter. The hero is typical for the
    /// floor but has no super strikes, so that only weapons are compared.
    pub fn run(database: &ContentDatabase, game_count: u32, seed: u64, ai_level: AiLevel) -> Self {
        let test_weapon = |weapon, encounter: EncounterId| {
            let mut hero = Hero::typical_for_floor(database, database[encounter].floor);
            hero.tactics.clear();
            hero.apply_effect(database, HeroEffect::Get(OwnableId::Weapon(weapon)));
            equip_weapon(database, &mut hero, weapon);
            let (mut rng, mut outcome_counts) = (SeededRng::new(seed), OutcomeCounts::default());
            let mut agent = AiAgent::new(ai_level, seed);
            for _ in 0..game_count {
                let duel = Duel::from_encounter(database, &hero, encounter, rng.next_seed());
                outcome_counts.record_game(play_duel(duel, &mut agent, |_| {}));
            }
            (weapon, outcome_counts)
        };
        let rankings = database.encounters().map(|(encounter, _)| {
            let mut ranking: Vec<_> =
                database.weapons().map(|(id, _)| test_weapon(id, encounter)).collect();
            ranking.sort_by_key(|(_, outcome_counts)| {
                (outcome_counts.games - outcome_counts.wins, outcome_counts.damage)
            });
            ranking
        });
        Self(rankings.collect())
    }

    /// Sorted best first: by wins, then by least damage taken.
    pub fn ranking(&self, encounter: EncounterId) -> &[(WeaponId, OutcomeCounts)] {
        &self.0[encounter.index()]
    }
}

impl DungeonReport {
    pub fn run(database: &ContentDatabase, game_count: u32, seed: u64, ai_level: AiLevel) -> Self {
        let mut rng = SeededRng::new(seed);
        let mut dungeon_report = Self::default();
        for _ in 0..game_count {
            let mut run = Run::new(database, rng.next_seed());
            let (mut agent, mut game) =
                (AiAgent::new(ai_level, rng.next_seed()), GameResult::default());
            while run.outcome().is_none() && run.duel().is_none_or(is_within_round_limit) {
                let action = agent.choose_run_action(&run);
                game.rounds += u32::from(matches!(action, RunAction::Duel(it) if !it.is_free()));
                for event in run.apply_action(action).expect("agents choose legal actions") {
                    if let RunEvent::Duel(event) = event {
                        game.record_event(&event);
                    }
                }
            }
            game.outcome = run.outcome();
            dungeon_report.total.record_game(game);
            match (game.outcome, run.room()) {
                (Some(Outcome::Won), _) => dungeon_report.won.record_game(game),
                (Some(Outcome::Lost), Some(room)) => {
                    *dungeon_report.lost_on.entry(room.floor).or_default() += 1
                }
                _ => {}
            }
        }
        dungeon_report
    }
}

#[derive(Clone, Copy, Default)]
struct GameResult {
    outcome: Option<Outcome>,
    rounds: u32,
    damage: u64,
}

impl GameResult {
    fn record_event(&mut self, event: &Event) {
        if let Event::Struck(strike) = event
            && strike.target == FighterId::Hero
        {
            self.damage += u64::from(strike.damage());
        }
    }
}

fn is_within_round_limit(duel: &Duel) -> bool {
    duel.state.round <= MAX_ROUNDS
}

fn play_duel(mut duel: Duel, agent: &mut AiAgent, mut on_event: impl FnMut(&Event)) -> GameResult {
    let mut game = GameResult::default();
    while duel.outcome().is_none() && is_within_round_limit(&duel) {
        let action = agent.choose_action(&duel.view(()));
        for event in duel.apply_action(action).expect("agents choose legal actions") {
            game.record_event(&event);
            on_event(&event);
        }
    }
    GameResult { outcome: duel.outcome(), rounds: duel.state.round, ..game }
}

impl OutcomeCounts {
    fn record_game(&mut self, game: GameResult) {
        self.games += 1;
        self.rounds += u64::from(game.rounds);
        self.damage += game.damage;
        match game.outcome {
            Some(Outcome::Won) => self.wins += 1,
            Some(Outcome::Lost) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    pub fn win_percent(&self) -> f64 {
        100.0 * self.mean_per_game(self.wins.into())
    }

    pub fn mean_rounds(&self) -> f64 {
        self.mean_per_game(self.rounds)
    }

    /// Returns the mean damage taken by the hero.
    pub fn mean_damage(&self) -> f64 {
        self.mean_per_game(self.damage)
    }

    fn mean_per_game(&self, sum: u64) -> f64 {
        sum as f64 / f64::from(self.games.max(1))
    }
}
