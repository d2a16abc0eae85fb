//! Chosen heuristics and weights, and solvers as text.

use mazesnake::maze::search::{Algorithm, Heuristic, Solver, SolverError, Weight};

use crate::problems::{Rules, drawn, random_problem};

#[test]
fn a_route_costs_no_more_than_its_solver_admits() {
    let mut missed = 0;
    for seed in 0..4000 {
        let problem = random_problem(seed);
        let rules = Rules { problem: &problem, cut_corners: seed % 2 == 0 };
        let cheapest = rules.cheapest_cost();
        let weight = Weight::new([0.0, 0.7, 1.0, 1.0, 1.2, 3.0, Weight::MAX][seed as usize % 7]).unwrap();
        for (algorithm, heuristic) in [Algorithm::ASTAR, Algorithm::GREEDY]
            .into_iter()
            .flat_map(|each| Heuristic::ALL.map(|h| (each, Some(h))))
        {
            let solver = Solver { algorithm, heuristic, weight, cut_corners: rules.cut_corners };
            let route = solver.start(&problem).finish().route.ok();
            assert_eq!(route.is_some(), cheapest.is_some(), "{solver} on seed {seed}");
            let Some((route, cheapest)) = route.zip(cheapest) else { continue };
            assert!(rules.allow(&route), "{solver} on seed {seed}");
            if algorithm == Algorithm::ASTAR {
                let factor =
                    if solver.finds_cheapest(&problem) { 1.0 } else { solver.overestimate(&problem) };
                assert!(route.cost(&problem.maze) <= cheapest * factor + 1e-6, "{solver} on seed {seed}");
                missed += usize::from(route.cost(&problem.maze) > cheapest + 1e-6);
            }
        }
    }
    assert!(missed > 100, "estimates that are too high do miss the cheapest route");
}

#[test]
fn a_higher_estimate_explores_less_of_an_open_floor() {
    let row = ".".repeat(30);
    let (first, last) = (format!("S{row}"), format!("{row}G"));
    let middle = format!(".{row}");
    let rows: Vec<&str> = [&*first].into_iter().chain([&*middle; 20]).chain([&*last]).collect();
    let explored = ["astar:zero", "astar:euclidean", "astar:octile"]
        .map(|name| name.parse::<Solver>().unwrap().start(&drawn(&rows, true)).finish().explored);
    assert!(explored.is_sorted_by(|more, less| more > less) && explored[2] == 31, "{explored:?}");
}

#[test]
fn a_solver_says_when_it_may_miss_the_cheapest_route() {
    let caveat = |name: &str, diagonal| name.parse::<Solver>().unwrap().caveat(&drawn(&["S.G"], diagonal));
    for (name, diagonal) in
        [("astar:manhattan", false), ("astar:zero:9", true), ("astar:manhattan:0.7", true)]
    {
        assert_eq!(caveat(name, diagonal), None, "{name}");
    }
    assert!(caveat("astar:manhattan", true).unwrap().ends_with("up to 1.42 times the cheapest"));
    assert!(caveat("astar:1.1", false).unwrap().ends_with("up to 1.1 times the cheapest"));
}

#[test]
fn a_solver_is_read_from_text() {
    let read = |text: &str| text.parse::<Solver>().map(|solver| solver.to_string());
    for (text, name) in [
        ("DFS", "mouse"),
        ("ucs", "dijkstra"),
        (" astar : Zero ", "astar:zero"),
        ("greedy:octile:2.50", "greedy:octile:2.5"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(name));
    }
    assert_eq!(read("astar:-1"), Err(SolverError::BadWeight));
    assert_eq!(read("astar:1001"), Err(SolverError::BadWeight));
    assert_eq!(read("astar:2:zero"), Err(SolverError::BadSettings));
    assert_eq!(read("astar:chebyshev"), Err(SolverError::BadSettings));
    assert_eq!(read("bfs:zero"), Err(SolverError::TakesNoHeuristic("bfs")));
    assert_eq!(read(""), Err(SolverError::UnknownAlgorithm));
}
