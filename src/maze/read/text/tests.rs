use super::*;
use crate::maze::Ends;
use crate::maze::read::EndsKind;

const PLAIN: &str = "#######\n#S..#.#\n###.#.#\n#.....G\n#######\n";

fn reading(text: &str) -> Reading {
    read(text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// The floor as `.` or its cost, and the walls as `#`.
fn cells(reading: &Reading) -> String {
    let size = reading.maze.size();
    let character = |pos| {
        reading.maze.cell(pos).map_or('#', |cost| if cost == 1 { '.' } else { (b'0' + cost as u8) as char })
    };
    let row = |y| (0..size.width as i32).map(|x| character(Pos::new(x, y))).collect::<String>();
    (0..size.height as i32).map(row).collect::<Vec<_>>().join("/")
}

fn ends(reading: &Reading) -> ([i32; 2], Vec<[i32; 2]>, EndsKind) {
    let found = reading.ends.clone().unwrap();
    let Ends { start, goals } = found.cells;
    (start.into(), goals.into_iter().map(Into::into).collect(), found.kind)
}

/// Why the maze or its ends cannot be told.
fn refusal(text: &str, options: &ReadOptions) -> String {
    read(text, options)
        .map_or_else(|error| error.to_string(), |reading| reading.ends.expect_err(text).to_string())
}

fn assert_same(text: &str, reference: &str) {
    let (actual, expected) = (reading(text), reading(reference));
    assert_eq!((cells(&actual), ends(&actual)), (cells(&expected), ends(&expected)), "in\n{text}");
}

/// The ways in which any text is saved differently.
fn as_people_save(text: &str) -> Vec<String> {
    let each_line =
        |change: fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect::<String>();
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
        format!("# Level 3 (hard) [draft]\n{text}\nMade on 1 May.\n"),
        format!("2024\nContest, final round\n{text}"),
        format!("```\n{text}```\n"),
        each_line(|line| line.trim_end().into()),
        each_line(|line| format!("{line}  \t")),
        each_line(|line| format!("    {line}")),
        each_line(|line| format!("\t{line}")),
    ]
}

fn joined(text: &str, separator: &str) -> String {
    text.lines()
        .map(|line| line.chars().map(String::from).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}

#[test]
fn a_grid_gives_its_walls_terrain_and_letters() {
    let read = reading("#####\n#S19#\n#G.E#\n#####");
    assert_eq!(cells(&read), "#####/#..9#/#...#/#####");
    assert_eq!(ends(&read), ([1, 1], vec![[1, 2], [3, 2]], EndsKind::Markers));
}

#[test]
fn how_a_text_is_saved_changes_nothing() {
    let spaces = "#######\n    # #\n### # #\n#      \n#######\n";
    let matrix = "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n";
    let drawing = "+--+--+\n  S   |\n+--+  +\n|G     \n+--+--+\n";
    let map = "type octile\nheight 3\nwidth 4\nmap\n@@@T\n@SG@\nTW@@\n";
    for text in [PLAIN, spaces, matrix, drawing, map] {
        as_people_save(text).iter().for_each(|saved| assert_same(saved, text));
    }
}

#[test]
fn other_symbols_and_separators_mean_the_same() {
    for (from, to) in [
        (".", " "),
        (".", "o"),
        (".", "\u{a0}"),
        ("#", "█"),
        ("#", "X"),
        ("#", "*"),
        ("G", "E"),
        ("S..", "A**"),
    ] {
        assert_same(&PLAIN.replace(from, to), PLAIN);
    }
    for separator in [" ", ",", "; ", "\t"] {
        assert_same(&joined(PLAIN, separator), PLAIN);
        assert_same(&joined(&PLAIN.replace('.', " "), separator), PLAIN);
    }
    for title in ["5 7", "7x5", "5", "Boxes", "From [1, 1] to (6, 3)"] {
        assert_same(&format!("{title}\n{PLAIN}"), PLAIN);
    }
    assert_same(&format!("maze = [\n  '{}'\n]", PLAIN.trim().replace('\n', "',\n  '")), PLAIN);
    assert_same(&format!("(({}))", joined(PLAIN, ", ").trim().replace('\n', "),\n(")), PLAIN);
}

#[test]
fn a_matrix_is_read_either_way_round_however_it_is_written() {
    let framed = "#.###\n#...#\n#.#.#\n###.#\n";
    let crossed = "..##\n#.#.\n#...\n##..\n";
    let field = ".....\n.#...\n...#.\n.....\n.....\n";
    for (grid, (wall, floor)) in
        [framed, crossed, field, PLAIN].iter().flat_map(|grid| [(grid, ("1", "0")), (grid, ("0", "1"))])
    {
        let digits = grid.replace('#', wall).replace('.', floor);
        let list = |between: &str| format!("[[{}]]", joined(&digits, ", ").trim_end().replace('\n', between));
        let floats = joined(&digits, " ").replace('0', "0.0e+00").replace('1', "1.0e+00");
        let mut forms = ["", " ", ",", ", ", ";", "\t"].map(|separator| joined(&digits, separator)).to_vec();
        forms.extend([
            list("], ["),
            format!("maze = {};", list("],\n  [")),
            list("],[").replace(", ", ",\n"),
            floats,
        ]);
        forms.push(format!("int maze[4][5] = {}", list("],\n[").replace('[', "{").replace(']', "}")));
        forms.push(joined(&digits, ",").replace('\n', ",\n") + ",,,,\n");
        forms.iter().for_each(|form| assert_same(form, grid));
    }
}

#[test]
fn a_small_matrix_that_is_a_field_or_a_maze_with_no_route_is_refused() {
    let field = ".#...\n.#.#.\n...#.\n.###.\n...#.\n";
    let [framed_by_zeros, framed_by_ones] =
        [("1", "0"), ("0", "1")].map(|(wall, floor)| field.replace('#', wall).replace('.', floor));
    let from_corner = ReadOptions { start: Some(Pos::new(0, 0)), ..Default::default() };
    for digits in [&framed_by_zeros, &framed_by_ones] {
        assert!(refusal(digits, &ReadOptions::default()).starts_with("line 1: either 0 or 1"));
        assert_eq!(cells(&read(digits, &from_corner).unwrap()), cells(&reading(field)));
    }
    let inverted = read(&framed_by_ones, &ReadOptions { invert: true, ..Default::default() });
    assert_eq!(cells(&inverted.unwrap()), cells(&reading(field)));
}

#[test]
fn a_drawing_becomes_a_grid_of_posts_and_cells() {
    let micromouse = "o---o---o\n| G   G |\no   o---o\n| S     |\no---o---o\n";
    let read = reading(micromouse);
    assert_eq!((cells(&read).as_str(), &read.layout), ("#####/#...#/#.###/#...#/#####", &Layout::Posts));
    assert_eq!(ends(&read), ([1, 3], vec![[1, 1], [3, 1]], EndsKind::Markers));
    assert_same("+-+-+\n|G G|\n+ +-+\n|S  |\n+-+-+", micromouse);
    assert_same("┌───────┐\n│ G   G │\n│   ╶───┤\n│ S     │\n└───────┘", micromouse);
    assert_eq!(cells(&reading("+--+--+\n\n+--+--+\n")), "#####/...../#####");
}

#[test]
fn ends_come_from_letters_then_openings_then_corners() {
    use EndsKind::*;
    for (text, start, goal, kind) in [
        ("##.##\n#...#\n#.###", [2, 0], [1, 2], Openings),
        ("#####\n#S..#\n###.#", [1, 1], [3, 2], Markers),
        ("#S###\n#...#\n###.#", [1, 0], [3, 2], Markers),
        ("#.###\n#...#\n###G#", [1, 0], [3, 2], Markers),
        ("#####\n#...#\n#.#.#\n#####", [1, 1], [3, 2], Corners),
        ("..#\n#..", [0, 0], [2, 1], Corners),
        ("#.####\n#....#\n##..##\n##..##\n######", [1, 0], [2, 2], Centre),
        ("+  +--+\n|      \n+--+--+", [1, 1], [3, 1], Openings),
    ] {
        assert_eq!(ends(&reading(text)), (start, vec![goal], kind), "in\n{text}");
    }
}

#[test]
fn given_ends_are_in_the_coordinates_of_the_file() {
    let given = |x, y| ReadOptions { start: Some(Pos::new(x, y)), ..Default::default() };
    assert_eq!(ends(&read(PLAIN, &given(5, 1)).unwrap()), ([5, 1], vec![[6, 3]], EndsKind::Given));
    assert_eq!(ends(&read("+-+-+\n|G  |\n+-+-+", &given(1, 0)).unwrap()).0, [3, 1]);
    assert!(refusal(PLAIN, &given(0, 0)).contains("inside a wall"));
    for (x, y) in [(7, 0), (-1, 1), (i32::MAX, i32::MIN)] {
        assert!(refusal(PLAIN, &given(x, y)).contains("from 0,0 to 6,4"));
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let too_wide = format!("S{}G", ".".repeat(9_999));
    for (text, expected) in [
        ("Once upon a time\nthere was a mouse.", "no maze in this text"),
        ("Dear Sam,\n...\nbye", "no maze in this text"),
        ("# Notes\n\nSome prose.\n\n* a\n* b\n", "no maze in this text"),
        ("Title\n#####\n#S.#\n#..G#\n#####", "line 3: this row has 4 cells where the others have 5"),
        ("#####\n#S   #\n#  G#\n#####", "line 2: this row has 6 cells"),
        ("#####\n#S #\n#  G#\n#####", "line 2: this row has 4 cells"),
        ("######\n#S  G#\n###", "line 3: this row has 3 cells"),
        ("about 1,0,1\n1,0,1\n1,0,1", "line 1: \"about 1\" in column 1"),
        ("#####\n#S?G#\n#####", "line 2: '?' in column 3"),
        ("##zz#\n#S.G#\n#####", "line 1: 'z' in column 3"),
        ("#####\n#S..#\nand more\n#..G#\n#####", "line 3: this is not a row"),
        ("#####\n#S.G#\n#####\n\n#####\n#...#\n#####", "line 5: a second maze"),
        ("S  #\n  #\n\n  #G", "line 3: this blank line may be a row"),
        ("#####\n#S.G#\n#S..#\n#####", "line 3: a second start"),
        ("#####\n#S.X#\n#####", "line 2: beside #, X may be"),
        ("#####\n#S0G#\n#####", "line 2: 0 may be wall or floor"),
        ("1,1,1,1\n1,2,3,1\n1,0,0,1\n1,1,1,1", "line 2: 2 may be terrain or an end"),
        ("1,0,1\n1,,1\n1,0,1", "line 2: column 2 is empty"),
        ("1,0,1\n1,-1,1\n1,0,1", "line 2: \"-1\" in column 2"),
        ("NaN,0,1,1\n1,0,0,1\n1,1,0,1", "line 1: \"NaN\" in column 1"),
        ("[[1,0,1],\n[1,0,1],\n[1,0,null]]", "line 3: \"null\" in column 3"),
        ("#### in #####\n#           #\n######### ###", "line 1: 'i' in column 6"),
        ("0 1 1\n0 0 1", "line 1: either 0 or 1"),
        ("[[1,0,1],\n[1,0,1],\n[1,", "line 2: the list stops"),
        ("#.#.#\n#...#\n#.###", "3 openings"),
        ("###\n###", "all wall"),
        ("+--+--+\n|S  | |\n+--+--+", "line 2: the wall in column 5"),
        ("+--+--+\n|--   |\n+--+  +", "line 2: a wall runs through a cell"),
        ("?--+--+\n|     |\n+--+  +\n|S   G|\n+--+--+", "line 2: rows of posts and rows of cells"),
        ("+--+--+\n|S   G|\n+--+--+\n|     |", "line 4: the drawing stops"),
        ("+--+--+\n|S    |\n|    G|\n+--+--+", "line 3: rows of posts and rows of cells"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "line 5: the map has 1 rows where its header says 2"),
        ("type octile\nheight 99999999999\nwidth 2\nmap\n..", "limit of 10,000"),
        ("type octile\nheight 1\nmap\n..", "line 1: a map's header needs"),
        ("S.G\n@cost 5 9,9", "line 2: 9,9 is not floor"),
        (&too_wide, "limit of 10,000"),
    ] {
        let said = refusal(text, &ReadOptions::default());
        assert!(said.contains(expected), "{said:?} lacks {expected:?}");
    }
}
