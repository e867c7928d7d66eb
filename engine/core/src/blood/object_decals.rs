//! Blood decals on fists, weapons and props. They have no texture: the shader evaluates them
//! procedurally.

use glam::Vec3;

use super::{DRYING_SECONDS, compute_wetness};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ObjectDecal {
    /// In model space, or in bind pose for a skinned model.
    pub center: Vec3,
    /// From 0 (unused slot) to 1.
    pub amount: f32,
    /// Seconds since blood was last added.
    pub age: f32,
}

impl ObjectDecal {
    /// In metres.
    pub fn radius(&self) -> f32 {
        0.03 + 0.1 * self.amount
    }

    pub fn wetness(&self) -> f32 {
        compute_wetness(self.age)
    }
}

/// The blood decals on one object. Repeated hits at one point enlarge a decal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ObjectDecals(pub [ObjectDecal; Self::MAX_COUNT]);

impl ObjectDecals {
    const MAX_COUNT: usize = 4;

    /// `point` is in model space, or in bind pose for a skinned model. `amount` is from 0 to 1.
    pub fn add(&mut self, point: Vec3, amount: f32) {
        if !(amount > 0.0 && point.is_finite()) {
            return;
        }
        let amount = amount.min(1.0);
        let used_count = self.records().count();
        let distance_to = |decal: &ObjectDecal| decal.center.distance(point);
        match self.0[..used_count]
            .iter_mut()
            .min_by(|a, b| distance_to(a).total_cmp(&distance_to(b)))
        {
            Some(nearest)
                if used_count == Self::MAX_COUNT || distance_to(nearest) < nearest.radius() =>
            {
                // Each hit adds a fraction of the remainder, so the amount approaches 1
                // asymptotically.
                nearest.amount += 0.5 * amount * (1.0 - nearest.amount);
                nearest.age = 0.0;
            }
            _ => self.0[used_count] = ObjectDecal { center: point, amount, age: 0.0 },
        }
    }

    pub fn advance_age(&mut self, seconds: f32) {
        for decal in self.0.iter_mut().filter(|decal| decal.amount > 0.0) {
            decal.age = (decal.age + seconds).min(DRYING_SECONDS);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.records().next().is_none()
    }

    pub fn records(&self) -> impl Iterator<Item = &ObjectDecal> {
        self.0.iter().take_while(|decal| decal.amount > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nearby_and_overflow_hits_merge_into_nearest_decal() {
        let mut decals = ObjectDecals::default();
        decals.add(Vec3::ZERO, 0.0);
        decals.advance_age(1.0);
        assert!(decals.is_empty() && decals == ObjectDecals::default());

        for x in [0.0, 0.01, 1.0, 2.0, 3.0, 2.2] {
            decals.add(Vec3::X * x, 0.2);
        }
        let grown: Vec<_> = decals.records().map(|decal| decal.amount > 0.2).collect();
        assert_eq!(grown, [true, false, true, false]);
    }
}
