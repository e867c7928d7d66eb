//! The skeleton shared by all characters, as specified in `docs/models.md`.

use std::fmt;
use std::ops::{Index, IndexMut};

use heck::ToSnakeCase;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
pub(super) enum Bone {
    Root,
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    Jaw,
    Mouth,
    Eye,
    Lid,
    Brow,
    Clavicle,
    UpperArm,
    Forearm,
    Hand,
    Grip,
    Thumb,
    Fingers,
    Fingertips,
    Thigh,
    Shin,
    Foot,
    Toe,
}

use Bone::*;

const MIDLINE_BONES: [Bone; 8] = [Root, Hips, Spine, Chest, Neck, Head, Jaw, Mouth];
const PAIRED_BONES: [Bone; 15] = [
    Eye, Lid, Brow, Clavicle, UpperArm, Forearm, Hand, Grip, Thumb, Fingers, Fingertips, Thigh,
    Shin, Foot, Toe,
];
const JOINT_COUNT: usize = MIDLINE_BONES.len() + 2 * PAIRED_BONES.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Returns the sign of X on this side of a character that faces +Z.
    pub(super) fn sign(self) -> f32 {
        if self == Self::Left { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Joint {
    pub bone: Bone,
    /// Always `Left` for a midline bone.
    pub side: Side,
}

impl Bone {
    pub(super) fn is_paired(self) -> bool {
        self >= PAIRED_BONES[0]
    }

    pub(super) fn on_side(self, side: Side) -> Joint {
        Joint { bone: self, side: if self.is_paired() { side } else { Side::Left } }
    }
}

impl From<Bone> for Joint {
    fn from(bone: Bone) -> Self {
        bone.on_side(Side::Left)
    }
}

impl Joint {
    /// Yields all joints in index order, with parents first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let paired =
            Side::BOTH.into_iter().flat_map(|side| PAIRED_BONES.map(|bone| bone.on_side(side)));
        MIDLINE_BONES.into_iter().map(Self::from).chain(paired)
    }

    pub(super) fn to_index(self) -> usize {
        self.bone as usize + self.side as usize * PAIRED_BONES.len()
    }

    pub(super) fn parent(self) -> Option<Self> {
        let bone = match self.bone {
            Root => return None,
            Hips => Root,
            Spine | Thigh => Hips,
            Chest => Spine,
            Neck | Clavicle => Chest,
            Head => Neck,
            Jaw | Mouth | Eye | Lid | Brow => Head,
            UpperArm => Clavicle,
            Forearm => UpperArm,
            Hand => Forearm,
            Grip | Thumb | Fingers => Hand,
            Fingertips => Fingers,
            Shin => Thigh,
            Foot => Shin,
            Toe => Foot,
        };
        Some(bone.on_side(self.side))
    }

    /// Returns whether the joint is `ancestor` or one of its descendants.
    pub(super) fn is_within(self, ancestor: Self) -> bool {
        std::iter::successors(Some(self), |joint| joint.parent())
            .any(|joint_above| joint_above == ancestor)
    }

    pub(super) fn list_subtree(self) -> Vec<Self> {
        Self::all().filter(|joint| joint.is_within(self)).collect()
    }
}

impl fmt::Display for Joint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let side = if self.bone.is_paired() { [".L", ".R"][self.side as usize] } else { "" };
        write!(formatter, "{}{side}", self.bone.to_string().to_snake_case())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PerJoint<T>(pub [T; JOINT_COUNT]);

impl<T: Copy + Default> Default for PerJoint<T> {
    fn default() -> Self {
        Self([T::default(); JOINT_COUNT])
    }
}

impl<T> PerJoint<T> {
    pub(super) fn swap_sides(&mut self) {
        self.0[MIDLINE_BONES.len()..].rotate_left(PAIRED_BONES.len());
    }
}

impl PerJoint<f32> {
    pub(super) fn sum(&self, joints: &[Joint]) -> f32 {
        joints.iter().map(|&joint| self[joint]).sum()
    }
}

impl<T, J: Into<Joint>> Index<J> for PerJoint<T> {
    type Output = T;

    fn index(&self, joint: J) -> &T {
        &self.0[joint.into().to_index()]
    }
}

impl<T, J: Into<Joint>> IndexMut<J> for PerJoint<T> {
    fn index_mut(&mut self, joint: J) -> &mut T {
        &mut self.0[joint.into().to_index()]
    }
}
