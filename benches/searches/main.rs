//! Times every search and generator, beside the `pathfinding` and `grid_pathfinding` crates.
//!
//! `cargo bench --no-default-features --features peers --bench searches [-- WORD...]` runs the cases whose
//! names hold all of the words. `MAZESNAKE_MAZES` may list maze files, as `PATH` does folders, to time as well.

mod cases;
mod peers;

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use mazesnake::grid::Size;
use mazesnake::maze::generate::{GENERATORS, Recipe};
use mazesnake::maze::search::{ALGORITHMS, Problem};

/// Each figure is the least processor time of at least this many runs, since other work only ever adds time.
const LEAST_RUNS: usize = 3;
const LEAST_TIME: Duration = Duration::from_millis(150);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let is_wanted = |name: &str| words.iter().all(|word| name.contains(word));

    println!(
        "| grid | search | explored | ms a query | peer's ms | times as fast |\n| --- | --- | --- | --- | --- | --- |"
    );
    for case in cases::all() {
        let mut wanted =
            ALGORITHMS.iter().filter(|algorithm| is_wanted(&format!("{case} {}", algorithm.name))).peekable();
        let Some(queries) = wanted.peek().map(|_| case.queries()) else { continue };
        for algorithm in wanted.filter(|algorithm| algorithm.caveat(&queries[0]).is_none()) {
            let solve = |query: &Problem| algorithm.start(query).finish();
            let explored = queries.iter().map(|query| solve(query).explored).sum::<usize>() / queries.len();
            let ours = milliseconds_a_query(&queries, solve);
            let peer =
                peers::peer_of(algorithm.name, &queries[0]).map(|peer| milliseconds_a_query(&queries, peer));
            let comparison = peer.map_or("|".into(), |peer| format!("{peer:.4} | {:.1}", peer / ours));
            println!("| {case} | {} | {explored} | {ours:.4} | {comparison} |", algorithm.name);
        }
    }

    println!("\n| generator | cells | ms | ns a cell |\n| --- | --- | --- | --- |");
    for size in [Size::new(50, 50), Size::new(1000, 1000), Size::new(5000, 5000)] {
        for generator in
            GENERATORS.iter().filter(|generator| is_wanted(&format!("generate {} {size}", generator.name)))
        {
            let recipe = Recipe { size, loops: 10, seed: 1 };
            let time = milliseconds_a_query(&[recipe], |&recipe| {
                generator.start(recipe).map(|carving| carving.finish())
            });
            println!("| {} | {size} | {time:.2} | {:.0} |", generator.name, time * 1e6 / size.area() as f64);
        }
    }
}

fn milliseconds_a_query<Q, R>(queries: &[Q], run: impl Fn(&Q) -> R) -> f64 {
    let (began, mut times) = (ThreadTime::now(), Vec::new());
    while times.len() < LEAST_RUNS || began.elapsed() < LEAST_TIME {
        let run_began = ThreadTime::now();
        queries.iter().for_each(|query| drop(black_box(run(query))));
        times.push(run_began.elapsed().as_secs_f64());
    }
    times.into_iter().fold(f64::INFINITY, f64::min) * 1e3 / queries.len() as f64
}
