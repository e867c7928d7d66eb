//! Simulates single duels, whole dungeon runs, or weapon comparisons.

use std::io::{self, Write};

use anyhow::Result;
use black_eye_rules::duel::{
    BalanceReport, ContentDatabase, DungeonReport, OutcomeCounts, UsageCounts, WeaponReport,
};
use serde_json::{Value, json};

use super::Options;

#[derive(clap::Args)]
#[command(next_help_heading = "Duel")]
pub(super) struct DuelOptions {
    /// Play whole runs of the Rat Dungeon instead of single duels.
    #[arg(long)]
    dungeon: bool,
    /// Rank the weapons against each encounter. Each weapon gets all the games.
    #[arg(long, conflicts_with = "dungeon")]
    weapons: bool,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let Options { games, seed, player, .. } = *options;
    let database = &options.content.open()?.load_database::<ContentDatabase>()?;
    if options.study.dungeon {
        let runs = options.run_timed("runs", || DungeonReport::run(database, games, seed, player));
        options.print_report(
            || runs_to_json(&runs, database),
            |writer| write_runs(writer, &runs, database),
        )
    } else if options.study.weapons {
        let games_per_encounter = games.div_ceil(u32::try_from(database.encounters().len())?);
        let weapon_report = WeaponReport::run(database, games_per_encounter, seed, player);
        options.print_report(
            || weapons_to_json(&weapon_report, database),
            |writer| write_weapons(writer, &weapon_report, database),
        )
    } else {
        let balance_report =
            options.run_timed("duels", || BalanceReport::run(database, games, seed, player));
        options.print_report(
            || duels_to_json(&balance_report, database),
            |writer| write_tables(writer, &balance_report, database),
        )
    }
}

fn counts_to_json(outcome_counts: &OutcomeCounts) -> Value {
    json!({
        "games": outcome_counts.games, "wins": outcome_counts.wins, "losses": outcome_counts.losses, "draws": outcome_counts.draws,
        "mean_rounds": outcome_counts.mean_rounds(), "mean_harm": outcome_counts.mean_damage(),
    })
}

fn write_outcome_table<'a>(
    writer: &mut impl Write,
    title: &str,
    rows: impl IntoIterator<Item = (&'a str, &'a OutcomeCounts)>,
) -> io::Result<()> {
    writeln!(writer, "{title:21}   games    wins  losses   draws   won %  rounds    harm")?;
    for (key, outcome_counts) in rows {
        let OutcomeCounts { games, wins, losses, draws, .. } = outcome_counts;
        let (win_percent, rounds, damage) = (
            outcome_counts.win_percent(),
            outcome_counts.mean_rounds(),
            outcome_counts.mean_damage(),
        );
        writeln!(
            writer,
            "{key:21}{games:8}{wins:8}{losses:8}{draws:8}{win_percent:8.1}{rounds:8.1}{damage:8.1}"
        )?;
    }
    Ok(())
}

/// Yields each attack's side, key and usage.
fn iter_attack_usage<'a>(
    balance_report: &'a BalanceReport,
    database: &'a ContentDatabase,
) -> impl Iterator<Item = (&'a str, &'a str, &'a UsageCounts)> {
    let sides = [("hero", &balance_report.hero_attacks), ("enemy", &balance_report.enemy_attacks)];
    sides.into_iter().flat_map(move |(side, usages)| {
        usages.iter().map(move |(&attack, usage)| (side, database.get_attack_key(attack), usage))
    })
}

fn duels_to_json(balance_report: &BalanceReport, database: &ContentDatabase) -> Value {
    let attacks = iter_attack_usage(balance_report, database).map(|(side, key, UsageCounts { hits, eightfold, damage })| {
        json!({"side": side, "attack": key, "blows": hits, "eightfold": eightfold, "harm": damage})
    });
    let mut report = counts_to_json(&balance_report.total);
    report["encounters"] = balance_report
        .encounters
        .iter()
        .map(|(&id, it)| (&database[id].key, counts_to_json(it)))
        .collect();
    report["attacks"] = attacks.collect();
    report
}

fn write_tables(
    writer: &mut impl Write,
    balance_report: &BalanceReport,
    database: &ContentDatabase,
) -> io::Result<()> {
    let encounters = balance_report
        .encounters
        .iter()
        .map(|(&id, outcome_counts)| (&*database[id].key, outcome_counts));
    write_outcome_table(writer, "encounter", encounters.chain([("all", &balance_report.total)]))?;
    writeln!(writer, "\nside   attack                  blows       ×8  mean harm")?;
    for (side, key, &UsageCounts { hits, eightfold, damage }) in
        iter_attack_usage(balance_report, database)
    {
        let mean = damage as f64 / f64::from(hits);
        writeln!(writer, "{side:7}{key:20}{hits:9}{eightfold:9}{mean:11.1}")?;
    }
    Ok(())
}

fn runs_to_json(runs: &DungeonReport, database: &ContentDatabase) -> Value {
    let mut report = counts_to_json(&runs.total);
    report["won"] = counts_to_json(&runs.won);
    report["lost_on"] = runs.lost_on.iter().map(|(&id, &lost)| (&database[id].key, lost)).collect();
    report
}

fn write_runs(
    writer: &mut impl Write,
    runs: &DungeonReport,
    database: &ContentDatabase,
) -> io::Result<()> {
    write_outcome_table(writer, "runs", [("won", &runs.won), ("all", &runs.total)])?;
    writeln!(writer, "\nfloor                  losses")?;
    runs.lost_on
        .iter()
        .try_for_each(|(&id, lost)| writeln!(writer, "{:21}{lost:8}", database[id].key))
}

/// Ranks the weapons for each encounter, best first.
fn weapons_to_json(weapon_report: &WeaponReport, database: &ContentDatabase) -> Value {
    let rankings = database.encounters().map(|(id, encounter)| {
        let ranking = weapon_report.ranking(id).iter().map(|(weapon, outcome_counts)| {
            let mut entry = counts_to_json(outcome_counts);
            entry["weapon"] = database[*weapon].key.as_str().into();
            entry
        });
        (&encounter.key, ranking.collect::<Value>())
    });
    json!({"encounters": rankings.collect::<Value>()})
}

fn write_weapons(
    writer: &mut impl Write,
    weapon_report: &WeaponReport,
    database: &ContentDatabase,
) -> io::Result<()> {
    writeln!(
        writer,
        "encounter            the best weapons, by wins and then by the mean harm taken"
    )?;
    for (id, encounter) in database.encounters() {
        let best = weapon_report.ranking(id).iter().take(3).map(|(weapon, outcome_counts)| {
            format!("{:12}{:6.1}", database[*weapon].key, outcome_counts.mean_damage())
        });
        writeln!(writer, "{:21}{}", encounter.key, best.collect::<Vec<_>>().join("    "))?;
    }
    Ok(())
}
