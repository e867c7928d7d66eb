//! Duel test fixture, with its own small content set.

use std::path::PathBuf;

use super::*;

pub(super) use super::{Color::Strong, Stance::*, Status::*};

pub(super) const HERO: FighterId = FighterId::Hero;
pub(super) const FIRST: FighterId = FighterId::Enemy(0);
pub(super) const SECOND: FighterId = FighterId::Enemy(1);

pub(super) fn read_fixture_files() -> ContentFiles {
    let directory = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src/duel/tests/fixture");
    let read =
        |path: &str| std::fs::read_to_string(directory.join(path.trim_start_matches("duel/")));
    ContentDatabase::FILES
        .iter()
        .map(|&path| (path, read(path).expect("the fixture file exists")))
        .collect()
}

/// Content and hero before a duel.
pub(super) struct DuelFixture {
    pub(super) database: ContentDatabase,
    pub(super) hero: Hero,
}

impl DuelFixture {
    pub(super) fn new() -> Self {
        Self::with_edits(&[])
    }

    /// Each edit is a file name, the text to replace, and its replacement.
    pub(super) fn with_edits(edits: &[(&str, &str, &str)]) -> Self {
        let mut files = read_fixture_files();
        for (name, from, to) in edits.iter() {
            edit_file(&mut files, name, from, to);
        }
        Self::from_database(load_content(&files).expect("the fixture content is valid"))
    }

    pub(super) fn from_database(database: ContentDatabase) -> Self {
        Self { hero: Hero::new(&database), database }
    }

    pub(super) fn find_ownable(&self, key: &str) -> OwnableId {
        let database = &self.database;
        let found = [
            database.find_weapon(key).map(OwnableId::Weapon),
            database.find_shield(key).map(OwnableId::Shield),
            database.find_armour(key).map(OwnableId::Armour),
            database.find_item(key).map(OwnableId::Item),
            database.find_super(key).map(OwnableId::Super),
        ];
        found.into_iter().flatten().next().expect("the content has it")
    }

    pub(super) fn find_weapon(&self, key: &str) -> WeaponId {
        self.database.find_weapon(key).expect("the content has it")
    }

    pub(super) fn with_effect(mut self, hero_effect: HeroEffect) -> Self {
        self.hero.apply_effect(&self.database, hero_effect);
        self
    }

    pub(super) fn with_ownable(self, key: &str) -> Self {
        let ownable = self.find_ownable(key);
        self.with_effect(HeroEffect::Get(ownable))
    }

    /// Makes this weapon the only wielded item.
    pub(super) fn with_wielded(self, key: &str) -> Self {
        let mut fixture = self.with_ownable(key);
        let main = fixture.hero.equipment().find_slot(fixture.find_weapon(key));
        fixture
            .apply_gear_change(GearChange::Hands(Hands { main, off: None }))
            .expect("the weapon is equipped");
        fixture
    }

    pub(super) fn apply_gear_change(&mut self, change: GearChange) -> Result<(), ActionError> {
        self.hero.apply_gear_change(&self.database, change)
    }

    /// Every pattern starts at its first step.
    pub(super) fn start_duel(&self, keys: &[&str]) -> DuelHarness {
        let enemy_ids =
            keys.iter().map(|key| self.database.find_enemy(key).expect("it is an enemy"));
        let duel = Duel::with_start_steps(
            &self.database,
            &self.hero,
            &enemy_ids.collect::<Vec<_>>(),
            0,
            1,
        );
        DuelHarness { database: self.database.clone(), duel, events: Vec::new() }
    }
}

/// A duel and the events of its latest action.
pub(super) struct DuelHarness {
    pub(super) database: ContentDatabase,
    pub(super) duel: Duel,
    pub(super) events: Vec<Event>,
}

impl DuelHarness {
    pub(super) fn fighter(&self, fighter_id: FighterId) -> &Fighter {
        &self.duel.state()[fighter_id]
    }

    /// Returns Health, Stamina and Morale.
    pub(super) fn get_bar_values(&self, fighter_id: FighterId) -> [u32; 3] {
        BarKind::ALL
            .map(|kind| self.fighter(fighter_id).bars.expect("the fighter has bars")[kind].current)
    }

    pub(super) fn list_statuses(&self, fighter_id: FighterId) -> Vec<(Status, u8)> {
        self.fighter(fighter_id).statuses.iter().collect()
    }

    pub(super) fn view(&self) -> View {
        self.duel.view(())
    }

    /// Applies `event` as if it had occurred earlier in this round.
    pub(super) fn inject_event(&mut self, event: Event) -> &mut Self {
        self.duel.state.apply(&event);
        self
    }

    pub(super) fn add_status(&mut self, fighter_id: FighterId, status: Status) -> &mut Self {
        self.inject_event(Event::StatusGained(StatusGain { who: fighter_id, status, rounds: 9 }))
    }

    pub(super) fn set_stance(&mut self, fighter_id: FighterId, stance: Stance) -> &mut Self {
        let intent = self.fighter(fighter_id).intent;
        self.inject_event(intent.map_or(Event::StanceChanged { stance }, |intent| {
            Event::IntentDeclared { who: fighter_id, stance, intent }
        }))
    }

    /// Finds one of the hero's attacks by key.
    pub(super) fn find_attack(&self, key: &str) -> AttackId {
        let listed = self
            .view()
            .list_attacks()
            .into_iter()
            .find(|&it| self.database.get_attack_key(it) == key);
        listed
            .or(self.database.find_super(key).map(AttackId::Super))
            .expect("the hero has the attack")
    }

    pub(super) fn list_attack_keys(&self) -> Vec<&str> {
        self.view()
            .list_attacks()
            .into_iter()
            .map(|attack| self.database.get_attack_key(attack))
            .collect()
    }

    #[track_caller]
    pub(super) fn apply_action(&mut self, action: Action) -> &mut Self {
        self.events = self.duel.apply_action(action).expect("the action is legal");
        self
    }

    /// Attacks the first enemy, completes the round, and returns the hero's strike.
    #[track_caller]
    pub(super) fn attack_first_enemy(&mut self, key: &str) -> Strike {
        self.apply_action(Action::Attack(self.find_attack(key), FIRST)).list_strikes_by(HERO)[0]
    }

    /// Takes a breather, which does not affect the enemies.
    #[track_caller]
    pub(super) fn pass_round(&mut self) -> &mut Self {
        self.apply_action(Action::Breather)
    }

    pub(super) fn get_action_error(&mut self, action: Action) -> Option<ActionError> {
        self.duel.apply_action(action).err()
    }

    pub(super) fn list_strikes_by(&self, fighter_id: FighterId) -> Vec<Strike> {
        let forecast = Forecast { events: self.events.clone() };
        forecast.iter_strikes().filter(|strike| strike.attacker == fighter_id).copied().collect()
    }
}
