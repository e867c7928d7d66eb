//! Hub menus and their commands: availability, campaign actions and display text.

use std::sync::Arc;

use black_eye_common::session::{FightKind, get_fight_symbol};
use black_eye_common::ui::ListItem;
use black_eye_core::Localization;
use black_eye_rules::campaign::{Action, ActionError, Job, Prize, RecruitCondition, Service};

use super::content::{Role, get_fight_kind};
use super::progress::Progress;

/// A menu that offers commands.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum HubMenu {
    JobList,
    /// The confirmation menu that shows the nightly statement.
    Closing,
    Character(String),
}

#[derive(Clone, Debug)]
pub(super) enum HubCommand {
    StartJob(Arc<Job>),
    Recruit(String),
    Buy(String),
    Hire(Service),
    DrinkAle,
    OpenClosingMenu,
    Pay,
    Leave,
}

impl PartialEq for HubCommand {
    fn eq(&self, other: &Self) -> bool {
        match (&self, other) {
            (Self::StartJob(this), Self::StartJob(other)) => this.key == other.key,
            (Self::Recruit(this), Self::Recruit(other)) | (Self::Buy(this), Self::Buy(other)) => {
                this == other
            }
            (Self::Hire(this), Self::Hire(other)) => this == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl HubMenu {
    /// The last command is always `Leave`.
    pub(super) fn list_commands(&self, progress: &Progress) -> Vec<HubCommand> {
        let (content, campaign) = (&progress.content, &progress.campaign);
        let (story, jobs) = (&content.story, campaign.posted_jobs(&content.story));
        let mut commands = match self {
            Self::JobList => jobs
                .cloned()
                .map(HubCommand::StartJob)
                .chain([HubCommand::OpenClosingMenu])
                .collect(),
            Self::Closing => vec![HubCommand::Pay],
            Self::Character(key) => match content.hub_config.find_role(key) {
                Role::Keeper => {
                    let brawls = jobs
                        .filter(|job| get_fight_kind(&job.task) == FightKind::Brawl)
                        .cloned()
                        .map(HubCommand::StartJob);
                    let drinks =
                        story.drinks.keys().filter(|key| campaign.suppliers.contains(*key));
                    brawls
                        .chain(drinks.cloned().map(HubCommand::Buy))
                        .chain([HubCommand::DrinkAle])
                        .collect()
                }
                Role::Collector => vec![HubCommand::OpenClosingMenu],
                Role::Offers(service) => vec![HubCommand::Hire(service)],
                Role::Talker => match story.find_companion(key) {
                    Some(it)
                        if !campaign.has_joined(key)
                            && it.recruit_condition != RecruitCondition::Bout =>
                    {
                        vec![HubCommand::Recruit(key.clone())]
                    }
                    Some(it) => {
                        Vec::from_iter(story.find_job(&it.bout).cloned().map(HubCommand::StartJob))
                    }
                    None => Vec::new(),
                },
            },
        };
        commands.push(HubCommand::Leave);
        commands
    }
}

impl HubCommand {
    pub(super) fn to_action(&self, progress: &Progress) -> Option<Action> {
        match self {
            Self::Recruit(key) => Some(Action::Recruit(key.clone())),
            Self::Buy(key) => Some(Action::Buy(key.clone())),
            Self::Hire(service) => Some(Action::Hire(*service)),
            Self::Pay => Some(Action::EndNight(progress.compute_penalties())),
            Self::StartJob(_) | Self::DrinkAle | Self::OpenClosingMenu | Self::Leave => None,
        }
    }

    pub(super) fn find_error(&self, progress: &Progress) -> Option<ActionError> {
        let (story, campaign) = (&progress.content.story, &progress.campaign);
        match self {
            Self::StartJob(job) => campaign.find_available_job(story, &job.key).err(),
            Self::Hire(Service::Mop) if progress.stains.is_empty() => {
                Some(ActionError::AlreadyDone)
            }
            Self::Hire(Service::Healer)
                if progress.injuries.values().all(|it| it.wound_count() == 0) =>
            {
                Some(ActionError::AlreadyDone)
            }
            _ => campaign.check_action(story, &self.to_action(progress)?).err(),
        }
    }

    pub(super) fn format_list_item(&self, progress: &Progress, text: &Localization) -> ListItem {
        let (story, error) = (&progress.content.story, self.find_error(progress));
        let format_cost =
            |price: Option<&u32>| price.map(|price| format!("−{price}")).unwrap_or_default();
        let (label, detail) = match self {
            Self::StartJob(job) => {
                let name = text.get(&format!("job-{}", job.key));
                let pay = if job.pay > 0 { format!("+{}", job.pay) } else { String::new() };
                let detail =
                    if error == Some(ActionError::AlreadyDone) { "✔".to_owned() } else { pay };
                (format!("{} {name}", get_fight_symbol(get_fight_kind(&job.task))), detail)
            }
            Self::Recruit(key) => {
                match story.find_companion(key).map(|companion| companion.recruit_condition) {
                    Some(RecruitCondition::Coins(price)) => {
                        (text.get("wish-court-Coins"), format_cost(Some(&price)))
                    }
                    Some(RecruitCondition::Drink) => (text.get("wish-court-Drink"), String::new()),
                    _ => (text.get("wish-court"), String::new()),
                }
            }
            Self::Buy(key) => {
                (text.get(&format!("item-{key}")), format_cost(story.drinks.get(key)))
            }
            Self::Hire(service) => {
                (text.get(&format!("wish-{service}")), format_cost(story.services.get(service)))
            }
            Self::DrinkAle => (text.get("wish-ale"), String::new()),
            Self::OpenClosingMenu => (text.get("wish-close"), "▸".to_owned()),
            Self::Pay if progress.is_last_night() => (text.get("wish-pay-last"), String::new()),
            Self::Pay => (text.get("wish-pay"), String::new()),
            Self::Leave => (text.get("wish-leave"), String::new()),
        };
        ListItem { label, detail, is_enabled: error.is_none() }
    }

    /// Formats the description's paragraphs. If the command is unavailable, the last one gives the
    /// reason.
    pub(super) fn format_notes(&self, progress: &Progress, text: &Localization) -> Vec<String> {
        let statement = progress.compute_statement();
        let mut notes = match self {
            Self::StartJob(job) if job.pay == 0 => vec![text.get("job-bout-note")],
            Self::StartJob(job) => {
                let kind = get_fight_kind(&job.task);
                let instructions = format!(
                    "{}. {}",
                    text.get(&format!("place-{kind}")),
                    text.get(&format!("how-{kind}"))
                );
                let prizes =
                    job.prizes.iter().map(|prize| format!("★ {}", format_prize(prize, text)));
                [text.get(&format!("job-{}-note", job.key)), String::new(), instructions]
                    .into_iter()
                    .chain(prizes)
                    .collect()
            }
            Self::Recruit(_) => vec![text.get("wish-court-note")],
            Self::Buy(key) => {
                let bottle_count = progress.campaign.drinks.get(key).copied().unwrap_or(0);
                vec![
                    text.get(&format!("item-{key}-note")),
                    text.format_with_arg("drink-note", "count", bottle_count),
                ]
            }
            Self::Hire(Service::Mop) => {
                vec![text.format_with_arg("wish-Mop-note", "count", statement.stain_penalty)]
            }
            Self::Hire(Service::Healer) => {
                vec![text.format_with_arg("wish-Healer-note", "count", statement.bruise_penalty)]
            }
            Self::DrinkAle => vec![text.get("wish-ale-note")],
            Self::OpenClosingMenu | Self::Pay => vec![text.get("wish-close-note")],
            Self::Leave => Vec::new(),
        };
        notes.extend(self.find_error(progress).map(|error| match error {
            ActionError::AlreadyDone => format!("✔ {}", text.get("refused-Done")),
            ActionError::Unavailable => format!("✘ {}", text.get("refused-NotOnOffer")),
            ActionError::NoDrink => format!("✘ {}", text.get("refused-Drink")),
            ActionError::NotEnoughCoins(count) => {
                format!("✘ {}", text.format_with_arg("refused-Coins", "count", count))
            }
            ActionError::NotEnoughJobsWon(count) => {
                format!("✘ {}", text.format_with_arg("refused-JobsWon", "count", count))
            }
            ActionError::NotEnoughCompanions(count) => {
                format!("✘ {}", text.format_with_arg("refused-Companions", "count", count))
            }
        }));
        notes
    }
}

pub(super) fn format_prize(prize: &Prize, text: &Localization) -> String {
    match prize {
        Prize::Crystal(key) => {
            text.format_with_arg("prize-crystal", "name", text.get(&format!("crystal-{key}")))
        }
        Prize::Weapon(key) => {
            text.format_with_arg("prize-weapon", "name", text.get(&format!("duel-weapon-{key}")))
        }
        Prize::Supplier(key) => {
            text.format_with_arg("prize-supplier", "name", text.get(&format!("supplier-{key}")))
        }
    }
}
