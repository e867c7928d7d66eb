use black_eye_content::FileError;
use black_eye_render::GpuError;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("cannot open a window: {0}. Run on a desktop, or pass --headless")]
    Window(String),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    File(#[from] FileError),
}
