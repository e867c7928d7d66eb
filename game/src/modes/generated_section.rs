//! The parts of the handbook that each mode generates from its content.

use black_eye_common::handbook::Block;
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Localization;
use serde::Deserialize;

/// Formats a [`GeneratedSection`] in the current language. Keeps its mode's content loaded.
pub(crate) type SectionFormatter = Box<dyn Fn(&Localization) -> Vec<Block>>;

/// A list, table or diagram generated from the content.
#[derive(Clone, Copy, Deserialize)]
pub(crate) enum GeneratedSection {
    Brawl(black_eye_brawl::HandbookTable),
    Battle(black_eye_battle::Reference),
    Skirmish(black_eye_skirmish::Reference),
    Duel(black_eye_duel::Reference),
}

impl GeneratedSection {
    pub(crate) fn load_formatter(self, assets: &Assets) -> Result<SectionFormatter, LoadErrors> {
        Ok(match self {
            Self::Brawl(reference) => {
                let content = super::brawl::load_content(assets)?;
                Box::new(move |text| reference.build_blocks(&content, text))
            }
            Self::Battle(reference) => {
                let content = super::battle::load_content(assets)?;
                Box::new(move |text| reference.build_blocks(&content, text))
            }
            Self::Skirmish(reference) => {
                let content = super::skirmish::load_content(assets)?;
                Box::new(move |text| reference.build_blocks(&content, text))
            }
            Self::Duel(reference) => {
                let content = super::duel::load_content(assets)?;
                Box::new(move |text| reference.build_blocks(&content, text))
            }
        })
    }
}
