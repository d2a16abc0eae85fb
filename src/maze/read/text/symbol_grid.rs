//! A rectangle of symbols whose meaning is not known yet, in one byte a cell.

use std::collections::HashMap;

use super::symbol::{BLANK, Symbol, name_of};
use super::{Error, Fault};
use crate::grid::{Pos, Size};
use crate::maze::read::Layout;

/// An index into the symbols of a grid.
pub type Id = u8;
/// A blank cell.
pub const BLANK_ID: Id = 0;
/// A cost that has no symbol of its own, as there are too many.
pub const FURTHER_COST: Id = Id::MAX;
/// Costs get symbols while there are fewer than this, which leaves room for whatever else follows.
const MOST_COST_SYMBOLS: usize = 128;

/// Gives each new symbol the next id.
pub struct Alphabet {
    symbols: Vec<Symbol>,
    by_spelling: HashMap<String, Id>,
    by_ascii: [Option<Id>; 256],
    further_costs: Vec<u16>,
}

impl Alphabet {
    pub fn new() -> Self {
        let by_spelling = HashMap::from([(BLANK.into(), BLANK_ID)]);
        Self {
            symbols: vec![Symbol::new(BLANK)],
            by_spelling,
            by_ascii: [None; 256],
            further_costs: Vec::new(),
        }
    }

    pub fn symbol(&self, id: Id) -> Option<&Symbol> {
        self.symbols.get(usize::from(id))
    }

    /// The id of the next cell in reading order.
    #[inline]
    pub fn id(&mut self, typed: &str) -> Result<Id, Fault> {
        match *typed.as_bytes() {
            [ascii] => self.ascii_id(ascii),
            _ => self.by_spelling.get(typed).copied().map_or_else(|| self.add(typed), Ok),
        }
    }

    /// Appends the id of every character of an ASCII text.
    pub fn extend_ascii(&mut self, text: &str, cells: &mut Vec<Id>) -> Result<(), Fault> {
        // Most rows bring no new symbol, and a loop without branches is several times as fast.
        let known = self.by_ascii.map(|id| id.unwrap_or(FURTHER_COST));
        let first = cells.len();
        cells.extend(text.bytes().map(|ascii| known[usize::from(ascii)]));
        if cells[first..].contains(&FURTHER_COST) {
            for (cell, ascii) in cells[first..].iter_mut().zip(text.bytes()) {
                *cell = self.ascii_id(ascii)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn ascii_id(&mut self, ascii: u8) -> Result<Id, Fault> {
        if let Some(id) = self.by_ascii[usize::from(ascii)] {
            return Ok(id);
        }
        let id = self.add(char::from(ascii).encode_utf8(&mut [0; 4]))?;
        self.by_ascii[usize::from(ascii)] = Some(id).filter(|&id| id != FURTHER_COST);
        Ok(id)
    }

    #[cold]
    fn add(&mut self, typed: &str) -> Result<Id, Fault> {
        let is_crowded = self.symbols.len() >= MOST_COST_SYMBOLS;
        // A plain cost is its own name, and there may be millions of them.
        let is_plain = !typed.starts_with(['0', '+']) && typed.parse::<u16>().is_ok();
        let name = if is_plain { typed.into() } else { name_of(typed) };
        let id = match (self.by_spelling.get(&*name), name.parse()) {
            (Some(&id), _) => id,
            (None, Ok(cost @ 1..)) if is_crowded => {
                self.further_costs.push(cost);
                return Ok(FURTHER_COST);
            }
            _ if name.contains(char::REPLACEMENT_CHARACTER) => return Err(Fault::Encoding),
            _ if self.symbols.len() == usize::from(FURTHER_COST) => {
                let is_number = name.parse::<f64>().is_ok();
                return Err(if is_number {
                    Fault::BadCost { number: name.into() }
                } else {
                    Fault::TooManySymbols
                });
            }
            _ => {
                self.symbols.push(Symbol::new(&name));
                (self.symbols.len() - 1) as Id
            }
        };
        self.by_spelling.extend([(name.into_owned(), id), (typed.into(), id)]);
        Ok(id)
    }
}

pub struct SymbolGrid {
    pub size: Size,
    pub layout: Layout,
    /// In reading order.
    pub cells: Vec<Id>,
    /// What the cells that hold [`FURTHER_COST`] cost, in reading order.
    pub further_costs: Vec<u16>,
    /// The line that each row comes from.
    pub lines: Vec<usize>,
    /// A line beside the grid whose numbers may be the positions of its ends.
    pub positions_line: Option<usize>,
    /// Whether it is drawn as micromouse contests do.
    pub is_micromouse: bool,
    symbols: Vec<Symbol>,
}

impl SymbolGrid {
    pub fn new(size: Size, layout: Layout, cells: Vec<Id>, lines: Vec<usize>, alphabet: Alphabet) -> Self {
        let Alphabet { mut symbols, further_costs, .. } = alphabet;
        // Neighbours are often alike. With one counter for both, each addition would wait for the last.
        let mut counts = [[0u32; 256]; 4];
        for four in cells.chunks(4) {
            four.iter().zip(&mut counts).for_each(|(&id, counts)| counts[usize::from(id)] += 1);
        }
        for (id, symbol) in symbols.iter_mut().enumerate() {
            symbol.count = counts.iter().map(|counts| counts[id] as usize).sum();
        }
        Self {
            size,
            layout,
            cells,
            further_costs,
            lines,
            positions_line: None,
            is_micromouse: false,
            symbols,
        }
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> Id {
        self.cells[self.size.index(pos)]
    }

    /// The symbol at a position in the file's own coordinates.
    pub fn under(&self, position: Option<Pos>) -> Option<Id> {
        self.layout.to_cell(position?).filter(|&cell| self.size.contains(cell)).map(|cell| self.at(cell))
    }

    /// The symbols that occur, the commonest first.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids: Vec<_> = (0..self.symbols.len() as Id).filter(|&id| self[id].count > 0).collect();
        ids.sort_by_key(|&id| std::cmp::Reverse(self[id].count));
        ids
    }

    pub fn names(&self, ids: &[Id]) -> Vec<String> {
        ids.iter().map(|&id| self[id].name.clone()).collect()
    }

    /// The cells that hold a symbol, in reading order.
    pub fn cells_of(&self, id: Id) -> impl Iterator<Item = Pos> {
        // `contains` is many times faster than a comparison of each cell, and most rows lack a mark.
        let rows =
            self.cells.chunks(self.size.width as usize).zip(0..).filter(move |(row, _)| row.contains(&id));
        rows.flat_map(move |(row, y)| {
            row.iter().zip(0..).filter(move |&(&other, _)| other == id).map(move |(_, x)| Pos::new(x, y))
        })
    }

    /// A fault of the first cell that holds a symbol, given that cell's column.
    pub fn fault_of(&self, id: Id, fault: impl FnOnce(usize) -> Fault) -> Error {
        let pos = self.cells_of(id).next().unwrap_or_default();
        fault(pos.x as usize + 1).at(self.lines[pos.y as usize])
    }
}

impl std::ops::Index<Id> for SymbolGrid {
    type Output = Symbol;

    /// [`FURTHER_COST`] has no symbol.
    fn index(&self, id: Id) -> &Symbol {
        &self.symbols[usize::from(id)]
    }
}
