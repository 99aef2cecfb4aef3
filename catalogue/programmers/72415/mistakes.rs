//! The known mistakes, each as a branch in one run of the rules.

use std::collections::HashMap;

use crate::models::*;

flaws! {
    "ctrl-needs-card" => CtrlNeedsCard,
        example: Text(r#"{"board":[[0,0,0,0],[0,0,0,0],[0,0,0,1],[0,0,0,1]],"r":0,"c":0}"#);
    "ctrl-skips-cards" => CtrlSkipsCards,
        example: Text(r#"{"board":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[1,0,1,0]],"r":0,"c":0}"#);
    "removed-cards-stop" => RemovedCardsStop,
        example: Text(r#"{"board":[[0,0,0,0],[0,0,0,1],[0,0,0,0],[0,2,1,2]],"r":0,"c":0}"#);
    "cheaper-way-only" => CheaperWayOnly(bool, bool),
        example: Text(r#"{"board":[[0,2,0,1],[2,0,0,0],[0,0,1,0],[0,0,0,0]],"r":0,"c":0}"#);
    "nearest-pair-first" => NearestPairFirst(bool),
        example: Text(r#"{"board":[[0,0,0,0],[0,0,0,0],[0,1,2,1],[0,2,0,0]],"r":0,"c":0}"#);
}

pub const MISTAKES: Models = Models {
    legend: &[("123456", Tone::Prize, "p72415-card")],
    slow: &["searches-again"],
    ..FLAWS
};

const ENTERS: usize = 2;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let board = &Grid::read(input, "board");
    let pairs =
        &Vec::from_iter((b'1'..=b'6').filter_map(|card| board.all(card).collect_array::<2>()));
    let is_in = |set: usize, pair: usize| set >> pair & 1 == 1;
    let without = |gone: usize| {
        board.with((0..pairs.len()).filter(|&it| is_in(gone, it)).flat_map(|it| pairs[it]), b'0')
    };
    let mut known = HashMap::new();
    let mut presses = |gone: usize, from: usize, to: usize| {
        let gone = if flaw == RemovedCardsStop { 0 } else { gone };
        known.entry((gone, from)).or_insert_with(|| distances(&without(gone), from, flaw))[to]
    };
    let moves = |cost: usize, (cursor, gone): (usize, usize)| {
        // Each pair that is left, both ways round: the presses to its first card, and what comes of it.
        let mut ways = Vec::new();
        for (pair, &[a, b]) in pairs.iter().enumerate().filter(|&(pair, _)| !is_in(gone, pair)) {
            let mut both = Vec::from([(a, b), (b, a)].map(|(first, second)| {
                let approach = presses(gone, cursor, first);
                (
                    approach,
                    cost + approach + presses(gone, first, second) + ENTERS,
                    (second, gone | 1 << pair),
                )
            }));
            if let CheaperWayOnly(by_approach, last_wins) = flaw {
                both.rotate_left(last_wins.into());
                both = Vec::from_iter(
                    both.into_iter().min_by_key(|way| if by_approach { way.0 } else { way.1 }),
                );
            }
            ways.extend(both);
        }
        if let (NearestPairFirst(nearer_card_first), Some(&nearest)) =
            (flaw, ways.iter().min_by_key(|way| way.0))
        {
            ways.retain(|way| way.2 == nearest.2 || !nearer_card_first && way.2.1 == nearest.2.1);
        }
        ways.into_iter().map(|(_, cost, state)| (cost, state))
    };
    let picture = |gone: usize| {
        let cards = (0..pairs.len())
            .filter(|&pair| is_in(gone, pair))
            .map(|pair| char::from(board[pairs[pair][0]]));
        (
            message!(
                if gone == 0 { "p72415-all" } else { "p72415-gone" },
                cards = cards.into_iter().join(" ")
            ),
            without(gone),
        )
    };
    let (sets, cursor) =
        (1 << pairs.len(), board.at(input.integer("r") as usize, input.integer("c") as usize));
    let searcher = Searcher::among(trace, board.cells.len()).drawing(picture).remembering(sets);
    count_or(searcher.cheapest([(cursor, 0)], moves, |(_, gone)| gone + 1 == sets).cost(), 0)
}

fn distances(board: &Grid, from: usize, flaw: Flaw) -> Vec<usize> {
    let jump = |at, step| {
        let card = board.ray(at, step).find(|&to| board[to] != b'0' && flaw != CtrlSkipsCards);
        card.or(board.ray(at, step).last().filter(|_| flaw != CtrlNeedsCard))
    };
    let moves =
        |at| board.around(at, FOUR).chain(FOUR.into_iter().filter_map(move |step| jump(at, step)));
    Searcher::on(&mut Trace::off(), board)
        .spread([from], moves)
        .costs(board.cells.len())
        .into_iter()
        .flatten()
        .collect()
}
