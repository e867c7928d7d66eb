//! Patron animation clips, except strikes.

use std::collections::BTreeMap;

use black_eye_content::FileError;
use black_eye_core::anim::{Clip, Skeleton};
use black_eye_core::model::Model;

use super::{AiConfig, SpotKind};

pub(super) fn get_marker_time(
    clip_model: &Model,
    clip: &Clip,
    name: &str,
) -> Result<f32, FileError> {
    clip.marker_time(name).ok_or_else(|| {
        clip_model.create_error(format!("clip `{}` has no mark `{name}`", clip.name()))
    })
}

/// The idle behavior at one kind of spot.
pub struct IdleActivity {
    /// Never empty.
    pub clips: Vec<Clip>,
    /// In seconds.
    pub duration_range: (f32, f32),
}

/// Pairs are ordered left, right.
pub struct PatronClips {
    /// The skeleton that the clips were authored for.
    pub skeleton: Skeleton,
    pub idle_activities: BTreeMap<SpotKind, IdleActivity>,
    pub idle: Clip,
    pub watch: Clip,
    pub cheer: Clip,
    pub victory: Clip,
    pub slump: Clip,
    pub walk: Clip,
    pub drunk_walk: Clip,
    pub run: Clip,
    pub flee: Clip,
    /// Indexed by the injured leg.
    pub limps: [Clip; 2],
    pub crawl: Clip,
    pub guard: Clip,
    pub armed_guard: Clip,
    pub crawl_guard: Clip,
    pub reel: Clip,
    pub aim: Clip,
    pub advance: Clip,
    pub retreat: Clip,
    pub strafes: [Clip; 2],
    pub block: Clip,
    pub dodge: Clip,
    pub taunt: Clip,
    pub reload: Clip,
    pub pick_up: Clip,
    /// Seconds into `pick_up`.
    pub grasp_time: f32,
    pub flinch: Clip,
    pub flinch_head: Clip,
    pub flinch_gut: Clip,
    /// Forward, left, back and right, in 90° steps.
    pub staggers: [Clip; 4],
    pub brace_back: Clip,
    pub brace_front: Clip,
    pub sprawl: Clip,
    pub get_up_back: Clip,
    pub get_up_front: Clip,
}

impl PatronClips {
    pub(super) fn load(clip_model: &Model, ai_config: &AiConfig) -> Result<Self, FileError> {
        let clip = |name: &str| clip_model.find_clip(name).cloned();
        let idle_activities = ai_config.idle_activities.iter().map(|(&kind, entry)| {
            let clips: Vec<_> =
                entry.clips.iter().map(|name| clip(name)).collect::<Result<_, _>>()?;
            Ok((kind, IdleActivity { clips, duration_range: entry.duration_range }))
        });
        Ok(Self {
            skeleton: clip_model.skeleton().clone(),
            idle_activities: idle_activities.collect::<Result<_, FileError>>()?,
            idle: clip("idle")?,
            watch: clip("idle_akimbo")?,
            cheer: clip("cheer")?,
            victory: clip("victory")?,
            slump: clip("doze")?,
            walk: clip("walk")?,
            drunk_walk: clip("drunk_walk")?,
            run: clip("run")?,
            flee: clip("flee")?,
            limps: [clip("limp_other")?, clip("limp")?],
            crawl: clip("crawl")?,
            guard: clip("guard")?,
            armed_guard: clip("armed_guard")?,
            crawl_guard: clip("crawl_guard")?,
            reel: clip("reel")?,
            aim: clip("aim")?,
            advance: clip("advance")?,
            retreat: clip("retreat")?,
            strafes: [clip("strafe_left")?, clip("strafe_right")?],
            block: clip("block")?,
            dodge: clip("dodge_back")?,
            taunt: clip("taunt")?,
            reload: clip("reload")?,
            pick_up: clip("pick_up")?,
            grasp_time: get_marker_time(clip_model, clip_model.find_clip("pick_up")?, "grasp")?,
            flinch: clip("flinch")?,
            flinch_head: clip("flinch_head")?,
            flinch_gut: clip("flinch_gut")?,
            staggers: [
                clip("stagger_forward")?,
                clip("stagger_left")?,
                clip("stagger_back")?,
                clip("stagger_right")?,
            ],
            brace_back: clip("brace_back")?,
            brace_front: clip("brace_front")?,
            sprawl: clip("sprawl")?,
            get_up_back: clip("get_up_back")?,
            get_up_front: clip("get_up_front")?,
        })
    }
}
