//! Connects to the display server.

use winit::event_loop::EventLoop;

use crate::error::RunError;

pub(super) fn create_event_loop() -> Result<EventLoop<()>, RunError> {
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "linux")]
    if let Err(error) = probe_wayland_socket() {
        log::info!("using X11: cannot connect to WAYLAND_DISPLAY: {error}");
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    builder.build().map_err(|_| RunError::Window("no display was found".into()))
}

/// Fails if `WAYLAND_DISPLAY` names a socket that accepts no connection. winit selects Wayland
/// whenever that variable is set, and allows only one attempt to create an event loop.
#[cfg(target_os = "linux")]
fn probe_wayland_socket() -> std::io::Result<()> {
    use std::env::var_os;

    // An inherited connection in `WAYLAND_SOCKET` takes precedence over the name.
    if let (None, Some(name)) = (var_os("WAYLAND_SOCKET"), var_os("WAYLAND_DISPLAY")) {
        let directory = std::path::PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        std::os::unix::net::UnixStream::connect(directory.join(name))?;
    }
    Ok(())
}
