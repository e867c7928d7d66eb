//! Immutable battle content: the rules' database, `show.ron` and the environments.

use std::collections::{BTreeMap, BTreeSet};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use anyhow::Result;
use black_eye_common::content::find_by_key;
use black_eye_content::{Assets, LoadErrors, Validator};
use black_eye_core::Transform;
use black_eye_core::model::Model;
use black_eye_rules::RulesData;
use black_eye_rules::battle::{
    ContentDatabase, Effect, Element, EncounterId, Enemy, FighterKind, GearId, Member, Party,
};
use black_eye_turn_based::{
    Appearance, CharacterView, Cue, Environment, Motion, PresentationAssets,
};
use glam::{Quat, Vec3};
use serde::Deserialize;

const VIEW_CONFIG_PATH: &str = "battle/show.ron";

/// Parsed from `show.ron`, which documents the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ViewConfig {
    #[serde(rename = "party_rank")]
    pub party_formation: FormationLine,
    #[serde(rename = "enemy_rank")]
    pub enemy_formation: FormationLine,
    pub elements: BTreeMap<Element, Cue>,
    pub ailments: BTreeMap<Effect, String>,
    #[serde(rename = "scuffle")]
    pub team_attack_bursts: Vec<String>,
    pub music: String,
    pub boss_music: String,
}

impl ViewConfig {
    fn load(assets: &Assets, presentation_assets: &PresentationAssets) -> Result<Self, LoadErrors> {
        assets
            .load_validator(VIEW_CONFIG_PATH)?
            .check_ranges(&[("*", -50.0, 50.0)])
            .check_names("ailments.* scuffle", "burst", presentation_assets.burst_names())
            .check_sounds("music boss_music")
            .parse()
    }
}

/// Validates the model names in the rules' files, which the rules do not interpret.
fn validate_model_references(
    assets: &Assets,
    presentation_assets: &PresentationAssets,
) -> Result<(), LoadErrors> {
    let validate_bodies = |file| {
        Ok(assets.load_validator(file)?.check_names(
            "model",
            "body",
            presentation_assets.body_names(),
        ))
    };
    let validate_gear = |validator: Validator| {
        validator.check_names("gear", "gear", presentation_assets.gear_names()).finish()
    };
    let validate_environments =
        |validator: Validator| validator.check_models("stage", "models/places").finish();
    LoadErrors::collect_results([
        validate_bodies("battle/members.ron").and_then(Validator::finish),
        validate_bodies("battle/enemies.ron").and_then(validate_gear),
        assets.load_validator("battle/gear.ron").and_then(validate_gear),
        assets.load_validator("battle/encounters.ron").and_then(validate_environments),
    ])
}

/// End points of the line on which a side stands, in metres along and across the road.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FormationLine {
    first: (f32, f32),
    last: (f32, f32),
}

impl FormationLine {
    /// Returns position `index` of `count`, facing the scene's center. A short line is centered.
    pub(super) fn compute_transform(self, index: usize, count: usize) -> Transform {
        let gap_count = count.max(Party::MAX_SIZE) as f32 - 1.0;
        let fraction = 0.5 + (index as f32 - (count as f32 - 1.0) / 2.0) / gap_count;
        let [first, last] = [self.first, self.last].map(|(x, z)| Vec3::new(x, 0.0, z));
        let position = first.lerp(last, fraction);
        Transform::new(position, Quat::from_rotation_y(-position.x.signum() * FRAC_PI_2))
    }
}

fn get_member_appearance(
    database: &ContentDatabase,
    member: &Member,
    weapon: GearId,
) -> Appearance {
    let gear = database[weapon].weapon().and_then(|weapon| weapon.gear.clone());
    Appearance { model: member.model.clone(), dye: member.dye, gear, off_hand: None }
}

fn get_enemy_appearance(enemy: &Enemy) -> Appearance {
    Appearance {
        model: enemy.model.clone(),
        dye: enemy.dye,
        gear: enemy.gear.clone(),
        off_hand: None,
    }
}

pub struct Content {
    pub database: ContentDatabase,
    pub(super) view_config: ViewConfig,
    pub(super) presentation_assets: Arc<PresentationAssets>,
    environments: BTreeMap<String, Arc<Environment>>,
}

impl Content {
    pub fn load(
        assets: &Assets,
        presentation_assets: Arc<PresentationAssets>,
    ) -> Result<Self, LoadErrors> {
        let files = LoadErrors::zip_results(
            ContentDatabase::from_assets(assets),
            ViewConfig::load(assets, &presentation_assets),
        );
        let ((database, view_config), ()) = LoadErrors::zip_results(
            files,
            validate_model_references(assets, &presentation_assets),
        )?;
        let environment_names =
            BTreeSet::from_iter(database.encounters().map(|(_, encounter)| &encounter.environment));
        let environments = environment_names.into_iter().map(|name| {
            presentation_assets
                .load_environment(assets, name)
                .map(|environment| (name.clone(), environment))
        });
        Ok(Self {
            environments: LoadErrors::collect_results(environments)?,
            database,
            view_config,
            presentation_assets,
        })
    }

    pub fn models(&self) -> impl Iterator<Item = &Arc<Model>> {
        self.environments.values().map(|environment| &environment.model)
    }

    pub(super) fn get_environment(&self, encounter: EncounterId) -> Arc<Environment> {
        self.environments[&self.database[encounter].environment].clone()
    }

    pub(super) fn create_character(
        &self,
        party: &Party,
        kind: FighterKind,
        home: Transform,
        idle_motion: Motion,
    ) -> CharacterView {
        let appearance = match kind {
            FighterKind::Member(id) => {
                get_member_appearance(&self.database, &self.database[id], party[id].weapon)
            }
            FighterKind::Enemy(id) => get_enemy_appearance(&self.database[id]),
        };
        CharacterView::new(&self.presentation_assets, &appearance, home, idle_motion)
    }

    /// Returns the encounter with `key`, or the first one for `None`.
    pub fn find_encounter(&self, key: Option<&str>) -> Result<EncounterId> {
        let encounters =
            || self.database.encounters().map(|(id, encounter)| (id, encounter.key.as_str()));
        find_by_key(
            "encounter",
            key.or(encounters().next().map(|(_, first)| first)).unwrap_or_default(),
            encounters(),
        )
    }
}

#[cfg(test)]
impl Content {
    /// The built-in content, loaded once for all tests.
    pub(super) fn shipped() -> Arc<Self> {
        static CONTENT: std::sync::LazyLock<Arc<Content>> = std::sync::LazyLock::new(|| {
            Content::load(&Assets::from_repository(), PresentationAssets::shipped().clone())
                .expect("the built-in content loads")
                .into()
        });
        CONTENT.clone()
    }
}
