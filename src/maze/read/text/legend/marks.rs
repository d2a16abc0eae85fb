//! The symbols that mark the ends: the usual letters, and whatever occurs once or twice.

use super::{Legend, Role, frame};
use crate::maze::read::text::symbol::{BLANK, Look, Symbol};
use crate::maze::read::text::symbol_grid::Id;

/// The most cells that a mark takes, unless it is a goal letter.
const RARE: usize = 2;
/// Goals take up less than one cell in this many.
const GOAL_SPARSENESS: usize = 5;

pub fn assign(legend: &mut Legend) {
    if is_pacman(legend) {
        legend.set_where(|symbol| symbol.is("p"), Role::Start);
        legend.set_where(|symbol| symbol.is("."), Role::Goal);
        // Ghosts and capsules.
        return legend.set_where(|symbol| symbol.is("g o 1 2 3 4"), Role::Floor);
    }
    assign_letters(legend);
    let grid = legend.grid;
    let (strong, weak): (Vec<_>, Vec<_>) =
        candidates(legend).into_iter().partition(|&id| !has_meaning_as_floor(&grid[id]));
    let wanted = usize::from(!legend.has(Role::Start)) + usize::from(!has_goal(legend));
    let mut marks = strong.clone();
    if strong.len() + weak.len() <= wanted {
        marks.extend(weak);
    }
    assign_by_rank(legend, marks);
    let lacks_an_end = !legend.has(Role::BothEnds) && !(legend.has(Role::Start) && has_goal(legend));
    let spare: Vec<_> = strong.into_iter().filter(|&id| legend.role(id).is_none()).collect();
    if lacks_an_end || legend.options.start.is_some() && legend.options.goal.is_some() {
        legend.set(&spare, Role::Floor);
        legend.spare_marks = spare;
    }
}

fn has_goal(legend: &Legend) -> bool {
    legend.has(Role::Goal) || legend.has_noted_goal
}

/// Whether it is floor or terrain where the ends are marked by something else.
fn has_meaning_as_floor(symbol: &Symbol) -> bool {
    symbol.number.is_some() || symbol.is(". o *")
}

/// The layouts of Berkeley's Pacman and of the courses that follow it, in which every dot is a goal.
fn is_pacman(legend: &Legend) -> bool {
    let has = |names| legend.open_named(names).is_some();
    let has_percent_walls = legend.ids.iter().any(|&id| legend.grid[id].is("%"));
    let has_player = legend.open_named("p").is_some_and(|id| legend.grid[id].count == 1);
    let has_other_goal = !legend.open_where(|symbol| symbol.goal_rank > 0 && !symbol.is(".")).is_empty();
    let has_only_ghosts = legend.open_where(|symbol| symbol.goal_rank > 0 && !symbol.is(". g")).is_empty();
    has_player
        && has(".")
        && !has("s")
        && (has_percent_walls && has_only_ghosts || has(BLANK) && !has_other_goal)
}

/// `S` or `A`, and `G`, `E` or `B`, unless the grid is built of them.
fn assign_letters(legend: &mut Legend) {
    let grid = legend.grid;
    let starts = legend.open_where(|symbol| symbol.is_start_letter() && symbol.count <= RARE);
    let start = starts.into_iter().min_by_key(|&id| (grid[id].goal_rank, grid[id].count));
    legend.set(start.as_slice(), Role::Start);
    let mut goals = legend.open_where(|symbol| symbol.is_goal_letter() && symbol.count <= RARE);
    // Without a start letter, `B` may be for begin and `E` for entry, so that rank must decide.
    if start.is_none() && legend.options.start.is_none() {
        goals.retain(|&id| grid[id].goal_rank > 2);
    }
    let has_rare_goal = !legend.open_where(|symbol| symbol.goal_rank > 0 && symbol.count == 1).is_empty();
    let has_walls = !legend.open_where(|symbol| symbol.look >= Look::Heavy || symbol.is("1")).is_empty();
    let many = legend.open_where(|symbol| {
        let is_sparse = symbol.count > RARE && symbol.count * GOAL_SPARSENESS < grid.size.area();
        let is_only_goal = goals.is_empty() && (symbol.is("g") || !has_rare_goal);
        symbol.is_goal_letter() && is_sparse && is_only_goal && (has_walls || legend.has(Role::Wall))
    });
    goals.extend(many.last());
    legend.set(&goals, Role::Goal);
}

/// The rare symbols that the grid does not need as its wall or its floor.
fn candidates(legend: &Legend) -> Vec<Id> {
    let (grid, options) = (legend.grid, legend.options);
    let is_matrix = legend.ids.first().is_some_and(|&id| grid[id].number.is_some());
    let has_solid_wall = legend.ids.iter().any(|&id| grid[id].look == Look::Solid);
    let is_material = |id: &Id| {
        let symbol = &grid[*id];
        let is_essential = symbol.is(BLANK)
            || is_matrix && !has_solid_wall && symbol.is("0 1")
            || legend.role(*id).is_some();
        !legend.is_mark(*id) && (symbol.count > RARE || is_essential)
    };
    let materials: Vec<_> = legend.ids.iter().filter(|id| is_material(id)).map(|&id| &grid[id]).collect();
    let mut rare = legend.open_where(|symbol| {
        !symbol.is_unknown_word() && symbol.number.is_none_or(|number| number.fract() == 0.0)
    });
    rare.retain(|id| !is_material(id));
    let has = |names| materials.iter().any(|symbol| symbol.is(names));
    let has_floor = materials.len() > 1 || materials.iter().any(|symbol| symbol.look < Look::Heavy);
    let has_walls =
        materials.len() > 1 || has_solid_wall || materials.iter().any(|symbol| symbol.look == Look::Heavy);
    let has_frame_of_another = || {
        let is_frame = |&id: &Id| {
            (Look::Neutral..Look::Solid).contains(&grid[id].look) && frame::covers_border(grid, id)
        };
        materials.len() > 1
            && !materials.iter().any(|symbol| symbol.number.is_some())
            && legend.ids.iter().any(is_frame)
    };
    let has_start = legend.has(Role::Start) || options.start.is_some();
    let is_settled = has_start && (has_goal(legend) || options.goal.is_some());
    let has_partner = rare.len() + usize::from(legend.has(Role::Start) || legend.has(Role::Goal)) == 2;
    let given = [options.start, options.goal].map(|end| grid.under(end));
    let numbers: usize = rare.iter().filter(|&&id| grid[id].number.is_some()).map(|&id| grid[id].count).sum();
    let has_costs =
        materials.iter().any(|symbol| symbol.number.is_some()) && (!has("0") || materials.len() > 2);
    rare.retain(|&id| {
        let (symbol, is_given) = (&grid[id], given.contains(&Some(id)));
        match symbol.look {
            Look::Solid => has("0") && has("1") || symbol.number.is_none() && has_frame_of_another(),
            _ if symbol.number.is_some() => {
                let is_wanted = !is_settled || is_given && has_partner;
                numbers <= RARE
                    && has_floor
                    && !has_costs
                    && is_wanted
                    && (has_partner || is_matrix && has_walls)
            }
            Look::Clear => has(BLANK) || materials.len() > 1,
            Look::Heavy => {
                has_walls && has_floor || is_given || symbol.count == 1 && has_partner && !is_settled
            }
            Look::Light => has_floor,
            Look::Neutral => !materials.is_empty(),
        }
    });
    rare
}

/// Fills the ends that no letter has, where the marks leave no choice.
fn assign_by_rank(legend: &mut Legend, mut marks: Vec<Id>) {
    let grid = legend.grid;
    let rank = |id: Id| grid[id].goal_rank;
    marks.sort_by_key(|&id| (rank(id), grid[id].number.map(|number| number as i64), id));
    let only = |sign: i8| match marks.iter().filter(|&&id| rank(id).signum() == sign).collect::<Vec<_>>()[..]
    {
        [&only] => Some(only),
        _ => None,
    };
    let (start, goal) = match (legend.has(Role::Start), has_goal(legend), &marks[..]) {
        (true, true, _) => (None, None),
        (false, false, &[twice]) if grid[twice].count == 2 => return legend.set(&[twice], Role::BothEnds),
        (false, false, &[start, goal]) => (Some(start), Some(goal)),
        (false, true, &[start]) => (Some(start), None),
        (true, false, &[goal]) => (None, Some(goal)),
        (false, false, &[one]) if legend.options.start.is_some() && rank(one) >= 0 => (None, Some(one)),
        (false, false, &[one]) if legend.options.goal.is_some() && rank(one) <= 0 => (Some(one), None),
        (false, false, &[one]) if rank(one) == 0 => (None, Some(one)),
        (has_start, has_goal, _) => (only(-1).filter(|_| !has_start), only(1).filter(|_| !has_goal)),
    };
    legend.set(start.as_slice(), Role::Start);
    legend.set(goal.as_slice(), Role::Goal);
}
