//! Runs a program in its own temporary directory.

use std::path::PathBuf;
use std::process::{Child, Command, Output};
use std::time::Duration;

use tempfile::TempDir;

pub(crate) struct Sandbox {
    program: &'static str,
    directory: TempDir,
}

impl Sandbox {
    pub(crate) fn new(program: &'static str) -> Self {
        Self {
            program,
            directory: TempDir::new().expect("the temporary directory should be created"),
        }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        black_eye_content::write_file(&self.path(name), contents.as_ref())
            .expect("the file should be written");
    }

    pub(crate) fn write_script(&self, steps: &str) {
        self.write("script.ron", format!("(version: 1, steps: [{steps}])"));
    }

    pub(crate) fn read_image(&self, name: &str) -> image::RgbaImage {
        image::open(self.path(name)).expect("the image should exist").into_rgba8()
    }

    /// `arguments` are split at whitespace. The command has no display, and its home directory is
    /// the sandbox.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = self.isolate(Command::new(self.program));
        command.args(arguments.split_whitespace());
        command
    }

    fn isolate(&self, mut command: Command) -> Command {
        command.current_dir(self.directory.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        for variable in ["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            command.env(variable, self.directory.path());
        }
        command
    }

    /// Runs the program through a shell that executes `prelude` first.
    pub(crate) fn command_with_prelude(&self, prelude: &str, arguments: &str) -> Command {
        let mut command = self.isolate(Command::new("sh"));
        command.args(["-c", &format!("{prelude}; exec \"$0\" {arguments}"), self.program]);
        command
    }

    /// Simulates a machine with no graphics driver.
    pub(crate) fn command_without_gpu(&self, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        for variable in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
            command.env(variable, self.path("no-driver.json"));
        }
        command
    }
}

/// Polls `child` until it exits, and returns its peak resident memory in MiB. Linux only.
pub(crate) fn measure_peak_memory_mib(child: &Child) -> u64 {
    let read_peak_kib = || {
        std::thread::sleep(Duration::from_millis(2));
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.split_whitespace().next()?.parse::<u64>().ok()
    };
    std::iter::from_fn(read_peak_kib).last().expect("/proc should report VmHWM") / 1024
}

fn run_to_completion(mut command: Command) -> (Output, String) {
    let output = command.output().expect("the program should start");
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    (output, stderr)
}

#[track_caller]
pub(crate) fn assert_succeeds(command: Command) {
    let (output, stderr) = run_to_completion(command);
    assert!(output.status.success() && !stderr.contains("faulty text"), "{stderr}");
}

/// Asserts that `command` fails without a panic, with exactly one error message that contains all
/// of `expected_substrings`.
#[track_caller]
pub(crate) fn assert_fails_with(command: Command, expected_substrings: &[&str]) {
    let (output, stderr) = run_to_completion(command);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{}: {stderr}", output.status);
    let is_message = |line: &&str| line.starts_with("error:") || line.starts_with("[ERROR]");
    let messages: Vec<_> = stderr.lines().filter(is_message).collect();
    assert_eq!(messages.len(), 1, "{stderr}");
    for substring in expected_substrings {
        assert!(messages[0].contains(substring), "no `{substring}` in: {stderr}");
    }
}
