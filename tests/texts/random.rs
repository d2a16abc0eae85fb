//! A random maze in a random style, with or without a route, is read as it was meant or is refused.

use mazesnake::grid::{Pos, Size};
use mazesnake::maze::export::{Drawing, Format, export};
use mazesnake::maze::generate::{Recipe, generator_named};
use mazesnake::maze::read::{ReadOptions, read};
use mazesnake::random::{Random, seeded};
use rand::RngExt;

use crate::{given, outcome, picture};

/// Wall, floor, start and goal.
type Legend = [&'static str; 4];

const CHARACTERS: [Legend; 12] = [
    ["#", ".", "S", "G"],
    ["#", "-", "S", "E"],
    ["#", "0", "A", "Z"],
    ["X", ".", "s", "e"],
    ["X", "O", "A", "B"],
    ["%", "-", "P", "F"],
    ["*", ".", "M", "C"],
    ["@", ".", "S", "T"],
    ["█", "░", "S", "G"],
    ["🧱", "⬜", "🐭", "🧀"],
    ["1", "0", "S", "G"],
    ["1", "0", "2", "3"],
];
const NUMBERS: [Legend; 4] =
    [["-1", "0", "S", "G"], ["inf", "1", "S", "G"], ["1.0", "0.0", "2.0", "3.0"], ["255", "0", "S", "G"]];
/// These need an outer wall to be told from their opposites, or to show where the floor ends.
const FRAMED: [Legend; 8] = [
    ["#", " ", "o", "*"],
    ["%", " ", "P", "."],
    ["+", " ", "S", "E"],
    ["O", " ", "S", "E"],
    ["0", " ", "S", "X"],
    ["B", "O", "S", "X"],
    ["0", "1", "S", "G"],
    ["W", "P", "S", "E"],
];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len() as u32) as usize]
}

/// A maze in the usual legend, and whether its ends need marks.
struct Sample {
    rows: Vec<Vec<char>>,
    is_marked: bool,
}

impl Sample {
    fn new(size: Size, ends: [Pos; 2], is_marked: bool, mut is_wall: impl FnMut(Pos) -> bool) -> Self {
        let mut cell = |pos| match ends.iter().position(|&end| end == pos) {
            Some(end) => ['S', 'G'][end],
            None if is_wall(pos) => '#',
            None => '.',
        };
        let rows =
            (0..size.height as i32).map(|y| (0..size.width as i32).map(|x| cell(Pos::new(x, y))).collect());
        Self { rows: rows.collect(), is_marked }
    }

    /// Obstacles at random, crossed from corner to corner or between marks.
    fn field(random: &mut Random, sides: std::ops::RangeInclusive<u32>, is_marked: bool) -> Self {
        let size = Size::from([(); 2].map(|()| random.random_range(sides.clone())));
        let mut ends = [Pos::default(), size.last()];
        if is_marked && random.random_bool(0.5) {
            let half = size.area() as u32 / 2;
            ends = [0, half].map(|first| size.pos((first + random.random_range(0..half)) as usize));
        }
        let density = random.random_range(0.15..0.4);
        Self::new(size, ends, is_marked, |_| random.random_bool(density))
    }

    /// Corridors in a frame, some of them blocked. Its ends are marked rooms or two openings.
    fn corridors(random: &mut Random) -> Self {
        let rooms = Size::from([(); 2].map(|()| random.random_range(3..12)));
        let recipe = Recipe { size: rooms, loops: pick(random, &[0, 30]), seed: random.random() };
        let generator = generator_named(pick(random, &["backtracker", "kruskal", "prim"])).unwrap();
        let maze = generator.start(recipe).unwrap().finish().maze;
        let (size, is_marked, blocked) = (maze.size(), random.random_bool(0.6), pick(random, &[0.0, 0.15]));
        let inset = i32::from(is_marked && random.random_bool(0.5));
        let ends = [inset, size.last().y - inset]
            .map(|y| Pos::new(2 * random.random_range(0..rooms.width) as i32 + 1, y));
        let border = size.border();
        Self::new(size, ends, is_marked, |pos| {
            !maze.is_floor(pos)
                || border.contains(&pos)
                || (pos.x + pos.y) % 2 == 1 && random.random_bool(blocked)
        })
    }

    fn picture(&self) -> String {
        self.rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
    }

    fn end(&self, letter: char) -> [i32; 2] {
        let mut cells = self
            .rows
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(0..).map(move |(&c, x)| (c, [x, y])));
        cells.find(|&(c, _)| c == letter).unwrap().1
    }

    fn write(&self, [wall, floor, start, goal]: Legend, separator: &str) -> Vec<String> {
        let symbol = |cell: &char| match cell {
            '#' => wall,
            'S' if self.is_marked => start,
            'G' if self.is_marked => goal,
            _ => floor,
        };
        self.rows.iter().map(|row| row.iter().map(symbol).collect::<Vec<_>>().join(separator)).collect()
    }

    fn in_any_style(&self, random: &mut Random, legends: &[Legend]) -> String {
        let legend = pick(random, legends);
        let is_narrow = legend.iter().all(|symbol| symbol.chars().count() == 1);
        let separator = pick(random, &["", "", " ", ",", ", ", ";", "\t"][if is_narrow { 0 } else { 2 }..]);
        let mut rows = self.write(legend, separator);
        let (width, height) = (self.rows[0].len(), self.rows.len());
        match (random.random_range(0..8), separator) {
            (0, _) => rows.insert(0, format!("{height} {width}")),
            (1, _) => rows.insert(0, format!("{width}\n{height}")),
            (2, _) => rows.insert(0, "A maze for the second exercise".into()),
            (3, _) => rows[random.random_range(0..height as u32) as usize] += "  // look here",
            (4, "") => return format!("maze = [\n    \"{}\",\n]", rows.join("\",\n    \"")),
            (4, ", ") if legend[1] != " " => return format!("[[{}]]", rows.join("],\n [")),
            (5, ",") => {
                rows = rows.iter().enumerate().map(|(y, row)| format!("{y},{row}")).collect();
                rows.insert(0, (0..width).map(|x| format!(",{x}")).collect());
            }
            _ => {}
        }
        rows.join(pick(random, &["\n", "\r\n"]))
    }
}

/// How many texts are refused, and those that are misread.
#[derive(Default)]
struct Tally {
    refused: usize,
    misread: Vec<String>,
}

impl Tally {
    fn add(&mut self, sample: &Sample, text: &str, options: &ReadOptions) {
        let (actual, expected) = (outcome(text, options), sample.picture());
        if actual.contains(' ') {
            self.refused += 1;
            println!("{text}\nis refused: {actual}\n");
        } else if actual != expected {
            self.misread.push(format!("{text}\ngives {actual}\n  not {expected}\n"));
        }
    }

    #[track_caller]
    fn assert_at_most(&self, misread: usize, refused: usize) {
        let summary = format!("{} misread, {} refused", self.misread.len(), self.refused);
        println!("{summary}");
        let examples = self.misread[..self.misread.len().min(8)].join("\n");
        assert!(self.misread.len() <= misread && self.refused <= refused, "{summary}\n{examples}");
    }
}

const SAMPLES: u64 = 4000;

fn tally(mut case: impl FnMut(&mut Random) -> (Sample, String, ReadOptions)) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..SAMPLES {
        let (sample, text, options) = case(&mut seeded(seed));
        tally.add(&sample, &text, &options);
    }
    tally
}

#[test]
fn corridors_in_a_frame_are_read_in_any_style() {
    let legends = [&CHARACTERS[..], &NUMBERS, &FRAMED].concat();
    tally(|random| {
        let sample = Sample::corridors(random);
        let text = sample.in_any_style(random, &legends);
        (sample, text, ReadOptions::default())
    })
    .assert_at_most(0, 0);
}

#[test]
fn a_field_is_read_in_any_style_or_refused() {
    let legends = [&CHARACTERS[..], &NUMBERS].concat();
    tally(|random| {
        let is_marked = random.random_bool(0.6);
        let sample = Sample::field(random, 4..=12, is_marked);
        let text = sample.in_any_style(random, &legends);
        (sample, text, ReadOptions::default())
    })
    .assert_at_most(0, 100);
}

#[test]
fn a_small_matrix_never_gets_a_route_through_its_ones() {
    tally(|random| {
        let is_marked = random.random_bool(0.5);
        let sample = Sample::field(random, 4..=5, is_marked);
        let text = sample.write(["1", "0", "S", "G"], " ").join("\n");
        (sample, text, ReadOptions::default())
    })
    .assert_at_most(0, 1000);
}

/// Some of these are, digit for digit, a sound maze whose wall is 1.
#[test]
fn a_small_matrix_whose_wall_is_zero_is_seldom_misread() {
    tally(|random| {
        let is_marked = random.random_bool(0.5);
        let sample = Sample::field(random, 4..=5, is_marked);
        let text = sample.write(["0", "1", "S", "G"], " ").join("\n");
        (sample, text, ReadOptions::default())
    })
    .assert_at_most(20, 2000);
}

#[test]
fn a_stated_legend_and_given_ends_read_every_field() {
    let legends =
        [&CHARACTERS[..], &NUMBERS, &FRAMED[5..], &[["q", "j", "k", "v"], [".", "#", "S", "G"]]].concat();
    tally(|random| {
        let is_marked = random.random_bool(0.5);
        let (sample, legend) = (Sample::field(random, 3..=9, is_marked), pick(random, &legends));
        let text = sample.in_any_style(random, &[legend]);
        let (wall, floor) = (Some(legend[0].into()), Some(legend[1].into()));
        let options = ReadOptions {
            wall: wall.filter(|_| sample.picture().contains('#')),
            floor,
            ..given(sample.end('S'), sample.end('G'))
        };
        (sample, text, options)
    })
    .assert_at_most(0, 0);
}

#[test]
fn a_damaged_text_is_refused_in_one_line_or_survives_saving() {
    const SCRAPS: [&str; 14] =
        ["", "\n", " ", ",", "|", "_", "+-", "[", "\"", "0", "-1", "G", "🧱", "a word"];
    for seed in 0..SAMPLES {
        let random = &mut seeded(seed);
        let mut text = Sample::field(random, 2..=5, true).in_any_style(random, &CHARACTERS);
        for _ in 0..3 {
            let [from, to] = [0, 1].map({
                let (at, length) = (random.random_range(0..=text.len() as u32), random.random_range(0..3));
                let text = &text;
                move |end| text.floor_char_boundary((at + end * length) as usize)
            });
            text.replace_range(from..to, pick(random, &SCRAPS));
        }
        match read(text.as_bytes(), &ReadOptions::default()).map(|document| document.reading) {
            Ok(reading) if reading.ends.is_ok() => {
                let saved = export(Format::Text, &Drawing::of(&reading)).unwrap();
                assert_eq!(outcome(saved, &ReadOptions::default()), picture(&reading), "{text}");
            }
            _ => assert!(!outcome(&text, &ReadOptions::default()).contains('\n'), "{text}"),
        }
    }
}
