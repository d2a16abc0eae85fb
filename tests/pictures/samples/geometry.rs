pub type Point = [f32; 2];
pub type Line = [Point; 2];

pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

pub fn mean(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32)
}

/// `from`, moved by `times` the vector `by`.
pub fn moved(from: Point, by: Point, times: f32) -> Point {
    [from[0] + by[0] * times, from[1] + by[1] * times]
}

pub fn cross(a: Line, b: Line) -> bool {
    let is_left = |[from, to]: Line, at: Point| {
        (to[0] - from[0]) * (at[1] - from[1]) > (to[1] - from[1]) * (at[0] - from[0])
    };
    is_left(a, b[0]) != is_left(a, b[1]) && is_left(b, a[0]) != is_left(b, a[1])
}

/// The four sides of an upright rectangle.
pub fn rectangle([left, top]: Point, [right, bottom]: Point) -> [Line; 4] {
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    [0, 1, 2, 3].map(|side| [corners[side], corners[(side + 1) % 4]])
}
