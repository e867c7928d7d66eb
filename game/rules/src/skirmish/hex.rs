//! Hexes in axial coordinates. The geometry uses integers, so edge cases are exact.

use std::ops::{Add, Mul, Neg, Sub};

const SQRT_3: f32 = 1.732_050_8;

use serde::{Deserialize, Serialize};

use super::serialized::SerializedHex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedHex", from = "SerializedHex")]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

impl Hex {
    /// The map's center, where the flag stands.
    pub const FLAG: Self = Self::new(0, 0);

    pub const DIRECTIONS: [Self; 6] = [
        Self::new(1, 0),
        Self::new(0, 1),
        Self::new(-1, 1),
        Self::new(-1, 0),
        Self::new(0, -1),
        Self::new(1, -1),
    ];

    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// Returns the center on a plane where a hex's circumradius is 1 and `q` runs along the first
    /// axis.
    pub fn center(self) -> [f32; 2] {
        let (q, r) = (self.q as f32, self.r as f32);
        [SQRT_3 * (q + r / 2.0), 1.5 * r]
    }

    /// Returns the hex that contains `point`, in the plane of [`Self::center`].
    pub fn from_point(point: [f32; 2]) -> Self {
        // The limit is far beyond any map, and prevents overflow.
        let [x, y] = point.map(|coordinate| coordinate.clamp(-1e4, 1e4));
        let r = y / 1.5;
        let guess = Self::new((x / SQRT_3 - r / 2.0).round() as i32, r.round() as i32);
        let distance_to = |hex: Self| (hex.center()[0] - x).hypot(hex.center()[1] - y);
        guess
            .neighbors()
            .into_iter()
            .fold(guess, |a, b| if distance_to(b) < distance_to(a) { b } else { a })
    }

    /// In steps.
    pub fn distance(self, other: Self) -> u32 {
        let Self { q, r } = other - self;
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    /// Returns whether a unit on this hex holds the flag.
    pub fn is_at_flag(self) -> bool {
        self.distance(Self::FLAG) <= 1
    }

    pub fn neighbors(self) -> [Self; 6] {
        Self::DIRECTIONS.map(|direction| self + direction)
    }

    /// Yields every hex within `radius` steps, in sorted order.
    pub fn iter_within(self, radius: u32) -> impl Iterator<Item = Self> {
        let radius = radius.cast_signed();
        (-radius..=radius).flat_map(move |q| {
            let column = (-radius).max(-q - radius)..=radius.min(radius - q);
            column.map(move |r| self + Self::new(q, r))
        })
    }

    /// Yields the steps between two hexes, excluding both ends. Where the line runs along an edge,
    /// a step holds the hexes on both sides; otherwise it holds the same hex twice.
    pub(super) fn line_to(self, other: Self) -> impl Iterator<Item = [Self; 2]> {
        let (steps, Self { q, r }) = (self.distance(other).cast_signed(), other - self);
        (1..steps).map(move |step| {
            let half_up = |coordinate: i32| (2 * coordinate * step + steps).div_euclid(2 * steps);
            let half_down = |coordinate: i32| -half_up(-coordinate);
            [Self::new(half_up(q), half_down(r)), Self::new(half_down(q), half_up(r))]
                .map(|offset| self + offset)
        })
    }

    /// Returns the hex direction nearest to this offset.
    pub(super) fn nearest_direction(self) -> Self {
        // The cross product breaks ties in the same rotational direction for any map orientation.
        let closeness = |to: &Self| (self.dot(*to), self.q * to.r - self.r * to.q);
        Self::DIRECTIONS.into_iter().max_by_key(closeness).expect("there are six directions")
    }

    /// Returns whether two offsets point at most 30° apart, that is, cos² ≥ 3/4.
    pub(super) fn is_within_30_degrees(self, other: Self) -> bool {
        let dot = self.dot(other);
        dot > 0 && 4 * dot * dot >= 3 * self.dot(self) * other.dot(other)
    }

    /// Twice the dot product of two offsets on the plane, in steps squared.
    fn dot(self, other: Self) -> i64 {
        i64::from(self.q * (2 * other.q + other.r) + self.r * (2 * other.r + other.q))
    }
}

impl Add for Hex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.q + other.q, self.r + other.r)
    }
}

impl Sub for Hex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.q - other.q, self.r - other.r)
    }
}

impl Neg for Hex {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Hex {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.q * factor, self.r * factor)
    }
}
