//! The strategies that always win do so wherever the food falls, within their bound on moves.

use std::collections::HashSet;

use mazesnake::grid::{Dir, Pos, Size};
use mazesnake::random::seeded;
use mazesnake::snake::lookahead::{Search, TUNED, Weights};
use mazesnake::snake::{Board, Effort, Game, Step, Strategy, StrategyInfo};
use rand::RngExt;

use crate::named;

const WINNERS: [&str; 3] = ["cycle", "shortcut", "lookahead"];

/// Picks the food's cell from the free ones, which come in reading order.
type Placer = fn(&Board, &[Pos]) -> Option<Pos>;

const SPITEFUL_PLACERS: [Placer; 6] = [
    // The last free cell is a twin whenever it can be.
    |_, free| free.last().copied(),
    // The other twin, or near it.
    |board, free| nearest(free, Pos::new(board.size().width as i32 - 2, board.size().height as i32 - 2)),
    // The tail hardly moves.
    |board, free| nearest(free, board.head()),
    |board, free| nearest(free, board.tail()),
    |board, free| free.iter().copied().max_by_key(|pos| pos.manhattan(board.head())),
    // The gaps that the newest part of the body has left behind.
    |board, _| board.body().skip(3).flat_map(Pos::neighbours).find(|&pos| board.is_free(pos)),
];

fn nearest(free: &[Pos], to: Pos) -> Option<Pos> {
    free.iter().copied().min_by_key(|pos| pos.manhattan(to))
}

fn free_cells(board: &Board) -> Vec<Pos> {
    board.size().cells().filter(|&pos| board.is_free(pos)).collect()
}

/// Lets `strategy` eat at `food`, and checks that it gets there alive in less than one lap, or two with odd sides.
fn feed(strategy: &mut dyn Strategy, board: &mut Board, food: Pos) {
    let area = board.size().area();
    let mut moves_left = (1 + area % 2) * area - 1;
    board.place_food(food);
    while board.food().is_some() {
        let mut plan = Vec::new();
        strategy.plan(board, &mut plan);
        assert!((1..=moves_left).contains(&plan.len()), "no progress on {board:?}");
        moves_left -= plan.len();
        for dir in plan {
            assert_ne!(board.advance(dir), Step::Crashed, "{board:?}");
        }
    }
}

fn fill(strategy: &mut dyn Strategy, size: Size, placer: Placer) {
    let mut board = Game::new(size, 0).board().clone();
    while board.length() < size.area() {
        let free = free_cells(&board);
        let food = placer(&board, &free).unwrap_or(free[0]);
        feed(strategy, &mut board, food);
    }
}

/// Tries every food on each body that the strategy comes to, from every start.
fn feed_in_every_order(info: &StrategyInfo, size: Size) {
    let mut open: Vec<_> = size.cells().map(|start| (start, Vec::new())).collect();
    let mut seen = HashSet::new();
    while let Some((start, foods)) = open.pop() {
        // A strategy may remember its game, so each game is played from its start.
        let (mut strategy, mut board) = ((info.new)(size, Effort::Quick), Board::new(size, start));
        foods.iter().for_each(|&food| feed(&mut *strategy, &mut board, food));
        if seen.insert(board.body().collect::<Vec<_>>()) {
            open.extend(free_cells(&board).into_iter().map(|food| (start, [&foods[..], &[food]].concat())));
        }
    }
}

#[test]
fn every_sequence_of_food_on_a_small_board_ends_in_a_win() {
    let sizes = (2..=9).flat_map(|width| (2..=9).map(move |height| Size::new(width, height)));
    for size in sizes.filter(|size| size.area() <= 21).chain([Size::new(5, 5)]) {
        WINNERS.into_iter().for_each(|name| feed_in_every_order(named(name), size));
    }
}

#[test]
fn spiteful_food_does_not_stop_a_win() {
    for size in [[16, 16], [21, 21], [15, 10], [10, 15], [2, 128], [127, 3], [5, 41]].map(Size::from) {
        for name in WINNERS {
            for placer in SPITEFUL_PLACERS {
                fill(&mut *(named(name).new)(size, Effort::Quick), size, placer);
            }
        }
    }
}

#[test]
fn rehearsing_does_not_stop_a_win() {
    for (size, placer) in [[2, 2], [3, 3], [3, 2], [7, 7], [9, 5], [6, 6]].into_iter().zip(SPITEFUL_PLACERS) {
        fill(&mut *(named("lookahead").new)(size.into(), Effort::Deep), size.into(), placer);
    }
}

/// The search of `lookahead`, with any patience and weights.
struct Mistuned(Search, u16, Weights);

impl Strategy for Mistuned {
    fn plan(&mut self, board: &Board, plan: &mut Vec<Dir>) {
        *plan = self.0.find(board, self.1, &self.2).moves;
    }
}

#[test]
fn lookahead_wins_with_any_weights_and_with_no_search_at_all() {
    let mut random = seeded(1);
    for round in 0..120 {
        let size = Size::new(random.random_range(2..14), random.random_range(2..14));
        let weights = TUNED.map(|by_fill| by_fill.map(|row| row.map(|_| random.random())));
        let placer = SPITEFUL_PLACERS[round % SPITEFUL_PLACERS.len()];
        fill(&mut Mistuned(Search::new(size), random.random_range(0..3), weights), size, placer);
    }
}

#[test]
fn lookahead_finishes_the_largest_boards() {
    for size in [Size::new(128, 128), Size::new(127, 127)] {
        // The cycle lies along the streets, and with food at every step it grows the snake quickly.
        let cycle = (named("cycle").guide)(size);
        let mut board = Board::new(size, Pos::new(0, 0));
        while board.length() < size.area() - 40 {
            let (head, dir) = cycle[size.index(board.head())];
            board.place_food(head.step(dir));
            assert_eq!(board.advance(dir), Step::Ate);
        }
        let mut strategy = (named("lookahead").new)(size, Effort::Quick);
        while let Some(&food) = free_cells(&board).last() {
            feed(&mut *strategy, &mut board, food);
        }
    }
}
