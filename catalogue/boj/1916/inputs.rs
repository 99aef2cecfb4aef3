//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("route", route), ("long-route", long_route), ("stale", stale)],
    ..Extras::NONE
};

fn write(size: usize, buses: Vec<[usize; 3]>, ends: [usize; 2]) -> String {
    format!("{size}\n{}\n{}\n{}", buses.len(), lines(buses), line(ends))
}

/// A route through every city, among other buses that cost more on the whole.
fn route(size: usize, rng: &mut Rng) -> String {
    let (cities, most) = (shuffled(1..=size, rng), rng.pick(&[2, 10, 99_999]));
    let cheap = most / rng.pick(&[1, 3]);
    let mut buses =
        cities.windows(2).map(|leg| [leg[0], leg[1], rng.below(cheap + 1)]).collect_vec();
    for _ in 0..rng.within(1..=3 * size) {
        buses.push([rng.pick(&cities), rng.pick(&cities), rng.below(most + 1)]);
    }
    write(size, shuffled(buses, rng), [cities[0], cities[size - 1]])
}

/// The only route is as dear as can be.
fn long_route(size: usize, rng: &mut Rng) -> String {
    let cities = shuffled(1..=size, rng);
    let buses = (0..size).map(|i| [cities[i], cities[(i + 1) % size], 99_999]);
    write(size, shuffled(buses, rng), [cities[0], cities[size - 1]])
}

/// Ever cheaper buses queue one city many times, and many buses leave it.
fn stale(size: usize, rng: &mut Rng) -> String {
    let (count, hub) = (size * size.min(50), size.min(2));
    let arriving = (0..count).map(|i| [1, hub, count - i]);
    let leaving = (1..count).map(|_| [hub, rng.within(hub..=size), 99_999]);
    write(size, arriving.chain(leaving).chain([[hub, size, 99_999]]).collect(), [1, size])
}
