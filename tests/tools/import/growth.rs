//! Measures how import time and memory scale with the source's size. Asserts neither, because both
//! depend on the machine.

use std::process::Stdio;
use std::time::Duration;

use super::create_sandbox;
use super::mannequin::{MIXAMO, create_mannequin};
use crate::support::run::measure_peak_memory_mib;

/// Returns the CPU time of a process that has not been waited for. Unlike wall time, it excludes
/// other programs.
fn read_cpu_time(process_id: u32) -> Option<Duration> {
    let times = std::fs::read_to_string(format!("/proc/{process_id}/schedstat")).ok()?;
    Some(Duration::from_nanos(times.split_whitespace().next()?.parse().ok()?))
}

#[test]
#[ignore = "a measurement, for Linux; docs/benchmarks.md has the command"]
fn measure_import_scaling() {
    let sandbox = create_sandbox();
    // Each value is about √10 times the previous one, which gives 10 times the triangles.
    for subdivisions in [4, 13, 42, 134] {
        let builder = create_mannequin(MIXAMO, subdivisions);
        let triangles = builder.read_source().counts.triangles;
        sandbox.write("dummy.glb", builder.to_glb());
        for kind in ["fighter", "prop"] {
            let mut command =
                sandbox.command(&format!("import dummy.glb --as {kind} --out {kind}"));
            let mut child = command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("the program should start");
            let peak = measure_peak_memory_mib(&child);
            let time = read_cpu_time(child.id()).expect("/proc should report the CPU time");
            assert!(child.wait().expect("the program should exit").success());
            println!("{kind} of {triangles} triangles: {time:.2?}, {peak} MiB");
        }
    }
}
