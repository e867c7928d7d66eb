//! The in-game rules reference. Its numbers and tables are generated from the loaded content.
//!
//! `handbook.ron` defines the [`HandbookContents`]. Each article is formatted as a list of
//! [`Block`](black_eye_common::handbook::Block)s, which the [`HandbookScreen`] lays out and draws.

mod contents;
mod page;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use contents::HandbookContents;
pub(crate) use screen::HandbookScreen;
