//! How a maze is separated, saved and surrounded changes nothing.

use mazesnake::maze::read::ReadOptions;

use crate::{assert_all, outcome, rows, separated};

const MAZE: &str = "#######/#S..#.#/###.#.#/#.....G/#######";
const FIELD: &str = "S..#./#...#/..#../.#..G";
/// That field with no marks.
const MATRIX: &str = "00010/10001/00100/01000";

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

fn as_people_save(text: &str) -> Vec<String> {
    vec![
        text.to_lowercase(),
        text.to_uppercase(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replacen('\n', "\n\n", 2),
        text.trim_end().into(),
        format!("\u{feff}{text}"),
        format!("\n\n{text}\n  \n\n"),
        format!("One-way maze\n=============\n\n{text}"),
        format!("Level 2\n=======\n{text}"),
        format!("# Level 3 (hard) [draft]\n{text}\nMade on 1 May.\n"),
        format!("2024\nContest, final round\n{text}"),
        format!("{text}\nLegend:\n# = wall\nS = start\n"),
        format!("```\n{text}```\n"),
        format!("; level one\n{text}"),
        each_line(text, |_, line| line.trim_end().into()),
        each_line(text, |_, line| format!("{line}  \t")),
        each_line(text, |_, line| format!("    {line}")),
        each_line(text, |_, line| format!("\t{line}")),
    ]
}

#[test]
fn how_a_text_is_saved_changes_nothing() {
    for (text, expected) in [
        (rows(MAZE), MAZE),
        (rows(&MAZE.replace('.', " ").replace('#', "X")), MAZE),
        (rows("#######/    # #/### # #/#      /#######"), "#######/S...#.#/###.#.#/#.....G/#######"),
        (separated(&rows(MATRIX), ","), FIELD),
        (rows(MATRIX), FIELD),
        (rows("+--+--+/  S   |/+--+  +/|G     /+--+--+"), "#####/.S..#/###.#/#G.../#####"),
        (rows(" _ _/|_  |/|_ _|"), "#####/#S..#/###.#/#..G#/#####"),
        (rows("type octile/height 3/width 4/map/@@@T/@SG@/TW@@"), "####/#SG#/####"),
    ] {
        assert_all(&ReadOptions::default(), as_people_save(&text).into_iter().map(|saved| (saved, expected)));
    }
}

#[test]
fn a_byte_order_mark_tells_utf_16() {
    let units =
        || "\u{feff}".encode_utf16().chain(rows(MAZE).replace('#', "█").encode_utf16()).collect::<Vec<_>>();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| units().into_iter().flat_map(order).collect::<Vec<_>>())
    {
        assert_eq!(outcome(bytes, &ReadOptions::default()), MAZE);
    }
}

#[test]
fn cells_may_be_separated_or_listed() {
    for (text, expected) in [(rows(MAZE), MAZE), (rows(MAZE).replace('.', " "), MAZE), (rows(MATRIX), FIELD)]
    {
        let list = |cells: &str, between: &str| {
            separated(&text, cells).trim_end_matches('\n').replace('\n', between)
        };
        let mut forms =
            [" ", ",", ", ", "; ", "\t", "|"].map(|separator| separated(&text, separator)).to_vec();
        forms.extend([
            format!("maze = [\n  '{}'\n]", list("", "',\n  '")),
            format!("{{\"rows\": [\"{}\"]}}", list("", "\", \"")),
            format!("[[\"{}\"]]", list("\",\"", "\"],[\"")),
            format!("[['{}']]", list("' '", "']\n ['")),
            format!("\"{}\"", list("\",\"", "\"\n\"")),
            separated(&text, ",").replace('\n', ",\n") + ",,,,\n",
            each_line(&separated(&text, ";"), |_, line| format!(";;{line}")),
        ]);
        assert_all(&ReadOptions::default(), forms.into_iter().map(|form| (form, expected)));
    }
    let list = |between: &str| separated(&rows(MATRIX), ", ").trim_end().replace('\n', between);
    let forms = [
        format!("int maze[4][5] = {{{{{}}}}};\nsolve(0, 1);", list("}, // a row\n{")),
        format!("[[{}]]", list("],[").replace(", ", ",\n")),
        format!("array([[{}]])", list("],\n       [").replace('0', "0.").replace('1', "1.")),
        format!("maze = [{}];", list("; ").replace(',', "")),
        list("\n").replace(',', "").replace('0', "0.0e+00").replace('1', "1.0e+00"),
        list("\n").replace(',', ";").replace('0', "0,0").replace('1', "1,0"),
        list("\n").replace('0', "FALSE").replace('1', "TRUE"),
        list("\n").replace('0', "path").replace('1', "wall"),
        list("\n").replace(", ", "   "),
    ];
    assert_all(&ReadOptions::default(), forms.map(|form| (form, FIELD)));
}

#[test]
fn headers_and_footers_are_no_rows() {
    let spaced = separated(&rows(MATRIX), " ");
    for (text, expected) in
        [(rows(MAZE), MAZE), (rows(&MAZE.replace('.', " ")), MAZE), (rows(MATRIX), FIELD), (spaced, FIELD)]
    {
        let headers = ["5 7", "4x5", "5", "5\n7", "1\n4 5", "Boxes", "N = 5", "From [1, 1] to (6, 3)"];
        assert_all(&ReadOptions::default(), headers.map(|header| (format!("{header}\n{text}"), expected)));
    }
    let python = format!("maze = \"\"\"{}\"\"\"", rows(MAZE).trim());
    let with_terminator = rows("4 5/S 0 0 1 0/1 0 0 0 1/0 0 1 0 0/0 1 0 0 G/0 0");
    assert_all(
        &ReadOptions::default(),
        [(python, MAZE), (with_terminator, FIELD), (rows("3 3/S../.#./..G/0 0"), "S../.#./..G")],
    );
    let with_positions = [format!("5 7\n1 1\n3 6\n{}", rows(MAZE)), format!("{}1 1\n6 3\n", rows(MAZE))];
    assert_all(&ReadOptions::default(), with_positions.map(|text| (text, MAZE)));
}

#[test]
fn labels_of_rows_and_columns_are_no_cells() {
    let csv = separated(&rows(MATRIX), ",");
    let indexed = |first: usize| each_line(&csv, |index, line| format!("{},{line}", index + first));
    let tables = [
        format!(",0,1,2,3,4\n{}", indexed(0)),
        format!("0,1,2,3,4\n{csv}"),
        format!("A,B,C,D,E\n{csv}"),
        format!("\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n{}", indexed(1)),
        format!("row,col1,col2,col3,col4,col5\n{}", indexed(1)),
        format!(" ,0,1,2,3,4\n{}", indexed(0)).replace(',', "  "),
        indexed(0),
    ];
    assert_all(&ReadOptions::default(), tables.map(|table| (table, FIELD)));
    let numbered = each_line(&rows(MAZE), |index, line| format!("{index} {line}"));
    let ruled = [format!("  0123456\n{numbered}"), numbered, format!("0123456\n{}", rows(MAZE))];
    assert_all(&ReadOptions::default(), ruled.map(|text| (text, MAZE)));
}

#[test]
fn a_remark_hides_no_row() {
    for (text, expected) in
        [(rows(MAZE), MAZE), (rows(&MAZE.replace('.', " ")), MAZE), (separated(&rows(MATRIX), " "), FIELD)]
    {
        for remark in ["   <- the way", " // row", "  # mind the gap", "\tS = start"] {
            let remarked = |row: usize| {
                each_line(&text, |index, line| format!("{line}{}", if index == row { remark } else { "" }))
            };
            assert_all(&ReadOptions::default(), (0..5).map(|row| (remarked(row), expected)));
        }
    }
}

#[test]
fn floor_that_an_editor_trimmed_comes_back() {
    let cases = [
        (rows("####/####//####"), "####/####/S..G/####"),
        (rows("S  #/ #/   #  G"), "S..#.../.#...../...#..G"),
        (rows("    B/ ## #/ ## #/ A #"), "...G/##.#/##.#/S.#."),
        (rows(",X,,/S,X,G,/,,X,"), ".#../S#G./..#."),
        (rows("🧱🧱🧱🧱🧱/🧱🐭  🧀🧱/🧱    🧱🧱/🧱🧱🧱🧱🧱"), "#####/#S.G#/#..##/#####"),
    ];
    assert_all(&ReadOptions::default(), cases);
}
