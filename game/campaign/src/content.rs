//! Loads `story.ron` and `taproom.ron`. Those files document their fields.

mod validation;

use std::collections::BTreeMap;
use std::sync::Arc;

use black_eye_brawl_sim::setup::Setup;
use black_eye_common::session::FightKind;
use black_eye_content::{Assets, LoadErrors};
use black_eye_rules::campaign::{Service, Story, Task};
use black_eye_turn_based::PresentationAssets;
use glam::Vec3;
use serde::Deserialize;

const STORY_PATH: &str = "campaign/story.ron";
const TAPROOM_PATH: &str = "campaign/taproom.ron";
const CAST_PATH: &str = "brawl/cast.ron";

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub(super) enum Role {
    #[default]
    Talker,
    /// Offers the brawl jobs and sells drinks.
    Keeper,
    Collector,
    Offers(Service),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ResidentConfig {
    pub key: String,
    #[serde(rename = "post")]
    pub home_position: Option<Vec3>,
    #[serde(default)]
    pub role: Role,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HubConfig {
    #[serde(rename = "regulars")]
    pub residents: Vec<ResidentConfig>,
    pub stations: BTreeMap<FightKind, Vec3>,
    #[serde(rename = "pegs")]
    pub trophy_mounts: Vec<(Vec3, Vec3)>,
    pub showdown_music: String,
    pub ending_music: String,
    pub scenes: BTreeMap<String, Vec<String>>,
}

impl HubConfig {
    pub(super) fn find_role(&self, key: &str) -> Role {
        self.residents.iter().find(|it| it.key == key).map_or(Role::Talker, |it| it.role)
    }
}

/// The story, and the content of the four modes whose fights it starts.
pub struct Content {
    pub story: Story,
    pub(super) hub_config: HubConfig,
    pub(super) presentation_assets: Arc<PresentationAssets>,
    pub(super) brawl: Arc<black_eye_brawl::Content>,
    pub(super) battle: Arc<black_eye_battle::Content>,
    pub(super) skirmish: Arc<black_eye_skirmish::Content>,
    pub(super) duel: Arc<black_eye_duel::Content>,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let (cast, taproom) = LoadErrors::zip_results(
            assets.load_validator(CAST_PATH),
            assets.load_validator(TAPROOM_PATH),
        )?;
        let (people, regulars) =
            (cast.select_strings("people.KEY"), taproom.select_strings("regulars.KEY"));
        let story = assets.load_validator(STORY_PATH).and_then(|validator| {
            let (jobs, drinks) =
                (validator.select_strings(".jobs.KEY"), validator.select_strings("drinks.KEY"));
            validator
                .check_ranges(&[
                    ("stains_to_a_coin rooms arrives", 1.0, 1000.0),
                    ("rings", 3.0, 12.0),
                    ("needs", 0.0, 8.0),
                    ("patrons", 0.0, Setup::MAX_PATRONS as f64),
                    ("*", 0.0, 100_000.0),
                ])
                .check_non_empty("nights enemies")
                .check_names("nights.*.jobs opening showdown bout", "job", jobs)
                .check_names("Supplier", "drink", drinks)
                .check_names("leaders", "fighter", people.clone())
                .check_names("crowd", "crowd", cast.select_strings("crowds.KEY"))
                .check_names("companions.KEY", "regular", regulars.clone())
                .check_keys("companions.KEY", "member", "battle/members.ron")
                .check_keys("companions.KEY enemies", "class", "skirmish/classes.ron")
                .check_keys("encounter", "encounter", "battle/encounters.ron")
                .check_keys("Weapon", "weapon", "duel/weapons.ron")
                .check_keys("Crystal", "crystal", "battle/crystals.ron")
                .check_keys("drinks.KEY", "prop", "brawl/props.ron")
                .parse()
        });
        let hub_config = taproom
            .check_ranges(&[("*", -360.0, 360.0)])
            .check_names("regulars.KEY", "fighter", people)
            .check_names("scenes.*", "regular", regulars)
            .check_sounds("showdown_music ending_music")
            .parse();
        let (story, hub_config) = LoadErrors::zip_results(story, hub_config)?;
        validation::check_story(assets, &story)?;
        let presentation_assets = assets.load_shared(PresentationAssets::load)?;
        Ok(Self {
            story,
            hub_config,
            brawl: assets.load_shared(black_eye_brawl::Content::load)?,
            battle: assets.load_shared(|assets| {
                black_eye_battle::Content::load(assets, presentation_assets.clone())
            })?,
            skirmish: assets.load_shared(|assets| {
                black_eye_skirmish::Content::load(assets, presentation_assets.clone())
            })?,
            duel: assets.load_shared(|assets| {
                black_eye_duel::Content::load(assets, presentation_assets.clone())
            })?,
            presentation_assets,
        })
    }
}

pub(super) fn get_fight_kind(task: &Task) -> FightKind {
    match task {
        Task::Taproom { .. } => FightKind::Brawl,
        Task::Road { .. } => FightKind::Battle,
        Task::Hills { .. } => FightKind::Skirmish,
        Task::Cellar { .. } => FightKind::Duel,
    }
}
