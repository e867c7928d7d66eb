//! Serialized forms of a party and of a battle in progress.

mod fight;
mod party;
mod version_1;

pub(super) use fight::SerializedBattle;
pub(super) use party::SerializedParty;

use super::{ContentDatabase, CrystalId};

/// Returns the fallback for a serialized crystal that the database lacks.
fn get_starting_crystal(database: &ContentDatabase) -> CrystalId {
    let mut crystals = database.crystals();
    crystals.find(|(_, crystal)| crystal.level == 1).expect("the content has a level 1 crystal").0
}
