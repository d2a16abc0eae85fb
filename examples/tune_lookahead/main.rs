//! Learns the weights of the `lookahead` strategy from nothing but self-play, and prints them as Rust:
//!
//! ```text
//! cargo run --release --no-default-features --example tune_lookahead > tuned.rs
//! mv tuned.rs src/snake/strategy/lookahead/
//! ```
//!
//! The planner only ever compares routes to the same food, so that is what is learned. At each food a rival with
//! shaken weights takes a route of its own, and both play on with the same food. A least-squares fit then finds
//! the weights under which the difference in features best foretells the difference in later moves.
//! The result is the same on any machine. It takes about six minutes of processor time.

mod duel;
mod fit;

use mazesnake::grid::Size;
use mazesnake::snake::lookahead::{FILLS, SIDES, Weights, feature_names};
use rayon::prelude::*;

/// The boards, some oblong and some with an odd side, and the games played on each in the first generation.
const BOARDS: [(Size, u64); 9] = [
    (Size::new(4, 6), 200),
    (Size::new(7, 6), 80),
    (Size::new(8, 8), 100),
    (Size::new(12, 12), 50),
    (Size::new(17, 10), 20),
    (Size::new(20, 20), 20),
    (Size::new(30, 30), 18),
    (Size::new(39, 38), 2),
    (Size::new(48, 24), 2),
];

/// How many times that many games each generation plays. The early ones only have to find the way.
const GENERATIONS: [u64; 12] = [1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6, 8];

/// Where the learning starts: the mean time to the next food counts in full, and edges count somewhat.
fn first_guess() -> Weights {
    let counts = |name| ["near", "middle", "far", "edge"].contains(&name);
    [[feature_names().map(|name| if counts(name) { 1000 } else { 0 }); FILLS.len()]; SIDES.len()]
}

fn main() {
    let mut weights = first_guess();
    let mut fit = fit::Fit::new();
    let mut first_seed = 0;
    for (generation, multiple) in GENERATIONS.into_iter().enumerate() {
        fit.fade();
        eprint!("generation {generation:2}:");
        for (size, games) in BOARDS.map(|(size, games)| (size, games * multiple)) {
            let seeds = first_seed..first_seed + games;
            first_seed = seeds.end;
            let played: Vec<_> = seeds.into_par_iter().map(|seed| duel::play(size, seed, &weights)).collect();
            eprint!("  {size} {:.0}", played.iter().map(|game| game.moves).sum::<f64>() / games as f64);
            played.iter().flat_map(|game| &game.duels).for_each(|duel| fit.add(size, duel));
        }
        eprintln!();
        weights = fit.solve();
    }
    print_as_rust(&weights);
}

fn print_as_rust(weights: &Weights) {
    println!("//! Written by `examples/tune_lookahead`.\n\nuse super::Weights;\n");
    println!("/// The weights that self-play found.\n#[rustfmt::skip]\npub const TUNED: Weights = [");
    println!("    // {}", feature_names().join(", "));
    for (side, by_fill) in SIDES.iter().zip(weights) {
        println!("    [ // side {side}");
        for (fill, row) in FILLS.iter().zip(by_fill) {
            println!("        {row:5?}, // {}% full", fill / 10);
        }
        println!("    ],");
    }
    println!("];");
}
