//! The command menu for a party member's turn, built only from the party's view.

use std::collections::BTreeMap;

use black_eye_common::ui::ListItem;
use black_eye_rules::battle::{Action, ActionError, FighterId, Side, View};
use black_eye_rules::turns::View as _;

use super::text_formatter::TextFormatter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Page {
    #[default]
    Root,
    Skills,
    Items,
    Crystals,
}

enum EntryAction {
    Open(Page),
    /// One action per valid target. Empty if the action is illegal.
    Target(Vec<Action>),
}

pub(super) struct MenuEntry {
    pub list_item: ListItem,
    /// The entry's description, or the reason that it is disabled.
    pub note: String,
    action: EntryAction,
}

/// Result of confirming an entry.
#[derive(Debug, PartialEq)]
pub(super) enum ConfirmResult {
    Act(Action),
    Navigated,
    Rejected,
}

#[derive(Default)]
pub(super) struct CommandMenu {
    page: Page,
    /// During target selection: the same action for each valid target.
    target_options: Option<Vec<Action>>,
    /// Each member's cursor index on each page, and the last target on each side.
    cursors: BTreeMap<(FighterId, Page), usize>,
    last_targets: BTreeMap<Side, FighterId>,
}

pub(super) fn get_target(action: Action) -> Option<FighterId> {
    match action {
        Action::Attack(target) => Some(target),
        Action::Skill(_, target) | Action::Item(_, target) => target,
        _ => None,
    }
}

fn clear_target(action: Action) -> Action {
    match action {
        Action::Attack(_) => Action::Attack(FighterId { side: Side::Enemy, index: 0 }),
        Action::Skill(skill, _) => Action::Skill(skill, None),
        Action::Item(item, _) => Action::Item(item, None),
        other => other,
    }
}

/// Lists the legal actions that differ from `action` only in their target.
fn list_target_options(action: Action, view: &View) -> Vec<Action> {
    view.list_legal_actions()
        .into_iter()
        .filter(|&legal| clear_target(legal) == clear_target(action))
        .collect()
}

impl CommandMenu {
    pub(super) fn build_entries(&self, view: &View, formatter: TextFormatter) -> Vec<MenuEntry> {
        let (database, text, actor) = (formatter.database, formatter.text, view.state.actor());
        let create_action_entry = |action: Action, label: String, detail: String, note: String| {
            let target_options = list_target_options(action, view);
            let error = view.validate_action(action).err().filter(|_| target_options.is_empty());
            let note = error
                .map_or(note, |error: ActionError| formatter.format_key("refusal", error.as_ref()));
            MenuEntry {
                list_item: ListItem { label, detail, is_enabled: !target_options.is_empty() },
                note,
                action: EntryAction::Target(target_options),
            }
        };
        let create_simple_entry = |action, id: &str| {
            create_action_entry(
                action,
                formatter.format_action(action),
                String::new(),
                text.get(&format!("{id}-note")),
            )
        };
        let create_page_entry = |page, id: &str, is_enabled| MenuEntry {
            list_item: ListItem { label: text.get(id), detail: "▸".into(), is_enabled },
            note: text.get(&format!("{id}-note")),
            action: EntryAction::Open(page),
        };
        if let Some(target_options) = &self.target_options {
            let create_target_entry = |&action: &Action| {
                let label = get_target(action).map_or_else(
                    || formatter.format_action(action),
                    |target| formatter.format_fighter(&view.state, target),
                );
                MenuEntry {
                    list_item: ListItem { label, detail: String::new(), is_enabled: true },
                    note: formatter.format_action(action),
                    action: EntryAction::Target(vec![action]),
                }
            };
            return target_options.iter().map(create_target_entry).collect();
        }
        match self.page {
            _ if view.state.turn.team_attack_offered => vec![
                create_simple_entry(Action::TeamAttack, "command-team-attack"),
                create_simple_entry(Action::Decline, "command-decline"),
            ],
            Page::Root => {
                let mut entries = vec![
                    create_simple_entry(clear_target(Action::Attack(actor.id)), "command-attack"),
                    create_page_entry(
                        Page::Skills,
                        "command-skills",
                        !view.list_skill_options().is_empty(),
                    ),
                    create_page_entry(Page::Items, "command-items", !view.state.items.is_empty()),
                    create_simple_entry(Action::Guard, "command-guard"),
                ];
                if actor.is_hero() {
                    entries.extend([
                        create_page_entry(
                            Page::Crystals,
                            "command-crystals",
                            view.crystals.len() > 1,
                        ),
                        create_simple_entry(Action::Escape, "command-escape"),
                    ]);
                }
                entries
            }
            Page::Skills => Vec::from_iter(view.list_skill_options().iter().map(|skill_option| {
                let (action, skill) =
                    (Action::Skill(skill_option.skill, None), &database[skill_option.skill]);
                let label = format!(
                    "{} {}",
                    TextFormatter::get_skill_effect_icon(skill.effect),
                    formatter.format_action(action)
                );
                let mut entry = create_action_entry(
                    action,
                    label,
                    formatter.format_cost(skill_option.cost),
                    format!(
                        "{}\n{}",
                        formatter.format_skill_effect(skill.effect, skill.targeting),
                        formatter.format_key("skill", format_args!("{}-note", skill.key))
                    ),
                );
                if let Err(error) = skill_option.usable {
                    entry.note = formatter.format_key("refusal", error.as_ref());
                }
                entry
            })),
            Page::Items => Vec::from_iter(view.state.items.iter().map(|&(id, count)| {
                let (action, item) = (Action::Item(id, None), &database[id]);
                let label = format!(
                    "{} {}",
                    TextFormatter::get_skill_effect_icon(item.effect),
                    formatter.format_action(action)
                );
                create_action_entry(
                    action,
                    label,
                    format!("× {count}"),
                    format!(
                        "{}\n{}",
                        formatter.format_item(item),
                        formatter.format_key("item", format_args!("{}-note", item.key))
                    ),
                )
            })),
            Page::Crystals => Vec::from_iter(
                view.crystals.iter().filter(|&&crystal| Some(crystal) != actor.crystal).map(
                    |&crystal| {
                        let skills = database[crystal]
                            .skills
                            .iter()
                            .filter(|&&(level, _)| level <= actor.level)
                            .map(|&(_, skill)| skill);
                        let icons = skills
                            .clone()
                            .map(|skill| {
                                TextFormatter::get_skill_effect_icon(database[skill].effect)
                            })
                            .collect();
                        let names = Vec::from_iter(
                            skills.map(|skill| formatter.format_action(Action::Skill(skill, None))),
                        );
                        create_action_entry(
                            Action::SwapCrystal(crystal),
                            formatter.format_action(Action::SwapCrystal(crystal)),
                            icons,
                            names.join(", "),
                        )
                    },
                ),
            ),
        }
    }

    /// Returns the side whose fighters are being selected among.
    pub(super) fn get_targeted_side(&self) -> Option<Side> {
        Some(get_target(*self.target_options.as_ref()?.first()?)?.side)
    }

    /// Returns the index of the option for the last target on its side, or else 0.
    fn find_default_option(&self, target_options: &[Action]) -> usize {
        target_options
            .iter()
            .position(|&option| {
                get_target(option)
                    .is_some_and(|target| self.last_targets.get(&target.side) == Some(&target))
            })
            .unwrap_or(0)
    }

    pub(super) fn get_cursor(&self, view: &View, entries: &[MenuEntry]) -> usize {
        match &self.target_options {
            Some(target_options) => self.find_default_option(target_options),
            None => self
                .cursors
                .get(&self.get_cursor_key(view))
                .map_or(0, |&cursor| cursor.min(entries.len().saturating_sub(1))),
        }
    }

    fn get_cursor_key(&self, view: &View) -> (FighterId, Page) {
        // The team attack offer uses a page whose cursor is never kept, so that it always opens on
        // the attack.
        (
            view.state.turn.who,
            if view.state.turn.team_attack_offered { Page::Crystals } else { self.page },
        )
    }

    pub(super) fn set_cursor(&mut self, index: usize, view: &View) {
        match &self.target_options {
            Some(target_options) => self.last_targets.extend(
                target_options
                    .get(index)
                    .and_then(|&option| get_target(option))
                    .map(|target| (target.side, target)),
            ),
            None => self.cursors.extend([(self.get_cursor_key(view), index)]),
        }
    }

    /// Returns the action that confirming `entry` would take or lead to, for its forecast.
    pub(super) fn get_preview_action(&self, entry: &MenuEntry) -> Option<Action> {
        let EntryAction::Target(target_options) = &entry.action else { return None };
        target_options.get(self.find_default_option(target_options)).copied()
    }

    pub(super) fn confirm(&mut self, entry: &MenuEntry) -> ConfirmResult {
        match &entry.action {
            _ if !entry.list_item.is_enabled => return ConfirmResult::Rejected,
            EntryAction::Open(page) => self.page = *page,
            // A single target needs no selection step.
            EntryAction::Target(target_options) if target_options.len() == 1 => {
                return ConfirmResult::Act(target_options[0]);
            }
            EntryAction::Target(target_options) => {
                self.target_options = Some(target_options.clone())
            }
        }
        ConfirmResult::Navigated
    }

    /// Starts target selection for `action`, with the cursor on its target.
    pub(super) fn begin_targeting(&mut self, action: Action, view: &View) {
        self.target_options = Some(list_target_options(action, view));
        self.last_targets.extend(get_target(action).map(|target| (target.side, target)));
    }

    /// Returns `false` if the menu was already at its root.
    pub(super) fn go_back(&mut self) -> bool {
        self.target_options.take().is_some() || std::mem::take(&mut self.page) != Page::Root
    }

    /// Resets the menu after an action.
    pub(super) fn close(&mut self) {
        (self.page, self.target_options) = (Page::Root, None);
        self.cursors.retain(|&(_, page), _| page != Page::Crystals);
    }
}
