//! Whole processes, measured by GNU `time`.

use std::path::Path;
use std::process::Command;

/// Runs `command` in `folder`. Returns what it printed, its CPU seconds, user and system, and its peak megabytes.
pub fn timed(command: &[&str], folder: &Path) -> (String, f64, f64) {
    let mut time = Command::new("time");
    time.args(["-f", "%U %S %M"]).args(command).current_dir(folder);
    let output = time.output().expect("GNU time is installed");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed: {said}");
    let report = said.lines().last().unwrap();
    let figures: Vec<f64> = report.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
    (String::from_utf8_lossy(&output.stdout).into(), figures[0] + figures[1], figures[2] / 1000.0)
}
