use super::Pose;

/// A skeleton's poses on the last two ticks, for rendering between fixed timesteps.
pub struct PoseHistory {
    pub current: Pose,
    pub previous: Pose,
}

impl PoseHistory {
    /// Uses `pose` for both ticks.
    pub fn new(pose: Pose) -> Self {
        Self { previous: pose.clone(), current: pose }
    }

    /// Copies `current` to `previous`. Call it before each tick, including a paused one.
    pub fn store_previous_state(&mut self) {
        self.previous.clone_from(&self.current);
    }

    /// Returns the pose between `previous`, at an `alpha` of 0, and `current`, at 1.
    pub fn interpolate(&self, alpha: f32) -> Pose {
        let mut pose = self.previous.clone();
        pose.blend(&self.current, alpha);
        pose
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;
    use crate::anim::Skeleton;

    /// Returns a history whose root joint moves from x = 0 to x = 4.
    fn create_moving_history() -> PoseHistory {
        let mut skeleton = Skeleton::default();
        skeleton.add_joint("root", None, Vec3::ZERO);
        let mut history = PoseHistory::new(Pose::bind(&skeleton));
        history.current.local_mut(Pose::ROOT).translation.x = 4.0;
        history
    }

    fn sample_root_x(history: &PoseHistory) -> [f32; 3] {
        [0.0, 0.25, 1.0].map(|alpha| history.interpolate(alpha).position(Pose::ROOT).x)
    }

    #[test]
    fn interpolation_runs_from_previous_to_current() {
        assert_eq!(sample_root_x(&create_moving_history()), [0.0, 1.0, 4.0]);
    }

    #[test]
    fn storing_previous_state_stops_motion_at_current_pose() {
        let mut history = create_moving_history();
        history.store_previous_state();
        assert_eq!(sample_root_x(&history), [4.0; 3]);
    }
}
