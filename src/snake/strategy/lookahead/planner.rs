//! The strategy itself: a search for each food and, given the effort, a rehearsal of the next one.

use rand::seq::SliceRandom;

use super::endgame::Endgame;
use super::judge::{MOVE, Score};
use super::search::Search;
use super::tuned::TUNED;
use super::weights::shaken;
use crate::grid::{Dir, Pos, Size};
use crate::random::{Random, seeded};
use crate::snake::streets::Streets;
use crate::snake::{Board, Effort, Strategy};

/// The patience of the search for a rival route, and of that for a rehearsed food.
const RIVAL_PATIENCE: u16 = 10;
const REHEARSAL_PATIENCE: u16 = 2;

/// The foods rehearsed in each heat, shared among the routes still in it. Looking two or three foods ahead
/// gains no more, even in twice the time.
const REHEARSALS_PER_HEAT: usize = 96;

/// The `lookahead` strategy.
pub struct Planner {
    search: Search,
    patience: u16,
    /// How many more searches, with shaken weights, offer routes to rehearse.
    rivals: u32,
    /// Its own, which has nothing to do with the game's food.
    random: Random,
    /// Where rehearsed food may fall: anywhere but in a twin.
    spots: Vec<Pos>,
    /// Once it has begun, it plays the rest of the game.
    endgame: Option<Endgame>,
}

/// A route in a rehearsal.
struct Entrant {
    moves: Vec<Dir>,
    /// The board after its meal.
    board: Board,
    /// Summed over the foods rehearsed.
    score: Score,
}

impl Entrant {
    fn new(before: &Board, moves: Vec<Dir>) -> Self {
        let mut board = before.clone();
        for &dir in &moves {
            board.advance(dir);
        }
        Self { moves, board, score: 0 }
    }
}

impl Planner {
    pub fn new(size: Size, effort: Effort) -> Self {
        // More patience than 60 or more rivals than 14 save under half a percent of the moves on 30x30.
        let (patience, rivals) = match effort {
            Effort::Quick => (1, 0),
            Effort::Normal => (8, 0),
            Effort::Deep => (60, 14),
        };
        let twins = Streets::new(size).twins();
        let spots = size.cells().filter(|pos| !twins.is_some_and(|twins| twins.contains(pos))).collect();
        Self { search: Search::new(size), patience, rivals, random: seeded(0), spots, endgame: None }
    }

    /// Tries the same next foods after each route, and drops the worse half, until one is left. That shows what the
    /// features miss, such as a region that the next route will have to cut off.
    fn rehearse(&mut self, mut entrants: Vec<Entrant>) -> Vec<Dir> {
        while entrants.len() > 1 {
            self.spots.shuffle(&mut self.random);
            let foods = REHEARSALS_PER_HEAT / entrants.len();
            for start in (0..foods).map(|food| food * self.spots.len() / foods) {
                for Entrant { moves, board, score } in &mut entrants {
                    *score += moves.len() as Score * MOVE;
                    let mut spots = self.spots[start..].iter().chain(&self.spots);
                    let Some(&food) = spots.find(|&&pos| board.is_free(pos)) else { continue };
                    board.place_food(food);
                    *score += self.search.find(board, REHEARSAL_PATIENCE, &TUNED).score;
                    *score -= self.search.bad_luck(board) * MOVE / 1000;
                }
            }
            entrants.sort_by_key(|entrant| entrant.score);
            entrants.truncate(entrants.len().div_ceil(2));
        }
        entrants.swap_remove(0).moves
    }
}

impl Strategy for Planner {
    fn plan(&mut self, board: &Board, plan: &mut Vec<Dir>) {
        self.endgame = self.endgame.take().or_else(|| Endgame::begin(&self.search.network, board));
        if let Some(endgame) = &mut self.endgame {
            *plan = endgame.route(board);
            return;
        }
        *plan = self.search.find(board, self.patience, &TUNED).moves;
        let mut entrants: Vec<Entrant> = Vec::new();
        for _ in 0..self.rivals {
            let moves = self.search.find(board, RIVAL_PATIENCE, &shaken(&TUNED, &mut self.random)).moves;
            if moves != *plan && entrants.iter().all(|entrant| entrant.moves != moves) {
                entrants.push(Entrant::new(board, moves));
            }
        }
        if !entrants.is_empty() {
            entrants.insert(0, Entrant::new(board, std::mem::take(plan)));
            *plan = self.rehearse(entrants);
        }
    }
}
