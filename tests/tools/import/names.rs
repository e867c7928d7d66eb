//! The key that an import derives from a file's name.

use std::collections::BTreeSet;

use super::builder::GltfBuilder;
use super::create_sandbox;
use crate::catalog::list_files;
use crate::support::run::assert_succeeds;

#[test]
fn names_in_any_script_get_distinct_readable_keys_and_load_together() {
    let long_prefix = "a_very_long_name_from_a_model_generator";
    let long_names = [1, 2].map(|number| format!("{long_prefix}_{number}"));
    let cases = [
        ("mech", "mech"),
        ("Меч", "mech_"),
        ("Мечь", "mech_"),
        ("Щит", "shchit_"),
        ("Épée", "epee_"),
        ("Ασπίδα", "aspida_"),
        ("剑", "jian_"),
        ("箭", "jian_"),
        ("+++", ""),
        ("===", ""),
        (&long_names[0], long_prefix),
        (&long_names[1], long_prefix),
    ];
    let (sandbox, mut keys) = (create_sandbox(), BTreeSet::new());
    let mut check = sandbox.command("check");
    for (name, expected_prefix) in cases {
        sandbox.write(&format!("{name}.glb"), GltfBuilder::triangle().to_glb());
        assert_succeeds(sandbox.command(&format!("import {name}.glb --out {name} --mass 1")));
        let model_path = list_files(&sandbox.path(name).join("models/props")).remove(0);
        let key = model_path.file_stem().expect("the file has a name").display().to_string();
        assert!(key.starts_with(expected_prefix), "{name} has the key {key}");
        assert!(keys.insert(key), "the key of {name} is among {keys:?}");
        check.arg(name);
    }
    assert_succeeds(check);
}

#[test]
fn title_keeps_the_original_script() {
    let sandbox = create_sandbox();
    sandbox.write("Меч.glb", GltfBuilder::triangle().to_glb());
    assert_succeeds(sandbox.command("import Меч.glb --out out"));
    let messages = std::fs::read_to_string(list_files(&sandbox.path("out/text/ru")).remove(0));
    assert!(messages.expect("the file is readable").ends_with(" = Меч\n"));
}
