//! Infers physical materials from names, using `data/materials.ron`. That file documents the
//! fields.

use black_eye_content::{LoadErrors, parse_ron};
use serde::Deserialize;

/// As `brawl/props.ron` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum, strum::Display)]
pub(super) enum Substance {
    Wood,
    Metal,
    Glass,
    Clay,
    Food,
    Leather,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SubstanceProperties {
    pub substance: Substance,
    #[serde(rename = "words")]
    keywords: Vec<String>,
    pub density: f32,
    #[serde(rename = "wall")]
    pub wall_thickness: f32,
    #[serde(rename = "jolt")]
    pub break_speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MaterialTable {
    bruising: Vec<(Vec<String>, f32)>,
    substances: Vec<SubstanceProperties>,
}

impl MaterialTable {
    pub(super) fn load() -> Result<Self, LoadErrors> {
        parse_ron("materials.ron".as_ref(), include_bytes!("data/materials.ron"))
    }

    pub(super) fn find_bruising(&self, name: &str) -> f32 {
        self.bruising
            .iter()
            .find(|(keywords, _)| contains_any_keyword(name, keywords))
            .map_or(1.0, |entry| entry.1)
    }

    pub(super) fn find_substance(&self, name: &str) -> Option<Substance> {
        Some(
            self.substances
                .iter()
                .find(|entry| contains_any_keyword(name, &entry.keywords))?
                .substance,
        )
    }

    pub(super) fn find_properties(&self, substance: Substance) -> Option<&SubstanceProperties> {
        self.substances.iter().find(|entry| entry.substance == substance)
    }
}

fn contains_any_keyword(name: &str, keywords: &[String]) -> bool {
    let name = name.to_lowercase();
    keywords.iter().any(|word| name.contains(word))
}
