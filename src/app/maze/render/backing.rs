//! What lies under a maze's tiles: a margin of paper, or the picture that it was read from.

use bevy::prelude::*;

use super::{Layer, at};
use crate::app::board::Board;
use crate::app::maze::geometry::Axis;
use crate::app::maze::run::Run;
use crate::app::maze::sheet::Sheet;
use crate::app::render::{Line, Quads};
use crate::app::theme;

/// The picture is pinned to the grid at about this many lines each way, which evens out a hand-drawn lattice.
const PINS: usize = 64;

/// The entity under a board's tiles, and whether it is the picture.
#[derive(Component)]
pub struct Backing(Entity, bool);

pub fn fit_bounds(mut boards: Query<&mut Board, With<Run>>, sheet: Res<Sheet>) {
    boards.iter_mut().for_each(|mut board| board.bounds = sheet.bounds());
}

/// Pairs of a place on the board and the share of the picture that lies before it, from one side of `span` to the other.
fn pins(edges: &[f32], axis: Axis, pixels: u32, span: [f32; 2]) -> Vec<(f32, f32)> {
    let (last, stride) = (edges.len() - 1, 2 * edges.len().div_ceil(2 * PINS));
    let inner = (0..last)
        .step_by(stride)
        .chain([last])
        .map(|index| (axis.edge(index as i32), edges[index] / pixels as f32));
    [(span[0], 0.0)].into_iter().chain(inner).chain([(span[1], 1.0)]).collect()
}

pub fn lay_backing(
    boards: Query<(Entity, Option<&Backing>), With<Run>>,
    sheet: Res<Sheet>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    let (geometry, photo) = (sheet.geometry, sheet.shown_photo());
    for (board, backing) in
        boards.iter().filter(|(_, backing)| backing.is_none_or(|old| old.1 != photo.is_some()))
    {
        if let Some(old) = backing {
            commands.entity(old.0).despawn();
        }
        let mut new = commands.spawn((at(Vec2::ZERO, Layer::Backing), ChildOf(board)));
        if let Some((photo, placement)) = photo {
            let Rect { min, max } = sheet.bounds();
            let across = pins(&placement.columns, geometry.columns, placement.picture.width, [min.x, max.x]);
            let down = pins(&placement.rows, geometry.rows, placement.picture.height, [min.y, max.y]);
            let mut quads = Quads::default();
            for &[top, bottom] in down.array_windows() {
                for &[left, right] in across.array_windows() {
                    let corners = [(left, top), (left, bottom), (right, top), (right, bottom)];
                    quads.push_corners(
                        corners.map(|(x, y)| Vec2::new(x.0, y.0)),
                        corners.map(|(x, y)| Vec2::new(x.1, y.1)),
                    );
                }
            }
            new.insert((
                Mesh2d(meshes.add(quads.into_mesh())),
                MeshMaterial2d(materials.add(photo.texture.clone())),
            ));
        } else {
            new.insert(Line::around(geometry.floor(), geometry.margin(), theme::PAPER));
        }
        let new = new.id();
        commands.entity(board).insert(Backing(new, photo.is_some()));
    }
}
