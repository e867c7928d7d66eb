//! Importing into a directory that already holds an import.

use std::collections::BTreeMap;
use std::path::Path;

use glam::Vec3;
use walkdir::WalkDir;

use super::builder::GltfBuilder;
use super::mannequin::{MIXAMO, create_mannequin};
use super::{create_sandbox, has_warning, run_import};
use crate::support::project_path;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};

const MODEL: &str = "models/props/crate.glb";
const PROPS: &str = "brawl/props.ron";
const MESSAGES: &str = "text/en/crate.ftl";

fn write_block(sandbox: &Sandbox, path: &str, size: f32) {
    sandbox.write(path, GltfBuilder::cuboid(Vec3::ZERO, Vec3::splat(size)).to_glb());
}

/// Returns a sandbox in which `crate.glb` has been imported into `out`.
fn create_import() -> Sandbox {
    let sandbox = create_sandbox();
    write_block(&sandbox, "crate.glb", 0.3);
    run_import(&sandbox, "crate.glb");
    sandbox
}

/// Returns a sandbox whose `out` is a copy of `tests/imports/SAMPLE_NAME`.
fn copy_sample(sample_name: &str) -> Sandbox {
    let sandbox = create_sandbox();
    for (path, contents) in read_directory(&project_path("tests/imports").join(sample_name)) {
        sandbox.write(&format!("out/{path}"), contents);
    }
    sandbox
}

/// Returns the contents of every file by its relative path.
fn read_directory(directory: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = WalkDir::new(directory).into_iter().map(|it| it.expect("the entry is readable"));
    let read_entry = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(directory).expect("the entry is in the directory");
        let contents = std::fs::read(entry.path()).expect("the file is readable");
        (path.to_string_lossy().replace('\\', "/"), contents)
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read_entry).collect()
}

fn read_output(sandbox: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    read_directory(&sandbox.path("out"))
}

fn append_text(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write(&format!("out/{path}"), [&read_output(sandbox)[path], text.as_bytes()].concat());
}

/// The import must be refused with `expected_words`, and leave `out` unchanged.
#[track_caller]
fn assert_import_rejected(sandbox: &Sandbox, arguments: &str, expected_words: &[&str]) {
    let before = read_output(sandbox);
    assert_fails_with(sandbox.command(&format!("import --out out {arguments}")), expected_words);
    assert!(read_output(sandbox) == before, "a refused import changed the directory");
}

#[test]
fn edited_files_are_kept_while_the_model_is_updated() {
    let sandbox = create_import();
    append_text(&sandbox, PROPS, "// edited\n");
    append_text(&sandbox, MESSAGES, "# edited\n");
    // The second iteration checks that the new record still marks the files as edited.
    for size in [0.4, 0.5] {
        let before = read_output(&sandbox);
        write_block(&sandbox, "crate.glb", size);
        let report = run_import(&sandbox, "crate.glb");
        let after = read_output(&sandbox);
        assert!(after[PROPS] == before[PROPS] && after[MESSAGES] == before[MESSAGES]);
        assert!(after[MODEL] != before[MODEL]);
        assert!(has_warning(&report, "`brawl/props.ron` was edited and is kept, so"), "{report}");
        assert!(has_warning(&report, "`text/en/crate.ftl` was edited and is kept;"), "{report}");
    }
    assert_succeeds(sandbox.command("check out"));
}

#[test]
fn force_replaces_edited_files() {
    let sandbox = create_import();
    let expected = read_output(&sandbox);
    for path in [PROPS, MESSAGES, MODEL] {
        append_text(&sandbox, path, "edited");
    }
    let report = run_import(&sandbox, "crate.glb --force");
    assert!(read_output(&sandbox) == expected);
    assert!(has_warning(&report, "`brawl/props.ron` is replaced"), "{report}");
}

#[test]
fn edited_model_is_refused_until_it_is_deleted() {
    let sandbox = create_import();
    append_text(&sandbox, MODEL, "edited");
    assert_import_rejected(&sandbox, "crate.glb --mass 9", &[MODEL, "--force"]);
    std::fs::remove_file(sandbox.path("out").join(MODEL)).expect("the model is deleted");
    run_import(&sandbox, "crate.glb --mass 9");
    assert_succeeds(sandbox.command("check out"));
}

#[test]
fn added_files_and_system_files_are_kept() {
    let sandbox = create_import();
    for path in [".DS_Store", "models/Thumbs.db", "notes.txt", "text/de/crate.ftl"] {
        sandbox.write(&format!("out/{path}"), "added");
    }
    let expected = read_output(&sandbox);
    for flags in ["", "--force"] {
        run_import(&sandbox, &format!("crate.glb {flags}"));
        assert!(read_output(&sandbox) == expected, "flags: {flags}");
    }
}

#[test]
fn directory_with_only_system_files_counts_as_empty() {
    let sandbox = create_sandbox();
    write_block(&sandbox, "crate.glb", 0.3);
    sandbox.write("out/.DS_Store", "");
    sandbox.write("out/desktop.ini", "");
    run_import(&sandbox, "crate.glb");
    assert_succeeds(sandbox.command("check out"));
}

#[test]
fn directory_that_is_not_an_import_is_refused_even_with_force() {
    let sandbox = create_sandbox();
    write_block(&sandbox, "crate.glb", 0.3);
    sandbox.write("out/brawl/props.ron", "{}");
    assert_import_rejected(&sandbox, "crate.glb --force", &["out", "other files", "`brawl`"]);
}

#[test]
fn different_model_or_name_is_refused() {
    let sandbox = create_import();
    write_block(&sandbox, "barrel.glb", 0.6);
    write_block(&sandbox, "downloads/crate.glb", 0.6);
    for arguments in ["barrel.glb", "barrel.glb --name crate", "downloads/crate.glb"] {
        assert_import_rejected(&sandbox, arguments, &["different model, `crate.glb`", "--force"]);
    }
    assert_import_rejected(&sandbox, "crate.glb --name chest", &["another name", "--force"]);
}

#[test]
fn forced_import_of_a_different_model_leaves_none_of_the_previous_files() {
    let sandbox = create_import();
    write_block(&sandbox, "barrel.glb", 0.6);
    run_import(&sandbox, "barrel.glb --force");
    assert_succeeds(sandbox.command("import barrel.glb --out expected"));
    assert!(read_output(&sandbox) == read_directory(&sandbox.path("expected")));
}

#[test]
fn invalid_record_is_refused() {
    let sandbox = create_import();
    let record = String::from_utf8_lossy(&read_output(&sandbox)["source/import.json"]).into_owned();
    for (contents, expected) in [
        (record[..20].to_owned(), "cannot be parsed"),
        (record.replace("\"format\": 1", "\"format\": 2"), "is a version 2 import record"),
        (record.replace("mod.ron", "../crate.glb"), "outside the directory"),
    ] {
        sandbox.write("out/source/import.json", contents);
        assert_import_rejected(&sandbox, "crate.glb --force", &["source/import.json", expected]);
    }
}

#[test]
fn edits_survive_in_a_directory_without_a_record() {
    let sandbox = copy_sample("version-1");
    sandbox.write("dummy.glb", create_mannequin(MIXAMO, 1).to_glb());
    append_text(&sandbox, "brawl/cast.ron", "// edited\n");
    let expected = read_output(&sandbox)["brawl/cast.ron"].clone();
    assert_import_rejected(&sandbox, "dummy.glb --size 2", &["models/people/dummy.glb", "--force"]);

    std::fs::remove_file(sandbox.path("out/models/people/dummy.glb")).expect("it is deleted");
    run_import(&sandbox, "dummy.glb --size 2");
    assert!(read_output(&sandbox)["brawl/cast.ron"] == expected);
    assert_succeeds(sandbox.command("check out"));
}

#[test]
fn record_in_format_1_distinguishes_edited_files_from_generated_ones() {
    let sandbox = copy_sample("record-version-1");
    append_text(&sandbox, MESSAGES, "# edited\n");
    let before = read_output(&sandbox);
    run_import(&sandbox, "out/source/crate.gltf --size 0.9");
    let after = read_output(&sandbox);
    assert!(after[MESSAGES] == before[MESSAGES]);
    assert!(after[PROPS] != before[PROPS] && after[MODEL] != before[MODEL]);
}
