//! The Black Eye: a tavern, and a lot of fighting.

// Windows would otherwise open a console window beside the game's.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    black_eye::run_from_command_line()
}
