//! A brawl's setup and inputs, from which the same build can resimulate it deterministically.

use std::sync::Arc;

use anyhow::{Result, ensure};
use black_eye_brawl_sim::action::Action;
use black_eye_brawl_sim::event::EventCounter;
use black_eye_brawl_sim::setup::Setup;
use black_eye_brawl_sim::state::Brawl;
use black_eye_common::report::Report;
use black_eye_common::session::SerializedState;
use black_eye_core::TICK_RATE;
use serde::{Deserialize, Serialize};

use crate::content::Content;

const TICKS_PER_HASH: u64 = TICK_RATE as u64;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ActionLog {
    setup: Setup,
    seed: u64,
    /// Run-length encoded: each action with its number of consecutive ticks.
    actions: Vec<(u32, Action)>,
    /// The state hash after each second, which detects a desync in resimulation.
    hashes: Vec<u64>,
    #[serde(skip)]
    tick_count: u64,
}

impl ActionLog {
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        Self { setup, seed, actions: Vec::new(), hashes: Vec::new(), tick_count: 0 }
    }

    /// Call after `brawl` has ticked with `action`.
    pub(crate) fn record_action(&mut self, action: Action, brawl: &Brawl) {
        match self.actions.last_mut() {
            Some((repeat_count, last_action)) if *last_action == action => *repeat_count += 1,
            _ => self.actions.push((1, action)),
        }
        self.tick_count += 1;
        if self.tick_count.is_multiple_of(TICKS_PER_HASH) {
            self.hashes.push(brawl.state_hash());
        }
    }
}

pub fn resimulate(content: &Content, serialized: &SerializedState) -> Result<Report> {
    let ActionLog { setup, seed, actions, hashes, .. } = ActionLog::deserialize(serialized)?;
    let named_count =
        setup.campaign_context.as_ref().map_or(0, |it| it.residents.len() + it.leaders.len());
    ensure!(
        setup.patron_count.max(named_count) <= Setup::MAX_PATRONS,
        "it has {} patrons, and {named_count} people with names",
        setup.patron_count
    );
    let (mut brawl, mut events) =
        (Brawl::new(Arc::clone(&content.sim), &setup, seed), EventCounter::default());
    let (mut ticks, mut hashes) = (0_u64, hashes.into_iter());
    for action in
        actions.iter().flat_map(|(repeat_count, action)| (0..*repeat_count).map(move |_| action))
    {
        brawl.tick(action);
        events.add(brawl.events());
        ticks += 1;
        ensure!(
            !ticks.is_multiple_of(TICKS_PER_HASH) || hashes.next() == Some(brawl.state_hash()),
            "state hash mismatch at tick {ticks}"
        );
    }
    Ok(Report {
        mode: "brawl",
        ticks,
        outcome: brawl.outcome(),
        state_hash: format!("{:016x}", brawl.state_hash()),
        events: events.to_named_counts(),
    })
}
