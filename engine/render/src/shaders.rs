//! The WGSL source of each pipeline, assembled from the files in `shaders/`. Mods may override any
//! of them.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::sync::Arc;

use black_eye_content::{Assets, FileError, LoadErrors, describe_unknown_name};
use wgpu::naga::SourceLocation;
use wgpu::naga::front::wgsl;
use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};

/// The asset paths of the files that are concatenated into one source: the shared modules, then
/// the pass's own file.
pub(super) type Program = &'static [&'static str];

macro_rules! programs {
    ($($program:ident: [$($file:literal),+],)+) => {
        $(pub(super) const $program: Program = &[$(concat!("shaders/", $file, ".wgsl")),+];)+
        const PROGRAMS: &[Program] = &[$($program),+];
    };
}

programs! {
    WOUND_PAINT: [
        "common/noise", "common/wound_map", "decals/sdf", "decals/bruises", "decals/open_wounds",
        "decals/wound_decal", "passes/wound_paint"
    ],
    STAIN_PAINT: [
        "common/noise", "common/stain_atlas", "decals/sdf", "decals/stains", "passes/stain_paint"
    ],
    SHADOW: ["common/data_texture", "common/vertex", "common/skinning", "passes/shadow"],
    OPAQUE_CLEAN: [
        "common/data_texture", "common/vertex", "common/skinning", "common/view", "common/lighting",
        "surface/clean", "passes/opaque"
    ],
    OPAQUE_WOUNDED: [
        "common/data_texture", "common/vertex", "common/skinning", "common/view", "common/lighting",
        "common/noise", "common/wound_map", "surface/blood", "surface/object_decals",
        "surface/wounded", "passes/opaque"
    ],
    OPAQUE_STAINED: [
        "common/data_texture", "common/vertex", "common/skinning", "common/view", "common/lighting",
        "common/stain_atlas", "surface/blood", "surface/stained", "passes/opaque"
    ],
    WORLD_OVERLAY: ["common/view", "passes/world_overlay"],
    PARTICLES: ["common/view", "passes/particles"],
    WOUND_MAP_DEBUG: ["common/fullscreen", "passes/wound_map_debug"],
    UI: ["passes/ui"],
    BLOOM: ["common/fullscreen", "passes/bloom"],
    TONE_MAP: ["common/fullscreen", "passes/tone_map"],
}

#[derive(PartialEq)]
struct ShaderFile {
    /// The path that error messages show.
    name: String,
    text: String,
    is_modded: bool,
}

/// The source of every shader file, by asset path. Clones are cheap.
#[derive(Clone, PartialEq)]
pub struct Shaders(Arc<BTreeMap<&'static str, ShaderFile>>);

impl Shaders {
    /// Validates each program that a mod overrides. Only a [`Renderer`](super::Renderer) can check
    /// that it also matches its pipeline.
    pub fn load(assets: &Assets) -> Result<Self, LoadErrors> {
        let valid_paths = BTreeSet::from_iter(PROGRAMS.iter().copied().flatten().copied());
        assets.mark_used("shaders/", ".wgsl");
        let mut errors = LoadErrors::default();
        for name in assets.list_names("shaders/", ".wgsl") {
            let path = format!("shaders/{name}.wgsl");
            if !valid_paths.contains(path.as_str())
                && let Some(file) = errors.record(assets.read_topmost(&path))
            {
                errors.add(FileError::new(
                    file.name,
                    describe_unknown_name("shader", &path, &valid_paths),
                ));
            }
        }
        let read_shader = |path| -> Result<_, FileError> {
            let file = assets.read_topmost(path)?;
            let (name, text) = (file.name.to_owned(), file.text()?.to_owned());
            Ok((path, ShaderFile { name, text, is_modded: assets.is_modded(path) }))
        };
        let files = valid_paths.iter().filter_map(|&path| errors.record(read_shader(path)));
        let shaders = Self(Arc::new(files.collect()));
        for program in PROGRAMS {
            let is_complete = program.iter().all(|path| shaders.0.contains_key(path));
            if is_complete && program.iter().any(|path| assets.is_modded(path)) {
                errors.record(shaders.compile(program));
            }
        }
        errors.into_result(shaders)
    }

    /// Ignores the mods of `assets`. A renderer starts with these, and keeps them if a mod's shaders
    /// do not match its pipelines.
    pub fn load_built_in(assets: &Assets) -> Result<Self, LoadErrors> {
        Self::load(&assets.without_mods())
    }

    /// Returns the built-in shaders of the source repository, for tests.
    pub fn from_repository() -> Self {
        Self::load(&Assets::from_repository()).expect("the built-in shaders load")
    }

    pub fn is_built_in(&self) -> bool {
        !self.0.values().any(|file| file.is_modded)
    }

    /// Attributes a pipeline error to all overriding files, because wgpu does not identify one.
    pub(super) fn create_pipeline_error(&self, error: &dyn Error) -> FileError {
        let files =
            Vec::from_iter(self.0.values().filter(|it| it.is_modded).map(|it| it.name.as_str()));
        FileError::new(files.join(", "), crate::error::format_error(error))
    }

    pub(super) fn assemble_source(&self, program: Program) -> String {
        self.iter_files(program).flat_map(|(_, text)| [text, "\n"]).collect()
    }

    /// Iterates over each file's name and text.
    fn iter_files(&self, program: Program) -> impl Iterator<Item = (&str, &str)> {
        program
            .iter()
            .map(|path| &self.0[path])
            .map(|file| (file.name.as_str(), file.text.as_str()))
    }

    fn compile(&self, program: Program) -> Result<(), FileError> {
        let source = self.assemble_source(program);
        let module = wgsl::parse_str(&source).map_err(|error| {
            self.map_error_to_file(program, error.location(&source), error.message())
        })?;
        let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
        validator.validate(&module).map(drop).map_err(|error| {
            let causes = std::iter::successors(Some(&error as &dyn Error), |&source_error| {
                source_error.source()
            });
            let innermost = error.spans().last().map(|(span, _)| span.location(&source));
            self.map_error_to_file(
                program,
                innermost,
                &Vec::from_iter(causes.map(ToString::to_string)).join(": "),
            )
        })
    }

    /// Maps `location` in the assembled source to a file and line.
    fn map_error_to_file(
        &self,
        program: Program,
        location: Option<SourceLocation>,
        message: &str,
    ) -> FileError {
        let mut line = location.map_or(1, |location| location.line_number as usize);
        let mut last_file = ("", 1);
        for (file, text) in self.iter_files(program) {
            last_file = (file, text.split('\n').count());
            if line <= last_file.1 {
                return FileError::on_line(file, line, message);
            }
            line -= last_file.1;
        }
        FileError::on_line(last_file.0, last_file.1, message)
    }
}
