//! The analysis panel: known affinities and ailments of the current enemies.

use black_eye_common::ui::theme::{self, BRASS, INK, RED, WOOD};
use black_eye_rules::battle::{Affinity, Element, Side};
use egui::{Align2, Color32, Rect, pos2, vec2};

use super::DrawContext;
use crate::text_formatter::get_element_icon;

const NAME_WIDTH: f32 = 260.0;
const CELL_SIZE: egui::Vec2 = vec2(92.0, 44.0);

pub(super) fn draw(context: DrawContext) {
    let (painter, formatter, state) =
        (context.painter, context.formatter, &context.presenter.state);
    let enemies = Vec::from_iter(state.iter_living(Side::Enemy));
    let size = vec2(
        NAME_WIDTH + CELL_SIZE.x * Element::ALL.len() as f32,
        CELL_SIZE.y * (enemies.len() + 1) as f32 + 16.0,
    );
    let panel = Rect::from_center_size(context.screen.center() - vec2(0.0, 30.0), size);
    painter.rect_filled(context.screen, 0, Color32::from_black_alpha(90));
    theme::draw_panel(painter, panel.expand(18.0).with_min_y(panel.top() - 56.0), WOOD);
    theme::draw_outlined_text(
        painter,
        panel.center_top() - vec2(0.0, 27.0),
        Align2::CENTER_CENTER,
        &formatter.text.get("bestiary"),
        theme::bold_font(26.0),
        BRASS,
    );
    theme::draw_parchment(painter, panel);

    let cell_center = |column: usize, row: usize| {
        panel.min
            + vec2(
                NAME_WIDTH + CELL_SIZE.x * (column as f32 + 0.5),
                8.0 + CELL_SIZE.y * (row as f32 + 0.5),
            )
    };
    for (column, element) in Element::ALL.into_iter().enumerate() {
        painter.text(
            cell_center(column, 0) - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            get_element_icon(element),
            theme::bold_font(22.0),
            INK,
        );
        painter.text(
            cell_center(column, 0) + vec2(0.0, 12.0),
            Align2::CENTER_CENTER,
            formatter.format_key("element", element),
            theme::regular_font(13.0),
            INK,
        );
    }
    for (row, enemy) in (1..).zip(enemies) {
        let left = pos2(panel.left() + 16.0, cell_center(0, row).y);
        painter.hline(
            panel.shrink(10.0).x_range(),
            left.y - CELL_SIZE.y / 2.0,
            (1.0, INK.gamma_multiply(0.25)),
        );
        painter.text(
            left - vec2(0.0, 9.0),
            Align2::LEFT_CENTER,
            formatter.format_fighter(state, enemy.id),
            theme::bold_font(16.0),
            INK,
        );
        let facts = [
            formatter.text.format_with_arg("level", "level", enemy.level),
            format!("{} / {} ♥", enemy.health.current, enemy.health.max),
        ];
        let ailment =
            enemy.effects.find_ailment().map(|effect| formatter.format_key("effect", effect));
        painter.text(
            left + vec2(0.0, 10.0),
            Align2::LEFT_CENTER,
            Vec::from_iter(facts.into_iter().chain(ailment)).join(" · "),
            theme::regular_font(13.0),
            INK,
        );
        for (column, (_, affinity)) in enemy.affinities.iter().enumerate() {
            let (label, color) = match affinity {
                None => ("?".into(), INK.gamma_multiply(0.5)),
                Some(Affinity::Normal) => ("–".into(), INK),
                Some(affinity) => (
                    formatter.format_key("affinity", affinity),
                    if affinity == Affinity::Weak { RED } else { INK },
                ),
            };
            painter.text(
                cell_center(column, row),
                Align2::CENTER_CENTER,
                label,
                theme::bold_font(14.0),
                color,
            );
        }
    }
}
