//! Checks that every localized message exists in every language and receives the arguments that it
//! uses.

use std::collections::BTreeSet;

use super::*;

/// The `$name` variables that each message uses, by key.
struct MessageCatalog(BTreeMap<String, BTreeSet<String>>);

impl MessageCatalog {
    fn load(language: &str) -> Self {
        let files =
            ["content", "log"].map(|it| read_asset(&format!("text/{language}/duel-{it}.ftl")));
        let text = files.concat().replace("\n ", " ");
        let messages = text.lines().filter_map(|line| line.split_once(" = ")).map(|(key, text)| {
            let names = text.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            (key.to_owned(), names.map(str::to_owned).collect())
        });
        Self(messages.collect())
    }

    fn assert_defined(&self, localized_message: &LocalizedMessage) {
        localized_message.format(&|key, arguments: Vec<(_, IgnoredValue)>| {
            let used = self.0.get(key).unwrap_or_else(|| panic!("no message `{key}`"));
            let given = |name: &String| arguments.iter().any(|(given, _)| given == name);
            assert!(used.iter().all(given), "{key} uses {used:?}");
            String::new()
        });
    }
}

struct IgnoredValue;

impl From<i64> for IgnoredValue {
    fn from(_: i64) -> Self {
        Self
    }
}

impl From<String> for IgnoredValue {
    fn from(_: String) -> Self {
        Self
    }
}

fn assert_all_defined(localized_messages: &[LocalizedMessage]) {
    for messages in ["en", "ru"].map(MessageCatalog::load) {
        for localized_message in localized_messages.iter() {
            messages.assert_defined(localized_message);
        }
    }
}

#[test]
fn all_content_has_name_and_description() {
    let database = &*SHIPPED_CONTENT;
    let (mut hero, mut names, mut lines) = (Hero::new(database), Vec::new(), Vec::new());
    hero.unlock_all(database);
    for ownable in hero.iter_owned().chain(database.items().map(|(id, _)| OwnableId::Item(id))) {
        names.push(LocalizedMessage::from_ownable(database, ownable));
        lines.extend(LocalizedMessage::describe_ownable(database, ownable));
    }
    for (id, enemy) in database.enemies() {
        names.extend([
            LocalizedMessage::from_enemy(database, id),
            LocalizedMessage::from_variant("rank", enemy.rank),
        ]);
        lines.extend(enemy.attacks.iter().map(LocalizedMessage::describe_attack));
    }
    for (id, room_event) in database.room_events() {
        names.push(LocalizedMessage::from_room_event(database, id));
        for (index, choice) in room_event.choices.iter().enumerate() {
            let results = [true, choice.chance_outcome.is_none()]
                .map(|succeeded| RunEvent::Chose { room_event: id, choice: index, succeeded });
            lines.extend(
                results
                    .iter()
                    .filter_map(|it| LocalizedMessage::from_run_event(database, None, it)),
            );
            lines.extend([
                LocalizedMessage::from_choice(database, id, index),
                LocalizedMessage::from_choice_effects(database, choice),
            ]);
        }
    }
    for (id, floor) in database.floors() {
        names.push(LocalizedMessage::from_floor(database, id));
        names.extend(
            floor.rows.iter().flatten().map(|kind| LocalizedMessage::from_variant("room", kind)),
        );
        lines.extend(
            floor
                .trainer_rewards
                .iter()
                .map(|&hero_effect| LocalizedMessage::from_hero_effect(database, hero_effect)),
        );
    }
    names.extend(
        database.encounters().map(|(id, _)| LocalizedMessage::from_encounter(database, id)),
    );
    names.extend(Status::ALL.map(|status| LocalizedMessage::from_variant("status", status)));
    lines.extend(names.iter().cloned().map(LocalizedMessage::into_note));
    assert_all_defined(&[names, lines].concat());
}

#[test]
fn all_run_events_have_messages() {
    let mut localized_messages = Vec::new();
    for ai_level in [AiLevel::Random, AiLevel::Easy, AiLevel::Normal] {
        let (mut run, mut agent) = (Run::new(&SHIPPED_CONTENT, 1), AiAgent::new(ai_level, 1));
        while run.outcome().is_none() {
            let state = run.duel().map(|duel| duel.state().clone());
            let events = run.apply_action(agent.choose_run_action(&run)).expect("it is legal");
            localized_messages.extend(events.iter().filter_map(|it| {
                LocalizedMessage::from_run_event(&SHIPPED_CONTENT, state.as_ref(), it)
            }));
        }
    }
    let keys: BTreeSet<_> =
        localized_messages.iter().map(|localized_message| localized_message.key.as_str()).collect();
    assert!(
        keys.is_superset(&["duel-log-eightfold", "duel-log-run-Won", "duel-log-run-Lost"].into())
    );
    assert_all_defined(&localized_messages);
}
