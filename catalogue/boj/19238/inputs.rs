//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("random", random), ("tight-fuel", tight_fuel), ("busy", busy)],
    ..Extras::NONE
};

fn write(size: usize, most_walls: usize, passengers: usize, fuel: usize, rng: &mut Rng) -> String {
    let map = Grid::filled((size, size), b'0').scattered(b'1', most_walls, rng).dropped(b"00", rng);
    let mut open = Vec::from_iter(map.all(b'0'));
    rng.shuffle(&mut open);
    let name = |at: usize| format!("{} {}", at / size + 1, at % size + 1);
    let (taxi, count) = (name(rng.pick(&open)), passengers.min(open.len()));
    let mut fare = |start: usize| {
        format!(
            "{} {}",
            name(open[start]),
            name(open[(start + rng.within(1..=open.len() - 1)) % open.len()])
        )
    };
    format!(
        "{size} {count} {fuel}\n{}\n{taxi}\n{}",
        map.spaced(),
        (0..count).map(&mut fare).join("\n")
    )
}

fn random(size: usize, rng: &mut Rng) -> String {
    write(size, 40, rng.within(1..=2 * size), rng.within(1..=20 * size), rng)
}

fn tight_fuel(size: usize, rng: &mut Rng) -> String {
    write(size, 15, rng.within(1..=3), rng.within(1..=2 * size), rng)
}

fn busy(size: usize, rng: &mut Rng) -> String {
    write(size, 0, size * size, 500_000, rng)
}
