//! What stands on a maze's tiles: the mouse, the ends, and the lines of the path and the route.

use bevy::prelude::*;

use super::{Layer, at};
use crate::app::board::{CameFrom, GridPos, Placed};
use crate::app::clock::Clock;
use crate::app::frame::PerScene;
use crate::app::maze::lineup::Lineup;
use crate::app::maze::plan::{MOST_DETAILED_CELLS, Planner};
use crate::app::maze::play::Mouse;
use crate::app::maze::run::Run;
use crate::app::maze::sheet::Sheet;
use crate::app::maze::solve::Solution;
use crate::app::render::{Line, Sprites, facing};
use crate::app::theme::{self, tint};
use crate::grid::Pos;
use crate::options::Scene;

/// A route with more turning points than this is too fine for a line, and the tiles colour its cells instead.
const MOST_LINE_POINTS: usize = 6_000;
/// Sprites are drawn at least this many points across, so that they can be found and dragged in a large maze.
const SMALLEST_SPRITE: f32 = 19.0;
/// How quickly the mouse turns: the share of a turn that is left after a step.
const TURN_LEFT_AFTER_A_STEP: f32 = 0.05;

/// Whether a mouse's path is drawn as a line, and not by the colour of its cells.
pub fn has_path_line(sheet: &Sheet) -> bool {
    sheet.geometry.is_lattice() && sheet.maze.size().area() <= MOST_DETAILED_CELLS
}

/// Whether the route is drawn as a line, and not by the colour of its cells.
pub fn has_route_line(solution: &Solution) -> bool {
    solution.line.len() <= MOST_LINE_POINTS
}

/// The entities that are drawn on a board.
#[derive(Component)]
pub struct Drawn {
    path: Entity,
    route: Entity,
    /// The start, then a cheese for each goal.
    ends: Vec<Entity>,
}

pub fn dress_boards(
    boards: Query<Entity, Added<Run>>,
    mice: Query<Entity, Added<Mouse>>,
    sprites: Res<Sprites>,
    mut commands: Commands,
) {
    for board in &boards {
        let [path, route] =
            [(theme::PATH, Layer::Path), (theme::ROUTE, Layer::Route)].map(|(colour, layer)| {
                commands.spawn((Line::new(colour), at(Vec2::ZERO, layer), ChildOf(board))).id()
            });
        commands.entity(board).insert(Drawn { path, route, ends: Vec::new() });
    }
    for mouse in &mice {
        commands.entity(mouse).insert(Sprites::square(&sprites.mouse, 1.3));
    }
}

fn sprite_scale(sheet: &Sheet, placed: &Placed) -> Vec3 {
    Vec2::splat(sheet.geometry.corridor.max(SMALLEST_SPRITE / placed.scale)).extend(1.0)
}

pub fn place_ends(
    mut boards: Query<(Entity, &Placed, &mut Drawn)>,
    mut transforms: Query<&mut Transform>,
    (sheet, lineup, sprites): (Res<Sheet>, Res<Lineup>, Res<Sprites>),
    mut commands: Commands,
) {
    let ends: Vec<_> =
        sheet.ends.start.iter().chain(&sheet.ends.goals).filter(|_| !lineup.is_carving).collect();
    for (board, placed, mut drawn) in &mut boards {
        let kept = ends.len().min(drawn.ends.len());
        drawn.ends.drain(kept..).for_each(|end| commands.entity(end).despawn());
        for (index, &&cell) in ends.iter().enumerate() {
            let transform =
                at(sheet.geometry.centre(cell), Layer::Ends).with_scale(sprite_scale(&sheet, placed));
            if let Some(Ok(mut present)) = drawn.ends.get(index).map(|&end| transforms.get_mut(end)) {
                present.set_if_neq(transform);
            } else {
                let start = Sprite { color: tint(theme::START), ..Sprites::square(&sprites.disc, 0.9) };
                let sprite = if index == 0 { start } else { Sprites::square(&sprites.cheese, 1.0) };
                drawn.ends.push(commands.spawn((sprite, transform, ChildOf(board))).id());
            }
        }
    }
}

/// How far the mouse of `run` has come through its last step. One whose run is over stands still.
fn glide(run: &Run, clock: &Clock) -> f32 {
    if run.steps() == clock.position() { clock.glide() } else { 1.0 }
}

/// The first `share` of the line through `cells`, by length in steps.
fn leading_part(cells: &[Pos], share: f32, sheet: &Sheet) -> Vec<Vec2> {
    let steps = |&[from, to]: &[Pos; 2]| from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) as f32;
    let mut left = share * cells.array_windows().map(steps).sum::<f32>();
    let mut points: Vec<_> = cells.first().map(|&first| sheet.geometry.centre(first)).into_iter().collect();
    for leg in cells.array_windows().take_while(|_| share > 0.0) {
        let [from, to] = leg.map(|cell| sheet.geometry.centre(cell));
        points.push(from.lerp(to, (left / steps(leg)).min(1.0)));
        left -= steps(leg);
        if left <= 0.0 {
            break;
        }
    }
    points
}

fn route_points(run: &Run, planner: &Planner, sheet: &Sheet, clock: &Clock) -> Vec<Vec2> {
    let Some(solution) = run.solution.as_ref().filter(|solution| has_route_line(solution)) else {
        return Vec::new();
    };
    let steps = solution.outcome.route.as_ref().map_or(0, |route| route.steps()).max(1) as f32;
    // On the way to the end, as after an edit, the route does not wait for the shading.
    let share = match run.kept {
        _ if clock.is_seeking() && clock.end == Some(clock.target()) => 1.0,
        0 => return Vec::new(),
        kept if planner.is_mouse => (kept - 1) as f32 / steps,
        kept => (kept as f32 - 2.0 + glide(run, clock)) / steps,
    };
    leading_part(&solution.line, share, sheet)
}

fn path_points(run: &Run, sheet: &Sheet, clock: &Clock) -> Vec<Vec2> {
    let cells =
        run.path.get(run.reviewed.saturating_sub(1)..).filter(|_| has_path_line(sheet)).unwrap_or_default();
    let turns = cells.array_windows().filter(|[a, b, c]| (b.x - a.x, b.y - a.y) != (c.x - b.x, c.y - b.y));
    let corners = cells.first().into_iter().chain(turns.map(|[_, turn, _]| turn));
    let mut points: Vec<_> = corners.map(|&cell| sheet.geometry.centre(cell)).collect();
    if let Some(&here) = cells.last() {
        let (from, is_walking) = (run.came_from().unwrap_or(here), run.reviewed == 0);
        let is_retreating = is_walking && cells.iter().nth_back(1) != Some(&from);
        let [from, here] = [from, here].map(|cell| sheet.geometry.centre(cell));
        points.extend(is_retreating.then_some(here));
        points.push(if is_walking { from.lerp(here, glide(run, clock)) } else { here });
    }
    points
}

pub fn draw_lines(
    boards: Query<(&Run, &Planner, &Placed, &Drawn)>,
    mut lines: Query<&mut Line>,
    sheet: Res<Sheet>,
    clocks: Res<PerScene<Clock>>,
) -> Result {
    let clock = &clocks[Scene::Maze];
    for (run, planner, placed, drawn) in &boards {
        let width =
            |corridors: f32, points: f32| (corridors * sheet.geometry.corridor).max(points / placed.scale);
        let path =
            Line { points: path_points(run, &sheet, clock), width: width(0.2, 1.5), colour: theme::PATH };
        lines.get_mut(drawn.path)?.set_if_neq(path);
        let route = Line {
            points: route_points(run, planner, &sheet, clock),
            width: width(0.32, 2.5),
            colour: theme::ROUTE,
        };
        lines.get_mut(drawn.route)?.set_if_neq(route);
    }
    Ok(())
}

pub fn place_mice(
    mut mice: Query<(&ChildOf, &GridPos, &CameFrom, &mut Transform), With<Mouse>>,
    boards: Query<(&Run, &Planner, &Placed, &Drawn)>,
    lines: Query<&Line>,
    (sheet, clocks, time): (Res<Sheet>, Res<PerScene<Clock>>, Res<Time>),
) -> Result {
    let clock = &clocks[Scene::Maze];
    for (parent, pos, from, mut transform) in &mut mice {
        let (run, planner, placed, drawn) = boards.get(parent.0)?;
        let [from, to] = [from.0, pos.0].map(|cell| sheet.geometry.centre(cell));
        let (point, heading) = match lines.get(drawn.route)?.points[..] {
            // The route's line keeps to the middle of a wide corridor, where its cells do not.
            [.., before, tip] if !planner.is_mouse && run.kept > 1 => (tip, tip - before),
            _ if run.reviewed > 0 => (to, to - from),
            _ => (from.lerp(to, glide(run, clock)), to - from),
        };
        // Once the run is over, it stands back from the cheese, so that both can be seen.
        let scale = sprite_scale(&sheet, placed);
        let has_arrived = sheet.ends.goals.contains(&pos.0)
            && (run.reviewed > 0 && planner.is_mouse || glide(run, clock) >= 1.0);
        let point = point - heading.normalize_or_zero() * if has_arrived { 0.75 * scale.x } else { 0.0 };
        let is_moving = !clock.paused && !clock.is_at_end();
        let lag = if is_moving {
            TURN_LEFT_AFTER_A_STEP.powf(time.delta_secs() * clock.rate().min(25.0) as f32)
        } else {
            0.0
        };
        transform.set_if_neq(
            at(point, Layer::Mouse)
                .with_scale(scale)
                .with_rotation(facing(heading).slerp(transform.rotation, lag)),
        );
    }
    Ok(())
}
