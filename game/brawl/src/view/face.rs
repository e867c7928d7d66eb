//! Selects a patron's facial expression and gaze from the simulation state.

use black_eye_brawl_sim::content::Rig;
use black_eye_brawl_sim::event::{Event, EventKind};
use black_eye_brawl_sim::patron::Patron;
use black_eye_common::character::{Expression, FaceAnimator, FaceRig};
use black_eye_core::TICK;
use black_eye_core::anim::Pose;
use black_eye_rules::brawl::Mood;

use crate::content::{Content, EffectsConfig};

const WINCE_SECONDS: f32 = 0.45;
/// Half-lives of a change of expression, in seconds.
const WINCE_HALF_LIFE: f32 = 0.015;
const DEFAULT_HALF_LIFE: f32 = 0.06;

pub(super) struct PatronFace {
    pub animator: FaceAnimator,
    remaining_wince_seconds: f32,
}

impl PatronFace {
    pub(super) fn new(content: &Content, index: usize) -> Self {
        let faces = &content.effects.faces;
        Self {
            animator: FaceAnimator::new(faces.calm, faces.out.lids, index),
            remaining_wince_seconds: 0.0,
        }
    }

    pub(super) fn tick(&mut self, effects: &EffectsConfig, patron: &Patron, events: &[Event]) {
        let was_hit = events.iter().any(|event| {
            event.kind == EventKind::Hit && event.subject == Some(patron.body.fighter_id())
        });
        self.remaining_wince_seconds =
            if was_hit { WINCE_SECONDS } else { self.remaining_wince_seconds - TICK };
        if self.remaining_wince_seconds > 0.0 {
            self.animator.tick(effects.faces.hurt, WINCE_HALF_LIFE);
        } else {
            self.animator.tick(select_expression(effects, patron), DEFAULT_HALF_LIFE);
        }
    }

    pub(super) fn apply(&self, pose: &mut Pose, patron: &Patron) {
        let face_rig = create_face_rig(&patron.body.character.rig);
        face_rig.apply_expression(pose, self.animator.compute_expression());
        if let Some(target) = patron.body.gaze() {
            face_rig.apply_gaze(pose, target);
        }
    }
}

fn select_expression(effects: &EffectsConfig, patron: &Patron) -> Expression {
    let faces = &effects.faces;
    match patron.mood_state.mood() {
        _ if patron.body.health.is_defeated() => faces.out,
        _ if !patron.body.is_upright() => faces.hurt,
        _ if patron.body.active_strike().is_some() => faces.striking,
        _ if patron.body.is_staggering() => faces.afraid,
        Mood::Attacking(_) => faces.angry,
        Mood::Fleeing => faces.afraid,
        Mood::Calm if patron.drinking.is_swallowing() => faces.drinking,
        Mood::Calm if patron.locomotion.has_eyes_closed() => faces.asleep,
        Mood::Calm if patron.mood_state.drunkenness.is_drunk() => faces.drunk,
        Mood::Calm => faces.calm,
    }
}

fn create_face_rig(rig: &Rig) -> FaceRig {
    FaceRig {
        head: Some(rig.head),
        jaw: Some(rig.jaw),
        eyelids: rig.lids.map(Some),
        brows: rig.brows.map(Some),
        eyes: rig.eyes.map(Some),
    }
}
