//! Language-independent duel messages. The rules know only the keys of `assets/text/*/duel-*.ftl`,
//! so the window and the terminal show the same text in any language.

mod descriptions;
mod log;

use std::fmt::Display;

use super::{
    ActionError, Amounts, AttackId, ContentDatabase, EncounterId, EnemyId, Equipment, FighterId,
    FloorId, OwnableId, PublicState, RoomEventId, Status,
};

/// A Fluent message and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalizedMessage {
    pub key: String,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(i64),
    /// Text that is the same in every language.
    Literal(String),
    /// Formatted first, then joined with commas.
    Messages(Vec<LocalizedMessage>),
}

impl LocalizedMessage {
    /// Creates the message `duel-KEY`.
    pub fn new(key: impl Display) -> Self {
        Self { key: format!("duel-{key}"), arguments: Vec::new() }
    }

    /// Creates the message for a variant's `Display` name, such as `duel-status-Fury`.
    pub fn from_variant(kind: &str, variant: impl Display) -> Self {
        Self::new(format_args!("{kind}-{variant}"))
    }

    /// Returns the description of the named ownable, enemy, floor, room event, status, stance, bar
    /// or room kind.
    pub fn into_note(self) -> Self {
        Self { key: self.key + "-note", ..self }
    }

    pub fn with_number(self, name: &'static str, number: impl Into<i64>) -> Self {
        self.with_argument(name, Argument::Number(number.into()))
    }

    pub fn with_literal(self, name: &'static str, literal: impl Display) -> Self {
        self.with_argument(name, Argument::Literal(literal.to_string()))
    }

    pub fn with_message(self, name: &'static str, message: Self) -> Self {
        self.with_list(name, [message])
    }

    pub fn with_list(self, name: &'static str, messages: impl IntoIterator<Item = Self>) -> Self {
        self.with_argument(name, Argument::Messages(messages.into_iter().collect()))
    }

    fn with_argument(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }

    /// Formats the message recursively. `format_message` formats one key with its arguments.
    pub fn format<V: From<i64> + From<String>>(
        &self,
        format_message: &impl Fn(&str, Vec<(&'static str, V)>) -> String,
    ) -> String {
        let to_value = |argument: &Argument| match argument {
            Argument::Number(number) => V::from(*number),
            Argument::Literal(literal) => V::from(literal.clone()),
            Argument::Messages(messages) => V::from(
                messages.iter().map(|it| it.format(format_message)).collect::<Vec<_>>().join(", "),
            ),
        };
        format_message(
            &self.key,
            self.arguments.iter().map(|(name, it)| (*name, to_value(it))).collect(),
        )
    }

    pub fn from_error(error: ActionError) -> Self {
        Self::from_variant("refusal", error.as_ref())
    }

    pub fn from_ownable(database: &ContentDatabase, ownable: OwnableId) -> Self {
        let (kind, key) = match ownable {
            OwnableId::Weapon(id) => ("weapon", &database[id].key),
            OwnableId::Shield(id) => ("shield", &database[id].key),
            OwnableId::Armour(id) => ("armour", &database[id].key),
            OwnableId::Item(id) => ("item", &database[id].key),
            OwnableId::Super(id) => ("super", &database[id].key),
        };
        Self::new(format_args!("{kind}-{key}"))
    }

    pub fn from_attack(database: &ContentDatabase, attack: AttackId) -> Self {
        match attack {
            AttackId::Super(strike) => Self::from_ownable(database, OwnableId::Super(strike)),
            _ => Self::new(format_args!("attack-{}", database.get_attack_key(attack))),
        }
    }

    pub fn from_enemy(database: &ContentDatabase, enemy: EnemyId) -> Self {
        Self::new(format_args!("enemy-{}", database[enemy].key))
    }

    /// Enemies of the same type are numbered by their position in the line, from 1.
    pub fn from_fighter(database: &ContentDatabase, state: &PublicState, who: FighterId) -> Self {
        let (FighterId::Enemy(index), Some(kind)) = (who, state[who].enemy) else {
            return Self::new("hero");
        };
        let name = Self::from_enemy(database, kind);
        if state.enemies.iter().filter(|other| other.enemy == Some(kind)).count() == 1 {
            return name;
        }
        Self::new("numbered").with_message("name", name).with_literal("number", index + 1)
    }

    /// Its [`into_note`](Self::into_note) is the duel's introduction.
    pub fn from_encounter(database: &ContentDatabase, encounter: EncounterId) -> Self {
        Self::new(format_args!("encounter-{}", database[encounter].key))
    }

    pub fn from_floor(database: &ContentDatabase, floor: FloorId) -> Self {
        Self::new(format_args!("floor-{}", database[floor].key))
    }

    /// Returns the event's title. Its [`into_note`](Self::into_note) describes the room.
    pub fn from_room_event(database: &ContentDatabase, room_event: RoomEventId) -> Self {
        Self::new(format_args!("event-{}", database[room_event].key))
    }

    /// `choice` is a zero-based index into the event's choices.
    pub fn from_choice(database: &ContentDatabase, room_event: RoomEventId, choice: usize) -> Self {
        Self::new(format_args!("event-{}-{}", database[room_event].key, choice + 1))
    }

    /// Lists the wielded gear.
    pub fn from_hands(database: &ContentDatabase, equipment: &Equipment) -> Self {
        let weapons =
            [equipment.main_weapon(), equipment.off_weapon()].map(|it| it.map(OwnableId::Weapon));
        let held = weapons
            .into_iter()
            .chain([equipment.shield_in_hand().map(OwnableId::Shield)])
            .flatten();
        let mut names: Vec<_> = held.map(|ownable| Self::from_ownable(database, ownable)).collect();
        if equipment.hands.main.is_none() {
            names.insert(0, Self::new("bare-hand"));
        }
        Self::new("list").with_list("all", names)
    }

    /// Formats as `Health +5, Stamina +5`, using `sign`.
    pub fn from_amounts(amounts: Amounts, sign: char) -> Self {
        let describe_entry = |(bar, amount)| {
            let amount = format_args!("{sign}{amount}");
            Self::new("amount")
                .with_message("what", Self::from_variant("bar", bar))
                .with_literal("by", amount)
        };
        Self::new("list").with_list("all", amounts.iter().map(describe_entry))
    }

    /// Formats as `Fury for 3 rounds`.
    pub fn from_timed_status(status: Status, rounds: u8) -> Self {
        Self::new("lasting")
            .with_message("status", Self::from_variant("status", status))
            .with_number("rounds", rounds)
    }
}
