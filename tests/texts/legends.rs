//! What the symbols of a grid are taken to mean.

use mazesnake::grid::Pos;
use mazesnake::maze::read::{EndsKind, ReadOptions};

use crate::{assert_all, assert_rows, given, kind, read_with, rows};

const CLOSED: &str = "#######/#S..#.#/###.#G#/#.....#/#######";

fn stated(wall: Option<&str>, floor: Option<&str>) -> ReadOptions {
    ReadOptions { wall: wall.map(Into::into), floor: floor.map(Into::into), ..ReadOptions::default() }
}

#[test]
fn any_symbol_that_frames_a_maze_is_its_wall() {
    let legends = "#.SG|# SF|#-ST|X.SE|% PF|+ AB|O SE|BOSX|1.SE|0 SE|0123|1023|10SG|WPSE|\
        *.se|x*se|@.?$|█░SG|🧱⬜🐭🧀|🌲🟨🚶🏠|. SG|#_MC|XO#*|＃．ＳＧ|# o*|# S.|* 12";
    let text = |legend: &str| {
        let symbol = |role| "#.SG".find(role).and_then(|at| legend.chars().nth(at)).unwrap_or(role);
        rows(&CLOSED.chars().map(symbol).collect::<String>())
    };
    assert_all(&ReadOptions::default(), legends.split('|').map(|legend| (text(legend), CLOSED)));
}

#[test]
fn a_field_needs_no_frame() {
    assert_rows(
        &ReadOptions::default(),
        &[
            ("S..#/.#../...X", "S..#/.#../...G"),
            ("S.../..X./....", "S.../..G./...."),
            ("..X./.X../....", "S.#./.#../...G"),
            ("S.T./.T../T..G", "S.#./.#../#..G"),
            ("S.1./.1../1..G", "S.#./.#../#..G"),
            ("S19#/#2.G", "S.9#/#2.G"),
            ("S.G", "S.G"),
            ("1 0 0 0/0 0 0 0/0 0 2 -1", "S.../..../..G#"),
            ("1 -1 0/0 0 -1/-1 0 2", "S#./..#/#.G"),
        ],
    );
}

#[test]
fn a_matrix_is_read_by_its_frame_its_corners_or_its_scattered_obstacles() {
    assert_rows(
        &ReadOptions::default(),
        &[
            ("1011/1001/1101", "#S##/#..#/##G#"),
            ("10111/10001/10101/11101", "#S###/#...#/#.#.#/###G#"),
            ("000/010/000", "S../.#./..G"),
            ("0010/0010/1110/0000", "S.#./..#./###./...G"),
            ("00000/11110/00000/01111/00000", "S..../####./...../.####/....G"),
            ("1000/1101/0100/1111", "S###/..#./#.##/...G"),
            ("S0010/01000/00010/1000G", "S..#./.#.../...#./#...G"),
            ("100/100/191", "S##/.##/.G."),
            ("0 255 0/0 0 0/255 255 0", "S#./.../##G"),
            ("0 -1 0/0 0 0/-1 -1 0", "S#./.../##G"),
            ("True True False/False True True", "S.#/#.G"),
            (
                "0100000/0111110/0001010/0111010/0100010/0111010/0000010",
                "#S#####/#.....#/###.#.#/#...#.#/#.###.#/#...#.#/#####G#",
            ),
        ],
    );
    assert_rows(
        &given([1, 0], [1, 2]),
        &[("0#110/00010/0@110", "#S..#/###.#/#G..#"), ("0 255/0 255/0 255", "#S/#./#G")],
    );
    assert_rows(&ReadOptions { invert: true, ..ReadOptions::default() }, &[("0 1 1/0 0 1", "#S./##G")]);
}

#[test]
fn numbers_are_costs_up_to_65535() {
    let maze = read_with(rows("12,40,inf/-1,65535,100/9.0,61,1"), &ReadOptions::default()).maze;
    let costs: Vec<_> = maze.size().cells().map(|pos| maze.cell(pos).unwrap_or(0)).collect();
    assert_eq!(costs, [12, 40, 0, 0, 65535, 100, 9, 61, 1]);
}

#[test]
fn a_matrix_may_have_more_costs_than_a_grid_has_symbols() {
    let cost = |pos: Pos| (pos.x * 41 + pos.y * 1291 + 2) as u16;
    let cell = |pos| if pos == Pos::new(7, 29) { "9999".into() } else { cost(pos).to_string() };
    let row = |y| (0..30).map(|x| cell(Pos::new(x, y))).collect::<Vec<_>>().join(" ") + "\n";
    let maze = read_with((0..30).map(row).collect::<String>(), &stated(Some("9999"), None)).maze;
    assert!(maze.size().cells().all(|pos| maze.cell(pos) == (pos != Pos::new(7, 29)).then(|| cost(pos))));
}

#[test]
fn a_stated_legend_reads_any_rectangle() {
    assert_rows(&stated(Some("1"), None), &[("S 1 0/0 1 0/0 1 G", "S#./.#./.#G"), ("#S.G#", "#S.G#")]);
    assert_rows(
        &stated(Some("0"), None),
        &[("7 1 1/3 0 0/1 1 6", "S../3##/..G"), ("0 255 255/0 0 255", "#S./##G")],
    );
    assert_rows(&stated(Some("none"), None), &[("0 1 5/8 7 0", "S.5/87G")]);
    assert_rows(&stated(Some("#X"), None), &[("S.X#/X..G/X###", "S.##/#..G/####")]);
    assert_rows(&stated(Some("o"), None), &[("S#ooo/o###G", "S.###/#...G")]);
    assert_rows(&stated(Some("space"), None), &[("S.. ./ . ../....G", "S..#./#.#../....G")]);
    assert_rows(&stated(None, Some("0")), &[("0 1 2 2/0 0 3 3/4 0 0 0", "S###/..##/#..G")]);
    assert_rows(
        &stated(Some("tree,rock"), None),
        &[("grass,tree,grass/grass,grass,rock/tree,grass,grass", "S#./..#/#.G")],
    );
    let letters = ReadOptions { wall: Some("qz".into()), ..given([0, 0], [3, 2]) };
    assert_rows(&letters, &[("abqd/ezgh/ijkl", "S.#./.#../...G")]);
}

#[test]
fn given_ends_get_past_any_letter() {
    assert_rows(&given([1, 1], [4, 1]), &[("######/#K.Q.#/#.Y..#/######", "######/#S..G#/#....#/######")]);
}

#[test]
fn an_unusual_legend_is_told() {
    let legend = |text| read_with(rows(text), &ReadOptions::default()).legend;
    assert_eq!((legend(CLOSED), legend("1011/1001/1101")), (None, None));
    assert_eq!(legend("1000/1101/0100/1111").as_deref(), Some("wall 0, floor 1"));
    assert_eq!(legend("%%%%%/%P .%/%%%%%").as_deref(), Some("wall %, floor space, start P, goal ."));
}

#[test]
fn the_ends_are_named_for_the_weakest_rule_that_found_one() {
    use EndsKind::*;
    let start = ReadOptions { start: Some(Pos::new(1, 1)), ..ReadOptions::default() };
    for (text, expected, weakest) in [
        ("##.##/#...#/#.###", "##S##/#...#/#G###", Openings),
        ("#####/#S..#/###.#", "#####/#S..#/###G#", Openings),
        ("#.###/#...#/###G#", "#S###/#...#/###G#", Openings),
        ("###.###/#S....#/#####.#", "###G###/#S....#/#####G#", Openings),
        ("#####/#S..#/#.#.#/#####", "#####/#S..#/#.#G#/#####", Corners),
        ("..#/#..", "S.#/#.G", Corners),
        ("#.####/#....#/##..##/##..##/######", "#S####/#....#/##G.##/##..##/######", Centre),
        ("#####/#S.E#/#G..#/#####", "#####/#S.G#/#G..#/#####", Markers),
        ("#####/#?..#/#..?#/#####", "#####/#S..#/#..G#/#####", Markers),
    ] {
        assert_rows(&ReadOptions::default(), &[(text, expected)]);
        assert_eq!(kind(text, &ReadOptions::default()), weakest, "{text}");
    }
    assert_eq!([kind(CLOSED, &start), kind("####/#..#/####", &start)], [Markers, Corners]);
    assert_eq!(kind(CLOSED, &given([2, 1], [1, 3])), Given);
}
