//! The duel modes: a dungeon run, or single duels with any gear.

mod saving;

use anyhow::{Result, ensure};
use black_eye_rules::duel::{
    ActionError, AiAgent, ContentDatabase, Duel, EnemyId, FloorId, Hero, Outcome, Run, RunAction,
    RunEvent,
};
use black_eye_rules::turns::{Resimulated, TurnBasedRules as _};
use black_eye_rules::version_1::Checksum;
use serde::{Deserialize, Serialize};

use super::Content;
use saving::SerializedArena;

#[derive(Clone, Serialize, Deserialize)]
pub enum DuelMode {
    /// In the campaign, `target_depth` is the depth at which the visit ends.
    Dungeon {
        run: Box<Run>,
        #[serde(rename = "goal")]
        target_depth: Option<u32>,
    },
    Arena(Box<Arena>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SerializedArena", from = "SerializedArena")]
pub struct Arena {
    #[serde(rename = "library")]
    database: ContentDatabase,
    pub(super) floor: FloorId,
    pub(super) hero: Hero,
    /// From 1 to the maximum that the rules allow.
    pub(super) enemies: Vec<EnemyId>,
    duel: Option<Duel>,
    seed: u64,
}

fn get_first_floor(database: &ContentDatabase) -> FloorId {
    database.floors().next().expect("the database has at least one floor").0
}

/// Returns the enemies of the dungeon's first encounter.
fn get_first_enemies(database: &ContentDatabase) -> Vec<EnemyId> {
    database.encounters().next().expect("the database has at least one encounter").1.enemies.clone()
}

impl Arena {
    fn new(database: &ContentDatabase, enemies: Vec<EnemyId>, seed: u64) -> Box<Self> {
        let mut arena = Self {
            database: database.clone(),
            floor: get_first_floor(database),
            hero: Hero::new(database),
            enemies,
            duel: None,
            seed,
        };
        arena.set_floor(arena.floor);
        Box::new(arena)
    }

    fn try_new(database: &ContentDatabase, enemies: Vec<EnemyId>, seed: u64) -> Result<Box<Self>> {
        let (enemy_count, max_enemies) = (enemies.len(), database.rules().max_enemies);
        ensure!(
            (1..=max_enemies).contains(&enemy_count),
            "a duel has 1 to {max_enemies} enemies, not {enemy_count}"
        );
        Ok(Self::new(database, enemies, seed))
    }

    /// Resets the hero to the typical one for `floor`, with all gear and super strikes unlocked.
    pub(super) fn set_floor(&mut self, floor: FloorId) {
        (self.floor, self.hero) = (floor, Hero::typical_for_floor(&self.database, floor));
        self.hero.unlock_all(&self.database);
    }

    /// `index` may be one past the end. The only remaining enemy cannot be removed.
    pub(super) fn set_enemy(&mut self, index: usize, enemy: Option<EnemyId>) {
        if enemy.is_some() || self.enemies.len() > 1 {
            self.enemies.splice(index..(index + 1).min(self.enemies.len()), enemy);
        }
    }

    pub(super) fn start_duel(&mut self) {
        self.duel = Duel::new(&self.database, &self.hero, &self.enemies, self.seed).ok();
    }

    fn apply_action(&mut self, action: RunAction) -> Result<Vec<RunEvent>, ActionError> {
        match (&mut self.duel, action) {
            (Some(duel), RunAction::Duel(action)) => {
                Ok(duel.apply_action(action)?.into_iter().map(RunEvent::Duel).collect())
            }
            (None, RunAction::Gear(change)) => self
                .hero
                .apply_gear_change(&self.database, change)
                .map(|()| vec![RunEvent::GearChanged(change)]),
            _ => Err(ActionError::NotOffered),
        }
    }
}

impl DuelMode {
    pub fn new_dungeon(content: &Content, seed: u64) -> Self {
        Self::Dungeon { run: Box::new(Run::new(&content.database, seed)), target_depth: None }
    }

    /// Set up with the enemies of the dungeon's first encounter.
    pub fn new_arena(content: &Content, seed: u64) -> Self {
        Self::Arena(Arena::new(&content.database, get_first_enemies(&content.database), seed))
    }

    pub fn arena_with_enemies(content: &Content, enemies: Vec<EnemyId>, seed: u64) -> Result<Self> {
        Arena::try_new(&content.database, enemies, seed).map(Self::Arena)
    }

    /// Returns the rooms left in a campaign visit, including the current one.
    pub(super) fn rooms_left(&self) -> Option<u32> {
        let Self::Dungeon { run, target_depth: Some(target_depth) } = self else { return None };
        Some(run.max_depth().min(*target_depth).saturating_sub(run.depth()))
    }

    /// Returns `false` while a single duel is being set up.
    pub(super) fn has_begun(&self) -> bool {
        !matches!(self, Self::Arena(arena) if arena.duel.is_none())
    }

    /// Returns to the initial state. An arena keeps its setup.
    pub(super) fn reset(&mut self, seed: u64) {
        match self {
            Self::Dungeon { run, .. } => **run = Run::new(run.database(), seed),
            Self::Arena(arena) => (arena.duel, arena.seed) = (None, seed),
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Dungeon { run, .. } => run.seed(),
            Self::Arena(arena) => arena.seed,
        }
    }

    /// Returns the initial state for other `content`. An arena keeps its floor and enemies.
    pub(super) fn recreate_with_content(&self, content: &Content) -> Result<Self> {
        let Self::Arena(old) = self else { return Ok(Self::new_dungeon(content, self.seed())) };
        let enemies = old.enemies.iter().map(|&enemy| content.find_enemy(&old.database[enemy].key));
        let mut mode =
            Self::arena_with_enemies(content, enemies.collect::<Result<_>>()?, old.seed)?;
        if let Self::Arena(arena) = &mut mode {
            let floor = content.database.find_floor(&old.database[old.floor].key);
            arena.set_floor(floor.unwrap_or(arena.floor));
            if old.duel.is_some() {
                arena.start_duel();
            }
        }
        Ok(mode)
    }

    pub(super) fn hero(&self) -> &Hero {
        match self {
            Self::Dungeon { run, .. } => run.hero(),
            Self::Arena(arena) => &arena.hero,
        }
    }

    pub(super) fn floor(&self) -> FloorId {
        match self {
            Self::Dungeon { run, .. } => {
                run.room().map_or_else(|| get_first_floor(run.database()), |room| room.floor)
            }
            Self::Arena(arena) => arena.floor,
        }
    }

    /// Returns the duel that is waiting for the hero's action.
    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Dungeon { run, .. } => run.duel(),
            Self::Arena(arena) => arena.duel.as_ref().filter(|duel| duel.outcome().is_none()),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Dungeon { run, .. } => {
                run.outcome().or((self.rooms_left() == Some(0)).then_some(Outcome::Won))
            }
            Self::Arena(arena) => arena.duel.as_ref()?.outcome(),
        }
    }

    /// Returns the checksum that a version 1 save holds for this state.
    pub fn compute_version_1_checksum(&self) -> u64 {
        match self {
            Self::Dungeon { run, .. } => run.compute_checksum(),
            Self::Arena(arena) => arena.duel.as_ref().map_or(0, Duel::compute_checksum),
        }
    }

    pub(super) fn compute_hash(&self) -> u64 {
        match self {
            Self::Dungeon { run, .. } => run.compute_hash(),
            Self::Arena(arena) => arena.duel.as_ref().map_or(0, Duel::compute_hash),
        }
    }

    pub fn apply_action(&mut self, action: RunAction) -> Result<Vec<RunEvent>, ActionError> {
        match self {
            _ if self.outcome().is_some() => Err(ActionError::Over),
            Self::Dungeon { run, .. } => run.apply_action(action),
            Self::Arena(arena) => arena.apply_action(action),
        }
    }

    /// Returns the action that `agent` chooses, or `None` in an arena whose duel has not begun.
    pub fn choose_action(&self, agent: &mut AiAgent) -> Option<RunAction> {
        match self {
            Self::Dungeon { run, .. } => Some(agent.choose_run_action(run)),
            Self::Arena(_) => Some(RunAction::Duel(agent.choose_action(&self.duel()?.view(())))),
        }
    }
}

impl Resimulated for DuelMode {
    type Database = ContentDatabase;
    type Action = RunAction;
    type Event = RunEvent;
    type ActionError = ActionError;

    fn compute_state_hash(&self) -> u64 {
        self.compute_hash()
    }

    fn execute_action(&mut self, action: RunAction) -> Result<Vec<RunEvent>, ActionError> {
        self.apply_action(action)
    }
}
