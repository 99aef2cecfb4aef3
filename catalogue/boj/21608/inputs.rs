//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("random", random), ("cliques", cliques), ("popular", popular)],
    ..Extras::NONE
};

/// Each student likes four of the `circle` whose turns are nearest to the `centre` of their own.
fn write(size: usize, circle: usize, centre: impl Fn(usize) -> usize, rng: &mut Rng) -> String {
    let students = shuffled(1..=size * size, rng);
    let row = |turn: usize| {
        let others = (0..students.len()).filter(|&other| other != turn);
        let near = others.sorted_by_key(|other| other.abs_diff(centre(turn))).take(circle);
        let liked = shuffled(near, rng).into_iter().take(4);
        Vec::from_iter([turn].into_iter().chain(liked).map(|turn| students[turn]))
    };
    format!("{size}\n{}", lines((0..students.len()).map(row)))
}

fn random(size: usize, rng: &mut Rng) -> String {
    write(size, size * size, |turn| turn, rng)
}

/// Friends sit together, so some have three or four beside them.
fn cliques(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(4..=7), |turn| turn, rng)
}

/// All like the same few, so the last seats have neither a friend nor an empty seat beside them.
fn popular(size: usize, rng: &mut Rng) -> String {
    let star = rng.below(size * size);
    write(size, rng.within(4..=2 * size), |_| star, rng)
}
