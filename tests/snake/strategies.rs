//! How well each strategy plays, and what a player makes of a bad one.

use std::collections::HashSet;

use mazesnake::grid::{Dir, Size};
use mazesnake::snake::{Board, Effort, Outcome, Player, Standing, Strategy, StrategyInfo, Tournament};

use crate::named;

fn standing(name: &str, size: [u32; 2], games: u64, effort: Effort) -> Standing {
    Tournament { effort, ..Tournament::new(size.into(), games) }.play(named(name))
}

#[test]
fn lookahead_beats_the_published_move_counts() {
    let rows = [
        ([10, 10], Effort::Normal, 40, 950.0),
        ([10, 10], Effort::Deep, 6, 950.0),
        ([12, 12], Effort::Normal, 30, 1_680.0),
        ([20, 20], Effort::Normal, 6, 9_300.0),
        ([30, 30], Effort::Quick, 3, 46_000.0),
        ([30, 30], Effort::Normal, 3, 39_000.0),
        ([39, 39], Effort::Normal, 1, 105_000.0),
    ];
    for (size, effort, games, most_moves) in rows {
        let standing = standing("lookahead", size, games, effort);
        assert_eq!(standing.wins, games);
        assert!(
            standing.mean_moves().unwrap() < most_moves,
            "{size:?} {effort:?}: {:?}",
            standing.mean_moves()
        );
    }
}

#[test]
fn two_odd_sides_cost_about_two_laps() {
    let moves = |size| standing("lookahead", size, 200, Effort::Quick).mean_moves().unwrap();
    let (even, odd) = (moves([8, 10]), moves([9, 9]));
    assert!(odd < even + 2.5 * 81.0, "{odd} against {even}");
}

#[test]
fn each_safe_strategy_needs_far_fewer_moves_than_the_last() {
    let moves = |name| standing(name, [21, 14], 5, Effort::Quick).mean_moves().unwrap();
    assert!(moves("shortcut") < 0.65 * moves("cycle"));
    assert!(moves("lookahead") < 0.65 * moves("shortcut"));
}

#[test]
fn bfs_crashes_only_when_no_move_is_legal() {
    for seed in 0..50 {
        let mut player = Player::new(Size::new(10, 9), seed, named("bfs"), Effort::Normal);
        while player.game().outcome().is_none() {
            player.advance(&mut Vec::new(), &mut Vec::new());
        }
        assert_eq!(player.game().outcome(), Some(Outcome::Crashed));
        assert!(!Dir::ALL.iter().any(|&dir| player.game().board().is_legal(dir)));
    }
}

#[test]
fn tail_chase_never_crashes_and_gets_further_than_bfs() {
    for size in [[2, 2], [2, 9], [3, 3], [7, 5], [10, 10]] {
        let [chase, greedy] = ["tail-chase", "bfs"].map(|name| standing(name, size, 200, Effort::Normal));
        assert_eq!(chase.crashes, 0, "{size:?}");
        assert!(chase.mean_length() >= greedy.mean_length(), "{size:?}");
    }
}

#[test]
fn the_safe_strategies_keep_to_their_guides() {
    for (name, size) in [("cycle", [8, 5]), ("cycle", [7, 5]), ("lookahead", [8, 5]), ("lookahead", [7, 8])] {
        let arrows: HashSet<_> = (named(name).guide)(size.into()).into_iter().collect();
        let mut player = Player::new(size.into(), 3, named(name), Effort::Normal);
        let (mut head, mut moves) = (player.game().board().head(), Vec::new());
        while player.game().outcome().is_none() {
            player.advance(&mut moves, &mut Vec::new());
        }
        for dir in moves {
            assert!(arrows.contains(&(head, dir)), "{name} leaves {head} {dir:?}");
            head = head.step(dir);
        }
    }
}

/// Plays the same moves again and again.
struct Rote(&'static [Dir]);

impl Strategy for Rote {
    fn plan(&mut self, _: &Board, plan: &mut Vec<Dir>) {
        plan.extend(self.0);
    }
}

#[test]
fn a_strategy_that_circles_or_gives_no_move_stalls() {
    let circler = StrategyInfo {
        new: |_, _| Box::new(Rote(&[Dir::Up, Dir::Left, Dir::Down, Dir::Right])),
        ..*named("bfs")
    };
    let silent = StrategyInfo { new: |_, _| Box::new(Rote(&[])), ..circler };
    for strategy in [circler, silent] {
        let standing = Tournament::new(Size::new(40, 40), 3).play(&strategy);
        assert_eq!((standing.stalls, standing.mean_moves()), (3, None));
    }
}
