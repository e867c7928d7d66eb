//! Checks the message ids that are built from the variants of public enums. Private enums have the
//! same test beside their definitions.

use black_eye_brawl_sim::content::Style;
use black_eye_common::controls::{Button, Device, InputContext};
use black_eye_common::session::FightKind;
use black_eye_common::testing::assert_variant_messages;
use black_eye_core::display::{Gore, Quality};
use black_eye_rules::{Difficulty, Outcome, battle, brawl, campaign, duel, skirmish};
use black_eye_skirmish::ControllerKind;

use crate::debug::DebugViewMode;
use crate::menu::{BrawlOption, MenuChoice};

#[test]
fn every_menu_variant_has_message() {
    assert_variant_messages::<MenuChoice>("menu-{}", &["Turn"]);
    assert_variant_messages::<BrawlOption>("dial-{}", &[]);
    assert_variant_messages::<Difficulty>("difficulty-{}", &[]);
    assert_variant_messages::<Gore>("gore-{}", &[]);
    assert_variant_messages::<Quality>("quality-{}", &[]);
    assert_variant_messages::<Button>("button-{}", &[]);
    assert_variant_messages::<InputContext>("layout-{}", &[]);
    assert_variant_messages::<Device>("device-{}", &[]);
    assert_variant_messages::<Device>("rebind-ask-{}", &[]);
    assert_variant_messages::<DebugViewMode>("debug-{}", &[]);
    assert_variant_messages::<FightKind>("replay-{}", &[]);
    assert_variant_messages::<FightKind>("place-{}", &[]);
    assert_variant_messages::<FightKind>("how-{}", &[]);
    assert_variant_messages::<Outcome>("replay-{}", &[]);
    assert_variant_messages::<campaign::Service>("wish-{}", &[]);
    assert_variant_messages::<campaign::Service>("wish-{}-note", &[]);
}

#[test]
fn every_brawl_variant_has_message() {
    assert_variant_messages::<brawl::Goal>("task-{}", &[]);
    assert_variant_messages::<brawl::Goal>("goal-{}", &["Bout"]);
    assert_variant_messages::<brawl::Goal>("goal-{}-note", &["Bout"]);
    assert_variant_messages::<brawl::Courage>("handbook-courage-{}", &[]);
    assert_variant_messages::<Style>("handbook-style-{}", &[]);
}

#[test]
fn every_battle_variant_has_message() {
    assert_variant_messages::<battle::Affinity>("affinity-{}", &["Normal"]);
    assert_variant_messages::<battle::Effect>("effect-{}", &[]);
    assert_variant_messages::<battle::Effect>("meaning-{}", &[]);
    assert_variant_messages::<battle::Element>("element-{}", &[]);
    assert_variant_messages::<battle::Outcome>("battle-{}", &[]);
    assert_variant_messages::<battle::Outcome>("battle-{}-note", &[]);
    assert_variant_messages::<battle::PartyError>("party-refusal-{}", &[]);
    assert_variant_messages::<battle::Targeting>("reach-{}", &[]);
    // The command menu never offers an action that could fail with these errors.
    let unreachable = [
        "Over",
        "OutOfTurn",
        "OfferPending",
        "NoOffer",
        "PartyOnly",
        "HeroOnly",
        "UnknownSkill",
        "NoItem",
        "NoCrystal",
    ];
    assert_variant_messages::<battle::ActionError>("refusal-{}", &unreachable);
    assert_variant_messages::<battle::Stat>("stat-{}", &[]);
    assert_variant_messages::<battle::GaugeDirection>("handbook-temper-{}", &[]);
}

#[test]
fn every_skirmish_variant_has_message() {
    // The setup screen does not offer `Random`.
    assert_variant_messages::<ControllerKind>("captain-{}", &["Random"]);
    assert_variant_messages::<skirmish::EndReason>("skirmish-by-{}", &[]);
    assert_variant_messages::<skirmish::ActionError>("skirmish-refusal-{}", &[]);
    assert_variant_messages::<skirmish::Side>("side-{}", &[]);
    assert_variant_messages::<skirmish::Side>("skirmish-won-{}", &[]);
}

#[test]
fn every_duel_variant_has_message() {
    assert_variant_messages::<duel::BarKind>("duel-bar-{}", &[]);
    assert_variant_messages::<duel::BarKind>("duel-bar-{}-note", &[]);
    assert_variant_messages::<duel::BarKind>("duel-terminal-bar-{}", &[]);
    assert_variant_messages::<duel::Color>("duel-colour-{}", &[]);
    assert_variant_messages::<duel::DamageType>("duel-damage-{}", &[]);
    assert_variant_messages::<duel::DefeatKind>("duel-fall-{}", &[]);
    assert_variant_messages::<duel::DefeatKind>("duel-log-{}", &[]);
    assert_variant_messages::<duel::Implement>("duel-implement-{}", &[]);
    assert_variant_messages::<duel::Implement>("duel-need-Implement-{}", &[]);
    assert_variant_messages::<duel::Matchup>("duel-meeting-{}", &[]);
    assert_variant_messages::<duel::GearRequirement>("duel-need-{}", &["Implement"]);
    assert_variant_messages::<duel::Outcome>("duel-log-{}", &[]);
    assert_variant_messages::<duel::Outcome>("duel-log-run-{}", &[]);
    assert_variant_messages::<duel::Outcome>("run-{}", &[]);
    assert_variant_messages::<duel::Outcome>("arena-{}", &[]);
    assert_variant_messages::<duel::Outcome>("arena-{}-note", &[]);
    assert_variant_messages::<duel::Rank>("duel-rank-{}", &[]);
    assert_variant_messages::<duel::Rank>("duel-rank-{}-note", &[]);
    assert_variant_messages::<duel::ActionError>("duel-refusal-{}", &[]);
    assert_variant_messages::<duel::Rest>("duel-gift-rest-{}", &[]);
    assert_variant_messages::<duel::RoomKind>("duel-room-{}", &[]);
    assert_variant_messages::<duel::RoomKind>("duel-room-{}-note", &[]);
    assert_variant_messages::<duel::Size>("duel-size-{}", &[]);
    assert_variant_messages::<duel::Slot>("duel-slot-{}", &[]);
    assert_variant_messages::<duel::SpecialEffect>("duel-special-{}", &["Inflict", "Gain"]);
    assert_variant_messages::<duel::Stance>("duel-stance-{}", &[]);
    assert_variant_messages::<duel::Stance>("duel-stance-{}-note", &[]);
    assert_variant_messages::<duel::Status>("duel-status-{}", &[]);
    assert_variant_messages::<duel::Status>("duel-status-{}-note", &[]);
    assert_variant_messages::<duel::StatusKind>("sway-{}", &[]);
    assert_variant_messages::<duel::StatusKind>("handbook-sway-{}", &[]);
}
