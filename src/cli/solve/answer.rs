//! What one search found in one file, as a line of JSON or a row of the table.

use std::time::Duration;

use serde::Serialize;

use super::place::Place;
use crate::grid::Pos;
use crate::maze::read::{EndsKind, Reading};
use crate::maze::search::{Algorithm, Outcome, Problem};

/// Positions are in the file's own coordinates.
#[derive(Serialize)]
pub struct Answer {
    #[serde(flatten)]
    place: Place,
    algorithm: &'static str,
    pub solved: bool,
    ends: EndsKind,
    start: Pos,
    /// Of several goals, the one that was reached.
    goal: Pos,
    steps: Option<usize>,
    cost: Option<f64>,
    explored: usize,
    /// Left empty for the table, which has no use for it.
    pub route: Vec<Pos>,
    /// Why the route may not be a cheapest one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caveat: Option<String>,
    /// Why there is no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// What the symbols of a text were taken to mean, where that is not the usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    legend: Option<String>,
    /// Not in the JSON, so that the same input always gives the same line.
    #[serde(skip)]
    time: Duration,
}

impl Answer {
    pub const HEADER: [&str; 9] =
        ["file", "algorithm", "ends", "start", "goal", "steps", "cost", "explored", "time"];
    pub const TEXT_COLUMNS: usize = 5;

    pub fn new(
        place: &Place,
        algorithm: &Algorithm,
        reading: &Reading,
        problem: &Problem,
        outcome: &Outcome,
        time: Duration,
    ) -> Self {
        let route = outcome.route.as_ref().ok();
        let goal = route.and_then(|route| route.cells().last()).unwrap_or(&problem.ends.goals[0]);
        let (steps, cost) = route.map(|route| reading.layout.length(&reading.maze, route)).unzip();
        Self {
            place: place.clone(),
            algorithm: algorithm.name,
            solved: route.is_some(),
            ends: reading.ends.as_ref().map_or(EndsKind::Given, |ends| ends.kind),
            start: reading.layout.to_file(problem.ends.start),
            goal: reading.layout.to_file(*goal),
            steps,
            cost,
            explored: outcome.explored,
            route: Vec::new(),
            caveat: algorithm.caveat(problem).map(|caveat| caveat.to_string()),
            failure: outcome.route.as_ref().err().map(|failure| failure.to_string()),
            legend: reading.legend.clone(),
            time,
        }
    }

    /// The line under the table that says how the symbols were read.
    pub fn legend_line(&self) -> Option<String> {
        self.legend.as_ref().map(|legend| self.place.note(format_args!("legend: {legend}")))
    }

    pub fn row(&self) -> [String; 9] {
        let cost = |cost: f64| if cost.fract() == 0.0 { cost.to_string() } else { format!("{cost:.2}") };
        [
            self.place.to_string().replace(char::is_control, "?"),
            self.algorithm.into(),
            format!("{:?}", self.ends).to_lowercase(),
            self.start.to_string(),
            self.goal.to_string(),
            self.steps.map_or("no route".into(), |steps| steps.to_string()),
            self.cost.map_or("-".into(), cost),
            self.explored.to_string(),
            format!("{:.2} ms", self.time.as_secs_f64() * 1000.0),
        ]
    }
}
