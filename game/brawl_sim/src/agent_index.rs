//! A snapshot of all agents at the start of a tick, for steering and proximity queries.

use glam::Vec3;

use crate::content::CrewId;
use crate::event::Fighter;
use crate::player::Player;

/// Distance in metres between the positions of two agents that touch.
const CONTACT_DISTANCE: f32 = 0.82;
/// The fraction of an overlap that each agent resolves per tick.
const SEPARATION_RATE: f32 = 0.35;

/// Patrons of the same faction are allies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faction {
    Crew(CrewId, usize),
    /// The troublemakers, or the waves.
    Gang,
    /// The campaign's residents of the tavern.
    Resident,
}

pub struct AgentSnapshot {
    pub fighter: Fighter,
    pub feet: Vec3,
    pub head: Vec3,
    pub is_upright: bool,
    /// Neither defeated nor gone.
    pub is_in_fight: bool,
    pub is_hiding: bool,
    pub enemy: Option<Fighter>,
    pub faction: Option<Faction>,
    /// Whether the agent is able to approach its enemy.
    pub is_engaging: bool,
    pub is_swinging: bool,
}

/// The player, then the patrons in order.
pub struct AgentIndex(Vec<AgentSnapshot>);

impl AgentIndex {
    pub(crate) fn new(player: &Player, patrons: impl Iterator<Item = AgentSnapshot>) -> Self {
        let player = AgentSnapshot {
            fighter: Fighter::Player,
            feet: player.position,
            head: player.head_position(),
            is_hiding: false,
            is_upright: !player.is_down(),
            is_in_fight: !player.is_defeated(),
            enemy: None,
            faction: None,
            is_engaging: false,
            is_swinging: false,
        };
        Self(std::iter::once(player).chain(patrons).collect())
    }

    fn index_of(fighter: Fighter) -> usize {
        match fighter {
            Fighter::Player => 0,
            Fighter::Patron(index) => index + 1,
        }
    }

    pub fn patron_count(&self) -> usize {
        self.0.len() - 1
    }

    pub(crate) fn get(&self, fighter: Fighter) -> &AgentSnapshot {
        &self.0[Self::index_of(fighter)]
    }

    /// Iterates over the other upright, visible agents, each with its offset from `fighter`.
    pub fn iter_others(&self, fighter: Fighter) -> impl Iterator<Item = (&AgentSnapshot, Vec3)> {
        let feet = self.get(fighter).feet;
        self.0
            .iter()
            .filter(move |other| other.fighter != fighter && other.is_upright && !other.is_hiding)
            .map(move |other| (other, other.feet - feet))
    }

    pub fn iter_touching(&self, fighter: Fighter) -> impl Iterator<Item = (&AgentSnapshot, Vec3)> {
        self.iter_others(fighter).filter(|(_, offset)| offset.length() < CONTACT_DISTANCE)
    }

    /// Returns this tick's displacement of `fighter` away from overlapping agents.
    pub fn compute_separation(&self, fighter: Fighter) -> Vec3 {
        let push = |(_, offset): (_, Vec3)| {
            offset.normalize_or(Vec3::X) * (offset.length() - CONTACT_DISTANCE) * SEPARATION_RATE
        };
        self.iter_touching(fighter).map(push).sum()
    }

    /// Adjusts `direction` to avoid agents in the way, except `goal`.
    pub fn steer_around(&self, fighter: Fighter, direction: Vec3, goal: Option<Fighter>) -> Vec3 {
        /// In metres.
        const LOOK_AHEAD: f32 = 1.8;

        let side = direction.cross(Vec3::Y);
        let avoidance = |(other, offset): (&AgentSnapshot, Vec3)| {
            let (forward_distance, lateral_distance) = (offset.dot(direction), offset.dot(side));
            // The player gets more clearance, or a passing arm would fill the screen.
            let clearance = if other.fighter == Fighter::Player {
                1.6 * CONTACT_DISTANCE
            } else {
                CONTACT_DISTANCE
            };
            let is_blocking = Some(other.fighter) != goal
                && (0.0..LOOK_AHEAD).contains(&forward_distance)
                && lateral_distance.abs() < clearance;
            if is_blocking {
                -lateral_distance.signum() * 1.5 * (1.0 - forward_distance / LOOK_AHEAD)
            } else {
                0.0
            }
        };
        (direction + side * self.iter_others(fighter).map(avoidance).sum::<f32>())
            .normalize_or(direction)
    }

    pub fn find_nearest(
        &self,
        fighter: Fighter,
        filter: impl Fn(&AgentSnapshot) -> bool,
    ) -> Option<&AgentSnapshot> {
        let candidates = self.iter_others(fighter).filter(|(other, _)| filter(other));
        candidates.min_by(|a, b| a.1.length().total_cmp(&b.1.length())).map(|(other, _)| other)
    }

    /// Counts the other attackers of `enemy` that are closer to it than `fighter` is.
    pub fn count_closer_attackers(&self, fighter: Fighter, enemy: Fighter) -> usize {
        let own_distance = self.get(fighter).feet.distance(self.get(enemy).feet);
        self.iter_others(enemy)
            .filter(|(other, offset)| {
                other.fighter != fighter
                    && other.is_engaging
                    && other.enemy == Some(enemy)
                    && offset.length() < own_distance
            })
            .count()
    }

    /// Claims one of the `limit` simultaneous attack slots on `enemy`. Returns whether one was
    /// free.
    pub fn try_claim_attack_slot(
        &mut self,
        fighter: Fighter,
        enemy: Fighter,
        limit: usize,
    ) -> bool {
        let is_free =
            self.0.iter().filter(|other| other.is_swinging && other.enemy == Some(enemy)).count()
                < limit;
        self.0[Self::index_of(fighter)].is_swinging = is_free;
        is_free
    }
}
