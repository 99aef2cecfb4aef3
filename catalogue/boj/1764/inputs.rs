//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("overlapping", overlapping), ("uneven", uneven)], ..Extras::NONE };

fn write(counts: [usize; 2], rng: &mut Rng) -> String {
    let most = counts[0].max(counts[1]);
    let (letters, longest) = match most {
        ..=10 if rng.percent(60) => ("abz", 4),
        ..=50_000 => ("abcdefghijklmnopqrstuvwxyz", 20),
        _ => ("abcdefghijklmnopqrstuvwxyz", 10),
    };
    let wanted = rng.within(most..=2 * most);
    let drawn = std::iter::repeat_with(|| word(rng.within(1..=longest), letters, rng));
    let names = drawn.unique().take(wanted).collect_vec();
    let [unheard, unseen] = counts.map(|count| shuffled(&names, rng)[..count].iter().join("\n"));
    format!("{}\n{unheard}\n{unseen}", line(counts))
}

fn overlapping(size: usize, rng: &mut Rng) -> String {
    write([size, size], rng)
}

fn uneven(size: usize, rng: &mut Rng) -> String {
    write(sides(size, 1, rng).into(), rng)
}
