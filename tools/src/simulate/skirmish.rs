//! Simulates hex skirmishes, each on a new map, with the players swapping sides.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use black_eye_rules::skirmish::{BalanceReport, ClassId, ContentDatabase, Setup};
use serde_json::{Value, json};

use super::Options;

#[derive(clap::Args)]
#[command(next_help_heading = "Skirmish")]
pub(super) struct SkirmishOptions {
    /// Rings of tiles around the flag, 3 to 12; by default as the rules say.
    #[arg(long)]
    rings: Option<u32>,
    /// Mirror each map through its centre.
    #[arg(long)]
    mirror: bool,
}

/// One row of a per-class usage table.
struct UsageRow<'a> {
    class: &'a str,
    key: &'a str,
    chosen: u32,
    /// Percentage of all the class's choices.
    percent: f64,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let database: ContentDatabase = options.content.open()?.load_database()?;
    let standard = Setup::standard(&database, options.seed);
    let SkirmishOptions { rings, mirror } = options.field;
    let setup = Setup { rings: rings.unwrap_or(standard.rings), mirror, ..standard };
    setup.validate(&database)?;
    let ai_levels = [options.player, options.enemy];
    let balance_report = options.run_timed("skirmishes", || {
        BalanceReport::run(&database, &setup, options.games, ai_levels)
    })?;
    let tables = [
        ("ability", build_usage_rows(&database, &balance_report.abilities, |id| &database[id].key)),
        ("plan", build_usage_rows(&database, &balance_report.plans, |plan| plan.key())),
    ];
    options.print_report(
        || to_json(&balance_report, &tables),
        |writer| write_tables(writer, &balance_report, &tables),
    )
}

fn build_usage_rows<'a, K: Copy>(
    database: &'a ContentDatabase,
    usage_counts: &BTreeMap<(ClassId, K), u32>,
    key: impl Fn(K) -> &'a str,
) -> Vec<UsageRow<'a>> {
    let rows = usage_counts.iter().map(|(&(class, choice), &chosen)| {
        let class_entries = usage_counts.iter().filter(|((other, _), _)| *other == class);
        let percent =
            100.0 * f64::from(chosen) / class_entries.map(|(_, &n)| f64::from(n)).sum::<f64>();
        UsageRow { class: &database[class].key, key: key(choice), chosen, percent }
    });
    rows.collect()
}

fn to_json(balance_report: &BalanceReport, tables: &[(&str, Vec<UsageRow>); 2]) -> Value {
    let [abilities, plans] = tables.each_ref().map(|(kind, rows)| {
        let rows =
            rows.iter().map(|it| json!({"class": it.class, *kind: it.key, "chosen": it.chosen}));
        rows.collect::<Value>()
    });
    let BalanceReport { games, wins, losses, draws, won_by_flag, won_by_west, .. } = balance_report;
    json!({
        "games": games, "wins": wins, "losses": losses, "draws": draws,
        "mean_rounds": balance_report.mean_rounds(), "won_by_flag": won_by_flag, "won_by_west": won_by_west,
        "abilities": abilities, "plans": plans,
    })
}

fn write_tables(
    writer: &mut impl Write,
    balance_report: &BalanceReport,
    tables: &[(&str, Vec<UsageRow>)],
) -> io::Result<()> {
    let BalanceReport { games, wins, losses, draws, won_by_flag, won_by_west, .. } =
        *balance_report;
    let percent = |part, total: u32| 100.0 * f64::from(part) / f64::from(total.max(1));
    let [flag, west] = [won_by_flag, won_by_west].map(|part| percent(part, wins + losses));
    let (win_percent, rounds) = (percent(wins, games), balance_report.mean_rounds());
    writeln!(writer, "   games    wins  losses   draws   won %  rounds  by flag %  by west %")?;
    writeln!(
        writer,
        "{games:8}{wins:8}{losses:8}{draws:8}{win_percent:8.1}{rounds:8.1}{flag:11.1}{west:11.1}"
    )?;
    for (kind, rows) in tables {
        writeln!(writer, "\nclass       {kind:20}   chosen       %")?;
        for UsageRow { class, key, chosen, percent } in rows {
            writeln!(writer, "{class:12}{key:20}{chosen:9}{percent:8.1}")?;
        }
    }
    Ok(())
}
