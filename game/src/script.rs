//! Scripted inputs and screenshots, scheduled by tick, for `--script`.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use black_eye_common::controls::Button;
use black_eye_content::{FileError, LoadErrors, VersionedFormat, read_file_with_limit};
use black_eye_core::input::{Control, Stick};
use serde::Deserialize;

const FORMAT: VersionedFormat = VersionedFormat::new("script", 1..=1);
const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum ScriptStep {
    Press(Button),
    Release(Button),
    Tap(Button),
    /// Rotates the view, in degrees.
    Turn {
        #[serde(default)]
        right: f32,
        #[serde(default)]
        up: f32,
    },
    /// `Down`, `Up`, `Hit` and `Tilt` are raw inputs that go through the bindings.
    Down(Control),
    Up(Control),
    Hit(Control),
    /// Sets a stick's deflection until it is changed. Each axis is from −1 to 1.
    Tilt {
        stick: Stick,
        #[serde(default)]
        right: f32,
        #[serde(default)]
        up: f32,
    },
    Screenshot(PathBuf),
    #[serde(rename = "Drill")]
    InjectFailure(InjectedFailure),
}

/// A failure that cannot otherwise be triggered on demand, for testing recovery.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) enum InjectedFailure {
    LostGpu,
    OutOfGpuMemory,
    SurfaceError,
    Crash,
}

impl ScriptStep {
    fn find_error(&self, tick: u64) -> Option<String> {
        match *self {
            Self::Turn { right, up } if !(right.is_finite() && up.is_finite()) => {
                Some(format!("the turn at tick {tick} is not a finite number"))
            }
            Self::Tilt { right, up, .. } if !(right.abs() <= 1.0 && up.abs() <= 1.0) => {
                Some(format!("the tilt at tick {tick} must be -1 to 1"))
            }
            _ => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptFile {
    #[serde(rename = "version")]
    _version: u32,
    steps: Vec<(u64, ScriptStep)>,
}

/// The remaining steps, ordered by tick.
#[derive(Debug, Default)]
pub(crate) struct Script(VecDeque<(u64, ScriptStep)>);

impl Script {
    pub(crate) fn load(path: &Path) -> Result<Self, LoadErrors> {
        Self::parse(path, &read_file_with_limit(path, MAX_BYTES)?)
    }

    fn parse(path: &Path, bytes: &[u8]) -> Result<Self, LoadErrors> {
        let ScriptFile { mut steps, .. } = FORMAT.parse_ron(path, bytes)?;
        if let Some(error) = steps.iter().find_map(|(tick, step)| step.find_error(*tick)) {
            return Err(FileError::new(path, error).into());
        }
        steps.sort_by_key(|&(tick, _)| tick);
        Ok(Self(steps.into()))
    }

    /// Returns the ticks needed for every step to take effect.
    pub(crate) fn duration_ticks(&self) -> u64 {
        let end_tick = |(tick, step): &(u64, ScriptStep)| {
            tick.saturating_add(u64::from(!matches!(step, ScriptStep::Screenshot(_))))
        };
        self.0.iter().map(end_tick).max().unwrap_or(0)
    }

    pub(crate) fn remaining_step_count(&self) -> usize {
        self.0.len()
    }

    /// Removes and returns the next step that is due after `ticks` ticks.
    pub(crate) fn pop_due_step(&mut self, ticks: u64) -> Option<ScriptStep> {
        self.0.pop_front_if(|(tick, _)| *tick <= ticks).map(|(_, step)| step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(source: &str) -> Result<Script, LoadErrors> {
        Script::parse("s.ron".as_ref(), source.as_bytes())
    }

    #[test]
    fn steps_are_ordered_by_tick_then_by_position() -> Result<(), LoadErrors> {
        let mut script =
            parse("(version: 1, steps: [(9, Tap(Hook)), (2, Press(Block)), (2, Turn(up: 5))])")?;
        assert_eq!(script.duration_ticks(), 10);
        assert_eq!(script.pop_due_step(1), None);
        assert_eq!(script.pop_due_step(2), Some(ScriptStep::Press(Button::Block)));
        assert_eq!(script.pop_due_step(2), Some(ScriptStep::Turn { right: 0.0, up: 5.0 }));
        assert_eq!(script.pop_due_step(8), None);
        Ok(())
    }

    #[test]
    fn errors_identify_their_cause() {
        for (source, expected) in [
            ("", "s.ron:1:"),
            ("(steps: [])", "version"),
            ("(version: 2, steps: [(0, Dance)])", "version 2 script"),
            ("(version: 1, steps: [\n(0, Tap(Kiss))])", "s.ron:2:"),
            ("(version: 1, steps: [(0, Turn(left: 3))])", "left"),
            ("(version: 1, steps: [(7, Turn(up: NaN))])", "tick 7"),
            ("(version: 1, steps: [(8, Tilt(stick: Left, up: 2))])", "tick 8"),
            ("(version: 1, steps: [(0, Hit(Pad(Suoth)))])", "South"),
            ("(version: 1, steps: [(-1, Tap(Jab))])", "s.ron:1:"),
        ] {
            let error = parse(source).expect_err(source).to_string();
            assert!(error.contains(expected), "`{source}` gave `{error}`");
        }
    }
}
