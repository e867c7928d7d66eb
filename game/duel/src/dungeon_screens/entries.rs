//! Headings and menu entries of the screens between duels.

use black_eye_common::ui::ListItem;
use black_eye_rules::duel::{
    Choice, HeroEffect, LocalizedMessage, Offer, OwnableId, Room, Run, RunAction, RunPhase,
};

use super::{MenuEntry, Screen, ScreenCommand, gear, map};
use crate::DuelMode;
use crate::mode::Arena;
use crate::text_formatter::TextFormatter;

impl MenuEntry {
    pub(super) fn new(
        label: String,
        detail: impl Into<String>,
        notes: Vec<String>,
        command: ScreenCommand,
    ) -> Self {
        Self {
            list_item: ListItem { label, detail: detail.into(), is_enabled: true },
            notes,
            command,
        }
    }
}

/// Never returns an empty list.
pub(super) fn build_entries(
    screen: Screen,
    mode: &DuelMode,
    formatter: TextFormatter,
) -> Vec<MenuEntry> {
    let (text, hero) = (formatter.text, mode.hero());
    let create_link =
        |id, screen| MenuEntry::new(text.get(id), "▸", Vec::new(), ScreenCommand::Open(screen));
    let create_back_link =
        |screen| MenuEntry::new(text.get("menu-back"), "", Vec::new(), ScreenCommand::Open(screen));
    let (mut entries, last) = match (screen, mode) {
        (Screen::Room, DuelMode::Dungeon { run, .. }) => (
            build_room_entries(run, formatter),
            vec![
                create_link("screen-gear", Screen::Gear),
                create_link("page-Items", Screen::Items),
            ],
        ),
        (Screen::Room, DuelMode::Arena(arena)) => {
            (build_arena_entries(arena, formatter), vec![create_link("screen-gear", Screen::Gear)])
        }
        (Screen::Gear, _) => {
            (gear::build_slot_entries(hero, formatter), vec![create_back_link(Screen::Room)])
        }
        (Screen::SlotOptions(slot), _) => (
            gear::build_option_entries(slot, hero, formatter),
            vec![create_back_link(Screen::Gear)],
        ),
        (Screen::Items, _) => {
            let items = hero.iter_items().map(|(item, count)| {
                let mut entry = MenuEntry::new(
                    formatter.format_ownable(OwnableId::Item(item)),
                    format!("× {count}"),
                    formatter.describe_ownable(OwnableId::Item(item)),
                    ScreenCommand::Act(RunAction::Use(item)),
                );
                entry.list_item.is_enabled = !formatter.database[item].restores.is_zero();
                entry
            });
            (items.collect(), vec![create_back_link(Screen::Room)])
        }
        (Screen::EnemySelection(slot), _) => {
            let enemies = formatter.database.enemies().map(|(id, enemy)| {
                MenuEntry::new(
                    formatter.format_message(LocalizedMessage::from_enemy(formatter.database, id)),
                    formatter.format_key("rank", enemy.rank),
                    formatter.describe_enemy(id),
                    ScreenCommand::SetEnemy(slot, Some(id)),
                )
            });
            (
                enemies.collect(),
                vec![MenuEntry::new(
                    text.get("arena-nobody"),
                    "",
                    Vec::new(),
                    ScreenCommand::SetEnemy(slot, None),
                )],
            )
        }
    };
    entries.extend(last);
    entries
}

/// Returns the heading and the text below it.
pub(super) fn build_heading(
    screen: Screen,
    mode: &DuelMode,
    formatter: TextFormatter,
) -> (String, Vec<String>) {
    let with_note = |message: LocalizedMessage| {
        (
            formatter.format_message(message.clone()),
            vec![formatter.format_message(message.into_note())],
        )
    };
    match (screen, mode) {
        (Screen::Gear | Screen::SlotOptions(_), _) => {
            (formatter.text.get("screen-gear"), Vec::new())
        }
        (Screen::Items, _) => (formatter.text.get("page-Items"), Vec::new()),
        (_, DuelMode::Arena(_)) => (formatter.text.get("duel-single"), Vec::new()),
        (_, DuelMode::Dungeon { run, .. }) => match run.phase() {
            RunPhase::Offer(Offer { room_event: Some(room_event), .. }) => {
                with_note(LocalizedMessage::from_room_event(formatter.database, *room_event))
            }
            RunPhase::Offer(offer) if offer.room.is_fight() => {
                (formatter.text.get("spoils"), vec![formatter.text.get("offer-note")])
            }
            RunPhase::Offer(offer) => (formatter.format_key("room", offer.room), Vec::new()),
            _ if run.room().is_none() => with_note(LocalizedMessage::new("dungeon")),
            _ => (formatter.text.get("screen-doors"), Vec::new()),
        },
    }
}

fn build_room_entries(run: &Run, formatter: TextFormatter) -> Vec<MenuEntry> {
    match run.phase() {
        RunPhase::Doors(rooms) => {
            rooms.iter().map(|&room| build_door_entry(&run.map()[room], formatter)).collect()
        }
        RunPhase::Offer(offer) => {
            let choices = offer.choices.iter().enumerate().map(|(index, choice)| {
                let effects_text = formatter.format_message(LocalizedMessage::from_choice_effects(
                    formatter.database,
                    choice,
                ));
                let label = offer.room_event.map_or(effects_text.clone(), |room_event| {
                    formatter.format_message(LocalizedMessage::from_choice(
                        formatter.database,
                        room_event,
                        index,
                    ))
                });
                MenuEntry::new(
                    label,
                    "",
                    [
                        Vec::from_iter(offer.room_event.map(|_| effects_text)),
                        describe_choice(choice, formatter),
                    ]
                    .concat(),
                    ScreenCommand::Act(RunAction::Take(index)),
                )
            });
            choices
                .chain([MenuEntry::new(
                    formatter.text.get("offer-leave"),
                    "",
                    Vec::new(),
                    ScreenCommand::Act(RunAction::Leave),
                )])
                .collect()
        }
        RunPhase::Duel(_) | RunPhase::Finished(_) => Vec::new(),
    }
}

fn describe_choice(choice: &Choice, formatter: TextFormatter) -> Vec<String> {
    choice
        .effects
        .iter()
        .flat_map(|&hero_effect| {
            if let HeroEffect::Get(ownable) = hero_effect {
                formatter.describe_ownable(ownable)
            } else {
                Vec::new()
            }
        })
        .collect()
}

fn build_door_entry(room: &Room, formatter: TextFormatter) -> MenuEntry {
    let database = formatter.database;
    let mut notes = vec![
        formatter.format_message(LocalizedMessage::from_variant("room", room.kind).into_note()),
    ];
    let mut label = formatter.format_key("room", room.kind);
    if let Some(encounter) = room.encounter.map(|id| &database[id]) {
        label = formatter
            .format_message(LocalizedMessage::new(format_args!("encounter-{}", encounter.key)));
        notes.extend(encounter.enemies.iter().map(|&enemy| {
            let modifiers = LocalizedMessage::describe_modifiers(&database[enemy].modifiers)
                .map(|message| format!(". {}", formatter.format_message(message)));
            format!(
                "• {} ({}){}",
                formatter.format_message(LocalizedMessage::from_enemy(database, enemy)),
                formatter.format_key("rank", database[enemy].rank),
                modifiers.unwrap_or_default()
            )
        }));
    }
    MenuEntry::new(
        format!("{} {label}", map::get_room_icon(room.kind)),
        "",
        notes,
        ScreenCommand::Act(RunAction::Enter(room.id)),
    )
}

fn build_arena_entries(arena: &Arena, formatter: TextFormatter) -> Vec<MenuEntry> {
    let (text, database) = (formatter.text, formatter.database);
    let enemy_slots = (0..database.rules().max_enemies.min(arena.enemies.len() + 1)).map(|index| {
        let enemy = arena.enemies.get(index).copied();
        let name = enemy.map_or_else(
            || text.get("arena-nobody"),
            |enemy| formatter.format_message(LocalizedMessage::from_enemy(database, enemy)),
        );
        MenuEntry::new(
            text.format_with_arg("arena-enemy", "number", index + 1),
            format!("{name} ▸"),
            enemy.map(|enemy| formatter.describe_enemy(enemy)).unwrap_or_default(),
            ScreenCommand::Open(Screen::EnemySelection(index)),
        )
    });
    let floor = format!(
        "{} ▸",
        formatter.format_message(LocalizedMessage::from_floor(database, arena.floor))
    );
    let first = [
        MenuEntry::new(text.get("arena-begin"), "▸", Vec::new(), ScreenCommand::Begin),
        MenuEntry::new(
            text.get("arena-floor"),
            floor,
            vec![text.get("arena-floor-note")],
            ScreenCommand::NextFloor,
        ),
    ];
    first.into_iter().chain(enemy_slots).collect()
}
