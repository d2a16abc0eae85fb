//! Self-play: two routes to the same food, and what each costs later.

use mazesnake::grid::Size;
use mazesnake::random::{Random, seeded};
use mazesnake::snake::lookahead::{Appraisal, FEATURES, Lookahead, WHOLE_SHARE, Weights, blend};
use mazesnake::snake::{Board, Strategy};
use rand::RngExt;

/// The patience of the planner that is being taught. More teaches the same weights, only slower.
const PATIENCE: u32 = 3;

/// A duel plays on for this many foods, and the weights so far stand in for the rest of the game.
const FOODS_PLAYED_ON: usize = 3;

/// At each of those foods, the share of trust that goes to playing on, not to the weights (the λ of TD(λ)).
const TRUST_IN_PLAY: f64 = 0.6;

/// The share of a food's bad luck that is taken off its moves. That leaves the mean alone and lessens the noise.
const LUCK_SHARE: f64 = 0.8;

/// A rival's weights are off by up to this share, and are drawn afresh after so many foods.
const SHAKE: f64 = 0.5;
const FOODS_PER_RIVAL: usize = 16;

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
    before: Appraisal,
    moves: f64,
}

impl Course {
    fn fair_moves(&self) -> f64 {
        self.moves - LUCK_SHARE * self.before.bad_luck
    }
}

pub fn play(size: Size, seed: u64, weights: &Weights) -> Played {
    let mut random = seeded(seed);
    let food_seeds: Vec<u64> = (0..size.area()).map(|_| random.random()).collect();
    let mut planner = Lookahead::new(size, PATIENCE, weights);
    let mut board = Board::new(size, size.pos(size.area() / 2));
    let (mut boards, mut courses) = (Vec::new(), Vec::new());
    while board.length() < size.area() {
        let before = serve(&mut planner, &mut board, &food_seeds);
        boards.push(board.clone());
        courses.push(Course { before, moves: eat(&mut planner, &mut board) });
    }

    let mut duels = Vec::new();
    for steps in boards.windows(2).collect::<Vec<_>>().chunks(FOODS_PER_RIVAL) {
        let mut rival = Lookahead::new(size, 1, &shaken(weights, &mut random));
        for step in steps {
            let (mut board, courses) = (step[0].clone(), &courses[step[0].length() - 1..]);
            let extra_moves = eat(&mut rival, &mut board) - courses[0].moves;
            if board.body().ne(step[1].body()) {
                let duel = play_on(&mut planner, board, &courses[1..], &food_seeds, weights);
                duels.push(Duel { score: duel.score + extra_moves, ..duel });
            }
        }
    }
    Played { moves: courses.iter().map(Course::fair_moves).sum(), duels }
}

/// Plays on from the rival's `board`, and compares that with the planner's own `courses` from the same length.
fn play_on(
    planner: &mut Lookahead,
    mut board: Board,
    courses: &[Course],
    food_seeds: &[u64],
    weights: &Weights,
) -> Duel {
    let mut duel = Duel { length: board.length(), features: [0.0; FEATURES], later_moves: 0.0, score: 0.0 };
    let mut trust = 1.0;
    for (foods, course) in courses.iter().enumerate() {
        let before = serve(planner, &mut board, food_seeds);
        let features = std::array::from_fn(|index| before.features[index] - course.before.features[index]);
        let estimate = price(weights, &board, &features);
        if foods == 0 {
            (duel.features, duel.score) = (features, estimate);
        } else if foods == FOODS_PLAYED_ON {
            duel.later_moves += trust * estimate;
            break;
        } else {
            duel.later_moves += trust * (1.0 - TRUST_IN_PLAY) * estimate;
            trust *= TRUST_IN_PLAY;
        }
        let rivals_course = Course { before, moves: eat(planner, &mut board) };
        duel.later_moves += trust * (rivals_course.fair_moves() - course.fair_moves());
    }
    duel
}

/// Places the food on the first free cell of a random sequence, so that like boards mostly get the same food.
fn serve(planner: &mut Lookahead, board: &mut Board, food_seeds: &[u64]) -> Appraisal {
    let (size, mut random) = (board.size(), seeded(food_seeds[board.length()]));
    while board.food().is_none() {
        let pos = size.pos(random.random_range(0..size.area() as u32) as usize);
        if board.is_free(pos) {
            board.place_food(pos);
        }
    }
    planner.appraise(board)
}

/// Plays up to the meal, and returns the moves.
fn eat(planner: &mut Lookahead, board: &mut Board) -> f64 {
    let mut plan = Vec::new();
    planner.plan(board, &mut plan);
    for &dir in &plan {
        board.advance(dir);
    }
    plan.len() as f64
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

fn shaken(weights: &Weights, random: &mut Random) -> Weights {
    let factors: [f64; FEATURES] = std::array::from_fn(|_| random.random_range(1.0 - SHAKE..1.0 + SHAKE));
    let shake =
        |row: [i16; FEATURES]| std::array::from_fn(|index| (f64::from(row[index]) * factors[index]) as i16);
    weights.map(|by_fill| by_fill.map(shake))
}
