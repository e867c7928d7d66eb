//! Maps joints to bones by name, using the naming conventions in `data/bones.ron`.

use black_eye_content::{LoadErrors, parse_ron};
use heck::ToSnakeCase;
use serde::Deserialize;

use super::rig::JointMapping;
use super::skeleton_analysis::SkeletonAnalysis;
use crate::import::joints::{Bone, Joint, Side};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoneNameTable {
    #[serde(rename = "noise")]
    ignored_words: Vec<String>,
    left: Vec<String>,
    right: Vec<String>,
    bones: Vec<(Bone, Vec<String>)>,
}

/// A joint name reduced to its side and stem.
#[derive(PartialEq)]
pub(super) struct NormalizedName {
    side: Option<Side>,
    stem: String,
}

impl BoneNameTable {
    pub(super) fn load() -> Result<Self, LoadErrors> {
        parse_ron("bones.ron".as_ref(), include_bytes!("../data/bones.ron"))
    }

    pub(super) fn normalize(&self, name: &str) -> NormalizedName {
        // Text before a colon or a bar is the rig's name.
        let snake_case_name = name.rsplit([':', '|']).next().unwrap_or(name).to_snake_case();
        let mut name = NormalizedName { side: None, stem: String::new() };
        for word in snake_case_name.split('_') {
            let is_in_list = |list: &[String]| list.contains(&strip_digits(word));
            if is_in_list(&self.left) {
                name.side = Some(Side::Left);
            } else if is_in_list(&self.right) {
                name.side = Some(Side::Right);
            } else if !is_in_list(&self.ignored_words) {
                name.stem.push_str(word);
            }
        }
        name
    }

    pub(super) fn map_bones(&self, analysis: &SkeletonAnalysis) -> JointMapping {
        let with_name = |joint| (joint, self.normalize(analysis.skeleton.name(joint)));
        let mut unassigned: Vec<_> = analysis.deforming_joints().map(with_name).collect();
        let mut mapping = JointMapping::default();
        for (bone, stems) in &self.bones {
            for joint in Joint::all().filter(|joint| joint.bone == *bone) {
                let rank = |(index, (source, name)): (usize, &(usize, NormalizedName))| {
                    let stem_without_digits = strip_digits(&name.stem);
                    let stem = stems
                        .iter()
                        .position(|stem| *stem == name.stem || *stem == stem_without_digits)?;
                    // A rig may have an unweighted control joint with the same name above the
                    // deforming one.
                    let has_no_weights = analysis.own_weight(*source) == 0.0;
                    (name.side == bone.is_paired().then_some(joint.side)).then_some((
                        has_no_weights,
                        stem,
                        index,
                    ))
                };
                let found = unassigned.iter().enumerate().filter_map(rank).min();
                mapping[joint] = found.map(|(.., index)| unassigned.remove(index).0);
            }
        }
        mapping
    }
}

fn strip_digits(word: &str) -> String {
    word.replace(|letter: char| letter.is_ascii_digit(), "")
}
