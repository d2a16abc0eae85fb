//! Self-play: two routes to the same food, and what each costs later.

use mazesnake::grid::Size;
use mazesnake::random::seeded;
use mazesnake::snake::Board;
use mazesnake::snake::lookahead::{FEATURES, Search, WHOLE_SHARE, Weights, blend, shaken};
use rand::RngExt;

/// The patience of the planner that is being taught and of its rivals: little, so that many games can be played.
const PATIENCE: u16 = 3;
const RIVAL_PATIENCE: u16 = 2;

/// A duel plays on for this many foods, and the weights so far stand in for the rest of the game.
const FOODS_PLAYED_ON: usize = 3;

/// At each of those foods, the share of trust that goes to playing on, not to the weights (the λ of TD(λ)).
const TRUST_IN_PLAY: f64 = 0.75;

/// A game of the planner, and its duels with the rivals.
pub struct Played {
    pub moves: f64,
    pub duels: Vec<Duel>,
}

/// The rival's route less the planner's.
pub struct Duel {
    /// The snake's length after the meal.
    pub length: usize,
    pub features: [f64; FEATURES],
    /// In the moves after the meal.
    pub later_moves: f64,
    /// In the planner's score.
    pub score: f64,
}

/// One food of a game, from its appearing to the meal.
struct Course {
    /// Of the board as the food appeared.
    features: [f64; FEATURES],
    moves: f64,
    /// The moves, with the luck of the food's place taken off.
    fair_moves: f64,
}

/// What the planner and its rivals share in a game.
struct Table<'a> {
    search: Search,
    weights: &'a Weights,
    /// By the snake's length.
    food_seeds: Vec<u64>,
}

pub fn play(size: Size, seed: u64, weights: &Weights) -> Played {
    let mut random = seeded(seed);
    let food_seeds = (0..size.area()).map(|_| random.random()).collect();
    let mut table = Table { search: Search::new(size), weights, food_seeds };
    let mut board = Board::new(size, size.pos(size.area() / 2));
    let (mut boards, mut courses) = (Vec::new(), Vec::new());
    while board.length() < size.area() {
        let features = table.serve(&mut board);
        boards.push(board.clone());
        courses.push(table.course(&mut board, features));
    }

    let mut duels = Vec::new();
    for (index, [before, after]) in boards.array_windows().enumerate() {
        let mut board = before.clone();
        let rivals_moves = table.eat(&mut board, RIVAL_PATIENCE, &shaken(weights, &mut random));
        if board.body().ne(after.body()) {
            let duel = table.play_on(board, &courses[index + 1..]);
            duels.push(Duel { score: duel.score + rivals_moves - courses[index].moves, ..duel });
        }
    }
    Played { moves: courses.iter().map(|course| course.fair_moves).sum(), duels }
}

impl Table<'_> {
    /// Plays on from a rival's `board`, and compares that with the planner's `courses` from the same length on.
    fn play_on(&mut self, mut board: Board, courses: &[Course]) -> Duel {
        let mut duel =
            Duel { length: board.length(), features: [0.0; FEATURES], later_moves: 0.0, score: 0.0 };
        let mut trust = 1.0;
        for (foods, course) in courses.iter().enumerate() {
            let features = self.serve(&mut board);
            let differences = std::array::from_fn(|index| features[index] - course.features[index]);
            let estimate = price(self.weights, &board, &differences);
            if foods == 0 {
                (duel.features, duel.score) = (differences, estimate);
            } else if foods == FOODS_PLAYED_ON {
                duel.later_moves += trust * estimate;
                break;
            } else {
                duel.later_moves += trust * (1.0 - TRUST_IN_PLAY) * estimate;
                trust *= TRUST_IN_PLAY;
            }
            duel.later_moves += trust * (self.course(&mut board, features).fair_moves - course.fair_moves);
        }
        duel
    }

    /// Places the food on the first free cell of a random sequence, so that like boards mostly get the same food.
    fn serve(&mut self, board: &mut Board) -> [f64; FEATURES] {
        let (size, mut random) = (board.size(), seeded(self.food_seeds[board.length()]));
        while board.food().is_none() {
            let pos = size.pos(random.random_range(0..size.area() as u32) as usize);
            if board.is_free(pos) {
                board.place_food(pos);
            }
        }
        self.search.features(board)
    }

    fn course(&mut self, board: &mut Board, features: [f64; FEATURES]) -> Course {
        let bad_luck = self.search.bad_luck(board) as f64 / 1000.0;
        let moves = self.eat(board, PATIENCE, self.weights);
        Course { features, moves, fair_moves: moves - bad_luck }
    }

    /// Plays up to the meal, and returns the moves.
    fn eat(&mut self, board: &mut Board, patience: u16, weights: &Weights) -> f64 {
        let moves = self.search.find(board, patience, weights).moves;
        for &dir in &moves {
            board.advance(dir);
        }
        moves.len() as f64
    }
}

/// What `features` cost in moves, on a board of this size and fill.
fn price(weights: &Weights, board: &Board, features: &[f64; FEATURES]) -> f64 {
    let entry_price = |(side, fill, share): (usize, usize, u32)| {
        let prices =
            weights[side][fill].iter().zip(features).map(|(&weight, value)| f64::from(weight) * value);
        prices.sum::<f64>() * f64::from(share)
    };
    blend(board.size(), board.length()).map(entry_price).iter().sum::<f64>() / f64::from(1000 * WHOLE_SHARE)
}
