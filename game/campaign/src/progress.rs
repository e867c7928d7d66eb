//! Campaign state that persists between fights, and its serialized form.

use std::sync::Arc;

use anyhow::{Context, Result};
use black_eye_brawl_sim::setup::CampaignContext;
use black_eye_common::face_wounds::has_bruised_face;
use black_eye_common::session::SerializedState;
use black_eye_core::Transform;
use black_eye_core::blood::Stain;
use black_eye_core::body::InjuriesByCharacter;
use black_eye_core::scene::{Instance, InstanceId, Layer, Scene};
use black_eye_rules::battle::Party;
use black_eye_rules::campaign::{
    Action, ActionError, Campaign, Event, NightlyStatement, Prize, RevenuePenalties, Service,
};
use black_eye_rules::duel::{Hero, HeroEffect, OwnableId, Run};
use black_eye_rules::store::{self, Omissions};
use glam::{EulerRot, Quat};
use serde::{Deserialize, Serialize};

use super::content::{Content, ResidentConfig};

/// Time from the end of one night to the start of the next.
const REST_SECONDS: f32 = 8.0 * 3600.0;

pub(super) struct Progress {
    pub content: Arc<Content>,
    /// The campaign's initial RNG seed.
    pub seed: u64,
    /// Number of fights started. Gives each fight a distinct seed.
    attempt_count: u64,
    pub campaign: Campaign,
    pub party: Party,
    pub run: Run,
    pub injuries: InjuriesByCharacter,
    pub stains: Vec<Stain>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedProgress {
    seed: u64,
    #[serde(rename = "attempts")]
    attempt_count: u64,
    campaign: Campaign,
    party: SerializedState,
    run: SerializedState,
    #[serde(rename = "marks")]
    injuries: InjuriesByCharacter,
    stains: Vec<Stain>,
}

impl Progress {
    pub(super) fn new(content: Arc<Content>, seed: u64) -> Self {
        Self {
            seed,
            attempt_count: 0,
            campaign: Campaign::new(&content.story),
            party: Party::with_hero_only(&content.battle.database),
            run: Run::new(&content.duel.database, seed),
            injuries: InjuriesByCharacter::new(),
            stains: Vec::new(),
            content,
        }
    }

    pub(super) fn to_serialized(&self) -> SerializedProgress {
        SerializedProgress {
            seed: self.seed,
            attempt_count: self.attempt_count,
            campaign: self.campaign.clone(),
            party: store::write(&self.content.battle.database, &self.party),
            run: store::write(&self.content.duel.database, &self.run),
            injuries: self.injuries.clone(),
            stains: self.stains.clone(),
        }
    }

    pub(super) fn restore(
        content: Arc<Content>,
        serialized: SerializedProgress,
        omissions: &mut Omissions,
    ) -> Result<Self> {
        let SerializedProgress { seed, attempt_count, mut campaign, party, run, injuries, stains } =
            serialized;
        campaign.revalidate(&content.story, omissions)?;
        let party =
            store::read(&content.battle.database, &party, omissions).context("the party")?;
        let run = store::read(&content.duel.database, &run, omissions).context("the cellar")?;
        Ok(Self { content, seed, attempt_count, campaign, party, run, injuries, stains })
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        /// Separates the fight seeds of campaigns whose seeds are consecutive.
        const SEED_STRIDE: u64 = 1_000_003;

        self.attempt_count = self.attempt_count.wrapping_add(1);
        self.seed.wrapping_mul(SEED_STRIDE).wrapping_add(self.attempt_count)
    }

    pub(super) fn apply_action(&mut self, action: &Action) -> Result<Vec<Event>, ActionError> {
        let events = self.campaign.apply_action(&self.content.story, action)?;
        let database = &self.content.battle.database.clone();
        for event in &events {
            match event {
                Event::Joined(key) => database
                    .find_member(key)
                    .into_iter()
                    .for_each(|it| self.party.enlist(database, it)),
                Event::Received(Prize::Crystal(key)) => {
                    database.find_crystal(key).into_iter().for_each(|it| self.party.add_crystal(it))
                }
                Event::Received(Prize::Weapon(key)) => {
                    let weapon = self.content.duel.database.find_weapon(key);
                    weapon.into_iter().for_each(|it| {
                        self.run.grant_effect(HeroEffect::Get(OwnableId::Weapon(it)))
                    })
                }
                Event::Hired(Service::Mop) => self.stains.clear(),
                Event::Hired(Service::Healer) => self.injuries.clear(),
                Event::NightStarted(_) => self.rest_overnight(),
                _ => {}
            }
        }
        Ok(events)
    }

    fn rest_overnight(&mut self) {
        for injuries in self.injuries.values_mut() {
            injuries.advance_age(REST_SECONDS);
        }
        for stain in self.stains.iter_mut() {
            stain.age += REST_SECONDS;
        }
        self.run.take_long_rest(&self.content.duel.database);
    }

    pub(super) fn compute_penalties(&self) -> RevenuePenalties {
        let faces = self.injuries.values().filter(|injuries| has_bruised_face(injuries));
        RevenuePenalties {
            stain_count: self.stains.len() as u32,
            bruised_face_count: faces.count() as u32,
        }
    }

    /// Computes the statement that closing now would produce.
    pub(super) fn compute_statement(&self) -> NightlyStatement {
        NightlyStatement::compute(&self.campaign, &self.content.story, self.compute_penalties())
    }

    pub(super) fn is_last_night(&self) -> bool {
        self.campaign.night == self.content.story.nights.len()
    }

    /// Describes the current taproom, with the arrived residents that pass `filter`.
    pub(super) fn create_campaign_context(
        &self,
        filter: impl Fn(&ResidentConfig) -> bool,
    ) -> CampaignContext {
        let campaign = &self.content;
        let has_arrived = |regular: &&ResidentConfig| {
            let companion = campaign.story.find_companion(&regular.key);
            companion.is_none_or(|it| it.arrival_night <= self.campaign.night)
        };
        let present =
            campaign.hub_config.residents.iter().filter(has_arrived).filter(|it| filter(it));
        let residents = present.map(|it| black_eye_brawl_sim::setup::Resident {
            key: it.key.clone(),
            home_position: it.home_position,
            fights: false,
        });
        CampaignContext {
            residents: residents.collect(),
            injuries: self.injuries.clone(),
            stains: self.stains.clone(),
            ..CampaignContext::default()
        }
    }

    /// Returns the keys of the weapons found in the cellar.
    pub(super) fn list_trophies(&self) -> Vec<&str> {
        let database = &self.content.duel.database;
        let starting_weapons = Vec::from_iter(Hero::new(database).iter_weapons());
        let found =
            self.run.hero().iter_weapons().filter(|weapon| !starting_weapons.contains(weapon));
        found.map(|weapon| &*database[weapon].key).collect()
    }

    pub(super) fn add_trophies_to_scene(&self, scene: &mut Scene) {
        let campaign = &self.content;
        let models = self
            .list_trophies()
            .into_iter()
            .filter_map(|key| campaign.presentation_assets.find_gear_model(key));
        for (index, (model, &(position, euler_degrees))) in
            models.zip(&campaign.hub_config.trophy_mounts).enumerate()
        {
            let ([x, y, z], (min_corner, max_corner)) =
                (euler_degrees.to_array().map(f32::to_radians), model.compute_bounds());
            let mount_transform =
                Transform::new(position, Quat::from_euler(EulerRot::ZXY, z, x, y));
            let instance = Instance::rigid(
                InstanceId::new("trophy", index),
                model,
                mount_transform * Transform::from_translation(-min_corner.midpoint(max_corner)),
            );
            scene.instances.push(instance.with_layer(Layer::Scenery));
        }
    }
}
