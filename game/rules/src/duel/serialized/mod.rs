//! Serialized forms of the hero, an attack and a duel in progress.

mod attack;
mod fight;
mod hero;
mod version_1;

pub(super) use attack::SerializedAttack;
pub(super) use fight::{SerializedDuel, SerializedStatuses};
pub(super) use hero::{SerializedEquipment, SerializedHero};
pub use version_1::Version1Action;

use super::{BarKind, Bars};
use crate::store::{StoreError, require_in_range};

/// Far above any value that a hero reaches, and low enough that sums cannot overflow.
const MAX_POINTS: u32 = 999_999;

fn validate_bars(bars: Bars) -> Result<(), StoreError> {
    for kind in BarKind::ALL {
        require_in_range("normal", bars[kind].normal, 1..=MAX_POINTS)?;
        let max = if kind == BarKind::Morale { MAX_POINTS } else { bars[kind].normal };
        require_in_range("now", bars[kind].current, 0..=max)?;
    }
    Ok(())
}
