//! Campaign state and the actions that modify it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Action, ActionError, Companion, EncounterResult, Ending, Event, Job, Night, NightlyStatement,
    Prize, RecruitCondition, RevenuePenalties, Story,
};
use crate::store::{Omissions, StoreError, require};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// 1-based night number.
    pub night: usize,
    pub phase: Phase,
    pub purse: u32,
    /// Unpaid debt from earlier nights, including interest.
    pub arrears: u32,
    /// Cost of tonight's breakages so far.
    pub breakages: u32,
    /// The keys of the jobs that have been won.
    #[serde(rename = "won")]
    pub won_jobs: BTreeSet<String>,
    /// Companion keys, in recruitment order.
    #[serde(rename = "company")]
    pub companions: Vec<String>,
    /// Suppliers, identified by drink key.
    pub suppliers: BTreeSet<String>,
    /// Bottle count by drink key. Has no zero entries.
    pub drinks: BTreeMap<String, u32>,
    #[serde(rename = "record")]
    pub stats: CampaignStats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The opening fight has not been played yet.
    Opening,
    Open,
    Showdown,
    Over(Ending),
}

/// Totals over all nights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignStats {
    pub jobs_won: u32,
    pub fights_lost: u32,
    pub nights_short: u32,
    /// Coins paid to the collector.
    pub paid: u32,
    pub breakages: u32,
}

impl Campaign {
    pub fn new(story: &Story) -> Self {
        Self {
            night: 1,
            phase: Phase::Opening,
            purse: story.purse,
            arrears: 0,
            breakages: 0,
            won_jobs: BTreeSet::new(),
            companions: Vec::new(),
            suppliers: BTreeSet::new(),
            drinks: BTreeMap::new(),
            stats: CampaignStats::default(),
        }
    }

    /// Validates a loaded campaign, and removes the companions, drinks and nights that `story` does
    /// not define.
    pub fn revalidate(
        &mut self,
        story: &Story,
        omissions: &mut Omissions,
    ) -> Result<(), StoreError> {
        require(self.night > 0, "night", self.night)?;
        if self.night > story.nights.len() {
            omissions.add_missing_key("night", &self.night.to_string());
            self.night = story.nights.len();
        }
        for (index, key) in self.companions.iter().enumerate() {
            require(
                !self.companions[..index].contains(key),
                "company",
                format!("with `{key}` twice"),
            )?;
        }
        let mut keep_if = |exists: bool, kind: &str, key: &str| {
            if !exists {
                omissions.add_missing_key(kind, key);
            }
            exists
        };
        self.companions
            .retain(|key| keep_if(story.find_companion(key).is_some(), "companion", key));
        self.suppliers.retain(|key| keep_if(story.drinks.contains_key(key), "drink", key));
        self.drinks.retain(|key, _| keep_if(story.drinks.contains_key(key), "drink", key));
        Ok(())
    }

    /// Returns the current night's definition, clamping `night` to the range that `story` defines.
    pub fn current_night<'s>(&self, story: &'s Story) -> &'s Night {
        &story.nights[self.night.clamp(1, story.nights.len()) - 1]
    }

    pub fn posted_jobs<'s>(
        &self,
        story: &'s Story,
    ) -> impl Iterator<Item = &'s Arc<Job>> + use<'s> {
        self.current_night(story).jobs.iter().filter_map(|key| story.find_job(key))
    }

    /// Returns the mandatory job of the current phase, if any.
    pub fn find_forced_job<'s>(&self, story: &'s Story) -> Option<&'s Arc<Job>> {
        match self.phase {
            Phase::Opening => story.find_job(&story.opening),
            Phase::Showdown => story.find_job(&story.showdown),
            Phase::Open | Phase::Over(_) => None,
        }
    }

    pub fn has_joined(&self, key: &str) -> bool {
        self.companions.iter().any(|companion| companion == key)
    }

    /// Returns the job with `key` if it can be started now.
    pub fn find_available_job<'s>(
        &self,
        story: &'s Story,
        key: &str,
    ) -> Result<&'s Arc<Job>, ActionError> {
        if self.phase != Phase::Open {
            return self
                .find_forced_job(story)
                .filter(|job| job.key == key)
                .ok_or(ActionError::Unavailable);
        }
        let is_companion_bout =
            story.companions.iter().any(|it| it.bout == key && it.arrival_night <= self.night);
        let is_posted = self.posted_jobs(story).any(|job| job.key == key);
        match story
            .find_job(key)
            .filter(|_| is_companion_bout || is_posted)
            .ok_or(ActionError::Unavailable)?
        {
            _ if self.won_jobs.contains(key) => Err(ActionError::AlreadyDone),
            job if self.companions.len() < job.min_companions => {
                Err(ActionError::NotEnoughCompanions(job.min_companions))
            }
            job => Ok(job),
        }
    }

    /// Returns the error that [`Self::apply_action`] would return, without changing the state.
    pub fn check_action(&self, story: &Story, action: &Action) -> Result<(), ActionError> {
        self.clone().apply_action(story, action).map(drop)
    }

    /// Applies `action`. The state is unchanged on error.
    pub fn apply_action(
        &mut self,
        story: &Story,
        action: &Action,
    ) -> Result<Vec<Event>, ActionError> {
        match action {
            Action::CompleteJob(key, encounter_result) => {
                Ok(self.complete_job(story, self.find_available_job(story, key)?, encounter_result))
            }
            _ if self.phase != Phase::Open => Err(ActionError::Unavailable),
            Action::Recruit(key) => {
                let companion =
                    story.find_companion(key).filter(|it| it.arrival_night <= self.night);
                self.recruit(companion.ok_or(ActionError::Unavailable)?)
            }
            Action::Buy(key) => {
                let price = story.drinks.get(key).filter(|_| self.suppliers.contains(key));
                self.spend_coins(*price.ok_or(ActionError::Unavailable)?)?;
                self.add_drinks(key, 1);
                Ok(vec![Event::Bought(key.clone())])
            }
            Action::Hire(service) => {
                self.spend_coins(*story.services.get(service).ok_or(ActionError::Unavailable)?)?;
                Ok(vec![Event::Hired(*service)])
            }
            Action::EndNight(penalties) => Ok(self.end_night(story, *penalties)),
        }
    }

    fn spend_coins(&mut self, price: u32) -> Result<(), ActionError> {
        self.purse = self.purse.checked_sub(price).ok_or(ActionError::NotEnoughCoins(price))?;
        Ok(())
    }

    fn add_drinks(&mut self, drink: &str, bottle_count: u32) {
        if bottle_count > 0 {
            add_saturating(self.drinks.entry(drink.to_owned()).or_default(), bottle_count);
        }
    }

    fn recruit(&mut self, companion: &Companion) -> Result<Vec<Event>, ActionError> {
        match companion.recruit_condition {
            _ if self.has_joined(&companion.key) => return Err(ActionError::AlreadyDone),
            RecruitCondition::Bout => return Err(ActionError::Unavailable),
            RecruitCondition::Coins(price) => self.spend_coins(price)?,
            RecruitCondition::JobsWon(job_count) if self.stats.jobs_won < job_count => {
                return Err(ActionError::NotEnoughJobsWon(job_count));
            }
            RecruitCondition::JobsWon(_) => {}
            RecruitCondition::Drink => {
                let largest_stock =
                    self.drinks.values_mut().filter(|bottle_count| **bottle_count > 0).max();
                *largest_stock.ok_or(ActionError::NoDrink)? -= 1;
                self.drinks.retain(|_, bottle_count| *bottle_count > 0);
            }
        }
        Ok(vec![self.add_companion(companion)])
    }

    fn add_companion(&mut self, companion: &Companion) -> Event {
        self.companions.push(companion.key.clone());
        Event::Joined(companion.key.clone())
    }

    fn complete_job(
        &mut self,
        story: &Story,
        job: &Job,
        encounter_result: &EncounterResult,
    ) -> Vec<Event> {
        self.drinks.clone_from(&encounter_result.remaining_drinks);
        self.drinks.retain(|_, bottle_count| *bottle_count > 0);
        add_saturating(&mut self.breakages, encounter_result.breakages);
        add_saturating(&mut self.stats.breakages, encounter_result.breakages);
        add_saturating(&mut self.stats.fights_lost, u32::from(!encounter_result.is_won));

        let mut events = vec![Event::JobCompleted(job.key.clone(), encounter_result.is_won)];
        if encounter_result.is_won && self.posted_jobs(story).any(|posted| posted.key == job.key) {
            events.extend(self.grant_rewards(story, job, encounter_result.loot));
        }
        // A bout recruits its companion whether it is won or lost.
        let is_recruited = |it: &&Companion| {
            it.bout == job.key
                && it.recruit_condition == RecruitCondition::Bout
                && !self.has_joined(&it.key)
        };
        if let Some(companion) = story.companions.iter().find(is_recruited) {
            events.push(self.add_companion(companion));
        }
        match self.phase {
            Phase::Opening => self.phase = Phase::Open,
            Phase::Showdown => {
                let ending = Ending::from_outcome(self.arrears == 0, encounter_result.is_won);
                self.phase = Phase::Over(ending);
                events.push(Event::Ended(ending));
            }
            Phase::Open | Phase::Over(_) => {}
        }
        events
    }

    fn grant_rewards(&mut self, story: &Story, job: &Job, loot: u32) -> Vec<Event> {
        let coins = job.pay.saturating_add(loot);
        add_saturating(&mut self.purse, coins);
        add_saturating(&mut self.stats.jobs_won, 1);
        self.won_jobs.insert(job.key.clone());
        for prize in &job.prizes {
            if let Prize::Supplier(drink) = prize {
                self.suppliers.insert(drink.clone());
                self.add_drinks(drink, story.bottles_per_delivery);
            }
        }
        let prizes = job.prizes.iter().cloned().map(Event::Received);
        [Event::Earned(coins)].into_iter().chain(prizes).collect()
    }

    fn end_night(&mut self, story: &Story, penalties: RevenuePenalties) -> Vec<Event> {
        let mut statement = NightlyStatement::compute(self, story, penalties);
        let is_last_night = self.night >= story.nights.len();
        if is_last_night {
            statement.interest = 0;
        }
        (self.purse, self.breakages) = (statement.compute_surplus(), 0);
        self.arrears = statement.compute_shortfall().saturating_add(statement.interest);
        add_saturating(&mut self.stats.paid, statement.compute_amount_paid());
        add_saturating(&mut self.stats.nights_short, u32::from(self.arrears > 0));
        if is_last_night {
            self.phase = Phase::Showdown;
            return vec![Event::StatementIssued(statement), Event::ShowdownStarted];
        }
        self.night += 1;
        for drink in self.suppliers.clone() {
            self.add_drinks(&drink, story.bottles_per_delivery);
        }
        vec![Event::StatementIssued(statement), Event::NightStarted(self.night)]
    }
}

/// Saturates, because a loaded save can hold any value.
fn add_saturating(sum: &mut u32, amount: u32) {
    *sum = sum.saturating_add(amount);
}
