//! A private X server for a test, driven by `xdotool`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Detects hangs only: every wait is for an observable action of the program.
const WAIT_TIMEOUT: Duration = Duration::from_secs(40);

/// A child process that is killed on drop.
pub(crate) struct ChildProcess(Child);

impl ChildProcess {
    pub(crate) fn start(mut command: Command) -> Self {
        Self(command.stderr(Stdio::null()).spawn().expect("the program should start"))
    }

    /// Stops the process with SIGSTOP. It keeps its resources, such as a pointer grab.
    pub(crate) fn suspend(&self) {
        self.send_signal("STOP");
    }

    /// `name` has no `SIG` prefix.
    pub(crate) fn send_signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.0.id());
        assert!(
            Command::new("sh").args(["-c", &script]).status().is_ok_and(|status| status.success())
        );
    }

    #[track_caller]
    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        wait_until("the program exits", || self.has_exited());
        self.0.wait().expect("the exit status should be available")
    }

    pub(crate) fn has_exited(&mut self) -> bool {
        self.0.try_wait().is_ok_and(|status| status.is_some())
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        // The process may have exited already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct VirtualDesktop {
    display: String,
    /// Pixels per UI point.
    pub scale_factor: f32,
    /// Xvfb stores its framebuffer here.
    framebuffer_directory: tempfile::TempDir,
    _server: ChildProcess,
}

impl VirtualDesktop {
    pub(crate) fn start() -> Self {
        let arguments = "-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset".split(' ');
        let framebuffer_directory =
            tempfile::tempdir().expect("the temporary directory should be created");
        let server = Command::new("Xvfb")
            .args(arguments)
            .arg("-fbdir")
            .arg(framebuffer_directory.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = ChildProcess(server.expect("Xvfb should be installed"));
        // Xvfb prints its display number once it is ready.
        let mut display_number = String::new();
        BufReader::new(server.0.stdout.take().expect("stdout should be piped"))
            .read_line(&mut display_number)
            .expect("Xvfb should start");
        Self {
            display: format!(":{}", display_number.trim()),
            scale_factor: 1.0,
            framebuffer_directory,
            _server: server,
        }
    }

    /// Captures the top-left `width` x `height` pixels of the screen.
    pub(crate) fn capture_screen(&self, width: u32, height: u32) -> image::RgbaImage {
        let dump = std::fs::read(self.framebuffer_directory.path().join("Xvfb_screen0"))
            .expect("the framebuffer should be readable");
        let pixels = &dump[dump.len() - 4 * 800 * 600..];
        image::RgbaImage::from_fn(width, height, |x, y| {
            let pixel = &pixels[4 * (800 * y + x) as usize..];
            image::Rgba([pixel[2], pixel[1], pixel[0], u8::MAX])
        })
    }

    pub(crate) fn run_xdotool(&self, arguments: &str) -> bool {
        self.run("xdotool", arguments)
    }

    pub(crate) fn run(&self, program: &str, arguments: &str) -> bool {
        let output =
            Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        output.unwrap_or_else(|error| panic!("{program}: {error}")).status.success()
    }

    pub(crate) fn attach(&self, mut command: Command) -> Command {
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", self.scale_factor.to_string());
        command
    }

    pub(crate) fn launch(&self, command: Command) -> ChildProcess {
        ChildProcess::start(self.attach(command))
    }
}

#[track_caller]
pub(crate) fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < WAIT_TIMEOUT, "timed out waiting until {description}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[track_caller]
pub(crate) fn assert_exits_cleanly(mut program: ChildProcess) {
    let status = program.wait_for_exit();
    assert!(status.success(), "{status}");
}
