//! The shape language, through the public API.

mod damage;
mod errors;
mod properties;
mod reach;
mod reading;
mod shrinking;

use banrye_core::Value;
use banrye_shape::{Instance, Shape};

fn shape(text: &str) -> Shape {
    Shape::parse(text).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

/// The sizes that a stress test draws.
fn ladder(shape: &Shape) -> Vec<usize> {
    shape.sizes().ladder.into_iter().map(|(size, _)| size).collect()
}

/// The judge's loop. Gives the smallest failing input that it finds, and how many it ran.
fn shrunk(mut best: Instance, fails: impl Fn(&Instance) -> bool) -> (Instance, usize) {
    assert!(fails(&best));
    let (mut place, mut runs) = (0, 0);
    loop {
        let later = best.shrinks().enumerate().skip(place);
        let mut edits = later.chain(best.shrinks().enumerate().take(place));
        let found = edits.find_map(|(position, edit)| {
            let simpler = edit()?;
            runs += 1;
            fails(&simpler).then_some((position, simpler))
        });
        drop(edits);
        let Some((position, simpler)) = found else { return (best, runs) };
        place = if simpler.size() < best.size() { 0 } else { position };
        best = simpler;
    }
}
