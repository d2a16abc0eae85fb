//! Times each reader and writer, then the whole `solve` process on one-pixel mazes beside a peer.
//!
//! `MAZE_SOLVER` names a release build of aionescu/maze-solver. `ONE_PIXEL_MAZES` names a folder of further
//! one-pixel PNGs. Processes are measured by GNU `time`.

mod process;

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use mazesnake::grid::Size;
use mazesnake::maze::export::{Drawing, Format, export};
use mazesnake::maze::generate::{Recipe, generator_named};
use mazesnake::maze::read::{Layout, ReadOptions, Reading, read};
use mazesnake::maze::search::cheapest_for;

/// Runs of a process in one measurement: `time` counts in hundredths of a second.
const RUNS: u32 = 5;

fn main() {
    time_formats();
    time_processes();
}

fn generated(generator: &str, side: u32, loops: u8) -> Reading {
    let recipe = Recipe { size: Size::new(side, side), loops, seed: 1 };
    generator_named(generator).unwrap().start(recipe).unwrap().finish()
}

/// The result of `work`, and the least milliseconds that it takes in three runs.
fn best_of_three<T>(work: impl Fn() -> T) -> (T, f64) {
    let timed = |_| {
        let began = Instant::now();
        (work(), began.elapsed().as_secs_f64() * 1000.0)
    };
    (0..3).map(timed).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

fn time_formats() {
    println!("| maze, solved | format | kB | write ms | read ms |\n| --- | --- | --- | --- | --- |");
    for (generator, side) in [("kruskal", 20), ("kruskal", 1000), ("caves", 1000)] {
        let reading = Reading { layout: Layout::Characters, ..generated(generator, side, 10) };
        let problem = reading.problem(false).unwrap();
        let route = cheapest_for(&problem).start(&problem).finish().route.unwrap();
        let drawing = Drawing { route: Some(&route), ..Drawing::of(&reading) };
        for format in Format::ALL {
            let (file, writing) = best_of_three(|| export(format, &drawing).unwrap());
            let reading = match format {
                Format::Png | Format::Text => {
                    format!("{:.1}", best_of_three(|| read(&file, &ReadOptions::default()).unwrap()).1)
                }
                _ => String::new(),
            };
            let (format, kilobytes) = (format.extension(), file.len().div_ceil(1000));
            println!("| {generator} {side}x{side} | {format} | {kilobytes} | {writing:.1} | {reading} |");
        }
    }
}

fn time_processes() {
    // The peer writes beside its input.
    let folder = tempfile::tempdir().unwrap();
    let mut mazes: Vec<PathBuf> = Vec::new();
    let mut add = |name: &Path, png: Vec<u8>| {
        mazes.push(folder.path().join(name));
        fs::write(folder.path().join(name), png).unwrap();
    };
    for (generator, side, loops) in
        [("wilson", 1000, 0), ("prim", 1500, 30), ("backtracker", 2500, 0), ("kruskal", 3000, 50)]
    {
        let png = export(Format::Png, &Drawing::of(&generated(generator, side, loops))).unwrap();
        add(format!("{generator}-{}-loops-{loops}.png", 2 * side + 1).as_ref(), png);
    }
    for entry in
        env::var_os("ONE_PIXEL_MAZES").iter().flat_map(|others| fs::read_dir(others).unwrap().flatten())
    {
        add(entry.file_name().as_ref(), fs::read(entry.path()).unwrap());
    }
    println!("\n| one-pixel maze | CPU ms | MB | peer's CPU ms | peer's MB | times as fast |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for maze in &mazes {
        let ours = [env!("CARGO_BIN_EXE_mazesnake"), "solve", maze.to_str().unwrap(), "-o", "out.png"];
        let (time, memory) = measure(&ours, folder.path());
        let peer = env::var("MAZE_SOLVER").map(|peer| measure(&[&peer, ours[2]], folder.path()));
        let peer = peer.map_or(" | |".into(), |(slower, more)| {
            format!("{slower:.0} | {more:.0} | {:.1}", slower / time)
        });
        println!("| {} | {time:.0} | {memory:.0} | {peer} |", maze.file_stem().unwrap().display());
    }
}

/// The mean CPU milliseconds, user and system, and the peak megabytes of a command.
fn measure(command: &[&str], folder: &Path) -> (f64, f64) {
    let repeat = format!(r#"for run in $(seq {RUNS}); do "$@" >/dev/null || exit; done"#);
    let command = [&["sh", "-c", &repeat, "sh"], command].concat();
    let (_, seconds, megabytes) = process::timed(&command, folder);
    (seconds * 1000.0 / f64::from(RUNS), megabytes)
}
