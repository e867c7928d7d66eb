//! Skirmish test fixture: hand-placed positions and helpers to play them.

use super::*;
use crate::rng::SeededRng;
use crate::skirmish::fight::RollMode;
use crate::skirmish::grid::Grid;

/// Unit IDs in placement order, which is also the turn order.
pub(super) const A: UnitId = UnitId(0);
pub(super) const B: UnitId = UnitId(1);
pub(super) const C: UnitId = UnitId(2);
pub(super) const D: UnitId = UnitId(3);

const RING_COUNT: u32 = 7;

pub(super) type Coords = (i32, i32);

pub(super) fn to_hex((q, r): Coords) -> Hex {
    Hex::new(q, r)
}

/// Every tile is plain unless changed.
#[derive(Clone)]
pub(super) struct SkirmishFixture {
    database: ContentDatabase,
    tiles: Grid<Tile>,
    units: Vec<Unit>,
    flag_points: [u32; 2],
}

impl SkirmishFixture {
    pub(super) fn new(database: &ContentDatabase) -> Self {
        let mut tiles = Grid::filled(RING_COUNT + 1, Tile::FullCover);
        for hex in Hex::FLAG.iter_within(RING_COUNT) {
            tiles[hex] = Tile::Plain;
        }
        Self { database: database.clone(), tiles, units: Vec::new(), flag_points: [0; 2] }
    }

    /// Surrounds the flag with obstacles, so that it attracts no units.
    pub(super) fn without_flag() -> Self {
        Self::new(&SHIPPED_CONTENT)
            .with_tiles(Tile::PartialCover, &Hex::DIRECTIONS.map(|hex| (hex.q, hex.r)))
    }

    pub(super) fn with_west_unit(self, class: &str, coords: Coords) -> Self {
        self.with_unit(Side::West, class, coords)
    }

    pub(super) fn with_east_unit(self, class: &str, coords: Coords) -> Self {
        self.with_unit(Side::East, class, coords)
    }

    fn with_unit(mut self, side: Side, class: &str, coords: Coords) -> Self {
        let class = self.database.find_class(class).expect("there is such a class");
        self.units.push(Unit::new(
            &self.database,
            UnitId(self.units.len()),
            side,
            class,
            to_hex(coords),
        ));
        self
    }

    /// Modifies the most recently placed unit.
    pub(super) fn modify_last_unit(mut self, change: impl FnOnce(&mut Unit)) -> Self {
        change(self.units.last_mut().expect("there is a unit"));
        self
    }

    pub(super) fn with_health(self, health: u32) -> Self {
        self.modify_last_unit(|unit| unit.health = health)
    }

    pub(super) fn with_tiles(mut self, tile: Tile, coords_list: &[Coords]) -> Self {
        for &coords in coords_list.iter() {
            self.tiles[to_hex(coords)] = tile;
        }
        self
    }

    pub(super) fn with_flag_points(self, flag_points: [u32; 2]) -> Self {
        Self { flag_points, ..self }
    }

    pub(super) fn start(&self) -> Skirmish {
        self.start_with_seed(0)
    }

    pub(super) fn start_with_seed(&self, seed: u64) -> Skirmish {
        let map = Map::new(self.database.rules(), self.tiles.clone());
        let order = self.units.iter().map(|unit| unit.id).collect();
        let mut state = PublicState::new(map, self.units.clone(), order);
        state.flag_points = self.flag_points;
        state[A].action_points = state[A].stats.action_points;
        Skirmish::from_state(&self.database, state, RollMode::Rng(SeededRng::new(seed)))
    }

    /// Plays the first unit's turn with the AI.
    pub(super) fn play_turn(&self, ai_level: AiLevel, seed: u64) -> TurnRecord {
        let (mut skirmish, mut agent) = (self.start_with_seed(seed), AiAgent::new(ai_level, seed));
        let (mut decisions, mut uses) = (Vec::new(), Vec::new());
        while skirmish.state().turn == A && skirmish.outcome().is_none() {
            let view = skirmish.current_view();
            let decision = agent.choose_action(view);
            if let Action::Use(ability, _) = decision.action {
                let forecast = view.forecast(&decision.action).expect("it is legal");
                let intended =
                    forecast.targets.iter().filter(|target_forecast| !target_forecast.is_bystander);
                uses.push(UseRecord {
                    key: self.database[ability].key.clone(),
                    from: view.state.actor().hex,
                    targets: intended.map(|target_forecast| target_forecast.target).collect(),
                });
            }
            skirmish.apply_action(decision.action).expect("it is legal");
            decisions.push(decision);
        }
        let Decision { plan, reasons, .. } = decisions.swap_remove(0);
        TurnRecord {
            plan,
            reasons,
            uses,
            end_hex: skirmish.state()[A].hex,
            final_state: skirmish.state().clone(),
        }
    }

    /// Plays the turn with the normal AI, once for each of `seed_count` seeds.
    pub(super) fn play_turns(&self, seed_count: u64) -> Vec<TurnRecord> {
        (0..seed_count).map(|seed| self.play_turn(AiLevel::Normal, seed)).collect()
    }
}

pub(super) struct TurnRecord {
    pub(super) plan: Plan,
    pub(super) reasons: Vec<(Reason, f32)>,
    pub(super) uses: Vec<UseRecord>,
    pub(super) end_hex: Hex,
    pub(super) final_state: PublicState,
}

#[derive(Debug)]
pub(super) struct UseRecord {
    pub(super) key: String,
    pub(super) from: Hex,
    pub(super) targets: Vec<UnitId>,
}

impl TurnRecord {
    pub(super) fn has_targeted(&self, unit: UnitId) -> bool {
        self.uses.iter().any(|it| it.targets.contains(&unit))
    }

    pub(super) fn has_used(&self, key: &str) -> bool {
        self.uses.iter().any(|it| it.key == key)
    }

    pub(super) fn distance_to(&self, unit: UnitId) -> u32 {
        self.end_hex.distance(self.final_state[unit].hex)
    }

    pub(super) fn describe(&self) -> String {
        format!("{:?} for {:?}: {:?}, to {:?}", self.plan, self.reasons, self.uses, self.end_hex)
    }
}

impl Skirmish {
    pub(super) fn use_action(&self, key: &str, target_hexes: &[Coords]) -> Action {
        let ability =
            self.current_view().database.find_ability(key).expect("there is such an ability");
        let target_hexes: Vec<_> = target_hexes.iter().copied().map(to_hex).collect();
        Action::Use(
            ability,
            TargetHexes::from_hexes(&target_hexes).expect("the target count is valid"),
        )
    }

    pub(super) fn get_action_error(
        &self,
        key: &str,
        target_hexes: &[Coords],
    ) -> Option<ActionError> {
        self.clone().apply_action(self.use_action(key, target_hexes)).err()
    }

    pub(super) fn forecast_ability(&self, key: &str, target_hexes: &[Coords]) -> Forecast {
        self.current_view().forecast(&self.use_action(key, target_hexes)).expect("it is legal")
    }

    pub(super) fn use_ability(&mut self, key: &str, target_hexes: &[Coords]) -> Vec<Event> {
        self.apply_action(self.use_action(key, target_hexes)).expect("it is legal")
    }

    pub(super) fn move_to(&mut self, to: Coords) {
        self.apply_action(Action::Move(to_hex(to))).expect("it is legal");
    }

    pub(super) fn end_turns(&mut self, turn_count: usize) -> Vec<Event> {
        (0..turn_count)
            .flat_map(|_| self.apply_action(Action::EndTurn).expect("the skirmish is not finished"))
            .collect()
    }

    pub(super) fn list_health(&self) -> Vec<u32> {
        self.state().units.iter().map(|unit| unit.health).collect()
    }
}
