//! The published costs of a Moving AI benchmark.

use std::fs;
use std::path::PathBuf;

use mazesnake::grid::Pos;
use mazesnake::maze::Ends;
use mazesnake::maze::read::{ReadOptions, read};
use mazesnake::maze::search::{ALGORITHMS, Problem};

/// The ends and the cheapest cost with diagonals, which are the last five fields of a row.
fn query(row: &str) -> (Pos, Pos, f64) {
    let fields: Vec<&str> = row.split_whitespace().collect();
    let [start_x, start_y, goal_x, goal_y, cost] =
        fields.last_chunk().unwrap().map(|field| field.parse().unwrap());
    (Pos::new(start_x as i32, start_y as i32), Pos::new(goal_x as i32, goal_y as i32), cost)
}

#[test]
#[ignore = "set MAZESNAKE_SCENARIO to a .map.scen file with its .map beside it"]
fn every_optimal_search_matches_every_published_cost() {
    let path = PathBuf::from(std::env::var_os("MAZESNAKE_SCENARIO").expect("MAZESNAKE_SCENARIO is set"));
    let queries: Vec<_> = fs::read_to_string(&path).unwrap().trim().lines().skip(1).map(query).collect();
    let options =
        ReadOptions { start: Some(queries[0].0), goal: Some(queries[0].1), ..ReadOptions::default() };
    let map =
        read(&fs::read(path.with_extension("")).unwrap(), &options).unwrap().reading.problem(true).unwrap();
    let optimal: Vec<_> = ALGORITHMS.iter().filter(|algorithm| algorithm.finds_cheapest(&map)).collect();
    assert!(optimal.len() >= 5);
    for (start, goal, published) in queries {
        let problem = Problem { ends: Ends::new(start, goal), ..map.clone() };
        for algorithm in &optimal {
            let cost = algorithm.start(&problem).finish().route.unwrap().cost(&map.maze);
            // The files give six significant digits.
            assert!(
                (cost - published).abs() <= published * 1e-5,
                "{} from {start} to {goal}: {cost}",
                algorithm.name
            );
        }
    }
}
