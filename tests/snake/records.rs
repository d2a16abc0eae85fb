//! Records: writing, reading back, and naming what is damaged.

use mazesnake::grid::Size;
use mazesnake::random::seeded;
use mazesnake::snake::{Outcome, RecordError, STRATEGIES, Tournament, read_records};
use rand::RngExt;

use crate::tournaments::play;

/// A won, a crashed, a stalled and an unfinished game. It must open in every release, and is never rewritten.
const VERSION_1: &str = include_str!("../fixtures/record-v1.jsonl");

const WON: &str = r#"{"version":1,"size":[2,2],"seed":7,"strategy":"cycle","start":[1,1],"food":[[0,1],[1,0],[1,1]],"moves":"LURD","outcome":"won"}"#;

#[test]
fn a_version_1_record_opens() {
    let records = read_records(VERSION_1).unwrap();
    let outcomes: Vec<_> = records.iter().map(|record| record.outcome).collect();
    assert_eq!(outcomes, [Some(Outcome::Won), Some(Outcome::Crashed), Some(Outcome::Stalled), None]);
    assert_eq!((records[0].size, records[0].seed, records[0].food.len()), (Size::new(5, 5), 1, 24));
}

#[test]
fn a_line_is_written_as_it_is_specified() {
    assert_eq!(read_records(WON).unwrap()[0].to_line(), WON);
}

#[test]
fn the_games_of_every_strategy_read_back_the_same() {
    for strategy in STRATEGIES {
        let (_, records) = play(strategy.name, Tournament::new(Size::new(7, 5), 30));
        let text: String = records.iter().map(|record| record.to_line() + "\n").collect();
        assert_eq!(read_records(&text), Ok(records));
    }
}

#[test]
fn a_file_as_an_editor_saves_it_reads_the_same() {
    let clean = read_records(&format!("{WON}\n{WON}\n"));
    let (lower, spaced) = (WON.replace("LURD", "lUrd"), WON.replace(',', ", "));
    assert_eq!(read_records(&format!("\u{feff}\r\n{lower}\r\n \t\r\n\u{feff} {spaced} ")), clean);
}

#[test]
fn damage_is_named_with_its_line_and_move() {
    let cases = [
        ("LURD", "LUXD", "move 3 is 'X', not U, D, L or R"),
        ("LURD", "LUU", "move 3 ends the game in a crash, not in a win"),
        ("LURD", "LUR", "the moves stop at move 3, short of a win"),
        ("LURD", "LURDL", "move 5 comes after the game has ended in a win"),
        ("won", "stalled", "move 4 ends the game in a win, not in a stall"),
        ("[1,0]", "[0,1]", "the food at 0,1 before move 2 is not on a free cell"),
        ("[1,0]", "[-1,70]", "the food at -1,70 before move 2 is not on a free cell"),
        (",[1,1]]", "]", "the list of food runs out before move 4"),
        (",[1,1]]", ",[1,1],[0,0]]", "the moves stop at move 4, with food still to appear"),
        (r#""start":[1,1]"#, r#""start":[2,1]"#, "the start 2,1 is off the board"),
        ("[2,2]", "[4000000000,2]", "a snake board has sides of 2 to 128, not 4000000000x2"),
        (r#"1,"size":[2,2]"#, "2", "the record has version 2, and this program reads version 1"),
        (r#""moves":"LURD","#, "", "not a game record at column 111: missing field `moves`"),
        (r#""won"}"#, r#""w"#, "the record is cut off, or does not have each game on one line"),
    ];
    for (good, bad, cause) in cases {
        let error = read_records(&format!("{WON}\n\n{}\n", WON.replace(good, bad))).unwrap_err();
        assert_eq!(error.to_string(), format!("line 3: {cause}"));
    }
    assert_eq!(read_records(" \n"), Err(RecordError::Empty));
    let long_value = WON.replace(":7", &format!(r#":"{}""#, "x".repeat(10_000)));
    assert!(read_records(&long_value).unwrap_err().to_string().len() < 200);
}

#[test]
fn a_mangled_record_is_refused_or_reads_back_as_it_was_taken() {
    const SPARES: &[u8] = b"0123456789-UDLR,[]\"\n";
    let mut random = seeded(2);
    for _ in 0..3000 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for _ in 0..random.random_range(1..4) {
            bytes[random.random_range(0..VERSION_1.len())] = SPARES[random.random_range(0..SPARES.len())];
        }
        for record in read_records(&String::from_utf8(bytes).unwrap()).unwrap_or_default() {
            assert_eq!(read_records(&record.to_line()), Ok(vec![record]));
        }
    }
}
