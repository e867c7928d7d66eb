//! Varies an expression over time: smoothing, blinking and speech.

use black_eye_core::TICK;
use black_eye_core::anim::smoothing_factor;
use glam::FloatExt;

use super::Expression;

const BLINK_SECONDS: f32 = 0.16;
/// Maximum jaw angle that speech adds.
const SPEECH_JAW_DEGREES: f32 = 12.0;

pub struct FaceAnimator {
    /// The smoothed expression, without blinking or speech.
    base_expression: Expression,
    closed_eyelid_degrees: f32,
    blink_interval_seconds: f32,
    seconds_since_blink: f32,
    remaining_speech_seconds: f32,
}

impl FaceAnimator {
    /// `character_index` selects the blink interval, so that characters do not blink in phase.
    pub fn new(
        initial_expression: Expression,
        closed_eyelid_degrees: f32,
        character_index: usize,
    ) -> Self {
        Self {
            base_expression: initial_expression,
            closed_eyelid_degrees,
            blink_interval_seconds: 2.8 + (character_index as f32 * 0.618).fract() * 2.0,
            seconds_since_blink: BLINK_SECONDS,
            remaining_speech_seconds: 0.0,
        }
    }

    /// Animates the jaw for the next `seconds`. Zero stops any speech.
    pub fn set_speech_duration(&mut self, seconds: f32) {
        self.remaining_speech_seconds = seconds;
    }

    /// Advances one tick. The difference from `target` halves every `half_life` seconds.
    pub fn tick(&mut self, target: Expression, half_life: f32) {
        self.remaining_speech_seconds = (self.remaining_speech_seconds - TICK).max(0.0);
        self.seconds_since_blink = (self.seconds_since_blink + TICK) % self.blink_interval_seconds;
        self.base_expression = self.base_expression.lerp(target, smoothing_factor(half_life));
    }

    /// Returns the smoothed expression with blinking and speech added.
    pub fn compute_expression(&self) -> Expression {
        let blink_weight =
            1.0 - (2.0 * self.seconds_since_blink / BLINK_SECONDS - 1.0).abs().min(1.0);
        // A syllable oscillation, modulated by a slower word envelope.
        let seconds = self.remaining_speech_seconds;
        let speech_weight = ((seconds * 11.0).sin() * (seconds * 3.1).sin()).abs();
        Expression {
            lids: self.base_expression.lids.lerp(self.closed_eyelid_degrees, blink_weight),
            jaw: self.base_expression.jaw + SPEECH_JAW_DEGREES * speech_weight,
            ..self.base_expression
        }
    }
}

#[cfg(test)]
mod tests {
    use black_eye_core::TICK_RATE;

    use super::*;

    const CLOSED_DEGREES: f32 = 60.0;

    fn create_animator(character_index: usize) -> FaceAnimator {
        FaceAnimator::new(Expression::default(), CLOSED_DEGREES, character_index)
    }

    /// Returns the expression on each tick of the next `seconds`, with a neutral target.
    fn record_expressions(animator: &mut FaceAnimator, seconds: u32) -> Vec<Expression> {
        let record_tick = |_| {
            animator.tick(Expression::default(), 0.1);
            animator.compute_expression()
        };
        (0..seconds * TICK_RATE).map(record_tick).collect()
    }

    #[test]
    fn expression_is_halfway_after_one_half_life() {
        let mut animator = create_animator(0);
        for _ in 0..10 {
            animator.tick(Expression { jaw: 20.0, ..Expression::default() }, 10.0 * TICK);
        }
        let actual = animator.compute_expression().jaw;
        assert!((actual - 10.0).abs() < 1e-3, "expected 10 degrees, got {actual}");
    }

    #[test]
    fn eyelids_close_once_per_blink_interval() {
        let expressions = record_expressions(&mut create_animator(0), 6);
        let closed_runs = expressions.split(|it| it.lids < 0.75 * CLOSED_DEGREES);
        assert_eq!(closed_runs.filter(|run| !run.is_empty()).count(), 2);
    }

    #[test]
    fn blink_timing_depends_on_character_index() {
        let [first, second] =
            [0, 1].map(|index| record_expressions(&mut create_animator(index), 5));
        assert_ne!(first, second);
    }

    #[test]
    fn speech_moves_jaw_until_duration_ends() {
        let mut animator = create_animator(0);
        animator.set_speech_duration(0.9);
        let during_speech = record_expressions(&mut animator, 1);
        assert!(during_speech.iter().any(|it| it.jaw > SPEECH_JAW_DEGREES / 2.0));
        assert!(record_expressions(&mut animator, 1).iter().all(|it| it.jaw == 0.0));
    }
}
