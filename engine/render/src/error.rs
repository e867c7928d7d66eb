use glam::UVec2;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no GPU was found that supports Vulkan, Metal or DirectX 12. Install your graphics driver; \
         on Debian or Ubuntu, the packages mesa-vulkan-drivers and libvulkan1"
    )]
    Missing,
    #[error("{}x{} is larger than this GPU can draw: its limit is {limit} a side", size.x, size.y)]
    TooLarge { size: UVec2, limit: u32 },
    #[error("the GPU was lost, as it may be after sleep or an update of its driver")]
    Lost,
    #[error("the GPU is out of memory")]
    OutOfMemory,
    #[error("the GPU cannot present to the window: {0}")]
    Surface(String),
    #[error("the GPU failed: {0}")]
    Failed(String),
}

impl GpuError {
    pub fn failed(error: impl std::fmt::Display) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Joins the lines of wgpu's message, so that it fits one log entry.
pub fn format_error(error: &dyn std::error::Error) -> String {
    Vec::from_iter(error.to_string().split_whitespace()).join(" ")
}
