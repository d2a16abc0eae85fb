use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use super::*;
use crate::app::Action;
use crate::app::snake::{Piece, Run, Segment};
use crate::grid::{Dir, Size};
use crate::snake::{
    self, Effort, Outcome, Player, Record, STRATEGIES, StrategyInfo, read_records, strategy_named,
};

impl User {
    fn game(&mut self) -> &Run {
        self.boards::<Run>()[0]
    }

    fn records(&mut self) -> Vec<Record> {
        read_records(&String::from_utf8(self.save().1).unwrap()).unwrap()
    }

    fn moves(&mut self) -> Vec<Dir> {
        self.game().tape.moves(0).collect()
    }
}

/// The game that the command line plays.
fn flat_out(size: Size, seed: u64, strategy: &StrategyInfo) -> (Vec<Dir>, Option<Outcome>) {
    let (mut player, mut moves) = (Player::new(size, seed, strategy, Effort::default()), Vec::new());
    while player.game().outcome().is_none() {
        player.advance(&mut moves, &mut Vec::new());
    }
    (moves, player.game().outcome())
}

#[test]
fn a_seed_plays_the_game_of_the_command_line() {
    for strategy in STRATEGIES {
        let record = User::open(&format!("?strategy={}&size=9x7&seed=11", strategy.name))
            .jump_to_end()
            .records()
            .remove(0);
        assert_eq!(
            (record.moves, record.outcome),
            flat_out(Size::new(9, 7), 11, strategy),
            "{}",
            strategy.name
        );
    }
}

#[test]
fn the_entities_show_any_moment_however_it_is_reached() {
    let mut user = User::open("?strategy=cycle&size=13x12&seed=4");
    let (moves, _) = flat_out(Size::new(13, 12), 4, strategy_named("cycle").unwrap());
    // Either side of the first checkpoint, at 16 moves a cell.
    for step in [2497, moves.len(), 2496, 0, 2495, 4993, 1, moves.len() - 1] {
        let mut game = snake::Game::new(Size::new(13, 12), 4);
        moves[..step].iter().for_each(|&dir| _ = game.play(dir));
        assert_eq!(user.trigger(Action::Seek(step as u64)).game().board(), game.board(), "move {step}");
        let [mut shown, mut body] = [user.cells(|_: &Segment| true), game.board().body().collect()];
        shown.sort();
        body.sort();
        assert_eq!(
            (shown, user.cells(|&piece: &Piece| piece == Piece::Head)[0]),
            (body, game.board().head())
        );
        assert!(
            game.board()
                .food()
                .is_none_or(|food| user.cells(|&piece: &Piece| piece == Piece::Food) == [food])
        );
    }
}

#[test]
fn the_pace_rises_with_the_length_until_a_speed_is_chosen() {
    let mut user = User::open("?strategy=shortcut&size=8x8&seed=1");
    let meals = user.jump_to_end().game().meals.clone();
    assert_eq!(user.boards::<Caption>()[0].banner.as_ref().unwrap().heading, "Board filled!");
    for (length, pace) in
        [(9, 25.0), (10, 33.0), (20, 50.0), (30, 100.0), (39, 100.0), (40, 250.0), (60, 250.0)]
    {
        assert_eq!(user.trigger(Action::Seek(meals[length - 2])).clock().rate(), pace, "length {length}");
    }
    assert_eq!(user.keys("+r").settle().clock().rate(), 500.0);
}

#[test]
fn a_person_steers_with_buffered_turns_and_crashes_into_the_wall() {
    let mut user = User::open("?strategy=human&size=9x9&seed=1");
    assert_eq!(user.keys(" ").frames(FRAMES).clock().position(), 0);
    user.press([ArrowUp, ArrowLeft, ArrowDown]).frames(3 * FRAMES);
    assert_eq!(user.moves()[..4], [Dir::Up, Dir::Left, Dir::Down, Dir::Down]);
    assert_eq!(user.game().outcome(), Some(Outcome::Crashed));
    assert_eq!(user.cells(|&piece: &Piece| piece == Piece::Crash), [Pos::new(3, 9)]);

    user.keys(",,,").settle().press([ArrowRight]).keys(".").settle();
    assert_eq!((user.moves().last().copied(), user.game().outcome()), (Some(Dir::Right), None));
    assert_eq!(user.records()[0].moves.len(), 6);
    assert_eq!(user.keys("r").settle().moves(), []);
    user.drag(&[Vec2::splat(4.0), Vec2::new(3.0, 4.2)]).keys(".").settle();
    assert_eq!(user.moves(), [Dir::Left]);
}

#[test]
fn an_arrow_takes_a_game_over_but_never_into_the_neck() {
    let mut user = User::open("?strategy=shortcut&size=12x12&seed=2");
    let heading = user.trigger(Action::Seek(200)).game().heading().unwrap();
    assert!(user.game().board().length() > 2);
    user.trigger(Action::Steer(heading.opposite())).keys(".").settle();
    let record = user.records().remove(0);
    assert_eq!((record.strategy.as_str(), &record.moves[200..]), ("human", &[heading][..]));
}

#[test]
fn the_machine_keeps_a_persons_pace_in_a_race_and_then_plays_on() {
    let mut user = User::open("?strategy=human,cycle&size=6x6&seed=3");
    user.press([ArrowUp]).keys(".").settle().jump_to_end();
    assert!(user.boards::<Run>().iter().all(|run| run.moves() == 1));
    (0..3).for_each(|_| _ = user.keys(".").settle());
    let outcomes: Vec<_> = user.jump_to_end().boards::<Run>().iter().map(|run| run.outcome()).collect();
    assert_eq!(outcomes, [Some(Outcome::Crashed), Some(Outcome::Won)]);
}

#[test]
fn a_saved_race_replays_as_it_was_played() {
    for step in [30, u64::MAX] {
        let mut player = User::open("?strategy=bfs,shortcut&size=7x6&seed=8");
        let (name, lines) = player.trigger(Action::Seek(step)).save();
        let mut viewer = User::open("");
        viewer.drop_file(&name, lines.clone()).keys(".").jump_to_end();
        assert_eq!(viewer.save().1, lines);
        assert_eq!(viewer.status(), player.status());
    }
}

#[test]
fn a_damaged_record_names_its_line_and_move() {
    let good = r#"{"version":1,"size":[2,2],"seed":7,"strategy":"cycle","start":[1,1],"food":[[0,1],[1,0],[1,1]],"moves":"LURD","outcome":"won"}"#;
    let mut user = User::open("");
    let notice = user.drop_file("games.jsonl", format!("{good}\n{}", good.replace("LURD", "LUXD"))).notice();
    assert!(notice.starts_with("games.jsonl: line 2: move 3"), "{notice}");
}
