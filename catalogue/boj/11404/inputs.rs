//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("few-buses", few_buses), ("many-buses", many_buses), ("long-route", long_route)],
    ..Extras::NONE
};

fn write(size: usize, buses: Vec<[usize; 3]>) -> String {
    format!("{size}\n{}\n{}", buses.len(), lines(buses))
}

fn anywhere(size: usize, count: usize, most: usize, rng: &mut Rng) -> String {
    let bus = |_| {
        let from = rng.below(size);
        [from + 1, (from + rng.within(1..=size - 1)) % size + 1, rng.within(1..=most)]
    };
    write(size, (0..count).map(bus).collect())
}

/// Routes take several buses, and some cities cannot be reached.
fn few_buses(size: usize, rng: &mut Rng) -> String {
    anywhere(size, rng.within(size..=3 * size), rng.pick(&[9, 100_000]), rng)
}

fn many_buses(size: usize, rng: &mut Rng) -> String {
    anywhere(size, size * size * size.div_ceil(10), 100_000, rng)
}

/// The only route is as dear as can be.
fn long_route(size: usize, rng: &mut Rng) -> String {
    let cities = shuffled(1..=size, rng);
    write(size, shuffled(cities.windows(2).map(|leg| [leg[0], leg[1], 100_000]), rng))
}
