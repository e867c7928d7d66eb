//! The `--bones` file, in which the user maps a model's joints to the game's bones.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io::Read;
use std::path::Path;

use black_eye_content::{FileError, LoadErrors, parse_ron};
use black_eye_core::anim::Skeleton;

use super::rig::{JointMapping, MAPPED_BONES};
use crate::import::joints::Joint;

/// Far larger than any valid file.
const MAX_BYTES: u64 = 1 << 20;

/// Pairs of a game joint and a source joint index. `None` means that the joint is synthesized.
#[derive(Default)]
pub(in crate::import) struct BoneCorrections(Vec<(Joint, Option<usize>)>);

fn iter_mapped_joints() -> impl Iterator<Item = Joint> {
    Joint::all().filter(|joint| MAPPED_BONES.contains(&joint.bone))
}

impl BoneCorrections {
    pub(in crate::import) fn read(file: &Path, skeleton: &Skeleton) -> Result<Self, LoadErrors> {
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(file).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
        read.map_err(|error| FileError::new(file, error))?;
        let names: BTreeMap<String, Option<String>> = parse_ron(file, &bytes)?;
        let create_unknown_name_error = |description, name: &str, known: Vec<String>| {
            let text = String::from_utf8_lossy(&bytes);
            let line =
                text.lines().position(|line| line.contains(&format!("{name:?}"))).unwrap_or(0) + 1;
            let nearest = known.iter().min_by_key(|known| strsim::levenshtein(known, name));
            let hint =
                nearest.map_or(String::new(), |nearest| format!("; did you mean `{nearest}`?"));
            FileError::new(
                format!("{}:{line}", file.display()),
                format!("{description} `{name}`{hint}"),
            )
        };
        let correction = |(bone, name): (&String, &Option<String>)| {
            let joint =
                iter_mapped_joints().find(|joint| joint.to_string() == *bone).ok_or_else(|| {
                    create_unknown_name_error(
                        "there is no bone",
                        bone,
                        iter_mapped_joints().map(|joint| joint.to_string()).collect(),
                    )
                })?;
            let find = |name: &String| {
                let known =
                    || skeleton.joints().map(|joint| skeleton.name(joint).to_owned()).collect();
                skeleton.find_joint(name).ok_or_else(|| {
                    create_unknown_name_error("the model has no joint", name, known())
                })
            };
            Ok((joint, name.as_ref().map(find).transpose()?))
        };
        Ok(Self(names.iter().map(correction).collect::<Result<_, FileError>>()?))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn apply(&self, mapping: &mut JointMapping) {
        for &(joint, source) in &self.0 {
            // A source joint can map to only one bone.
            for other in mapping.0.iter_mut().filter(|other| **other == source) {
                *other = None;
            }
            mapping[joint] = source;
        }
    }
}

/// Formats `mapping` as a corrections file that the user can edit.
pub(super) fn format_template(mapping: &JointMapping, skeleton: &Skeleton) -> String {
    let mut text =
        "// The model's joint for each of the game's bones, or None to have one made up.\n\
        // To correct any, edit this file and import again with --bones.\n{\n"
            .to_owned();
    for joint in iter_mapped_joints() {
        let name =
            mapping[joint].map_or("None".into(), |source| format!("{:?}", skeleton.name(source)));
        let _ = writeln!(text, "    \"{joint}\": {name},");
    }
    text + "}\n"
}
