//! The hero's command menu and its cursor.

use black_eye_rules::duel::{Action, FighterId, Hand, LocalizedMessage, OwnableId, View};
use black_eye_rules::turns::View as _;

use super::text_formatter::TextFormatter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
pub(super) enum Page {
    Attacks,
    Weapons,
    Items,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    Act(Action),
    Open(Page),
}

pub(super) struct CommandMenu {
    pub page: Page,
    pub target: FighterId,
    /// Indexed by page.
    cursors: [usize; 3],
}

impl Default for CommandMenu {
    fn default() -> Self {
        Self { page: Page::Attacks, target: FighterId::Enemy(0), cursors: [0; 3] }
    }
}

impl CommandMenu {
    /// The first page lists the attacks, the breather and two page links. Other pages end with a
    /// link back.
    pub(super) fn list_commands(&self, view: &View) -> Vec<Command> {
        let (actions, pages): (Vec<_>, &[_]) = match self.page {
            Page::Attacks => {
                let attacks = view
                    .list_attacks()
                    .into_iter()
                    .map(|attack| Action::Attack(attack, self.target));
                (attacks.chain([Action::Breather]).collect(), &[Page::Weapons, Page::Items])
            }
            Page::Weapons => {
                let is_grip_change =
                    |action: &Action| matches!(action, Action::Wield(_) | Action::Sheathe(_));
                (
                    view.list_legal_actions().into_iter().filter(is_grip_change).collect(),
                    &[Page::Attacks],
                )
            }
            Page::Items => {
                let items = view.state.items.keys().map(|&item| {
                    Action::Item(item, view.database[item].is_thrown().then_some(self.target))
                });
                (items.collect(), &[Page::Attacks])
            }
        };
        actions
            .into_iter()
            .map(Command::Act)
            .chain(pages.iter().copied().map(Command::Open))
            .collect()
    }

    pub(super) fn get_cursor(&self, command_list: &[Command]) -> usize {
        self.cursors[self.page as usize].min(command_list.len() - 1)
    }

    pub(super) fn set_cursor(&mut self, index: usize) {
        self.cursors[self.page as usize] = index;
    }

    /// Returns the action under the cursor.
    pub(super) fn get_preview_action(&self, view: &View) -> Option<Action> {
        let command_list = self.list_commands(view);
        if let Command::Act(action) = command_list[self.get_cursor(&command_list)] {
            Some(action)
        } else {
            None
        }
    }

    /// Selects the next standing enemy. With `keep_current`, keeps a target that is still standing.
    pub(super) fn select_next_target(&mut self, view: &View, keep_current: bool) {
        let standing = || view.state.iter_standing_enemies().map(|enemy| enemy.id);
        let next =
            standing().find(|&enemy| enemy > self.target || (keep_current && enemy == self.target));
        self.target = next.or(standing().next()).unwrap_or(self.target);
    }
}

impl Command {
    /// Returns the label, the right-aligned detail and the description lines.
    pub(super) fn describe(
        self,
        view: &View,
        formatter: TextFormatter,
    ) -> (String, String, Vec<String>) {
        let (text, mut equipment) = (formatter.text, view.state.hero.equipment);
        let describe_simple = |id: &str, detail: &str| {
            (text.get(id), detail.to_owned(), vec![text.get(&format!("{id}-note"))])
        };
        match self {
            Self::Open(Page::Attacks) => (text.get("menu-back"), String::new(), Vec::new()),
            Self::Open(page) => describe_simple(&format!("page-{page}"), "▸"),
            Self::Act(Action::Breather) => {
                let note = text.format_with_arg(
                    "command-breather-note",
                    "stamina",
                    view.database.rules().breather_stamina,
                );
                (text.get("command-breather"), String::new(), vec![note])
            }
            Self::Act(Action::Sheathe(hand)) => describe_simple(
                if hand == Hand::Main { "command-sheathe" } else { "command-lower" },
                &text.get("command-free"),
            ),
            Self::Act(Action::Wield(hands)) => {
                equipment.hands = hands;
                let facts = equipment
                    .main_weapon()
                    .map(|weapon| formatter.describe_ownable(OwnableId::Weapon(weapon)));
                (
                    formatter.format_message(LocalizedMessage::from_hands(
                        formatter.database,
                        &equipment,
                    )),
                    String::new(),
                    facts.unwrap_or_default(),
                )
            }
            Self::Act(Action::Item(item, _)) => (
                formatter.format_ownable(OwnableId::Item(item)),
                format!("× {}", view.state.items[&item]),
                formatter.describe_ownable(OwnableId::Item(item)),
            ),
            Self::Act(Action::Attack(attack, _)) => (
                formatter.format_message(LocalizedMessage::from_attack(formatter.database, attack)),
                String::new(),
                Vec::new(),
            ),
            Self::Act(Action::Stance(stance)) => {
                (formatter.format_stance(stance), text.get("command-free"), Vec::new())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::assert_variant_messages;

    use super::*;

    #[test]
    fn every_variant_has_message() {
        assert_variant_messages::<Page>("page-{}", &["Attacks"]);
        assert_variant_messages::<Page>("page-{}-note", &["Attacks"]);
    }
}
