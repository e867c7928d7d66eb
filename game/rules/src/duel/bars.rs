//! The Health, Stamina and Morale bars, and damage types.

use std::ops::{Index, IndexMut};

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

/// Ordered from highest to lowest. Damage to a bar also applies to the bars below it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum BarKind {
    Health,
    Stamina,
    Morale,
}

impl BarKind {
    pub const ALL: [Self; 3] = list_variants();
}

/// One value for each bar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PerBar<T> {
    pub health: T,
    pub stamina: T,
    pub morale: T,
}

/// Points of each bar.
pub type Amounts = PerBar<u32>;
pub type Bars = PerBar<Bar>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bar {
    /// Only Morale may be above its normal value.
    #[serde(rename = "now")]
    pub current: u32,
    pub normal: u32,
}

impl<T> PerBar<T> {
    pub(super) fn from_fn(mut value: impl FnMut(BarKind) -> T) -> Self {
        let [health, stamina, morale] = BarKind::ALL.map(&mut value);
        Self { health, stamina, morale }
    }
}

impl<T> Index<BarKind> for PerBar<T> {
    type Output = T;

    fn index(&self, kind: BarKind) -> &T {
        match kind {
            BarKind::Health => &self.health,
            BarKind::Stamina => &self.stamina,
            BarKind::Morale => &self.morale,
        }
    }
}

impl<T> IndexMut<BarKind> for PerBar<T> {
    fn index_mut(&mut self, kind: BarKind) -> &mut T {
        match kind {
            BarKind::Health => &mut self.health,
            BarKind::Stamina => &mut self.stamina,
            BarKind::Morale => &mut self.morale,
        }
    }
}

impl Amounts {
    /// Yields the nonzero amounts, highest bar first.
    pub fn iter(self) -> impl Iterator<Item = (BarKind, u32)> {
        BarKind::ALL
            .into_iter()
            .map(move |kind| (kind, self[kind]))
            .filter(|&(_, amount)| amount > 0)
    }

    pub fn is_zero(self) -> bool {
        self == Self::default()
    }
}

impl Bars {
    pub(super) fn full(normal: Amounts) -> Self {
        Self::from_fn(|kind| Bar { current: normal[kind], normal: normal[kind] })
    }

    /// Returns the highest bar that `damage` would empty.
    pub(super) fn find_emptied_bar(&self, damage: Amounts) -> Option<BarKind> {
        BarKind::ALL.into_iter().find(|&kind| damage[kind] >= self[kind].current)
    }

    pub(super) fn apply_damage(&mut self, damage: Amounts) {
        for (kind, amount) in damage.iter() {
            self[kind].current = self[kind].current.saturating_sub(amount)
        }
    }

    /// Clamps `offered` to what the bars can hold.
    pub(super) fn clamp_restoration(&self, offered: Amounts) -> Amounts {
        Amounts::from_fn(|kind| match kind {
            BarKind::Morale => offered.morale,
            _ => offered[kind].min(self[kind].normal - self[kind].current),
        })
    }

    pub(super) fn restore(&mut self, offered: Amounts) {
        for (kind, amount) in self.clamp_restoration(offered).iter() {
            self[kind].current = self[kind].current.saturating_add(amount);
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum DamageType {
    Piercing,
    Slashing,
    Crushing,
    Fire,
    Ice,
    Electric,
    Psychic,
}

impl DamageType {
    pub const ALL: [Self; 7] = list_variants();

    /// Returns the highest bar that this type damages.
    pub fn primary_bar(self) -> BarKind {
        match self {
            Self::Crushing => BarKind::Stamina,
            Self::Psychic => BarKind::Morale,
            _ => BarKind::Health,
        }
    }

    /// Applies the full `damage` to the primary bar and to every bar below it.
    pub fn distribute(self, damage: u32) -> Amounts {
        Amounts::from_fn(|kind| if kind >= self.primary_bar() { damage } else { 0 })
    }
}
