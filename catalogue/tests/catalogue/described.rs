//! Shark and sheep, described as shapes, agree with their own parsers and validators.

use banrye_core::{Input, Problem, Rng};
use banrye_shape::{Shape, ShapeSpace};

use crate::{find, some};

const SHARK: &str = "
    N
    N lines: sea[N]

    2 <= N <= 20
    sea: one of 0 1 2 3 4 5 6 9
    count(sea, 9) = 1
";

const SHEEP: &str = "
    solution(info: int[N], edges: int[N - 1][parent, child]) -> int

    2 <= N <= 17
    0 <= info <= 1
    info[0] = 0
    parent child: tree on 0..N - 1, root 0, at most 2 children
";

fn is_legal(problem: &Problem, text: &str) -> bool {
    problem.space.parse(text).is_ok_and(|parsed| parsed.input.is_legal())
}

fn drawn(problem: &Problem, sizes: Vec<usize>) -> impl Iterator<Item = Input> {
    let families = problem.space.families().len();
    some(sizes).flat_map(move |size| {
        (0..4 * families)
            .map(move |n| problem.space.generate(n % families, size, &mut Rng::new(n as u64, 0)))
    })
}

/// Changes one digit, which keeps the layout and often breaks a rule.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let digits = Vec::from_iter(text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at));
    let at = rng.pick(&digits);
    format!("{}{}{}", &text[..at], rng.below(10), &text[at + 1..])
}

fn assert_agree(id: &str, description: &str) {
    let (own, shape) = (find(id), ShapeSpace::from(Shape::parse(description).unwrap()).problem());
    assert_eq!(shape.space.sizes().legal, own.space.sizes().legal);
    assert_eq!(shape.signature, own.signature);

    let too_large = own.space.sizes().legal.end() + 1;
    assert!(drawn(own, vec![too_large]).all(|input| !is_legal(&shape, input.text())));

    let (mut rng, mut verdicts) = (Rng::new(9, 9), [0, 0]);
    for input in drawn(own, own.ladder()).chain(drawn(&shape, own.ladder())).chain(own.samples()) {
        let text = input.text();
        for problem in [&**own, &shape] {
            let read = problem.space.parse(text).unwrap().input;
            assert_eq!(
                (read.text(), read.size(), read.violations()),
                (text, input.size(), &[][..])
            );
        }
        for changed in (0..4).map(|_| mutated(text, &mut rng)) {
            assert_eq!(is_legal(&shape, &changed), is_legal(own, &changed), "{changed}");
            verdicts[usize::from(is_legal(own, &changed))] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

#[test]
fn shark_is_a_shape() {
    assert_agree("shark", SHARK);
}

#[test]
fn sheep_is_a_shape() {
    assert_agree("sheep", SHEEP);
}
