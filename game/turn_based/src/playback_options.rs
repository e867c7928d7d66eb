use black_eye_common::controls::Button;
use black_eye_core::Localization;

const SPEEDS: [u32; 3] = [1, 2, 4];

/// The player's playback preferences. They persist across fights.
#[derive(Clone, Copy, Default)]
pub struct PlaybackOptions {
    /// Index into [`SPEEDS`].
    speed_index: usize,
    pub shows_log: bool,
}

impl PlaybackOptions {
    pub fn speed(self) -> u32 {
        SPEEDS[self.speed_index]
    }

    /// Returns whether the button was consumed.
    pub fn handle_button(&mut self, button: Button) -> bool {
        match button {
            Button::Speed => self.speed_index = (self.speed_index + 1) % SPEEDS.len(),
            Button::Log => self.shows_log ^= true,
            _ => return false,
        }
        true
    }

    /// Returns the controls that every turn-based fight shows, with their labels.
    pub fn list_key_hints(self, text: &Localization) -> [(Button, String); 3] {
        [
            (Button::Speed, text.format_with_arg("control-speed", "speed", self.speed())),
            (Button::Skip, text.get("control-skip")),
            (Button::Log, text.get("control-log")),
        ]
    }
}
