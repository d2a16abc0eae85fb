//! What a layout makes of moves: their letters, and whether they can cut corners.

use super::Layout;
use crate::grid::Pos;
use crate::maze::Route;

impl Layout {
    /// Whether its walls are whole cells. Where they are lines, a cut corner would skip a cell or cross a wall.
    pub fn has_corners_to_cut(&self) -> bool {
        match self {
            Self::Picture(placement) => placement.corridor <= 1.0,
            layout => *layout == Self::Characters,
        }
    }

    /// The moves of `route` as `U`, `D`, `L` and `R`, with a diagonal as two small letters such as `dr`. A tunnel is
    /// spelt as the steps that it saves. `None` where the cells are not squares.
    ///
    /// ```
    /// use mazesnake::maze::read::{ReadOptions, read};
    /// use mazesnake::maze::search::Algorithm;
    ///
    /// let reading = read(b"S..\n#..\n##G\n", &ReadOptions::default())?.reading;
    /// let route = Algorithm::ASTAR.start(&reading.problem(true)?).finish().route?;
    /// assert_eq!(reading.layout.letters(&route).unwrap(), "RdrD");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn letters(&self, route: &Route) -> Option<String> {
        let cells = route.cells().iter().copied();
        let cells: Vec<Pos> = match self {
            Self::Characters | Self::Picture(_) => cells.collect(),
            Self::Posts => {
                cells.filter(|cell| cell.x & cell.y & 1 == 1).map(|cell| self.to_file(cell)).collect()
            }
            Self::Shaped(_) => return None,
        };
        let mut letters = String::new();
        for &[from, to] in cells.array_windows() {
            let is_diagonal = from.touches(to) && from.manhattan(to) == 2;
            for (change, [less, more]) in [(to.y - from.y, ['U', 'D']), (to.x - from.x, ['L', 'R'])] {
                let letter = if change < 0 { less } else { more };
                let letter = if is_diagonal { letter.to_ascii_lowercase() } else { letter };
                letters.extend(std::iter::repeat_n(letter, change.unsigned_abs() as usize));
            }
        }
        Some(letters)
    }
}
