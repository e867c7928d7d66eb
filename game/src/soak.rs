//! `black-eye soak`: a long bot-played sandbox brawl that checks invariants on every tick.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use black_eye_brawl::{BrawlView, Content};
use black_eye_brawl_sim::bot::Bot;
use black_eye_brawl_sim::event::{EventCounter, EventKind};
use black_eye_brawl_sim::setup::Setup;
use black_eye_brawl_sim::state::Brawl;
use black_eye_core::TICK_RATE;
use black_eye_core::audio::Audio;
use black_eye_core::display::Gore;
use black_eye_rules::Outcome;
use black_eye_rules::brawl::Goal;
use serde::Serialize;

use crate::cli::Options;

const TICKS_PER_MINUTE: u64 = 60 * TICK_RATE as u64;
const DEFAULT_TICKS: u64 = 30 * TICKS_PER_MINUTE;
/// The memory baseline is taken at this fraction of the run, after wounds, stains and debris have
/// accumulated.
const WARM_UP_FRACTION: f64 = 1.0 / 3.0;
/// Allowed growth over the baseline, to cover allocator overhead.
const MAX_MEMORY_GROWTH_MIB: f64 = 4.0;
/// In metres. A joint may separate by more than this for at most `MAX_SEPARATED_TICKS`: a fully
/// extended arm moves 20 cm in one tick, and the solver corrects it in the next.
const MAX_JOINT_SEPARATION: f32 = 0.1;
const MAX_SEPARATED_TICKS: u32 = 6;

#[derive(Default, Serialize)]
struct SoakReport {
    ticks: u64,
    patrons: usize,
    /// The largest joint separation, in metres.
    #[serde(rename = "worst_strain")]
    max_joint_separation: f32,
    /// The longest run of ticks in which a joint's separation exceeded `MAX_JOINT_SEPARATION`.
    #[serde(rename = "longest_strain")]
    max_separated_ticks: u32,
    /// Resident memory after the warm-up, and at the end.
    #[serde(rename = "settled_mib")]
    baseline_mib: f64,
    final_mib: f64,
    events: EventCounter,
}

pub(crate) fn run(content: Arc<Content>, options: &Options) -> Result<()> {
    let (seed, ticks) = (options.seed.unwrap_or(0), options.run.ticks.unwrap_or(DEFAULT_TICKS));
    let setup = Setup {
        goal: Goal::Sandbox,
        patron_count: options.fights.brawl.patrons.unwrap_or(Setup::MAX_PATRONS),
        ..options.create_brawl_setup(&content)?
    };
    let mut brawl = Brawl::new(Arc::clone(&content.sim), &setup, seed);
    let (mut view, mut bot, mut audio) =
        (BrawlView::new(content, &brawl, seed), Bot::new(options.autoplay.bot), Audio::silent());
    let mut report = SoakReport {
        ticks,
        patrons: setup.patron_count,
        baseline_mib: measure_resident_mib()?,
        ..SoakReport::default()
    };

    let (mut previous_hit_count, mut separated_ticks) = (0, 0);
    for tick in 1..=ticks {
        brawl.tick(&bot.choose_action(&brawl));
        view.tick(&brawl, Gore::Full, &mut audio);
        if let Some(error) = brawl.find_invariant_violation() {
            bail!("seed {seed}, tick {tick}: {error}");
        }
        ensure!(
            brawl.outcome() == Outcome::Unfinished,
            "seed {seed}, tick {tick}: the bot walked out"
        );
        report.events.add(brawl.events());
        let joint_separation = brawl.max_joint_separation();
        separated_ticks =
            if joint_separation > MAX_JOINT_SEPARATION { separated_ticks + 1 } else { 0 };
        ensure!(
            separated_ticks <= MAX_SEPARATED_TICKS,
            "seed {seed}, tick {tick}: a joint stays pulled {joint_separation} m apart"
        );
        report.max_joint_separation = report.max_joint_separation.max(joint_separation);
        report.max_separated_ticks = report.max_separated_ticks.max(separated_ticks);
        if tick == (ticks as f64 * WARM_UP_FRACTION) as u64 {
            report.baseline_mib = measure_resident_mib()?;
        }
        if tick.is_multiple_of(TICKS_PER_MINUTE) {
            let hit_count = report.events.count(EventKind::Hit);
            ensure!(
                hit_count > std::mem::replace(&mut previous_hit_count, hit_count),
                "seed {seed}, tick {tick}: nobody has been hit for a minute"
            );
            eprintln!(
                "{} of {} minutes, {:.1} MiB",
                tick / TICKS_PER_MINUTE,
                ticks.div_ceil(TICKS_PER_MINUTE),
                measure_resident_mib()?
            );
        }
    }
    report.final_mib = measure_resident_mib()?;
    println!("{}", serde_json::to_string_pretty(&report)?);
    let growth = report.final_mib - report.baseline_mib;
    ensure!(growth <= MAX_MEMORY_GROWTH_MIB, "seed {seed}: memory grew by {growth:.1} MiB");
    Ok(())
}

fn measure_resident_mib() -> Result<f64> {
    let stats = memory_stats::memory_stats()
        .context("this system does not say how much memory is in use")?;
    Ok(stats.physical_mem as f64 / f64::from(1 << 20))
}
