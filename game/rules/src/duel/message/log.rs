//! Combat log messages.

use super::LocalizedMessage;
use crate::duel::{
    ContentDatabase, Equipment, Event, Factor, FighterId, HeroEffect, Multiplier, OwnableId,
    PublicState, RunEvent, StatusGain, Strike,
};

impl LocalizedMessage {
    /// `state` may be from before or after `event`. Returns `None` for events that are not logged.
    pub fn from_event(
        database: &ContentDatabase,
        state: &PublicState,
        event: &Event,
    ) -> Option<Self> {
        let create_message = |key: &str, who: FighterId| {
            Self::new(format_args!("log-{key}"))
                .with_message("who", Self::from_fighter(database, state, who))
        };
        Some(match *event {
            Event::RoundBegan { round } => Self::new("log-round").with_number("round", round),
            Event::IntentDeclared { .. } | Event::MoraleGained { .. } => return None,
            Event::StanceChanged { stance } => create_message("stance", FighterId::Hero)
                .with_message("stance", Self::from_variant("stance", stance)),
            Event::HandsChanged { hands, drawn } => {
                let held = Self::from_hands(database, &Equipment { hands, ..state.hero.equipment });
                create_message(if drawn { "drew" } else { "sheathed" }, FighterId::Hero)
                    .with_message("held", held)
            }
            Event::Feinted { who, shown } => create_message("feinted", who)
                .with_message("attack", Self::from_attack(database, shown)),
            Event::Attacked { who, attack, .. } => create_message("attacked", who)
                .with_message("attack", Self::from_attack(database, attack))
                .with_message(
                    "colour",
                    Self::from_variant("colour", database.get_attack_color(attack)),
                ),
            Event::Struck(strike) => {
                let key = match state[strike.target].bars {
                    None if strike.defeat.is_some() => "pawn-hit",
                    None => "pawn-unhurt",
                    Some(_) if strike.damage() == 0 => "unhurt",
                    Some(_) if strike.hit.compute_multiplier() == Multiplier::EIGHTFOLD => {
                        "eightfold"
                    }
                    Some(_) => "struck",
                };
                create_message(key, strike.target)
                    .with_message("stance", Self::from_variant("stance", strike.hit.stance))
                    .with_message("factors", Self::from_strike_factors(&strike))
                    .with_number("harm", strike.damage())
                    .with_message("damage", Self::from_variant("damage", strike.damage_type))
            }
            Event::StatusGained(StatusGain { who, status, rounds }) => {
                let key = if status.is_penalty() { "penalty" } else { "bonus" };
                create_message(key, who)
                    .with_message("status", Self::from_timed_status(status, rounds))
            }
            Event::StatusEnded { who, status, .. } => create_message("status-ended", who)
                .with_message("status", Self::from_variant("status", status)),
            Event::BreatherTaken { who } => create_message("breathed", who),
            Event::ItemUsed { item, .. } => create_message("item", FighterId::Hero)
                .with_message("item", Self::from_ownable(database, OwnableId::Item(item))),
            Event::Restored { who, amounts } => create_message("restored", who)
                .with_message("amounts", Self::from_amounts(amounts, '+')),
            Event::Defeated { who, fall: defeat_kind } => {
                create_message(&defeat_kind.to_string(), who)
            }
            Event::Ended { outcome } => Self::from_variant("log", outcome),
        })
    }

    /// A [`RunEvent::Duel`] needs the `state` of its duel.
    pub fn from_run_event(
        database: &ContentDatabase,
        state: Option<&PublicState>,
        event: &RunEvent,
    ) -> Option<Self> {
        Some(match *event {
            RunEvent::Descended { floor } => Self::new("log-descended")
                .with_message("floor", Self::from_floor(database, floor))
                .with_message("note", Self::from_floor(database, floor).into_note()),
            RunEvent::Entered { kind, .. } if kind.is_fight() => return None,
            RunEvent::Entered { kind, .. } => Self::from_variant("room", kind).into_note(),
            RunEvent::DuelBegan { encounter } => {
                Self::from_encounter(database, encounter).into_note()
            }
            RunEvent::Duel(event) => return Self::from_event(database, state?, &event),
            RunEvent::Chose { room_event, choice, succeeded } => {
                let choice = Self::from_choice(database, room_event, choice);
                Self { key: choice.key + if succeeded { "-done" } else { "-failed" }, ..choice }
            }
            RunEvent::Received(hero_effect) => {
                let key = if matches!(hero_effect, HeroEffect::Hurt(_)) {
                    "log-lost"
                } else {
                    "log-received"
                };
                Self::new(key).with_message("gift", Self::from_hero_effect(database, hero_effect))
            }
            RunEvent::Left => Self::new("log-left"),
            RunEvent::GearChanged(_) => return None,
            RunEvent::Used(item) => Self::new("log-item")
                .with_message("who", Self::new("hero"))
                .with_message("item", Self::from_ownable(database, OwnableId::Item(item))),
            RunEvent::Ended { outcome } => Self::from_variant("log-run", outcome),
        })
    }

    /// Formats as `Fury ×2`.
    pub fn from_factor(factor: Factor) -> Self {
        let name = match factor {
            Factor::Match => Self::new("factor-match"),
            Factor::Attacker(status) | Factor::Defender(status) => {
                Self::from_variant("status", status)
            }
        };
        Self::new("amount").with_message("what", name).with_literal("by", factor.multiplier())
    }

    /// Describes the multiplier and its factors.
    pub fn from_strike_factors(strike: &Strike) -> Self {
        let factors: Vec<_> = strike.hit.iter_factors().map(Self::from_factor).collect();
        let key = match factors.len() {
            0 => "factors-none",
            1 => "factors-one",
            _ => "factors-many",
        };
        Self::new(key)
            .with_literal("multiplier", strike.hit.compute_multiplier())
            .with_list("factors", factors)
    }
}
