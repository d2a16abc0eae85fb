//! A strategy from outside the crate enters a tournament against the built-in ones.
//!
//! ```text
//! cargo run --release --no-default-features --example outside_strategy
//! ```

use mazesnake::grid::{Dir, Size};
use mazesnake::snake::{Board, STRATEGIES, Strategy, StrategyInfo, Tournament};

/// Steps towards the food, and of two equal steps takes the one with fewer free cells around it.
struct Hugger;

impl Strategy for Hugger {
    fn plan(&mut self, board: &Board, plan: &mut Vec<Dir>) {
        let Some(food) = board.food() else { return };
        let legal = Dir::ALL.into_iter().filter(|&dir| board.is_legal(dir));
        let best = legal.min_by_key(|&dir| {
            let next = board.head().step(dir);
            (next.manhattan(food), next.neighbours().iter().filter(|&&pos| board.is_free(pos)).count())
        });
        plan.push(best.unwrap_or(Dir::Up));
    }
}

const HUGGER: StrategyInfo = StrategyInfo {
    name: "hugger",
    about: "Heads straight for the food, close to walls and to itself.",
    new: |_size, _effort| Box::new(Hugger),
    guide: |_size| Vec::new(),
};

fn main() {
    let tournament = Tournament::new(Size::new(10, 10), 100);
    for strategy in [&HUGGER].into_iter().chain(STRATEGIES) {
        let standing = tournament.play(strategy);
        let length = standing.mean_length().unwrap_or_default();
        println!("{:10} {:3} wins, mean length {length:.1}", strategy.name, standing.wins);
    }
}
