//! The interface between the shared controller and one mode's presentation of a fight.

use black_eye_core::Localization;
use black_eye_core::audio::Audio;
use black_eye_core::display::Gore;
use black_eye_rules::store::{EventSourced, Playback};
use black_eye_rules::turns::NamedEvent;

use super::{SequenceStep, Sequencer};

/// Owns the displayed state and the sequencer. The displayed state lags behind the rules: it
/// changes only when the sequencer reaches an event's step.
pub trait Presenter {
    /// Identifies a fighter in the sequencer.
    type FighterId: Copy + Ord;
    type Event: NamedEvent + Clone;
    type DisplayedState: EventSourced<Event = Self::Event>;

    fn get_displayed_state(&self) -> &Self::DisplayedState;
    fn get_displayed_state_mut(&mut self) -> &mut Self::DisplayedState;
    fn get_sequencer(&self) -> &Sequencer<Self::FighterId, Self::Event>;
    fn get_sequencer_mut(&mut self) -> &mut Sequencer<Self::FighterId, Self::Event>;

    /// Converts `events` into steps. Each event must appear in one [`SequenceStep::PresentEvent`],
    /// in order.
    fn build_steps(
        &self,
        events: Vec<Self::Event>,
    ) -> Vec<SequenceStep<Self::FighterId, Self::Event>>;

    /// Sets each character's looping animation from the displayed state.
    fn update_idle_motions(&mut self);

    /// Reacts to `event`, which has been applied to the displayed state. Returns its log line.
    fn present_event(
        &mut self,
        event: &Self::Event,
        text: &Localization,
        gore: Gore,
        audio: &mut Audio,
    ) -> Option<String>;

    /// Called once per tick, after that tick's events and before the sequencer advances.
    fn update_overlays(&mut self);

    /// Appends the steps for `events` to the sequencer's queue.
    fn queue_events(&mut self, events: Vec<Self::Event>) {
        let steps = self.build_steps(events);
        self.get_sequencer_mut().queue_steps(steps);
    }

    /// Returns the displayed state and the queued events, for a save.
    fn capture_playback(&self) -> Playback<Self::DisplayedState> {
        let events = self.get_sequencer().iter_pending_events().cloned().collect();
        Playback { state: self.get_displayed_state().clone(), events }
    }
}
