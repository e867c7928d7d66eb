//! The viewer's names for the wound kinds.

use black_eye_core::body::{BladeType, WoundKind};

pub(super) const WEAPONS: [(&str, WoundKind); 11] = [
    ("fist", WoundKind::Fist),
    ("boot", WoundKind::Boot),
    ("mug", WoundKind::Rim),
    ("club", WoundKind::Bar),
    ("knife-cut", WoundKind::Cut(BladeType::Fine)),
    ("knife-stab", WoundKind::Stab(BladeType::Fine)),
    ("cleaver-cut", WoundKind::Cut(BladeType::Broad)),
    ("cleaver-stab", WoundKind::Stab(BladeType::Broad)),
    ("glass-cut", WoundKind::Cut(BladeType::Jagged)),
    ("glass-stab", WoundKind::Stab(BladeType::Jagged)),
    ("shot", WoundKind::Shot),
];

/// Parses `SEGMENT[:WEAPON]`, such as `chest:shot`.
pub(super) fn parse_wound(text: &str) -> Result<(String, WoundKind), String> {
    let (segment, weapon) = text.split_once(':').unwrap_or((text, "fist"));
    let entry = WEAPONS.iter().find(|(name, _)| *name == weapon);
    entry.map(|&(_, kind)| (segment.to_owned(), kind)).ok_or_else(|| {
        format!(
            "expected one of these after the colon: {}",
            WEAPONS.map(|(name, _)| name).join(", ")
        )
    })
}
