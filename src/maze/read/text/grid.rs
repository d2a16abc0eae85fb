//! Grids with a character for each cell.

use super::Error;
use super::Sketch;
use super::rows::Rows;
use super::symbols::WALLS;
use crate::grid::BitGrid;
use crate::maze::Maze;
use crate::maze::read::Layout;

pub fn read(rows: &Rows) -> Result<Sketch, Error> {
    let mut walls = WALLS.iter().filter_map(|&symbol| Some((symbol, rows.find(symbol)?)));
    let wall = walls.next().map_or(b'#', |(symbol, _)| symbol);
    // Beside another wall symbol, stars are a route that someone drew.
    if let Some((other, pos)) = walls.find(|&(symbol, _)| symbol != b'*') {
        let (wall, other) = (wall as char, other as char);
        return Err(rows.fault(
            pos,
            format_args!("beside {wall}, {other} may be a wall or a mark; write {wall}, S or G"),
        ));
    }
    if let Some(pos) = rows.find(b'0') {
        return Err(rows.fault(pos, "0 may be wall or floor here; write # for wall and . for floor"));
    }
    Ok(sketch(rows, wall))
}

/// The maze in which `wall` is wall, digits above 1 are terrain and all else is plain floor.
pub fn sketch(rows: &Rows, wall: u8) -> Sketch {
    let mut maze = Maze::new(BitGrid::from_fn(rows.size, |pos| rows.get(pos) != wall));
    for (index, &symbol) in
        rows.symbols.iter().enumerate().filter(|(_, symbol)| matches!(symbol, b'2'..=b'9'))
    {
        maze.set_cell(rows.size.pos(index), Some(u16::from(symbol - b'0')));
    }
    Sketch { maze, marks: rows.marks(), layout: Layout::Characters }
}
