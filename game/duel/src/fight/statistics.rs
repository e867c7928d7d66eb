//! Statistics of a run or duel, for the results screen.

use black_eye_common::ui::{Results, ResultsTable};
use black_eye_rules::duel::{Event, FighterId, LocalizedMessage, Outcome};
use serde::{Deserialize, Serialize};

use crate::DuelMode;
use crate::sequence_builder::is_eightfold;
use crate::text_formatter::TextFormatter;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightStatistics {
    rounds: u32,
    #[serde(rename = "felled")]
    enemies_defeated: u32,
    #[serde(rename = "harm_done")]
    damage_dealt: u32,
    #[serde(rename = "harm_taken")]
    damage_taken: u32,
    #[serde(rename = "best_blow")]
    best_hit: u32,
    #[serde(rename = "eightfolds")]
    pub eightfold_count: u32,
}

impl FightStatistics {
    pub fn record_event(&mut self, event: &Event) {
        // Saturates, because a loaded total may have any value.
        let add = |total: &mut u32, amount| *total = total.saturating_add(amount);
        match event {
            Event::RoundBegan { .. } | Event::Ended { .. } => add(&mut self.rounds, 1),
            Event::Defeated { who: FighterId::Enemy(_), .. } => add(&mut self.enemies_defeated, 1),
            Event::Struck(strike) if strike.target == FighterId::Hero => {
                add(&mut self.damage_taken, strike.damage())
            }
            Event::Struck(strike) => {
                add(&mut self.damage_dealt, strike.damage());
                self.best_hit = self.best_hit.max(strike.damage());
                add(&mut self.eightfold_count, is_eightfold(strike).into());
            }
            _ => {}
        }
    }

    pub(crate) fn build_results(
        &self,
        mode: &DuelMode,
        outcome: Outcome,
        formatter: TextFormatter,
    ) -> Results {
        let text = formatter.text;
        let rows = |rows: &[(&str, u32)]| {
            rows.iter().map(|&(id, count)| (text.get(id), count.to_string())).collect()
        };
        let (heading, note) = match mode {
            DuelMode::Dungeon { run, .. } if run.outcome().is_none() => {
                let rooms_left = run.max_depth() - run.depth();
                ("leg-done".to_owned(), text.format_with_arg("leg-done-note", "count", rooms_left))
            }
            DuelMode::Dungeon { .. } => {
                (format!("run-{outcome}"), formatter.format_key("log-run", outcome))
            }
            DuelMode::Arena(_) => {
                (format!("arena-{outcome}"), text.get(&format!("arena-{outcome}-note")))
            }
        };
        let floor = formatter
            .format_message(LocalizedMessage::from_floor(formatter.database, mode.floor()));
        Results {
            heading: text.get(&heading),
            note,
            tables: [
                ResultsTable {
                    title: floor,
                    rows: rows(&[
                        ("spoils-rounds", self.rounds),
                        ("tally-felled", self.enemies_defeated),
                        ("tally-taken", self.damage_taken),
                    ]),
                    totals: Vec::new(),
                },
                ResultsTable {
                    title: text.get("tally-blows"),
                    rows: rows(&[("tally-done", self.damage_dealt), ("tally-best", self.best_hit)]),
                    totals: rows(&[("tally-eightfolds", self.eightfold_count)]),
                },
            ],
        }
    }
}
