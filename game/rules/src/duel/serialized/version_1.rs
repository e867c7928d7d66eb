//! The actions of a version 1 save, and the frozen layout of a run's [checksum](crate::version_1).

use fnv::FnvHasher;
use serde::Deserialize;

use crate::duel::hidden_state::EnemyHiddenState;
use crate::duel::{
    Action, Amounts, ArmourId, AttackId, Bar, BarKind, Bars, ChanceOutcome, Choice, DefeatKind,
    Duel, Equipment, Fighter, FighterId, GearChange, Hand, Hands, Hero, HeroEffect, Intent, ItemId,
    Map, Move, OffHand, Offer, Outcome, OwnableId, PublicState, Rest, Room, RoomId, RoomKind, Run,
    RunAction, RunPhase, ShieldId, Skills, Slot, Stance, Status, Statuses, SuperId, TacticSlot,
    WeaponId,
};
use crate::version_1::{Checksum, checksum_enums, checksum_structs};

#[derive(Clone, Copy, Deserialize)]
pub enum Version1Action {
    Enter(RoomId),
    Take(usize),
    Leave,
    Use(ItemId),
    Weapon(Slot, Option<WeaponId>),
    Shield(Option<ShieldId>),
    Armour(Option<ArmourId>),
    Hands(Hands),
    Tactic(usize, Option<SuperId>),
    Attack(#[serde(with = "IndexedAttack")] AttackId, FighterId),
    Breather,
    Wield(Hands),
    Item(ItemId, Option<FighterId>),
    Stance(Stance),
    Sheathe(Hand),
}

/// Version 1 stored the index of an attack. The duel rejects one that its owner does not have.
#[derive(Deserialize)]
#[serde(remote = "AttackId")]
enum IndexedAttack {
    Weapon(WeaponId, usize),
    OffHand(WeaponId),
    Secondary(usize),
    Super(SuperId),
}

impl From<Version1Action> for RunAction {
    fn from(action: Version1Action) -> Self {
        use Version1Action as Stored;
        match action {
            Stored::Enter(room) => Self::Enter(room),
            Stored::Take(index) => Self::Take(index),
            Stored::Leave => Self::Leave,
            Stored::Use(item) => Self::Use(item),
            Stored::Weapon(slot, id) => Self::Gear(GearChange::Weapon(slot, id)),
            Stored::Shield(id) => Self::Gear(GearChange::Shield(id)),
            Stored::Armour(id) => Self::Gear(GearChange::Armour(id)),
            Stored::Hands(hands) => Self::Gear(GearChange::Hands(hands)),
            Stored::Tactic(slot, id) => Self::Gear(GearChange::Tactic(slot, id)),
            Stored::Attack(attack, target) => Self::Duel(Action::Attack(attack, target)),
            Stored::Breather => Self::Duel(Action::Breather),
            Stored::Wield(hands) => Self::Duel(Action::Wield(hands)),
            Stored::Item(item, target) => Self::Duel(Action::Item(item, target)),
            Stored::Stance(stance) => Self::Duel(Action::Stance(stance)),
            Stored::Sheathe(hand) => Self::Duel(Action::Sheathe(hand)),
        }
    }
}

checksum_structs! {
    Run { map, hero, room, phase, rng, seed, duel_seed }
    Map { rows }
    Room { id, floor, kind, doors, visited, encounter, room_event }
    RoomId { row, column }
    Offer { room, room_event, choices }
    Choice { effects, chance_outcome }
    ChanceOutcome { chance, otherwise }
    Hero { bars, skills, equipment, items, tactics, owned }
    Duel { state, hidden_states, rng }
    EnemyHiddenState { first_step, planned_move }
    PublicState { hero, enemies, round, items, outcome }
    Fighter { id, enemy, bars, statuses, stance, stance_history, intent, defeat, equipment, skills, tactics }
    Bars { health, stamina, morale }
    Amounts { health, stamina, morale }
    Bar { current, normal }
    Skills { unarmed, bonus_rounds, penalty_rounds }
    Equipment { slots, shield, armour, hands }
    Hands { main, off }
    TacticSlot { strike, uses_left }
}

checksum_enums! {
    RunPhase { Doors(rooms), Duel(duel), Offer(offer), Finished(outcome) }
    RoomKind { Lesson, Fight, Elite, Loot, Trainer, Event, ShortRest, LongRest }
    HeroEffect {
        Get(ownable), ExtendBar(bar, amount), BonusRounds(rounds), PenaltyRounds(rounds),
        Unarmed(amount), TacticSlot, Restore(amounts), Hurt(amounts), Rest(rest)
    }
    Rest { Short, Long }
    OwnableId { Weapon(id), Shield(id), Armour(id), Item(id), Super(id) }
    BarKind { Health, Stamina, Morale }
    Outcome { Won, Lost }
    FighterId { Hero, Enemy(index) }
    Stance { Block, Dodge, Counter }
    Intent { Shown(next_move), Hidden }
    Move { Use(attack), Breather }
    AttackId { Weapon(id, index), OffHand(id), Secondary(index), Enemy(id, index), Super(id) }
    DefeatKind { Dead, Unconscious, Fled, Surrendered }
    Slot { Back, RightHip, LeftHip, Bracer, Boot }
    OffHand { Weapon(slot), Shield }
}

impl Checksum for Statuses {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        use Status::*;
        let statuses = [
            Weakness, Stiffness, Pain, Unsteady, Dazed, Distracted, Fury, Momentum, Aim,
            Adrenaline, Nimble, Alert,
        ];
        statuses.map(|status| self.rounds(status)).write_fields(hasher);
        statuses.map(|status| self.fresh[status as usize]).write_fields(hasher);
    }
}
