//! Loads `handbook.ron`, which documents its fields, and the numbers in the files that it
//! references.

use black_eye_common::handbook::{Block, format_number};
use black_eye_common::session::FightKind;
use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Localization;
use serde::Deserialize;

use crate::modes::GeneratedSection;

const HANDBOOK_PATH: &str = "handbook.ron";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandbookContents {
    pub(super) chapters: Vec<Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Chapter {
    key: String,
    #[serde(rename = "sign")]
    pub symbol: String,
    pub fight: Option<FightKind>,
    #[serde(default)]
    numbers_from: Vec<String>,
    pub articles: Vec<Article>,
    /// Numbers by Fluent argument name.
    #[serde(skip)]
    message_arguments: Vec<(String, f64)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Article {
    key: String,
    #[serde(rename = "shows")]
    pub generated_section: Option<GeneratedSection>,
}

impl HandbookContents {
    pub(crate) fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let mut contents: Self = assets
            .load_validator(HANDBOOK_PATH)?
            .check_names("numbers_from", "file", assets.list_names("", ""))
            .check_non_empty("chapters articles")
            .parse()?;
        for chapter in &mut contents.chapters {
            let numbers = chapter.numbers_from.iter().map(|file| collect_numbers(assets, file));
            chapter.message_arguments = LoadErrors::collect_results::<_, Vec<_>>(numbers)?.concat();
        }
        Ok(contents)
    }
}

fn collect_numbers(assets: &Assets, file: &str) -> Result<Vec<(String, f64)>, LoadErrors> {
    let stem = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".ron");
    let to_arguments = |(path, number): (Vec<String>, f64)| {
        let name = format!("{stem}-{}", path.join("-"));
        [(format!("{name}-percent"), (number * 1000.0).round() / 10.0), (name, number)]
    };
    Ok(assets.load_document(file)?.collect_numbers().into_iter().flat_map(to_arguments).collect())
}

impl Chapter {
    pub(super) fn format_title(&self, text: &Localization) -> String {
        text.get(&format!("handbook-{}", self.key))
    }

    pub(super) fn format_article_title(&self, article: &Article, text: &Localization) -> String {
        text.get(&self.format_article_id(article))
    }

    fn format_article_id(&self, article: &Article) -> String {
        format!("handbook-{}-{}", self.key, article.key)
    }

    /// Inserts the generated section after the first paragraph.
    pub(super) fn build_blocks(
        &self,
        article: &Article,
        section: Vec<Block>,
        text: &Localization,
    ) -> Vec<Block> {
        // Integers are passed as numbers, so that Fluent can select plural forms.
        let arguments = self.message_arguments.iter().map(|(name, number)| match number.fract() {
            0.0 => (name.as_str(), (*number).into()),
            _ => (name.as_str(), format_number(*number, text).into()),
        });
        let body = text.format_with_args(&(self.format_article_id(article) + "-text"), arguments);
        let mut paragraphs = body.split("\n\n").map(|it| Block::Paragraph(it.replace('\n', " ")));
        paragraphs.next().into_iter().chain(section).chain(paragraphs).collect()
    }
}
