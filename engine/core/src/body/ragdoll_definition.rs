use serde::Deserialize;

use crate::model::Model;

/// Rotation limits of a segment relative to its parent, as `(min, max)` degrees from the bind pose.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum JointLimits {
    /// About the limb's bend axis in the bind pose.
    Hinge(f32, f32),
    /// About the model's axes.
    Ball { x: (f32, f32), y: (f32, f32), z: (f32, f32) },
}

/// Selects what a segment collides with while its body is standing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum CollisionRole {
    #[default]
    Trunk,
    /// A head or shoulder. Collides like the trunk, unless it is snagged.
    Offshoot,
    Arm,
    Leg,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SegmentDefinition {
    pub name: String,
    pub joint: String,
    /// This segment's fraction of the body's mass.
    #[serde(rename = "mass")]
    pub mass_fraction: f32,
    #[serde(rename = "range")]
    pub limits: JointLimits,
    /// Joint motor stiffness, in N·m/rad per kilogram of total body mass.
    pub stiffness: f32,
    #[serde(default)]
    pub role: CollisionRole,
}

/// The segments of one kind of creature, parents first. A joint ending in `.*` expands to two
/// segments: the left as written, then its mirror image.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Vec<SegmentDefinition>")]
pub struct RagdollDefinition(pub Vec<SegmentDefinition>);

impl From<Vec<SegmentDefinition>> for RagdollDefinition {
    fn from(definitions: Vec<SegmentDefinition>) -> Self {
        let mut segments = Vec::new();
        for definition in definitions {
            if definition.joint.ends_with(".*") {
                segments.push(definition.for_side("L", definition.limits));
                segments.push(definition.for_side("R", definition.limits.mirrored()));
            } else {
                segments.push(definition);
            }
        }
        Self(segments)
    }
}

impl RagdollDefinition {
    /// Infers a definition from the `segment.NAME` nodes of `model`. It suffices for rendering and
    /// wounds, but has placeholder masses and no joint limits. A segment without a joint of the
    /// same name is attached to the base joint.
    pub fn infer(model: &Model) -> Option<Self> {
        const UNLIMITED: (f32, f32) = (-180.0, 180.0);

        let skeleton = model.skeleton();
        let base_joint = skeleton.find_base_joint()?;
        let is_variant =
            |name: &str| [".battered", ".stump", ".cap"].iter().any(|end| name.ends_with(end));
        let names = model.part_names().filter_map(|part| part.strip_prefix("segment."));
        let mut segments: Vec<_> = names
            .filter(|name| !is_variant(name))
            .map(|name| (skeleton.find_joint(name).unwrap_or(base_joint), name))
            .collect();
        segments.sort_unstable();
        let definition = |(joint, name): (usize, &str)| SegmentDefinition {
            name: name.to_owned(),
            joint: skeleton.name(joint).to_owned(),
            mass_fraction: 1.0,
            limits: JointLimits::Ball { x: UNLIMITED, y: UNLIMITED, z: UNLIMITED },
            stiffness: 1.0,
            role: CollisionRole::Trunk,
        };
        (!segments.is_empty()).then(|| Self(segments.into_iter().map(definition).collect()))
    }

    pub fn segment_names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|segment| segment.name.as_str())
    }
}

impl SegmentDefinition {
    fn for_side(&self, side: &str, limits: JointLimits) -> Self {
        Self {
            name: self.name.replace('*', side),
            joint: self.joint.replace('*', side),
            limits,
            ..*self
        }
    }
}

impl JointLimits {
    /// Iterates over the `(min, max)` limits of each free axis, in radians.
    pub(crate) fn iter_radians(self) -> impl Iterator<Item = (f32, f32)> {
        let axes = match self {
            Self::Hinge(min, max) => [Some((min, max)), None, None],
            Self::Ball { x, y, z } => [x, y, z].map(Some),
        };
        axes.into_iter().flatten().map(|(min, max)| (min.to_radians(), max.to_radians()))
    }

    fn mirrored(self) -> Self {
        match self {
            Self::Hinge(..) => self,
            Self::Ball { x, y, z } => Self::Ball { x, y: (-y.1, -y.0), z: (-z.1, -z.0) },
        }
    }
}
