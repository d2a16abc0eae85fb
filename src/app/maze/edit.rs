//! Editing with the pointer: dragging and placing the ends, and painting walls and terrain.

use bevy::prelude::*;

use super::load::Request;
use super::sheet::{Sheet, SheetEdited};
use crate::app::action::Action;
use crate::app::board::{Grabbed, Stroke, StrokePart};
use crate::app::files::Notices;
use crate::app::frame::Shown;
use crate::grid::Pos;
use crate::options::Scene;

/// How near to an end a finger must land to take hold of it, in points.
const GRAB_REACH: f32 = 18.0;
/// The brush's radius in corridors, where a corridor is many cells wide.
const BRUSH_RADIUS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.insert_resource(Brush { tool: Tool::Move, mud: 5 }).add_observer(follow_stroke).add_observer(obey);
}

/// What a drag does where it takes hold of no end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Pans the view.
    Move,
    Wall,
    Floor,
    Mud,
}

#[derive(Resource)]
pub struct Brush {
    pub tool: Tool,
    /// The cost that [`Tool::Mud`] paints.
    pub mud: u16,
}

/// What the stroke that is under way does.
#[derive(Clone, Copy)]
enum Hold {
    Start,
    /// The goal of this index, which is one past the last for a new one.
    Goal(usize),
    Paint {
        cell: Option<u16>,
        last: Vec2,
    },
}

fn take_hold(sheet: &Sheet, brush: &Brush, stroke: &Stroke) -> Option<Hold> {
    let paint = |cell| Some(Hold::Paint { cell, last: stroke.at });
    let finger = if brush.tool == Tool::Move { GRAB_REACH / stroke.scale } else { 0.0 };
    let distance = |end: Pos| sheet.geometry.centre(end).distance(stroke.at);
    let goals = sheet.ends.goals.iter().enumerate().map(|(index, &goal)| (Hold::Goal(index), distance(goal)));
    let ends = sheet.ends.start.map(|start| (Hold::Start, distance(start))).into_iter().chain(goals);
    let reach = finger.max(sheet.geometry.corridor / 2.0);
    let near = ends.filter(|&(_, distance)| distance <= reach).min_by(|a, b| a.1.total_cmp(&b.1));
    near.map(|(hold, _)| hold).or(match brush.tool {
        Tool::Move if sheet.ends.start.is_none() => Some(Hold::Start),
        Tool::Move => sheet.ends.goals.is_empty().then_some(Hold::Goal(0)),
        Tool::Wall => paint(None),
        Tool::Floor => paint(Some(1)),
        Tool::Mud => paint(Some(brush.mud)),
    })
}

/// The cells within `radius` of `point`, and at least the one under it.
fn cells_around(sheet: &Sheet, point: Vec2, radius: f32) -> impl Iterator<Item = Pos> + use<> {
    let geometry = sheet.geometry;
    let [first, under, last] = [point - radius, point, point + radius].map(|point| geometry.cell_at(point));
    let square = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)));
    square.filter(move |&cell| cell == under || geometry.centre(cell).distance(point) <= radius)
}

/// The floor nearest to `point`, if there is any close by. Between posts, that is a cell and not a gap in a wall.
fn floor_near(sheet: &Sheet, stroke: &Stroke) -> Option<Pos> {
    let geometry = sheet.geometry;
    let reach = (GRAB_REACH / stroke.scale).clamp(geometry.corridor, 40.0 * geometry.corridor);
    let thinness = |cell: Pos| 1.0 - (geometry.centre(cell) - geometry.corner(cell)).min_element() * 2.0;
    let distance = |&cell: &Pos| geometry.centre(cell).distance(stroke.at) + thinness(cell);
    let floor = cells_around(sheet, stroke.at, reach).filter(|&cell| sheet.maze.is_floor(cell));
    floor.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Paints along the line from `from` to `to`, and gives the cells that changed.
fn paint(sheet: &mut Sheet, from: Vec2, to: Vec2, cell: Option<u16>) -> Vec<Pos> {
    let geometry = sheet.geometry;
    let radius = if geometry.is_lattice() { 0.0 } else { BRUSH_RADIUS * geometry.corridor };
    // Closer than the thinnest wall, so that a quick drag leaves no gaps.
    let dabs = (from.distance(to) / 0.15_f32.max(radius / 2.0)).ceil().clamp(1.0, 1e5);
    let (mut changed, mut last) = (Vec::new(), geometry.cell_at(from));
    for dab in 0..=dabs as u32 {
        let point = from.lerp(to, dab as f32 / dabs);
        // A corridor that is dug across a corner must still be one that can be walked.
        let under = geometry.cell_at(point);
        let bridge = Pos::new(under.x, std::mem::replace(&mut last, under).y);
        for pos in cells_around(sheet, point, radius).chain([bridge]) {
            // Mud lies on floor, and knocks down no wall.
            let is_allowed = cell.is_none_or(|cost| cost == 1) || sheet.maze.is_floor(pos);
            changed.extend((is_allowed && sheet.paint(pos, cell)).then_some(pos));
        }
    }
    changed
}

fn follow_stroke(
    stroke: On<Stroke>,
    (shown, brush): (Res<Shown>, Res<Brush>),
    mut sheet: ResMut<Sheet>,
    (mut grabbed, mut notices): (ResMut<Grabbed>, ResMut<Notices>),
    mut hold: Local<Option<Hold>>,
    mut commands: Commands,
) {
    if shown.0 != Scene::Maze {
        *hold = None;
        return sheet.history.close();
    }
    if stroke.part == StrokePart::Begin {
        *hold = take_hold(&sheet, &brush, &stroke);
        grabbed.0 = hold.is_some();
    }
    let edited = match &mut *hold {
        None => None,
        Some(Hold::Paint { cell, last }) => {
            let changed = paint(&mut sheet, std::mem::replace(last, stroke.at), stroke.at, *cell);
            if let Some(photo) = &mut sheet.photo {
                // The picture would hide the paint.
                photo.is_shown = false;
            }
            (!changed.is_empty()).then_some(changed)
        }
        Some(end) => floor_near(&sheet, &stroke).and_then(|cell| {
            let (mut start, mut goals) = (sheet.ends.start, sheet.ends.goals.clone());
            match *end {
                Hold::Goal(index) if index < goals.len() => goals[index] = cell,
                Hold::Goal(_) => goals.push(cell),
                _ => start = Some(cell),
            }
            sheet.place_ends(start, goals).then(Vec::new)
        }),
    };
    if let Some(cells) = edited {
        notices.latest = None;
        commands.trigger(SheetEdited(cells));
    }
    if stroke.part == StrokePart::End {
        *hold = None;
        sheet.history.close();
    }
}

fn obey(action: On<Action>, shown: Res<Shown>, mut sheet: ResMut<Sheet>, mut commands: Commands) {
    match (*action, shown.0) {
        (Action::Undo, Scene::Maze) => match sheet.undo() {
            Some(cells) => commands.trigger(SheetEdited(cells)),
            None => commands.trigger(Request::Shelved),
        },
        (Action::Redo, Scene::Maze) => {
            sheet.redo().into_iter().for_each(|cells| commands.trigger(SheetEdited(cells)))
        }
        (Action::TogglePicture, Scene::Maze) => {
            sheet.photo.iter_mut().for_each(|photo| photo.is_shown ^= true)
        }
        _ => {}
    }
}
