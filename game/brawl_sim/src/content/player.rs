//! Loads `player.ron`, which documents the fields.

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Transform;
use black_eye_rules::brawl::{Segment, Side};
use glam::{FloatExt, Quat, Vec3};
use serde::Deserialize;

use super::ai_config::require_keys;

const FILE: &str = "brawl/player.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerConfig {
    pub health: f32,
    #[serde(rename = "worst_blow")]
    pub max_hit_force: f32,
    pub eye_height: f32,
    pub speed: f32,
    pub guarded_speed: f32,
    pub grab_reach: f32,
    pub hit_stop: (u32, u32),
    pub heavy_force: f32,
    #[serde(rename = "second_wind")]
    pub health_per_defeat: f32,
    pub repeat_penalty: (f32, f32),
    pub drag: (f32, f32),
    pub charge: (f32, f32),
    pub dodge: DodgeConfig,
    pub sway: f32,
    #[serde(rename = "scatter")]
    pub aim_spread: f32,
    #[serde(rename = "blackout")]
    pub blackout_seconds: f32,
    pub stances: Stances,
    pub moves: BTreeMap<MoveKind, Arc<MoveConfig>>,
}

impl PlayerConfig {
    pub(super) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        use MoveKind::{
            Backhand, Chop, Fire, Hook, Jab, Kick, Reload, Shove, Sip, Slash, Swig, Throw, Thrust,
            Uppercut,
        };

        let range_rules = [
            ("health", 1.0, 100_000.0),
            ("eye_height", 0.5, 2.2),
            ("end hinge blade", -10.0, 10.0),
            ("roll", -360.0, 360.0),
            ("hit_stop speed guarded_speed", 0.0, 30.0),
            ("charge recovery blackout untouchable heavy_force", 0.01, 100.0),
            ("*", 0.0, 1000.0),
        ];
        let config: Self = assets
            .load_validator(FILE)?
            .check_ranges(&range_rules)
            .check_non_empty("limbs path")
            .parse()?;
        require_keys(
            FILE,
            &config.moves,
            &[
                Jab, Hook, Uppercut, Kick, Shove, Slash, Backhand, Chop, Thrust, Throw, Fire,
                Reload, Swig, Sip,
            ],
        )?;
        Ok(config)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DodgeConfig {
    pub speed: f32,
    #[serde(rename = "untouchable")]
    pub invulnerable_seconds: f32,
    #[serde(rename = "rest")]
    pub cooldown_seconds: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stances {
    pub guard: LimbPose,
    pub block: LimbPose,
    /// The block pose while holding an item.
    pub parry: LimbPose,
    pub carry: LimbPose,
    pub shoulder: LimbPose,
    pub aim: LimbPose,
    /// The rest pose of the leg.
    pub stand: LimbPose,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
pub enum MoveKind {
    Jab,
    Hook,
    Uppercut,
    Kick,
    Shove,
    Slash,
    Backhand,
    Chop,
    Thrust,
    Throw,
    Fire,
    Reload,
    Swig,
    Sip,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimbPose {
    pub end: Vec3,
    pub hinge: Vec3,
    #[serde(default = "default_blade_direction")]
    blade: Vec3,
    #[serde(default)]
    pub roll: f32,
}

fn default_blade_direction() -> Vec3 {
    Vec3::Y
}

impl LimbPose {
    pub fn lerp(self, other: Self, alpha: f32) -> Self {
        Self {
            end: self.end.lerp(other.end, alpha),
            hinge: self.hinge.lerp(other.hinge, alpha),
            blade: self.blade.lerp(other.blade, alpha),
            roll: self.roll.lerp(other.roll, alpha),
        }
    }

    /// Poses are authored for the right side, and mirrored for the left.
    pub(crate) fn for_side(self, side: Side) -> Self {
        const MIRROR: Vec3 = Vec3::new(-1.0, 1.0, 1.0);
        match side {
            Side::Right => self,
            Side::Left => Self {
                end: self.end * MIRROR,
                hinge: self.hinge * MIRROR,
                roll: -self.roll,
                ..self
            },
        }
    }

    /// Returns the view-space transform of a held item, which points along +Y with its edge towards
    /// +Z.
    pub fn grip_transform(self) -> Transform {
        let rotation = Quat::from_rotation_arc(Vec3::Y, self.blade.normalize_or(Vec3::Y));
        Transform::new(self.end, rotation * Quat::from_rotation_y(PI + self.roll.to_radians()))
    }
}

/// Which of a patron's guards block a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum StoppedBy {
    AnyGuard,
    /// Only a guard raised in anticipation of the attack.
    ReadyGuard,
    Nothing,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum MoveEffect {
    Strike { mass: f32, stopped_by: StoppedBy },
    Shove { mass: f32 },
    Swing { mass: f32 },
    Thrust { mass: f32 },
    Throw { mass: f32 },
    Fire,
    Reload,
    Consume,
}

impl MoveEffect {
    /// Returns whether the effect hits a target directly in front.
    pub(crate) fn is_melee(self) -> bool {
        matches!(
            self,
            Self::Strike { .. } | Self::Shove { .. } | Self::Swing { .. } | Self::Thrust { .. }
        )
    }
}

/// Keyframes of `(seconds, pose)`.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct LimbTrack(Vec<(f32, LimbPose)>);

impl LimbTrack {
    /// Seconds until the limb is fully extended.
    pub(crate) fn duration(&self) -> f32 {
        self.0.last().map_or(0.0, |key| key.0)
    }

    /// Returns the pose `time` seconds after starting from `rest_pose`.
    pub(crate) fn sample(&self, rest_pose: LimbPose, time: f32) -> LimbPose {
        let mut previous_key = (0.0, rest_pose);
        for &(key_time, key) in &self.0 {
            if time < key_time {
                return previous_key.1.lerp(key, f32::inverse_lerp(previous_key.0, key_time, time));
            }
            previous_key = (key_time, key);
        }
        previous_key.1
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveConfig {
    /// Hands or a foot.
    pub limbs: Vec<Segment>,
    pub effect: MoveEffect,
    /// The time at which the track pauses while the button is held.
    pub charge_at: Option<f32>,
    #[serde(rename = "live_from")]
    pub active_from: f32,
    pub recovery: f32,
    pub path: LimbTrack,
    /// The track of the supporting hand.
    #[serde(default)]
    pub other_hand: LimbTrack,
}
