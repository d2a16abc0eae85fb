//! Lines and arcs, of which every wall and route is made.

use std::f32::consts::FRAC_PI_2;

/// `x` to the right and `y` down. A corridor is about 1 wide.
pub type Point = [f32; 2];

/// Ends nearer than this are the same point. It is well above the rounding in the largest maze.
const TOUCHING: f32 = 0.01;

/// A straight or a curved piece of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// From the first point to the second.
    Line([Point; 2]),
    /// A part of a circle round the origin.
    Arc {
        /// The circle's radius.
        radius: f32,
        /// From the first to the second, in radians clockwise from the top.
        angles: [f32; 2],
    },
}

/// The point at `radius` from the origin, `angle` radians clockwise from the top.
pub fn polar(radius: f32, angle: f32) -> Point {
    let (sin, cos) = angle.sin_cos();
    [radius * sin, -radius * cos]
}

/// The point that lies `share` of the way from one to the other.
pub fn lerp(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// The length of the straight line between two points.
pub fn distance(from: Point, to: Point) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

/// Whether two points are the same but for rounding.
pub fn touches(one: Point, other: Point) -> bool {
    (one[0] - other[0]).abs() < TOUCHING && (one[1] - other[1]).abs() < TOUCHING
}

impl Segment {
    /// The point that lies `share` of the way along it.
    pub fn at(self, share: f32) -> Point {
        match self {
            Self::Line([from, to]) => lerp(from, to, share),
            Self::Arc { radius, angles: [from, to] } => polar(radius, from + (to - from) * share),
        }
    }

    /// Its first and its last point.
    pub fn ends(self) -> [Point; 2] {
        match self {
            Self::Line(ends) => ends,
            Self::Arc { radius, angles } => angles.map(|angle| polar(radius, angle)),
        }
    }

    /// Points along it, both ends included. The lines between them stray at most `tolerance` from it.
    pub fn points(self, tolerance: f32) -> impl Iterator<Item = Point> {
        let steps = match self {
            Self::Line(_) => 1.0,
            Self::Arc { radius, angles: [from, to] } => {
                ((to - from).abs() * (radius / (8.0 * tolerance)).sqrt()).ceil().max(1.0)
            }
        };
        (0..=steps as u32).map(move |step| self.at(step as f32 / steps))
    }

    /// The one segment that is this and then `next`, if they go on in one direction.
    /// Arcs stay within a quarter turn, which a Bézier curve follows closely and SVG places exactly.
    fn joined(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Line([a, b]), Self::Line([c, d])) if touches(b, c) => {
                let (first, second) = ([b[0] - a[0], b[1] - a[1]], [d[0] - c[0], d[1] - c[1]]);
                let (cross, dot) = (
                    first[0] * second[1] - first[1] * second[0],
                    first[0] * second[0] + first[1] * second[1],
                );
                (cross.abs() < dot * TOUCHING).then_some(Self::Line([a, d]))
            }
            (Self::Arc { radius, angles: [a, b] }, Self::Arc { radius: next_radius, angles: [c, d] }) => {
                let goes_on =
                    radius == next_radius && (b - c).abs() * radius < TOUCHING && (b > a) == (d > c);
                (goes_on && (d - a).abs() <= FRAC_PI_2).then_some(Self::Arc { radius, angles: [a, d] })
            }
            _ => None,
        }
    }

    /// Appends it to `path`, or lengthens the last segment there where it goes straight on.
    pub(super) fn append_to(self, path: &mut Vec<Self>) {
        match path.last_mut().and_then(|last| Some((last.joined(self)?, last))) {
            Some((joined, last)) => *last = joined,
            None => path.push(self),
        }
    }
}
