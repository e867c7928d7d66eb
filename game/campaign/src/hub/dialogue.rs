//! Converts campaign events into dialogue and notifications.

use black_eye_common::face_wounds::has_bruised_face;
use black_eye_common::services::Services;
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use black_eye_rules::campaign::{Event, Phase, Service};
use serde::{Deserialize, Serialize};

use super::Hub;
use crate::command::{HubMenu, format_prize};
use crate::content::HubConfig;
use crate::progress::Progress;

/// Display time of a night's title card.
pub(super) const TITLE_CARD_SECONDS: f32 = 3.0;
/// Sets the duration of the jaw animation.
const SPEECH_CHARS_PER_SECOND: f32 = 28.0;

/// One step of a dialogue scene. Pending steps are saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum DialogueStep {
    /// The night's title card. The taproom is rebuilt while it is shown.
    #[serde(rename = "dawn")]
    TitleCard,
    Line {
        speaker: String,
        id: String,
    },
}

fn format_line_id(scene: &str, line_number: usize) -> String {
    format!("say-{scene}-{line_number}")
}

impl DialogueStep {
    /// A saved line may be from a mod that is no longer loaded.
    pub(crate) fn exists_in(&self, hub_config: &HubConfig) -> bool {
        let Self::Line { speaker, id } = self else { return true };
        let mut line_ids = (hub_config.scenes.iter()).flat_map(|(scene, speakers)| {
            (1..=speakers.len()).map(|number| format_line_id(scene, number))
        });
        hub_config.residents.iter().any(|regular| regular.key == *speaker)
            && line_ids.any(|it| it == *id)
    }

    /// Returns the time after which the step advances automatically.
    pub(super) fn duration_seconds(&self) -> f32 {
        if *self == Self::TitleCard { TITLE_CARD_SECONDS } else { f32::INFINITY }
    }
}

impl Hub {
    fn queue_scene(&mut self, scene: &str, progress: &Progress) {
        let speakers = progress.content.hub_config.scenes.get(scene).into_iter().flatten();
        let create_line = |(speaker, number): (&String, usize)| DialogueStep::Line {
            speaker: speaker.clone(),
            id: format_line_id(scene, number),
        };
        self.dialogue_queue.extend(speakers.zip(1..).map(create_line));
    }

    pub(crate) fn queue_night_intro(&mut self, progress: &Progress) {
        self.dialogue_queue.push_back(DialogueStep::TitleCard);
        self.queue_scene(&progress.campaign.current_night(&progress.content.story).key, progress);
    }

    pub(super) fn skip_dialogue(&mut self) {
        self.advance_dialogue();
        while matches!(self.dialogue_queue.front(), Some(DialogueStep::Line { .. })) {
            self.advance_dialogue();
        }
    }

    /// `events` must already have been applied to `progress`.
    pub(crate) fn handle_events(
        &mut self,
        events: &[Event],
        progress: &Progress,
        services: &mut Services,
    ) {
        let (text, story, campaign) = (&services.text, &progress.content.story, &progress.campaign);
        let mut notify = |hub: &mut Self, message: String, sound: &str| {
            hub.toasts.post(message);
            services.audio.play(sound, PlaybackParams::DEFAULT);
        };
        for event in events {
            match event {
                Event::JobCompleted(job, is_won) => {
                    // A bout is repeatable, but its scene plays only when it has other
                    // consequences.
                    if events.len() > 1 {
                        self.queue_scene(
                            &format!("{job}_{}", if *is_won { "won" } else { "lost" }),
                            progress,
                        );
                    }
                }
                Event::Earned(amount) => notify(
                    self,
                    text.format_with_arg(
                        "news-earned",
                        "coins",
                        text.format_with_arg("coins", "count", *amount),
                    ),
                    "coins",
                ),
                Event::Received(prize) => self.toasts.post(format_prize(prize, text)),
                Event::Joined(key) => {
                    notify(
                        self,
                        text.format_with_arg(
                            "news-joined",
                            "name",
                            text.get(&format!("name-{key}")),
                        ),
                        "recruit",
                    );
                    self.queue_scene(&format!("{key}_joins"), progress);
                }
                Event::Bought(key) => notify(
                    self,
                    text.format_with_arg("news-bought", "name", text.get(&format!("item-{key}"))),
                    "coins",
                ),
                Event::Hired(Service::Mop) => {
                    notify(self, text.get("news-Mop"), "mop");
                    self.taproom.clear_stains();
                }
                Event::Hired(Service::Healer) => {
                    notify(self, text.get("news-Healer"), "bandage");
                    self.taproom.clear_wounds();
                }
                Event::StatementIssued(statement) => {
                    let coins =
                        text.format_with_arg("coins", "count", statement.compute_amount_paid());
                    notify(self, text.format_with_arg("news-paid", "coins", coins), "collector");
                    let night = campaign.night - usize::from(campaign.phase == Phase::Open);
                    let verdict = if statement.compute_shortfall() == 0 { "paid" } else { "short" };
                    self.queue_scene(
                        &format!("{}_{verdict}", story.nights[night - 1].key),
                        progress,
                    );
                }
                Event::NightStarted(_) => self.queue_night_intro(progress),
                Event::ShowdownStarted => {}
                Event::Ended(ending) => {
                    self.queue_scene(ending.key(), progress);
                    for key in campaign.companions.iter() {
                        self.queue_scene(&format!("{key}_farewell"), progress);
                    }
                }
            }
        }
    }

    /// Call when a dialogue step or panel opens, or the last one closes.
    pub(super) fn start_current_step(&mut self, progress: &Progress, services: &mut Services) {
        if self.dialogue_queue.front() == Some(&DialogueStep::TitleCard) {
            self.taproom = Self::create_taproom(progress);
            self.talk_counts.clear();
            let sound = if progress.campaign.phase == Phase::Opening { "door" } else { "dawn" };
            services.audio.play(sound, PlaybackParams::DEFAULT);
        }
        if let Phase::Over(_) = progress.campaign.phase {
            self.taproom.set_music(&progress.content.hub_config.ending_music);
        }
        let speech =
            self.current_line().map(|(speaker, id)| (speaker.to_owned(), services.text.get(id)));
        self.taproom.set_close_up(speech.as_ref().map(|(speaker, _)| &**speaker));
        if let Some((_, label_text)) = speech {
            self.taproom.start_speech(
                label_text.chars().count() as f32 / SPEECH_CHARS_PER_SECOND,
                &mut services.audio,
            );
        }
    }

    /// Returns the speaker's key and the message id of the current line.
    pub(super) fn current_line(&self) -> Option<(&str, &str)> {
        match (self.dialogue_queue.front(), &self.panel) {
            (Some(DialogueStep::Line { speaker, id }), _) => Some((speaker, id)),
            (None, Some(panel)) => match &panel.menu {
                HubMenu::Character(key) => Some((key, panel.remark_id.as_deref()?)),
                HubMenu::JobList | HubMenu::Closing => None,
            },
            _ => None,
        }
    }

    /// Returns the message id of the first that applies: the recruit hint if not recruited, the
    /// bruise complaint on the first talk, or the next chat line in rotation.
    pub(super) fn choose_remark(
        &mut self,
        key: &str,
        progress: &Progress,
        text: &Localization,
    ) -> Option<String> {
        let exists = |id: &String| text.try_get(id).is_some();
        let talk_count = self.talk_counts.entry(key.to_owned()).or_default();
        *talk_count += 1;
        let recruit_hint =
            (!progress.campaign.has_joined(key)).then(|| format!("say-{key}_waits-1"));
        let is_bruised = progress.injuries.get(key).is_some_and(has_bruised_face);
        let complaint = (is_bruised && *talk_count == 1).then(|| format!("bruised-{key}"));
        let chats =
            Vec::from_iter((1..).map(|number| format!("chat-{key}-{number}")).take_while(exists));
        let chat_index = (progress.campaign.night + *talk_count - 2).checked_rem(chats.len());
        [recruit_hint, complaint]
            .into_iter()
            .flatten()
            .find(exists)
            .or_else(|| Some(chats[chat_index?].clone()))
    }
}
