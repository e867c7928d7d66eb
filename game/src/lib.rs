//! The Black Eye game. It is a library so that the tools can load content exactly as the game does.

mod app;
mod asset_loading;
mod bench;
mod built_in_assets;
mod cli;
mod crash;
mod debug;
mod handbook;
mod hot_reload;
mod launcher;
#[cfg(test)]
mod localization_tests;
mod logging;
mod menu;
mod migration;
mod modes;
mod replay;
mod saves;
mod screen;
mod script;
mod settings;
mod soak;
mod tutorial;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use black_eye_engine::{run_headless, run_in_window};
use black_eye_render::Shaders;
use clap::Parser;

use cli::{Mode, Options};
use hot_reload::HotReloader;

pub use asset_loading::{CheckResult, check_assets};
pub use built_in_assets::open_built_in_assets;

/// Parses the command line and runs the game.
pub fn run_from_command_line() -> ExitCode {
    #[cfg(windows)]
    launcher::attach_parent_console();
    let options = Options::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            launcher::show_error_dialog(&error.to_string());
        }
        error.exit()
    });
    logging::init(&options);
    options.paths.data_directory().into_iter().for_each(crash::install_panic_hook);
    // Unwinding closes the window, which would otherwise cover the dialog and hold the pointer.
    match catch_unwind(AssertUnwindSafe(|| run(&options))) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            log::error!("{error:#}");
            launcher::show_error_dialog(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        Err(payload) => {
            launcher::show_error_dialog(&crash::format_panic(&*payload));
            resume_unwind(payload)
        }
    }
}

fn run(options: &Options) -> Result<()> {
    let script = options.run.script.as_deref().map(script::Script::load).transpose()?;
    let assets = open_built_in_assets()?.load_mods(&options.paths.mods)?;
    if options.mode == Some(Mode::Soak) {
        return soak::run(black_eye_brawl::Content::load(&assets)?.into(), options);
    }
    if let Some(scene) = options.bench.scene {
        ensure!(options.mode == Some(Mode::Bench), "only `bench` takes the name of a scene");
        return bench::run(scene, options, &assets);
    }
    let mut game = HotReloader::start(options, &assets, script.unwrap_or_default())?;
    game.app.start_replay(options)?;

    let shaders = Shaders::load_built_in(&assets)?;
    let run_result = if options.run.headless {
        run_headless(&mut game, &shaders)
    } else {
        run_in_window(&mut game, &shaders)
    };
    let recording_result = game.app.stop_recording();
    let app = &game.app;
    if let (Some(path), Ok(()), step_count @ 1..) =
        (&options.run.script, &run_result, app.remaining_script_steps())
    {
        log::warn!("{}: the run ended before {step_count} of its steps", path.display());
    }
    // The report is written even if the run failed.
    if let Some(path) = &options.output.report {
        app.build_report().write(path)?;
    }
    if let Some(path) = &options.output.mix {
        game.app.services.audio.save_recording(path)?;
    }
    if let Err(error) = &run_result
        && !options.run.headless
        && let Some(save_message) = game.app.write_emergency_save()
    {
        bail!("{error}; {save_message}");
    }
    run_result?;
    recording_result
}
