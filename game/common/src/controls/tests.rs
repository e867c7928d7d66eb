use black_eye_content::{Assets, Mod, write_file};
use black_eye_core::input::Control::{Key, Mouse, Pad};
use black_eye_core::input::{Input, KeyCode, MouseButton, PadButton, Stick, StickDirection};
use glam::Vec2;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;

fn load_bindings() -> Bindings {
    Bindings::load(&Assets::from_repository()).expect("the controls should load")
}

/// Numbered abilities are exempt on a gamepad, which selects them with the cursor.
#[track_caller]
fn assert_all_buttons_bound(bindings: &Bindings) {
    let built_in = self::load_bindings();
    for (input_context, device) in InputContext::ALL
        .into_iter()
        .flat_map(|it| Device::ALL.map(|device_kind| (it, device_kind)))
    {
        let keymap = bindings.keymap(input_context);
        for button in built_in.keymap(input_context).buttons() {
            let is_exempt = device == Device::Pad && matches!(button, Button::Ability(_));
            assert!(
                is_exempt || keymap.controls_on(button, device).count() > 0,
                "{input_context:?} {button:?} {device:?}"
            );
        }
    }
}

#[test]
fn every_button_is_bound_on_keyboard_and_gamepad() {
    let bindings = load_bindings();
    assert_all_buttons_bound(&bindings);
    for keymap in InputContext::ALL.map(|input_context| bindings.keymap(input_context)) {
        for button in keymap.buttons() {
            assert!(keymap.controls(button).iter().any(|it| matches!(it, Key(_))), "{button:?}");
        }
    }
}

#[test]
fn mod_without_gamepad_bindings_gets_defaults() {
    let directory = tempfile::tempdir().expect("the temporary directory should be created");
    let legacy_controls = include_str!("../../../../tests/settings/controls-without-gamepad.ron");
    let legacy_controls =
        legacy_controls.replace("(Uppercut, [Key(KeyQ)])", "(Uppercut, [Key(KeyU)])");
    write_file(&directory.path().join(CONTROLS_PATH), legacy_controls.as_bytes())
        .expect("the file should be written");
    let mods = [Mod::open(directory.path()).expect("the mod should open")];
    let bindings = Bindings::load(&Assets::from_repository().with_mods(mods))
        .expect("the controls should load");
    assert_all_buttons_bound(&bindings);
    let controls = bindings.keymap(InputContext::Brawl).controls(Button::Uppercut);
    assert_eq!(controls, [Key(KeyCode::KeyU), Pad(PadButton::North)]);
}

#[test]
fn rebind_conflict_is_resolved_within_input_context() {
    let mut bindings = load_bindings();
    for (input_context, button, control, expected) in [
        (InputContext::Brawl, Button::Block, Key(KeyCode::KeyB), RebindResult::Assigned),
        (
            InputContext::Brawl,
            Button::Use,
            Key(KeyCode::KeyZ),
            RebindResult::TakenFrom(Button::Jab),
        ),
        (
            InputContext::Brawl,
            Button::Shove,
            Key(KeyCode::KeyE),
            RebindResult::Swapped(Button::Grab, Key(KeyCode::KeyF)),
        ),
        (
            InputContext::Duel,
            Button::Ability(1),
            Pad(PadButton::South),
            RebindResult::RequiredBy(Button::Confirm),
        ),
        (InputContext::Menus, Button::Cancel, Key(KeyCode::Enter), RebindResult::Reserved),
        (InputContext::Skirmish, Button::Undo, Mouse(MouseButton::Left), RebindResult::Reserved),
    ] {
        assert_eq!(bindings.rebind(input_context, button, control), expected);
        let is_rejected = matches!(expected, RebindResult::RequiredBy(_) | RebindResult::Reserved);
        assert_eq!(
            bindings.keymap(input_context).find_button(control) != Some(button),
            is_rejected
        );
    }
    assert_eq!(Vec::from_iter(bindings.overrides().keys()), [&InputContext::Brawl]);
    assert_eq!(bindings.overrides()[&InputContext::Brawl].len(), 5);
}

#[test]
fn random_rebinds_keep_buttons_bound_and_round_trip() {
    let (mut bindings, mut rng) = (load_bindings(), rand_pcg::Pcg32::seed_from_u64(1));
    let keymaps = InputContext::ALL.map(|input_context| bindings.keymap(input_context).clone());
    let controls = Vec::from_iter(
        keymaps.iter().flat_map(|it| it.buttons().flat_map(|button| it.controls(button))),
    );
    for input_context in InputContext::ALL.into_iter().cycle().take(3000) {
        let buttons = Vec::from_iter(keymaps[input_context as usize].buttons());
        let (button, control) = buttons
            .choose(&mut rng)
            .zip(controls.choose(&mut rng))
            .expect("buttons and controls should not be empty");
        bindings.rebind(input_context, *button, **control);
    }
    assert_all_buttons_bound(&bindings);
    let mut reloaded = self::load_bindings();
    reloaded.set_overrides(bindings.overrides().clone());
    for input_context in InputContext::ALL {
        let (before, after) = (bindings.keymap(input_context), reloaded.keymap(input_context));
        for (button, device) in
            before.buttons().flat_map(|it| Device::ALL.map(|device_kind| (it, device_kind)))
        {
            assert!(
                before.controls_on(button, device).eq(after.controls_on(button, device)),
                "{input_context:?} {button:?}"
            );
        }
    }
}

#[test]
fn overrides_cannot_unbind_reserved_menu_keys() {
    let (mut bindings, keys) =
        (load_bindings(), [KeyCode::Enter, KeyCode::Escape, KeyCode::ArrowDown].map(Key));
    let entries = vec![(Button::Confirm, Vec::new()), (Button::Timings, keys.to_vec())];
    bindings.set_overrides(BindingOverrides::from([(InputContext::Menus, entries)]));
    let buttons = keys.map(|key| bindings.keymap(InputContext::Menus).find_button(key));
    assert_eq!(buttons, [Button::Confirm, Button::Pause, Button::Back].map(Some));
}

#[test]
fn stick_jitter_presses_one_direction_once() {
    let mut input_state = InputState::default();
    let deflections = [[0.3, 0.2], [0.7, 0.65], [0.55, 0.6], [0.7, 0.6], [0.0, -0.9]];
    let inputs = deflections
        .map(|deflection| input_state.update_stick(Stick::Left, Vec2::from(deflection)))
        .concat();
    let [right, down] = [StickDirection::Right, StickDirection::Down]
        .map(|direction| Control::Stick(Stick::Left, direction));
    assert_eq!(inputs, [Input::Pressed(right), Input::Released(right), Input::Pressed(down)]);
}
