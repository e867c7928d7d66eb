//! The skirmish's reference lists and diagrams in the handbook.

use black_eye_common::handbook::{Block, Entry, HexDiagram};
use black_eye_core::Localization;
use black_eye_rules::skirmish::{Ability, AbilityId, Area, Class, ClassId, Hex, Parameter, Tile};
use egui::Vec2;
use serde::Deserialize;

use super::Content;
use super::text_formatter::TextFormatter;

#[derive(Clone, Copy, Deserialize)]
pub enum Reference {
    Flag,
    Terrain,
    Areas,
    Classes,
    Abilities,
}

impl Reference {
    pub fn build_blocks(self, content: &Content, text: &Localization) -> Vec<Block> {
        let (database, formatter) = (&content.database, TextFormatter { text, content });
        let entries: Vec<_> = match self {
            Self::Flag => {
                let caption = text.get("handbook-sketch-flag");
                let flag = create_diagram(caption, 2, Hex::is_at_flag, &[(Hex::FLAG, "⚑")]);
                return vec![Block::Diagrams(vec![flag])];
            }
            Self::Areas => return vec![Block::Diagrams(create_area_diagrams(text))],
            Self::Terrain => Tile::ALL.map(|tile| formatter.build_tile_entry(tile)).into(),
            Self::Classes => database.classes().map(|it| formatter.build_class_entry(it)).collect(),
            Self::Abilities => {
                let listed = database.abilities().filter(|&(id, _)| id != database.walk_ability());
                listed.map(|it| formatter.build_ability_entry(it)).collect()
            }
        };
        entries.into_iter().map(Block::Entry).collect()
    }
}

fn create_diagram(
    caption: String,
    radius: u32,
    is_shaded: impl Fn(Hex) -> bool,
    icons: &[(Hex, &'static str)],
) -> HexDiagram {
    let spacing = Vec2::from(Hex::DIRECTIONS[0].center()).length();
    let hexes = Hex::FLAG.iter_within(radius).map(|hex| {
        let icon =
            icons.iter().find(|(icon_hex, _)| *icon_hex == hex).map_or("", |&(_, icon)| icon);
        (Vec2::from(hex.center()) / spacing, is_shaded(hex), icon)
    });
    HexDiagram { caption, hexes: hexes.collect() }
}

/// Creates one diagram per area shape, computed by the rules.
fn create_area_diagrams(text: &Localization) -> Vec<HexDiagram> {
    let (user, ahead) = (Hex::new(-2, 0), Hex::new(1, 0));
    let shapes = [
        ("circle", Area::Circle { size: 1 }, ahead),
        ("ray", Area::Ray { size: 4 }, ahead),
        ("cone", Area::Cone { size: 3 }, ahead),
        ("arc", Area::Arc { size: 1 }, Hex::new(0, -1)),
    ];
    let diagrams = shapes.map(|(name, area, target)| {
        let (caption, icons) = (format!("handbook-sketch-{name}"), [(user, "♟"), (target, "✕")]);
        create_diagram(
            text.get(&caption),
            3,
            |hex| area.iter_hexes(user, target).any(|it| it == hex),
            &icons,
        )
    });
    diagrams.into()
}

fn format_stats(stat_values: impl IntoIterator<Item = (String, String)>) -> String {
    let stat_values =
        stat_values.into_iter().map(|(label, value)| format!("{label}:\u{a0}_{value}_"));
    Vec::from_iter(stat_values).join(" · ")
}

impl TextFormatter<'_> {
    fn build_tile_entry(self, tile: Tile) -> Entry {
        Entry {
            name: self.format_tile(tile),
            facts: vec![format_stats(self.describe_terrain(tile))],
            ..Entry::default()
        }
    }

    fn format_ability_with_icon(self, ability: AbilityId) -> String {
        format!(
            "{}\u{a0}{}",
            self.content.get_ability_visuals(ability).icon,
            self.format_ability(ability)
        )
    }

    fn build_class_entry(self, (id, class): (ClassId, &Class)) -> Entry {
        let (stats, (min, max)) = (class.stats, class.initiative);
        let stat_values = [
            (self.format_parameter(Parameter::ActionPoints), stats.action_points.to_string()),
            (self.format_parameter(Parameter::Movement), stats.movement.to_string()),
            (self.format_parameter(Parameter::Accuracy), stats.accuracy.to_string()),
            (self.format_parameter(Parameter::Evasion), stats.evasion.to_string()),
            (self.text.get("handbook-fact-initiative"), format!("{min}–{max}")),
        ];
        let abilities =
            class.abilities.iter().map(|&ability| self.format_ability_with_icon(ability));
        Entry {
            name: format!("{} {}", self.content.get_class_visuals(id).icon, self.format_class(id)),
            detail: format!("{} ♥", stats.health),
            facts: vec![format_stats(stat_values), Vec::from_iter(abilities).join(", ")],
            note: None,
        }
    }

    fn build_ability_entry(self, (id, ability): (AbilityId, &Ability)) -> Entry {
        let charges = ability.charges.map(|count| format!(" ×{count}")).unwrap_or_default();
        Entry {
            name: self.format_ability_with_icon(id),
            detail: "◆".repeat(ability.cost as usize) + &charges,
            facts: vec![self.describe_ability(id)],
            note: None,
        }
    }
}
