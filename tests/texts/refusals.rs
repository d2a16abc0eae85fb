//! A refusal names the real cause.

use mazesnake::maze::read::{ReadError, ReadOptions, read, text};

use crate::{given, outcome, rows};

#[track_caller]
fn assert_refused(options: &ReadOptions, cases: &[(&str, &str)]) {
    let unexplained = |(text, cause): &(&str, &str)| {
        let said = outcome(rows(text), options);
        (!said.contains(cause)).then(|| format!("{text}\nsays {said}\n not {cause}\n"))
    };
    let failures: Vec<_> = cases.iter().filter_map(unexplained).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn two_readings_are_refused_with_their_symbols() {
    assert_refused(
        &ReadOptions::default(),
        &[
            ("S 1 0/0 1 0/0 1 G", "`0` and `1` are wall"),
            ("0 1 1/0 0 1", "are wall"),
            ("[[0,1,1,1],[8,7,9,1],[6,8,9,0]]", "are wall"),
            ("0 0 100/-1 0 100/-1 0 100", "are wall"),
            ("######/#S.XX#/#X..G#/######", "`#`, `.` and `X` are wall"),
            ("######/#S.?G#/#....#/######", "`?` are wall"),
            ("S.O./.O../O..G", "`.` and `O` are wall"),
            ("##zz#/#S.G#/#...#/#####", "`z` are wall"),
            ("######/#J.Q.#/#.Y..#/######", "which `J`, `Q` and `Y` may mark"),
            ("#######/#.. ..#/#  #  #/#     #/#######", "which `.` may mark"),
            ("3 4/0 1/2 2/0 0 1 0/0 1 0 0/0 0 0 0", "the numbers of line 3"),
            ("#####/#S.G#/#S..#/#####", "line 3: a second start"),
            ("#.#.#/#...#/#.###", "3 openings"),
            ("#.#####/#..G..#/#####.#", "2 openings"),
        ],
    );
}

#[test]
fn the_symbols_of_the_question_are_its_answers() {
    let text = rows("S^.~~/~~ ^G/^^.. ");
    let Err(ReadError::Text(text::Error::UnclearLegend { symbols })) =
        read(text.as_bytes(), &ReadOptions::default())
    else {
        panic!("{text} was not refused");
    };
    assert_eq!(symbols, ["^", "~", ".", "space"]);
    let answer = ReadOptions {
        wall: Some([&symbols[1], &symbols[3]].map(String::as_str).join(",")),
        ..ReadOptions::default()
    };
    assert_eq!(outcome(text, &answer), "S..##/###.G/....#");
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let cut_table: String = (0..8).map(|cell| format!("{} {} 1 0 1 0/", cell / 3, cell % 3)).collect();
    let too_wide = format!("S{}G", ".".repeat(9_999));
    assert_refused(
        &ReadOptions::default(),
        &[
            ("Once upon a time/there was a mouse.", "no maze in this text"),
            ("Dear Sam,/.../bye", "no maze in this text"),
            ("# Notes//Some prose.//* a/* b", "no maze in this text"),
            (include_str!("../fixtures/record-v1.jsonl"), "a record of snake games"),
            (
                "[[0 1 1 ... 0 0 1]/ [0 0 1 ... 1 0 1]/ .../ [1 1 0 ... 0 0 0]]",
                "line 1: this print was shortened",
            ),
            ("Title/#####/#S.#/#..G#/#####", "line 3: this row has 4 cells where the others have 5"),
            ("#####/#S   #/#  G#/#####", "line 2: this row has 6 cells"),
            ("#####/#S #/#  G#/#####", "line 2: this row has 4 cells"),
            ("B#####/#P .#/#   #/#####", "line 1: this row has 6 cells"),
            ("######/#S  G#/###", "line 3: this row has 3 cells"),
            ("0 0 1 0/0 1 0 0/0 0 0 1/0 1", "line 4: this row has 2 cells"),
            ("about 1,0,1/1,0,1/1,0,1", "`about 1` are wall"),
            ("#####/#S..#/and more/#..G#/#####", "line 3: this is not a row"),
            ("3 5/#####/#S G#/#####/3 5/#####/#   #/#####", "line 5: this is not a row"),
            ("#####/#S.G#/#####//#####/#...#/#####", "line 5: a second maze"),
            ("S  #/  #//  #G", "line 3: this blank line may be a row"),
            ("1,0,1/1,,1/1,0,1", "line 2: column 2 has no value"),
            ("NaN,0,1,1/1,0,0,1/1,1,0,1", "line 1: column 1 has no value"),
            ("[[1,0,1],/[1,0,1],/[1,0,null]]", "line 3: column 3 has no value"),
            ("about 12,40,7/30,5,100/9,61,20", "are wall"),
            (",40,7/30,5,100/9,61,20", "are wall"),
            ("inf,1,1,1,1/1,S,1,G,1/1,,1,,1/1,1,1,1,1", "are wall"),
            ("1 2 3/4 2.5 6", "line 2: 2.5 is no cost"),
            ("1 2 3/4 70000 6", "line 2: 70000 is no cost"),
            ("[[1,0,1],/[1,0,1],/[1,", "line 2: the list stops"),
            ("###/###", "all wall"),
            ("+--+--+/|S  | |/+--+--+", "line 2: the wall in column 5"),
            ("+--+--+/|--   |/+--+  +", "line 2: a wall runs through a cell"),
            ("+--+--+/|S   G|/+--+--+/|     |", "line 4: the drawing stops"),
            ("+--+--+/|S    |/|    G|/+--+--+", "line 3: rows of posts and rows of cells"),
            ("?--+--+/|     |/+--+  +/|S   G|/+--+--+", "line 2: rows of posts and rows of cells"),
            (&cut_table, "no line for the cell 2,0"),
            ("type octile/height 2/width 2/map/..", "line 5: the map has 1 rows where its header says 2"),
            ("type octile/height 99999999999/width 2/map/..", "past the limit"),
            ("type octile/height 1/map/..", "line 1: a map's header needs"),
            ("S.G/@cost 5 9,9", "line 2: this note names 9,9"),
            ("S.G/@tunnel 0,0 1,0", "line 2: \"0,0 1,0\" does not belong"),
            (&too_wide, "past the limit"),
        ],
    );
    assert!(
        outcome(b"\xdb\xdb\xdb\xdb\n\xdbSG\xdb\n\xdb\xdb\xdb\xdb\n", &ReadOptions::default())
            .contains("UTF-8")
    );
}

#[test]
fn what_is_given_must_fit_the_grid() {
    const GRID: &str = "0 0 1/1 0 0";
    assert_refused(&given([0, 0], [1, 1]), &[("#./..", "the start 0,0 is inside a wall")]);
    for start in [[3, 0], [-1, 1], [i32::MAX, i32::MIN]] {
        assert_refused(&given(start, [0, 0]), &[(GRID, "from 0,0 to 2,1")]);
    }
    let stated = |wall: &str, floor: &str| ReadOptions {
        wall: Some(wall.into()),
        floor: Some(floor.into()),
        ..ReadOptions::default()
    };
    assert_refused(&stated("X", "0"), &[(GRID, "the grid has no X, only `0` and `1`")]);
    assert_refused(&stated("1", "0,1"), &[(GRID, "1 is named as both")]);
}
