//! Statistics for the results screen.

use black_eye_brawl_sim::arena::bill::{BillItem, DamageBill};
use black_eye_brawl_sim::content::SimContent;
use black_eye_brawl_sim::event::{EventCounter, EventKind};
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::ui::{Results, ResultsTable};
use black_eye_core::{Localization, TICK};
use black_eye_rules::Outcome;
use black_eye_rules::brawl::Goal;

#[derive(Default)]
pub(crate) struct Score {
    /// Counts of the events that the player caused.
    player_events: EventCounter,
    all_events: EventCounter,
    /// Time since the first attack.
    fight_seconds: f32,
    /// The force of each hit that the player took, in points.
    pub hits_taken: Vec<f32>,
    /// Captured when the fight is decided, because the simulation continues behind the results
    /// screen.
    final_result: Option<FinalResult>,
}

struct FinalResult {
    verdict_id: &'static str,
    bill: DamageBill,
    /// The fee offered and the amount earned, in coins.
    pay: Option<(u32, u32)>,
}

impl FinalResult {
    fn from_brawl(brawl: &Brawl) -> Option<Self> {
        let (progress, bill) = (brawl.progress(), brawl.bill());
        let verdict_id = match (brawl.outcome(), progress.goal) {
            (Outcome::Unfinished, _) => return None,
            (Outcome::Won, Goal::Bouncer) => "won-bouncer",
            (Outcome::Won, Goal::Waves) => "won-waves",
            (Outcome::Won, Goal::Bout) => "won-bout",
            (Outcome::Won, _) => "won",
            (Outcome::Lost, _) if brawl.is_player_defeated() => "lost",
            (Outcome::Lost, _) => "sacked",
            (Outcome::Fled, _) => "fled",
        };
        let earned = |fee: u32| {
            if brawl.outcome() == Outcome::Won { fee.saturating_sub(bill.total()) } else { 0 }
        };
        Some(Self {
            verdict_id,
            bill: bill.clone(),
            pay: progress.fee.map(|fee| (fee, earned(fee))),
        })
    }
}

impl Score {
    /// Returns the bill total at the time that the fight was decided.
    pub(crate) fn final_bill_total(&self) -> Option<u32> {
        Some(self.final_result.as_ref()?.bill.total())
    }

    pub(crate) fn tick(&mut self, brawl: &Brawl) {
        if self.final_result.is_some() {
            return;
        }
        self.all_events.add(brawl.events());
        self.player_events.add(brawl.events().iter().filter(|event| event.is_by_player()));
        if self.all_events.count(EventKind::NpcAttacking) + self.all_events.count(EventKind::Hit)
            > 0
        {
            self.fight_seconds += TICK;
        }
        let hits = brawl.events().iter().filter(|event| event.kind == EventKind::PlayerHit);
        self.hits_taken.extend(hits.map(|event| event.force));
        self.final_result = FinalResult::from_brawl(brawl);
    }

    /// `None` until the fight is decided.
    pub(crate) fn build_results(
        &self,
        content: &SimContent,
        text: &Localization,
    ) -> Option<Results> {
        let (FinalResult { verdict_id, bill, pay }, seconds) =
            (self.final_result.as_ref()?, self.fight_seconds as u32);
        let (player_events, all_events) = (&self.player_events, &self.all_events);
        let counts = [
            ("score-hits", player_events.count(EventKind::Hit)),
            ("score-parries", all_events.count(EventKind::Parried)),
            ("score-dodges", all_events.count(EventKind::Dodged)),
            ("score-knockouts", player_events.count(EventKind::KnockedOut)),
            ("score-killed", player_events.count(EventKind::Killed)),
            ("score-left", all_events.count(EventKind::NpcLeft)),
            ("score-hid", all_events.count(EventKind::NpcHid)),
        ];
        let mut score =
            vec![(text.get("score-time"), format!("{}:{:02}", seconds / 60, seconds % 60))];
        score.extend(counts.map(|(id, count)| (text.get(id), count.to_string())));

        let to_row = |&(damage, count, subtotal): &(BillItem, u32, u32)| {
            let id = match damage {
                BillItem::Breakage(kind) => &content.props[kind].id,
                BillItem::Bystander => "bystander",
                BillItem::Limb => "limb",
                BillItem::Funeral => "funeral",
            };
            (format!("{} × {count}", text.get(&format!("bill-{id}"))), subtotal.to_string())
        };
        let coins = |count: u32| text.format_with_arg("coins", "count", count);
        let mut totals = vec![(text.get("bill-total"), coins(bill.total()))];
        totals.extend(
            pay.map(|(fee, earned)| {
                (text.format_with_arg("bill-earned", "fee", fee), coins(earned))
            }),
        );
        let bill = bill.lines().iter().map(to_row).collect();
        let tables = [
            ResultsTable { title: text.get("score"), rows: score, totals: Vec::new() },
            ResultsTable { title: text.get("bill"), rows: bill, totals },
        ];
        Some(Results {
            heading: text.get(verdict_id),
            note: text.get(&format!("{verdict_id}-note")),
            tables,
        })
    }
}

#[cfg(test)]
mod tests {
    use black_eye_brawl_sim::action::{Action, PlayerMove};
    use black_eye_brawl_sim::setup::Setup;
    use black_eye_common::content::load_text;
    use black_eye_common::testing::Language;
    use black_eye_content::Assets;
    use glam::Vec2;

    use super::*;

    #[test]
    fn idle_bouncer_is_sacked_and_results_stay_frozen() {
        let (content, text) = (
            &crate::content::Content::built_in().sim,
            load_text(&Assets::from_repository(), Language::En).expect("English loads"),
        );
        let mut brawl =
            Brawl::new(content.clone(), &Setup { goal: Goal::Bouncer, ..Setup::default() }, 1);
        let mut score = Score::default();
        let mut play = |brawl: &mut Brawl, action: Action| {
            brawl.tick(&action);
            score.tick(brawl);
            score.build_results(content, &text)
        };
        let first_results =
            (0..20_000).find_map(|_| play(&mut brawl, Action::default())).expect("the brawl ends");
        let total = brawl.bill().total();
        assert_eq!(first_results.heading, "Sacked!");
        assert_eq!(
            first_results.tables[1]
                .rows
                .iter()
                .map(|(_, subtotal)| subtotal.parse::<u32>().expect("the subtotal is a number"))
                .sum::<u32>(),
            total
        );
        assert_eq!(
            [0, 1].map(|row| &first_results.tables[1].totals[row].1),
            [&format!("{total} coins"), "0 coins"]
        );

        // Picks up the nearest prop and throws it.
        let throw_props = |tick: u32| Action {
            walk: Vec2::Y,
            turn: Vec2::new(0.01, -0.01 * f32::from(tick < 40)),
            player_move: Some(PlayerMove::Grab),
            ..Action::default()
        };
        let last_results = (0..1500)
            .filter_map(|tick| play(&mut brawl, throw_props(tick)))
            .last()
            .expect("the results remain available");
        assert!(brawl.bill().total() > total, "nothing more was broken");
        assert_eq!(first_results.tables, last_results.tables);
    }
}
