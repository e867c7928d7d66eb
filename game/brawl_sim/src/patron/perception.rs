//! What a patron sees, hears and remembers.

use black_eye_core::TICK;
use black_eye_rules::brawl::{Segment, ThreatState};
use glam::Vec3;

use super::body::PatronBody;
use crate::agent_index::AgentIndex;
use crate::arena::world::World;
use crate::content::PerceptionConfig;
use crate::event::Fighter;

/// A patron sees within about 100° of forward.
const FIELD_OF_VIEW_COSINE: f32 = -0.2;
/// Distance in metres within which others are sensed in any direction.
const PROXIMITY_RANGE: f32 = 1.5;
/// Steps between line-of-sight checks on the enemy.
const SIGHT_CHECK_PERIOD: u32 = 8;
/// How long a noise holds a patron's attention.
const FIGHT_ATTENTION_SECONDS: f32 = 5.0;

/// A position and the seconds since it was perceived.
#[derive(Clone, Copy)]
pub(super) struct RememberedPosition {
    pub position: Vec3,
    pub age: f32,
}

impl Default for RememberedPosition {
    fn default() -> Self {
        Self { position: Vec3::ZERO, age: f32::INFINITY }
    }
}

pub struct Perception {
    config: PerceptionConfig,
    /// The last hit or shot heard.
    pub(super) last_noise: RememberedPosition,
    /// The enemy's last known position.
    pub(super) enemy: RememberedPosition,
    /// A gun causes fear only the first time.
    pub(super) has_faced_gun: bool,
}

impl Perception {
    pub(super) fn new(config: PerceptionConfig) -> Self {
        Self {
            config,
            last_noise: RememberedPosition::default(),
            enemy: RememberedPosition::default(),
            has_faced_gun: false,
        }
    }

    pub(super) fn is_spectating(&self) -> bool {
        self.last_noise.age < FIGHT_ATTENTION_SECONDS
    }

    pub fn can_see(&self, point: Vec3, body: &PatronBody, world: &World) -> bool {
        if !body.is_in_fight() {
            return false;
        }
        let head = body.pose().world(body.character.rig.head);
        let offset = point - head.translation;
        let is_ahead =
            offset.normalize_or_zero().dot(head.rotation * Vec3::Z) > FIELD_OF_VIEW_COSINE;
        offset.length() < if is_ahead { self.config.sight_range } else { PROXIMITY_RANGE }
            && world.has_line_of_sight(body.segment_center(Segment::Head), point)
    }

    /// Records a noise at `position` if it is within `range` metres.
    pub fn hear_noise(&mut self, position: Vec3, range: f32, body: &PatronBody) {
        if body.position().distance(position) < range {
            self.last_noise = RememberedPosition { position, age: 0.0 };
        }
    }

    pub(super) fn is_enemy_position_stale(&self) -> bool {
        self.enemy.age > self.config.memory_seconds / 2.0
    }

    /// Ages the memories by one tick and looks for `enemy`. Returns the input for
    /// `MoodStateMachine::update`.
    pub(super) fn update_perception(
        &mut self,
        body: &PatronBody,
        enemy: Option<Fighter>,
        is_hiding: bool,
        agents: &AgentIndex,
        world: &World,
    ) -> ThreatState {
        self.last_noise.age += TICK;
        self.enemy.age += TICK;
        let mut threat_state = ThreatState::Other;
        if let Some(enemy) = enemy.map(|enemy| agents.get(enemy)) {
            if world.is_periodic_step(SIGHT_CHECK_PERIOD, body.index)
                && !enemy.is_hiding
                && self.can_see(enemy.head, body, world)
            {
                self.enemy = RememberedPosition { position: enemy.feet, age: 0.0 };
            }
            if enemy.is_in_fight && self.enemy.age < self.config.memory_seconds {
                threat_state = ThreatState::EnemyActive;
            }
        } else if is_hiding && self.last_noise.age > self.config.quiet_seconds {
            threat_state = ThreatState::HiddenInQuiet;
        }
        threat_state
    }

    pub(super) fn sees_enemy(&self) -> bool {
        self.enemy.age <= 1.5 * SIGHT_CHECK_PERIOD as f32 * TICK
    }
}
