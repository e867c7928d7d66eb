//! Tests of `black-eye-tools import` and the glTF reader, on generated files.

mod builder;
mod color;
mod errors;
mod fighters;
mod growth;
mod mannequin;
mod mutations;
mod names;
mod props;
mod reading;
mod reimport;

use serde_json::Value;

use crate::support::run::Sandbox;

fn create_sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_black-eye-tools"))
}

/// Imports into the directory `out`, and returns the JSON report.
#[track_caller]
fn run_import(sandbox: &Sandbox, arguments: &str) -> Value {
    let mut command = sandbox.command(&format!("import --out out --json {arguments}"));
    let output = command.output().expect("the program should start");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("stdout should contain only JSON")
}

fn has_warning(report: &Value, substring: &str) -> bool {
    report["warnings"].to_string().contains(substring)
}
