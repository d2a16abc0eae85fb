//! The search for the route to one food.

use super::batch::{Orders, Runner};
use super::compass::{Wish, compass};
use super::features::FEATURES;
use super::judge::{Judge, MOVE, Score};
use super::network::{Cell, Network};
use super::pool::Pool;
use super::timetable::{Time, Timetable};
use super::tour::tour;
use super::variation::Variations;
use super::weights::Weights;
use crate::grid::{Dir, Size};
use crate::snake::Board;

/// Divided by the patience, the gain that renews it. From 2 to 40 moves, time buys moves at much the same rate.
const WORTHWHILE_GAIN: Score = 12 * MOVE;

/// A route gets one more round for each so many moves, as a round tries only some of a long route's forks.
/// On 64x64 this saves about a tenth of the moves at the least patience.
const MOVES_PER_EXTRA_ROUND: usize = 100;

/// Thousandths of each move of extra distance that count as luck. The rest is won back by tidying on the way.
const LUCK_PER_MOVE: i64 = 800;

/// A search for routes on boards of one size. The snake's body must lie along the streets.
pub struct Search {
    pub(super) network: Network,
    timetable: Timetable,
    variations: Variations,
    judge: Judge,
}

/// A route to the food.
pub struct Found {
    /// The moves up to the meal.
    pub moves: Vec<Dir>,
    /// Those and what the board will cost later; meaningless if the food lies in a twin.
    pub(super) score: Score,
}

impl Search {
    /// Makes room for boards of `size`.
    pub fn new(size: Size) -> Self {
        let network = Network::new(size);
        let judge = Judge::new(&network);
        Self { network, timetable: Timetable::default(), variations: Variations::new(), judge }
    }

    /// The best route found before `patience` rounds of variations go by without a worthwhile gain.
    ///
    /// It is safe whatever the patience and the weights: they only choose among safe routes.
    pub fn find(&mut self, board: &Board, patience: u16, weights: &Weights) -> Found {
        let Self { network, timetable, judge, .. } = self;
        timetable.read(network, board);
        judge.expect(network, board.length() + 1, weights);
        let wishes = compass(network, timetable, &judge.arrivals(network, timetable));
        let orders = Orders { doors_until: 0, rings_until: 0, wishes: &wishes, limit: usize::MAX };
        let first = match judge.batch.run(network, timetable, Runner::new(timetable), orders) {
            Some(meal) => judge.batch.route(&meal),
            None => tour(network, timetable, board),
        };
        // A tour that goes through the other twin has left the network, and may be too long for a batch.
        let is_second_lap = timetable.must_be_free.is_some_and(|twin| first.contains(&twin));
        let mut pool = Pool::new(first, patience);
        if !is_second_lap && patience > 0 {
            self.improve(&mut pool, patience, &wishes);
        }
        let step = |from: &mut _, &cell: &Cell| std::mem::replace(from, self.network.pos(cell)).dir_to(*from);
        Found { moves: pool.best.iter().scan(board.head(), step).collect(), score: pool.best_score }
    }

    fn improve(&mut self, pool: &mut Pool, patience: u16, compass: &[Wish]) {
        let Self { network, timetable, variations, judge } = self;
        let rounds = |pool: &Pool| usize::from(patience) + pool.best.len() / MOVES_PER_EXTRA_ROUND;
        let mut rounds_left = rounds(pool);
        let mut to_beat = None;
        while rounds_left > 0 {
            rounds_left -= 1;
            judge.clear(timetable);
            let mut meals = variations.vary(network, timetable, &mut judge.batch, compass, pool.leader());
            meals.retain(|meal| pool.is_new(meal.hash));
            pool.tire_leader(meals.len());
            if meals.is_empty() {
                // Few routes are left to find, as on a small or nearly full board.
                rounds_left -= rounds_left.div_ceil(4);
                continue;
            }
            let scores = judge.score(network, &meals);
            let to_beat = to_beat.get_or_insert(scores[meals[0].lane]);
            // The best first, so that fewer routes are copied into the pool.
            meals.sort_unstable_by_key(|meal| (scores[meal.lane], meal.lane));
            for meal in &meals {
                pool.offer(scores[meal.lane], || judge.batch.route(meal));
            }
            if pool.best_score < *to_beat - WORTHWHILE_GAIN / Score::from(patience) {
                (*to_beat, rounds_left) = (pool.best_score, rounds(pool));
            }
        }
    }

    /// The numbers of `board` that [`Weights`] put a price on.
    pub fn features(&mut self, board: &Board) -> [f64; FEATURES] {
        self.survey(board);
        self.judge.features(&self.network)
    }

    /// The part of the food's cost that is luck, in thousandths of a move: how much further off it is than the mean
    /// free cell. Over all places of the food it comes to zero, so taking it off only lessens noise.
    pub fn bad_luck(&mut self, board: &Board) -> i64 {
        let arrivals = self.survey(board);
        let time_to = |cell: Cell| i64::from(arrivals[self.network.exits[cell as usize].room as usize]);
        let free = (0..self.network.wall()).filter(|&cell| self.timetable.cells[cell as usize] == 0);
        let free_count = (board.size().area() - board.length()) as i64;
        LUCK_PER_MOVE * time_to(self.timetable.food)
            - LUCK_PER_MOVE * free.map(time_to).sum::<i64>() / free_count
    }

    fn survey(&mut self, board: &Board) -> Vec<Time> {
        self.timetable.read(&mut self.network, board);
        self.judge.length = board.length() as Time;
        self.judge.arrivals(&self.network, &self.timetable)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::snake::Game;
    use crate::snake::lookahead::TUNED;

    #[test]
    fn the_narrowest_and_the_widest_vectors_find_the_same() {
        let mut game = Game::new(Size::new(17, 13), 5);
        let mut searches = [(); 2].map(|()| Search::new(game.board().size()));
        searches[0].judge.level = Level::baseline();
        while game.outcome().is_none() {
            let [narrow, wide] = searches.each_mut().map(|search| search.find(game.board(), 2, &TUNED));
            assert_eq!((narrow.score, &narrow.moves), (wide.score, &wide.moves));
            for dir in wide.moves {
                game.play(dir);
            }
        }
        assert_eq!(game.board().length(), 17 * 13);
    }
}
