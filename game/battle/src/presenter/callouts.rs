//! Floating text and banners for each presented event.

use black_eye_common::ui::callouts::{Callouts, HEALING_COLOR, STRONG_HIT_COLOR, WEAK_HIT_COLOR};
use black_eye_common::ui::theme::BRASS;
use black_eye_rules::battle::{Action, Affinity, Event, PublicState, Side, TurnSkipReason};
use egui::Color32;

use crate::Sequencer;
use crate::text_formatter::TextFormatter;

pub(super) fn spawn_callouts(
    callouts: &mut Callouts,
    event: &Event,
    state: &PublicState,
    sequencer: &Sequencer,
    formatter: TextFormatter,
) {
    let get_anchor = |fighter_id| {
        sequencer[fighter_id].center_position().midpoint(sequencer[fighter_id].head_position())
    };
    let localize = |id| formatter.text.get(id);
    match *event {
        Event::Damaged { target, amount, affinity, critical, .. } => {
            let (size, color, remark) = match affinity {
                _ if critical => (54.0, STRONG_HIT_COLOR, Some(localize("battle-critical"))),
                Affinity::Weak => (50.0, BRASS, Some(localize("affinity-Weak"))),
                Affinity::Resistant => (26.0, WEAK_HIT_COLOR, Some(localize("affinity-Resistant"))),
                Affinity::Normal => (38.0, Color32::WHITE, None),
            };
            callouts.add_floating_text(get_anchor(target), amount.to_string(), size, color);
            if let Some(remark) = remark {
                callouts.add_floating_text(get_anchor(target), remark, 22.0, color)
            }
        }
        Event::Burnt { who: fighter_id, amount, .. } => callouts.add_floating_text(
            get_anchor(fighter_id),
            format!("♨ {amount}"),
            30.0,
            STRONG_HIT_COLOR,
        ),
        Event::Healed { target, amount, .. } => callouts.add_floating_text(
            get_anchor(target),
            format!("+{amount}"),
            34.0,
            HEALING_COLOR,
        ),
        Event::Revived { target, .. } => callouts.add_floating_text(
            get_anchor(target),
            localize("battle-revived"),
            26.0,
            HEALING_COLOR,
        ),
        Event::ChargeChanged { who: fighter_id, by: by @ 1.., .. } => callouts.add_floating_text(
            get_anchor(fighter_id),
            format!("+{by} ◆"),
            24.0,
            WEAK_HIT_COLOR,
        ),
        Event::Missed { target, .. } | Event::EffectDodged { target, .. } => callouts
            .add_floating_text(get_anchor(target), localize("battle-miss"), 28.0, WEAK_HIT_COLOR),
        Event::EffectApplied { target, effect, .. } => callouts.add_floating_text(
            get_anchor(target),
            formatter.format_key("effect", effect),
            22.0,
            if effect.is_negative() { STRONG_HIT_COLOR } else { HEALING_COLOR },
        ),
        Event::TurnLost { who: fighter_id, reason: TurnSkipReason::Ailment(effect) } => callouts
            .add_floating_text(
                get_anchor(fighter_id),
                formatter.format_key("effect", effect),
                24.0,
                WEAK_HIT_COLOR,
            ),
        Event::TurnLost { who: fighter_id, .. } => callouts.add_floating_text(
            get_anchor(fighter_id),
            localize("battle-gets-up"),
            22.0,
            WEAK_HIT_COLOR,
        ),
        Event::Began { first } => callouts.show_banner(
            localize(if first == Side::Party { "battle-first" } else { "battle-ambush" }),
            true,
        ),
        Event::TurnBegan { who: fighter_id, extra: true } => {
            callouts.show_banner(localize("battle-extra-turn"), fighter_id.side == Side::Party)
        }
        Event::Acted { action: Action::TeamAttack, .. } => {
            callouts.show_banner(localize("command-team-attack"), true)
        }
        Event::TeamAttackOffered { .. } => callouts.show_banner(localize("battle-all-down"), true),
        Event::Acted { action: action @ (Action::Skill(..) | Action::Item(..)), .. } => {
            callouts.show_banner(formatter.format_action(action), false)
        }
        Event::PhaseChanged { .. } => {
            callouts.show_banner(formatter.format_event(event, state).unwrap_or_default(), true)
        }
        Event::EscapeFailed => callouts.show_banner(localize("battle-escape-failed"), false),
        _ => {}
    }
}
