//! Immutable presentation assets: `theatre.ron` and the models that it references.

use std::collections::BTreeMap;
use std::sync::Arc;

use black_eye_common::character::FaceRig;
use black_eye_common::lighting;
use black_eye_content::{Assets, FileError, LoadErrors};
use black_eye_core::anim::{Clip, HandIk, Skeleton};
use black_eye_core::body::{RagdollDefinition, SegmentedModel, WoundKind};
use black_eye_core::model::Model;
use black_eye_core::particles::ParticleBurst;
use black_eye_core::scene::{Lamp, Lighting};
use black_eye_rules::skeleton::{ARM_JOINTS, GRIP_JOINTS};
use glam::Vec3;
use serde::Deserialize;

use super::sounds::SoundConfig;

pub(crate) const CONFIG_PATH: &str = "theatre.ron";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Motion {
    Idle,
    /// Relaxed idle, outside a fight.
    Rest,
    Run,
    /// Idle motions of the dodge and counter stances.
    #[serde(rename = "Weave")]
    DodgeStance,
    #[serde(rename = "Dare")]
    CounterStance,
    Punch,
    Kick,
    Shove,
    Sweep,
    Slash,
    Thrust,
    Chop,
    Shoot,
    Cast,
    #[serde(rename = "Mend")]
    Heal,
    Throw,
    Guard,
    Flinch,
    Dodge,
    Fall,
    Rise,
    #[serde(rename = "Reel")]
    Stagger,
    Cower,
    Cheer,
    Drink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Cue {
    Impact,
    Fire,
    Ice,
    Lightning,
    Wind,
    Light,
    Dark,
    Casting,
    #[serde(rename = "Mended")]
    Healed,
    Revived,
    #[serde(rename = "Boon")]
    Buff,
    #[serde(rename = "Bane")]
    Debuff,
    Swing,
    Bowshot,
    Missed,
    Weak,
    Critical,
    Resisted,
    Bled,
    Fell,
    Guarded,
    Crystal,
    ExtraTurn,
    Bell,
    #[serde(rename = "Scuffle")]
    TeamAttack,
    #[serde(rename = "Finale")]
    Finisher,
    Enraged,
    Won,
    Lost,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EffectDefinition {
    pub sound: String,
    pub bursts: Vec<String>,
    pub light: Option<Vec3>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AttackStyle {
    pub motion: Motion,
    pub wound: WoundKind,
}

/// A character's model, dye and held gear.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appearance {
    pub model: String,
    #[serde(default)]
    pub dye: u32,
    pub gear: Option<String>,
    pub off_hand: Option<String>,
}

/// Parsed from `theatre.ron`, which documents the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PresentationConfig {
    #[serde(rename = "people")]
    humanoid_clip_names: BTreeMap<Motion, String>,
    #[serde(rename = "creatures")]
    creature_clip_names: BTreeMap<Motion, String>,
    gear: BTreeMap<String, AttackStyle>,
    #[serde(rename = "points")]
    weapon_directions: BTreeMap<Motion, Vec3>,
    bodies: BTreeMap<String, (String, f32)>,
    cues: BTreeMap<Cue, EffectDefinition>,
    #[serde(default)]
    sounds: SoundConfig,
    bursts: BTreeMap<String, ParticleBurst>,
}

impl PresentationConfig {
    fn load(assets: &Assets, humanoid_clips: &Model) -> Result<Self, LoadErrors> {
        let range_rules = [("bodies.*", 0.25, 4.0), ("points.*", -1.0, 1.0), ("*", 0.0, 1000.0)];
        let validator = assets.load_validator(CONFIG_PATH)?;
        let bursts = validator.select_strings(".bursts.KEY");
        validator
            .check_ranges(&[ParticleBurst::RANGE_RULES, &range_rules].concat())
            .check_names(".people.*", "clip", humanoid_clips.clips().iter().map(Clip::name))
            .check_names("cues.*.bursts", "burst", bursts)
            .check_models(".gear.KEY", "models/gear")
            .check_models(".bodies.KEY", "models")
            .check_voices("bodies.*", "pain")
            .check_sounds("sound places.* elsewhere")
            .parse()
    }
}

pub struct Body {
    pub anatomy: Arc<SegmentedModel>,
    /// `None` for a creature.
    pub hands: Option<HandIk>,
    pub face_rig: FaceRig,
    pub clip_skeleton: Skeleton,
    clips: BTreeMap<Motion, Clip>,
    pub voice: (String, f32),
    /// In metres: from the floor to the top of the body, and from its center to its front.
    pub height: f32,
    pub front_extent: f32,
}

impl Body {
    fn load(
        assets: &Assets,
        name: &str,
        config: &PresentationConfig,
        humanoid_clips: &Model,
    ) -> Result<Self, FileError> {
        let model = Model::load(assets, &format!("models/{name}.glb"))?;
        let hands =
            model.find_hands(ARM_JOINTS, GRIP_JOINTS).ok().filter(|_| model.clips().is_empty());
        let (clip_source, names) = if hands.is_some() {
            (humanoid_clips, &config.humanoid_clip_names)
        } else {
            (&*model, &config.creature_clip_names)
        };
        let clips =
            names.iter().map(|(&motion, name)| Ok((motion, clip_source.find_clip(name)?.clone())));
        let clips: BTreeMap<_, _> = clips.collect::<Result<_, FileError>>()?;
        if !(clips.contains_key(&Motion::Idle) && clips.contains_key(&Motion::Punch)) {
            return Err(FileError::new(CONFIG_PATH, format!("gives `{name}` no Idle or no Punch")));
        }
        let (clip_skeleton, (_, bounds_max)) =
            (clip_source.skeleton().clone(), model.compute_bounds());
        let ragdoll_definition = RagdollDefinition::infer(&model)
            .ok_or_else(|| model.create_error("has no segments"))?;
        let voice = config.bodies[name].clone();
        let front_extent = if hands.is_some() { 0.3 } else { bounds_max.z };
        Ok(Self {
            face_rig: FaceRig::from_skeleton(model.skeleton()),
            anatomy: Arc::new(SegmentedModel::new(model, &ragdoll_definition)?),
            hands,
            clip_skeleton,
            clips,
            voice,
            height: bounds_max.y,
            front_extent,
        })
    }

    pub(super) fn get_clip(&self, motion: Motion) -> &Clip {
        let has_impact = (Motion::Punch..=Motion::Throw).contains(&motion);
        self.clips
            .get(&motion)
            .unwrap_or(&self.clips[&if has_impact { Motion::Punch } else { Motion::Idle }])
    }
}

pub(super) struct Gear {
    pub model: Arc<Model>,
    pub attack_style: AttackStyle,
}

pub struct Environment {
    pub model: Arc<Model>,
    pub lamps: Vec<Lamp>,
    /// Name of the ambient sound loop.
    pub(super) ambience: Option<String>,
}

pub struct PresentationAssets {
    pub(super) bodies: BTreeMap<String, Arc<Body>>,
    pub(super) gear: BTreeMap<String, Arc<Gear>>,
    pub(super) weapon_directions: BTreeMap<Motion, Vec3>,
    pub(super) cues: BTreeMap<Cue, EffectDefinition>,
    pub(super) bursts: BTreeMap<String, ParticleBurst>,
    pub(super) sounds: SoundConfig,
    pub(super) lighting: Lighting,
    pub(super) arrow: Arc<Model>,
    pub(super) potion: Arc<Model>,
}

impl PresentationAssets {
    pub fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let humanoid_clips = Model::load(assets, "models/clips.glb")?;
        let config = PresentationConfig::load(assets, &humanoid_clips)?;
        let bodies = config.bodies.keys().map(|name| {
            Body::load(assets, name, &config, &humanoid_clips)
                .map(|body| (name.clone(), Arc::new(body)))
        });
        let gear = config.gear.iter().map(|(name, &attack_style)| {
            let model = Model::load(assets, &format!("models/gear/{name}.glb"));
            model.map(|model| (name.clone(), Arc::new(Gear { model, attack_style })))
        });
        Ok(Self {
            bodies: LoadErrors::collect_results(bodies)?,
            gear: LoadErrors::collect_results(gear)?,
            weapon_directions: config.weapon_directions,
            cues: config.cues,
            sounds: config.sounds,
            bursts: config.bursts,
            lighting: lighting::load(assets)?,
            arrow: Model::load(assets, "models/gear/arrow.glb")?,
            potion: Model::load(assets, "models/props/potion.glb")?,
        })
    }

    pub fn load_environment(
        &self,
        assets: &Assets,
        name: &str,
    ) -> Result<Arc<Environment>, FileError> {
        let model = Model::load(assets, &format!("models/places/{name}.glb"))?;
        let ambience = self.sounds.ambiences.get(name).cloned();
        Ok(Arc::new(Environment { lamps: self.lighting.collect_lamps(&model)?, model, ambience }))
    }

    pub fn find_anatomy(&self, body: &str) -> Option<&SegmentedModel> {
        Some(&self.bodies.get(body)?.anatomy)
    }

    pub fn find_gear_model(&self, name: &str) -> Option<&Arc<Model>> {
        Some(&self.gear.get(name)?.model)
    }

    pub fn has_gear(&self, name: &str) -> bool {
        self.gear.contains_key(name)
    }

    /// Every appearance is validated against these names on load, so a character's body always
    /// exists.
    pub fn body_names(&self) -> impl Iterator<Item = &str> {
        self.bodies.keys().map(String::as_str)
    }

    pub fn gear_names(&self) -> impl Iterator<Item = &str> {
        self.gear.keys().map(String::as_str)
    }

    pub fn burst_names(&self) -> impl Iterator<Item = &str> {
        self.bursts.keys().map(String::as_str)
    }

    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn get_person_anatomy(&self, person: &str) -> &SegmentedModel {
        &self.bodies[&format!("people/{person}")].anatomy
    }

    /// The built-in assets, loaded once for all tests.
    #[cfg(any(test, feature = "testing"))]
    pub fn shipped() -> &'static Arc<Self> {
        static SHIPPED_ASSETS: std::sync::LazyLock<Arc<PresentationAssets>> =
            std::sync::LazyLock::new(|| {
                PresentationAssets::load(&Assets::from_repository())
                    .expect("the built-in presentation assets load")
                    .into()
            });
        &SHIPPED_ASSETS
    }
}
