//! The snake's figures, from the real command on one core.
//!
//! ```text
//! cargo bench --no-default-features --bench snake [-- targets deep shapes strategies soak]
//! ```
//!
//! Without a name every part runs, in about twenty minutes. `TWANVL_SNAKE` names a build of twanvl/snake
//! with `-O3 -DNDEBUG`, whose `cell-variant` is then timed in turn with the 30x30 rows.

mod process;

use std::env;
use std::path::Path;

use mazesnake::grid::Size;
use mazesnake::random::seeded;
use mazesnake::snake::{Effort, STRATEGIES, Tournament, strategy_named};
use rand::RngExt;
use serde_json::Value;

/// No weight was tuned on the games from this seed on.
const FIRST_SEED: u64 = 5_000_000;

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("targets", targets),
        ("deep", deep),
        ("shapes", shapes),
        ("strategies", strategies),
        ("soak", soak),
    ];
    let asked: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            println!("\n### {name}\n");
            run();
        }
    }
}

fn targets() {
    print_header();
    print_peer();
    print_row("lookahead", "30x30", "quick", 200);
    print_row("lookahead", "30x30", "normal", 100);
    print_peer();
    for (size, games) in [("10x10", 1000), ("12x12", 500), ("20x20", 100), ("39x39", 20)] {
        print_row("lookahead", size, "normal", games);
    }
    print_row("lookahead", "100x100", "quick", 2);
}

fn deep() {
    print_header();
    print_row("lookahead", "30x30", "deep", 20);
}

/// Boards between the targets, odd ones and oblong ones, beside the best simple strategy.
fn shapes() {
    print_header();
    for (size, games) in [
        ("5x5", 1000),
        ("11x11", 200),
        ("16x16", 50),
        ("25x25", 20),
        ("45x20", 10),
        ("128x7", 10),
        ("50x50", 3),
    ] {
        for strategy in ["lookahead", "shortcut"] {
            print_row(strategy, size, "normal", games);
        }
    }
}

fn strategies() {
    print_header();
    for (size, games) in [("30x30", 50), ("128x128", 1)] {
        STRATEGIES.iter().for_each(|strategy| print_row(strategy.name, size, "quick", games));
    }
}

/// Stops with a panic at any game of the default strategy that is not won.
fn soak() {
    let wins = |size: Size, games, effort, first_seed| {
        let tournament = Tournament { effort, first_seed, ..Tournament::new(size, games) };
        let standing = tournament.play(strategy_named("lookahead").unwrap());
        assert_eq!(standing.wins, games, "{tournament:?} gave {standing:?}");
        standing.wins
    };
    let small = (2..=12).flat_map(|width| (2..=12).map(move |height| Size::new(width, height)));
    let won: u64 = small.map(|size| wins(size, 827, Effort::Normal, FIRST_SEED)).sum();
    println!("{won} games at normal effort, on every board with sides of 2 to 12: all won");

    let mut random = seeded(FIRST_SEED);
    let extremes = [[128, 2], [3, 127], [127, 127], [101, 64]].map(Size::from);
    let drawn = (0..196).map(|_| Size::new(random.random_range(13..=56), random.random_range(13..=56)));
    let larger = drawn.chain(extremes).zip(FIRST_SEED..);
    let won: u64 = larger.map(|(size, seed)| wins(size, 1, Effort::Quick, seed)).sum();
    println!("{won} games at quick effort, on larger boards up to 127x127: all won");
}

fn print_header() {
    println!("| board | strategy | effort | won | mean length | mean moves | CPU s a game | MB |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
}

fn print_row(strategy: &str, size: &str, effort: &str, games: u32) {
    let options =
        format!("--strategy {strategy} --size {size} --effort {effort} --games {games} --seed {FIRST_SEED}");
    let command = [env!("CARGO_BIN_EXE_mazesnake"), "snake", "--json", "--jobs", "1"];
    let command: Vec<_> = command.into_iter().chain(options.split(' ')).collect();
    let (printed, seconds, megabytes) = process::timed(&command, Path::new("."));
    let summary: Value = serde_json::from_str(&printed).unwrap();
    let figure = |field: &str, sign| {
        summary[field].as_f64().map_or(String::new(), |value| format!("{sign}{value:.0}"))
    };
    let (length, moves) = (figure("mean_length", ""), figure("mean_moves", "") + &figure("se_moves", " ± "));
    let (wins, seconds) = (&summary["wins"], seconds / f64::from(games));
    println!(
        "| {size} | {strategy} | {effort} | {wins} of {games} | {length} | {moves} | {seconds:.3} | {megabytes:.0} |"
    );
}

fn print_peer() {
    const GAMES: u32 = 15;
    let Ok(peer) = env::var("TWANVL_SNAKE") else { return };
    let command = [&peer, "cell-variant", "--size", "30", "-n", &GAMES.to_string(), "-j", "1", "-q"];
    let (printed, seconds, megabytes) = process::timed(&command, Path::new("."));
    let moves = printed.split_once("mean ").and_then(|(_, rest)| rest.split(',').next()).unwrap();
    let seconds = seconds / f64::from(GAMES);
    println!(
        "| 30x30 | twanvl's cell-variant | | {GAMES} played | | {moves} | {seconds:.3} | {megabytes:.0} |"
    );
}
