//! A bot that plays the hub through the same buttons as a player.

use std::collections::BTreeMap;

use black_eye_brawl_sim::bot::Skill;
use black_eye_common::controls::Button;
use black_eye_core::TICK_RATE;
use black_eye_rules::campaign::Service;

use super::command::{HubCommand, HubMenu};
use super::hub::{Hub, Interactable};
use super::progress::Progress;

/// Ticks between presses.
const PRESS_INTERVAL_TICKS: u32 = TICK_RATE / 2;
/// Timeouts for reaching a character and for finishing a fight.
const TIMEOUT_TICKS: (u32, u32) = (40 * TICK_RATE, 20 * 60 * TICK_RATE);
/// Attempts per fight, if `uses_full_strategy`.
const MAX_ATTEMPTS: u32 = 4;

pub(super) struct CampaignBot {
    pub skill: Skill,
    /// The menu that the bot is heading for, and the command that it will choose there.
    goal: Option<(HubMenu, HubCommand)>,
    /// Ticks since the current goal or fight began.
    elapsed_ticks: u32,
    /// The last night on which each job or character key was attempted.
    last_attempt_night: BTreeMap<String, usize>,
    /// Retries of the current fight.
    retry_count: u32,
}

impl CampaignBot {
    pub(super) fn new(skill: Skill) -> Self {
        Self {
            skill,
            goal: None,
            elapsed_ticks: 0,
            last_attempt_night: BTreeMap::new(),
            retry_count: 0,
        }
    }

    /// Returns whether the bot recruits, hires the mop and retries lost fights.
    fn uses_full_strategy(&self) -> bool {
        self.skill == Skill::Fighter
    }

    /// Counts one fight tick, and returns whether the fight has timed out.
    pub(super) fn poll_fight_timeout(&mut self) -> bool {
        self.elapsed_ticks += 1;
        self.elapsed_ticks > TIMEOUT_TICKS.1
    }

    /// Call when a fight ends. Returns whether to retry it.
    pub(super) fn decide_retry(&mut self, has_won: bool) -> bool {
        let should_retry =
            !has_won && self.uses_full_strategy() && self.retry_count + 1 < MAX_ATTEMPTS;
        (self.elapsed_ticks, self.retry_count) =
            (0, if should_retry { self.retry_count + 1 } else { 0 });
        should_retry
    }

    pub(super) fn choose_button(&mut self, hub: &mut Hub, progress: &Progress) -> Option<Button> {
        self.elapsed_ticks += 1;
        hub.taproom.destination = None;
        if hub.can_walk() {
            return self.navigate_to_goal(hub, progress);
        }
        if !self.elapsed_ticks.is_multiple_of(PRESS_INTERVAL_TICKS) {
            return None;
        }
        let Some(panel) = hub.panel.as_ref().filter(|_| hub.dialogue_queue.is_empty()) else {
            return Some(Button::Confirm);
        };
        let target_command = if panel.menu == HubMenu::Closing {
            Some(HubCommand::Pay)
        } else {
            self.goal.as_ref().map(|it| it.1.clone())
        };
        Some(
            match panel
                .menu
                .list_commands(progress)
                .iter()
                .position(|command| Some(command) == target_command.as_ref())
            {
                None => Button::Cancel,
                Some(index) if index != panel.cursor => Button::Back,
                Some(_) => {
                    self.goal = None;
                    Button::Confirm
                }
            },
        )
    }

    fn navigate_to_goal(&mut self, hub: &mut Hub, progress: &Progress) -> Option<Button> {
        if self.goal.is_none() || self.elapsed_ticks > TIMEOUT_TICKS.0 {
            (self.goal, self.elapsed_ticks) = (Some(self.choose_goal(progress)), 0);
        }
        let HubMenu::Character(key) = &self.goal.as_ref()?.0 else { return Some(Button::Log) };
        let target = Interactable::Character(key.clone());
        if hub.find_targeted_interactable(progress).as_ref() == Some(&target) {
            return Some(Button::Confirm);
        }
        let position = hub
            .list_interactables(progress)
            .find(|(interactable, _)| *interactable == target)
            .map(|(_, position)| position);
        hub.taproom.destination = position;
        None
    }

    /// Priority order: recruit, take jobs, mop if that is profitable, end the night.
    fn choose_goal(&mut self, progress: &Progress) -> (HubMenu, HubCommand) {
        let (content, night) = (&progress.content, progress.campaign.night);
        let people = content.hub_config.residents.iter().filter(|_| self.uses_full_strategy());
        let menus =
            people.map(|regular| HubMenu::Character(regular.key.clone())).chain([HubMenu::JobList]);
        let offers = menus.flat_map(|it| {
            it.list_commands(progress).into_iter().map(move |command| (it.clone(), command))
        });
        let is_mop_profitable = content
            .story
            .services
            .get(&Service::Mop)
            .is_some_and(|&price| price < progress.compute_statement().stain_penalty);
        let ranked = offers
            .filter(|(_, command)| command.find_error(progress).is_none())
            .filter_map(|goal| match &goal {
                (_, HubCommand::Recruit(key)) => Some((0, key.clone(), goal)),
                (HubMenu::JobList, HubCommand::StartJob(job)) => Some((1, job.key.clone(), goal)),
                (HubMenu::Character(key), HubCommand::Hire(Service::Mop)) if is_mop_profitable => {
                    Some((2, key.clone(), goal))
                }
                _ => None,
            });
        let untried = ranked.filter(|(_, key, _)| self.last_attempt_night.get(key) != Some(&night));
        let Some((_, key, goal)) = untried.min_by_key(|&(rank, ..)| rank) else {
            return (HubMenu::JobList, HubCommand::OpenClosingMenu);
        };
        self.last_attempt_night.insert(key, night);
        goal
    }
}
