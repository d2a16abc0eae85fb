//! What holds for every tiling and mask.

use image::{GrayImage, Luma};
use mazesnake::grid::Size;
use mazesnake::maze::shape::{Mask, MaskError, Shape, Tiling, distance, lerp, touches};

/// A picture of 200 by 160 pixels, dark where `is_dark` says so of the offset from its middle.
pub fn picture(is_dark: impl Fn(f32, f32) -> bool) -> GrayImage {
    GrayImage::from_fn(200, 160, |x, y| {
        Luma([if is_dark(x as f32 - 100.0, y as f32 - 80.0) { 30 } else { 240 }])
    })
}

pub fn ring() -> GrayImage {
    picture(|x, y| (25.0..70.0).contains(&x.hypot(y)))
}

fn tilings() -> impl Iterator<Item = Tiling> {
    Shape::ALL.into_iter().flat_map(|shape| {
        let whole = [[2, 2], [2, 7], [9, 2], [5, 6], [51, 50]].map(|size| Tiling::new(shape, size.into()));
        whole.into_iter().chain([Mask::new(&ring()).unwrap().fill(shape, Size::new(30, 30)).unwrap()])
    })
}

#[test]
fn neighbours_face_each_other_across_one_wall_that_one_of_them_owns() {
    for tiling in tilings() {
        for cell in tiling.cells() {
            for (side, next) in tiling.neighbours(cell) {
                let facing = tiling.facing(cell, side);
                assert_eq!(tiling.neighbour(next, facing), Some(cell));
                assert_ne!(tiling.owns(cell, side), tiling.owns(next, facing));
                let [ours, theirs] = [tiling.wall(cell, side), tiling.wall(next, facing)];
                assert!([0.0, 0.5, 1.0].iter().all(|&at| touches(ours.at(at), theirs.at(at))), "{ours:?}");
                assert!(distance(ours.at(0.0), ours.at(1.0)) > 0.7, "too narrow for a door: {ours:?}");
            }
        }
    }
}

#[test]
fn a_cell_holds_the_points_within_its_walls() {
    for tiling in tilings() {
        for cell in tiling.cells() {
            for side in 0..tiling.sides(cell) {
                let (centre, wall) = (tiling.centre(cell), tiling.wall(cell, side));
                assert_eq!(tiling.cell_at(lerp(centre, wall.at(0.3), 0.9)), Some(cell));
                assert_eq!(tiling.cell_at(lerp(centre, wall.at(0.5), 1.1)), tiling.neighbour(cell, side));
            }
        }
    }
}

#[test]
fn the_doors_are_at_the_top_and_the_bottom() {
    for tiling in tilings() {
        let ([top, bottom], [entrance, exit]) = (tiling.bounds().map(|corner| corner[1]), tiling.doors());
        assert!(tiling.outside(entrance, 1.5)[1] < top && tiling.outside(exit, 1.5)[1] > bottom);
    }
}

#[test]
fn a_mask_keeps_its_proportions_and_its_hole_and_ignores_a_speck() {
    let oval = picture(|x, y| (12.0..35.0).contains(&(x / 2.0).hypot(y)) || (x - 95.0).hypot(y - 75.0) < 1.5);
    for shape in Shape::ALL {
        let tiling = Mask::new(&oval).unwrap().fill(shape, Size::new(80, 80)).unwrap();
        let [low, high] = tiling.bounds();
        assert!(((high[0] - low[0]) / (high[1] - low[1]) - 2.0).abs() < 0.12, "{shape:?}");
        assert_eq!(tiling.cell_at(lerp(low, high, 0.5)), None);
    }
}

#[test]
fn a_mask_that_is_not_one_part_is_refused() {
    assert_eq!(Mask::new(&picture(|_, _| false)), Err(MaskError::Empty));
    assert_eq!(Mask::new(&picture(|x, y| (x.abs() - 50.0).hypot(y) < 30.0)), Err(MaskError::SeveralParts(2)));
    let dumbbell = Mask::new(&picture(|x, y| (x.abs() - 50.0).hypot(y) < 30.0 || y.abs() < 2.0)).unwrap();
    assert_eq!(dumbbell.fill(Shape::Square, Size::new(12, 12)), Err(MaskError::TooThin(Size::new(12, 12))));
    assert!(dumbbell.fill(Shape::Square, Size::new(120, 120)).is_ok());
    let black = Mask::new(&GrayImage::new(1, 1)).unwrap();
    assert_eq!(black.fill(Shape::Square, Size::new(5, 5)), Ok(Tiling::new(Shape::Square, Size::new(5, 5))));
}
