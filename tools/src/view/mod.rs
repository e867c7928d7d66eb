//! `view`: shows models in the game's renderer, in a window or as an image.

mod asset;
mod contact_sheet;
mod preview_model;
mod preview_scene;
mod style;
mod weapons;
mod window;

use std::path::PathBuf;

use anyhow::Result;
use black_eye::open_built_in_assets;
use black_eye_core::body::WoundKind;
use black_eye_core::display::{DisplayConfig, Quality};
use black_eye_core::parse_size;
use black_eye_engine::run_in_window;
use black_eye_render::Shaders;
use glam::UVec2;

use preview_scene::PreviewScene;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// One or more .gltf or .glb files, which stand in a row
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write a picture instead of opening a window
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Play this clip. With several, the models take them in turn
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    clip: Vec<String>,
    /// Take clips from this .glb [default: the model's own, or else the game's clips for people]
    #[arg(long, value_name = "FILE")]
    clips: Option<PathBuf>,
    /// Stand the models in this place, under its lights
    #[arg(long, value_name = "FILE")]
    stage: Option<PathBuf>,
    /// Put this piece of gear in each right hand
    #[arg(long, value_name = "FILE")]
    hold: Option<PathBuf>,
    /// Repeat the models, dyed differently, until there are this many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    crowd: Option<u16>,
    /// Models to a row [default: about twice as many as there are rows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    row: Option<u16>,
    /// Show the battered variants
    #[arg(long)]
    battered: bool,
    /// Take these segments off
    #[arg(long, value_name = "SEGMENT", value_delimiter = ',')]
    sever: Vec<String>,
    /// Wound these segments from the front. The weapon is fist (the default), boot, mug, club or
    /// shot, or else knife, cleaver or glass followed by -cut or -stab
    #[arg(long, value_name = "SEGMENT[:WEAPON]", value_delimiter = ',', value_parser = weapons::parse_wound)]
    wound: Vec<(String, WoundKind)>,
    /// Seconds for which those wounds have bled, darkened and dried
    #[arg(long, value_name = "SECONDS", default_value_t = 6, value_parser = clap::value_parser!(u16).range(..=60))]
    age: u16,
    /// Pull the segments, or a prop's pieces, apart
    #[arg(long)]
    apart: bool,
    /// Frame only this mesh node, such as segment.head
    #[arg(long, value_name = "NODE")]
    focus: Option<String>,
    /// Degrees round the model to look from: 0 is its front, 90 its left. A picture has a row for each
    #[arg(long, value_name = "DEGREES", value_delimiter = ',', default_value = "0", allow_hyphen_values = true, value_parser = parse_degrees)]
    sides: Vec<f32>,
    /// Frames of the clip for a picture, from its start to its end, laid left to right
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=64))]
    frames: u32,
    /// The size of the window, or of each frame
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    /// low, medium or high [default: high, or low for a window on a software renderer]
    #[arg(long)]
    quality: Option<Quality>,
}

fn parse_degrees(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|degrees: &f32| degrees.is_finite())
        .ok_or("expected a number of degrees")
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let assets = open_built_in_assets()?;
    let (preview_scene, shaders) = (PreviewScene::load(&assets, options)?, Shaders::load(&assets)?);
    match &options.screenshot {
        Some(path) => contact_sheet::save_contact_sheet(preview_scene, &shaders, options, path),
        None => {
            let display = DisplayConfig::windowed(options.size, options.quality);
            Ok(run_in_window(&mut window::ModelViewer::new(preview_scene, display), &shaders)?)
        }
    }
}
