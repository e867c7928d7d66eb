//! Immutable skirmish content: the rules' database, `show.ron` and the tile models.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use black_eye_common::content::find_by_key;
use black_eye_content::{Assets, FileError, LoadErrors};
use black_eye_core::body::WoundKind;
use black_eye_core::model::Model;
use black_eye_core::scene::AmbientLight;
use black_eye_rules::RulesData;
use black_eye_rules::skirmish::{AbilityId, ClassId, ContentDatabase, Tile};
use black_eye_turn_based::{Appearance, Cue, Motion, PresentationAssets, ProjectileKind};
use glam::Vec3;
use serde::Deserialize;

const VIEW_CONFIG_PATH: &str = "skirmish/show.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClassVisuals {
    #[serde(rename = "sign")]
    pub icon: String,
    #[serde(rename = "costumes")]
    pub appearances: [Appearance; 2],
    #[serde(rename = "hireling")]
    pub hireling_appearance: Option<Appearance>,
}

/// Animation and effects of an ability.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AbilityVisuals {
    #[serde(rename = "sign")]
    pub icon: String,
    pub motion: Option<Motion>,
    #[serde(rename = "start")]
    pub start_cue: Option<Cue>,
    #[serde(rename = "missile")]
    pub projectile: Option<ProjectileKind>,
    #[serde(rename = "sweep")]
    pub area_burst: Option<String>,
    #[serde(rename = "touch")]
    pub hit_cue: Cue,
    pub wound: Option<WoundKind>,
}

/// Parsed from `show.ron`, which documents the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ViewConfig {
    classes: BTreeMap<String, ClassVisuals>,
    #[serde(rename = "plain_class")]
    default_class: ClassVisuals,
    abilities: BTreeMap<String, AbilityVisuals>,
    #[serde(rename = "plain_ability")]
    default_ability: AbilityVisuals,
    #[serde(rename = "footing")]
    pub tile_heights: BTreeMap<Tile, f32>,
    pub sun: Vec3,
    pub towards_sun: Vec3,
    pub ambient: AmbientLight,
    pub background: Vec3,
    pub music: String,
}

impl ViewConfig {
    fn load(assets: &Assets, presentation_assets: &PresentationAssets) -> Result<Self, LoadErrors> {
        assets
            .load_validator(VIEW_CONFIG_PATH)?
            .check_ranges(&[("footing.* towards_sun", -2.0, 2.0), ("*", 0.0, 1000.0)])
            .check_keys(".classes.KEY", "class", "skirmish/classes.ron")
            .check_keys(".abilities.KEY", "ability", "skirmish/abilities.ron")
            .check_names("model", "body", presentation_assets.body_names())
            .check_names("gear off_hand", "gear", presentation_assets.gear_names())
            .check_names("sweep Spell", "burst", presentation_assets.burst_names())
            .check_sounds("music")
            .parse()
    }
}

pub struct Content {
    pub database: ContentDatabase,
    pub(super) view_config: ViewConfig,
    pub(super) presentation_assets: Arc<PresentationAssets>,
    pub(super) tiles: BTreeMap<Tile, Arc<Model>>,
    pub(super) flag: Arc<Model>,
}

impl Content {
    pub fn load(
        assets: &Assets,
        presentation_assets: Arc<PresentationAssets>,
    ) -> Result<Self, LoadErrors> {
        let (database, view_config) = LoadErrors::zip_results(
            ContentDatabase::from_assets(assets),
            ViewConfig::load(assets, &presentation_assets),
        )?;
        let load_model = |name: &str| Model::load(assets, &format!("models/hexes/{name}.glb"));
        let tiles = Tile::ALL.into_iter().map(|tile| Ok((tile, load_model(tile.key())?)));
        Ok(Self {
            tiles: tiles.collect::<Result<_, FileError>>()?,
            flag: load_model("flag")?,
            database,
            view_config,
            presentation_assets,
        })
    }

    pub fn models(&self) -> impl Iterator<Item = &Arc<Model>> {
        self.tiles.values().chain([&self.flag])
    }

    pub(super) fn get_class_visuals(&self, class: ClassId) -> &ClassVisuals {
        self.view_config
            .classes
            .get(&self.database[class].key)
            .unwrap_or(&self.view_config.default_class)
    }

    pub(super) fn get_ability_visuals(&self, ability: AbilityId) -> &AbilityVisuals {
        self.view_config
            .abilities
            .get(&self.database[ability].key)
            .unwrap_or(&self.view_config.default_ability)
    }

    pub(super) fn find_drink(&self, key: &str) -> Result<AbilityId> {
        let drinks = self.database.abilities().filter(|(_, ability)| ability.drink);
        find_by_key("drink", key, drinks.map(|(id, drink)| (id, drink.key.as_str())))
    }

    pub fn find_class(&self, key: &str) -> Result<ClassId> {
        find_by_key(
            "class",
            key,
            self.database.classes().map(|(id, class)| (id, class.key.as_str())),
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
