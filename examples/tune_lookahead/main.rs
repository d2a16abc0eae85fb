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
//! The result is the same on any machine. It takes about five minutes of processor time.

mod duel;
mod fit;

use mazesnake::grid::Size;
use mazesnake::snake::lookahead::{FEATURE_NAMES, FILLS, SIDES, Weights};
use rayon::prelude::*;

/// Where the learning starts: the mean time to the next food counts in full, and edges count somewhat.
const FIRST_GUESS: Weights = [[[1000, 1000, 1000, 0, 1000, 0, 0, 0, 0]; FILLS.len()]; SIDES.len()];

/// The boards, of every parity and some oblong, and the games played on each in a generation.
const BOARDS: [(Size, u64); 9] = [
    (Size::new(4, 6), 600),
    (Size::new(7, 7), 200),
    (Size::new(8, 8), 300),
    (Size::new(12, 12), 150),
    (Size::new(17, 10), 60),
    (Size::new(20, 20), 50),
    (Size::new(30, 30), 40),
    (Size::new(39, 38), 8),
    (Size::new(48, 24), 8),
];

const GENERATIONS: u64 = 10;

fn main() {
    let mut weights = FIRST_GUESS;
    let mut fit = fit::Fit::new();
    for generation in 0..GENERATIONS {
        fit.fade();
        eprint!("generation {generation:2}:");
        for (size, games) in BOARDS {
            let seeds = generation * games..(generation + 1) * games;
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
    println!("    // {}", FEATURE_NAMES.join(", "));
    for (side, by_fill) in SIDES.iter().zip(weights) {
        println!("    [ // side {side}");
        for (fill, row) in FILLS.iter().zip(by_fill) {
            println!("        {row:6?}, // {}% full", fill / 10);
        }
        println!("    ],");
    }
    println!("];");
}
