//! Fixtures for tests of encounters that the campaign starts.

use black_eye_core::body::{Injuries, InjuriesByCharacter, Wound, WoundKind, Wounds};
use black_eye_rules::Difficulty;
use black_eye_rules::turns::AiLevel;
use glam::Vec3;

use super::{EncounterParams, PresentationAssets};

/// Each character in `bruised_keys` starts with one bruise.
pub fn create_encounter_params(bruised_keys: &[&str], bot: Option<AiLevel>) -> EncounterParams {
    let create_injuries = |&key: &&str| {
        let (mut wounds, anatomy) =
            (Wounds::default(), PresentationAssets::shipped().get_person_anatomy(key));
        let (position, direction, along) = (Vec3::Y, Vec3::NEG_Z, Vec3::ZERO);
        let kind = WoundKind::Fist;
        wounds.add(Wound { segment: 0, position, direction, along, kind, force: 1.0, age: 0.0 });
        (key.to_owned(), Injuries::from_wounds(anatomy, &wounds, |segment| segment == 0))
    };
    EncounterParams {
        injuries: bruised_keys.iter().map(create_injuries).collect(),
        difficulty: Difficulty::Easy,
        bot,
        seed: 3,
    }
}

pub fn count_wounds(injuries: &InjuriesByCharacter, key: &str) -> usize {
    injuries[key].to_wounds(PresentationAssets::shipped().get_person_anatomy(key)).records().len()
}
