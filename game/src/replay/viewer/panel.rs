//! The viewer's UI: title, captions and the transport bar with its timeline.

use black_eye_common::controls::Button;
use black_eye_common::services::Services;
use black_eye_common::session::{SessionInput, get_fight_symbol};
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, LIGHT_WOOD, MARGIN, PARCHMENT, WOOD};
use black_eye_common::ui::{self, CLICK_SOUND};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use egui::{
    Align2, Color32, Painter, PointerButton, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2,
};
use glam::{Vec2, Vec3};

use super::{ReplayViewer, SPEEDS};
use crate::replay::formatting::format_duration;

const TRANSPORT_BAR_HEIGHT: f32 = 54.0;
const BUTTON_SIZE: f32 = 34.0;
/// Vertical spacing of key hint rows, in UI points.
const KEY_ROW_SPACING: f32 = 28.0;
const CAPTION_SPACING: f32 = 23.0;

impl ReplayViewer {
    pub(super) fn draw(&mut self, ui: &Ui, services: &mut Services) {
        let is_viewport_clicked = self.handle_mouse_camera(ui, services);
        if !self.shows_controls {
            return self.shows_controls = is_viewport_clicked;
        }
        let inset = ui.max_rect().shrink(MARGIN);
        let panel = Align2::LEFT_BOTTOM.anchor_size(
            inset.left_bottom() - vec2(0.0, KEY_ROW_SPACING - 8.0),
            vec2(inset.width(), TRANSPORT_BAR_HEIGHT),
        );
        self.draw_title(ui.painter(), inset.min, &services.text);
        self.draw_captions(ui.painter(), panel.left_top());
        let clicked_control = self.draw_transport_bar(ui, panel);
        let clicked_key = self.draw_keys(ui, panel, services);
        if let Some(button) = clicked_control.or(clicked_key) {
            services.audio.play(CLICK_SOUND, PlaybackParams::DEFAULT);
            self.handle_button(button);
        }
    }

    /// A left drag rotates the camera, a right drag pans it, and the wheel dollies it. Returns
    /// whether the viewport was clicked.
    fn handle_mouse_camera(&mut self, ui: &Ui, services: &Services) -> bool {
        /// Sensitivities per UI point of dragging or scrolling.
        const RADIANS_PER_POINT: f32 = 0.004;
        const FLIGHT_SECONDS_PER_POINT: f32 = 0.003;

        let viewport =
            ui.interact(ui.max_rect(), ui.scope_id().with("picture"), Sense::CLICK | Sense::DRAG);
        let drag = Vec2::new(viewport.drag_delta().x, -viewport.drag_delta().y);
        let scroll = ui.input(|input| input.smooth_scroll_delta.y);
        if drag != Vec2::ZERO && viewport.dragged_by(PointerButton::Primary) {
            let pitch_sign = if services.settings.invert_mouse { -1.0 } else { 1.0 };
            self.turn(drag * Vec2::new(RADIANS_PER_POINT, pitch_sign * RADIANS_PER_POINT));
        } else if drag != Vec2::ZERO || scroll != 0.0 {
            self.ensure_free_camera()
                .translate(Vec3::new(-drag.x, -drag.y, scroll) * FLIGHT_SECONDS_PER_POINT);
        }
        viewport.clicked()
    }

    fn draw_title(&self, painter: &Painter, corner: Pos2, text: &Localization) {
        let header = &self.playback.replay.header;
        let title = format!("{} {}", get_fight_symbol(header.kind), header.format_title(text));
        let subtitle = if self.playback.is_at_end() {
            header.format_outcome(text)
        } else {
            header.format_date(text)
        };
        let lines = [
            (title, theme::bold_font(19.0), BRASS),
            (subtitle, theme::regular_font(15.0), PARCHMENT),
        ];
        let widths = lines.iter().map(|(label_text, font, _)| {
            theme::measure_text_width(painter, label_text, font.clone())
        });
        let panel = Rect::from_min_size(corner, vec2(widths.fold(0.0, f32::max) + 40.0, 62.0));
        theme::draw_panel(painter, panel, WOOD);
        for ((label_text, font, color), y_offset) in lines.into_iter().zip([21.0, 43.0]) {
            painter.text(
                corner + vec2(20.0, y_offset),
                Align2::LEFT_CENTER,
                label_text,
                font,
                color,
            );
        }
    }

    fn draw_captions(&self, painter: &Painter, bottom: Pos2) {
        let lines =
            self.playback.current_events().into_iter().flat_map(|it| it.captions.iter().rev());
        for (row, line) in (0_u8..).zip(lines.take(8)) {
            let position = bottom + vec2(6.0, -8.0 - f32::from(row) * CAPTION_SPACING);
            let color = if row == 0 { PARCHMENT } else { PARCHMENT.gamma_multiply(0.8) };
            draw_caption(painter, Align2::LEFT_BOTTOM, position, line, color);
        }
    }

    /// Returns the button that a click on the bar maps to.
    fn draw_transport_bar(&mut self, ui: &Ui, panel: Rect) -> Option<Button> {
        let painter = ui.painter();
        theme::draw_panel(painter, panel, WOOD);
        // Consumes input, so that a click that misses a button does not rotate the camera.
        ui.interact(panel, ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
        let (left, right) = (panel.left_center(), panel.right_center());
        let mut clicked = None;
        let mut draw_button = |button: Button, center: Pos2, symbol: &str| {
            let rect = Rect::from_center_size(center, vec2(BUTTON_SIZE, BUTTON_SIZE));
            let response = ui.interact(rect, ui.scope_id().with(button), Sense::CLICK);
            theme::draw_plate(painter, rect, LIGHT_WOOD, response.hovered());
            painter.text(center, Align2::CENTER_CENTER, symbol, theme::bold_font(20.0), PARCHMENT);
            clicked = clicked.or(response.clicked().then_some(button));
        };
        let play = left + vec2(36.0, 0.0);
        draw_button(Button::Confirm, play, if self.playback.is_at_end() { "↻" } else { "" });
        draw_button(Button::Slower, right - vec2(124.0, 0.0), "−");
        draw_button(Button::Faster, right - vec2(36.0, 0.0), "+");
        if !self.playback.is_at_end() {
            draw_play_pause_icon(painter, play, self.is_playing);
        }

        let [elapsed, length] =
            [self.playback.position(), self.playback.length()].map(|it| format_duration(it as u32));
        for (position, label_text) in [
            (left + vec2(92.0, 0.0), elapsed.as_str()),
            (right - vec2(182.0, 0.0), &length),
            (right - vec2(80.0, 0.0), SPEEDS[self.speed_index].1),
        ] {
            painter.text(
                position,
                Align2::CENTER_CENTER,
                label_text,
                theme::bold_font(18.0),
                PARCHMENT,
            );
        }
        let track = Rect::from_min_max(left + vec2(136.0, -5.0), right + vec2(-226.0, 5.0));
        self.draw_timeline(ui, track);
        clicked
    }

    fn draw_timeline(&mut self, ui: &Ui, track: Rect) {
        let (painter, length) = (ui.painter(), self.playback.length());
        let hit_area = track.expand2(vec2(10.0, 18.0));
        let response =
            ui.interact(hit_area, ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG);
        let ticks_at =
            |pointer: Pos2| ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0) * length;
        self.is_scrubbing = response.is_pointer_button_down_on();
        if let Some(pointer) = response.interact_pointer_pos() {
            self.jump_to(ticks_at(pointer).round());
        } else if let Some(pointer) = response.hover_pos() {
            let bottom = pos2(pointer.x, track.top() - 14.0);
            theme::draw_tag(painter, bottom, &format_duration(ticks_at(pointer) as u32), PARCHMENT);
        }
        let fraction = self.playback.position() / length.max(1.0);
        theme::draw_gauge(painter, track, BRASS, fraction, 0.0);
        let handle = track.left_center() + vec2(fraction * track.width(), 0.0);
        painter.circle(handle, 10.0, PARCHMENT, Stroke::new(2.0, DARK_WOOD));
    }

    /// Returns the clicked key hint.
    fn draw_keys(&self, ui: &Ui, panel: Rect, services: &Services) -> Option<Button> {
        let Services { text, bindings, .. } = services;
        let row = |right: Pos2, keys: &[(Button, &str)]| {
            let label =
                |&(button, id): &(Button, &str)| (button, text.get(&format!("replay-key-{id}")));
            ui::draw_key_row(ui, right, &Vec::from_iter(keys.iter().map(label)), text, bindings)
        };
        let is_running = self.is_playing && !self.playback.is_at_end();
        let [rewind, fast_forward] =
            if self.is_playing { ["rewind", "wind"] } else { ["step-back", "step"] };
        let keys = [
            (Button::Confirm, if is_running { "pause" } else { "play" }),
            (Button::Rewind, rewind),
            (Button::FastForward, fast_forward),
            (Button::Slower, "slower"),
            (Button::Faster, "faster"),
            (Button::FreeCamera, if self.free_camera.is_some() { "recorded" } else { "free" }),
            (Button::HideControls, "hide"),
            (Button::Pause, "leave"),
        ];
        if self.free_camera.is_some() {
            let free_camera_keys = [(Button::Forward, "fly"), (Button::LookUp, "look")];
            let right = panel.right_top() - vec2(6.0, KEY_ROW_SPACING / 2.0 + 4.0);
            row(right, &free_camera_keys);
            let (position, hint) =
                (right - vec2(0.0, KEY_ROW_SPACING - 4.0), text.get("replay-mouse"));
            draw_caption(ui.painter(), Align2::RIGHT_CENTER, position, &hint, PARCHMENT);
        }
        row(panel.right_bottom() + vec2(-6.0, KEY_ROW_SPACING / 2.0 + 4.0), &keys)
    }
}

/// Draws `line` on a dark background, so that it is readable over any scene.
fn draw_caption(painter: &Painter, anchor: Align2, position: Pos2, line: &str, color: Color32) {
    let layout = painter.layout_no_wrap(line.to_owned(), theme::regular_font(15.0), color);
    let rect = anchor.anchor_size(position, layout.size());
    painter.rect_filled(rect.expand2(vec2(6.0, 2.0)), 6, DARK_WOOD.gamma_multiply(0.75));
    painter.galley(rect.min, layout, color);
}

/// Draws a pause icon while playing, and a play icon otherwise.
fn draw_play_pause_icon(painter: &Painter, center: Pos2, is_playing: bool) {
    if is_playing {
        for x_offset in [-4.5, 4.5] {
            let bar = Rect::from_center_size(center + vec2(x_offset, 0.0), vec2(5.0, 16.0));
            painter.rect_filled(bar, 1, PARCHMENT);
        }
    } else {
        let corners = [vec2(-6.0, -9.0), vec2(9.0, 0.0), vec2(-6.0, 9.0)].map(|it| center + it);
        painter.add(Shape::convex_polygon(corners.to_vec(), PARCHMENT, Stroke::NONE));
    }
}
