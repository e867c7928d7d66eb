//! The three attack colors, the stances, and their matchups.

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Color {
    Strong,
    Fast,
    Precise,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Stance {
    Block,
    Dodge,
    Counter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantNames)]
pub enum Matchup {
    /// Same color: the hit deals double damage.
    Match,
    /// The attacker gains the attack's bonus.
    Bonus,
    /// The defender suffers the attack's penalty.
    Penalty,
}

impl Color {
    pub const ALL: [Self; 3] = list_variants();

    /// Returns the shape that identifies this color without relying on hue. A stance uses the
    /// glyph of the color that deals double damage to it.
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Strong => "▲",
            Self::Fast => "●",
            Self::Precise => "◆",
        }
    }

    pub fn get_matchup(self, stance: Stance) -> Matchup {
        use {Color::*, Stance::*};
        match (self, stance) {
            (Strong, Block) | (Fast, Dodge) | (Precise, Counter) => Matchup::Match,
            (Strong, Dodge) | (Fast, Counter) | (Precise, Block) => Matchup::Bonus,
            (Strong, Counter) | (Fast, Block) | (Precise, Dodge) => Matchup::Penalty,
        }
    }
}

impl Stance {
    pub const ALL: [Self; 3] = list_variants();

    /// Returns the attack color that deals double damage against this stance.
    pub fn color(self) -> Color {
        match self {
            Self::Block => Color::Strong,
            Self::Dodge => Color::Fast,
            Self::Counter => Color::Precise,
        }
    }
}
