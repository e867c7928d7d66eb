//! Loads `cast.ron`, which documents the fields, and the characters that it lists.

use std::collections::BTreeMap;
use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Transform;
use black_eye_core::anim::{Animator, Clip, Pose};
use black_eye_core::body::{RagdollDefinition, SegmentedModel};
use black_eye_core::model::Model;
use black_eye_rules::brawl::{Liquor, Segment, Temperament};
use serde::Deserialize;

use super::strikes::Style;
use super::{PatronClips, Rig, SpotKind, Strike, StrikeTable};
use crate::setup::Setup;

const FILE: &str = "brawl/cast.ron";
/// In metres. A crawling character fits under tables if every segment's center is below this.
const TABLE_CLEARANCE: f32 = 0.6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CharacterFile {
    people: Vec<CharacterConfig>,
    crowds: BTreeMap<String, Vec<String>>,
}

impl CharacterFile {
    pub(super) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let validator = assets.load_validator(FILE)?;
        let keys = validator.select_strings("people.KEY");
        validator
            .check_ranges(&[
                ("pitch", 0.25, 4.0),
                ("mass", 5.0, 1000.0),
                ("toughness strength patience", 0.05, 20.0),
                ("blocks level limit", 0.0, 1.0),
                ("pause", 0.0, 60.0),
            ])
            .check_names("crowds.*", "fighter", keys)
            .check_non_empty("crowds.*")
            .check_models("model", "models/people")
            .check_voices("voice", "pain")
            .parse()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterConfig {
    pub key: String,
    model: Option<String>,
    #[serde(rename = "crew")]
    pub crew_name: String,
    pub voice: String,
    pub pitch: f32,
    pub mass: f32,
    pub toughness: f32,
    pub strength: f32,
    pub style: Style,
    pub pause: (f32, f32),
    pub blocks: f32,
    #[serde(rename = "temper")]
    pub temperament: Temperament,
    pub drinks: DrinkConfig,
    #[serde(default)]
    pub serves: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrinkConfig {
    pub liquor: Liquor,
    pub level: f32,
    pub limit: f32,
}

/// Identifies a value of [`CharacterConfig::crew_name`] by the index of its first character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CrewId(usize);

pub struct CharacterDefinition {
    pub config: CharacterConfig,
    pub crew_id: CrewId,
    pub segmented_model: Arc<SegmentedModel>,
    pub rig: Rig,
    /// For each strike, the forward distance in metres from the start position to the striking
    /// segment at contact.
    strike_reaches: Vec<f32>,
    pub fits_under_tables: bool,
}

impl CharacterDefinition {
    fn load(
        assets: &Assets,
        config: CharacterConfig,
        crew_id: CrewId,
        ragdoll_definition: &RagdollDefinition,
        clips: &PatronClips,
        strikes: &StrikeTable,
    ) -> Result<Self, LoadErrors> {
        let name = config.model.as_ref().unwrap_or(&config.key);
        if !assets.list_names("models/people/", ".glb").contains(name.as_str()) {
            let message =
                format!("there is no models/people/{name}.glb; add it, or name a `model`");
            return Err(assets
                .load_document(FILE)?
                .error_at(&["people", &config.key], message)
                .into());
        }
        let model = Model::load(assets, &format!("models/people/{name}.glb"))?;
        let rig = Rig::find(&model)?;
        let segmented_model = Arc::new(SegmentedModel::new(model, ragdoll_definition)?);
        let pose_at = |clip: &Clip, time: f32| -> Pose {
            let mut animator =
                Animator::new(segmented_model.model().skeleton(), &clips.skeleton, clip);
            let root_motion = animator.advance(time);
            animator.compute_pose(Transform::from_translation(root_motion))
        };
        let strike_reaches = strikes
            .definitions
            .iter()
            .map(|strike| {
                segmented_model
                    .segment_center(
                        strike.method.segment().index(),
                        &pose_at(&strike.clip, strike.contact_time),
                    )
                    .z
            })
            .collect();
        let hiding_pose = pose_at(&clips.idle_activities[&SpotKind::UnderTable].clips[0], 0.0);
        let fits_under_tables = Segment::ALL.iter().all(|segment| {
            segmented_model.segment_center(segment.index(), &hiding_pose).y < TABLE_CLEARANCE
        });
        Ok(Self { config, crew_id, segmented_model, rig, strike_reaches, fits_under_tables })
    }

    /// Returns the distance in metres from the feet to the point of contact of `strike`.
    pub fn get_reach(&self, strike: &Strike) -> f32 {
        self.strike_reaches[strike.id.0]
    }
}

pub struct CharacterDatabase {
    pub definitions: Vec<Arc<CharacterDefinition>>,
    /// Indices into `characters`. No crowd is empty.
    crowds: BTreeMap<String, Vec<usize>>,
}

impl CharacterDatabase {
    pub(super) fn load(
        assets: &Assets,
        file: CharacterFile,
        ragdoll_definition: &RagdollDefinition,
        clips: &PatronClips,
        strikes: &StrikeTable,
    ) -> Result<Self, LoadErrors> {
        let find_index = |key: &String| file.people.iter().position(|config| config.key == *key);
        let crowds = file.crowds.into_iter();
        let crowds = crowds
            .map(|(name, keys)| (name, keys.iter().filter_map(find_index).collect()))
            .collect();
        let crew_ids = Vec::from_iter(file.people.iter().map(|config| {
            CrewId(
                file.people.iter().take_while(|other| other.crew_name != config.crew_name).count(),
            )
        }));
        let definitions = file.people.into_iter().zip(crew_ids).map(|(config, crew_id)| {
            CharacterDefinition::load(assets, config, crew_id, ragdoll_definition, clips, strikes)
                .map(Arc::new)
        });
        Ok(Self { definitions: LoadErrors::collect_results(definitions)?, crowds })
    }

    pub(super) fn crowd_names(&self) -> impl Iterator<Item = &str> {
        self.crowds.keys().map(String::as_str)
    }

    /// Returns all participants (residents, crowd, then leaders), each with its copy index. An
    /// unknown crowd means all characters.
    pub fn build_roster(&self, setup: &Setup) -> Vec<(&Arc<CharacterDefinition>, usize)> {
        let crowd = self.crowds.get(&setup.crowd).cloned();
        let crowd = crowd.unwrap_or_else(|| (0..self.definitions.len()).collect());
        // Only a replay from different content can name an unknown character.
        let find_index = |key: &String| {
            self.definitions.iter().position(|it| it.config.key == *key).unwrap_or(0)
        };
        let residents = setup.residents().iter().map(|resident| find_index(&resident.key));
        let leaders = setup.campaign_context.iter().flat_map(|it| &it.leaders).map(find_index);
        let mut copy_counts = vec![0; self.definitions.len()];
        let to_entry = |character_index: usize| {
            copy_counts[character_index] += 1;
            (&self.definitions[character_index], copy_counts[character_index] - 1)
        };
        residents
            .chain(crowd.into_iter().cycle().take(setup.patron_count))
            .chain(leaders)
            .map(to_entry)
            .collect()
    }
}
