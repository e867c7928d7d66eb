//! Writes an import to its output directory without losing what the user changed there.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use black_eye_content::{is_ignored_name, read_file, write_file};

use super::mod_files::ModFiles;
use super::record::{ImportRecord, RECORD_PATH, SourceIdentity};
use super::report::ImportReport;

/// Writes `generated` to `directory`. Edited files are kept and another model's import is refused,
/// unless `force` is set. Files that no import generated are never changed.
pub(super) fn write_mod(
    directory: &Path,
    generated: &ModFiles,
    source: SourceIdentity,
    force: bool,
    report: &mut ImportReport,
) -> Result<()> {
    ensure!(directory.is_dir() || !directory.exists(), "is a file, not a directory");
    let previous = ImportRecord::read(directory)?;
    match &previous {
        Some(previous) if !force => check_same_import(previous, generated, &source)?,
        Some(_) => {}
        None => check_unrecorded_directory(directory, generated)?,
    }

    let mut files = select_files(directory, generated, previous.as_ref(), force, report)?;
    let record = ImportRecord::new(source, generated);
    let record_json = record.to_json()?;
    // Last, so that after an interruption the files not yet replaced still match the old record.
    files.push((RECORD_PATH, &record_json));
    write_staged(directory, &files)?;

    let previous_paths = previous.iter().flat_map(|it| it.files.keys());
    for path in previous_paths.filter(|&path| !record.files.contains_key(path)) {
        if directory.join(path).is_file() {
            fs::remove_file(directory.join(path)).with_context(|| path.clone())?;
            report.warn(format!("`{path}`, from the previous import, is deleted"));
        }
    }
    Ok(())
}

fn check_same_import(
    previous: &ImportRecord,
    generated: &ModFiles,
    source: &SourceIdentity,
) -> Result<()> {
    const REMEDY: &str = "choose another --out, or pass --force to replace it and any edits to it";

    let file_name = &previous.source.file_name;
    ensure!(
        previous.source.is_same_model(source),
        "holds the import of a different model, `{file_name}`; {REMEDY}"
    );
    ensure!(
        previous.files.contains_key(&generated.model_path),
        "holds `{file_name}` imported under another name or as another kind; {REMEDY}"
    );
    Ok(())
}

/// A directory with no record must be empty, or hold the text files of this same import.
fn check_unrecorded_directory(directory: &Path, generated: &ModFiles) -> Result<()> {
    if !directory.exists() || generated.texts.keys().all(|path| directory.join(path).is_file()) {
        return Ok(());
    }
    for entry in fs::read_dir(directory)? {
        let name = entry?.file_name().display().to_string();
        ensure!(
            is_ignored_name(&name),
            "holds other files, such as `{name}`; choose a new or an empty directory"
        );
    }
    Ok(())
}

/// Returns the files of `generated` to write. With no `previous` record, any file that differs from
/// its generated version counts as edited.
fn select_files<'g>(
    directory: &Path,
    generated: &'g ModFiles,
    previous: Option<&ImportRecord>,
    force: bool,
    report: &mut ImportReport,
) -> Result<Vec<(&'g str, &'g [u8])>> {
    let mut selected = Vec::new();
    for (path, contents) in generated.iter() {
        let full_path = directory.join(path);
        if full_path.exists() {
            let existing = read_file(&full_path)?;
            if existing == contents {
                continue;
            }
            let is_recorded = |bytes| previous.is_some_and(|it| it.has_contents(path, bytes));
            let is_model = path == generated.model_path;
            if is_recorded(&existing) {
                report.add_result(format!("replaced `{path}` from the previous import"));
            } else if force {
                report.warn(format!("`{path}` is replaced, and any edits to it are discarded"));
            } else if is_model {
                bail!(
                    "`{path}` was edited, or came from another import; delete it to keep the other \
                     files, or pass --force to replace them all"
                );
            } else {
                let consequence = if is_recorded(contents) {
                    ""
                } else {
                    ", so this import's values are not applied to it"
                };
                report.warn(format!(
                    "`{path}` was edited and is kept{consequence}; --force replaces it"
                ));
                continue;
            }
        }
        selected.push((path, contents));
    }
    Ok(selected)
}

/// Writes every file to a staging directory before moving any, so a failed write changes nothing.
fn write_staged(directory: &Path, files: &[(&str, &[u8])]) -> Result<()> {
    let (directory, is_new) = (std::path::absolute(directory)?, !directory.exists());
    // A rename is atomic only within one file system.
    let staging_parent =
        if is_new { directory.parent().context("has no parent directory")? } else { &directory };
    fs::create_dir_all(staging_parent)?;
    let staging = tempfile::Builder::new().prefix(".import-").tempdir_in(staging_parent)?;
    let staged_root = staging.path().join("mod");
    for (path, contents) in files {
        write_file(&staged_root.join(path), contents)?;
    }
    if is_new {
        return Ok(fs::rename(staged_root, &directory)?);
    }
    for &(path, _) in files {
        let destination = directory.join(path);
        fs::create_dir_all(destination.parent().unwrap_or(&directory))
            .and_then(|()| fs::rename(staged_root.join(path), &destination))
            .with_context(|| path.to_owned())?;
    }
    Ok(())
}
