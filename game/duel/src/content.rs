//! Immutable duel content: the rules' database, `show.ron` and the environments.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::Result;
use black_eye_common::content::find_by_key;
use black_eye_common::settings::Settings;
use black_eye_content::{Assets, FileError, LoadErrors};
use black_eye_core::Transform;
use black_eye_core::body::WoundKind;
use black_eye_core::model::Model;
use black_eye_core::scene::{Light, Scene, ShadowCone};
use black_eye_rules::RulesData;
use black_eye_rules::duel::{
    Color, ContentDatabase, DamageType, EnemyId, Equipment, FloorId, OffHand, Slot, Stance,
};
use black_eye_turn_based::{
    Appearance, AttachmentSocket, CharacterView, Cue, Environment, Motion, Posture,
    PresentationAssets,
};
use glam::Vec3;
use serde::Deserialize;

use super::Sequencer;

const VIEW_CONFIG_PATH: &str = "duel/show.ron";

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StancePose {
    pub motion: Motion,
    #[serde(rename = "person")]
    pub humanoid: Posture,
    pub creature: Posture,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WindUp {
    pub armed: Motion,
    #[serde(rename = "bare")]
    pub unarmed: Motion,
    pub creature: Posture,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Impact {
    pub cue: Cue,
    pub wound: Option<WoundKind>,
}

/// Parsed from `show.ron`, which documents the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ViewConfig {
    hero: String,
    enemies: BTreeMap<String, Appearance>,
    #[serde(rename = "plain_enemy")]
    default_enemy: Appearance,
    #[serde(rename = "plain_weapon")]
    default_weapon: String,
    #[serde(rename = "plain_shield")]
    default_shield: String,
    floors: BTreeMap<String, String>,
    #[serde(rename = "plain_floor")]
    default_floor: String,
    #[serde(rename = "hero_spot")]
    hero_position: (f32, f32),
    #[serde(rename = "enemy_spots")]
    enemy_positions: Vec<(f32, f32)>,
    pub stances: HashMap<Stance, StancePose>,
    #[serde(rename = "colours")]
    pub wind_ups: BTreeMap<Color, WindUp>,
    #[serde(rename = "damage")]
    pub impacts: BTreeMap<DamageType, Impact>,
    #[serde(rename = "holsters")]
    pub sockets: BTreeMap<Slot, AttachmentSocket>,
    key_light: Vec3,
    pub music: String,
    pub boss_music: String,
    #[serde(rename = "upstairs")]
    pub dungeon_screen_music: String,
}

impl ViewConfig {
    fn load(assets: &Assets, presentation_assets: &PresentationAssets) -> Result<Self, LoadErrors> {
        assets
            .load_validator(VIEW_CONFIG_PATH)?
            .check_ranges(&[("key_light dye", 0.0, 1000.0), ("*", -90.0, 90.0)])
            .check_keys(".enemies.KEY", "enemy", "duel/enemies.ron")
            .check_keys(".floors.KEY", "floor", "duel/floors.ron")
            .check_names("hero model", "body", presentation_assets.body_names())
            .check_names(
                "gear off_hand plain_weapon plain_shield",
                "gear",
                presentation_assets.gear_names(),
            )
            .check_models("floors.* plain_floor", "models/places")
            .check_sounds("music boss_music upstairs")
            .parse()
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
        let (database, view_config) = LoadErrors::zip_results(
            ContentDatabase::from_assets(assets),
            ViewConfig::load(assets, &presentation_assets),
        )?;
        let is_complete = view_config.stances.len() == Stance::ALL.len()
            && view_config.wind_ups.len() == Color::ALL.len()
            && view_config.impacts.len() == DamageType::ALL.len();
        if !is_complete {
            return Err(FileError::new(
                VIEW_CONFIG_PATH,
                "needs every stance, every colour and every type of damage",
            )
            .into());
        }
        let max_enemies = database.rules().max_enemies;
        if view_config.enemy_positions.len() < max_enemies {
            let message = format!("`enemy_spots` needs a spot for each of {max_enemies} enemies");
            return Err(assets
                .load_document(VIEW_CONFIG_PATH)?
                .error_at(&["enemy_spots"], message)
                .into());
        }
        let names =
            BTreeSet::from_iter(view_config.floors.values().chain([&view_config.default_floor]));
        let environments = names
            .into_iter()
            .map(|name| Ok((name.clone(), presentation_assets.load_environment(assets, name)?)));
        Ok(Self {
            environments: environments.collect::<Result<_, FileError>>()?,
            database,
            view_config,
            presentation_assets,
        })
    }

    pub fn models(&self) -> impl Iterator<Item = &Arc<Model>> {
        self.environments.values().map(|environment| &environment.model)
    }

    pub(super) fn get_environment(&self, floor: FloorId) -> Arc<Environment> {
        self.environments[self
            .view_config
            .floors
            .get(&self.database[floor].key)
            .unwrap_or(&self.view_config.default_floor)]
        .clone()
    }

    /// Yields the hero's position, then each enemy's.
    pub(super) fn iter_positions(&self) -> impl Iterator<Item = Vec3> {
        [&self.view_config.hero_position]
            .into_iter()
            .chain(&self.view_config.enemy_positions)
            .map(|&(x, z)| Vec3::new(x, 0.0, z))
    }

    pub(super) fn get_enemy_appearance(&self, enemy: EnemyId) -> &Appearance {
        self.view_config
            .enemies
            .get(&self.database[enemy].key)
            .unwrap_or(&self.view_config.default_enemy)
    }

    fn resolve_gear_model(&self, key: &str, fallback: &str) -> String {
        if self.presentation_assets.has_gear(key) { key } else { fallback }.to_owned()
    }

    fn get_weapon_model(&self, equipment: &Equipment, slot: Slot) -> Option<String> {
        Some(self.resolve_gear_model(
            &self.database[equipment.weapon(slot)?].key,
            &self.view_config.default_weapon,
        ))
    }

    fn build_hero_appearance(&self, equipment: &Equipment) -> Appearance {
        let off_hand = equipment.hands.off.and_then(|off| match off {
            OffHand::Weapon(slot) => self.get_weapon_model(equipment, slot),
            OffHand::Shield => Some(self.resolve_gear_model(
                &self.database[equipment.shield?].key,
                &self.view_config.default_shield,
            )),
        });
        Appearance {
            model: self.view_config.hero.clone(),
            dye: equipment.armour.map_or(0, |armour| 1 + armour.index() as u32),
            gear: equipment.hands.main.and_then(|slot| self.get_weapon_model(equipment, slot)),
            off_hand,
        }
    }

    pub(super) fn create_hero(
        &self,
        equipment: &Equipment,
        home: Transform,
        idle_motion: Motion,
    ) -> CharacterView {
        let mut hero = CharacterView::new(
            &self.presentation_assets,
            &self.build_hero_appearance(equipment),
            home,
            idle_motion,
        );
        self.attach_equipment(&mut hero, equipment);
        hero
    }

    /// Weapons that are not wielded attach to their slot's socket.
    pub(super) fn attach_equipment(&self, hero: &mut CharacterView, equipment: &Equipment) {
        let is_held = |slot| {
            equipment.hands.main == Some(slot) || equipment.hands.off == Some(OffHand::Weapon(slot))
        };
        let sheathed = self.view_config.sockets.iter().filter(|&(&slot, _)| !is_held(slot));
        hero.attachments.set_held(&self.build_hero_appearance(equipment));
        hero.attachments.set_socketed(sheathed.filter_map(|(&slot, socket)| {
            Some((self.get_weapon_model(equipment, slot)?, socket.clone()))
        }));
    }

    /// Adds a shadow-casting key light above the floor, because the wall torches cast no shadows.
    pub(super) fn build_lit_scene(
        &self,
        sequencer: &Sequencer,
        interpolation_alpha: f32,
        settings: Settings,
    ) -> Scene {
        let (mut scene, position) =
            (sequencer.build_scene(interpolation_alpha, settings), Vec3::new(-0.3, 2.75, 1.9));
        let shadow = Some(ShadowCone { direction: -position, angle: 2.3 });
        scene.lights.insert(
            0,
            Light { position, color: self.view_config.key_light, range: 9.0, radius: 1.5, shadow },
        );
        scene
    }

    pub fn find_enemy(&self, key: &str) -> Result<EnemyId> {
        find_by_key(
            "enemy",
            key,
            self.database.enemies().map(|(id, enemy)| (id, enemy.key.as_str())),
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
