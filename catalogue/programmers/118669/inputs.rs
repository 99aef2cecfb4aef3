//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("ties", ties), ("long-trails", long_trails), ("many-ends", many_ends)],
    ..Extras::NONE
};

fn write(points: usize, trails: usize, longest: usize, ends: [usize; 2], rng: &mut Rng) -> String {
    let edges = connected_edges(points, trails, rng).into_iter();
    let (paths, mut all) = (
        Vec::from_iter(edges.map(|[i, j]| [i, j, rng.within(1..=longest)])),
        Vec::from_iter(1..=points),
    );
    rng.shuffle(&mut all);
    let (gates, rest) = all.split_at(ends[0].clamp(1, points - 1));
    json!({ "n": points, "paths": paths, "gates": gates, "summits": rest[..ends[1].clamp(1, rest.len())] }).to_string()
}

fn few_ends(size: usize, longest: usize, rng: &mut Rng) -> String {
    let points = rng.within((size / 2).clamp(2, 50_000)..=size.min(50_000));
    let trails = if points < size { size } else { rng.within(points - 1..=points) };
    write(points, trails, longest, [rng.within(1..=2), rng.within(1..=4)], rng)
}

fn ties(size: usize, rng: &mut Rng) -> String {
    few_ends(size, rng.within(1..=4), rng)
}

fn long_trails(size: usize, rng: &mut Rng) -> String {
    few_ends(size, 10_000_000, rng)
}

fn many_ends(size: usize, rng: &mut Rng) -> String {
    let points = (size / 4).max(2);
    write(points, size, 10_000_000, [points / 5; 2], rng)
}
