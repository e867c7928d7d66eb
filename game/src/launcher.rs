//! Makes errors visible when the game was started from a launcher and has no terminal.

use std::ffi::OsString;
use std::io::{IsTerminal, stderr, stdin, stdout};

/// Arguments that imply a non-interactive run, which must not block on a dialog.
const UNATTENDED_ARGUMENTS: [&str; 8] = [
    "soak",
    "bench",
    "--headless",
    "--script",
    "--ticks",
    "--autoplay",
    "--report",
    "--screenshot",
];

/// How the process was started. Holds the raw arguments, because parsing them may be what failed.
struct LaunchContext {
    arguments: Vec<OsString>,
    has_terminal: bool,
    is_stderr_captured: bool,
}

impl LaunchContext {
    fn detect() -> Self {
        Self {
            arguments: std::env::args_os().skip(1).collect(),
            has_terminal: stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal(),
            is_stderr_captured: is_stderr_captured(),
        }
    }

    fn needs_dialog(&self) -> bool {
        let is_unattended = self.arguments.iter().any(|argument| {
            let argument = argument.to_string_lossy();
            argument.split('=').next().is_some_and(|name| UNATTENDED_ARGUMENTS.contains(&name))
        });
        !(is_unattended || self.has_terminal || self.is_stderr_captured)
    }
}

/// A caller that reads standard error uses a pipe. Desktops use the journal's socket, a log file or
/// `/dev/null`.
#[cfg(unix)]
fn is_stderr_captured() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let file = stderr().as_fd().try_clone_to_owned().map(std::fs::File::from);
    file.and_then(|file| file.metadata()).is_ok_and(|metadata| metadata.file_type().is_fifo())
}

/// A program without a console has a standard error only if its caller has redirected it.
#[cfg(windows)]
fn is_stderr_captured() -> bool {
    !std::os::windows::io::AsRawHandle::as_raw_handle(&stderr()).is_null()
}

/// Sends output that is not redirected to the console that started the game.
#[cfg(windows)]
pub(crate) fn attach_parent_console() {
    // Fails if the parent has no console, as with Explorer.
    _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Shows `message` and blocks until it is dismissed, but only if nobody would see standard error.
pub(crate) fn show_error_dialog(message: &str) {
    if LaunchContext::detect().needs_dialog() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("The Black Eye")
            .set_description(message)
            .show();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_launcher_context(arguments: &str) -> LaunchContext {
        let arguments = arguments.split_whitespace().map(OsString::from).collect();
        LaunchContext { arguments, has_terminal: false, is_stderr_captured: false }
    }

    #[test]
    fn only_interactive_runs_need_dialog() {
        for (arguments, expected) in [
            ("", true),
            ("campaign --mod knight --lang ru", true),
            ("--unknown", true),
            ("--headless --unknown", false),
            ("brawl --script=moves.ron", false),
            ("bench crowd", false),
        ] {
            assert_eq!(create_launcher_context(arguments).needs_dialog(), expected, "{arguments}");
        }
    }

    #[test]
    fn terminal_or_captured_stderr_suppresses_dialog() {
        let in_terminal = LaunchContext { has_terminal: true, ..create_launcher_context("") };
        let captured = LaunchContext { is_stderr_captured: true, ..create_launcher_context("") };
        assert_eq!([in_terminal.needs_dialog(), captured.needs_dialog()], [false, false]);
    }
}
