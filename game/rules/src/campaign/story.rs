//! Schema of `campaign/story.ron`. That file documents the fields.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::Service;
use crate::brawl::Goal;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub purse: u32,
    /// Percent charged on debt that is unpaid at the end of a night.
    pub interest: u32,
    pub takings: TakingsConfig,
    pub services: BTreeMap<Service, u32>,
    /// The price of each supplier's drink.
    pub drinks: BTreeMap<String, u32>,
    /// Bottles that each supplier delivers at the start of a night.
    #[serde(rename = "delivery")]
    pub bottles_per_delivery: u32,
    pub companions: Vec<Companion>,
    pub nights: Vec<Night>,
    pub opening: String,
    pub showdown: String,
    pub jobs: Vec<Arc<Job>>,
}

/// Parameters of the nightly takings, in coins.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TakingsConfig {
    pub base: u32,
    #[serde(rename = "for_each_supplier")]
    pub bonus_per_supplier: u32,
    #[serde(rename = "lost_for_each_bruised_face")]
    pub penalty_per_bruised_face: u32,
    /// One coin is lost for this many stains, up to `max_stain_penalty`.
    #[serde(rename = "stains_to_a_coin")]
    pub stains_per_coin: u32,
    #[serde(rename = "most_lost_to_stains")]
    pub max_stain_penalty: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Companion {
    pub key: String,
    /// The 1-based night on which the companion first appears in the taproom.
    #[serde(rename = "arrives")]
    pub arrival_night: usize,
    #[serde(rename = "wants")]
    pub recruit_condition: RecruitCondition,
    /// Key of the job that is the friendly fight against this companion.
    pub bout: String,
}

/// The condition for recruiting a companion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum RecruitCondition {
    /// Play the companion's bout.
    Bout,
    Coins(u32),
    JobsWon(u32),
    /// Give one bottle of any supplier's drink.
    Drink,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Night {
    pub key: String,
    pub due: u32,
    pub jobs: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub key: String,
    pub task: Task,
    #[serde(default)]
    pub pay: u32,
    /// Minimum number of companions.
    #[serde(rename = "needs", default)]
    pub min_companions: usize,
    /// Lowers the difficulty one level below the setting.
    #[serde(rename = "gentle", default)]
    pub lowers_difficulty: bool,
    #[serde(default)]
    pub prizes: Vec<Prize>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Task {
    Taproom {
        goal: Goal,
        crowd: String,
        /// Number of patrons from `crowd`.
        patrons: usize,
        /// Named characters who spawn after the patrons.
        #[serde(default)]
        leaders: Vec<String>,
    },
    Road {
        encounter: String,
    },
    Hills {
        rings: u32,
        /// Class keys.
        enemies: Vec<String>,
    },
    Cellar {
        rooms: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Prize {
    Crystal(String),
    /// Identified by drink key.
    Supplier(String),
    /// Key of a duel weapon.
    Weapon(String),
}

impl Story {
    pub fn find_job(&self, key: &str) -> Option<&Arc<Job>> {
        self.jobs.iter().find(|job| job.key == key)
    }

    /// The companion who joins after the opening fight, whatever its outcome.
    pub fn find_opening_companion(&self) -> Option<&Companion> {
        self.companions
            .iter()
            .find(|it| it.recruit_condition == RecruitCondition::Bout && it.bout == self.opening)
    }

    /// The companions who can have joined by the end of `night`, which counts from 1.
    pub fn list_available_companions(&self, night: usize) -> impl Iterator<Item = &Companion> {
        let opening_key = self.find_opening_companion().map(|it| &it.key);
        self.companions
            .iter()
            .filter(move |it| it.arrival_night <= night || Some(&it.key) == opening_key)
    }

    pub fn find_companion(&self, key: &str) -> Option<&Companion> {
        self.companions.iter().find(|companion| companion.key == key)
    }
}
