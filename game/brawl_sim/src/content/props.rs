//! Loads `props.ron`, which documents the fields, and the models that it names.

use std::collections::BTreeMap;
use std::sync::Arc;

use black_eye_content::{Assets, FileError, LoadErrors};
use black_eye_core::Transform;
use black_eye_core::body::{BladeType, WoundKind};
use black_eye_core::model::{Model, PartMask};
use black_eye_core::physics::ConvexHull;
use black_eye_rules::brawl::Liquor;
use glam::{EulerRot, Quat, Vec3};
use serde::Deserialize;

pub(super) const FILE: &str = "brawl/props.ron";
/// A held item moves faster than the hand, so its mass is multiplied by this.
const LEVERAGE: f32 = 2.2;
/// In kilograms. Heavier props are furniture: characters walk around them and carry them on the
/// shoulder.
const MAX_HANDHELD_MASS: f32 = 3.0;

/// Selects the impact sounds and particles of a prop or body part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Material {
    Glass,
    Clay,
    Wood,
    Metal,
    Food,
    Flesh,
    Leather,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PropUse {
    Drink(Liquor),
    /// Health points restored.
    Food(f32),
    /// A shot counts as a hit at maximum speed with `mass` kilograms.
    Firearm {
        muzzle: Vec3,
        mass: f32,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BreakConfig {
    #[serde(rename = "jolt")]
    pub velocity_change_threshold: f32,
    #[serde(rename = "blows")]
    pub hit_count: u32,
    #[serde(rename = "leaves")]
    remnant: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropConfig {
    model: String,
    pub mass: f32,
    pub material: Material,
    #[serde(default)]
    pub price: u32,
    pub throw_speed: f32,
    #[serde(rename = "mark")]
    pub wound_kind: WoundKind,
    pub edge: Option<BladeType>,
    #[serde(rename = "bite")]
    damage_factor: Option<f32>,
    pub breaks: Option<BreakConfig>,
    pub purpose: Option<PropUse>,
    #[serde(default)]
    pub uses: u32,
    #[serde(default)]
    pub heals: f32,
    #[serde(default)]
    grip: Vec3,
    #[serde(rename = "turn", default)]
    grip_rotation: Vec3,
    #[serde(rename = "instead_of", default)]
    pub(super) replaced_prop_ids: Vec<String>,
}

/// An intact prop, or one of its fragments.
pub struct PropPiece {
    pub parts: PartMask,
    pub hull: ConvexHull,
    pub center: Vec3,
    pub half_extents: Vec3,
}

impl PropPiece {
    fn load(model: &Model, name: &str) -> Result<Self, FileError> {
        let part = model.find_part(name)?;
        let hull = ConvexHull::from_points(model.part_positions(part))
            .ok_or_else(|| model.create_error(format!("`{name}` has no volume")))?;
        let (min, max) = model.compute_part_bounds(part);
        Ok(Self {
            parts: PartMask::from_part(part),
            hull,
            center: min.midpoint(max),
            half_extents: (max - min) / 2.0,
        })
    }
}

pub struct PropKind {
    /// Index in the content's props.
    pub index: usize,
    pub id: String,
    pub config: PropConfig,
    pub model: Arc<Model>,
    pub whole: PropPiece,
    pub pieces: Vec<PropPiece>,
    /// Index of the kind that remains when this one breaks.
    pub remnant: Option<usize>,
    /// The model's transform in grip space.
    pub grip_transform: Transform,
    /// Extent beyond the grip on the thumb side, in metres.
    pub length: f32,
}

impl PropKind {
    pub(super) fn load_all(assets: &Assets) -> Result<Vec<Arc<Self>>, LoadErrors> {
        let validator = assets.load_validator(FILE)?;
        let keys = validator.select_strings(".KEY");
        let entries: BTreeMap<String, PropConfig> = validator
            .check_ranges(&[
                ("mass jolt", 0.01, 1000.0),
                ("blows", 1.0, 1000.0),
                ("throw_speed bite", 0.0, 50.0),
                ("grip muzzle", -10.0, 10.0),
                ("turn", -360.0, 360.0),
                ("*", 0.0, 10_000.0),
            ])
            .check_names("leaves instead_of", "prop", keys)
            .check_models("model", "models")
            .parse()?;
        let kinds = entries
            .into_iter()
            .enumerate()
            .map(|(index, (id, config))| Self::load(assets, index, id, config));
        let mut kinds: Vec<_> = LoadErrors::collect_results(kinds)?;
        for index in 0..kinds.len() {
            let remnant_id =
                kinds[index].config.breaks.as_ref().and_then(|breaks| breaks.remnant.as_ref());
            kinds[index].remnant =
                remnant_id.and_then(|id| kinds.iter().position(|kind| kind.id == *id));
        }
        Self::check_remnant_cycles(assets, &kinds)?;
        Ok(kinds.into_iter().map(Arc::new).collect())
    }

    /// A prop that is its own remnant, directly or not, could be broken and billed without end.
    fn check_remnant_cycles(assets: &Assets, kinds: &[Self]) -> Result<(), LoadErrors> {
        let mut validator = assets.load_validator(FILE)?;
        for kind in kinds {
            let remnants = std::iter::successors(kind.remnant, |&index| kinds[index].remnant);
            let remnants = Vec::from_iter(remnants.take(kinds.len()));
            if let Some(last) = remnants.iter().position(|&index| index == kind.index) {
                let cycle = String::from_iter(
                    remnants[..=last].iter().map(|&index| format!(" -> `{}`", kinds[index].id)),
                );
                let message = format!("`leaves` forms a cycle: `{}`{cycle}", kind.id);
                validator.add_error_at_path(&[&kind.id, "breaks", "leaves"], message);
            }
        }
        validator.finish()
    }

    fn load(
        assets: &Assets,
        index: usize,
        id: String,
        config: PropConfig,
    ) -> Result<Self, LoadErrors> {
        let model = Model::load(assets, &format!("models/{}.glb", config.model))?;
        let piece_names = model.part_names().filter(|name| name.starts_with("piece."));
        let pieces: Vec<_> =
            LoadErrors::collect_results(piece_names.map(|name| PropPiece::load(&model, name)))?;
        if config.breaks.is_some() && pieces.len() < 2 {
            let message =
                format!("`{}` has no pieces to break into; leave out `breaks`", config.model);
            return Err(assets.load_document(FILE)?.error_at(&[&id, "breaks"], message).into());
        }
        let [x, y, z] = config.grip_rotation.to_array().map(f32::to_radians);
        let grip_transform = Transform::new(Vec3::ZERO, Quat::from_euler(EulerRot::XYZ, x, y, z))
            * Transform::from_translation(-config.grip);
        let length = model
            .part_positions(model.find_part("whole")?)
            .map(|point| grip_transform.transform_point(point).y)
            .fold(0.0, f32::max);
        let whole = PropPiece::load(&model, "whole")?;
        Ok(Self { index, id, config, model, whole, pieces, remnant: None, grip_transform, length })
    }

    pub(crate) fn find<'k>(kinds: &'k [Arc<Self>], id: &str) -> Result<&'k Arc<Self>, FileError> {
        kinds
            .iter()
            .find(|kind| kind.id == id)
            .ok_or_else(|| FileError::new(FILE, format!("has no `{id}`")))
    }

    /// Returns the piece at `piece_index`, or the unbroken shape for `None`.
    pub fn get_piece(&self, piece_index: Option<usize>) -> &PropPiece {
        piece_index.map_or(&self.whole, |index| &self.pieces[index])
    }

    /// Returns the mass in kilograms that the prop adds to a hit.
    pub(crate) fn effective_mass(&self) -> f32 {
        self.config.mass * LEVERAGE
    }

    pub fn damage_factor(&self) -> f32 {
        self.config.damage_factor.unwrap_or(1.0)
    }

    pub(crate) fn is_furniture(&self) -> bool {
        self.config.mass > MAX_HANDHELD_MASS
    }

    pub(crate) fn is_drink(&self) -> bool {
        matches!(self.config.purpose, Some(PropUse::Drink(_)))
    }

    pub fn is_firearm(&self) -> bool {
        matches!(self.config.purpose, Some(PropUse::Firearm { .. }))
    }

    /// Returns whether the prop is held upside down, as a bottle by its neck.
    pub(crate) fn is_held_inverted(&self) -> bool {
        (self.grip_transform.rotation * Vec3::Y).y < -0.5
    }
}
