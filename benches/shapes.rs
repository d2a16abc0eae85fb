//! The CPU time of `mazesnake generate`: a million cells of each shape, and books.
//!
//! With `MAZEGEN` set to a build of razimantv/mazegenerator, that is timed beside it.

mod process;

use std::path::Path;

use mazesnake::grid::Size;
use mazesnake::maze::shape::{Shape, Tiling};

const RUNS: usize = 3;
/// Our shape and size, and the peer's options for about as many cells, with their number.
const SHAPES: [(Shape, u32, &str, usize); 4] = [
    (Shape::Square, 1000, "-m 0 -w 1000 -h 1000", 1_000_000),
    (Shape::Hex, 1000, "-m 2 -s 578", 1_000_519),
    (Shape::Triangle, 1000, "-m 1 -s 409", 1_003_686),
    (Shape::Round, 1164, "-m 3 -s 679", 1_000_527),
];
/// The peer's default generator and ours, each with the peer's number for it.
const GENERATORS: [(&str, u32); 2] = [("kruskal", 0), ("backtracker", 1)];

/// The least CPU seconds of a few runs.
fn seconds(program: &str, options: &str, runs: usize, folder: &Path) -> f64 {
    let command: Vec<_> = [program].into_iter().chain(options.split(' ')).collect();
    (0..runs).map(|_| process::timed(&command, folder).1).fold(f64::MAX, f64::min)
}

fn main() {
    let (folder, peer) = (tempfile::tempdir().unwrap(), std::env::var("MAZEGEN").ok());
    let ours = |options: String| {
        seconds(env!("CARGO_BIN_EXE_mazesnake"), &format!("generate --seed 1 {options}"), RUNS, folder.path())
    };
    println!(
        "| shape | cells | generator | PNG | SVG | peer's cells | peer's SVG |\n| --- | --- | --- | --- | --- | --- | --- |"
    );
    for (shape, side, peer_options, peer_cells) in SHAPES {
        let (name, cells) = (shape.name(), Tiling::new(shape, Size::new(side, side)).count());
        for (generator, number) in GENERATORS {
            let [png, svg] = ["png", "svg"].map(|format| {
                ours(format!("--shape {name} --size {side} --generator {generator} -o m.{format}"))
            });
            // The peer's depth-first search recurses, and needs far more stack than a process gets.
            let theirs = peer.as_ref().map_or("-".into(), |peer| {
                let options = format!("--stack=unlimited {peer} {peer_options} -a {number}");
                format!("{:.2}", seconds("prlimit", &options, 1, folder.path()))
            });
            println!("| {name} | {cells} | {generator} | {png:.2} | {svg:.2} | {peer_cells} | {theirs} |");
        }
    }
    println!("\n| book of 100 | no difficulty | rising | expert |\n| --- | --- | --- | --- |");
    for style in ["square", "hex", "triangle", "round", "square --weave 50"] {
        let [plain, rising, expert] = ["", " --difficulty rising", " --difficulty expert"]
            .map(|level| ours(format!("--count 100 --shape {style}{level} --title Mazes -o book.pdf")));
        println!("| {style} | {plain:.2} | {rising:.2} | {expert:.2} |");
    }
}
