//! Running each search flat out in a job, for what its animation needs in advance: its length and its result.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::lineup::{Lineup, Starting};
use super::run::Run;
use super::sheet::Sheet;
use crate::app::board::Board;
use crate::app::files::Notice;
use crate::app::frame::{Awake, Phase};
use crate::app::job::{Job, Task};
use crate::grid::Pos;
use crate::maze::Route;
use crate::maze::read::{Layout, Reading};
use crate::maze::search::{Algorithm, Event, Outcome, Problem, algorithm_named, cheapest_for};

/// A grid of up to this many cells is read, generated or solved in about a millisecond.
pub const LIGHT_CELLS: usize = 20_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Solving>().add_systems(Update, solve.after(Starting).in_set(Phase::Input));
}

/// The steps and the cost of a route, as `solve` reports them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Length {
    pub steps: usize,
    pub cost: f64,
}

/// How a search will go.
#[derive(Serialize, Deserialize)]
pub struct Solution {
    pub outcome: Outcome,
    pub search_steps: u64,
    /// The greatest distance at which a cell is explored.
    pub reach: u32,
    /// The turning points of the route as it is drawn: in a picture, along the middle of the corridors.
    pub line: Vec<Pos>,
    pub length: Option<Length>,
    /// A mouse's path before it is straightened.
    pub walked: Option<Length>,
    pub cheapest: Option<Length>,
    pub caveat: Option<String>,
}

impl Solution {
    /// The cells that are gone over, one a step, once the search has ended: the route, and a mouse's loops with it.
    pub fn review(&self) -> &[Pos] {
        self.outcome.unstraightened.as_ref().or(self.outcome.route.as_ref().ok()).map_or(&[], Route::cells)
    }

    /// The steps of the whole animation.
    pub fn steps(&self) -> u64 {
        self.search_steps + self.review().len() as u64
    }

    fn find(algorithm: &Algorithm, problem: &Problem, layout: &Layout) -> Self {
        let (mut search, mut events, mut search_steps, mut reach) =
            (algorithm.start(problem), Vec::new(), 0, 0);
        let outcome = loop {
            let outcome = search.step(&mut events);
            search_steps += u64::from(!events.is_empty());
            if let Some(&Event::Explored(_, distance)) = events.first() {
                reach = reach.max(distance);
            }
            events.clear();
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        let measure = |route: &Route| {
            let (steps, cost) = layout.length(&problem.maze, route);
            Length { steps, cost }
        };
        let route = outcome.route.as_ref().ok();
        let line = route.map_or(Vec::new(), |route| match layout {
            Layout::Picture(placement) if placement.corridor > 1.0 => layout
                .polyline(&problem.maze, route)
                .into_iter()
                .filter_map(|pixel| layout.to_cell(pixel))
                .collect(),
            _ => route.corners().collect(),
        });
        let length = route.map(measure);
        let cheapest = if algorithm.finds_cheapest(problem) {
            length
        } else {
            cheapest_for(problem).start(problem).finish().route.as_ref().ok().map(measure)
        };
        let (walked, caveat) = (outcome.unstraightened.as_ref().map(measure), algorithm.caveat(problem));
        Self { outcome, search_steps, reach, line, length, walked, cheapest, caveat }
    }
}

#[derive(Default)]
pub struct Solve;

#[derive(Serialize, Deserialize)]
pub struct Question {
    reading: Reading,
    algorithms: Vec<String>,
    diagonal: bool,
}

impl Task for Solve {
    const NAME: &'static str = "solve";
    type Request = Question;
    type Reply = Vec<Solution>;

    fn answer(
        &mut self,
        Question { reading, algorithms, diagonal }: Question,
    ) -> Result<Vec<Solution>, String> {
        let problem = Problem {
            maze: Arc::new(reading.maze),
            ends: reading.ends.map_err(|why| why.to_string())?.cells,
            diagonal,
        };
        let algorithms = algorithms.iter().filter_map(|name| algorithm_named(name));
        Ok(algorithms.map(|algorithm| Solution::find(algorithm, &problem, &reading.layout)).collect())
    }

    fn is_light(question: &Question) -> bool {
        question.reading.maze.size().area() * question.algorithms.len() <= LIGHT_CELLS
    }
}

#[derive(Resource, Default)]
pub struct Solving {
    job: Job<Solve>,
    /// Whether the runs have started anew since the last question.
    is_outdated: bool,
}

impl Solving {
    /// Asks again once the job is free, so that a drag does not pile up work.
    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    /// Asks again without waiting for an answer that may take long.
    pub fn start_afresh(&mut self) {
        if self.job.unanswered() > 0 {
            self.job = Job::default();
        }
        self.outdate();
    }
}

fn solve(
    mut solving: ResMut<Solving>,
    (sheet, lineup): (Res<Sheet>, Res<Lineup>),
    mut runs: Query<(&Board, &mut Run)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if solving.is_outdated {
        solving.job.reply();
        if solving.job.unanswered() == 0 {
            solving.is_outdated = false;
            if !lineup.is_carving && sheet.problem(false).is_some() {
                let algorithms = lineup.algorithms.iter().map(|&name| name.into()).collect();
                solving.job.ask(Question { reading: sheet.reading(), algorithms, diagonal: lineup.diagonal });
            }
        }
    }
    if solving.job.unanswered() > 0 {
        awake.keep();
    }
    match (!solving.is_outdated).then(|| solving.job.reply()).flatten() {
        Some(Ok(solutions)) => {
            let lanes = runs.iter_mut().sort_by_key::<&Board, _>(|board| board.lane);
            lanes.zip(solutions).for_each(|((_, mut run), solution)| run.solution = Some(solution));
        }
        Some(Err(why)) => commands.trigger(Notice::error(why)),
        None => {}
    }
}
