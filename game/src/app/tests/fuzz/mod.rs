//! Fuzz tests: a mutated file must be rejected or played, with no panic or hang. `tools/fuzz` runs
//! many more cases under a memory limit.

mod mutation;

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::Result;
use black_eye_common::content::load_text;
use black_eye_content::{Assets, Mod, write_file};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;
use tempfile::TempDir;

use super::monkey::MonkeyTester;
use super::{AppHarness, project_path, read_env_count};
use crate::asset_loading::LoadedAssets;
use crate::replay::tamper;

/// Detects hangs only. A case normally takes well under a second.
const CASE_TIMEOUT: Duration = Duration::from_secs(120);
const TICKS_PER_CASE: u64 = 120;

impl AppHarness {
    /// Tolerates missing Fluent messages, which a mutated file may reference.
    fn with_lenient_text() -> Self {
        Self {
            text: load_text(&Assets::from_repository(), "en").expect("the text should load").into(),
            ..Self::new()
        }
    }

    /// Starts the app with `flags` and sends it random input.
    fn run_random_input(&self, assets: &Assets, flags: &str) -> Result<()> {
        let mut driver = self.try_launch(assets, flags)?;
        // Advances normally first, because random input often interrupts the session.
        for _ in 0..6 {
            driver.type_keys(&[black_eye_core::input::KeyCode::Enter]);
            driver.type_keys(&[black_eye_core::input::KeyCode::KeyX]);
            driver.run_frame(Vec::new());
        }
        MonkeyTester::new(0).run_for_ticks(&mut driver, TICKS_PER_CASE);
        Ok(())
    }

    fn run_with_file(&self, flags: &str, name: &str, bytes: &[u8]) -> Result<()> {
        write_file(&self.data_path(name), bytes)?;
        self.run_random_input(
            &self.assets,
            &flags.replace("FILE", &self.data_path(name).to_string_lossy()),
        )
    }

    /// Overrides the asset at `path` with `text`, then plays the modes that use it.
    fn run_with_content(&self, path: &str, text: &str) -> Result<()> {
        write_file(&self.data_path("mod").join(path), text.as_bytes())?;
        let mods = [Mod::open(&self.data_path("mod"))?];
        let assets = Assets::from_repository().with_mods(mods);
        let _loaded = LoadedAssets::load(&assets)?;
        let modes: &[&str] = match path.split('/').next() {
            Some("brawl" | "bodies") => &["brawl --patrons 3 --goal waves --autoplay"],
            Some("battle") => &["battle", "battle --autoplay"],
            Some("skirmish") => &["skirmish --rings 4", "skirmish --rings 4 --autoplay"],
            Some("duel") => &["duel", "duel --autoplay"],
            _ => &["campaign --lessons", "battle --lessons"],
        };
        modes.iter().try_for_each(|flags| self.run_random_input(&assets, flags))?;
        // A save from before the content change must load too.
        let samples: &[&str] = match path.split('/').next() {
            Some("battle") => &["battle"],
            Some("skirmish") => &["skirmish"],
            Some("duel") => &["duel", "dungeon"],
            _ => &["campaign-night-2"],
        };
        for sample in samples {
            let save = read_sample(&project_path(&format!("tests/saves/version-2/{sample}.json")));
            write_file(&self.data_path("sample.json"), save.as_bytes())?;
            let flags = format!("--autoplay --load {}", self.data_path("sample.json").display());
            self.run_random_input(&assets, &flags).expect("valid content opens every save");
        }
        Ok(())
    }
}

/// Runs `case` once per seed. `case` mutates a file, reports the mutation, and returns `Ok` if the
/// file was accepted.
fn run_fuzz_cases(
    default_case_count: u64,
    case: impl Fn(&AppHarness, &mut Pcg32, &mut dyn FnMut(String)) -> Result<()>,
) {
    let (heartbeat_sender, heartbeat_receiver) = channel();
    std::thread::spawn(move || {
        let mut latest = String::new();
        loop {
            match heartbeat_receiver.recv_timeout(CASE_TIMEOUT) {
                Ok(case) => latest = case,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // Aborts, because a panic would not stop the hung thread.
                    _ = std::io::Write::write_all(&mut std::io::stderr(), latest.as_bytes());
                    std::process::abort();
                }
            }
        }
    });
    let (first_seed, case_count) =
        (read_env_count("FIRST_SEED", 0), default_case_count * read_env_count("FUZZ_TIMES", 1));
    let (mut harness, mut accepted_count, mut failures) =
        (AppHarness::with_lenient_text(), 0, Vec::new());
    for seed in first_seed..first_seed + case_count {
        harness.data_directory = TempDir::new().expect("the temporary directory should be created");
        let mut description = String::new();
        let mut record_mutation = |mutation| {
            description = format!("case {seed}: {mutation}");
            eprintln!("{description}");
            _ = heartbeat_sender.send(format!("timeout in {description}\n"));
        };
        let rng = &mut Pcg32::seed_from_u64(seed);
        match catch_unwind(AssertUnwindSafe(|| case(&harness, rng, &mut record_mutation))) {
            Ok(result) => accepted_count += u64::from(result.is_ok()),
            Err(_) => failures.push(description),
        }
    }
    eprintln!("{case_count} cases, {accepted_count} accepted");
    assert!(failures.is_empty(), "these cases panicked: {failures:#?}");
    assert!(accepted_count > 0, "every case was rejected, so only the parser was tested");
}

fn read_sample(path: &Path) -> String {
    fs::read_to_string(path).expect("the sample should be readable")
}

#[test]
fn saves() {
    let directories = ["tests/saves/version-1", "tests/saves/version-2"].map(project_path);
    let entries = directories.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    run_fuzz_cases(120, |harness, rng, record_mutation| {
        let path = paths.choose(rng).expect("samples should exist");
        let mut save: Value = read_sample(path).parse()?;
        record_mutation(format!(
            "{} {}",
            path.display(),
            mutation::mutate_json(&mut save["state"], rng)
        ));
        let flags = if rng.random() { "--load FILE" } else { "--load FILE --autoplay" };
        harness.run_with_file(flags, "saves/quick.json", save.to_string().as_bytes())
    });
}

#[test]
fn scripts_and_preferences() {
    const FILES: [(&str, &str); 5] = [
        ("tests/scripts/first-punch.ron", "script.ron"),
        ("tests/settings/version-1.ron", "settings.ron"),
        ("tests/settings/version-2.ron", "settings.ron"),
        ("tests/settings/bindings-version-1.ron", "bindings.ron"),
        ("tests/lessons/version-1/lessons.ron", "lessons.ron"),
    ];
    run_fuzz_cases(30, |harness, rng, record_mutation| {
        let (sample, name) = FILES[rng.random_range(0..FILES.len())];
        let (text, mutation) = mutation::mutate_text(&read_sample(&project_path(sample)), rng);
        record_mutation(format!("{sample} {mutation}"));
        let script = if name == "script.ron" { "--script FILE" } else { "" };
        harness.run_with_file(
            &format!("brawl --patrons 1 --lessons {script}"),
            name,
            text.as_bytes(),
        )
    });
}

#[test]
fn content() {
    let assets = Assets::from_repository();
    let paths = |suffix| {
        assets.list_names("", suffix).into_iter().map(move |stem| format!("{stem}{suffix}"))
    };
    let paths = Vec::from_iter(paths(".ron").chain(paths("/en/menus.ftl")));
    run_fuzz_cases(20, |harness, rng, record_mutation| {
        let path = paths.choose(rng).expect("assets should exist");
        let (text, mutation) =
            mutation::mutate_text(&read_sample(&project_path("assets").join(path)), rng);
        record_mutation(format!("{path} {mutation}"));
        harness.run_with_content(path, &text)
    });
}

#[test]
fn replays() {
    let recorder = AppHarness::new();
    let fights =
        ["brawl --patrons 2 --goal waves", "battle", "skirmish --rings 3", "duel --enemies rat"];
    let samples = Vec::from_iter(fights.iter().enumerate().map(|(index, flags)| {
        let path = recorder.data_path(&format!("{index}.replay"));
        let mut driver =
            recorder.launch(&format!("{flags} --autoplay --record {}", path.display()));
        driver.advance_ticks(400);
        driver.app.stop_recording().expect("the replay should be written");
        path
    }));
    run_fuzz_cases(40, |harness, rng, record_mutation| {
        let (sample, path) = (rng.random_range(0..samples.len()), harness.data_path("a.replay"));
        let layer = *tamper::Layer::ALL.choose(rng).expect("Layer::ALL should not be empty");
        tamper::copy_with_edit(&samples[sample], &path, layer, &mut |part| {
            let mutation = match part {
                tamper::EditablePart::Bytes(bytes) => mutation::mutate_bytes(bytes, rng),
                tamper::EditablePart::Json(value) => mutation::mutate_json(value, rng),
            };
            record_mutation(format!("{} {layer:?} {mutation}", fights[sample]));
        })?;
        let playback_flags =
            if layer == tamper::Layer::ActionLog { "" } else { "--screenshot unused.png" };
        harness.run_random_input(
            &harness.assets,
            &format!("--replay {} {playback_flags}", path.display()),
        )
    });
}
