//! The twelve bonuses and penalties, and their durations.

use black_eye_content::list_variants;
use serde::{Deserialize, Serialize};

use super::Color;
use super::serialized::SerializedStatuses;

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
pub enum Status {
    Weakness,
    Stiffness,
    Pain,
    Unsteady,
    Dazed,
    Distracted,
    Fury,
    Momentum,
    Aim,
    Adrenaline,
    Nimble,
    Alert,
}

/// How a status affects attacks of its color.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
pub enum StatusKind {
    DealsHalf,
    TakesDouble,
    DealsDouble,
    TakesHalf,
}

impl StatusKind {
    const ALL: [Self; 4] = list_variants();
}

impl Status {
    /// One row per kind and one column per color.
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = list_variants();

    pub fn from_kind(kind: StatusKind, color: Color) -> Self {
        Self::ALL[kind as usize * Color::ALL.len() + color as usize]
    }

    pub fn color(self) -> Color {
        Color::ALL[self as usize % Color::ALL.len()]
    }

    pub fn kind(self) -> StatusKind {
        StatusKind::ALL[self as usize / Color::ALL.len()]
    }

    pub fn is_penalty(self) -> bool {
        matches!(self.kind(), StatusKind::DealsHalf | StatusKind::TakesDouble)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "SerializedStatuses", from = "SerializedStatuses")]
pub struct Statuses {
    rounds: [u8; Status::ALL.len()],
    /// Whether each status was gained this round, in which case the round does not count against
    /// it.
    pub(super) fresh: [bool; Status::ALL.len()],
}

impl Statuses {
    /// Creates the statuses at the start of a duel. Each duration includes the first round.
    pub fn from_opening(statuses: impl IntoIterator<Item = (Status, u8)>) -> Self {
        let mut opening = Self::default();
        for (status, rounds) in statuses {
            opening.add(status, rounds);
        }
        opening.begin_round();
        opening
    }

    pub fn has(&self, status: Status) -> bool {
        self.rounds(status) > 0
    }

    /// Returns the remaining rounds, including the current one unless the status began in it.
    pub fn rounds(&self, status: Status) -> u8 {
        self.rounds[status as usize]
    }

    /// Yields each active status with its [`rounds`](Self::rounds), penalties first.
    pub fn iter(&self) -> impl Iterator<Item = (Status, u8)> + use<> {
        Status::ALL.into_iter().zip(self.rounds).filter(|&(_, rounds)| rounds > 0)
    }

    pub fn iter_penalties(&self) -> impl Iterator<Item = Status> + use<> {
        self.iter().map(|(status, _)| status).filter(|status| status.is_penalty())
    }

    pub fn iter_bonuses(&self) -> impl Iterator<Item = Status> + use<> {
        self.iter().map(|(status, _)| status).filter(|status| !status.is_penalty())
    }

    /// Counts the active statuses of `kind`: 0 to 3.
    pub(super) fn count_of_kind(&self, kind: StatusKind) -> usize {
        Color::ALL.into_iter().filter(|&color| self.has(Status::from_kind(kind, color))).count()
    }

    /// Reapplying a status keeps the longer duration.
    pub(super) fn add(&mut self, status: Status, rounds: u8) {
        if rounds >= self.rounds(status) {
            self.rounds[status as usize] = rounds;
            self.fresh[status as usize] = true;
        }
    }

    pub(super) fn remove(&mut self, status: Status) {
        self.rounds[status as usize] = 0;
        self.fresh[status as usize] = false;
    }

    /// Yields the statuses that expire at the end of this round.
    pub(super) fn iter_expiring(&self) -> impl Iterator<Item = Status> + use<> {
        let fresh = self.fresh;
        let is_expiring =
            move |&(status, rounds): &(Status, u8)| rounds == 1 && !fresh[status as usize];
        self.iter().filter(is_expiring).map(|(status, _)| status)
    }

    pub(super) fn begin_round(&mut self) {
        for (rounds, fresh) in self.rounds.iter_mut().zip(&mut self.fresh) {
            *rounds = rounds.saturating_sub(u8::from(!std::mem::take(fresh)));
        }
    }
}
