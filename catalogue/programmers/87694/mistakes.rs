//! The known mistakes, each as a branch in one run of the rules.

use super::solve::LAST;
use crate::models::*;

flaws! {
    "not-doubled" => NotDoubled,
        example: Text(r#"{"rectangle":[[1,1,2,3]],"characterX":1,"characterY":2,"itemX":2,"itemY":2}"#);
    "border-redrawn" => BorderRedrawn,
        example: Text(r#"{"rectangle":[[1,2,4,3],[2,1,3,4]],"characterX":2,"characterY":3,"itemX":2,"itemY":1}"#);
    "one-way-round" => OneWayRound(Order, Dfs),
        example: Text(r#"{"rectangle":[[1,1,2,2]],"characterX":1,"characterY":1,"itemX":1,"itemY":2}"#);
    "not-halved" => NotHalved,
        example: Text(r#"{"rectangle":[[1,1,2,2]],"characterX":1,"characterY":1,"itemX":1,"itemY":2}"#);
    "grid-too-small" => GridTooSmall(bool),
        example: Text(r#"{"rectangle":[[1,1,50,2]],"characterX":26,"characterY":1,"itemX":1,"itemY":1}"#);
}

pub const MISTAKES: Models = Models {
    legend: &[
        ("#", Tone::Wall, "p87694-inside"),
        ("+", Tone::Neutral, "p87694-outline"),
        ("I", Tone::Prize, "p87694-item"),
        ("@", Tone::Player, "search-origin"),
    ],
    ..FLAWS
};

/// The rectangles as `[x1, y1, x2, y2]`, and then the character and the item in the same form.
fn read(input: &Instance) -> (Vec<[usize; 4]>, [usize; 4]) {
    let [rectangles, points] =
        [["x1", "y1", "x2", "y2"], ["characterX", "characterY", "itemX", "itemY"]].map(|names| {
            Vec::from_iter(
                input.records(names).into_iter().map(|record| record.map(|it| it as usize)),
            )
        });
    (rectangles, points[0])
}

/// Rows are y and columns are x, with a margin all round. The inside is `#` and the outline is `+`.
fn land(rectangles: &[[usize; 4]], scale: usize, redraws: bool) -> Grid {
    let side = |axis: usize| rectangles.iter().map(|it| it[axis] * scale + 2).max().unwrap_or(0);
    let mut land = Grid::filled((side(3), side(2)), b'.');
    for [x1, y1, x2, y2] in rectangles.iter().map(|rectangle| rectangle.map(|it| it * scale)) {
        for (y, x) in (y1..=y2).cartesian_product(x1..=x2) {
            let (at, is_border) = (land.at(y, x), [x1, x2].contains(&x) || [y1, y2].contains(&y));
            land[at] = if is_border && (redraws || land[at] != b'#') { b'+' } else { b'#' };
        }
    }
    land
}

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let ((rectangles, points), scale) = (read(input), if flaw == NotDoubled { 1 } else { 2 });
    let (land, [x, y, item_x, item_y]) =
        (&land(&rectangles, scale, flaw == BorderRedrawn), points.map(|it| it * scale));
    let (start, item) = (land.at(y, x), land.at(item_y, item_x));
    trace.show(Some(message!("p87694-scale", scale)), &land.with([start], b'@').with([item], b'I'));
    let order = if let OneWayRound(order, _) = flaw { order } else { Order::default() };
    let (searcher, moves) =
        (Searcher::on(trace, land), |at| land.onto(b'+', at, order.of([RIGHT, LEFT, DOWN, UP])));
    let result = match flaw {
        OneWayRound(_, dfs) => searcher.dfs(dfs, start, moves, |at| at == item),
        _ => searcher.shortest([start], moves, |at| at == item),
    };
    let Some(steps) = result.cost() else { return lost(0) };
    let GridTooSmall(tests_on_push) = flaw else {
        return answer(if flaw == NotHalved { steps } else { steps / scale });
    };
    let is_at_the_end =
        |&&(_, at): &&(usize, usize)| land.place(at).0.max(land.place(at).1) == scale * LAST;
    let risk = result
        .reached
        .iter()
        .find(is_at_the_end)
        .map_or(usize::MAX, |it| it.0 + usize::from(tests_on_push));
    crashing(Mishap::Index, risk <= steps, risk < steps, answer(steps / scale))
}
