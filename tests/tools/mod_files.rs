//! Files in a mod that operating systems and editors create.

use crate::check::run_check;
use crate::simulate::create_sandbox;

/// Not valid as any asset, so `check` fails if it reads a file with these contents.
const INVALID_CONTENTS: &[u8] = b"\xff(";

#[test]
fn system_files_backups_and_notes_are_ignored() {
    let sandbox = create_sandbox();
    for path in [
        "Thumbs.db",
        "models/thumbs.db",
        "desktop.ini",
        "text/Desktop.ini",
        ".DS_Store",
        "__MACOSX/text/en/a.ftl",
        "text/en/._a.ftl",
        "readme.txt",
        "ReadMe.md",
        "licence",
        "brawl/props.ron.bak",
        "brawl/props.ron.orig",
        "brawl/props.BAK",
        "text/en.bak/a.ftl",
    ] {
        sandbox.write(&format!("mod/{path}"), INVALID_CONTENTS);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("user@host.1234", sandbox.path("mod/brawl/.#props.ron"))
        .expect("the dangling lock file is created");
    assert_eq!(run_check(&sandbox, "mod").0, ["no faults"]);
}

#[test]
fn file_manager_duplicates_are_ignored_beside_their_originals() {
    let sandbox = create_sandbox();
    sandbox.write("mod/text/en/a.ftl", "prop-mace = mace");
    sandbox.write("mod/brawl/props.ron", "{}");
    for path in [
        "text/en/a - Copy.ftl",
        "text/en/a - Copy (2).ftl",
        "text/en/a - Copy - Copy.ftl",
        "text/en/a — копия.ftl",
        "text/en/a copy.ftl",
        "text/en/a copy 2.ftl",
        "text/en/a (copy).ftl",
        "text/en - Copy/a.ftl",
        "brawl/props - Copy.ron",
    ] {
        sandbox.write(&format!("mod/{path}"), INVALID_CONTENTS);
    }
    assert_eq!(run_check(&sandbox, "mod").0, ["no faults"]);
}

#[test]
fn assets_that_resemble_ignored_files_are_reported() {
    for path in [
        "text/en/credits.ftl",
        "text/en/only - Copy.ftl",
        "brawl/props.ron.txt",
        "models/license_plates/a.glb",
    ] {
        let sandbox = create_sandbox();
        sandbox.write(&format!("mod/{path}"), INVALID_CONTENTS);
        let (errors, _) = run_check(&sandbox, "mod");
        assert!(errors[0].starts_with(&format!("mod/{path}:")), "{path}: {errors:?}");
    }
}

#[test]
fn duplicate_message_names_both_files() {
    let sandbox = create_sandbox();
    for name in ["a.ftl", "a (1).ftl"] {
        sandbox.write(&format!("mod/text/en/{name}"), "prop-mace = mace");
    }
    let expected =
        "mod/text/en/a.ftl:1: there is another `prop-mace` in mod/text/en/a (1).ftl; remove one";
    assert_eq!(run_check(&sandbox, "mod").0, [expected]);
}
