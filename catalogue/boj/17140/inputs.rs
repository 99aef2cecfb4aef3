//! Families of inputs that the shape does not draw. A random k all but never turns up.

use super::solve::history;
use crate::generators::*;
use crate::solving::{BTreeSet, cells, size_of_grid};

pub const EXTRAS: Extras = Extras {
    families: &[
        ("early", early),
        ("any-time", any_time),
        ("last-second", last_second),
        ("far", far),
    ],
    ..Extras::NONE
};

/// Asks for a cell and a value that first meet at this second, or else as shortly before as any do.
fn planted(size: usize, second: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[3, 9, 100]);
    let start =
        Vec::from_iter((0..3).map(|_| Vec::from_iter((0..3).map(|_| rng.within(1..=most)))));
    let (mut seen, mut latest) = (BTreeSet::new(), Vec::new());
    for array in history(start.clone()).take(second + 1) {
        let within = cells(size_of_grid(&array).map(|side| side.min(size)));
        let facts = within.map(|[r, c]| [r + 1, c + 1, array[r][c]]);
        let new = Vec::from_iter(facts.filter(|&fact| fact[2] > 0 && seen.insert(fact)));
        if !new.is_empty() {
            latest = new;
        }
    }
    format!("{}\n{}", line(rng.pick(&latest)), lines(start))
}

fn early(size: usize, rng: &mut Rng) -> String {
    planted(size, rng.within(0..=6), rng)
}

fn any_time(size: usize, rng: &mut Rng) -> String {
    planted(size, rng.within(0..=100), rng)
}

fn last_second(size: usize, rng: &mut Rng) -> String {
    planted(size, rng.within(100..=101), rng)
}

/// A cell that the array may never grow to hold.
fn far(size: usize, rng: &mut Rng) -> String {
    let (r, c) = sides(size, 1, rng);
    format!("{r} {c} {}\n{}", rng.within(1..=4), lines(drawn_grid((3, 3), 1..=9, rng)))
}
