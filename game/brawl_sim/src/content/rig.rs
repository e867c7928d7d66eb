use black_eye_content::FileError;
use black_eye_core::anim::{HandIk, Limb};
use black_eye_core::model::Model;
use black_eye_rules::skeleton::{ARM_JOINTS, GRIP_JOINTS};

/// The joints of a character that are animated procedurally. Pairs are ordered left, right.
pub struct Rig {
    pub hips: usize,
    pub chest: usize,
    pub neck: usize,
    pub head: usize,
    pub jaw: usize,
    pub mouth: usize,
    pub eyes: [usize; 2],
    pub lids: [usize; 2],
    pub brows: [usize; 2],
    pub hands: HandIk,
    /// All joints from the clavicle to the fingertips.
    pub right_arm: Vec<usize>,
    /// Each with its toe joint.
    pub legs: [(Limb, usize); 2],
}

impl Rig {
    pub(crate) fn find(model: &Model) -> Result<Self, FileError> {
        let pair = |name| {
            Ok([model.find_joint(&format!("{name}.L"))?, model.find_joint(&format!("{name}.R"))?])
        };
        let [left_toe, right_toe] = pair("toe")?;
        Ok(Self {
            hips: model.find_joint("hips")?,
            chest: model.find_joint("chest")?,
            neck: model.find_joint("neck")?,
            head: model.find_joint("head")?,
            jaw: model.find_joint("jaw")?,
            mouth: model.find_joint("mouth")?,
            right_arm: model.skeleton().subtree(model.find_joint("clavicle.R")?).collect(),
            eyes: pair("eye")?,
            lids: pair("lid")?,
            brows: pair("brow")?,
            hands: model.find_hands(ARM_JOINTS, GRIP_JOINTS)?,
            legs: [
                (model.find_limb(["thigh.L", "shin.L", "foot.L"])?, left_toe),
                (model.find_limb(["thigh.R", "shin.R", "foot.R"])?, right_toe),
            ],
        })
    }
}
