//! A strategy at play.

use super::{Effort, Game, Step, Strategy, StrategyInfo};
use crate::grid::{Dir, Pos, Size};

/// A game stalls after this many moves for each cell of the board without a meal: twice what any of the
/// strategies that always win can need.
const STALL_MOVES_PER_CELL: usize = 8;

/// A game and the strategy that plays it.
pub struct Player {
    game: Game,
    strategy: Box<dyn Strategy>,
    plan: Vec<Dir>,
    moves_since_meal: usize,
}

impl Player {
    /// A new game for `strategy`.
    ///
    /// # Panics
    /// If `size` fails [`check_size`](super::check_size).
    pub fn new(size: Size, seed: u64, strategy: &StrategyInfo, effort: Effort) -> Self {
        let game = Game::new(size, seed);
        Self { game, strategy: (strategy.new)(size, effort), plan: Vec::new(), moves_since_meal: 0 }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plans once and plays that plan, up to the next meal at most. Appends the moves played and the food that
    /// newly appears. Each call makes a move or ends the game; after the end it does nothing.
    pub fn advance(&mut self, moves: &mut Vec<Dir>, food: &mut Vec<Pos>) {
        if self.game.outcome().is_some() {
            return;
        }
        self.plan.clear();
        self.strategy.plan(self.game.board(), &mut self.plan);
        let patience = STALL_MOVES_PER_CELL * self.game.board().size().area();
        for &dir in self.plan.iter().take(patience - self.moves_since_meal) {
            moves.push(dir);
            if self.game.play(dir) != Step::Moved {
                self.moves_since_meal = 0;
                food.extend(self.game.board().food().filter(|_| self.game.outcome().is_none()));
                return;
            }
            self.moves_since_meal += 1;
        }
        if self.plan.is_empty() || self.moves_since_meal == patience {
            self.game.stall();
        }
    }
}
