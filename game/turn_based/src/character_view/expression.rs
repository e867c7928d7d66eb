//! Selects a humanoid character's facial expression.

use black_eye_common::character::Expression;

use crate::Motion;

const EYELID_CLOSED_DEGREES: f32 = 65.0;
const JAW_OPEN_DEGREES: f32 = 15.0;
const BROW_ANGRY_DEGREES: f32 = 14.0;

/// `active_motion` is the one-shot motion that is playing instead of `idle_motion`, if any.
pub(super) fn select_expression(
    idle_motion: Motion,
    active_motion: Option<Motion>,
    is_asleep: bool,
) -> Expression {
    let is_in_pain = idle_motion == Motion::Fall || active_motion == Some(Motion::Flinch);
    let is_angry = !is_in_pain
        && matches!(
            idle_motion,
            Motion::Idle | Motion::Guard | Motion::DodgeStance | Motion::CounterStance
        );
    Expression {
        brow_lift: 0.0,
        brow_slant: if is_angry { BROW_ANGRY_DEGREES } else { -BROW_ANGRY_DEGREES / 3.0 },
        lids: if is_in_pain || is_asleep { EYELID_CLOSED_DEGREES } else { 0.0 },
        jaw: if is_in_pain || idle_motion == Motion::Cheer { JAW_OPEN_DEGREES } else { 0.0 },
    }
}
