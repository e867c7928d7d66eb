//! Grabs the pointer during mouse look.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::DeviceId;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{CursorGrabMode, Window};

use crate::motion::{Motion, MotionDecoder};

/// The cursor operations of a window.
pub(super) trait Cursor {
    fn move_to_center(&self);
    /// Returns whether the desktop granted `mode`.
    fn set_grab(&self, mode: CursorGrabMode) -> bool;
    fn set_visibility(&self, is_visible: bool);
}

impl Cursor for Window {
    fn move_to_center(&self) {
        let size = self.inner_size();
        // Wayland refuses, but it activates a lock only once the pointer is over the window.
        let _ = self.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
    }

    fn set_grab(&self, mode: CursorGrabMode) -> bool {
        self.set_cursor_grab(mode).is_ok()
    }

    fn set_visibility(&self, is_visible: bool) {
        self.set_cursor_visible(is_visible);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum GrabState {
    Free,
    /// Another program holds the grab, or the desktop denies it. Mouse look still works.
    Refused,
    Held,
}

pub(super) struct PointerGrab {
    grab_state: GrabState,
    /// An X server reports each raw motion twice to a client that holds the pointer.
    has_duplicate_events: bool,
    decoder: MotionDecoder<DeviceId>,
}

impl PointerGrab {
    pub(super) fn new(event_loop: &ActiveEventLoop) -> Self {
        let has_duplicate_events = event_loop.display_handle().is_ok_and(|handle| {
            matches!(handle.as_raw(), RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_))
        });
        Self { grab_state: GrabState::Free, has_duplicate_events, decoder: MotionDecoder::new() }
    }

    /// Converts a raw motion `sample` to mouse counts. Returns `None` while the mouse does not aim.
    pub(super) fn convert_motion(&mut self, device: DeviceId, sample: Vec2) -> Option<Vec2> {
        let counts = match self.decoder.decode(device, sample) {
            Motion::Relative(counts)
                if self.has_duplicate_events && self.grab_state == GrabState::Held =>
            {
                counts / 2.0
            }
            Motion::Relative(counts) | Motion::Absolute(counts) => counts,
        };
        (self.grab_state != GrabState::Free).then_some(counts)
    }

    /// A grab can be refused for a while, as during a window switch, so it is tried every frame.
    pub(super) fn update(&mut self, cursor: &impl Cursor, is_requested: bool) {
        // Windows and macOS lock the pointer where it is, and a click outside the window would go
        // to another program. Retries do not move it, because another program may be using it.
        if is_requested && self.grab_state == GrabState::Free {
            cursor.move_to_center();
        }
        let grab = |mode| cursor.set_grab(mode);
        let (grab_state, state_name) = match self.grab_state {
            GrabState::Held if is_requested => return,
            GrabState::Free if !is_requested => return,
            _ if !is_requested => {
                grab(CursorGrabMode::None);
                (GrabState::Free, "freed")
            }
            // X11 cannot lock the pointer, and macOS cannot confine it.
            _ if grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined) => {
                (GrabState::Held, "held")
            }
            _ => (GrabState::Refused, "refused"),
        };
        if std::mem::replace(&mut self.grab_state, grab_state) != grab_state {
            cursor.set_visibility(!is_requested);
            log::info!("pointer {state_name}");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Starts outside the window, and cannot be moved while it is locked.
    #[derive(Default)]
    struct FakeCursor {
        refuses_grab: bool,
        is_locked: Cell<bool>,
        move_count: Cell<u32>,
    }

    impl Cursor for FakeCursor {
        fn move_to_center(&self) {
            self.move_count.update(|count| count + u32::from(!self.is_locked.get()));
        }

        fn set_grab(&self, mode: CursorGrabMode) -> bool {
            self.is_locked.set(!self.refuses_grab && mode == CursorGrabMode::Locked);
            !self.refuses_grab
        }

        fn set_visibility(&self, _: bool) {}
    }

    fn run_frames(cursor: &FakeCursor, grab_requests: &[bool]) {
        let mut pointer = PointerGrab {
            grab_state: GrabState::Free,
            has_duplicate_events: false,
            decoder: MotionDecoder::new(),
        };
        for &is_requested in grab_requests {
            pointer.update(cursor, is_requested);
        }
    }

    #[test]
    fn cursor_is_centered_before_each_lock() {
        let cursor = FakeCursor::default();
        run_frames(&cursor, &[false, true, true, false, true]);
        assert_eq!((cursor.move_count.get(), cursor.is_locked.get()), (2, true));
    }

    #[test]
    fn retries_of_refused_grab_do_not_move_cursor() {
        let cursor = FakeCursor { refuses_grab: true, ..FakeCursor::default() };
        run_frames(&cursor, &[true; 5]);
        assert_eq!(cursor.move_count.get(), 1);
    }
}
