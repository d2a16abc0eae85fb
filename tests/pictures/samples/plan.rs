//! Mazes as line drawings. One unit is about the distance from wall to wall.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use imageproc::union_find::DisjointSetForest;
use mazesnake::random::Random;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::geometry::{Line, Point, distance, mean};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Square,
    /// Square cells within a heart.
    Heart,
    Hexagons,
    Triangles,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Openings,
    /// Two openings, and a wall across the only way between them.
    Blocked,
    /// From one opening to a room in the middle.
    Centre,
    /// Between two coloured marks in a closed maze.
    Marks,
}

pub struct Plan {
    pub walls: Vec<Line>,
    /// The outer wall, with its openings closed.
    pub rim: Vec<Line>,
    pub ends: [Point; 2],
    /// The middle of each opening, and the direction out of it.
    pub doors: Vec<(Point, Point)>,
    /// The maze lies within this distance of the origin, across and down.
    pub reach: Point,
}

/// The lines between two cells, or between a cell and the outside.
struct Border {
    cells: [usize; 2],
    lines: Vec<Line>,
}

impl Plan {
    pub fn new(shape: Shape, task: Task, across: i32, loops: bool, random: &mut Random) -> Self {
        let cells = cells(shape, across);
        let centres: Vec<Point> = cells.iter().map(|cell| mean(cell)).collect();
        let outside = cells.len();
        let (mut rim, mut inner): (Vec<Border>, Vec<Border>) =
            borders(&cells, shape == Shape::Round).into_iter().partition(|border| border.cells[1] == outside);
        let whole_rim: Vec<Line> = rim.iter().flat_map(|border| border.lines.clone()).collect();
        let reach = [0, 1].map(|axis| whole_rim.iter().map(|line| line[0][axis].abs()).fold(0.0, f32::max));

        // The ends lie on roughly opposite sides.
        let angle = random.random_range(0.0..TAU);
        let mut take_door = |angle: f32| {
            let aim = [angle.cos() * reach[0] * 1.2, angle.sin() * reach[1] * 1.2];
            let miss = |border: &Border| distance(mean(border.lines.as_flattened()), aim);
            let index = (0..rim.len()).min_by(|&a, &b| miss(&rim[a]).total_cmp(&miss(&rim[b]))).unwrap();
            rim.swap_remove(index)
        };
        let gates = [take_door(angle), take_door(angle + random.random_range(0.3..0.7) * TAU)];
        let open_gates = match task {
            Task::Openings | Task::Blocked => 2,
            Task::Centre => 1,
            Task::Marks => 0,
        };
        let door = |gate: &Border| {
            let (middle, cell) = (mean(gate.lines.as_flattened()), centres[gate.cells[0]]);
            (middle, [0, 1].map(|axis| (middle[axis] - cell[axis]) / distance(middle, cell)))
        };
        let doors: Vec<(Point, Point)> = gates[..open_gates].iter().map(door).collect();
        let end = |index: usize| {
            doors.get(index).map_or(
                if task == Task::Centre { [0.0; 2] } else { centres[gates[index].cells[0]] },
                |door| door.0,
            )
        };
        let ends = [end(0), end(1)];

        // Kruskal's algorithm, after the walls within the central room are gone.
        let mut joined = DisjointSetForest::new(outside);
        let is_in_room = |cell: usize| {
            task == Task::Centre && shape != Shape::Round && distance(centres[cell], [0.0; 2]) < 1.6
        };
        inner.shuffle(random);
        inner.sort_by_key(|border| !border.cells.into_iter().all(is_in_room));
        let [from, to] = gates.each_ref().map(|gate| gate.cells[0]);
        inner.retain(|&Border { cells: [a, b], ref lines }| {
            let links = |joined: &mut DisjointSetForest, a, b| joined.find(a, from) && joined.find(b, to);
            let is_barred = task == Task::Blocked && (links(&mut joined, a, b) || links(&mut joined, b, a));
            let is_wide = lines.iter().map(|line| distance(line[0], line[1])).sum::<f32>() > 0.5;
            let is_open = is_in_room(a) && is_in_room(b)
                || is_wide && !is_barred && (!joined.find(a, b) || loops && random.random_bool(0.06));
            if is_open {
                joined.union(a, b);
            }
            !is_open
        });
        let standing = inner.iter().chain(&rim).chain(&gates[open_gates..]);
        Self {
            walls: standing.flat_map(|border| border.lines.clone()).collect(),
            rim: whole_rim,
            ends,
            doors,
            reach,
        }
    }
}

impl Shape {
    pub fn draw(random: &mut Random) -> Self {
        use Shape::*;
        *[Square, Square, Square, Square, Square, Heart, Hexagons, Triangles, Round, Round]
            .choose(random)
            .unwrap()
    }
}

/// The outline of every cell, around the origin.
fn cells(shape: Shape, across: i32) -> Vec<Vec<Point>> {
    let half = across / 2;
    let grid =
        |columns: i32, rows: i32| (-rows..=rows).flat_map(move |y| (-columns..=columns).map(move |x| (x, y)));
    let square = |(x, y): (i32, i32)| {
        [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]
            .map(|[dx, dy]| [x as f32 + dx, y as f32 + dy])
            .to_vec()
    };
    match shape {
        Shape::Square => grid(half, half - half / 5).map(square).collect(),
        Shape::Heart => {
            let is_in_heart = |&(x, y): &(i32, i32)| {
                let (x, y) = (x as f32 / (half as f32 + 2.0), -y as f32 / (half as f32 + 2.0));
                x * x + (1.3 * y + 0.3 - 0.8 * x.abs()).powi(2) < 1.0
            };
            grid(half + 2, half + 2).filter(is_in_heart).map(square).collect()
        }
        Shape::Hexagons => {
            let hexagon = |(x, y): (i32, i32)| {
                let corners = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
                corners
                    .map(|[dx, dy]| [(2 * x + (y & 1) + dx) as f32 * 0.6, (3 * y + dy) as f32 * 0.3464])
                    .to_vec()
            };
            grid(half, half).map(hexagon).collect()
        }
        Shape::Triangles => {
            let triangle = |(x, y): (i32, i32)| {
                let up = if (x + y) & 1 == 0 { 0.5 } else { -0.5 };
                [(0, -up), (1, up), (-1, up)].map(|(dx, dy)| [(x + dx) as f32 * 0.58, y as f32 + dy]).to_vec()
            };
            grid(half * 3 / 2, half).map(triangle).collect()
        }
        Shape::Round => rings(half),
    }
}

/// A round room, and rings of cells that split in two as they grow.
fn rings(count: i32) -> Vec<Vec<Point>> {
    let sectors = |ring: i32| 1 << (TAU * (ring as f32 + 0.3)).log2() as u32;
    // Arcs are drawn at the steps of the ring outside them, so that neighbours share their lines.
    let arc = |ring: i32, sector: i32, of: i32| {
        let steps = 2 * sectors(ring);
        (sector * steps / of..=(sector + 1) * steps / of).map(move |step| {
            let angle = (step % steps) as f32 / steps as f32 * TAU;
            [angle.cos(), angle.sin()].map(|part| part * (ring as f32 + 0.3))
        })
    };
    let cell = |ring: i32, sector: i32| {
        arc(ring, sector, sectors(ring)).chain(arc(ring + 1, sector, sectors(ring)).rev()).collect()
    };
    let around = (1..count).flat_map(|ring| (0..sectors(ring)).map(move |sector| cell(ring, sector)));
    around.chain([arc(1, 0, 1).skip(1).collect()]).collect()
}

fn borders(cells: &[Vec<Point>], is_round: bool) -> Vec<Border> {
    let mut sides = BTreeMap::<[[i32; 2]; 2], (Line, [usize; 2])>::new();
    for (index, cell) in cells.iter().enumerate() {
        for (&from, &to) in cell.iter().zip(cell.iter().cycle().skip(1)) {
            let mut key = [from, to].map(|point| point.map(|at| (at * 1000.0).round() as i32));
            key.sort_unstable();
            sides
                .entry(key)
                .and_modify(|side| side.1[1] = index)
                .or_insert(([from, to], [index, cells.len()]));
        }
    }
    let mut borders: Vec<Border> = Vec::new();
    let mut lines: Vec<(Line, [usize; 2])> = sides.into_values().collect();
    lines.sort_by_key(|side| side.1);
    for (line, between) in lines {
        // Two straight sides of a cell on the rim are two borders, and the steps of an arc are one.
        match borders.last_mut() {
            Some(border) if border.cells == between && is_round => border.lines.push(line),
            _ => borders.push(Border { cells: between, lines: vec![line] }),
        }
    }
    borders
}
