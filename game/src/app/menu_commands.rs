//! Handles menu choices and screen requests.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use black_eye_brawl_sim::setup::Setup;
use black_eye_common::controls::InputContext;
use black_eye_common::ui::{self, MenuPage};
use black_eye_core::audio::PlaybackParams;

use super::App;
use crate::handbook::HandbookScreen;
use crate::menu::{Menu, MenuChoice};
use crate::modes::{self, BoxedSession};
use crate::replay::{Replay, ReplayViewer};
use crate::saves::{LoadedGame, Slot};
use crate::screen::{ConfirmationDialog, ScreenRequest};

impl App {
    pub(super) fn handle_choice(&mut self, choice: MenuChoice) {
        self.services.audio.play(ui::CLICK_SOUND, PlaybackParams::DEFAULT);
        let result = self.execute_choice(choice);
        self.report_load_error(result);
    }

    /// Fails if content cannot be loaded, and then leaves the current session and menu in place.
    fn execute_choice(&mut self, choice: MenuChoice) -> Result<()> {
        let session = &*self.sessions.current;
        match choice {
            MenuChoice::Quit => self.quit(),
            MenuChoice::AdjustOption(option, step) => {
                self.sessions.config.adjust_brawl_option(option, step, &self.assets)?
            }
            MenuChoice::ExitToTitle => self.exit_to_title()?,
            MenuChoice::Settings => {
                let is_at_title = self.screens.get_root_page() == Some(MenuPage::Title);
                let input_context =
                    if is_at_title { InputContext::Brawl } else { session.input_context() };
                self.screens.show(self.preferences.create_screen(input_context));
            }
            MenuChoice::Replays => self.screens.show(self.replays.create_screen()),
            MenuChoice::Handbook => {
                self.screens.show(HandbookScreen::open(&self.assets, session.fight_kind())?)
            }
            MenuChoice::Continue => self.load_latest(),
            MenuChoice::Save => {
                self.screens.show(self.saves.create_save_screen(session, &self.services.text))
            }
            MenuChoice::Load => self.screens.show(self.saves.create_load_screen()),
            MenuChoice::Resume => self.open_menu(None),
            MenuChoice::Restart | MenuChoice::Proceed => {
                self.finish_recording();
                let seed = self.sessions.next_seed();
                if choice == MenuChoice::Restart {
                    self.sessions.current.restart(seed);
                } else {
                    self.sessions.current.continue_after_win(seed);
                }
                self.open_menu(None);
            }
            MenuChoice::NewGame
            | MenuChoice::Brawl
            | MenuChoice::Battle
            | MenuChoice::Skirmish
            | MenuChoice::Dungeon
            | MenuChoice::Duel => {
                let create =
                    modes::find_menu_entry(choice).expect("the mode table lists the choice");
                let seed = self.sessions.next_seed();
                self.replace_session(create(&self.assets, &self.sessions.config, seed)?, None);
            }
        }
        Ok(())
    }

    pub(super) fn handle_request(&mut self, request: ScreenRequest) {
        match request {
            ScreenRequest::Close => self.screens.screen = None,
            ScreenRequest::Resume => self.open_menu(None),
            ScreenRequest::WatchReplay(path) => self.open_replay(&path),
            ScreenRequest::Load(path) => self.load(&path),
            ScreenRequest::Save(name) => {
                self.save(Slot::Named(name));
                self.open_menu(Some(MenuPage::Paused));
            }
        }
    }

    pub(super) fn open_menu(&mut self, page: Option<MenuPage>) {
        self.screens.menu = page.map(|page| Menu::new(page, self.list_disabled_choices()));
        self.screens.screen = None;
        self.input_state.release_all();
        self.sessions.current.release_all_buttons();
    }

    pub(super) fn list_disabled_choices(&self) -> Vec<MenuChoice> {
        let has_no_saves = self.saves.directory.is_empty();
        let conditions = [
            (MenuChoice::Continue, has_no_saves),
            (MenuChoice::Load, has_no_saves),
            (MenuChoice::Save, self.sessions.current.serialize_state().is_none()),
            (MenuChoice::Restart, !self.sessions.current.can_restart()),
        ];
        conditions
            .into_iter()
            .filter_map(|(choice, is_disabled)| is_disabled.then_some(choice))
            .collect()
    }

    /// Switches to `session`, with the menu open at `page` or else closed.
    fn replace_session(&mut self, session: BoxedSession, page: Option<MenuPage>) {
        self.finish_recording();
        self.sessions.replace(session);
        self.saves.clear_history();
        self.open_menu(page);
    }

    fn finish_session(&mut self) {
        self.finish_recording();
        self.sessions.current.on_exit(&mut self.services);
        self.saves.autosave_if_due(
            &mut *self.sessions.current,
            &self.services.text,
            &mut self.screens,
        );
    }

    pub(super) fn quit(&mut self) {
        self.finish_session();
        self.run_state.has_quit = true;
    }

    fn exit_to_title(&mut self) -> Result<()> {
        let session =
            modes::create_title_session(&self.assets, Setup::default(), self.sessions.seed)?;
        self.finish_session();
        // The thumbnail would capture the title screen instead of the saved game.
        self.saves.pending_thumbnail = None;
        self.replace_session(session, Some(MenuPage::Title));
        Ok(())
    }

    pub(super) fn save(&mut self, slot: Slot) {
        self.saves.save(slot, &*self.sessions.current, &mut self.services, &mut self.screens);
    }

    /// Keeps the current session if loading fails.
    fn load(&mut self, path: &Path) {
        let result = self.saves.load(&self.assets, path).map(|LoadedGame { session, origin }| {
            self.replace_session(session, None);
            let (text, toasts) = (&self.services.text, &mut self.screens.toasts);
            toasts.post(text.get("loaded"));
            self.saves.finish_loading(path, origin, &*self.sessions.current, text, toasts);
        });
        self.report_load_error(result);
    }

    fn load_latest(&mut self) {
        let Some((path, unreadable_path)) = self.saves.directory.find_latest() else { return };
        self.load(&path);
        if let Some(unreadable_path) = unreadable_path {
            let file = unreadable_path.display().to_string();
            log::warn!("{file}: cannot be read; loading {} instead", path.display());
            self.screens.toasts.post(self.services.text.format_with_arg(
                "loaded-earlier",
                "file",
                file,
            ));
        }
    }

    pub(super) fn quick_load(&mut self) {
        let Some(path) = self.saves.find_quick_save() else {
            return self.screens.toasts.post(self.services.text.get("saves-no-quick"));
        };
        let page = self.screens.get_root_page();
        if page == Some(MenuPage::Title)
            || !self.saves.has_unsaved_progress(&*self.sessions.current)
        {
            return self.load(&path);
        }
        let on_cancel = if page.is_some() { ScreenRequest::Close } else { ScreenRequest::Resume };
        if page.is_none() {
            self.open_menu(Some(MenuPage::Paused));
        }
        self.screens.show(ConfirmationDialog::new(
            "saves-confirm-quick-load",
            ScreenRequest::Load(path),
            on_cancel,
        ));
    }

    fn open_replay(&mut self, path: &Path) {
        let result = Replay::load(path).and_then(|replay| self.show_replay(replay));
        self.report_load_error(result);
        self.replays.last_watched = Some(path.to_owned());
    }

    pub(super) fn show_replay(&mut self, replay: Replay) -> Result<()> {
        self.replace_session(Box::new(ReplayViewer::new(&self.assets, Rc::new(replay))?), None);
        Ok(())
    }

    /// Returns from the replay viewer to the list of replays.
    pub(super) fn leave_replay(&mut self) {
        let result = self.exit_to_title().map(|()| self.screens.show(self.replays.create_screen()));
        self.report_load_error(result);
    }

    fn report_load_error(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.screens.report_error("loaded-failed", &error, &self.services.text);
        }
    }
}
