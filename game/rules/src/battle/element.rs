//! Damage elements and fighters' affinities to them.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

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
pub enum Element {
    Physical,
    Fire,
    Ice,
    Lightning,
    Wind,
    Light,
    Dark,
}

impl Element {
    pub const ALL: [Self; 7] = list_variants();
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum Affinity {
    Weak,
    Normal,
    Resistant,
}

impl Affinity {
    pub const ALL: [Self; 3] = list_variants();
}

/// An affinity for each [`Element`], or `None` where it is still hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "BTreeMap<Element, Affinity>", from = "BTreeMap<Element, Affinity>")]
pub struct Affinities([Option<Affinity>; Element::ALL.len()]);

impl Affinities {
    pub(super) fn from_lists(weak: &[Element], resists: &[Element]) -> Self {
        Self(Element::ALL.map(|element| {
            match (weak.contains(&element), resists.contains(&element)) {
                (true, _) => Some(Affinity::Weak),
                (_, true) => Some(Affinity::Resistant),
                _ => Some(Affinity::Normal),
            }
        }))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Element, Option<Affinity>)> {
        Element::ALL.into_iter().zip(self.0)
    }
}

impl Index<Element> for Affinities {
    type Output = Option<Affinity>;

    fn index(&self, element: Element) -> &Self::Output {
        &self.0[element as usize]
    }
}

impl IndexMut<Element> for Affinities {
    fn index_mut(&mut self, element: Element) -> &mut Self::Output {
        &mut self.0[element as usize]
    }
}
