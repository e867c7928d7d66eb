//! What the battle, the skirmish and the duel share: the turn loop and its presentation.
//!
//! The [`Controller`] executes each action immediately. A mode's [`Presenter`] converts the events
//! into [`SequenceStep`]s, which a [`Sequencer`] plays over the following ticks with characters, a
//! camera and effects. Only the controller can change the rules state.

mod action_log;
mod attachments;
mod camera_rig;
mod character_view;
mod controller;
mod effects;
mod encounter_params;
mod playback_options;
mod posture;
mod presentation_assets;
mod presenter;
mod replay_models;
mod sequencer;
mod snapshot;
mod sounds;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use action_log::{OTHER_VERSION_MESSAGE, resimulate_action_log};
pub use attachments::AttachmentSocket;
pub use camera_rig::CameraPose;
pub use character_view::{CharacterView, DASH_SPEED, WoundHit, face_towards};
pub use controller::Controller;
pub use effects::{FLIGHT_SECONDS, ProjectileKind};
pub use encounter_params::EncounterParams;
pub use playback_options::PlaybackOptions;
pub use posture::Posture;
pub use presentation_assets::{Appearance, Body, Cue, Environment, Motion, PresentationAssets};
pub use presenter::Presenter;
pub use sequencer::{SequenceStep, Sequencer};
pub use snapshot::PresentationSnapshot;
