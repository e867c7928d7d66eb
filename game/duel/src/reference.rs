//! The duel's reference lists and tables in the handbook.

use black_eye_common::handbook::{Block, Cell, Entry};
use black_eye_core::Localization;
use black_eye_rules::duel::{
    BarKind, Color, ContentDatabase, DamageType, Enemy, EnemyId, LocalizedMessage, Matchup,
    OwnableId, Stance, Status, StatusKind,
};
use serde::Deserialize;

use super::Content;
use super::text_formatter::{TextFormatter, get_bar_icon, get_display_color};

#[derive(Clone, Copy, Deserialize)]
pub enum Reference {
    #[serde(rename = "Colours")]
    Colors,
    Statuses,
    Bars,
    Secondary,
    Weapons,
    Armour,
    Supers,
    Items,
    Enemies,
}

impl Reference {
    pub fn build_blocks(self, content: &Content, text: &Localization) -> Vec<Block> {
        let database = &content.database;
        let formatter = TextFormatter { text, database };
        let entries: Vec<_> = match self {
            Self::Colors => return vec![formatter.build_color_table()],
            Self::Statuses => return vec![formatter.build_status_table()],
            Self::Bars => BarKind::ALL.map(|bar| formatter.build_bar_entry(bar)).into(),
            Self::Secondary => vec![formatter.build_secondary_entry()],
            Self::Enemies => database.enemies().map(|it| formatter.build_enemy_entry(it)).collect(),
            _ => {
                let unarmoured =
                    matches!(self, Self::Armour).then(|| formatter.build_unarmoured_entry());
                self.list_ownables(database)
                    .into_iter()
                    .map(|it| formatter.build_ownable_entry(it))
                    .chain(unarmoured)
                    .collect()
            }
        };
        entries.into_iter().map(Block::Entry).collect()
    }

    fn list_ownables(self, database: &ContentDatabase) -> Vec<OwnableId> {
        match self {
            Self::Weapons => database.weapons().map(|(id, _)| OwnableId::Weapon(id)).collect(),
            Self::Supers => database.supers().map(|(id, _)| OwnableId::Super(id)).collect(),
            Self::Items => database.items().map(|(id, _)| OwnableId::Item(id)).collect(),
            _ => {
                let shields = database.shields().map(|(id, _)| OwnableId::Shield(id));
                shields.chain(database.armours().map(|(id, _)| OwnableId::Armour(id))).collect()
            }
        }
    }
}

fn create_tinted_cell(label: String, color: Color) -> Cell {
    Cell { text: label, tint: Some(get_display_color(color)) }
}

fn create_row(first: Cell, rest: [Cell; 3]) -> Vec<Cell> {
    [first].into_iter().chain(rest).collect()
}

impl TextFormatter<'_> {
    fn build_color_table(self) -> Block {
        let stances = Stance::ALL
            .map(|stance| create_tinted_cell(self.format_stance(stance), stance.color()));
        let rows = Color::ALL.map(|color| {
            let matchups = Stance::ALL.map(|stance| match color.get_matchup(stance) {
                Matchup::Match => {
                    create_tinted_cell(self.format_key("meeting", Matchup::Match), color)
                }
                matchup => self.text.get(&format!("handbook-meeting-{matchup}")).into(),
            });
            create_row(create_tinted_cell(self.format_color(color), color), matchups)
        });
        let heading = create_row(self.text.get("handbook-column-meeting").into(), stances);
        Block::Table([heading].into_iter().chain(rows).collect())
    }

    fn build_status_table(self) -> Block {
        let kinds = [
            StatusKind::DealsDouble,
            StatusKind::TakesHalf,
            StatusKind::DealsHalf,
            StatusKind::TakesDouble,
        ];
        let rows = kinds.map(|kind| {
            let statuses =
                Color::ALL.map(|color| self.format_status(Status::from_kind(kind, color)).into());
            create_row(self.text.get(&format!("handbook-sway-{kind}")).into(), statuses)
        });
        let heading = create_row(
            String::new().into(),
            Color::ALL.map(|it| create_tinted_cell(self.format_color(it), it)),
        );
        Block::Table([heading].into_iter().chain(rows).collect())
    }

    fn build_bar_entry(self, bar: BarKind) -> Entry {
        let kinds = DamageType::ALL.into_iter().filter(|damage| damage.primary_bar() == bar);
        Entry {
            name: format!("{} {}", get_bar_icon(bar), self.format_key("bar", bar)),
            detail: Vec::from_iter(kinds.map(|damage| self.format_key("damage", damage)))
                .join(", "),
            facts: vec![
                self.format_message(LocalizedMessage::from_variant("bar", bar).into_note()),
            ],
            note: None,
        }
    }

    fn build_entry(
        self,
        name: LocalizedMessage,
        facts: impl IntoIterator<Item = LocalizedMessage>,
    ) -> Entry {
        Entry {
            name: self.format_message(name.clone()),
            detail: String::new(),
            facts: facts.into_iter().map(|fact| self.format_message(fact)).collect(),
            note: self.text.try_get(&name.into_note().key),
        }
    }

    fn build_ownable_entry(self, ownable: OwnableId) -> Entry {
        self.build_entry(
            LocalizedMessage::from_ownable(self.database, ownable),
            LocalizedMessage::describe_ownable(self.database, ownable),
        )
    }

    fn build_unarmoured_entry(self) -> Entry {
        self.build_entry(
            LocalizedMessage::new("unarmoured"),
            LocalizedMessage::describe_traits(&self.database.rules().unarmoured),
        )
    }

    fn build_secondary_entry(self) -> Entry {
        let attacks = self.database.rules().secondary.iter().map(LocalizedMessage::describe_attack);
        let entry = self.build_entry(LocalizedMessage::new("bare-hand"), attacks);
        Entry { name: self.text.get("handbook-secondary"), ..entry }
    }

    fn build_enemy_entry(self, (id, enemy): (EnemyId, &Enemy)) -> Entry {
        let bars = enemy.bars.into_iter().flat_map(|bars| bars.iter());
        let bars =
            String::from_iter(bars.map(|(bar, max)| format!("   {max} {}", get_bar_icon(bar))));
        let attacks = enemy.attacks.iter().map(LocalizedMessage::describe_attack);
        let facts = attacks.chain(LocalizedMessage::describe_modifiers(&enemy.modifiers));
        let entry = self.build_entry(LocalizedMessage::from_enemy(self.database, id), facts);
        Entry { detail: self.format_key("rank", enemy.rank) + &bars, ..entry }
    }
}
