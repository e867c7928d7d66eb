//! The end-of-night financial statement. All amounts are in coins.

use super::{Campaign, Story};

/// Conditions that reduce the night's takings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RevenuePenalties {
    pub stain_count: u32,
    pub bruised_face_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightlyStatement {
    pub purse: u32,
    pub takings: u32,
    /// `breakages`, `stain_penalty` and `bruise_penalty` are deducted from `takings`.
    pub breakages: u32,
    pub stain_penalty: u32,
    pub bruise_penalty: u32,
    pub due: u32,
    /// Unpaid debt from earlier nights, including interest.
    pub arrears: u32,
    /// Interest on tonight's shortfall.
    pub interest: u32,
}

impl NightlyStatement {
    /// Computes the statement that closing now would produce.
    pub fn compute(campaign: &Campaign, story: &Story, penalties: RevenuePenalties) -> Self {
        let rules = story.takings;
        let takings = rules.base + rules.bonus_per_supplier * campaign.suppliers.len() as u32;
        // The penalties together cannot exceed `takings`.
        let stain_penalty = (penalties.stain_count / rules.stains_per_coin)
            .min(rules.max_stain_penalty)
            .min(takings);
        let bruise_penalty = (penalties.bruised_face_count * rules.penalty_per_bruised_face)
            .min(takings - stain_penalty);
        let mut statement = Self {
            purse: campaign.purse,
            takings,
            breakages: campaign.breakages,
            stain_penalty,
            bruise_penalty,
            due: campaign.current_night(story).due,
            arrears: campaign.arrears,
            interest: 0,
        };
        let interest =
            (u64::from(statement.compute_shortfall()) * u64::from(story.interest)).div_ceil(100);
        statement.interest = interest.try_into().unwrap_or(u32::MAX);
        statement
    }

    /// Returns purse plus takings minus losses. Negative if breakages exceed both.
    pub fn compute_balance(&self) -> i64 {
        let losses = [self.breakages, self.stain_penalty, self.bruise_penalty].map(i64::from);
        i64::from(self.purse) + i64::from(self.takings) - losses.iter().sum::<i64>()
    }

    pub fn compute_amount_owed(&self) -> u32 {
        self.due.saturating_add(self.arrears)
    }

    pub fn compute_amount_paid(&self) -> u32 {
        clamp_to_coins(self.compute_balance()).min(self.compute_amount_owed())
    }

    pub fn compute_surplus(&self) -> u32 {
        clamp_to_coins(self.compute_balance() - i64::from(self.compute_amount_owed()))
    }

    pub fn compute_shortfall(&self) -> u32 {
        clamp_to_coins(i64::from(self.compute_amount_owed()) - self.compute_balance())
    }
}

fn clamp_to_coins(amount: i64) -> u32 {
    amount.max(0).try_into().unwrap_or(u32::MAX)
}
