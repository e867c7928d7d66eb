//! Converts winit's key and mouse button events to [`Input`].

use black_eye_core::input::{Control, Input, KeyCode, MouseButton};
use winit::event::WindowEvent;
use winit::keyboard::PhysicalKey;

/// Returns `None` unless `event` is the press or release of a known key or mouse button.
pub(crate) fn convert_button_event(event: &WindowEvent) -> Option<Input> {
    let (control, state) = match event {
        // Synthetic presses are keys that were already down when the window got focus.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
            let PhysicalKey::Code(key) = event.physical_key else { return None };
            (Control::Key(convert_key_code(key)?), event.state)
        }
        WindowEvent::MouseInput { button, state, .. } => {
            (Control::Mouse(convert_mouse_button(*button)), *state)
        }
        _ => return None,
    };
    Some(if state.is_pressed() { Input::Pressed(control) } else { Input::Released(control) })
}

fn convert_mouse_button(button: winit::event::MouseButton) -> MouseButton {
    match button {
        winit::event::MouseButton::Left => MouseButton::Left,
        winit::event::MouseButton::Right => MouseButton::Right,
        winit::event::MouseButton::Middle => MouseButton::Middle,
        winit::event::MouseButton::Back => MouseButton::Back,
        winit::event::MouseButton::Forward => MouseButton::Forward,
        winit::event::MouseButton::Other(index) => MouseButton::Other(index),
    }
}

/// Returns `None` for a key that a later version of winit adds.
fn convert_key_code(key: winit::keyboard::KeyCode) -> Option<KeyCode> {
    macro_rules! match_by_name {
        ($($name:ident,)+) => {
            match key {
                $(winit::keyboard::KeyCode::$name => Some(KeyCode::$name),)+
                _ => None,
            }
        };
    }

    match_by_name! {
        Backquote, Backslash, BracketLeft, BracketRight, Comma, Digit0, Digit1, Digit2, Digit3,
        Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Equal, IntlBackslash, IntlRo, IntlYen, KeyA,
        KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
        KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Minus, Period, Quote, Semicolon,
        Slash, AltLeft, AltRight, Backspace, CapsLock, ContextMenu, ControlLeft, ControlRight,
        Enter, SuperLeft, SuperRight, ShiftLeft, ShiftRight, Space, Tab, Convert, KanaMode, Lang1,
        Lang2, Lang3, Lang4, Lang5, NonConvert, Delete, End, Help, Home, Insert, PageDown, PageUp,
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, NumLock, Numpad0, Numpad1, Numpad2, Numpad3,
        Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd, NumpadBackspace,
        NumpadClear, NumpadClearEntry, NumpadComma, NumpadDecimal, NumpadDivide, NumpadEnter,
        NumpadEqual, NumpadHash, NumpadMemoryAdd, NumpadMemoryClear, NumpadMemoryRecall,
        NumpadMemoryStore, NumpadMemorySubtract, NumpadMultiply, NumpadParenLeft, NumpadParenRight,
        NumpadStar, NumpadSubtract, Escape, Fn, FnLock, PrintScreen, ScrollLock, Pause, BrowserBack,
        BrowserFavorites, BrowserForward, BrowserHome, BrowserRefresh, BrowserSearch, BrowserStop,
        Eject, LaunchApp1, LaunchApp2, LaunchMail, MediaPlayPause, MediaSelect, MediaStop,
        MediaTrackNext, MediaTrackPrevious, Power, Sleep, AudioVolumeDown, AudioVolumeMute,
        AudioVolumeUp, WakeUp, Meta, Hyper, Turbo, Abort, Resume, Suspend, Again, Copy, Cut, Find,
        Open, Paste, Props, Select, Undo, Hiragana, Katakana, F1, F2, F3, F4, F5, F6, F7, F8, F9,
        F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, F25, F26, F27,
        F28, F29, F30, F31, F32, F33, F34, F35,
    }
}
