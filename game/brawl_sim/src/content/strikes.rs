//! Patrons' strikes, and the fighting styles that use them.

use std::collections::BTreeMap;
use std::ops::Index;

use black_eye_content::{FileError, list_variants};
use black_eye_core::anim::Clip;
use black_eye_core::model::Model;
use black_eye_rules::brawl::{Segment, Side};
use serde::Deserialize;

use super::ai_config::{AiConfig, FILE, StrikeEntry};
use super::clips::get_marker_time;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Style {
    Boxer,
    Brawler,
    Grabber,
    Thrower,
}

impl Style {
    pub(super) const ALL: [Self; 4] = list_variants();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum FetchPreference {
    Weapons,
    Missiles,
}

/// What a strike is made with. The last four need an item in the right hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum StrikeMethod {
    Fist(Side),
    Boot,
    Forehead,
    Palms,
    Swing,
    Thrust,
    Throw,
    Shot,
}

impl StrikeMethod {
    pub(crate) fn segment(self) -> Segment {
        match self {
            Self::Fist(side) => Segment::Hand(side),
            Self::Boot => Segment::Foot(Side::Right),
            Self::Forehead => Segment::Head,
            _ => Segment::Hand(Side::Right),
        }
    }

    pub(crate) fn is_ranged(self) -> bool {
        matches!(self, Self::Throw | Self::Shot)
    }
}

/// The postures of attacker and target that a strike requires.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum StrikePosture {
    #[default]
    Standing,
    OverFallen,
    Crawling,
}

/// An index into [`StrikeTable::definitions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrikeId(pub(super) usize);

pub struct Strike {
    pub id: StrikeId,
    pub clip: Clip,
    pub method: StrikeMethod,
    pub posture: StrikePosture,
    /// In kilograms.
    pub mass: f32,
    /// Seconds into the clip at which the wind-up ends. Likewise for contact or release, and for
    /// the end of the follow-through.
    pub windup_end_time: f32,
    pub contact_time: f32,
    pub recovery_time: f32,
}

impl Strike {
    fn load(
        clip_model: &Model,
        id: StrikeId,
        clip: &str,
        entry: &StrikeEntry,
    ) -> Result<Self, FileError> {
        /// Seconds before and after a release during which the throw cannot be cancelled.
        const RELEASE_WINDOW: f32 = 0.1;

        let clip = clip_model.find_clip(clip)?;
        let marker_time = |name| get_marker_time(clip_model, clip, name);
        let [windup_end_time, contact_time, recovery_time] = if entry.method.is_ranged() {
            let release = marker_time("release")?;
            [release - RELEASE_WINDOW, release, release + RELEASE_WINDOW]
        } else {
            [marker_time("strike")?, marker_time("contact")?, marker_time("recover")?]
        };
        let StrikeEntry { method, mass, posture } = *entry;
        Ok(Self {
            id,
            clip: clip.clone(),
            method,
            posture,
            mass,
            windup_end_time,
            contact_time,
            recovery_time,
        })
    }
}

/// One fighting style. Strikes are referenced by index.
pub struct StyleDefinition {
    pub strikes: Vec<StrikeId>,
    pub repeat_threshold: usize,
    pub fetch_preference: Option<FetchPreference>,
}

pub struct StrikeTable {
    pub definitions: Vec<Strike>,
    pub styles: BTreeMap<Style, StyleDefinition>,
    pub fallback_strikes: Vec<StrikeId>,
    pub counter_strike: StrikeId,
    pub jostle_strike: StrikeId,
}

impl Index<StrikeId> for StrikeTable {
    type Output = Strike;

    fn index(&self, id: StrikeId) -> &Strike {
        &self.definitions[id.0]
    }
}

impl StrikeTable {
    pub(super) fn load(clip_model: &Model, ai_config: &AiConfig) -> Result<Self, FileError> {
        let find = |name: &String| {
            let index = ai_config.strikes.keys().position(|key| key == name);
            index
                .map(StrikeId)
                .ok_or_else(|| FileError::new(FILE, format!("names an unknown strike `{name}`")))
        };
        let find_all = |names: &[String]| names.iter().map(find).collect::<Result<Vec<_>, _>>();
        let definitions =
            ai_config.strikes.iter().enumerate().map(|(index, (clip, entry))| {
                Strike::load(clip_model, StrikeId(index), clip, entry)
            });
        let styles = ai_config.styles.iter().map(|(&style, entry)| {
            Ok((
                style,
                StyleDefinition {
                    strikes: find_all(&entry.strikes)?,
                    repeat_threshold: entry.repeat_threshold,
                    fetch_preference: entry.fetch_preference,
                },
            ))
        });
        Ok(Self {
            definitions: definitions.collect::<Result<_, _>>()?,
            styles: styles.collect::<Result<_, _>>()?,
            fallback_strikes: find_all(&ai_config.fallback_strikes)?,
            counter_strike: find(&ai_config.counter_strike)?,
            jostle_strike: find(&ai_config.jostle_strike)?,
        })
    }
}
