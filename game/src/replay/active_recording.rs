//! Records one fight.

use std::path::PathBuf;

use black_eye_common::services::Services;
use black_eye_common::session::{FightKind, SerializedState, Session};
use black_eye_common::settings::Settings;
use black_eye_common::ui;
use black_eye_core::anim::Pose;
use black_eye_core::audio::SoundRequest;
use black_eye_core::display::Gore;
use black_eye_core::scene::Scene;
use black_eye_core::scene_recording::ModelTable;
use black_eye_core::{Localization, TICK_RATE};
use black_eye_rules::Outcome;
use glam::Vec3;

use super::file::ReplayHeader;
use super::recording::{FrameEvents, RecordedSound, TICKS_PER_FRAME};
use super::store::ReplayStore;
use super::writer::{PendingWrite, ReplayWriter, WriteRequest};

const FRAMES_PER_SECOND: u32 = TICK_RATE / TICKS_PER_FRAME;
/// An unfinished fight with fewer frames is not saved to the store.
const MIN_UNFINISHED_FRAMES: u32 = 10 * FRAMES_PER_SECOND;
/// Recording pauses after this many idle frames, and resumes on activity.
const IDLE_TIMEOUT_FRAMES: u32 = 2 * FRAMES_PER_SECOND;
const CAPTION_LINE_COUNT: usize = 3;

/// Returns the child session, if any, because a campaign's outcome and hash differ from its
/// fight's.
pub(super) fn get_fight_session(session: &dyn Session) -> &dyn Session {
    session.child_session().unwrap_or(session)
}

/// A fight's outcome and state at one tick.
struct FightSummary {
    outcome: Outcome,
    result_text: Option<String>,
    action_log: Option<SerializedState>,
    state_hash: u64,
    ticks: u64,
}

impl FightSummary {
    const UNKNOWN: Self = Self {
        outcome: Outcome::Unfinished,
        result_text: None,
        action_log: None,
        state_hash: 0,
        ticks: 0,
    };

    fn from_session(fight: &dyn Session, ticks: u64, text: &Localization) -> Self {
        Self {
            outcome: fight.outcome(),
            result_text: fight
                .format_results(text)
                .map(|it| format!("{}\n{}", it.heading, it.note)),
            action_log: fight.action_log(),
            state_hash: fight.state_hash(),
            ticks,
        }
    }
}

pub(super) struct ActiveRecording {
    kind: FightKind,
    writer: ReplayWriter,
    model_table: ModelTable,
    tick_count: u64,
    frame_count: u32,
    /// Sounds requested since the last frame.
    sounds: Vec<RecordedSound>,
    idle_detector: IdleDetector,
    /// Captured when the outcome is decided, in case the session moves on without calling `finish`.
    final_summary: Option<FightSummary>,
}

impl ActiveRecording {
    pub(super) fn new(kind: FightKind) -> Self {
        Self {
            kind,
            writer: ReplayWriter::spawn(),
            model_table: ModelTable::default(),
            tick_count: 0,
            frame_count: 0,
            sounds: Vec::new(),
            idle_detector: IdleDetector::default(),
            final_summary: None,
        }
    }

    /// A fight that had an outcome and now has none has been restarted.
    pub(super) fn is_same_fight(&self, session: &dyn Session) -> bool {
        session.fight_kind() == Some(self.kind)
            && (self.final_summary.is_none()
                || get_fight_session(session).outcome() != Outcome::Unfinished)
    }

    pub(super) fn tick(
        &mut self,
        session: &dyn Session,
        sounds: Vec<SoundRequest>,
        services: &Services,
    ) {
        self.tick_count += 1;
        let fight = get_fight_session(session);
        if self.final_summary.is_none() && fight.outcome() != Outcome::Unfinished {
            self.final_summary =
                Some(FightSummary::from_session(fight, self.tick_count, &services.text));
        }
        if fight.results_page().is_some() {
            return;
        }
        let is_ui_sound =
            |name: &str| [ui::CLICK_SOUND, ui::CURSOR_SOUND, ui::REJECT_SOUND].contains(&name);
        for sound in
            sounds.into_iter().filter(|it| !is_ui_sound(&it.name)).map(RecordedSound::from_request)
        {
            self.sounds.retain(|earlier| !(earlier.is_looping && earlier.name == sound.name));
            self.sounds.push(sound);
        }
        // The first tick's scene stands in for tick 0.
        if self.tick_count == 1 || self.tick_count.is_multiple_of(TICKS_PER_FRAME.into()) {
            self.record_frame(session, services.settings);
        }
    }

    fn record_frame(&mut self, session: &dyn Session, settings: Settings) {
        let lines =
            session.log().into_iter().flat_map(|log| log.lines().rev().take(CAPTION_LINE_COUNT));
        let mut captions = Vec::from_iter(lines.map(str::to_owned));
        captions.reverse();
        let frame_events = FrameEvents { sounds: std::mem::take(&mut self.sounds), captions };
        // Records at full gore. The viewer applies its own gore setting.
        let scene = session.scene(1.0, Settings { gore: Gore::Full, ..settings });
        if self.kind == FightKind::Brawl
            || !self.idle_detector.poll_timeout(session, &scene, &frame_events)
        {
            self.writer.add_frame(self.model_table.record_frame(&scene), frame_events);
            self.frame_count += 1;
        }
    }

    /// Starts writing the replay. Returns `None` if it has no destination.
    pub(super) fn finish(
        self,
        session: &dyn Session,
        text: &Localization,
        output_path: Option<PathBuf>,
        store: Option<ReplayStore>,
    ) -> Option<PendingWrite> {
        let FightSummary { outcome, result_text, action_log, state_hash, ticks } =
            if self.is_same_fight(session) {
                FightSummary::from_session(get_fight_session(session), self.tick_count, text)
            } else {
                self.final_summary.unwrap_or(FightSummary::UNKNOWN)
            };
        let Self { kind, writer, model_table, frame_count, .. } = self;
        let store = store
            .filter(|_| outcome != Outcome::Unfinished || frame_count >= MIN_UNFINISHED_FRAMES);
        let date = jiff::Timestamp::now().as_millisecond();
        let header = ReplayHeader { kind, outcome, date, ticks: 0, name: None, result_text };
        let request =
            WriteRequest { header, model_table, action_log, state_hash, ticks, output_path, store };
        (request.output_path.is_some() || request.store.is_some()).then(|| writer.finish(request))
    }
}

/// Detects when a turn-based fight is only waiting for input.
#[derive(Default)]
struct IdleDetector {
    state_hash: u64,
    /// Sum of the root positions of all characters.
    position_sum: Vec3,
    idle_frame_count: u32,
}

impl IdleDetector {
    fn poll_timeout(
        &mut self,
        session: &dyn Session,
        scene: &Scene,
        frame_events: &FrameEvents,
    ) -> bool {
        /// Metres per frame: above idle sway and below walking speed.
        const MOVEMENT_THRESHOLD: f32 = 0.08;

        let roots = scene.instances.iter().filter_map(|it| Some(it.pose()?.position(Pose::ROOT)));
        let (state_hash, position_sum) = (session.state_hash(), roots.sum::<Vec3>());
        let is_active = state_hash != self.state_hash
            || position_sum.distance(self.position_sum) > MOVEMENT_THRESHOLD
            || frame_events.sounds.iter().any(|sound| !sound.is_looping);
        *self = Self {
            state_hash,
            position_sum,
            idle_frame_count: if is_active { 0 } else { self.idle_frame_count + 1 },
        };
        self.idle_frame_count > IDLE_TIMEOUT_FRAMES
    }
}
