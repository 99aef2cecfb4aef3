//! The known mistakes, each as a branch in one run of the rules.

use super::solve::MOST_TILTS;
use crate::models::*;

flaws! {
    "both-fall" => BothFall,
        example: Text("5 3  ###  #B#  #R#  #O#  ###");
    "red-only-visited" => RedOnlyVisited(Order),
        example: Text("5 4  ####  #B.#  #.R#  #O.#  ####");
    "red-rolls-first" => RedRollsFirst,
        example: Text("4 5  #####  #.O.#  #.BR#  #####");
    "eleven-tilts" => ElevenTilts(bool),
        example: Text("5 7  #######  #...#R#  #B#...#  #O#...#  #######");
    "nine-tilts" => NineTilts,
        example: Text("5 6  ######  ##O#.#  #R...#  #B.#.#  ######");
}

pub const MISTAKES: Models = Models {
    legend: &[
        ("#", Tone::Wall, "search-wall"),
        ("@", Tone::Player, "p13460-red"),
        ("B", Tone::Threat, "p13460-blue"),
        ("O", Tone::Prize, "p13460-hole"),
    ],
    slow: &["every-sequence"],
    ..FLAWS
};

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    count_or(tilts(&Grid::read(input, "board"), flaw, trace), -1)
}

pub fn tilts(board: &Grid, flaw: Flaw, trace: &mut Trace) -> Option<usize> {
    let ([red, blue, hole], cells) = (b"RBO".map(|symbol| board.find(symbol)), board.cells.len());
    let roll = |from: usize, step: Step, other: usize| {
        let way = board
            .ray(from, step)
            .take_while(|&at| board[at] != b'#' && (at != other || at == hole));
        way.take_while_inclusive(|&at| at != hole).last().unwrap_or(from)
    };
    let tilt = |(red, blue), step| {
        // The marble in front rolls first. Rolling red once more lets it follow a blue one.
        let red = roll(red, step, blue);
        let blue_stop = roll(blue, step, red);
        let red_stop =
            if red == hole || flaw == RedRollsFirst { red } else { roll(red, step, blue_stop) };
        (blue_stop != hole || flaw == BothFall && red_stop == hole).then_some((red_stop, blue_stop))
    };
    let (order, marks) =
        if let RedOnlyVisited(order) = flaw { (order, 1) } else { (Order::default(), cells) };
    let limit = match flaw {
        ElevenTilts(true) => cells * cells,
        ElevenTilts(false) => MOST_TILTS + 1,
        NineTilts => MOST_TILTS - 1,
        _ => MOST_TILTS,
    };
    let picture = |now: usize| {
        let title = message!("p13460-blue-at", at = format!("{:?}", board.place(now)));
        let bare = board.with([red, blue], b'.').with((now == blue).then_some(red), b'@');
        (title, bare.with([now], b'B'))
    };
    let moves = |marbles| order.of(FOUR).into_iter().filter_map(move |step| tilt(marbles, step));
    let searcher = Searcher::among(trace, cells).drawing(picture).remembering(marks).within(limit);
    searcher.shortest([(red, blue)], moves, |(red, _)| red == hole).cost()
}
