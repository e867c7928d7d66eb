//! `import`: converts a third-party glTF model into a mod that contains a fighter or a prop.

mod fighter;
mod glb;
mod joints;
mod merge;
mod mod_files;
mod name;
mod output;
mod prop;
mod record;
mod report;
mod substance;
mod surface;
mod topology;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use black_eye_core::model::GltfScene;
use serde_json::json;

use fighter::{BoneCorrections, Rig};
use mod_files::ModFiles;
use name::ContentName;
use record::SourceIdentity;
use report::{ImportReport, format_name_list};
use substance::Substance;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    Fighter,
    Prop,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A .gltf or .glb file
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The mod directory to write. It must be new or empty, or hold an earlier import of this model
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace files in --out that were edited since they were imported, or another model's import
    #[arg(long)]
    force: bool,
    /// Print the source's counts and the warnings as JSON
    #[arg(long)]
    json: bool,
    /// What to make [default: a fighter of a rigged humanoid, and a prop of anything else]
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Kind>,
    /// What to call it [default: the file's name]
    #[arg(long)]
    name: Option<String>,
    /// A fighter's height, or a prop's longest side [default: its own, if that is a likely one]
    #[arg(long, value_name = "METRES", value_parser = |text: &str| parse_in_range(text, 0.05, 4.0))]
    size: Option<f32>,
    /// What it weighs [default: judged from its size]
    #[arg(long, value_name = "KG", value_parser = |text: &str| parse_in_range(text, 0.01, 1000.0))]
    mass: Option<f32>,
    /// Leave these mesh nodes out
    #[arg(long, value_name = "NODE", value_delimiter = ',')]
    without: Vec<String>,
    /// Correct a fighter's bones. Each import writes such a file, as source/bones.ron
    #[arg(long, value_name = "FILE.ron", conflicts_with_all = ["pieces", "material"])]
    bones: Option<PathBuf>,
    /// Make a prop that breaks into this many pieces
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=32))]
    pieces: Option<u8>,
    /// Make a prop of this [default: judged from its names]
    #[arg(long)]
    material: Option<Substance>,
}

fn parse_in_range(text: &str, min: f32, max: f32) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (min..=max).contains(number));
    number.ok_or_else(|| format!("expected a number from {min} to {max}"))
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let (file, mut report) = (options.file.display(), ImportReport::default());
    report.print_progress(&format!("reading {file}"));
    let mut source = GltfScene::open(&options.file)?;
    let corrections =
        options.bones.as_ref().map(|file| BoneCorrections::read(file, &source.skeleton));
    let corrections = corrections.transpose()?.unwrap_or_default();
    let counts = source.counts;
    report.warnings.append(&mut source.warnings);
    let (files, next_steps) =
        convert(source, &corrections, options, &mut report).with_context(|| file.to_string())?;

    let output_directory = options.out.display();
    report.print_progress(&format!("writing {output_directory}"));
    let identity = SourceIdentity::read(&options.file)?;
    output::write_mod(&options.out, &files, identity, options.force, &mut report)
        .with_context(|| output_directory.to_string())?;

    for warning in report.warnings.iter() {
        eprintln!("warning: {warning}");
    }
    let summary = format!("Imported {file} into {output_directory}:\n{report}{next_steps}");
    if options.json {
        eprintln!("{summary}");
        let mut json_report = json!(counts);
        json_report["warnings"] = report.warnings.into();
        Ok(writeln!(std::io::stdout(), "{json_report}")?)
    } else {
        Ok(writeln!(std::io::stdout(), "{summary}")?)
    }
}

/// Returns the mod's files, and instructions for the user's next steps.
fn convert(
    mut source: GltfScene,
    corrections: &BoneCorrections,
    options: &Options,
    report: &mut ImportReport,
) -> Result<(ModFiles, String)> {
    remove_meshes(&mut source, &options.without)?;
    let assets = black_eye::open_built_in_assets()?;
    let name = ContentName::new(&assets, &options.file, options.name.as_deref());
    let (key, clip_count) = (&name.key, source.counts.animations);
    if clip_count > 0 {
        report.warn(format!("its own clips, {clip_count} in all, are dropped"));
    }
    let format_view_hint = |directory| {
        format!(
            "Look at it:\n  black-eye-tools view {}",
            quote_for_shell(&options.out.join(format!("models/{directory}/{key}.glb")))
        )
    };
    let play_command = format!("black-eye brawl --mod {}", quote_for_shell(&options.out));
    if let Some(rig) = choose_rig(&source, corrections, options, report)? {
        let fighter = fighter::create_fighter(source, &rig, options.size, report)?;
        let mass = options.mass.unwrap_or(fighter.mass).max(fighter::MIN_MASS);
        report.add_result(format!("added the fighter `{key}`, of {mass} kg, to the cast"));
        let files = mod_files::create_fighter_files(
            &name,
            fighter.model.to_glb(report)?,
            mass,
            fighter.corrections_template,
        );
        Ok((
            files,
            format!(
                "{} --clip walk\nPunch it in the tavern:\n  {play_command} --crowd {key}",
                format_view_hint("people")
            ),
        ))
    } else {
        let prop = prop::create_prop(source, key, options, report)?;
        report.add_result(format!(
            "put the prop `{key}` in the place of the {} nearest the door, or on the floor if none is left",
            mod_files::get_replaced_prop(&prop)
        ));
        let files = mod_files::create_prop_files(&name, prop.model.to_glb(report)?, &prop);
        Ok((
            files,
            format!("{}\nThrow it in the tavern:\n  {play_command}", format_view_hint("props")),
        ))
    }
}

fn remove_meshes(source: &mut GltfScene, excluded_names: &[String]) -> Result<()> {
    let names: Vec<_> = source.meshes.iter().map(|mesh| &mesh.name).collect();
    if let Some(unknown) = excluded_names.iter().find(|name| !names.contains(name)) {
        bail!("has no mesh node `{unknown}`; it has {}", format_name_list(&names));
    }
    // The game's own models contain variant meshes that overlap their intact parts.
    let has_whole = names.iter().any(|name| *name == "whole");
    let is_variant = |name: &str| {
        let has_suffix = |suffix| name.starts_with("segment.") && name.ends_with(suffix);
        [".battered", ".stump", ".cap"].into_iter().any(has_suffix)
            || (has_whole && name.starts_with("piece."))
    };
    source.meshes.retain(|mesh| !excluded_names.contains(&mesh.name) && !is_variant(&mesh.name));
    Ok(())
}

/// Returns `None` if the model is to be imported as a prop.
fn choose_rig(
    source: &GltfScene,
    corrections: &BoneCorrections,
    options: &Options,
    report: &mut ImportReport,
) -> Result<Option<Rig>> {
    let is_fighter_requested = options.kind == Some(Kind::Fighter) || options.bones.is_some();
    let is_prop_requested =
        options.kind == Some(Kind::Prop) || options.pieces.is_some() || options.material.is_some();
    if is_prop_requested && is_fighter_requested {
        bail!("cannot be both: --pieces and --material are for a prop, and --bones for a fighter");
    } else if is_prop_requested {
        return Ok(None);
    }
    match Rig::detect(source, corrections) {
        Ok(rig) => Ok(Some(rig)),
        Err(error) if is_fighter_requested => Err(error.context("cannot be a fighter")),
        Err(error) => {
            if source.counts.skins > 0 {
                report.warn(format!(
                    "it is made a prop, as {error}; if it is a person, name its joints with --bones"
                ));
            }
            Ok(None)
        }
    }
}

/// Quotes `path` for a shell if necessary.
fn quote_for_shell(path: &Path) -> String {
    let path = path.display().to_string();
    let is_plain =
        path.chars().all(|character| character.is_alphanumeric() || "/\\:._-".contains(character));
    if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
