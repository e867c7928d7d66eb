//! The brawl's generated handbook tables.

use std::sync::Arc;

use black_eye_brawl_sim::content::{CharacterDefinition, PropKind, PropUse};
use black_eye_common::handbook::{Block, Cell, Entry, format_number};
use black_eye_core::Localization;
use serde::Deserialize;

use crate::content::Content;

#[derive(Clone, Copy, Deserialize)]
pub enum HandbookTable {
    Things,
    Provisions,
    Patrons,
}

impl HandbookTable {
    pub fn build_blocks(self, content: &Content, text: &Localization) -> Vec<Block> {
        let props = |are_provisions: bool| {
            let is_listed = move |prop: &&Arc<PropKind>| {
                matches!(prop.config.purpose, Some(PropUse::Drink(_) | PropUse::Food(_)))
                    == are_provisions
            };
            content
                .sim
                .props
                .iter()
                .filter(is_listed)
                .map(|prop| Block::Entry(build_prop_entry(prop, text)))
        };
        match self {
            Self::Things => props(false).collect(),
            Self::Provisions => props(true).collect(),
            Self::Patrons => vec![build_patron_table(&content.sim.characters.definitions, text)],
        }
    }
}

/// A language that inflects prop names in hints defines separate names for the handbook.
fn get_prop_name(prop: &PropKind, text: &Localization) -> String {
    text.try_get(&format!("handbook-prop-{}", prop.id))
        .unwrap_or_else(|| text.get(&format!("prop-{}", prop.id)))
}

fn build_prop_entry(prop: &PropKind, text: &Localization) -> Entry {
    let config = &prop.config;
    let format_healing = |health: f32| {
        text.format_with_arg("handbook-fact-food", "health", format_number(health, text))
    };
    let purpose = config.purpose.map(|purpose| match purpose {
        PropUse::Drink(liquor) => text.format_with_args(
            "handbook-fact-drink",
            [("count", config.uses.into()), ("liquor", liquor.to_string().into())],
        ),
        PropUse::Food(health) => format_healing(health),
        PropUse::Firearm { .. } => {
            text.format_with_arg("handbook-fact-shots", "count", config.uses)
        }
    });
    let facts = [
        purpose,
        (config.heals > 0.0).then(|| format_healing(config.heals)),
        Some(text.format_with_arg("handbook-fact-mass", "mass", format_number(config.mass, text))),
        Some(text.format_with_arg(
            "handbook-fact-bite",
            "factor",
            format_number(prop.damage_factor(), text),
        )),
        config.edge.map(|_| text.get("handbook-fact-edge")),
        config
            .breaks
            .as_ref()
            .map(|it| text.format_with_arg("handbook-fact-breaks", "count", it.hit_count)),
    ];
    let has_price = config.price > 0;
    Entry {
        name: get_prop_name(prop, text),
        detail: if has_price {
            text.format_with_arg("coins", "count", config.price)
        } else {
            String::new()
        },
        facts: vec![Vec::from_iter(facts.into_iter().flatten()).join(" · ")],
        note: None,
    }
}

fn build_patron_table(characters: &[Arc<CharacterDefinition>], text: &Localization) -> Block {
    let heading = ["who", "style", "courage", "strength", "toughness"];
    let rows = characters.iter().map(|character| &character.config).map(|config| {
        [
            text.get(&format!("name-{}", config.key)),
            text.get(&format!("handbook-style-{}", config.style)),
            text.get(&format!("handbook-courage-{}", config.temperament.courage)),
            format!("×{}", format_number(config.strength, text)),
            format!("×{}", format_number(config.toughness, text)),
        ]
    });
    let heading = heading.map(|column| text.get(&format!("handbook-column-{column}")));
    Block::Table([heading].into_iter().chain(rows).map(|row| row.map(Cell::from).into()).collect())
}
