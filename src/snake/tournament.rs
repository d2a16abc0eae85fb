//! Many games of one strategy on all cores, summed up.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{Effort, Game, Outcome, Player, Record, StrategyInfo};
use crate::grid::Size;

/// A thread may hold finished games of this many cells in all while an earlier one is still being played. Small
/// games then rarely wait for each other, and the long records of large ones never pile up.
const CELLS_AHEAD: usize = 4096;

/// The games that each strategy plays. Memory does not grow with their number.
///
/// ```
/// use mazesnake::grid::Size;
/// use mazesnake::snake::{Tournament, strategy_named};
///
/// let standing = Tournament::new(Size::new(6, 5), 20).play(strategy_named("cycle").unwrap());
/// assert_eq!((standing.wins, standing.mean_length()), (20, Some(30.0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tournament {
    /// The board, which must pass [`check_size`](super::check_size).
    pub size: Size,
    /// How many games.
    pub games: u64,
    /// Game `k`, counted from 0, has this seed plus `k`.
    pub first_seed: u64,
    /// The effort of a strategy that searches.
    pub effort: Effort,
    /// How many games are played at a time. It changes no result.
    pub jobs: NonZeroUsize,
    /// Whether to write a [`Record`] of each game.
    pub keeps_records: bool,
}

impl Tournament {
    /// `games` games from seed 0, at normal effort, on all cores and without records.
    pub fn new(size: Size, games: u64) -> Self {
        let jobs = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { size, games, first_seed: 0, effort: Effort::default(), jobs, keeps_records: false }
    }

    /// Lets `strategy` play every game.
    pub fn play(&self, strategy: &StrategyInfo) -> Standing {
        self.play_until(strategy, &AtomicBool::new(false), |_| {})
    }

    /// Calls `finished` after each game, in the order of the seeds, with its record if records are kept. Once
    /// `stop` is set, the games under way are dropped, and the standing counts those that had finished.
    pub fn play_until(
        &self,
        strategy: &StrategyInfo,
        stop: &AtomicBool,
        mut finished: impl FnMut(Option<Record>),
    ) -> Standing {
        let jobs = self.games.min(self.jobs.get() as u64);
        let mut standing = Standing::default();
        thread::scope(|scope| {
            // The threads take the seeds in turn, so hearing them in turn keeps the order without a buffer.
            let start_job = |first| {
                let (sender, receiver) = mpsc::sync_channel(CELLS_AHEAD / self.size.area().max(1));
                let seeds =
                    (first..self.games).step_by(jobs as usize).map(|k| self.first_seed.wrapping_add(k));
                let mut games = seeds.map_while(|seed| self.play_one(strategy, seed, stop));
                scope.spawn(move || games.try_for_each(|game| sender.send(game).ok()));
                receiver
            };
            let mut running: Vec<_> = (0..jobs).map(start_job).collect();
            while !running.is_empty() {
                running.retain(|job| {
                    let Ok((game, record)) = job.recv() else { return false };
                    standing.add(&game);
                    finished(record);
                    true
                });
            }
        });
        standing
    }

    fn play_one(
        &self,
        strategy: &StrategyInfo,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<(Game, Option<Record>)> {
        let mut player = Player::new(self.size, seed, strategy, self.effort);
        let start = player.game().board().head();
        let (mut moves, mut food) = (Vec::new(), Vec::from_iter(player.game().board().food()));
        while player.game().outcome().is_none() {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            player.advance(&mut moves, &mut food);
            if !self.keeps_records {
                moves.clear();
            }
        }
        let (game, strategy) = (player.game().clone(), strategy.name.into());
        let record = Record { size: self.size, seed, strategy, start, food, moves, outcome: game.outcome() };
        Some((game, self.keeps_records.then_some(record)))
    }
}

/// How a strategy did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Games in which it filled the board.
    pub wins: u64,
    /// Games in which it ran into a wall or itself.
    pub crashes: u64,
    /// Games in which it stopped reaching the food.
    pub stalls: u64,
    length_sum: u64,
    /// Over the wins only: a snake that dies early makes few moves.
    moves_sum: u128,
    squared_moves_sum: u128,
}

impl Standing {
    /// The games played to an end.
    pub fn games(&self) -> u64 {
        self.wins + self.crashes + self.stalls
    }

    /// The mean length at the end of a game.
    pub fn mean_length(&self) -> Option<f64> {
        (self.games() > 0).then(|| self.length_sum as f64 / self.games() as f64)
    }

    /// The mean moves of the games that were won.
    pub fn mean_moves(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.moves_sum as f64 / self.wins as f64)
    }

    /// The sample standard deviation of those moves, from two wins on.
    pub fn sd_moves(&self) -> Option<f64> {
        let wins = u128::from(self.wins);
        let spread = wins * self.squared_moves_sum - self.moves_sum.pow(2);
        (wins > 1).then(|| (spread as f64 / (wins * (wins - 1)) as f64).sqrt())
    }

    /// The standard error of [`mean_moves`](Self::mean_moves).
    pub fn standard_error(&self) -> Option<f64> {
        Some(self.sd_moves()? / (self.wins as f64).sqrt())
    }

    fn add(&mut self, game: &Game) {
        self.length_sum += game.board().length() as u64;
        match game.outcome() {
            Some(Outcome::Won) => {
                self.wins += 1;
                self.moves_sum += u128::from(game.moves());
                self.squared_moves_sum += u128::from(game.moves()).pow(2);
            }
            Some(Outcome::Crashed) => self.crashes += 1,
            Some(Outcome::Stalled) | None => self.stalls += 1,
        }
    }
}
