//! Cargo does not track the directory that `include_dir!` embeds.

fn main() {
    println!("cargo::rerun-if-changed=src/migration/version-1");
}
