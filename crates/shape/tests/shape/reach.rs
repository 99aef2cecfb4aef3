//! Generated inputs reach what faults hide behind.

use banrye_core::{Rng, Value};
use banrye_shape::{Instance, Shape};

use crate::shape;

fn of_family(shape: &Shape, family: &str, size: usize) -> impl Iterator<Item = Instance> {
    let family = shape.families().iter().position(|name| *name == family).unwrap();
    (0..12).map(move |seed| shape.draw(family, size, &mut Rng::new(seed, 0)))
}

#[test]
fn the_largest_size_reaches_every_bound_at_once() {
    let shape =
        shape("N M\nA[N]\nM lines: x\n1 <= N <= 50000\n1 <= M <= 700\n1 <= A <= 10^9\n1 <= x <= N");
    let is_extreme = |input: Instance| {
        input.list("A") == [1_000_000_000; 50_000] && input.list("x") == [50_000; 700]
    };
    assert!(of_family(&shape, "largest", *shape.sizes().legal.end()).any(is_extreme));
}

#[test]
fn small_sizes_meet_both_bounds_and_ties() {
    let shape = shape("N\nA[N]\n1 <= N <= 1000\nabs(A) <= 10^9");
    let has_both = |input: Instance| {
        [-1, 1].iter().all(|sign| input.list("A").contains(&(sign * 1_000_000_000)))
    };
    assert!(of_family(&shape, "bounds", 3).any(has_both));
    assert!(
        of_family(&shape, "equal", 3).any(|input| input.list("A")[1..] == input.list("A")[..2])
    );
    assert!(
        of_family(&shape, "reversed", 9).any(|input| input.list("A").is_sorted_by(|a, b| a > b))
    );
}

#[test]
fn trees_come_as_paths_and_stars() {
    let shape = shape("N\nN-1 lines: u v\n2 <= N <= 5000\nu v: tree on 1..N");
    let degree = |input: Instance| *input.facts().last().unwrap();
    assert!(of_family(&shape, "path", 5000).all(|input| degree(input) == 2));
    assert!(of_family(&shape, "star", 5000).all(|input| degree(input) == 4999));
}

#[test]
fn grids_come_as_one_row() {
    let shape = shape("N M\nN lines: A[M]\n1 <= N, M <= 50\n0 <= A <= 1");
    assert!(of_family(&shape, "one-row", 50).any(|input| input.text().starts_with("1 50\n")));
}

#[test]
fn a_huge_count_is_no_request_for_memory() {
    let shape = shape("N M\nN lines: A[M]\n1 <= N, M <= 10^18\n0 <= A <= 10^18");
    let largest = *shape.sizes().legal.end();
    let input = of_family(&shape, "largest", largest).next().unwrap();
    assert!(largest > 1_000_000 && input.size() > 1_000_000 && input.text().len() < 64 << 20);
}
