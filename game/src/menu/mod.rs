//! Menu pages and navigation.

pub(crate) mod brawl_options;
mod drawing;
mod emblems;
mod inn_sign;

use black_eye_common::controls::Button;
use black_eye_common::ui::{MenuPage, step_cursor};

pub(crate) use drawing::MenuValues;

/// A brawl setup option, adjusted with left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantNames)]
pub(crate) enum BrawlOption {
    Goal,
    Patrons,
    Crowd,
    Difficulty,
}

/// A command from the menu to the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantNames)]
pub(crate) enum MenuChoice {
    Continue,
    NewGame,
    Brawl,
    Battle,
    Skirmish,
    Dungeon,
    Duel,
    Save,
    Load,
    Replays,
    Handbook,
    Settings,
    Resume,
    Restart,
    #[strum(serialize = "GoOn")]
    Proceed,
    /// Exits to the title screen.
    #[strum(serialize = "Leave")]
    ExitToTitle,
    Quit,
    /// Adjusts the option by this many steps.
    #[strum(serialize = "Turn")]
    AdjustOption(BrawlOption, isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuEntry {
    Choice(MenuChoice),
    Selector(BrawlOption),
    /// Opens the brawl setup page.
    Setup,
    Back,
}

/// Returns the entries by row, top to bottom and left to right.
fn list_rows(page: MenuPage) -> Vec<Vec<MenuEntry>> {
    use MenuChoice::*;
    let row =
        |choices: &[MenuChoice]| Vec::from_iter(choices.iter().copied().map(MenuEntry::Choice));
    let column = |choices: &[MenuChoice]| Vec::from_iter(choices.iter().map(|&it| row(&[it])));
    match page {
        MenuPage::Title => vec![
            row(&[Continue]),
            row(&[NewGame]),
            [vec![MenuEntry::Setup], row(&[Battle, Skirmish, Dungeon, Duel])].concat(),
            row(&[Load, Replays, Handbook]),
            row(&[Settings]),
            row(&[Quit]),
        ],
        MenuPage::Setup => {
            let options = [
                BrawlOption::Goal,
                BrawlOption::Patrons,
                BrawlOption::Crowd,
                BrawlOption::Difficulty,
            ];
            let entries = options.map(MenuEntry::Selector).into_iter();
            entries.chain([MenuEntry::Choice(Brawl), MenuEntry::Back]).map(|it| vec![it]).collect()
        }
        MenuPage::Paused => [
            column(&[Resume, Restart]),
            vec![row(&[Save, Load, Handbook])],
            column(&[Settings, ExitToTitle, Quit]),
        ]
        .concat(),
        MenuPage::Results => column(&[Restart, ExitToTitle, Quit]),
        MenuPage::Rematch => column(&[Proceed, Restart, ExitToTitle, Quit]),
        MenuPage::Victory => column(&[Proceed, ExitToTitle, Quit]),
        MenuPage::Defeat => column(&[Restart, Proceed, ExitToTitle, Quit]),
        MenuPage::Ending => column(&[ExitToTitle, Quit]),
    }
}

pub(crate) struct Menu {
    /// The page that the menu was opened at, and that other pages return to.
    root: MenuPage,
    page: MenuPage,
    /// Currently unavailable choices, which are hidden.
    disabled_choices: Vec<MenuChoice>,
    /// Row and column indices.
    selected: (usize, usize),
}

impl Menu {
    pub(crate) fn new(root: MenuPage, disabled_choices: Vec<MenuChoice>) -> Self {
        Self { root, page: root, disabled_choices, selected: (0, 0) }
    }

    pub(crate) fn root(&self) -> MenuPage {
        self.root
    }

    fn enabled_rows(&self) -> Vec<Vec<MenuEntry>> {
        let mut rows = list_rows(self.page);
        for row in &mut rows {
            row.retain(|entry| !matches!(entry, MenuEntry::Choice(it) if self.disabled_choices.contains(it)));
        }
        rows.retain(|row| !row.is_empty());
        rows
    }

    pub(crate) fn press(&mut self, button: Button) -> Option<MenuChoice> {
        let (rows, (row, column)) = (self.enabled_rows(), self.selected);
        match (button, rows[row][column]) {
            (Button::Confirm, entry) => return self.activate(entry, 1),
            (Button::Right, entry @ MenuEntry::Selector(_)) => return self.activate(entry, 1),
            (Button::Left, entry @ MenuEntry::Selector(_)) => return self.activate(entry, -1),
            (Button::Pause | Button::Cancel, _) if self.page == MenuPage::Paused => {
                return Some(MenuChoice::Resume);
            }
            (Button::Pause | Button::Cancel, _) => return self.activate(MenuEntry::Back, 0),
            (Button::Back | Button::Forward, _) => {
                self.selected = (step_cursor(row, rows.len(), button == Button::Back), 0)
            }
            (Button::Right | Button::Left, _) => {
                self.selected.1 = step_cursor(column, rows[row].len(), button == Button::Right)
            }
            _ => {}
        }
        None
    }

    /// `step` applies to a selector.
    fn activate(&mut self, entry: MenuEntry, step: isize) -> Option<MenuChoice> {
        self.page = match entry {
            MenuEntry::Choice(choice) => return Some(choice),
            MenuEntry::Selector(option) => return Some(MenuChoice::AdjustOption(option, step)),
            MenuEntry::Setup => MenuPage::Setup,
            MenuEntry::Back => self.root,
        };
        self.selected = (0, 0);
        None
    }
}
