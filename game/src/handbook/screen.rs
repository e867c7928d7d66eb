//! The handbook screen: chapter tabs on top, the article index on the left and the article on the
//! right.

use std::collections::HashMap;

use black_eye_common::controls::{Button, InputContext};
use black_eye_common::handbook::Block;
use black_eye_common::services::Services;
use black_eye_common::session::FightKind;
use black_eye_common::ui;
use black_eye_common::ui::theme::{self, BRASS, DARK_WOOD, INK, LIGHT_WOOD, PARCHMENT, WOOD};
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Localization;
use black_eye_core::audio::PlaybackParams;
use egui::{Align2, Color32, Painter, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::contents::{Chapter, HandbookContents};
use super::page::{HEADING_COLOR, PageWriter};
use crate::modes::SectionFormatter;
use crate::screen::{Screen, ScreenRequest};

const PAGE_SOUND: &str = "page";
const SIZE: egui::Vec2 = vec2(1160.0, 668.0);
const TAB_HEIGHT: f32 = 42.0;
const INDEX_WIDTH: f32 = 340.0;
const HEADING_HEIGHT: f32 = 66.0;
const LINE_HEIGHT: f32 = 31.0;
const PAGE_MARGIN: f32 = 34.0;
/// Fraction of the viewport height that one press scrolls.
const SCROLL_STEP_FRACTION: f32 = 0.8;

pub(crate) struct HandbookScreen {
    assets: Assets,
    contents: HandbookContents,
    /// Cached formatters of the generated sections, by chapter index and article index.
    section_formatters: HashMap<(usize, usize), Option<SectionFormatter>>,
    chapter_index: usize,
    article_index: usize,
    /// In UI points.
    scroll_offset: f32,
    /// `max_scroll_offset` and `viewport_height` are measured by the latest draw.
    max_scroll_offset: f32,
    viewport_height: f32,
}

impl HandbookScreen {
    /// Opens at the chapter for `fight`, or else at the first chapter.
    pub(crate) fn open(assets: &Assets, fight: Option<FightKind>) -> Result<Self, LoadErrors> {
        let contents = HandbookContents::load(assets)?;
        let mut chapters = contents.chapters.iter();
        let chapter_index =
            fight.and_then(|_| chapters.position(|it| it.fight == fight)).unwrap_or(0);
        Ok(Self {
            assets: assets.clone(),
            contents,
            section_formatters: HashMap::new(),
            chapter_index,
            article_index: 0,
            scroll_offset: 0.0,
            max_scroll_offset: 0.0,
            viewport_height: 0.0,
        })
    }

    fn chapters(&self) -> &[Chapter] {
        &self.contents.chapters
    }

    fn select_article(&mut self, (chapter, article): (usize, usize), services: &mut Services) {
        (self.chapter_index, self.article_index) = (chapter, article);
        (self.scroll_offset, self.max_scroll_offset) = (0.0, 0.0);
        services.audio.play(PAGE_SOUND, PlaybackParams::DEFAULT);
    }

    /// Formats the open article's generated section, loading its mode's content on first use.
    /// Returns no blocks if the article has no such section or the content fails to load.
    fn format_generated_section(&mut self, text: &Localization) -> Vec<Block> {
        let section =
            self.chapters()[self.chapter_index].articles[self.article_index].generated_section;
        let formatter = self
            .section_formatters
            .entry((self.chapter_index, self.article_index))
            .or_insert_with(|| {
                section?
                    .load_formatter(&self.assets)
                    .inspect_err(|errors| log::warn!("{errors}"))
                    .ok()
            });
        formatter.as_ref().map(|format| format(text)).unwrap_or_default()
    }

    fn scroll_to(&mut self, offset: f32) {
        self.scroll_offset = offset.clamp(0.0, self.max_scroll_offset);
    }

    /// Returns the index of the clicked chapter.
    fn draw_tabs(&self, ui: &Ui, row: Rect, text: &Localization) -> Option<usize> {
        let (painter, mut clicked) = (ui.painter(), None);
        let spacing = row.width() / self.chapters().len() as f32;
        for (index, chapter) in self.chapters().iter().enumerate() {
            let corner = row.min + vec2(index as f32 * spacing, 0.0);
            let tab = Rect::from_min_size(corner, vec2(spacing, row.height())).shrink(3.0);
            let is_open = index == self.chapter_index;
            theme::draw_plate(painter, tab, if is_open { LIGHT_WOOD } else { DARK_WOOD }, is_open);
            let label = format!("{}  {}", chapter.symbol, chapter.format_title(text));
            let font = theme::fit_font(painter, &label, theme::bold_font(19.0), tab.width() - 16.0);
            let color = if is_open { PARCHMENT } else { BRASS };
            painter.text(tab.center(), Align2::CENTER_CENTER, label, font, color);
            if ui.interact(tab, ui.scope_id().with(("chapter", index)), Sense::CLICK).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }

    /// Returns the index of the clicked article.
    fn draw_index(&self, ui: &Ui, page: Rect, text: &Localization) -> Option<usize> {
        let (painter, chapter, mut clicked) =
            (ui.painter(), &self.chapters()[self.chapter_index], None);
        let column = draw_heading(painter, page, &chapter.format_title(text));
        let spacing = LINE_HEIGHT.min(column.height() / chapter.articles.len() as f32);
        for (index, article) in chapter.articles.iter().enumerate() {
            let corner = column.min + vec2(0.0, index as f32 * spacing);
            let line = Rect::from_min_size(corner, vec2(column.width(), spacing));
            let highlight = line.expand2(vec2(10.0, 0.0));
            let response =
                ui.interact(highlight, ui.scope_id().with(("article", index)), Sense::CLICK);
            let (font, color) = if index == self.article_index {
                theme::draw_plate(painter, highlight, LIGHT_WOOD, true);
                (theme::bold_font(17.0), PARCHMENT)
            } else {
                (theme::regular_font(17.0), if response.hovered() { HEADING_COLOR } else { INK })
            };
            let title = chapter.format_article_title(article, text);
            theme::draw_label(painter, line.left_center(), line.width(), &title, font, color);
            clicked = clicked.or(response.clicked().then_some(index));
        }
        clicked
    }

    fn draw_article(&mut self, ui: &Ui, page: Rect, services: &Services) {
        let section = self.format_generated_section(&services.text);
        let (chapter, text) = (&self.chapters()[self.chapter_index], &services.text);
        let article = &chapter.articles[self.article_index];
        let column = draw_heading(ui.painter(), page, &chapter.format_article_title(article, text));
        let painter = &ui.painter().with_clip_rect(column.expand(4.0));
        let top = column.min - vec2(0.0, self.scroll_offset.round());
        let mut page_writer = PageWriter { painter, services, cursor: top, width: column.width() };
        chapter
            .build_blocks(article, section, text)
            .iter()
            .for_each(|block| page_writer.draw_block(block));
        self.viewport_height = column.height();
        self.max_scroll_offset = (page_writer.cursor.y - top.y - self.viewport_height).max(0.0);
        self.scroll_to(self.scroll_offset - ui.input(|input| input.smooth_scroll_delta.y));
        if self.max_scroll_offset > 0.0 {
            let center = pos2(column.right() + PAGE_MARGIN / 2.0, column.center().y);
            self.draw_scroll_bar(ui, Rect::from_center_size(center, vec2(8.0, column.height())));
        }
    }

    fn draw_scroll_bar(&mut self, ui: &Ui, track: Rect) {
        let content_height = self.max_scroll_offset + self.viewport_height;
        let response = ui.interact(track.expand(8.0), ui.scope_id().with("scroll"), Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.scroll_to(
                (pointer.y - track.top()) / track.height() * content_height
                    - self.viewport_height / 2.0,
            );
        }
        let to_track_y = |offset: f32| track.top() + offset / content_height * track.height();
        let thumb = track
            .with_min_y(to_track_y(self.scroll_offset))
            .with_max_y(to_track_y(self.scroll_offset + self.viewport_height));
        ui.painter().rect_filled(track, 4, INK.gamma_multiply(0.15));
        theme::draw_plate(ui.painter(), thumb, LIGHT_WOOD, false);
    }
}

/// Returns the input context whose bindings a chapter's articles display.
fn get_input_context(fight: Option<FightKind>) -> InputContext {
    match fight {
        Some(FightKind::Brawl) => InputContext::Brawl,
        Some(FightKind::Battle) => InputContext::Battle,
        Some(FightKind::Skirmish) => InputContext::Skirmish,
        Some(FightKind::Duel) => InputContext::Duel,
        None => InputContext::Hub,
    }
}

/// Returns the content area below the heading.
fn draw_heading(painter: &Painter, page: Rect, heading: &str) -> Rect {
    let column = page.shrink2(vec2(PAGE_MARGIN, 18.0));
    let font = theme::fit_font(painter, heading, theme::bold_font(26.0), column.width());
    painter.text(column.center_top(), Align2::CENTER_TOP, heading, font, HEADING_COLOR);
    let top = page.top() + HEADING_HEIGHT;
    painter.hline(column.x_range(), top - 10.0, Stroke::new(1.5, HEADING_COLOR));
    column.with_min_y(top)
}

/// Draws both pages, shaded towards the spine.
fn draw_pages(painter: &Painter, pages: [Rect; 2]) {
    for &page in pages.iter() {
        theme::draw_parchment(painter, page);
    }
    for width in [2.0, 6.0, 12.0, 20.0, 30.0] {
        let shade = Stroke::new(width, DARK_WOOD.gamma_multiply(0.07));
        painter.vline(pages[0].right(), pages[0].y_range(), shade);
    }
}

impl Screen for HandbookScreen {
    fn press(&mut self, button: Button, services: &mut Services) -> Option<ScreenRequest> {
        let article_count = self.chapters()[self.chapter_index].articles.len();
        let chapter =
            |is_next| (ui::step_cursor(self.chapter_index, self.chapters().len(), is_next), 0);
        let article = |is_next| {
            (self.chapter_index, ui::step_cursor(self.article_index, article_count, is_next))
        };
        let scroll_step = SCROLL_STEP_FRACTION * self.viewport_height;
        match button {
            Button::Pause | Button::Cancel => return Some(ScreenRequest::Close),
            Button::Left | Button::PreviousTab => self.select_article(chapter(false), services),
            Button::Right | Button::NextTab => self.select_article(chapter(true), services),
            Button::Forward if self.scroll_offset > 0.0 => {
                self.scroll_to(self.scroll_offset - scroll_step)
            }
            Button::Confirm if self.scroll_offset < self.max_scroll_offset => {
                self.scroll_to(self.scroll_offset + scroll_step)
            }
            Button::Confirm if self.article_index + 1 == article_count => {
                self.select_article(chapter(true), services)
            }
            Button::Forward => self.select_article(article(false), services),
            Button::Back | Button::Confirm => self.select_article(article(true), services),
            _ => {}
        }
        None
    }

    fn draw(&mut self, ui: &Ui, services: &mut Services) -> Option<ScreenRequest> {
        let (painter, text) = (ui.painter(), &services.text.clone());
        let cover = Rect::from_center_size(ui.max_rect().center() - vec2(0.0, 16.0), SIZE);
        painter.rect_filled(ui.max_rect(), 0, Color32::from_black_alpha(150));
        theme::draw_panel(painter, cover, WOOD);
        let inner = cover.shrink2(vec2(18.0, 14.0));
        let (tabs, spread) = inner.split_top_bottom_at_y(inner.top() + TAB_HEIGHT);
        let spread = spread.with_min_y(spread.top() + 4.0);
        let (index, page) = spread.split_left_right_at_x(spread.left() + INDEX_WIDTH);
        draw_pages(painter, [index, page]);
        services.bindings.hint_context.0 =
            get_input_context(self.chapters()[self.chapter_index].fight);
        self.draw_article(ui, page, services);
        services.bindings.hint_context.0 = InputContext::Menus;

        let clicked_chapter = self.draw_tabs(ui, tabs, text).map(|chapter| (chapter, 0));
        let clicked_article =
            self.draw_index(ui, index, text).map(|article| (self.chapter_index, article));
        if let Some(selection) = clicked_chapter.or(clicked_article) {
            self.select_article(selection, services);
        }
        let keys = [
            (Button::NextTab, "handbook-next-chapter"),
            (Button::Back, "handbook-next-article"),
            (Button::Confirm, "handbook-read-on"),
            (Button::Cancel, "handbook-close"),
        ];
        let (keys, footer_offset) = (keys.map(|(it, id)| (it, text.get(id))), vec2(-8.0, 21.0));
        let key = ui::draw_key_row(
            ui,
            cover.right_bottom() + footer_offset,
            &keys,
            text,
            &services.bindings,
        );
        self.press(key?, services)
    }
}
