//! Predicts incoming enemy attacks from the hero's knowledge.

use super::resolver::ActionResolver;
use super::{Action, ActionError, Amounts, Event, FighterId, Intent, Move, Stance, Strike, View};

/// One enemy's upcoming attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub who: FighterId,
    /// The shown attack. `None` if the enemy hides its move.
    pub shown: Option<Strike>,
    /// Other possible attacks, if the enemy hides its move or can feint.
    pub alternatives: Vec<Strike>,
}

/// Predicted attacks on the hero in one stance. Each includes the statuses from earlier shown
/// attacks, so the prediction is exact up to the first enemy that hides its move or feints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threats {
    /// In acting order. Omits enemies that show a breather.
    pub attacks: Vec<Threat>,
}

impl Threat {
    pub fn iter_possible_strikes(&self) -> impl Iterator<Item = &Strike> {
        self.shown.iter().chain(&self.alternatives)
    }
}

impl Threats {
    /// Returns the damage to each bar from the shown attacks.
    pub fn sum_shown_damage(&self) -> Amounts {
        let shown = self.attacks.iter().filter_map(|threat| threat.shown);
        Amounts::from_fn(|kind| shown.clone().map(|strike| strike.bar_damage[kind]).sum())
    }

    /// Returns the damage to each bar if every uncertain attack is the worst one.
    pub fn sum_worst_case_damage(&self) -> Amounts {
        Amounts::from_fn(|kind| {
            let worst = |threat: &Threat| {
                threat.iter_possible_strikes().map(|strike| strike.bar_damage[kind]).max()
            };
            self.attacks.iter().filter_map(worst).sum()
        })
    }
}

impl View {
    /// Predicts from the current state.
    pub fn predict_threats(&self, stance: Stance) -> Threats {
        self.simulate_threats(ActionResolver::new(&self.database, &self.state), stance)
    }

    /// Predicts from the state after `action`, which may defeat or weaken an enemy.
    pub fn predict_threats_after(
        &self,
        action: Action,
        stance: Stance,
    ) -> Result<Threats, ActionError> {
        Ok(self.simulate_threats(self.simulate_action(action)?, stance))
    }

    fn simulate_threats(&self, mut resolver: ActionResolver, stance: Stance) -> Threats {
        resolver.emit(Event::StanceChanged { stance });
        let mut attacks = Vec::new();
        for who in (0..self.state.enemies.len()).map(FighterId::Enemy) {
            let (enemy, hero) = (&resolver.state[who], &resolver.state.hero);
            let shown = match enemy.intent {
                _ if !resolver.can_act(who) => continue,
                None | Some(Intent::Shown(Move::Breather)) => continue,
                Some(Intent::Shown(Move::Use(attack))) => Some(attack),
                Some(Intent::Hidden) => None,
            };
            let strike = |attack| Strike::new(&self.database, enemy, attack, hero);
            let is_uncertain =
                shown.is_none() || enemy.get_behavior(&self.database).feint_chance > 0;
            let mut alternatives =
                if is_uncertain { enemy.list_attacks(&self.database) } else { Vec::new() };
            alternatives.retain(|&attack| Some(attack) != shown && !enemy.is_exhausted(attack));
            let alternatives = alternatives.into_iter().map(strike).collect();
            attacks.push(Threat { who, shown: shown.map(strike), alternatives });
            if let Some(attack) = shown {
                resolver.resolve_enemy_move(who, Move::Use(attack));
            }
        }
        Threats { attacks }
    }
}
