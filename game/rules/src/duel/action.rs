//! The hero's duel actions and the errors that reject them.

use serde::{Deserialize, Serialize};

use super::{AttackId, FighterId, Hand, Hands, ItemId, Stance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Attack(AttackId, FighterId),
    /// Clears all penalties, and restores some Stamina.
    Breather,
    /// Changes weapons. Must draw at least one item.
    Wield(Hands),
    /// Has a target exactly when the item is thrown.
    Item(ItemId, Option<FighterId>),
    /// Free action. Enemy attacks resolve against the stance in which the hero acted.
    Stance(Stance),
    /// Free action.
    Sheathe(Hand),
}

impl Action {
    /// Returns whether the hero may act again in the same round.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Stance(_) | Self::Sheathe(_))
    }
}

/// Error from a duel action, a gear change or a dungeon action.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::AsRefStr, strum::VariantNames,
)]
pub enum ActionError {
    #[error("it is all over")]
    Over,
    #[error("there is no such enemy standing")]
    BadTarget,
    #[error("the hero has no such attack in hand")]
    NoSuchAttack,
    #[error("that super strike is in no tactic slot")]
    NotInTactics,
    #[error("that super strike has been used up for this fight")]
    Spent,
    #[error("that super strike needs other gear in hand")]
    WrongGear,
    #[error("there is none of that item left")]
    NoItem,
    #[error("that would change nothing")]
    NoChange,
    #[error("that draws nothing, and sheathing is free")]
    NothingDrawn,
    #[error("there is nothing in that slot")]
    EmptySlot,
    #[error("a two-handed weapon leaves no off hand")]
    TwoHanded,
    #[error("one weapon cannot be in both hands")]
    OneWeapon,
    #[error("that weapon is not for the off hand")]
    NotForOffHand,
    #[error("that weapon is too big for that slot")]
    TooBig,
    #[error("the hero does not own that")]
    NotOwned,
    #[error("that super strike has not been learned")]
    NotLearned,
    #[error("there is no such tactic slot")]
    NoTacticSlot,
    #[error("there are too few or too many enemies")]
    EnemyCount,
    #[error("that cannot be done in a fight")]
    InAFight,
    #[error("that can be done only in a fight")]
    NoFight,
    #[error("no door leads there now")]
    NoDoor,
    #[error("that is not on offer")]
    NotOffered,
}
