//! Default bindings, loaded from the assets.

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::input::Control;
use serde::Deserialize;

use super::keymap::Keymap;
use super::{Button, CONTROLS_PATH, InputContext};

type Section = Vec<(Button, Vec<Control>)>;

/// Schema of `controls.ron`. That file documents the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ControlsFile {
    mouse_speed: f32,
    stick_speed: f32,
    everywhere: Section,
    menus: Section,
    play: Section,
    looking: Section,
    hub: Section,
    brawl: Section,
    turns: Section,
    aiming: Section,
    battle: Section,
    field: Section,
    duel: Section,
    replay: Section,
}

impl ControlsFile {
    /// Returns the sections that apply to `input_context`, most specific first.
    fn list_sections(&self, input_context: InputContext) -> Vec<&Section> {
        let Self { play, looking, turns, aiming, .. } = self;
        let mut sections = match input_context {
            InputContext::Menus => vec![&self.menus],
            InputContext::Hub => vec![&self.hub, looking, play],
            InputContext::Brawl => vec![&self.brawl, looking, play],
            InputContext::Battle => vec![&self.battle, turns, play],
            InputContext::Skirmish => vec![&self.field, turns, aiming, play],
            InputContext::Duel => vec![&self.duel, turns, aiming, play],
            InputContext::Replay => vec![&self.replay],
        };
        sections.push(&self.everywhere);
        sections
    }

    fn build_keymap(&self, input_context: InputContext) -> Keymap {
        Keymap::from_entries(self.list_sections(input_context).into_iter().flatten())
    }
}

#[derive(Clone)]
pub(super) struct DefaultBindings {
    /// Degrees per mouse count.
    pub mouse_speed: f32,
    /// Degrees per second.
    pub stick_speed: f32,
    pub keymaps: [Keymap; InputContext::ALL.len()],
}

impl DefaultBindings {
    /// A mod's lists replace the built-in ones. Buttons that it leaves unbound get the built-in
    /// controls.
    pub(super) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let limits =
            [("mouse_speed", 0.001, 10.0), ("stick_speed", 10.0, 2000.0), ("Ability", 1.0, 99.0)];
        let modded: ControlsFile =
            assets.load_validator(CONTROLS_PATH)?.check_ranges(&limits).parse()?;
        let built_in: ControlsFile = assets.without_mods().load_ron(CONTROLS_PATH)?;
        Ok(Self {
            mouse_speed: modded.mouse_speed,
            stick_speed: modded.stick_speed,
            keymaps: InputContext::ALL
                .map(|it| modded.build_keymap(it).with_fallback(&built_in.build_keymap(it))),
        })
    }
}
