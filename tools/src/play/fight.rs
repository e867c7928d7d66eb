//! The duel screen: fighter states, attack forecasts and incoming threats.

use std::collections::BTreeSet;

use black_eye_rules::duel::{
    Action, AttackId, BarKind, Color, Fighter, FighterId, Intent, LocalizedMessage, Move, Rank,
    Run, Stance, Status, Strike, Threat, View,
};
use black_eye_rules::turns::View as _;

use super::command::Verb;
use super::output::{TextOutput, create_terminal_message};

/// Enough to show the longest pattern twice.
const STANCE_HISTORY_LENGTH: usize = 8;

pub(super) fn print_duel(output: &mut TextOutput, view: &View, target: FighterId) {
    output
        .write_heading(&LocalizedMessage::new("log-round").with_number("round", view.state.round));
    let fighters = [&view.state.hero].into_iter().chain(view.state.iter_standing_enemies());
    output.write_table(
        &fighters.flat_map(|it| format_fighter_rows(output, view, it, target)).collect::<Vec<_>>(),
    );

    output.write_line("");
    output.write_message(&create_terminal_message("stances"));
    output.write_table(
        &Stance::ALL
            .into_iter()
            .flat_map(|it| format_threat_rows(output, view, it))
            .collect::<Vec<_>>(),
    );

    output.write_line("");
    output.write_message(
        &create_terminal_message("attacks").with_message("target", get_fighter_name(view, target)),
    );
    let attacks = view.list_attacks().into_iter().zip(1..);
    output.write_table(
        &attacks
            .flat_map(|(it, number)| format_attack_rows(output, view, number, it, target))
            .collect::<Vec<_>>(),
    );
    output.write_message(&create_terminal_message("fight-hint"));
}

fn get_fighter_name(view: &View, who: FighterId) -> LocalizedMessage {
    LocalizedMessage::from_fighter(&view.database, &view.state, who)
}

fn format_fighter_rows(
    output: &TextOutput,
    view: &View,
    fighter: &Fighter,
    target: FighterId,
) -> Vec<[String; 3]> {
    let number = match fighter.id {
        FighterId::Hero => String::new(),
        FighterId::Enemy(index) => {
            format!("{} {}", if fighter.id == target { '>' } else { ' ' }, index + 1)
        }
    };
    let bars = fighter
        .bars
        .map_or(output.localize(&LocalizedMessage::from_variant("rank", Rank::Pawn)), |it| {
            output.format_bars(&it)
        });
    let stance_summary = match fighter.intent {
        None => LocalizedMessage::from_hands(&view.database, &fighter.equipment),
        Some(intent) => {
            let latest = &fighter.stance_history
                [fighter.stance_history.len().saturating_sub(STANCE_HISTORY_LENGTH)..];
            let shapes: Vec<_> = latest.iter().map(|it| it.color().glyph().to_string()).collect();
            let next = match intent {
                Intent::Shown(Move::Use(attack)) => {
                    LocalizedMessage::from_attack(&view.database, attack)
                }
                Intent::Shown(Move::Breather) => Verb::Breather.to_message(),
                Intent::Hidden => create_terminal_message("hidden"),
            };
            let stance = create_terminal_message("poise")
                .with_literal("stance", output.format_stance(fighter.stance));
            stance.with_literal("history", shapes.join(" ")).with_message("next", next)
        }
    };
    let statuses = fighter.statuses.iter().map(|(status, rounds)| {
        format!(
            "{} {} ({rounds})",
            status.color().glyph(),
            output.localize(&LocalizedMessage::from_variant("status", status))
        )
    });
    let detail_lines = [output.localize(&stance_summary), statuses.collect::<Vec<_>>().join(", ")];
    let detail_lines = detail_lines.into_iter().filter(|line| !line.is_empty());
    let first = [number, output.localize(&get_fighter_name(view, fighter.id)), bars];
    [first]
        .into_iter()
        .chain(detail_lines.map(|line| [String::new(), String::new(), line]))
        .collect()
}

fn format_threat_rows(output: &TextOutput, view: &View, stance: Stance) -> Vec<[String; 4]> {
    let hit = |threat: &Threat, strike: &Strike| {
        let message_key =
            if threat.shown.as_ref() == Some(strike) { "threat" } else { "threat-maybe" };
        let attack = create_terminal_message(message_key)
            .with_message("who", get_fighter_name(view, threat.who));
        let attack = attack
            .with_message("attack", LocalizedMessage::from_attack(&view.database, strike.attack));
        [
            output.localize(&attack),
            output.localize(&LocalizedMessage::from_strike_factors(strike)),
            output.localize(&describe_strike(strike)),
        ]
    };
    let threats = view.predict_threats(stance);
    let hits = threats
        .attacks
        .iter()
        .flat_map(|it| it.iter_possible_strikes().map(move |strike| hit(it, strike)));
    let mut rows: Vec<_> =
        hits.map(|[who, factors, result]| [String::new(), who, factors, result]).collect();
    if rows.is_empty() {
        rows.push([
            String::new(),
            output.localize(&LocalizedMessage::new("nothing")),
            String::new(),
            String::new(),
        ]);
    }
    let marker = if stance == view.state.hero.stance { '>' } else { ' ' };
    rows[0][0] = format!("{marker} {}", output.format_stance(stance));
    rows
}

/// Returns one row for each enemy that the attack hits.
fn format_attack_rows(
    output: &TextOutput,
    view: &View,
    number: usize,
    attack: AttackId,
    target: FighterId,
) -> Vec<[String; 5]> {
    let row = |factors, result| [String::new(), String::new(), String::new(), factors, result];
    let mut rows = match view.forecast(&Action::Attack(attack, target)) {
        Err(error) => {
            vec![row(String::new(), output.localize(&LocalizedMessage::from_error(error)))]
        }
        Ok(forecast) => {
            let strikes = forecast.iter_strikes().map(|strike| {
                let mut result = describe_strike(strike);
                if strike.target != target {
                    result = create_terminal_message("also")
                        .with_message("who", get_fighter_name(view, strike.target))
                        .with_message("what", result);
                }
                row(
                    output.localize(&LocalizedMessage::from_strike_factors(strike)),
                    output.localize(&result),
                )
            });
            strikes.collect()
        }
    };
    rows[0][0] = format!("{number:2}");
    rows[0][1] = output.localize(&LocalizedMessage::from_attack(&view.database, attack));
    rows[0][2] = output.format_color(view.database.get_attack_color(attack));
    rows
}

/// Describes the damage to each bar, the status gained, and any defeat.
fn describe_strike(strike: &Strike) -> LocalizedMessage {
    let bars =
        strike.bar_damage.iter().map(|(bar, _)| create_terminal_message(format_args!("bar-{bar}")));
    let damage = match strike.damage() {
        0 if strike.defeat.is_some() => None,
        0 => Some(create_terminal_message("no-harm")),
        amount => Some(
            create_terminal_message("harm").with_number("harm", amount).with_list("bars", bars),
        ),
    };
    let gain = strike.status_gain.map(|gain| {
        let key = if gain.who == FighterId::Hero { "yours" } else { "theirs" };
        create_terminal_message(key)
            .with_message("status", LocalizedMessage::from_variant("status", gain.status))
            .with_number("rounds", gain.rounds)
    });
    let defeat = strike.defeat.map(|defeat| {
        create_terminal_message("fall")
            .with_message("fall", LocalizedMessage::from_variant("fall", defeat))
    });
    LocalizedMessage::new("list").with_list("all", [damage, gain, defeat].into_iter().flatten())
}

/// Prints each enemy type once.
pub(super) fn print_enemies(output: &mut TextOutput, run: &Run) {
    let database = run.database();
    let standing_enemies =
        run.duel().into_iter().flat_map(|duel| duel.state().iter_standing_enemies());
    for id in standing_enemies.filter_map(|it| it.enemy).collect::<BTreeSet<_>>() {
        let (name, rank) = (
            LocalizedMessage::from_enemy(database, id),
            LocalizedMessage::from_variant("rank", database[id].rank),
        );
        output.write_line("");
        output.write_message(
            &create_terminal_message("enemy")
                .with_message("name", name.clone())
                .with_message("rank", rank.clone())
                .with_message("note", name.into_note()),
        );
        let attacks = database[id].attacks.iter().map(LocalizedMessage::describe_attack);
        let facts = [rank.into_note()]
            .into_iter()
            .chain(LocalizedMessage::describe_modifiers(&database[id].modifiers))
            .chain(attacks);
        output.write_table(&facts.map(|fact| [output.localize(&fact)]).collect::<Vec<_>>());
    }
}

pub(super) fn print_rules(output: &mut TextOutput) {
    output.write_heading(&Verb::Rules.to_message());
    output.write_message(&create_terminal_message("rules"));
    let [block, dodge, counter] = Stance::ALL.map(|stance| output.format_stance(stance));
    let cells = Color::ALL.map(|color| {
        let [block, dodge, counter] = Stance::ALL.map(|it| {
            output.localize(&LocalizedMessage::from_variant("meeting", color.get_matchup(it)))
        });
        [output.format_color(color), block, dodge, counter]
    });
    output.write_line("");
    output.write_table(&[&[[String::new(), block, dodge, counter]], &cells[..]].concat());
    let bars = BarKind::ALL.map(|bar| LocalizedMessage::from_variant("bar", bar));
    for names in
        [&Status::ALL.map(|status| LocalizedMessage::from_variant("status", status))[..], &bars]
    {
        output.write_line("");
        output.write_table(
            &names
                .iter()
                .map(|it| [output.localize(it), output.localize(&it.clone().into_note())])
                .collect::<Vec<_>>(),
        );
    }
}
