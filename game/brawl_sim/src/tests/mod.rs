//! Scenario tests that run the real simulation with the built-in content.

mod blades;
mod bots;
mod dismemberment;
mod drink;
mod goals;
mod idle;
mod melee;
mod moods;
mod physics_edge_cases;
mod placement;
mod props_and_arena;
mod ragdolls;
mod styles;
mod threads;

use std::sync::Arc;

use black_eye_core::body::{BladeType, WoundKind};
use black_eye_core::physics::QueryHit;
use black_eye_core::{TICK_RATE, Transform};
use black_eye_rules::Outcome;
use black_eye_rules::brawl::{
    Drunkenness, FearStimulus, Goal, Mood, ObjectiveState, Provocation, Segment, Side,
};
use glam::{Quat, Vec2, Vec3};

use crate::action::{Action, PlayerMove};
use crate::arena::bill::BillItem;
use crate::arena::random::RandomStream;
use crate::arena::world::{ColliderOwner, PropId, direction_to_heading, heading_to_direction};
use crate::combat::hit_resolution;
use crate::content::{PropKind, SimContent, StoppedBy};
use crate::event::{EventCounter, EventKind, Fighter};
use crate::hit_detection::{Hit, Weapon};
use crate::item::Item;
use crate::patron::Patron;
use crate::player::CombatState;
use crate::props::Props;
use crate::setup::Setup;
use crate::state::Brawl;

/// Open floor in the middle of the arena.
const ARENA_CENTER: Vec3 = Vec3::new(0.0, 0.0, 0.3);
const ATTACKING_PLAYER: Mood<Fighter> = Mood::Attacking(Fighter::Player);
const IDLE: Action = Action {
    walk: Vec2::ZERO,
    turn: Vec2::ZERO,
    block: false,
    charge: false,
    dodge: false,
    player_move: None,
};
const WALK: Action = Action { walk: Vec2::Y, ..IDLE };
const BLOCK: Action = Action { block: true, ..IDLE };

/// A brawl and the counts of all its events.
struct BrawlFixture {
    brawl: Brawl,
    event_counts: EventCounter,
}

fn all_character_keys() -> impl Iterator<Item = &'static str> {
    SimContent::built_in()
        .characters
        .definitions
        .iter()
        .map(|character| character.config.key.as_str())
}

fn get_prop_kind(id: &str) -> &'static Arc<PropKind> {
    PropKind::find(&SimContent::built_in().props, id).expect("the prop kind exists")
}

impl BrawlFixture {
    fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            brawl: Brawl::new(SimContent::built_in().clone(), setup, seed),
            event_counts: EventCounter::default(),
        }
    }

    fn with_default_crowd(seed: u64) -> Self {
        Self::new(&Setup::default(), seed)
    }

    /// Creates a brawl with only `patrons`, sober, each as `(key, metres right, metres forward)` of
    /// `ARENA_CENTER`. They face the player, who stands one metre behind the center.
    fn with_patrons(patrons: &[(&str, f32, f32)]) -> Self {
        Self::with_patron_rngs(patrons, RandomStream::fork_stream)
    }

    /// Like [`Self::with_patrons`]. `create_rng` creates each patron's RNG from the world's.
    fn with_patron_rngs(
        patrons: &[(&str, f32, f32)],
        create_rng: impl Fn(&mut RandomStream) -> RandomStream,
    ) -> Self {
        let content = SimContent::built_in();
        let mut fixture = Self::new(&Setup { patron_count: 0, ..Setup::default() }, 1);
        fixture.brawl.objective =
            ObjectiveState::new(&content.rules.goals, Goal::LastStanding, patrons.len());
        for (index, &(id, offset_right, offset_forward)) in patrons.iter().enumerate() {
            let character = content
                .characters
                .definitions
                .iter()
                .find(|character| character.config.key == id)
                .expect("the character exists");
            let position = ARENA_CENTER + Vec3::new(offset_right, 0.0, -offset_forward);
            let transform = Transform::new(
                position,
                Quat::from_rotation_y(direction_to_heading(ARENA_CENTER + Vec3::Z - position)),
            );
            fixture.brawl.patrons.push(Patron::new_stationary(
                content,
                index,
                character,
                transform,
                create_rng(&mut fixture.brawl.world.rng),
                &mut fixture.brawl.world,
            ));
            fixture.set_drunkenness(index, 0.0);
        }
        fixture.brawl.player.position = ARENA_CENTER + Vec3::Z;
        fixture.advance_seconds(0.5);
        fixture
    }

    /// Creates one calm patron at the center, with the player aiming at its head from one metre.
    fn facing_patron(id: &str) -> Self {
        let mut fixture = Self::with_patrons(&[(id, 0.0, 0.0)]);
        fixture.aim_at_segment(Segment::Head);
        fixture
    }

    /// Like [`Self::facing_patron`], for a test that depends on the patron's random choices.
    fn facing_seeded_patron(id: &str, patron_seed: u64) -> Self {
        let mut fixture =
            Self::with_patron_rngs(&[(id, 0.0, 0.0)], |_| RandomStream::new(patron_seed));
        fixture.aim_at_segment(Segment::Head);
        fixture
    }

    fn with_held_item(mut self, id: &str) -> Self {
        self.brawl.player.held = Some(Item::new(get_prop_kind(id)));
        self
    }

    /// Removes every prop, so that none can be fetched.
    fn without_props(mut self) -> Self {
        for id in Vec::from_iter(self.brawl.props.as_slice().iter().map(|prop| prop.id)) {
            self.brawl.props.pick_up(id, &mut self.brawl.world);
        }
        self
    }

    fn spawn_prop(&mut self, id: &str, position: Vec3) {
        self.brawl.props.spawn(
            Item::new(get_prop_kind(id)),
            Transform::from_translation(position),
            &mut self.brawl.world,
        );
    }

    fn set_drunkenness(&mut self, index: usize, level: f32) {
        self.brawl.patrons[index].mood_state.drunkenness =
            Drunkenness::new(&SimContent::built_in().rules.drink, level);
    }

    fn first_patron(&self) -> &Patron {
        self.patron(0)
    }

    fn mood(&self, index: usize) -> Mood<Fighter> {
        self.patron(index).mood_state.mood()
    }

    fn event_counts_of<const N: usize>(&self, kinds: [EventKind; N]) -> [u32; N] {
        kinds.map(|kind| self.event_count(kind))
    }

    /// Aims at `segment` of the first patron.
    fn aim_at_segment(&mut self, segment: Segment) {
        self.look_at(self.first_patron().body.segment_center(segment));
    }

    fn patron(&self, index: usize) -> &Patron {
        &self.brawl.patrons[index]
    }

    fn event_count(&self, kind: EventKind) -> u32 {
        self.event_counts.count(kind)
    }

    fn tick(&mut self, action: Action) {
        self.brawl.tick(&action);
        self.event_counts.add(self.brawl.events());
    }

    fn hold_action(&mut self, action: Action, seconds: f32) {
        for _ in 0..(seconds * TICK_RATE as f32) as u32 {
            self.tick(action);
        }
    }

    fn advance_seconds(&mut self, seconds: f32) {
        self.hold_action(Action::default(), seconds);
    }

    #[track_caller]
    fn wait_until(&mut self, timeout_seconds: u32, predicate: impl Fn(&Self) -> bool) {
        for _ in 0..timeout_seconds * TICK_RATE {
            if predicate(self) {
                return;
            }
            self.tick(Action::default());
        }
        panic!("timeout after {timeout_seconds} s: {:?}", self.event_counts);
    }

    fn look_at(&mut self, point: Vec3) {
        self.tick(Action { turn: self.brawl.player.compute_turn_to(point), ..Action::default() });
    }

    fn perform_move(&mut self, player_move: PlayerMove) {
        self.tick(Action { player_move: Some(player_move), ..IDLE });
        self.wait_until(5, |fixture| fixture.brawl.player.combat.active_move.is_none());
    }

    /// Applies `mutation` between ticks, and counts the resulting events.
    fn mutate_brawl(&mut self, mutation: impl FnOnce(&mut Brawl)) {
        self.brawl.world.events.clear();
        mutation(&mut self.brawl);
        self.event_counts.add(self.brawl.events());
    }

    fn set_enemy(&mut self, index: usize, enemy: Fighter) {
        let enemy = (enemy, self.brawl.fighter_position(enemy));
        self.mutate_brawl(|brawl| {
            brawl.patrons[index].provoke(Provocation::Hit, enemy, &mut brawl.world)
        });
    }

    fn make_attack_player(&mut self, index: usize) {
        self.set_enemy(index, Fighter::Player);
    }

    fn make_flee(&mut self, index: usize) {
        self.mutate_brawl(|brawl| {
            (0..3).for_each(|_| {
                brawl.patrons[index].frighten(FearStimulus::LostSegment, &mut brawl.world)
            })
        });
    }

    /// Applies a player punch of `force` directly, from `angle` radians around the patron's front.
    fn apply_punch(&mut self, index: usize, segment: Segment, force: f32, angle: f32) {
        self.apply_hit(index, segment, (WoundKind::Fist, force), angle);
    }

    /// Punches the patron at `index` in the chest. Panics if it is still conscious at the limit.
    #[track_caller]
    fn hit_until_knocked_out(&mut self, index: usize) {
        const MAX_HIT_COUNT: u32 = 100;

        let initial_count = self.event_count(EventKind::KnockedOut);
        for _ in 0..MAX_HIT_COUNT {
            self.apply_punch(index, Segment::Chest, 30.0, 0.0);
            if self.event_count(EventKind::KnockedOut) > initial_count {
                return;
            }
        }
        panic!(
            "patron {index} is not knocked out after {MAX_HIT_COUNT} hits: {:?}",
            self.event_counts
        );
    }

    fn apply_hit(
        &mut self,
        index: usize,
        segment: Segment,
        (wound_kind, force): (WoundKind, f32),
        angle: f32,
    ) {
        /// In m/s. Exceeds the speed clamp however the patron is moving.
        const SPEED: f32 = 50.0;

        let rules = &SimContent::built_in().rules.hits;
        let fist = Weapon::from_limb(CombatState::RIGHT_HAND, 1.0, StoppedBy::Nothing);
        let force_per_kilogram = rules.impulse_to_force(
            rules
                .compute_impulse(fist.damage_type(), 1.0, SPEED)
                .expect("the speed is above the minimum"),
        );
        let weapon = Weapon {
            wound_kind: Some(wound_kind),
            ..fist.with_mass_factor(force / force_per_kilogram)
        };
        let direction = -heading_to_direction(self.patron(index).body.heading() + angle);
        let contact = QueryHit {
            tag: ColliderOwner::Patron(index, segment),
            point: self.patron(index).body.segment_center(segment) - direction * 0.08,
        };
        let hit = Hit {
            attacker: Fighter::Player,
            weapon,
            contact,
            velocity: direction * SPEED,
            direction,
            along: Vec3::Y,
        };
        self.mutate_brawl(|brawl| hit_resolution::resolve_hit(brawl, &hit));
    }

    /// Hits `segment` of the first patron until it is ruined.
    fn ruin_segment(&mut self, segment: Segment, wound_kind: WoundKind) {
        let initial_count = self.event_count(EventKind::SegmentRuined);
        (0..100)
            .take_while(|_| {
                self.apply_hit(0, segment, (wound_kind, 10.0), 0.0);
                self.event_count(EventKind::SegmentRuined) == initial_count
            })
            .for_each(drop);
    }

    fn is_hit_due_within(&self, max_seconds: f32) -> bool {
        self.first_patron()
            .body
            .seconds_until_hit_on(Fighter::Player)
            .is_some_and(|seconds| seconds < max_seconds)
    }

    /// Returns the clip names of the first patron's next `strike_count` strikes. The player is
    /// healed and kept near the center.
    fn collect_strike_names(&mut self, strike_count: usize) -> Vec<&'static str> {
        let mut names = Vec::new();
        for _ in 0..strike_count {
            let initial_count = self.event_count(EventKind::WindUp);
            self.wait_until(20, |fixture| fixture.event_count(EventKind::WindUp) > initial_count);
            names.extend(
                self.first_patron()
                    .body
                    .strike_definition()
                    .map(|strike| SimContent::built_in().strikes[strike.id].clip.name()),
            );
            self.wait_until(3, |fixture| fixture.first_patron().body.active_strike().is_none());
            self.brawl.player.heal(f32::MAX);
            self.brawl.player.position = self.brawl.player.position.move_towards(ARENA_CENTER, 0.5);
        }
        names
    }
}
