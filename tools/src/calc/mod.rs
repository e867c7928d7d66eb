//! The rules calculator: reads one JSON query per line, and writes one JSON result per line.

mod battle;
mod duel;
mod skirmish;

use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use heck::ToSnakeCase;
use serde_json::{Value, json};

use crate::content;

struct Databases {
    battle: black_eye_rules::battle::ContentDatabase,
    skirmish: black_eye_rules::skirmish::ContentDatabase,
}

pub(crate) fn run(options: &content::Options) -> Result<()> {
    let content = options.open()?;
    let databases =
        Databases { battle: content.load_database()?, skirmish: content.load_database()? };
    let mut stdout = std::io::stdout().lock();
    // Reads bytes, so that invalid UTF-8 affects only its own line.
    for line in std::io::stdin().lock().split(b'\n') {
        let line = line.context("standard input")?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !line.is_empty() {
            let reply = evaluate_line(line, &databases)
                .unwrap_or_else(|error| json!({"error": error.to_string()}));
            writeln!(stdout, "{reply}").context("standard output")?;
        }
    }
    Ok(())
}

fn evaluate_line(line: &[u8], databases: &Databases) -> Result<Value> {
    let line: Value = serde_json::from_slice(line)?;
    // A worked example has its query under `ask`.
    let query = line.get("ask").unwrap_or(&line);
    let rule = query["rule"].as_str().context("a question is an object with a `rule`")?;
    match rule.split_once('.') {
        Some(("battle", _)) => battle::evaluate_query(query, databases.battle.rules()),
        Some(("duel", _)) => duel::evaluate_query(query),
        Some(("skirmish", _)) => skirmish::evaluate_query(query, &databases.skirmish),
        _ => anyhow::bail!(
            "no rule `{rule}`: only `battle.*`, `duel.*` and `skirmish.*` are answered"
        ),
    }
}

/// Rounds `percent` to 4 decimal places.
fn format_chance(percent: f64) -> Value {
    json!({"chance": (percent * 1e4).round() / 1e4})
}

/// Finds the variant whose name is `name`. Queries use snake case, whereas content files use the
/// Rust spelling.
fn parse_variant<T: Copy + std::fmt::Display>(name: &str, variants: &[T]) -> Result<T> {
    let to_snake_case = |value: &T| value.to_string().to_snake_case();
    variants.iter().copied().find(|value| to_snake_case(value) == name).with_context(|| {
        format!(
            "`{name}` is none of {}",
            variants.iter().map(to_snake_case).collect::<Vec<_>>().join(", ")
        )
    })
}
