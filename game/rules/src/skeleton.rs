//! Joint names of the humanoid skeleton. Pairs are left, then right.

/// Shoulder, elbow and wrist.
pub const ARM_JOINTS: [[&str; 3]; 2] =
    [["upper_arm.L", "forearm.L", "hand.L"], ["upper_arm.R", "forearm.R", "hand.R"]];

/// The joints that held objects attach to.
pub const GRIP_JOINTS: [&str; 2] = ["grip.L", "grip.R"];
