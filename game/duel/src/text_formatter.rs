//! Localized text and icons for duels. Each color has a shape, so that nothing depends on color
//! vision.

use black_eye_core::Localization;
use black_eye_rules::duel::{
    BarKind, Color, ContentDatabase, EnemyId, Factor, FighterId, LocalizedMessage, OwnableId,
    Stance, Status, StatusGain, Strike,
};
use egui::Color32;

#[derive(Clone, Copy)]
pub(crate) struct TextFormatter<'a> {
    pub text: &'a Localization,
    pub database: &'a ContentDatabase,
}

pub(super) fn get_display_color(color: Color) -> Color32 {
    match color {
        Color::Strong => Color32::from_rgb(186, 42, 32),
        Color::Fast => Color32::from_rgb(44, 126, 58),
        Color::Precise => Color32::from_rgb(122, 66, 186),
    }
}

pub(super) fn get_bar_icon(bar: BarKind) -> &'static str {
    match bar {
        BarKind::Health => "♥",
        BarKind::Stamina => "⚡",
        BarKind::Morale => "⚑",
    }
}

impl TextFormatter<'_> {
    pub(super) fn format_message(self, message: LocalizedMessage) -> String {
        message.format(&|key, arguments| self.text.format_with_args(key, arguments))
    }

    pub(super) fn format_key(self, kind: &str, variant: impl std::fmt::Display) -> String {
        self.format_message(LocalizedMessage::from_variant(kind, variant))
    }

    pub(super) fn format_color(self, color: Color) -> String {
        format!("{}\u{a0}{}", color.glyph(), self.format_key("colour", color))
    }

    pub(super) fn format_stance(self, stance: Stance) -> String {
        format!("{}\u{a0}{}", stance.color().glyph(), self.format_key("stance", stance))
    }

    pub(super) fn format_status(self, status: Status) -> String {
        format!("{}\u{a0}{}", status.color().glyph(), self.format_key("status", status))
    }

    pub(super) fn describe_status(self, status: Status) -> String {
        let meaning = self.text.format_with_arg(
            &format!("sway-{}", status.kind()),
            "colour",
            status.color().to_string(),
        );
        format!("{}: {meaning}", self.format_status(status))
    }

    /// Returns the enemy's description, rank and damage modifiers.
    pub(super) fn describe_enemy(self, id: EnemyId) -> Vec<String> {
        let (enemy, note) = (
            &self.database[id],
            self.text.try_get(&LocalizedMessage::from_enemy(self.database, id).into_note().key),
        );
        let rank = format!(
            "{}. {}",
            self.format_key("rank", enemy.rank),
            self.format_message(LocalizedMessage::from_variant("rank", enemy.rank).into_note())
        );
        note.into_iter()
            .chain([rank])
            .chain(
                LocalizedMessage::describe_modifiers(&enemy.modifiers)
                    .map(|message| self.format_message(message)),
            )
            .collect()
    }

    pub(super) fn format_ownable(self, ownable: OwnableId) -> String {
        self.format_message(LocalizedMessage::from_ownable(self.database, ownable))
    }

    /// Returns the ownable's description, then its effects.
    pub(super) fn describe_ownable(self, ownable: OwnableId) -> Vec<String> {
        let note = self
            .text
            .try_get(&LocalizedMessage::from_ownable(self.database, ownable).into_note().key);
        note.into_iter()
            .chain(
                LocalizedMessage::describe_ownable(self.database, ownable)
                    .into_iter()
                    .map(|fact| self.format_message(fact)),
            )
            .collect()
    }

    /// Formats every multiplier and modifier of the strike's base damage.
    pub(super) fn format_factors(self, strike: &Strike) -> String {
        let (hit, damage_type) = (strike.hit, self.format_key("damage", strike.damage_type));
        let format_factor = |factor| match factor {
            Factor::Match => format!("{} ×2", self.format_stance(hit.stance)),
            _ => self.format_message(LocalizedMessage::from_factor(factor)),
        };
        let flat_modifiers = [
            (hit.modifier != 0).then(|| {
                format!("{damage_type} {}", black_eye_common::ui::format_signed(hit.modifier))
            }),
            (hit.get_blocked_damage() > 0).then(|| {
                self.text.format_with_arg("blow-shield", "value", hit.get_blocked_damage())
            }),
        ];
        Vec::from_iter(
            hit.iter_factors().map(format_factor).chain(flat_modifiers.into_iter().flatten()),
        )
        .join(" · ")
    }

    /// The damage is the same for every affected bar.
    pub(super) fn format_damage(self, strike: &Strike) -> String {
        let bars: String = strike.bar_damage.iter().map(|(bar, _)| get_bar_icon(bar)).collect();
        match (strike.damage(), strike.defeat) {
            (0, None) => self.text.get("blow-harmless"),
            (0, Some(_)) => self.text.get("blow-kills"),
            (amount, defeat) => {
                format!("−{amount} {bars}{}", if defeat.is_some() { " ☠" } else { "" })
            }
        }
    }

    pub(super) fn format_status_gain(self, gain: StatusGain) -> String {
        let id = if gain.who == FighterId::Hero { "gain-hero" } else { "gain-enemy" };
        self.text.format_with_arg(
            id,
            "status",
            format!("{}\u{a0}{}", self.format_status(gain.status), gain.rounds),
        )
    }
}
