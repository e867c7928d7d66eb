//! A battle in progress: public state, RNG, and the hidden information that views omit.

mod resolve;
mod rounds;

use std::hash::{Hash, Hasher};

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::serialized::SerializedBattle;
use super::{
    Action, ActionError, Bestiary, ContentDatabase, CrystalId, Effects, EncounterId, EnemyId,
    Event, Fighter, FighterId, FighterKind, ItemId, Outcome, Party, PublicState, Side, Turn, View,
};
use crate::rng::SeededRng;
use crate::turns::{Resimulated, TurnBasedRules};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SerializedBattle", try_from = "SerializedBattle")]
pub struct Battle {
    #[serde(rename = "library")]
    pub(super) database: ContentDatabase,
    /// Each fighter's affinities here are only those revealed to its opponents.
    #[serde(rename = "board")]
    pub(super) state: PublicState,
    pub(super) bestiary: Bestiary,
    pub(super) team_attack_used: bool,
    /// Rolled when the battle ends.
    pub(super) loot: Vec<ItemId>,
    pub(super) encounter: EncounterId,
    pub(super) crystals: Vec<CrystalId>,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
    /// Effects that the actor applied to itself this turn. They do not count down this turn.
    #[serde(rename = "fresh_effects")]
    pub(super) new_self_effects: Effects,
    /// Events emitted so far by the action being resolved.
    pub(super) events: Vec<Event>,
}

impl Battle {
    /// Also returns the opening events, up to the first decision.
    pub fn new(
        database: &ContentDatabase,
        party: &Party,
        encounter: EncounterId,
        seed: u64,
    ) -> (Self, Vec<Event>) {
        let mut rng = SeededRng::new(seed);
        let formation = rng.choose(&database[encounter].formations).expect("there is a formation");
        let (party_size, intended_size) = (party.members().len(), database[encounter].party.len());
        let fighters = create_fighters(
            database,
            party,
            &scale_formation(database, formation, party_size, intended_size),
        );
        let party_first = rng.roll_percent(database.rules().party_first_chance);
        let first = if party_first { Side::Party } else { Side::Enemy };

        let mut round_order: Vec<_> = fighters.iter().map(|fighter| fighter.id).collect();
        let member_count = party.line_up().len();
        rng.shuffle(&mut round_order[member_count..]);
        round_order.rotate_left(if party_first { 0 } else { member_count });

        let turn = Turn {
            who: round_order[0],
            extra: false,
            team_attack_offered: false,
            swapped_crystal: false,
        };
        let items = party.items().collect();
        let hero_attackers = Vec::new();
        let mut battle = Self {
            database: database.clone(),
            state: PublicState {
                fighters,
                round: 1,
                turn,
                outcome: None,
                items,
                round_order,
                hero_attackers,
            },
            bestiary: party.bestiary().clone(),
            team_attack_used: false,
            loot: Vec::new(),
            encounter,
            crystals: party.crystals().to_vec(),
            rng,
            new_self_effects: Effects::default(),
            events: Vec::new(),
        };
        battle.emit(Event::Began { first });
        battle.emit(Event::RoundBegan { round: 1 });
        battle.emit(Event::TurnBegan { who: turn.who, extra: false });
        let events = std::mem::take(&mut battle.events);
        (battle, events)
    }

    pub fn encounter(&self) -> EncounterId {
        self.encounter
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// After the battle ends, returns the side that acted last.
    pub fn side_to_act(&self) -> Side {
        self.state.turn.who.side
    }

    /// Within one build, battles that would continue identically have equal hashes.
    pub fn compute_hash(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        (&self.state, &self.bestiary, &self.crystals, &self.loot, &self.rng).hash(&mut hasher);
        (self.encounter, self.team_attack_used, self.new_self_effects).hash(&mut hasher);
        hasher.finish()
    }

    fn emit(&mut self, event: Event) {
        self.state.apply(&event);
        self.events.push(event);
    }

    /// Builds the view of `side`, with all affinities of `revealed_side` filled in.
    fn build_view(&self, side: Side, revealed_side: Side) -> View {
        let mut state = self.state.clone();
        for fighter in state.fighters.iter_mut().filter(|fighter| fighter.id.side == revealed_side)
        {
            fighter.affinities = fighter.get_true_affinities(&self.database);
        }
        View {
            side,
            state,
            crystals: self.crystals.clone(),
            can_escape: !self.database[self.encounter].boss,
            database: self.database.clone(),
        }
    }
}

impl Resimulated for Battle {
    type Database = ContentDatabase;
    type Action = Action;
    type Event = Event;
    type ActionError = ActionError;

    fn compute_state_hash(&self) -> u64 {
        self.compute_hash()
    }

    fn execute_action(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        self.apply_action(action)
    }
}

impl TurnBasedRules for Battle {
    type Side = Side;
    type Event = Event;
    type View = View;

    fn apply_action(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let side = self.side_to_act();
        let revealed_view = self.build_view(side, side.opposite());
        revealed_view.validate_action(action)?;
        self.resolve_action(action, &revealed_view);
        Ok(std::mem::take(&mut self.events))
    }

    fn view(&self, side: Side) -> View {
        self.build_view(side, side)
    }
}

/// Shrinks `formation` in proportion when `party_size` is below `intended_size`. Removes enemies
/// from the end, but never a boss.
fn scale_formation(
    database: &ContentDatabase,
    formation: &[EnemyId],
    party_size: usize,
    intended_size: usize,
) -> Vec<EnemyId> {
    let (mut enemies, enemy_count) =
        (formation.to_vec(), (formation.len() * party_size + intended_size / 2) / intended_size);
    while enemies.len() > enemy_count.max(1)
        && let Some(last) = enemies.iter().rposition(|&enemy| !database[enemy].boss)
    {
        enemies.remove(last);
    }
    enemies
}

fn create_fighters(
    database: &ContentDatabase,
    party: &Party,
    formation: &[EnemyId],
) -> Vec<Fighter> {
    let members = party.line_up().iter().enumerate().map(|(index, &member)| {
        let id = FighterId { side: Side::Party, index };
        let (level, stats) = (party[member].level, party.compute_stats(database, member));
        let crystal = party.crystals().first().copied().filter(|_| member == database.hero());
        Fighter { crystal, ..Fighter::new(database, id, FighterKind::Member(member), level, stats) }
    });
    let enemies = formation.iter().enumerate().map(|(index, &enemy)| {
        let id = FighterId { side: Side::Enemy, index };
        let (level, stats) = (database[enemy].level, database[enemy].stats);
        let affinities = party.bestiary().get_known_affinities(enemy, 0);
        Fighter {
            affinities,
            ..Fighter::new(database, id, FighterKind::Enemy(enemy), level, stats)
        }
    });
    members.chain(enemies).collect()
}
