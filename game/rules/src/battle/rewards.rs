//! Battle rewards.

use super::formulas::round_down;
use super::{Battle, Enemy, ItemId, MemberId, Outcome, Party, Recruit, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewards {
    pub money: u32,
    /// Granted to every member, including those outside the line-up, so that none falls behind.
    pub experience: u32,
    /// Whether the team attack bonus was applied to money and experience.
    pub team_attack_bonus: bool,
    pub items: Vec<ItemId>,
    /// Members that leveled up, with their new levels.
    pub level_ups: Vec<(MemberId, u32)>,
}

impl Party {
    /// Call once after the battle ends. A defeat updates only the bestiary: it grants nothing and
    /// consumes no items.
    pub fn collect_rewards(&mut self, battle: &Battle) -> Rewards {
        self.bestiary = battle.bestiary.clone();
        if !matches!(battle.outcome(), Some(Outcome::Won | Outcome::Fled)) {
            return Rewards::default();
        }
        let (database, rules) = (&battle.database, battle.database.rules());
        let bonus = if battle.team_attack_used { rules.team_attack_bonus } else { 1.0 };
        let sum_rewards = |get_reward: fn(&Enemy) -> u32| {
            let sum: u32 =
                battle.iter_killed_enemies().map(|enemy| get_reward(&database[enemy])).sum();
            round_down(f64::from(sum) * bonus)
        };
        let (money, experience) =
            (sum_rewards(|enemy| enemy.money), sum_rewards(|enemy| enemy.experience));

        self.money = self.money.saturating_add(money);
        self.items = battle.state.items.iter().copied().collect();
        for &item in &battle.loot {
            *self.items.entry(item).or_default() += 1;
        }
        let level_ups = self.recruits.iter_mut().filter_map(|recruit| {
            recruit.add_experience(experience, rules).then_some((recruit.id, recruit.level))
        });
        Rewards {
            money,
            experience,
            team_attack_bonus: battle.team_attack_used,
            items: battle.loot.clone(),
            level_ups: level_ups.collect(),
        }
    }
}

impl Recruit {
    /// Returns whether the recruit leveled up.
    fn add_experience(&mut self, experience: u32, rules: &Rules) -> bool {
        let previous_level = self.level;
        self.experience = self.experience.saturating_add(experience);
        while let Some(needed) = rules.get_level_up_experience(self.level)
            && needed <= self.experience
        {
            self.experience -= needed;
            self.level += 1;
        }
        self.level > previous_level
    }
}
