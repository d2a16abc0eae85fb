//! Editing a sheet, with undo and redo.

use std::mem;
use std::sync::Arc;

use super::sheet::{LooseEnds, Sheet};
use crate::grid::Pos;

/// What to put back to undo one stroke.
#[derive(Default)]
struct Edit {
    /// In the order they were painted over.
    cells: Vec<(Pos, Option<u16>)>,
    ends: LooseEnds,
}

/// The edits of a sheet.
#[derive(Default)]
pub struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// Whether the latest edit belongs to the stroke that is under way.
    is_open: bool,
    /// Whether there are edits since the sheet was opened or last saved.
    pub is_unsaved: bool,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether walls or terrain differ from what was opened.
    pub fn has_paint(&self) -> bool {
        self.done.iter().any(|edit| !edit.cells.is_empty())
    }

    /// Whether a stroke is under way and has changed something.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Ends the stroke, so that the next change is undone separately.
    pub fn close(&mut self) {
        self.is_open = false;
    }
}

impl Sheet {
    /// Makes `pos` wall or floor of a cost, and tells whether that changed it. No wall is put on an end.
    pub fn paint(&mut self, pos: Pos, cell: Option<u16>) -> bool {
        let (old, is_end) =
            (self.maze.cell(pos), self.ends.start == Some(pos) || self.ends.goals.contains(&pos));
        let changes = self.maze.size().contains(pos) && old != cell && !(is_end && cell.is_none());
        if changes {
            self.open_edit().cells.push((pos, old));
            Arc::make_mut(&mut self.maze).set_cell(pos, cell);
        }
        changes
    }

    /// Moves the ends, and tells whether that changed them.
    pub fn place_ends(&mut self, start: Option<Pos>, goals: Vec<Pos>) -> bool {
        let changes = (start, &goals) != (self.ends.start, &self.ends.goals);
        if changes {
            self.open_edit();
            self.ends = LooseEnds { start, goals, kind: None };
        }
        changes
    }

    /// Takes back the latest edit, and gives the cells that changed.
    pub fn undo(&mut self) -> Option<Vec<Pos>> {
        let edit = self.history.done.pop()?;
        let (opposite, cells) = self.put_back(edit);
        self.history.undone.push(opposite);
        Some(cells)
    }

    /// Makes the latest undone edit again, and gives the cells that changed.
    pub fn redo(&mut self) -> Option<Vec<Pos>> {
        let edit = self.history.undone.pop()?;
        let (opposite, cells) = self.put_back(edit);
        self.history.done.push(opposite);
        Some(cells)
    }

    fn open_edit(&mut self) -> &mut Edit {
        let history = &mut self.history;
        if !mem::replace(&mut history.is_open, true) {
            history.done.push(Edit { cells: Vec::new(), ends: self.ends.clone() });
            history.undone.clear();
        }
        history.is_unsaved = true;
        history.done.last_mut().expect("an edit is open")
    }

    fn put_back(&mut self, mut edit: Edit) -> (Edit, Vec<Pos>) {
        (self.history.is_open, self.history.is_unsaved) = (false, true);
        mem::swap(&mut self.ends, &mut edit.ends);
        edit.cells.reverse();
        for (pos, cell) in &mut edit.cells {
            let present = self.maze.cell(*pos);
            Arc::make_mut(&mut self.maze).set_cell(*pos, mem::replace(cell, present));
        }
        let cells = edit.cells.iter().map(|&(pos, _)| pos).collect();
        (edit, cells)
    }
}
