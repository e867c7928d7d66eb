//! The equipment and inventory screens.

use black_eye_rules::duel::{
    ContentDatabase, Equipment, HeroEffect, ItemId, LocalizedMessage, OwnableId, Run, Slot,
};

use super::output::{TextOutput, create_terminal_message};

/// Returns the hero's equipment, in or out of a duel.
pub(super) fn current_equipment(run: &Run) -> Equipment {
    run.duel().map_or(*run.hero().equipment(), |duel| duel.state().hero.equipment)
}

/// Returns the remaining items with their counts.
pub(super) fn list_items(run: &Run) -> Vec<(ItemId, u32)> {
    match run.duel() {
        Some(duel) => duel.state().items.clone().into_iter().collect(),
        None => run.hero().iter_items().collect(),
    }
}

/// Returns the name with its description, followed by its effects.
pub(super) fn describe_effect(
    database: &ContentDatabase,
    effect: HeroEffect,
) -> Vec<LocalizedMessage> {
    let name = LocalizedMessage::from_hero_effect(database, effect);
    let HeroEffect::Get(ownable) = effect else { return vec![name] };
    let title = create_terminal_message("titled")
        .with_message("name", name.clone())
        .with_message("note", name.into_note());
    [vec![title], LocalizedMessage::describe_ownable(database, ownable)].concat()
}

pub(super) fn print_inventory(output: &mut TextOutput, run: &Run) {
    output.write_heading(&create_terminal_message("owned"));
    output.write_menu(
        run.hero()
            .iter_owned()
            .map(|ownable| describe_effect(run.database(), HeroEffect::Get(ownable))),
    );
    print_equipment(output, run);
    let skills = run.hero().skills();
    let rounds = create_terminal_message("skills")
        .with_number("bonus", skills.bonus_rounds)
        .with_number("penalty", skills.penalty_rounds);
    output.write_message(&rounds.with_number("unarmed", skills.unarmed));
    output.write_message(&create_terminal_message("gear-hint"));
}

pub(super) fn print_equipment(output: &mut TextOutput, run: &Run) {
    let (database, equipment) = (run.database(), current_equipment(run));
    let name = |ownable: Option<OwnableId>| {
        ownable.map_or("—".into(), |it| {
            output.localize(&LocalizedMessage::from_ownable(database, it))
        })
    };
    let row = |number: Option<usize>, slot_name: LocalizedMessage, held| {
        [number.map(|it| format!("{it:2}")).unwrap_or_default(), output.localize(&slot_name), held]
    };
    let slots = Slot::ALL.into_iter().zip(1..).map(|(slot, number)| {
        row(
            Some(number),
            LocalizedMessage::from_variant("slot", slot),
            name(equipment.weapon(slot).map(OwnableId::Weapon)),
        )
    });
    let armour = equipment.armour.map_or(LocalizedMessage::new("unarmoured"), |it| {
        LocalizedMessage::from_ownable(database, OwnableId::Armour(it))
    });
    let others = [
        row(None, create_terminal_message("shield"), name(equipment.shield.map(OwnableId::Shield))),
        row(None, create_terminal_message("armour"), output.localize(&armour)),
        row(
            None,
            create_terminal_message("hands"),
            output.localize(&LocalizedMessage::from_hands(database, &equipment)),
        ),
    ];
    let tactics = run.hero().tactics().iter().zip(1..);
    let tactics = tactics.map(|(strike, number)| {
        row(Some(number), create_terminal_message("tactic"), name(strike.map(OwnableId::Super)))
    });
    let rows: Vec<_> = slots.chain(others).chain(tactics).collect();
    output.write_heading(&create_terminal_message("worn"));
    output.write_table(&rows);
}

pub(super) fn print_grips(output: &mut TextOutput, run: &Run) {
    let (database, mut equipment) = (run.database(), current_equipment(run));
    output.write_heading(&create_terminal_message("hands"));
    output.write_menu(equipment.list_grips(database).into_iter().map(|hands| {
        equipment.hands = hands;
        vec![LocalizedMessage::from_hands(database, &equipment)]
    }));
    output.write_message(&create_terminal_message("grips-hint"));
}

pub(super) fn print_items(output: &mut TextOutput, run: &Run) {
    let item_counts = list_items(run);
    output.write_heading(&create_terminal_message("items"));
    output.write_menu(item_counts.iter().map(|&(item, count)| {
        let mut lines = describe_effect(run.database(), HeroEffect::Get(OwnableId::Item(item)));
        lines[0] = create_terminal_message("counted")
            .with_number("count", count)
            .with_message("what", lines[0].clone());
        lines
    }));
    output.write_message(&create_terminal_message(if item_counts.is_empty() {
        "no-items"
    } else {
        "items-hint"
    }));
}
