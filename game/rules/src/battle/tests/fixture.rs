//! Battle test fixture: the hero and one companion against enemies chosen by the test.

use super::*;

pub(super) const HERO: FighterId = FighterId { side: Side::Party, index: 0 };
pub(super) const FRIEND: FighterId = FighterId { side: Side::Party, index: 1 };
pub(super) const ENEMY: FighterId = FighterId { side: Side::Enemy, index: 0 };
pub(super) const OTHER_ENEMY: FighterId = FighterId { side: Side::Enemy, index: 1 };

/// Uses the shipped `rules.ron`.
pub(super) fn create_fixture_files(formations: &[&[&str]]) -> ContentFiles {
    let boss = formations[0].contains(&"boss");
    let encounters = format!(
        r#"[(key: "yard", stage: "", level: 1, boss: {boss}, party: ["hero", "friend"],
        formations: {formations:?})]"#
    );
    [
        ("rules", read_asset("battle/rules.ron").as_str()),
        ("skills", include_str!("fixture/skills.ron")),
        ("items", include_str!("fixture/items.ron")),
        ("gear", include_str!("fixture/gear.ron")),
        ("crystals", include_str!("fixture/crystals.ron")),
        ("members", include_str!("fixture/members.ron")),
        ("enemies", include_str!("fixture/enemies.ron")),
        ("encounters", &encounters),
    ]
    .map(|(name, text)| (format!("battle/{name}.ron"), text.to_owned()))
    .into()
}

#[derive(Clone)]
pub(super) struct BattleFixture {
    pub(super) database: ContentDatabase,
    pub(super) party: Party,
    pub(super) battle: Battle,
}

impl BattleFixture {
    /// Removes randomness: the party acts first, no hit is critical, no effect is dodged and all
    /// loot drops.
    pub(super) fn with_enemies(enemies: &[&str]) -> Self {
        let mut files = create_fixture_files(&[enemies]);
        let rules = files.get_mut("battle/rules.ron").expect("there are rules");
        *rules = rules
            .replace("party_first_chance: 75", "party_first_chance: 100")
            .replace("least_critical: 10", "least_critical: 0")
            .replace("effect_dodge_chance: 65", "effect_dodge_chance: 0")
            .replace("loot_chance: 40", "loot_chance: 100");
        Self::new(&load_content(&files).expect("the fixture content is valid"), 0)
    }

    pub(super) fn new(database: &ContentDatabase, seed: u64) -> Self {
        let encounter = database.find_encounter("yard").expect("the fixture defines the encounter");
        let party = Party::for_encounter(database, encounter);
        let (battle, _) = Battle::new(database, &party, encounter, seed);
        Self { database: database.clone(), party, battle }
    }

    /// Starts a new battle with the current party.
    pub(super) fn restart(&mut self) {
        self.battle = Battle::new(&self.database, &self.party, self.battle.encounter(), 0).0;
    }

    pub(super) fn fighter_mut(&mut self, fighter_id: FighterId) -> &mut Fighter {
        let index = self.battle.state.index_of(fighter_id);
        &mut self.battle.state.fighters[index]
    }

    pub(super) fn current_turn(&self) -> (FighterId, bool) {
        (self.battle.state.turn.who, self.battle.state.turn.extra)
    }

    pub(super) fn view(&self) -> View {
        self.battle.view(self.battle.side_to_act())
    }

    pub(super) fn skill_action(&self, key: &str, target: impl Into<Option<FighterId>>) -> Action {
        Action::Skill(
            self.database.find_skill(key).expect("the fixture defines the crystal"),
            target.into(),
        )
    }

    pub(super) fn item_action(&self, key: &str, target: impl Into<Option<FighterId>>) -> Action {
        Action::Item(
            self.database.find_item(key).expect("the fixture defines the crystal"),
            target.into(),
        )
    }

    pub(super) fn swap_action(&self, key: &str) -> Action {
        Action::SwapCrystal(
            self.database.find_crystal(key).expect("the fixture defines the crystal"),
        )
    }

    #[track_caller]
    pub(super) fn apply_action(&mut self, action: Action) -> Vec<Event> {
        self.battle.apply_action(action).expect("the action is legal")
    }

    #[track_caller]
    pub(super) fn cast_skill(
        &mut self,
        key: &str,
        target: impl Into<Option<FighterId>>,
    ) -> Vec<Event> {
        self.apply_action(self.skill_action(key, target))
    }

    pub(super) fn get_action_error(&self, action: Action) -> Option<ActionError> {
        self.battle.clone().apply_action(action).err()
    }

    /// Returns the damage that `action` would deal to its first target.
    pub(super) fn measure_damage(&self, action: Action) -> u32 {
        let amount = self.clone().apply_action(action).into_iter().find_map(|event| match event {
            Event::Damaged { amount, .. } => Some(amount),
            _ => None,
        });
        amount.expect("it hits")
    }

    /// Makes party members guard and enemies attack the hero until `fighter_id` has a decision.
    pub(super) fn advance_to_turn_of(&mut self, fighter_id: FighterId) -> Vec<Event> {
        let mut events = Vec::new();
        while self.current_turn().0 != fighter_id {
            events.extend(match self.battle.side_to_act() {
                Side::Party => self.apply_action(Action::Guard),
                Side::Enemy => self.apply_action(Action::Attack(HERO)),
            });
        }
        events
    }

    /// Makes the hero guard and advances to the hero's next turn.
    pub(super) fn advance_round(&mut self) -> Vec<Event> {
        [self.apply_action(Action::Guard), self.advance_to_turn_of(HERO)].concat()
    }
}

impl std::ops::Index<FighterId> for BattleFixture {
    type Output = Fighter;

    fn index(&self, fighter_id: FighterId) -> &Fighter {
        &self.battle.state[fighter_id]
    }
}

pub(super) fn count_events(events: &[Event], name: &str) -> usize {
    events.iter().filter(|event| event.name() == name).count()
}
