//! The order in which all patrons are updated in a tick.
//!
//! A parallel phase reads shared state and writes only to its own patron. Shared state changes only
//! in the sequential phases, in index order. So the result does not depend on the thread count.

use rayon::prelude::*;

use super::{Patron, UpdateContext};
use crate::hit_detection::Hit;

/// A smaller job costs more to schedule than it saves.
const MIN_PATRONS_PER_JOB: usize = 8;

/// Runs the decide, pose and apply phases, which set the ragdolls' motors for the physics step.
pub fn update_before_physics(patrons: &mut [Patron], context: &mut UpdateContext) {
    for patron in patrons.iter_mut() {
        patron.decide_action(context);
    }
    let (agents, world) = (&*context.agents, &*context.world);
    let pose_results: Vec<_> = patrons
        .par_iter_mut()
        .with_min_len(MIN_PATRONS_PER_JOB)
        .map(|patron| patron.compute_target_pose(agents, world))
        .collect();
    for (patron, pose_result) in patrons.iter_mut().zip(pose_results) {
        patron.apply_changes(pose_result, context);
    }
}

/// Reads the poses back from the ragdolls. Returns the hits that patrons dealt in the physics step.
pub fn update_after_physics(patrons: &mut [Patron], context: &mut UpdateContext) -> Vec<Hit> {
    for patron in patrons.iter_mut() {
        patron.body.reset_stuck_ragdoll(context.world);
    }
    let world = &*context.world;
    patrons
        .par_iter_mut()
        .with_min_len(MIN_PATRONS_PER_JOB)
        .for_each(|patron| patron.body.read_ragdoll_pose(world));
    patrons.iter_mut().filter_map(|patron| patron.detect_hit(context)).collect()
}
