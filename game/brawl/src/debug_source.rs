//! Exposes the brawl simulation to the debug views.

use black_eye_brawl_sim::state::Brawl;
use black_eye_common::debug::AiDebugInfo;
use black_eye_rules::brawl::{Mood, Segment};

/// Returns the debug label of each patron who is in the arena.
pub(crate) fn collect_ai_states(brawl: &Brawl) -> Vec<AiDebugInfo> {
    let present = brawl.patrons.iter().filter(|patron| !patron.body.is_gone());
    let ai_states = present.map(|patron| {
        let mood = match patron.mood_state.mood() {
            _ if !patron.body.is_in_fight() => "Out",
            Mood::Calm => "Calm",
            Mood::Attacking(_) => "Attacking",
            Mood::Fleeing => "Fleeing",
        };
        AiDebugInfo {
            head_position: patron.body.segment_center(Segment::Head),
            state: format!("{mood} · {}", patron.body.activity.variant_name()),
            target: patron.enemy().map(|enemy| brawl.fighter_position(enemy)),
        }
    });
    ai_states.collect()
}
