//! The turn loop of every turn-based mode: action → rules → events → steps → displayed state.

use black_eye_common::session::{EventCounts, SerializedState, count_event};
use black_eye_common::ui::CombatLog;
use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::display::Gore;
use black_eye_rules::store::EventSourced;
use black_eye_rules::turns::{NamedEvent, Resimulated};

use super::action_log::ActionLog;
use super::{PlaybackOptions, PresentationSnapshot, Presenter, Sequencer};

/// Owns the rules state of a fight, and records every change to it.
///
/// The rules resolve an action immediately. A [`Presenter`] displays the resulting events over the
/// following ticks, and each event is counted and logged when it is displayed.
pub struct Controller<State: Resimulated> {
    database: State::Database,
    state: State,
    action_log: ActionLog,
    /// Counts of the events that have been displayed, by name.
    pub event_counts: EventCounts,
    pub log: CombatLog,
    pub playback_options: PlaybackOptions,
}

impl<State: Resimulated> Controller<State> {
    /// Starts recording at `fight_state`. `event_counts` covers the events displayed before it.
    pub fn new(database: &State::Database, fight_state: State, event_counts: EventCounts) -> Self {
        Self {
            database: database.clone(),
            action_log: ActionLog::new(database, &fight_state, event_counts.clone()),
            state: fight_state,
            event_counts,
            log: CombatLog::default(),
            playback_options: PlaybackOptions::default(),
        }
    }

    /// Prepares a new `presenter` before the first action: restores the `snapshot` of a saved
    /// fight, and queues the `pending_events`, which the rules state already includes.
    pub fn start_playback<P: Presenter>(
        &mut self,
        presenter: &mut P,
        snapshot: Option<&PresentationSnapshot>,
        pending_events: Vec<P::Event>,
    ) {
        if let Some(snapshot) = snapshot {
            self.log = snapshot.create_log();
            presenter.update_idle_motions();
            snapshot.apply_to(presenter.get_sequencer_mut());
        }
        self.action_log.count_start_events(&pending_events);
        presenter.queue_events(pending_events);
    }

    pub fn get_state(&self) -> &State {
        &self.state
    }

    /// Changes the state by other means than an action, which restarts the action log.
    pub fn replace_state(&mut self, state: State) {
        self.action_log = ActionLog::new(&self.database, &state, EventCounts::new());
        self.state = state;
    }

    /// Checks, executes and records `action`. Returns its events, for the caller to display.
    /// A rejected action changes nothing.
    pub fn execute_action(
        &mut self,
        action: State::Action,
    ) -> Result<Vec<State::Event>, State::ActionError> {
        let events = self.state.execute_action(action)?;
        self.action_log.record_action(&self.database, &action, &self.state);
        Ok(events)
    }

    /// Executes `action` and queues its events on `presenter`. Menus and AI agents offer only legal
    /// actions, so a rejection is logged as a bug.
    pub fn submit_action(
        &mut self,
        action: State::Action,
        presenter: &mut impl Presenter<Event = State::Event>,
    ) {
        match self.execute_action(action) {
            Ok(events) => presenter.queue_events(events),
            Err(error) => log::warn!("the rules rejected the action {action:?}: {error}"),
        }
    }

    /// Advances `presenter` by one tick. Returns the events that were displayed in that tick.
    pub fn advance_playback<P: Presenter>(
        &mut self,
        presenter: &mut P,
        text: &Localization,
        gore: Gore,
        audio: &mut Audio,
    ) -> Vec<P::Event> {
        let mut displayed_events = Vec::new();
        while let Some(event) = presenter.get_sequencer_mut().next_event(audio) {
            log::info!("{event:?}");
            count_event(&mut self.event_counts, event.get_name());
            presenter.get_displayed_state_mut().apply_event(&event);
            self.log.append(presenter.present_event(&event, text, gore, audio));
            displayed_events.push(event);
        }
        presenter.update_overlays();
        presenter.get_sequencer_mut().tick(audio);
        displayed_events
    }

    /// Advances `presenter` without audio until its queue is empty. Returns the displayed events.
    pub fn skip_playback<P: Presenter>(
        &mut self,
        presenter: &mut P,
        text: &Localization,
        gore: Gore,
    ) -> Vec<P::Event> {
        let mut displayed_events = Vec::new();
        while !presenter.get_sequencer().is_idle() {
            let audio = &mut Audio::silent();
            displayed_events.extend(self.advance_playback(presenter, text, gore, audio));
        }
        displayed_events
    }

    /// Serializes the action log, with the events that are still queued on `sequencer`.
    pub fn serialize_action_log(
        &self,
        sequencer: &Sequencer<impl Copy + Ord, impl NamedEvent>,
    ) -> Option<SerializedState> {
        self.action_log.serialize_with_pending_events(
            sequencer.iter_pending_events().map(NamedEvent::get_name),
        )
    }
}
