//! The search for the route to one food.

use super::batch::{Orders, Runner};
use super::compass::{Wish, compass};
use super::features::FEATURES;
use super::judge::{Judge, MOVE, Score};
use super::network::{Cell, Network};
use super::pool::Pool;
use super::timetable::Timetable;
use super::tour::tour;
use super::variation::Variations;
use super::weights::Weights;
use crate::grid::{Dir, Size};
use crate::snake::{Board, Strategy};

/// A gain that renews the search's patience. From a quarter to three times this, time buys moves at the same rate.
const WORTHWHILE_GAIN: Score = 2 * MOVE;

/// The `lookahead` strategy, with its settings laid open.
pub struct Lookahead {
    patience: u32,
    network: Network,
    timetable: Timetable,
    variations: Variations,
    judge: Judge,
}

/// What the planner sees in a board.
#[derive(Clone, Copy, Debug)]
pub struct Appraisal {
    /// The numbers that [`Weights`] put a price on.
    pub features: [f64; FEATURES],
    /// How many moves further the food is than the mean free cell. Over all places of the food its mean is zero.
    pub bad_luck: f64,
}

impl Lookahead {
    /// A planner that settles on a route after `patience` rounds of variations without a worthwhile gain.
    ///
    /// No setting can make it lose: they only choose among routes that are safe.
    pub fn new(size: Size, patience: u32, weights: &Weights) -> Self {
        let network = Network::new(size);
        let judge = Judge::new(&network, weights);
        Self { patience, network, timetable: Timetable::default(), variations: Variations::new(), judge }
    }

    /// Measures `board`, which must have food and a body that lies along the streets.
    pub fn appraise(&mut self, board: &Board) -> Appraisal {
        let Self { network, timetable, judge, .. } = self;
        timetable.read(network, board);
        judge.expect(network, board.length());
        let arrivals = judge.arrivals(network, timetable);
        let time_to = |cell: Cell| f64::from(arrivals[network.exits[cell as usize].room as usize]);
        let free = (0..network.wall()).filter(|&cell| timetable.cells[cell as usize] == 0);
        let mean_time = free.map(time_to).sum::<f64>() / (board.size().area() - board.length()) as f64;
        Appraisal { features: judge.features(network), bad_luck: time_to(timetable.food) - mean_time }
    }

    fn find_route(&mut self, board: &Board) -> Vec<Cell> {
        let Self { network, timetable, judge, .. } = self;
        timetable.read(network, board);
        judge.expect(network, board.length() + 1);
        let wishes = compass(network, timetable, &judge.arrivals(network, timetable));
        let orders = Orders { doors_until: 0, rings_until: 0, wishes: &wishes, limit: usize::MAX };
        let first = match judge.batch.run(network, timetable, Runner::new(timetable), orders) {
            Some(meal) => judge.batch.route(&meal),
            None => tour(network, timetable, board),
        };
        // A tour that goes through the other twin has left the network, and may be too long for a batch.
        let is_second_lap = timetable.must_be_free.is_some_and(|twin| first.contains(&twin));
        if is_second_lap { first } else { self.improve(first, &wishes) }
    }

    fn improve(&mut self, route: Vec<Cell>, compass: &[Wish]) -> Vec<Cell> {
        let Self { network, timetable, variations, judge, .. } = self;
        let mut pool = Pool::new(route, self.patience);
        let mut to_beat = None;
        let mut rounds_left = self.patience;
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
            if pool.best_score < *to_beat - WORTHWHILE_GAIN {
                (*to_beat, rounds_left) = (pool.best_score, self.patience);
            }
        }
        pool.best
    }
}

impl Strategy for Lookahead {
    fn plan(&mut self, board: &Board, plan: &mut Vec<Dir>) {
        let mut from = board.head();
        for cell in self.find_route(board) {
            let to = self.network.pos(cell);
            plan.push(from.dir_to(to).expect("streets join neighbours"));
            from = to;
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::snake::Game;
    use crate::snake::lookahead::TUNED;

    #[test]
    fn the_narrowest_and_the_widest_vectors_plan_alike() {
        let mut game = Game::new(Size::new(17, 13), 5);
        let mut planners = [(); 2].map(|()| Lookahead::new(game.board().size(), 2, &TUNED));
        planners[0].judge.level = Level::baseline();
        while game.outcome().is_none() {
            let [narrow, wide] = planners.each_mut().map(|planner| {
                let mut plan = Vec::new();
                planner.plan(game.board(), &mut plan);
                plan
            });
            assert_eq!(narrow, wide);
            for dir in wide {
                game.play(dir);
            }
        }
        assert_eq!(game.board().length(), 17 * 13);
    }
}
