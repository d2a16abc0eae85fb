//! Candidate routes side by side, one in each lane.

use fearless_simd::Simd;

use super::compass::{SHUN_DOOR, TAKE_DOOR, Wish};
use super::lanes::{LANES, Lanes};
use super::network::{Cell, Network};
use super::timetable::{NEVER, Time, Timetable};

/// The head of a lane's route.
#[derive(Clone, Copy)]
pub struct Runner {
    pub lane: usize,
    pub cell: Cell,
    pub moves: Time,
    /// Of the cells so far, to tell a route that has been seen.
    pub hash: u32,
}

impl Runner {
    /// In the first lane, before its first move.
    pub fn new(timetable: &Timetable) -> Self {
        Self { lane: 0, cell: timetable.head, moves: 0, hash: 0 }
    }

    #[inline(always)]
    pub fn enter(&mut self, cell: Cell) {
        self.cell = cell;
        self.moves += 1;
        self.hash = (self.hash.rotate_left(11) ^ (u32::from(cell) + 1)).wrapping_mul(0x9E37_79B1);
    }
}

/// How a runner goes on, by the number of its move.
#[derive(Clone, Copy)]
pub struct Orders<'a> {
    /// Up to this move it takes every door to an empty room, and so fills the space on its left.
    pub doors_until: Time,
    /// From then up to this move it takes no door by choice, and so falls back towards its tail.
    pub rings_until: Time,
    /// After that it follows these, by cell.
    pub wishes: &'a [Wish],
    /// It gives up after this many moves, or sooner if they come to the cells of the board.
    pub limit: usize,
}

/// The [`Timetable`] as each candidate leaves it.
pub struct Batch {
    pub cells: Vec<Lanes>,
    pub rooms: Vec<Lanes>,
    /// By move: the cell that it enters.
    trail: Vec<Lanes>,
}

impl Batch {
    pub fn new(network: &Network) -> Self {
        let lanes = |count| vec![Lanes::all(NEVER); count];
        let area = network.size.area();
        Self { cells: lanes(area + 1), rooms: lanes(network.rooms.area()), trail: lanes(area) }
    }

    /// Takes every route out.
    #[inline(always)]
    pub fn reset<S: Simd>(&mut self, simd: S, timetable: &Timetable) {
        for (lanes, times) in [(&mut self.cells, &timetable.cells), (&mut self.rooms, &timetable.rooms)] {
            for (lanes, &time) in lanes.iter_mut().zip(times) {
                lanes.fill(simd, time);
            }
        }
    }

    /// The cells of the route that `runner` has made.
    pub fn route(&self, runner: &Runner) -> Vec<Cell> {
        self.trail[..runner.moves as usize].iter().map(|cells| cells.0[runner.lane]).collect()
    }

    /// Moves `runner` into `cell`.
    #[inline(always)]
    pub fn step(&mut self, network: &Network, timetable: &Timetable, runner: &mut Runner, cell: Cell) {
        let lane = runner.lane % LANES;
        self.write_step(network, timetable, runner, cell, |lanes, value| lanes.0[lane] = value);
    }

    /// Moves `runner` into `cell`, in its own lane and in every later one.
    #[inline(always)]
    pub fn step_all(&mut self, network: &Network, timetable: &Timetable, runner: &mut Runner, cell: Cell) {
        let lane = runner.lane % LANES;
        self.write_step(network, timetable, runner, cell, |lanes, value| lanes.fill_from(lane, value));
    }

    #[inline(always)]
    fn write_step(
        &mut self,
        network: &Network,
        timetable: &Timetable,
        runner: &mut Runner,
        cell: Cell,
        write: impl Fn(&mut Lanes, u16),
    ) {
        write(&mut self.trail[runner.moves as usize], cell);
        runner.enter(cell);
        let opens = runner.moves + timetable.stay;
        write(&mut self.cells[cell as usize], opens);
        write(&mut self.rooms[network.exits[cell as usize].room as usize], opens);
    }

    /// Runs `runner` on along the streets, and returns it if it comes to a safe meal.
    #[inline(never)]
    pub fn run(
        &mut self,
        network: &Network,
        timetable: &Timetable,
        mut runner: Runner,
        orders: Orders,
    ) -> Option<Runner> {
        let (lane, limit) = (runner.lane % LANES, orders.limit.min(network.size.area() - 1) as Time);
        while runner.cell != timetable.food {
            if runner.moves >= limit {
                return None;
            }
            let (exits, now) = (network.exits[runner.cell as usize], runner.moves + 1);
            let wish = match now {
                _ if now > orders.rings_until => orders.wishes[runner.cell as usize],
                _ if now > orders.doors_until => SHUN_DOOR,
                _ => TAKE_DOOR,
            };
            let is_open = |cell: Cell| self.cells[cell as usize].0[lane] <= now;
            let wait = || Wish::from(self.rooms[exits.beyond as usize].0[lane]) - Wish::from(now);
            // The streets leave one of the two exits open at all times.
            let takes_door = !is_open(exits.ring) || (wait() <= wish && is_open(exits.door));
            self.step(network, timetable, &mut runner, if takes_door { exits.door } else { exits.ring });
        }
        let is_free = |cell: Cell| self.cells[cell as usize].0[lane] < runner.moves;
        timetable.must_be_free.is_none_or(is_free).then_some(runner)
    }
}
