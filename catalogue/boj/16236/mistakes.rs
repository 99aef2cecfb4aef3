//! The known mistakes, each as the rules with one change.

use std::sync::LazyLock;

use banrye_core::{Mistake, Model, Prediction};
use banrye_search::Limits;

use super::bfs;
use super::board::Board;
use super::rules::{End, Growth, JoinedKey, Nine, Rules, UP_LEFT_RIGHT_DOWN, Walls};

const RIGHT: Rules = Rules::RIGHT;

pub const COUNT: usize = 12;

/// Each id with its variants. `examples.txt` has their counterexamples.
static VARIANTS: LazyLock<[(&str, Vec<Rules>); COUNT]> = LazyLock::new(|| {
    let with_nine = |nine| Rules { nine, ..RIGHT };
    let with_growth = |growth| Rules { growth, ..RIGHT };
    let with_walls = |walls| Rules { walls, ..RIGHT };
    let comparing = |compared| in_every_order(Rules { compared, ..RIGHT });
    let joined = |bits: usize| {
        let key =
            JoinedKey { marks_walls: bits & 1 != 0, column_first: bits & 2 != 0, origin: bits / 4 };
        in_every_order(Rules { joined_key: Some(key), ..RIGHT })
    };
    let walling = [Nine::Fish { edible: true }, Nine::Fish { edible: false }, Nine::Wall];
    let eaten = [Nine::Bait, Nine::Follows { ends_hunt: false }, Nine::Follows { ends_hunt: true }];
    let walls = [Walls::Ignored, Walls::IgnoredInTime, Walls::IgnoredIfReachable];
    let weights = [Growth::ByWeight, Growth::ByWeightWithCarry, Growth::ByExactWeight];
    [
        ("first-found", comparing(1)),
        ("left-before-top", vec![Rules { column_first: true, ..RIGHT }]),
        ("start-is-wall", walling.map(with_nine).into()),
        ("eats-start", eaten.map(with_nine).into()),
        ("equal-blocks", vec![Rules { passes_equal: false, ..RIGHT }]),
        ("eats-equal", vec![Rules { eats_equal: true, ..RIGHT }]),
        ("ignores-walls", walls.map(with_walls).into()),
        ("count-not-reset", vec![with_growth(Growth::CountNeverReset)]),
        ("grows-by-weight", weights.map(with_growth).into()),
        ("key-collision", (0..8).flat_map(joined).collect()),
        ("few-candidates", (2..=6).flat_map(comparing).collect()),
        ("unreachable-hang", vec![Rules { gives_up: false, ..RIGHT }]),
    ]
});

/// The rules under each of the 24 orders of directions.
fn in_every_order(rules: Rules) -> Vec<Rules> {
    let order = |number: usize| {
        let mut left = UP_LEFT_RIGHT_DOWN.to_vec();
        [number / 6, number / 2 % 3, number % 2, 0].map(|choice| left.remove(choice))
    };
    (0..24).map(|number| Rules { directions: order(number), ..rules }).collect()
}

pub(super) fn list() -> Vec<Mistake> {
    VARIANTS.iter().map(|(id, variants)| Mistake { id, variants: variants.len() }).collect()
}

pub(super) fn rules(model: Model) -> Rules {
    VARIANTS[model.mistake].1[model.variant]
}

pub(super) fn predict(board: &Board, model: Model) -> Prediction {
    let mut time = 0;
    let end = bfs::hunt(board, rules(model), Limits::default(), |_, _, meal| {
        time += meal.map_or(0, |meal| u64::from(meal.distance));
    });
    if end == End::Done { Prediction::answer(time) } else { Prediction::endless() }
}
