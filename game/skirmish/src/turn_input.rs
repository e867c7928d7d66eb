//! Input state of a human's turn: the selected ability, and a preview of clicking a hex.

use black_eye_rules::skirmish::{
    Ability, AbilityId, Action, ActionError, Forecast, Hex, Route, Target, TargetHexes, Threat,
    UnitId, View,
};
use black_eye_rules::turns::View as _;

/// The result of a click: a move, an ability use, or both in that order.
#[derive(Default)]
pub(super) struct ActionPreview {
    pub route: Option<Route>,
    pub ability_use: Option<AbilityPreview>,
    /// For a move without an ability: the best basic attack on each enemy from the destination.
    pub attack_opportunities: Vec<AbilityPreview>,
}

pub(super) struct AbilityPreview {
    pub ability: AbilityId,
    pub targets: TargetHexes,
    pub forecast: Forecast,
}

impl AbilityPreview {
    fn new(view: &View, ability: AbilityId, targets: TargetHexes) -> Result<Self, ActionError> {
        Ok(Self { ability, targets, forecast: view.forecast(&Action::Use(ability, targets))? })
    }

    fn compute_expected_damage(&self) -> f64 {
        self.forecast
            .targets
            .first()
            .map_or(0.0, |forecast| forecast.affect_chance * f64::from(forecast.damage))
    }

    /// Returns the one of `abilities` with the highest expected damage to the unit on `hex`, or
    /// else the first one's error.
    fn find_best(view: &View, abilities: &[AbilityId], hex: Hex) -> Result<Self, ActionError> {
        let ability_uses =
            abilities.iter().map(|&ability| Self::new(view, ability, TargetHexes::single(hex)));
        let pick_better =
            |best: Result<Self, ActionError>, next: Result<Self, ActionError>| match (&best, &next)
            {
                (Ok(current), Ok(other))
                    if other.compute_expected_damage() <= current.compute_expected_damage() =>
                {
                    best
                }
                (_, Ok(_)) => next,
                (_, Err(_)) => best,
            };
        ability_uses.reduce(pick_better).unwrap_or(Err(ActionError::UnknownAbility))
    }
}

/// Returns whether `ability` has no charges and targets one enemy without moving the user.
pub(super) fn is_basic_attack(ability: &Ability) -> bool {
    ability.target == Target::Enemy
        && ability.charges.is_none()
        && ability.area.max_targets() == 1
        && !ability.has_rush()
}

pub(super) struct TurnInput {
    pub view: View,
    pub routes: Vec<Route>,
    /// One per living enemy.
    pub threats: Vec<(UnitId, Threat)>,
    /// If `None`, a click moves or makes a basic attack.
    pub selected_ability: Option<AbilityId>,
    /// Targets selected so far, for a multi-target ability.
    pub selected_targets: Option<TargetHexes>,
    /// For the hex most recently under the cursor.
    pub preview: Result<ActionPreview, ActionError>,
}

impl TurnInput {
    pub(super) fn new(view: View, cursor: Hex) -> Self {
        let threats = view
            .state
            .iter_squad(view.side.opposite())
            .map(|enemy| (enemy.id, view.compute_threat(enemy.id)))
            .collect();
        let mut turn_input = Self {
            routes: view.list_routes(),
            threats,
            view,
            selected_ability: None,
            selected_targets: None,
            preview: Ok(ActionPreview::default()),
        };
        turn_input.update_preview(cursor);
        turn_input
    }

    pub(super) fn list_abilities(&self) -> Vec<AbilityId> {
        self.view.iter_abilities().collect()
    }

    pub(super) fn select_ability(&mut self, ability: Option<AbilityId>) {
        (self.selected_ability, self.selected_targets) = (ability, None);
    }

    /// Returns the next usable ability, or `None` after the last.
    pub(super) fn find_next_ability(&self) -> Option<AbilityId> {
        let current =
            self.view.iter_abilities().position(|ability| Some(ability) == self.selected_ability);
        let mut remaining = self.view.iter_abilities().skip(current.map_or(0, |index| index + 1));
        remaining.find(|&ability| self.view.validate_ability(ability).is_ok())
    }

    /// Lists the hexes of the units that the selected ability, or else an attack, can target.
    pub(super) fn list_target_hexes(&self) -> Vec<Hex> {
        let is_friendly =
            self.selected_ability.is_some_and(|ability| !self.view.database[ability].is_attack());
        let side = if is_friendly { self.view.side } else { self.view.side.opposite() };
        self.view.state.iter_squad(side).map(|unit| unit.hex).collect()
    }

    pub(super) fn update_preview(&mut self, hex: Hex) {
        let unit = self.view.state.find_unit_at(hex);
        self.preview = match (self.selected_ability, unit) {
            (Some(ability), _) => self.preview_ability(ability, hex),
            (None, Some(unit)) if unit.side == self.view.side => Ok(ActionPreview::default()),
            (None, Some(_)) => self.preview_approach(&self.list_basic_attacks(), hex),
            (None, None) => self.preview_move(hex),
        };
    }

    fn list_basic_attacks(&self) -> Vec<AbilityId> {
        let is_basic = |&id: &AbilityId| is_basic_attack(&self.view.database[id]);
        self.list_abilities().iter().copied().filter(is_basic).collect()
    }

    fn preview_move(&self, hex: Hex) -> Result<ActionPreview, ActionError> {
        let (mut moved_view, attacks) = (self.view.with_move(hex)?, self.list_basic_attacks());
        // Refills the action points, so that next turn's opportunities show if the move uses them
        // all.
        let actor = moved_view.state.turn;
        moved_view.state[actor].action_points = moved_view.state[actor].stats.action_points;
        let enemies = moved_view.state.iter_squad(moved_view.side.opposite());
        let opportunities = enemies
            .filter_map(|enemy| AbilityPreview::find_best(&moved_view, &attacks, enemy.hex).ok())
            .collect();
        Ok(ActionPreview {
            route: Some(self.view.find_route(hex)?),
            ability_use: None,
            attack_opportunities: opportunities,
        })
    }

    /// Attacks from the current hex if possible, and otherwise from the best hex among those that
    /// cost the fewest action points.
    fn preview_approach(
        &self,
        abilities: &[AbilityId],
        hex: Hex,
    ) -> Result<ActionPreview, ActionError> {
        let create_preview = |route, ability_use| ActionPreview {
            route,
            ability_use: Some(ability_use),
            attack_opportunities: Vec::new(),
        };
        AbilityPreview::find_best(&self.view, abilities, hex)
            .map(|ability_use| create_preview(None, ability_use))
            .or_else(|error| {
                let options = self.routes.iter().filter_map(|route| {
                    Some((
                        route,
                        AbilityPreview::find_best(
                            &self.view.with_move(route.to).ok()?,
                            abilities,
                            hex,
                        )
                        .ok()?,
                    ))
                });
                // Routes are sorted cheapest first, and `min_by` keeps the first of equal elements.
                let best = options.min_by(|(a, use_a), (b, use_b)| {
                    a.action_points.cmp(&b.action_points).then(
                        use_b.compute_expected_damage().total_cmp(&use_a.compute_expected_damage()),
                    )
                });
                best.map(|(route, ability_use)| create_preview(Some(route.clone()), ability_use))
                    .ok_or(error)
            })
    }

    fn preview_ability(&self, id: AbilityId, hex: Hex) -> Result<ActionPreview, ActionError> {
        let (ability, actor) = (&self.view.database[id], self.view.state.actor());
        let targets = match self.selected_targets {
            _ if ability.range == 0 => TargetHexes::single(actor.hex),
            None if ability.target == Target::Enemy && ability.area.max_targets() == 1 => {
                return self.preview_approach(&[id], hex);
            }
            None => TargetHexes::single(hex),
            // Selecting a target again confirms the current selection.
            Some(selected) if selected.hexes().contains(&hex) => selected,
            Some(selected) => selected.with_hex(hex).ok_or(ActionError::TooManyPicks)?,
        };
        Ok(ActionPreview {
            ability_use: Some(AbilityPreview::new(&self.view, id, targets)?),
            ..ActionPreview::default()
        })
    }

    /// Returns the previewed actions. Empty while more targets can be selected.
    pub(super) fn confirm(&mut self) -> Result<Vec<Action>, ActionError> {
        let ActionPreview { route, ability_use, .. } =
            self.preview.as_ref().map_err(|&error| error)?;
        if let Some(&AbilityPreview { ability, targets, .. }) = ability_use
            .as_ref()
            .filter(|ability_use| self.selected_targets != Some(ability_use.targets))
        {
            let max_targets = self.view.database[ability]
                .area
                .max_targets()
                .min(self.view.list_target_hexes(ability).len());
            if targets.hexes().len() < max_targets {
                self.selected_targets = Some(targets);
                return Ok(Vec::new());
            }
        }
        let walk = route.iter().map(|route| Action::Move(route.to));
        Ok(walk
            .chain(
                ability_use
                    .iter()
                    .map(|ability_use| Action::Use(ability_use.ability, ability_use.targets)),
            )
            .collect())
    }
}
