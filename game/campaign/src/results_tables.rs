//! Formats the campaign's finances and statistics as results tables.

use black_eye_common::ui::{Results, ResultsTable};
use black_eye_core::Localization;
use black_eye_rules::campaign::Ending;

use super::progress::Progress;

/// Formats the statement that closing now would produce.
pub(super) fn format_statement(progress: &Progress, text: &Localization) -> ResultsTable {
    let statement = progress.compute_statement();
    let gains = [("hub-purse", statement.purse), ("accounts-takings", statement.takings)];
    let losses = [
        ("accounts-breakages", statement.breakages),
        ("accounts-stains", statement.stain_penalty),
        ("accounts-bruises", statement.bruise_penalty),
        ("accounts-arrears", statement.arrears),
        ("hub-due", statement.due),
    ];
    let losses = losses.into_iter().filter(|&(_, amount)| amount > 0);
    let rows = (gains.into_iter().map(|(id, amount)| (text.get(id), format!("+{amount}"))))
        .chain(losses.map(|(id, amount)| (text.get(id), format!("−{amount}"))));
    let totals = match statement.compute_shortfall() {
        0 => vec![("accounts-left", statement.compute_surplus())],
        shortfall if progress.is_last_night() => vec![("accounts-short", shortfall)],
        shortfall => vec![("accounts-short", shortfall), ("accounts-interest", statement.interest)],
    };
    let totals = totals
        .into_iter()
        .map(|(id, amount)| (text.get(id), text.format_with_arg("coins", "count", amount)));
    ResultsTable { title: text.get("accounts"), rows: rows.collect(), totals: totals.collect() }
}

pub(super) fn format_household(progress: &Progress, text: &Localization) -> ResultsTable {
    let (campaign, story) = (&progress.campaign, &progress.content.story);
    let company = format!("{} / {}", campaign.companions.len(), story.companions.len());
    let mut rows = vec![
        (text.get("household-company"), company),
        (text.get("household-trophies"), progress.list_trophies().len().to_string()),
    ];
    let drinks = campaign.drinks.iter().filter(|(key, _)| story.drinks.contains_key(*key));
    rows.extend(
        drinks.map(|(key, count)| (text.get(&format!("item-{key}")), format!("× {count}"))),
    );
    ResultsTable { title: text.get("household"), rows, totals: Vec::new() }
}

pub(super) fn format_final_results(
    progress: &Progress,
    ending: Ending,
    text: &Localization,
) -> Results {
    let (campaign, record) = (&progress.campaign, progress.campaign.stats);
    let rows = [
        ("record-jobs", record.jobs_won),
        ("record-lost", record.fights_lost),
        ("record-suppliers", campaign.suppliers.len() as u32),
        ("record-breakages", record.breakages),
        ("record-paid", record.paid),
    ];
    let (balance, amount) = if ending.is_paid() {
        ("record-purse", campaign.purse)
    } else {
        ("record-owed", campaign.arrears)
    };
    let record_table = ResultsTable {
        title: text.get("record"),
        rows: rows.map(|(id, count)| (text.get(id), count.to_string())).into(),
        totals: vec![(text.get(balance), amount.to_string())],
    };
    let format_injury_row = |key: &str| {
        let count = progress.injuries.get(key).map_or(0, |injuries| injuries.wound_count());
        (text.get(&format!("name-{key}")), count.to_string())
    };
    let people = ["hero"].into_iter().chain(campaign.companions.iter().map(String::as_str));
    let injuries = ResultsTable {
        title: text.get("record-marks"),
        rows: people.map(format_injury_row).collect(),
        totals: Vec::new(),
    };
    let id = format!("ending-{}", ending.key());
    Results {
        heading: text.get(&id),
        note: text.get(&format!("{id}-note")),
        tables: [record_table, injuries],
    }
}
