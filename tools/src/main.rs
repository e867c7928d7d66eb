//! Tools for making content for The Black Eye.

mod calc;
mod check;
mod content;
mod import;
mod play;
mod simulate;
mod view;

use std::process::ExitCode;

use clap::Parser;

/// Tools for making content for The Black Eye.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Turn a .gltf or .glb into a mod, with a fighter or a prop in it.
    Import(import::Options),
    /// Show models in the game's renderer, with their clips, segments and wounds.
    View(Box<view::Options>),
    /// Load all the content with mods over it, and report every fault with its file and line.
    Check(check::Options),
    /// Answer one JSON question a line from standard input, with the formulas that the fights use.
    Calc(content::Options),
    /// Play many fights without graphics, to measure the balance.
    Simulate(simulate::Options),
    /// Play the Rat Dungeon as a text game, on standard input and output.
    Play(play::Options),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Import(options) => import::run(&options),
        Command::View(options) => view::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Calc(options) => calc::run(&options),
        Command::Simulate(options) => simulate::run(&options),
        Command::Play(options) => play::run(&options),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
