//! Shrinking ends at the smallest failing input, and soon.

use banrye_core::{Rng, Value};
use banrye_shape::Instance;

use crate::{shape, shrunk};

/// What the first few failing inputs of a size shrink to.
fn smallest(text: &str, size: usize, fails: impl Fn(&Instance) -> bool) -> Vec<Instance> {
    let shape = shape(text);
    let families = shape.families().len();
    let inputs =
        (0..3000).map(|seed| shape.draw(seed % families, size, &mut Rng::new(seed as u64, 0)));
    let found = Vec::from_iter(inputs.filter(&fails).take(6).map(|input| shrunk(input, &fails).0));
    assert_eq!(found.len(), 6);
    found
}

fn assert_all(found: &[Instance], allowed: &[&str]) {
    assert!(found.iter().all(|input| allowed.contains(&input.text().as_str())), "{found:?}");
}

const LIST: &str = "N\nA[N]\n1 <= N <= 100000\n0 <= A <= 10^9\n";

#[test]
fn one_number_in_a_hundred_thousand_is_found_in_few_runs() {
    let mut rng = Rng::new(1, 0);
    let mut numbers = Vec::from_iter((0..100_000).map(|_| rng.below(777_000_000).to_string()));
    numbers[61_803] = "999999999".to_owned();
    let start = shape(LIST).read(&format!("100000\n{}", numbers.join(" "))).unwrap();
    let (least, runs) = shrunk(start, |input| input.list("A").iter().any(|&a| a >= 777_777_777));
    assert_eq!(least.text(), "1\n777777777\n");
    assert!(runs < 300, "{runs}");
}

#[test]
fn values_that_must_change_together_do() {
    let twins =
        |input: &Instance| input.list("A").windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 5);
    assert_all(&smallest(LIST, 30, twins), &["2\n6 6\n"]);
    let steps = |input: &Instance| input.list("A").windows(2).any(|pair| pair[0] == pair[1] + 1);
    assert_all(&smallest(LIST, 30, steps), &["2\n1 0\n"]);
    let sum = |input: &Instance| input.list("A").iter().sum::<i64>() >= 500;
    assert_all(&smallest(LIST, 30, sum), &["1\n500\n"]);
}

#[test]
fn two_cases_stay_if_state_carries_over() {
    let text = "T\nT cases:\n  N\n  A[N]\n1 <= T, N, A <= 50";
    let falls = |input: &Instance| input.list("N").windows(2).any(|pair| pair[0] > pair[1]);
    assert_all(&smallest(text, 20, falls), &["2\n2\n1 1\n1\n1\n"]);
}

#[test]
fn any_row_and_column_leave_a_square_grid() {
    let text = "N\nN lines: G\n1 <= N <= 40\nG: N letters \".#S\"\ncount(G, \"S\") = 1";
    let below = |input: &Instance| {
        input
            .grid("G")
            .windows(2)
            .any(|rows| rows[0].iter().zip(rows[1]).any(|cells| cells == (&83, &35)))
    };
    assert_all(&smallest(text, 25, below), &["2\nS.\n#.\n", "2\n.S\n.#\n"]);
}

#[test]
fn a_tree_shrinks_by_contraction() {
    let text = "N\nN-1 lines: u v\n1 <= N <= 5000\nu v: tree on 1..N";
    let has_fork = |input: &Instance| *input.facts().last().unwrap() >= 3;
    for input in smallest(text, 2000, has_fork) {
        assert_eq!(
            (input.size(), input.list("u").iter().chain(input.list("v")).sum()),
            (4, 12),
            "{input:?}"
        );
    }
    let binary = "N\nN-1 lines: u v\n1 <= N <= 5000\nu v: tree on 1..N, root 1, at most 2 children";
    assert!(smallest(binary, 2000, has_fork).iter().all(|input| input.size() == 4));
}

#[test]
fn a_graph_loses_nodes_and_edges() {
    let text = "N M\nM lines: u v w\n1 <= N, M <= 500\n1 <= w <= 99\nu v: graph on 1..N, no loops, no repeats";
    let graph = shape(text);
    let place = (0..).find(|&place| graph.fact_name(place).id.ends_with("components")).unwrap();
    let has_cycle = |input: &Instance| {
        let components = input.facts()[place];
        input.integer("M") + components as i64 > input.integer("N")
    };
    assert!(smallest(text, 200, has_cycle).iter().all(|input| input.text().starts_with("3 3\n")));
}

#[test]
fn positions_follow_what_they_point_at() {
    let text = "N Q\nA[N]\nQ lines: i\n1 <= N, Q <= 1000\n1 <= i <= N\n0 <= A <= 9";
    let hits =
        |input: &Instance| input.list("i").iter().any(|&i| input.list("A")[i as usize - 1] == 7);
    assert_all(&smallest(text, 300, hits), &["1 1\n7\n1\n"]);
    let permutation = "N\nP[N]\n1 <= N <= 1000\nP: permutation of 1..N";
    let peak = |input: &Instance| input.list("P").windows(3).any(|p| p[2] < p[0] && p[0] < p[1]);
    assert_all(&smallest(permutation, 300, peak), &["3\n2 3 1\n"]);
}
