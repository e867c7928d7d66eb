//! The characters and stations that the player can interact with.

use black_eye_common::session::{FightKind, get_fight_symbol};
use black_eye_rules::campaign::ActionError;
use glam::Vec3;

use super::Hub;
use crate::command::{HubCommand, HubMenu};
use crate::content::get_fight_kind;
use crate::progress::Progress;

/// In metres. Long enough to talk across the bar.
const INTERACTION_RANGE: f32 = 3.0;
/// In radians from the view center.
const MAX_AIM_ANGLE: f32 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Interactable {
    Character(String),
    Station(FightKind),
}

impl Hub {
    pub(crate) fn list_interactables(
        &self,
        progress: &Progress,
    ) -> impl Iterator<Item = (Interactable, Vec3)> {
        let stations = progress.content.hub_config.stations.iter();
        let regulars = &progress.content.hub_config.residents;
        let people = self.taproom.head_positions().filter_map(|(key, head)| {
            let regular = regulars.iter().find(|regular| regular.key == key)?;
            Some((Interactable::Character(regular.key.clone()), head))
        });
        people.chain(stations.map(|(&kind, &position)| (Interactable::Station(kind), position)))
    }

    /// Returns the interactable closest to the view center, if any is in range.
    pub(crate) fn find_targeted_interactable(&self, progress: &Progress) -> Option<Interactable> {
        let eye = self.taproom.eye_transform();
        // Vertical offset has less weight, so that short characters can be targeted without looking
        // down.
        let flatten = |direction: Vec3| direction * Vec3::new(1.0, 0.3, 1.0);
        let forward = flatten(eye.rotation * Vec3::NEG_Z);
        let in_range = self
            .list_interactables(progress)
            .filter(|(_, position)| position.distance(eye.translation) < INTERACTION_RANGE);
        let angles = in_range.map(|(interactable, position)| {
            (interactable, flatten(position - eye.translation).angle_between(forward))
        });
        angles
            .filter(|&(_, angle)| angle < MAX_AIM_ANGLE)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(interactable, _)| interactable)
    }
}

impl Interactable {
    /// Returns the symbol to draw above the interactable, if it offers a command.
    pub(super) fn find_marker(&self, progress: &Progress) -> Option<&'static str> {
        let menu = if let Self::Character(key) = self {
            HubMenu::Character(key.clone())
        } else {
            HubMenu::JobList
        };
        let get_marker = |command: HubCommand| match (&command, self) {
            _ if command.find_error(progress) == Some(ActionError::AlreadyDone) => None,
            (HubCommand::StartJob(job), &Self::Station(kind)) => {
                (get_fight_kind(&job.task) == kind).then(|| get_fight_symbol(kind))
            }
            (HubCommand::StartJob(job), _) => {
                (job.pay > 0).then(|| get_fight_symbol(get_fight_kind(&job.task)))
            }
            (HubCommand::Recruit(_), _) => Some("!"),
            (HubCommand::OpenClosingMenu, Self::Character(_)) => Some("☾"),
            _ => None,
        };
        menu.list_commands(progress).into_iter().find_map(get_marker)
    }
}
