//! Panic handling: writes a crash report to the data directory, and a marker for the next start.

use std::any::Any;
use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};

use black_eye_content::{FileError, write_file};
use black_eye_core::audio::is_audio_backend_panic;

use crate::logging;

/// Contains the path of a report that has not been shown to the player.
const UNSEEN_MARKER_FILE: &str = "crash-unseen.txt";
/// Log lines copied into the report, because the next start overwrites the log.
const LOG_TAIL_LINES: usize = 200;

pub(crate) fn install_panic_hook(directory: PathBuf) {
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let source_file = panic.location().map_or("", |location| location.file());
        if is_audio_backend_panic(std::thread::current().name(), source_file) {
            return log::info!("an audio thread {panic}");
        }
        previous_hook(panic);
        match write_report(&directory, panic) {
            Ok(path) => eprintln!("The game has crashed. Its log is in {}", path.display()),
            Err(error) => eprintln!("The game has crashed, and could not leave a log: {error}"),
        }
    }));
}

/// Describes the panic that `payload` came from.
pub(crate) fn format_panic(payload: &dyn Any) -> String {
    let formatted_message = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted_message.or_else(|| payload.downcast_ref::<&str>().copied());
    format!("The game has crashed: {}", message.unwrap_or("unknown cause"))
}

fn write_report(directory: &Path, panic: &PanicHookInfo) -> Result<PathBuf, FileError> {
    let log = std::fs::read_to_string(directory.join(logging::LOG_FILE_NAME)).unwrap_or_default();
    let lines = Vec::from_iter(log.lines());
    let report = format!(
        "The Black Eye {} on {OS} {ARCH}\n{:?}\n\n{panic}\n\n{}\nThe end of the log:\n{}\n",
        env!("CARGO_PKG_VERSION"),
        Vec::from_iter(std::env::args_os()),
        Backtrace::force_capture(),
        lines[lines.len().saturating_sub(LOG_TAIL_LINES)..].join("\n"),
    );
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f");
    let path = std::path::absolute(directory)
        .unwrap_or(directory.into())
        .join(format!("crash-{time}.txt"));
    write_file(&path, report.as_bytes())?;
    write_file(&directory.join(UNSEEN_MARKER_FILE), path.to_string_lossy().as_bytes())?;
    Ok(path)
}

/// Returns the path of the last crash report and deletes the marker.
pub(crate) fn take_unseen_report_path(directory: &Path) -> Option<String> {
    let path = std::fs::read_to_string(directory.join(UNSEEN_MARKER_FILE)).ok()?;
    std::fs::remove_file(directory.join(UNSEEN_MARKER_FILE)).ok().map(|()| path)
}
