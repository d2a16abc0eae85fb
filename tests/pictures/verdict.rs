//! Judging the reader by the truth about a drawn picture.

use kurbo::Vec2;
use mazesnake::grid::Pos;
use mazesnake::maze::read::{ReadOptions, picture};
use mazesnake::maze::search::Algorithm;

use crate::drawing::{Brief, Label, Sample};

/// How far an end may lie from the true one, in corridors.
const END_SLACK: f64 = 2.5;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// A right route, or none where there is none.
    Right,
    Refused(String),
    Wrong(&'static str),
}

/// Options that give the true ends.
pub fn given_ends(sample: &Sample) -> ReadOptions {
    let last = Vec2::new((sample.image.width() - 1).into(), (sample.image.height() - 1).into());
    let [start, goal] =
        sample.ends.map(|at| Some(Pos::new(at.x.clamp(0.0, last.x) as i32, at.y.clamp(0.0, last.y) as i32)));
    ReadOptions { start, goal, ..ReadOptions::default() }
}

/// Reads and solves the picture, and judges the outcome.
pub fn judge(brief: &Brief, sample: &Sample, options: &ReadOptions, algorithm: &Algorithm) -> Verdict {
    let reading = match picture::from_image(&sample.image.clone().into(), options) {
        Ok(reading) => reading,
        Err(error) => return Verdict::Refused(error.to_string()),
    };
    match reading.problem(false).map(|problem| algorithm.start(&problem).finish().route) {
        Err(why) => Verdict::Refused(why.to_string()),
        Ok(Err(_)) if !sample.has_route => Verdict::Right,
        Ok(Err(failure)) => Verdict::Refused(failure.to_string()),
        Ok(Ok(route)) => {
            fault(sample, END_SLACK * brief.corridor, &reading.layout.polyline(&reading.maze, &route))
                .map_or(Verdict::Right, Verdict::Wrong)
        }
    }
}

fn fault(sample: &Sample, slack: f64, route: &[Pos]) -> Option<&'static str> {
    let points: Vec<Vec2> =
        route.iter().map(|at| Vec2::new(at.x.into(), at.y.into()) + Vec2::splat(0.5)).collect();
    let is_near = |at: Vec2, end: usize| (at - sample.ends[end]).hypot() <= slack;
    let (first, last) = (points[0], points[points.len() - 1]);
    let passed = points.array_windows().flat_map(|&[from, to]| {
        let steps = (to - from).hypot().ceil() as u32 * 2;
        (0..steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)))
    });
    let labels: Vec<u16> = (passed.filter(|&at| !is_near(at, 0) && !is_near(at, 1)))
        .map(|at| sample.labels[at.y as usize * sample.image.width() as usize + at.x as usize])
        .collect();
    let is_walled = |&labels: &u16| {
        Label::Wall.is_in(labels) && !Label::UnderAcross.is_in(labels) && !Label::UnderDown.is_in(labels)
    };
    if !(is_near(first, 0) && is_near(last, 1) || is_near(first, 1) && is_near(last, 0)) {
        Some("joins the wrong ends")
    } else if !sample.has_route || labels.iter().any(is_walled) {
        Some("crosses a wall")
    } else {
        labels.iter().any(|&labels| !Label::Inside.is_in(labels)).then_some("leaves the maze")
    }
}
