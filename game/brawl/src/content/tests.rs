//! Checks that cross-references between assets resolve.

use black_eye_brawl_sim::event::EventKind;
use black_eye_common::content::load_text;
use black_eye_common::testing::Language;

use super::*;

#[test]
fn every_cue_references_existing_sound_or_burst() {
    let content = Content::built_in();
    let effects = &content.effects;
    let mut sounds = vec![effects.fight_loop.clone(), black_eye_common::ui::CLICK_SOUND.to_owned()];
    sounds.extend(effects.calm_loops.clone());
    let mut bursts = Vec::new();
    let mut cues: Vec<_> = effects.cues.values().flatten().collect();
    while let Some(cue) = cues.pop() {
        match cue {
            Cue::Sound(name) | Cue::Tune(name) => sounds.push(name.clone()),
            Cue::Voice(suffix) => sounds.extend(
                content
                    .sim
                    .characters
                    .definitions
                    .iter()
                    .map(|character| format!("{}_{suffix}", character.config.voice)),
            ),
            Cue::Burst(name) => bursts.push(name),
            Cue::Light(inner)
            | Cue::Heavy(inner)
            | Cue::Of(_, inner)
            | Cue::Sharp(inner)
            | Cue::Head(inner)
            | Cue::Gory(inner) => cues.extend(inner),
            Cue::Flash => {}
        }
    }
    for lamp in &content.decor.lamps {
        sounds.extend(lamp.sound.clone());
        bursts.extend(&lamp.burst);
    }

    let bank = black_eye_common::content::load_sounds(&Assets::from_repository())
        .expect("every sound decodes");
    sounds.retain(|name| !bank.contains(name));
    bursts.retain(|&name| !effects.bursts.contains_key(name));
    assert!(sounds.is_empty() && bursts.is_empty(), "missing: {sounds:?} {bursts:?}");
}

#[test]
fn every_character_prop_and_crowd_has_localized_name() {
    let content = Content::built_in();
    let text = load_text(&Assets::from_repository(), Language::En).expect("English loads");
    let people = content.sim.characters.definitions.iter().flat_map(|character| {
        ["name", "stranger"].map(|prefix| format!("{prefix}-{}", character.config.key))
    });
    let props = content.sim.props.iter().map(|kind| format!("prop-{}", kind.id));
    let breakages = content
        .sim
        .props
        .iter()
        .filter(|kind| kind.config.breaks.is_some())
        .map(|kind| format!("bill-{}", kind.id));
    for id in people
        .chain(props)
        .chain(breakages)
        .chain(content.sim.crowd_names().map(|agents| format!("crowd-{agents}")))
    {
        assert!(text.try_get(&id).is_some(), "no text `{id}`");
    }
}

#[test]
fn important_events_have_cues() {
    use EventKind::{
        Blocked, Bruise, Cut, Drink, Fired, Gunshot, NpcAttacking, NpcFleeing, Parried, PropBroken,
        SegmentBattered, SegmentRemoved, Splat, Stab,
    };

    let cues = &Content::built_in().effects.cues;
    for kind in [
        Blocked,
        Parried,
        Bruise,
        Cut,
        Stab,
        Gunshot,
        Fired,
        Splat,
        SegmentBattered,
        SegmentRemoved,
        PropBroken,
        Drink,
        NpcAttacking,
        NpcFleeing,
    ] {
        assert!(cues.get(&kind).is_some_and(|cues| !cues.is_empty()), "{kind:?}");
    }
    for kind in Content::built_in().sim.props.iter() {
        let has_cue = |event| {
            cues[&event]
                .iter()
                .any(|cue| matches!(cue, Cue::Of(material, _) if *material == kind.config.material))
        };
        assert!(
            has_cue(EventKind::PropKnocked)
                && (kind.config.breaks.is_none() || has_cue(PropBroken)),
            "{}",
            kind.id
        );
    }
}
