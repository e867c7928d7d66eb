//! Declares rebuild triggers for the embedded assets, because cargo cannot track files that a macro
//! includes.

fn main() {
    println!("cargo::rerun-if-changed=../../assets");
    println!("cargo::rerun-if-changed=../../shaders");
}
