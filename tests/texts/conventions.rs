//! Formats with rules of their own: drawings, Pacman, micromouse files and maps.

use mazesnake::grid::{BitGrid, Dir, Pos, Size};
use mazesnake::maze::Maze;
use mazesnake::maze::export::{Drawing, Format, export};
use mazesnake::maze::generate::{Recipe, generator_named};
use mazesnake::maze::read::{EndsError, EndsKind, Layout, ReadOptions, Reading};

use crate::{assert_rows, given, picture, read_with, rows};

#[test]
fn a_drawing_becomes_a_grid_of_posts_and_cells() {
    const MAZE: &str = "#####/#..G#/#.###/#S..#/#####";
    let drawings = [
        "o---o---o/|     G |/o   o---o/| S     |/o---o---o",
        "+-+-+/|  G|/+ +-+/|S  |/+-+-+",
        "+--+--+/|*  X |/+* +--+/|P    |/+--+--+",
        ".--.--./|   G |/.  .--./|S    |/.--.--.",
        "┌───────┐/│     G │/│   ╶───┤/│ S     │/└───────┘",
        " - - /|. F|/   - /|S .|/ - - ",
        "+---+---+/|       |/|     G |/+   +---+/| S     |/|       |/+---+---+",
        "+--+--+  the top/|   G |  <- cheese/+  +--+/|S    |/+--+--+",
    ];
    assert_rows(&ReadOptions::default(), &drawings.map(|drawing| (drawing, MAZE)));
    assert_rows(&ReadOptions::default(), &[("+--+--+//+--+--+", "#####/.S.G./#####")]);
    assert_rows(&given([1, 0], [0, 1]), &[(drawings[1], "#####/#..S#/#.###/#G..#/#####")]);
}

#[test]
fn underscores_are_the_walls_under_cells() {
    const MAZE: &str = "#######/#S....#/#####.#/#.....#/#.#####/#....G#/#######";
    let drawings = [
        " _ _ _/|_ _  |/|  _ _|/|_ _ _|",
        " _____/|____ |/|  ___|/|_____|",
        "._._._./|_._. |/| ._._|/|_._._|",
        " __ __ __/|__ __   |/|   __ __|/|__ __ __|",
    ];
    assert_rows(&ReadOptions::default(), &drawings.map(|drawing| (drawing, MAZE)));
}

#[test]
fn lines_that_only_frame_a_grid_are_its_outer_wall() {
    assert_rows(
        &ReadOptions::default(),
        &[("+----+/|S #G|/|  # |/|#   |/+----+", "######/#S.#G#/#..#.#/##...#/######")],
    );
}

#[test]
fn pacman_goes_to_any_dot_and_ghosts_are_no_goals() {
    assert_rows(
        &ReadOptions::default(),
        &[
            ("%%%%%%/%   P%/%.%% %/%%%%%%", "######/#...S#/#G##.#/######"),
            ("%%%%%%/%.G P%/%o%%.%/%%%%%%", "######/#G..S#/#.##G#/######"),
            ("%%%%%/%..P%/%%%%%", "#####/#GGS#/#####"),
            ("1 3/2 1/4 6/%%%%%%/%--P-%/%.%%-%/%%%%%%", "######/#..S.#/#G##.#/######"),
            ("######/#P...#/#.##G#/######", "######/#S...#/#.##G#/######"),
        ],
    );
}

#[test]
fn a_map_has_its_own_legend() {
    let map = "type octile/height 3/width 4/map/@@@T/@SG@/TW@@";
    assert_rows(&given([2, 1], [1, 1]), &[(map, "####/#GS#/####")]);
}

/// A closed maze with a room in the middle.
fn contest_maze(side: u32) -> Maze {
    let recipe = Recipe { size: Size::new(side, side), loops: 10, seed: 3 };
    let carved = generator_named("kruskal").unwrap().start(recipe).unwrap().finish().maze;
    let (border, middle) = (carved.size().border(), Pos::new(side as i32, side as i32));
    let is_floor = |pos: Pos| carved.is_floor(pos) && !border.contains(&pos) || pos.manhattan(middle) == 1;
    Maze::new(BitGrid::from_fn(carved.size(), is_floor))
}

/// For each of `sides`, 1 where the cell has a wall there.
fn walls(maze: &Maze, x: u32, y: u32, sides: [Dir; 4]) -> [u8; 4] {
    sides.map(|side| u8::from(!maze.is_floor(Pos::new(2 * x as i32 + 1, 2 * y as i32 + 1).step(side))))
}

fn mask(walls: [u8; 4]) -> u8 {
    walls.iter().rfold(0, |mask, wall| mask << 1 | wall)
}

#[test]
fn an_unmarked_micromouse_maze_runs_from_the_bottom_left_to_the_centre() {
    for side in [16, 32] {
        let maze = contest_maze(side);
        let columns = || (0..side).flat_map(|x| (0..side).map(move |up| (x, up)));
        let compass = |(x, up)| walls(&maze, x, side - 1 - up, [Dir::Up, Dir::Right, Dir::Down, Dir::Left]);
        let line = |(x, up)| {
            let [north, east, south, west] = compass((x, up));
            format!("{x} {up} {north} {east} {south} {west}\n")
        };
        let unmarked = Reading {
            maze: maze.clone(),
            ends: Err(EndsError::Unmarked),
            layout: Layout::Posts,
            legend: None,
        };
        let drawing = String::from_utf8(export(Format::Text, &Drawing::of(&unmarked)).unwrap()).unwrap();
        let maz: Vec<u8> = columns().map(compass).map(mask).collect();
        for file in [
            drawing.replace('+', "o").into(),
            drawing.into(),
            maz,
            columns().map(line).collect::<String>().into(),
        ] {
            let reading = read_with(file, &ReadOptions::default());
            let (ends, middle) = (reading.ends.unwrap(), side as i32);
            assert!(reading.maze == maze);
            assert_eq!((ends.kind, ends.cells.start), (EndsKind::Centre, Pos::new(1, 2 * middle - 1)));
            let centre = [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(|[x, y]| Pos::new(middle + x, middle + y));
            assert_eq!(ends.cells.goals, centre);
        }
    }
}

#[test]
fn tables_and_masks_give_the_walls_of_each_cell() {
    use Dir::*;
    let maze = contest_maze(6);
    let matrix = |cell: &dyn Fn(u32, u32) -> String, separator: &str| {
        (0..6)
            .map(|y| (0..6).map(|x| cell(x, y)).collect::<Vec<_>>().join(separator) + "\n")
            .collect::<String>()
    };
    let pyamaze = |x, y| {
        let [east, west, north, south] = walls(&maze, x, y, [Right, Left, Up, Down]).map(|wall| 1 - wall);
        format!("\"({}, {})\",{east},{west},{north},{south}", y + 1, x + 1)
    };
    for text in [
        format!("  cell  ,E,W,N,S\n{}", matrix(&pyamaze, "\n")),
        matrix(&|x, y| mask(walls(&maze, x, y, [Left, Up, Right, Down])).to_string(), " "),
        matrix(&|x, y| format!("{:X}", mask(walls(&maze, x, y, [Up, Right, Down, Left]))), ""),
        matrix(&|x, y| (15 - mask(walls(&maze, x, y, [Up, Down, Right, Left]))).to_string(), ","),
    ] {
        assert!(read_with(&text, &ReadOptions::default()).maze == maze, "{text}");
    }
}

#[test]
fn large_costs_and_tunnels_are_saved_in_notes() {
    let saved = include_str!("../fixtures/saved-2.txt");
    let reading = read_with(saved, &ReadOptions::default());
    assert_eq!(picture(&reading), "S+#.5/.###G");
    assert_eq!([[1, 0], [4, 1]].map(|cell| reading.maze.cost(cell.into())), [65535, 12]);
    assert_eq!(reading.maze.tunnels().collect::<Vec<_>>(), [[Pos::new(1, 0), Pos::new(3, 0)]]);
    assert_eq!(export(Format::Text, &Drawing::of(&reading)).unwrap(), saved.as_bytes());
    assert_eq!(picture(&read_with(rows("S5/@goal 0,0"), &ReadOptions::default())), "S5");
}
