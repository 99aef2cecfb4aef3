//! The known mistakes, each as a branch in one run of the rules.

use std::cell::Cell;

use crate::models::*;

flaws! {
    "shared-visited" => SharedVisited(Order),
        example: Text("3 2  1A  #.  a0");
    "start-blocked" => StartBlocked,
        example: Text("3 2  1A  #.  a0");
    "one-exit" => OneExit(bool),
        example: Text("2 2  0.  11");
    "key-added" => KeyAdded,
        example: Text("2 3  aB.  0#1");
    "keys-shared" => KeysShared(Order, bool, bool),
        example: Text("2 3  a0A  .#1");
}

pub const MISTAKES: Models = Models {
    legend: &[
        ("#", Tone::Wall, "search-wall"),
        ("0", Tone::Player, "search-origin"),
        ("1", Tone::Prize, "p1194-exit"),
        ("abcdef", Tone::Neutral, "p1194-key"),
        ("ABCDEF", Tone::Threat, "p1194-door"),
    ],
    ..FLAWS
};

const KEY_SETS: usize = 1 << 6;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let maze = &Grid::read(input, "maze");
    let (order, marks) = match flaw {
        SharedVisited(order) | KeysShared(order, true, _) => (order, 1),
        KeysShared(order, ..) => (order, KEY_SETS),
        KeyAdded => (Order::default(), 2 * KEY_SETS),
        _ => (Order::default(), KEY_SETS),
    };
    let bit = |at: usize, first: u8| {
        maze[at].checked_sub(first).filter(|&it| it < 6).map_or(0, |it| 1 << it)
    };
    let everyones = &Cell::new(0);
    let enter = |to: usize, own: usize| {
        if matches!(flaw, KeysShared(_, _, false)) {
            everyones.update(|keys| keys | bit(to, b'a'));
        }
        let keys = match flaw {
            KeysShared(..) => everyones.get(),
            KeyAdded => own + bit(to, b'a'),
            _ => own | bit(to, b'a'),
        };
        let is_shut = maze[to] == b'#'
            || maze[to] == b'0' && flaw == StartBlocked
            || bit(to, b'A') & !keys != 0;
        (!is_shut).then_some((to, keys))
    };
    let moves = |(at, keys)| {
        everyones.update(|keys| keys | bit(at, b'a'));
        maze.around(at, order.of(FOUR)).filter_map(move |to| enter(to, keys))
    };
    let exit = match flaw {
        OneExit(true) => maze.all(b'1').next(),
        OneExit(false) => maze.all(b'1').last(),
        _ => None,
    };
    let searcher = Searcher::on_boards(trace, maze, title).remembering(marks);
    let result = searcher.shortest([(maze.find(b'0'), 0)], moves, |(at, _)| {
        exit.map_or(maze[at] == b'1', |it| it == at)
    });
    let overflows =
        flaw == KeyAdded && result.reached.iter().any(|&(_, (_, keys))| 2 * keys >= KEY_SETS);
    count_or(result.cost(), -1).or_crash(overflows, Mishap::Index).or_stall(overflows)
}

fn title(keys: usize) -> Message {
    let held = String::from_iter(
        ('a'..='z').zip(0..).filter(|(_, bit)| keys >> bit & 1 == 1).map(|it| it.0),
    );
    if keys == 0 { message!("p1194-no-keys") } else { message!("p1194-keys", held) }
}
