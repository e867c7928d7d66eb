//! The results screen of a battle.

use black_eye_common::ui::{Results, ResultsTable};
use black_eye_rules::battle::{Action, FighterKind, Party, PublicState, Rewards};

use super::text_formatter::TextFormatter;

pub(super) fn build_results(
    state: &PublicState,
    rewards: &Rewards,
    party: &Party,
    formatter: TextFormatter,
) -> Results {
    let text = formatter.text;
    let mut reward_rows = vec![
        (text.get("spoils-rounds"), state.round.to_string()),
        (text.get("spoils-experience"), rewards.experience.to_string()),
        (text.get("spoils-money"), rewards.money.to_string()),
    ];
    if rewards.team_attack_bonus {
        reward_rows.push((
            text.get("spoils-bonus"),
            format!("× {}", formatter.database.rules().team_attack_bonus),
        ));
    }
    let item_groups = rewards.items.chunk_by(|a, b| a == b);
    reward_rows.extend(item_groups.map(|group| {
        (formatter.format_action(Action::Item(group[0], None)), format!("+{}", group.len()))
    }));

    let members = party.members().iter().map(|recruit| {
        let has_leveled_up = rewards.level_ups.iter().any(|&(member, _)| member == recruit.id);
        let id = if has_leveled_up { "level-up" } else { "level" };
        (
            formatter.format_kind(FighterKind::Member(recruit.id)),
            text.format_with_arg(id, "level", recruit.level),
        )
    });
    let outcome_key = state.outcome.map_or_else(String::new, |outcome| format!("battle-{outcome}"));
    Results {
        heading: text.get(&outcome_key),
        note: text.get(&format!("{outcome_key}-note")),
        tables: [
            ResultsTable {
                title: text.get("spoils"),
                rows: reward_rows,
                totals: vec![(
                    text.get("spoils-purse"),
                    text.format_with_arg("coins", "count", party.money),
                )],
            },
            ResultsTable { title: text.get("party"), rows: members.collect(), totals: Vec::new() },
        ],
    }
}
