//! Battle actions and the errors that reject them.

use serde::{Deserialize, Serialize};

use super::{CrystalId, FighterId, ItemId, SkillId};

/// A skill or item has a target exactly when its targeting is `OneAlly` or `OneEnemy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Attack(FighterId),
    Skill(SkillId, Option<FighterId>),
    Item(ItemId, Option<FighterId>),
    Guard,
    /// Does not consume the turn.
    SwapCrystal(CrystalId),
    Escape,
    /// While the team attack is offered, this and `Decline` are the only legal actions.
    TeamAttack,
    Decline,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::AsRefStr, strum::VariantNames,
)]
pub enum ActionError {
    #[error("the battle is over")]
    Over,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("the team attack must be used or declined first")]
    OfferPending,
    #[error("the team attack is not on offer")]
    NoOffer,
    #[error("only party members can do that")]
    PartyOnly,
    #[error("only the hero can do that")]
    HeroOnly,
    #[error("the target is not valid for this action")]
    BadTarget,
    #[error("the fighter does not know that skill")]
    UnknownSkill,
    #[error("a confused fighter cannot use skills")]
    Confused,
    #[error("there is not enough charge")]
    LowCharge,
    #[error("there is not enough health")]
    LowHealth,
    #[error("there is none of that item left")]
    NoItem,
    #[error("the hero has no such crystal to swap to")]
    NoCrystal,
    #[error("the crystal has been swapped this turn already")]
    AlreadySwapped,
    #[error("there is no escape from this battle")]
    NoEscape,
}
