//! The difference between a program and a mended copy, line by line.

use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

/// Up to this many lines between two changes are shown too, as when a statement has moved.
const LONGEST_GAP: usize = 4;

/// What turns a program into another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// The lines that it changes or drops, from 1. New lines count as the one that they go before.
    pub lines: Vec<usize>,
    /// The lines that it replaces; empty if it only adds some. `...` parts places that are far apart.
    pub before: String,
    /// What it puts there; empty if it only drops some.
    pub after: String,
    /// The whole program with it.
    pub text: String,
}

impl Patch {
    /// The patch from `original` to `text`. Empty lines and spaces at a line's end are no change.
    pub fn between(original: &str, text: String) -> Self {
        let [(numbers, old), (_, new)] = [original, &text].map(|text| {
            let lines = (1usize..).zip(text.lines().map(str::trim_end));
            lines.filter(|(_, line)| !line.is_empty()).unzip::<_, _, Vec<_>, Vec<_>>()
        });
        let mut steps = capture_diff_slices(Algorithm::Myers, &old, &new);
        steps.retain(|step| step.tag() != DiffTag::Equal);
        let changed =
            steps.iter().map(DiffOp::old_range).flat_map(|it| it.start..it.end.max(it.start + 1));
        let mut lines =
            Vec::from_iter(changed.filter_map(|it| numbers.get(it).or(numbers.last()).copied()));
        lines.dedup();

        let is_near =
            |a: &DiffOp, b: &DiffOp| b.old_range().start <= a.old_range().end + LONGEST_GAP;
        let places = |lines: &[&str], range: fn(&DiffOp) -> Range<usize>| {
            let span = |near: &[DiffOp]| range(&near[0]).start..range(&near[near.len() - 1]).end;
            Vec::from_iter(steps.chunk_by(is_near).map(|near| lines[span(near)].join("\n")))
        };
        let sides = [places(&old, DiffOp::old_range), places(&new, DiffOp::new_range)];
        let indent = |line: &str| line.len() - line.trim_ascii_start().len();
        let margin =
            sides.iter().flatten().flat_map(|it| it.lines()).map(indent).min().unwrap_or(0);
        let [before, after] = sides.map(|places| {
            let unindented =
                |place: &String| Vec::from_iter(place.lines().map(|it| &it[margin..])).join("\n");
            Vec::from_iter(places.iter().filter(|it| !it.is_empty()).map(unindented))
                .join("\n...\n")
        });
        Self { lines, before, after, text }
    }
}
