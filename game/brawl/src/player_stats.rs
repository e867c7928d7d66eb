//! Collects the player statistics that tutorials and advice use.

use std::sync::Arc;

use black_eye_brawl_sim::action::Action;
use black_eye_brawl_sim::content::MoveKind;
use black_eye_brawl_sim::event::{Event, EventKind, Fighter};
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::session::{PlayerStat, PlayerStats};
use black_eye_core::TICK_RATE;
use black_eye_rules::Outcome;
use glam::Vec2;

/// The fraction of a full charge from which a hit counts as heavy.
const HEAVY_CHARGE: f32 = 0.5;

#[derive(Default)]
pub struct PlayerStatsTracker {
    stats: PlayerStats,
    tick_count: u32,
}

impl PlayerStatsTracker {
    /// Call after `brawl` has ticked with `action`.
    pub fn tick(&mut self, brawl: &Brawl, action: &Action) {
        if brawl.outcome() != Outcome::Unfinished {
            return;
        }
        self.tick_count += 1;
        let is_looking = action.turn != Vec2::ZERO;
        let is_whole_second = self.tick_count.is_multiple_of(TICK_RATE);
        self.stats.record([(PlayerStat::Second, is_whole_second), (PlayerStat::Look, is_looking)]);
        for event in brawl.events().iter() {
            self.record_event(event, brawl);
        }
    }

    fn record_event(&mut self, event: &Event, brawl: &Brawl) {
        let happened_to_player =
            |kind| event.kind == kind && event.subject == Some(Fighter::Player);
        let caused_by_player = |kind| event.kind == kind && event.is_by_player();
        let landed =
            brawl.player.combat.active_move.as_ref().filter(|_| caused_by_player(EventKind::Hit));
        let is_move = |move_kind: MoveKind| {
            landed
                .is_some_and(|it| Arc::ptr_eq(&it.config, &brawl.content.player.moves[&move_kind]))
        };
        self.stats.record([
            (PlayerStat::Move, happened_to_player(EventKind::Step)),
            (PlayerStat::Attack, caused_by_player(EventKind::Hit)),
            (PlayerStat::Jab, is_move(MoveKind::Jab) || is_move(MoveKind::Thrust)),
            (PlayerStat::HeavyBlow, landed.is_some_and(|it| it.charge >= HEAVY_CHARGE)),
            (PlayerStat::Kick, is_move(MoveKind::Kick)),
            (PlayerStat::Foreseen, caused_by_player(EventKind::Blocked)),
            (PlayerStat::BlowTaken, happened_to_player(EventKind::PlayerHit)),
            (
                PlayerStat::Guard,
                happened_to_player(EventKind::Blocked) || happened_to_player(EventKind::Parried),
            ),
            (PlayerStat::Parry, happened_to_player(EventKind::Parried)),
            (PlayerStat::Dodge, happened_to_player(EventKind::Dodge)),
            (PlayerStat::Throw, happened_to_player(EventKind::PropThrown)),
            (PlayerStat::Drink, happened_to_player(EventKind::Drink)),
            (PlayerStat::Meal, happened_to_player(EventKind::Ate)),
            (PlayerStat::Blackout, happened_to_player(EventKind::Blackout)),
        ]);
    }

    pub fn stats(&self, brawl: &Brawl) -> PlayerStats {
        let is_sacked = brawl.outcome() == Outcome::Lost && !brawl.is_player_defeated();
        self.stats.with_states([(PlayerStat::Sacked, is_sacked)])
    }
}
