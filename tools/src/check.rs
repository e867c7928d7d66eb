//! Reports all errors in the content and its mods.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use black_eye::{CheckResult, open_built_in_assets};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Mods, as directories or zip archives, to lay over the built-in content, the later over the earlier.
    #[arg(value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// A mod to lay under those, as the game takes it; may repeat.
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let assets =
        open_built_in_assets()?.load_mods(&[&options.mods[..], &options.folders].concat())?;
    let CheckResult { errors, missing_gpu } = black_eye::check_assets(&assets);
    if let Some(error) = missing_gpu {
        eprintln!("warning: the shaders compile, but were not tried: {error}");
    }
    let error_count = errors.iter().len();
    let report = if error_count == 0 { "no faults".to_owned() } else { errors.to_string() };
    writeln!(std::io::stdout(), "{report}")?;
    ensure!(
        error_count == 0,
        "found {error_count} {}",
        if error_count == 1 { "fault" } else { "faults" }
    );
    Ok(())
}
