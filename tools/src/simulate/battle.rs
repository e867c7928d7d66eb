//! Simulates party battles, cycling through the encounters.

use std::io::{self, Write};

use anyhow::Result;
use black_eye_rules::battle::{BalanceReport, ContentDatabase, OutcomeCounts};
use serde_json::{Value, json};

use super::{Options, format_variant_name};

pub(super) fn run(options: &Options) -> Result<()> {
    let Options { games, seed, player, enemy, .. } = *options;
    let database: ContentDatabase = options.content.open()?.load_database()?;
    let balance_report =
        options.run_timed("battles", || BalanceReport::run(&database, games, seed, player, enemy));
    options.print_report(
        || to_json(&balance_report, &database),
        |writer| write_tables(writer, &balance_report, &database),
    )
}

fn to_json(balance_report: &BalanceReport, database: &ContentDatabase) -> Value {
    let counts_to_json = |outcome_counts: &OutcomeCounts| {
        let OutcomeCounts { games, wins, losses, draws, .. } = outcome_counts;
        let rounds = outcome_counts.mean_rounds();
        json!({"games": games, "wins": wins, "losses": losses, "draws": draws, "mean_rounds": rounds})
    };
    let encounters = balance_report
        .encounters
        .iter()
        .map(|(&id, outcome_counts)| (&database[id].key, counts_to_json(outcome_counts)));
    let abilities = balance_report.abilities.iter().map(|((side, ability), usage)| {
        let (side, key) = (format_variant_name(side), ability.key(database));
        json!({"side": side, "ability": key, "offered": usage.offered, "chosen": usage.chosen})
    });
    let plans = balance_report.categories.iter().map(
        |((side, plan), chosen)| json!({"side": format_variant_name(side), "plan": format_variant_name(plan), "chosen": chosen}),
    );
    let mut json_report = counts_to_json(&balance_report.total);
    json_report["encounters"] = encounters.collect();
    json_report["abilities"] = abilities.collect();
    json_report["plans"] = plans.collect();
    json_report
}

fn write_tables(
    writer: &mut impl Write,
    balance_report: &BalanceReport,
    database: &ContentDatabase,
) -> io::Result<()> {
    writeln!(writer, "encounter               games    wins  losses   draws   won %  rounds")?;
    let encounters = balance_report
        .encounters
        .iter()
        .map(|(&id, outcome_counts)| (&*database[id].key, outcome_counts));
    for (key, outcome_counts) in encounters.chain([("all", &balance_report.total)]) {
        let OutcomeCounts { games, wins, losses, draws, .. } = outcome_counts;
        let (win_percent, rounds) = (outcome_counts.win_percent(), outcome_counts.mean_rounds());
        writeln!(
            writer,
            "{key:21}{games:8}{wins:8}{losses:8}{draws:8}{win_percent:8.1}{rounds:8.1}"
        )?;
    }
    writeln!(writer, "\nside   ability               offered   chosen       %")?;
    for ((side, ability), usage) in &balance_report.abilities {
        let (side, key, percent) =
            (format_variant_name(side), ability.key(database), usage.percent());
        writeln!(writer, "{side:7}{key:20}{:9}{:9}{percent:8.1}", usage.offered, usage.chosen)?;
    }
    writeln!(writer, "\nside   plan                   chosen")?;
    for ((side, plan), chosen) in &balance_report.categories {
        writeln!(
            writer,
            "{:7}{:20}{chosen:9}",
            format_variant_name(side),
            format_variant_name(plan)
        )?;
    }
    Ok(())
}
