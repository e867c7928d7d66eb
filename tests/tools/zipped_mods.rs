//! Mods in zip archives.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::check::run_check;
use crate::simulate::{create_sandbox, create_sandbox_with_mod, run_and_capture_stdout};
use crate::support::run::assert_fails_with;

fn create_archive(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        writer.start_file(path, SimpleFileOptions::default()).expect("the entry should start");
        writer.write_all(contents.as_ref()).expect("the entry should be written");
    }
    writer.finish().expect("the archive should be written").into_inner()
}

/// Overwrites the uncompressed size in the local and central headers of every entry.
fn set_declared_size(archive: &mut [u8], size: u32) {
    for (signature, field_offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        for index in 0..archive.len() {
            if archive[index..].starts_with(signature) {
                archive[index + field_offset..][..4].copy_from_slice(&size.to_le_bytes());
            }
        }
    }
}

#[test]
fn archive_gives_the_same_result_as_its_directory() {
    let sandbox = create_sandbox_with_mod("battle/rules.ron", "weak_factor: 1.5", "weak_factor: 9");
    let rules =
        std::fs::read(sandbox.path("mod/battle/rules.ron")).expect("the file should be readable");
    let simulate = |flags: &str| {
        run_and_capture_stdout(&sandbox, &format!("simulate battle --games 12 --seed 1 {flags}"))
    };
    let expected = simulate("--mod mod");
    assert_ne!(expected, simulate(""));
    for path in [
        "battle/rules.ron",
        "./battle/rules.ron",
        "my mod/battle/rules.ron",
        "mods/example/battle/rules.ron",
        "example\\battle\\rules.ron",
        "battle/battle/rules.ron",
    ] {
        let files = [(path, &rules[..]), ("__MACOSX/._rules.ron", b""), ("readme.txt", b"")];
        sandbox.write("mod.zip", create_archive(files));
        assert_eq!(simulate("--mod mod.zip"), expected, "{path}");
    }
}

#[test]
fn manifest_and_source_directory_are_not_assets() {
    let sandbox = create_sandbox();
    let files = [("m/mod.ron", "(format: 1)"), ("m/source/a.blend", ""), ("m/theatre.ron", "()")];
    sandbox.write("mod.zip", create_archive(files));
    assert_eq!(run_check(&sandbox, "mod.zip").0, ["no faults"]);
}

#[test]
fn error_names_entry_and_line() {
    for path in ["theatre.ron", "m/theatre.ron", "m/shaders/passes/bloom.wgsl", "text/en/a.ftl"] {
        let sandbox = create_sandbox();
        sandbox.write("mod.zip", create_archive([(path, "\n?")]));
        let (errors, _) = run_check(&sandbox, "mod.zip");
        assert!(errors[0].starts_with(&format!("mod.zip/{path}:2: ")), "{errors:?}");
    }
}

#[test]
fn invalid_archive_is_rejected_with_cause() {
    let valid = create_archive([("battle/rules.ron", "()")]);
    let declare_size = |mut archive: Vec<u8>, size: u32| {
        set_declared_size(&mut archive, size);
        archive
    };
    let create_models =
        |count: usize| create_archive((0..count).map(|it| (format!("models/{it}.glb"), "")));
    let sandbox = create_sandbox();
    for (archive, expected) in [
        (b"Rar!".to_vec(), "mod.zip: is neither a directory nor a readable zip archive"),
        (valid[..valid.len() / 2].to_vec(), "mod.zip: is neither a directory nor a readable zip"),
        (create_archive([("m/mod.ron", "(format: 2)")]), "mod.zip/m/mod.ron: is a version 2 mod"),
        (create_models(10_001), "mod.zip: holds more than 10000 files"),
        (
            declare_size(create_models(3), 400 << 20),
            "mod.zip: is larger than 1024 MB when decompressed",
        ),
        (declare_size(valid.clone(), 17 << 20), "mod.zip/battle/rules.ron: is larger than 16 MB"),
        (declare_size(valid.clone(), 1), "mod.zip/battle/rules.ron: "),
    ] {
        sandbox.write("mod.zip", archive);
        assert_fails_with(sandbox.command("simulate battle --games 1 --mod mod.zip"), &[expected]);
    }
}
