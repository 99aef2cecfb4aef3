//! Writes all the variants into one program, and speaks with the code in `drivers`.
//!
//! Each site becomes "if this site is chosen, the chosen variant of it; else the original". Passing
//! a site is a step, and a run is stopped after too many, so an edit that makes a loop endless costs
//! neither a time-out nor a warm process.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::time::Duration;

use banrye_runner::{Error, Run, Worker};
use banrye_syntax::{Edit, Grammar};
use lazy_regex::regex;

use crate::original::Drivers;
use crate::sites::{Place, Site};
use crate::{Variant, Variants};

const DRIVERS: Drivers = Drivers {
    python: include_str!("../drivers/switch.py"),
    javascript: include_str!("../drivers/switch.cjs"),
    native: include_str!("../drivers/switch.h"),
    java: include_str!("../drivers/BanryeSwitch.java"),
    kotlin: include_str!("../drivers/BanryeSwitch.kt"),
};

/// What one run of the switched program does: its steps, its variant, whether it is traced, and that
/// variant's sites.
#[derive(Clone, Debug)]
pub struct Choice(String);

impl Choice {
    /// The original, for at most this many steps, leaving a [`Trace`].
    pub fn original(steps: u64) -> Self {
        Self(format!("{steps} -1 1"))
    }

    /// The variant at this place in [`Variants::all`], for at most this many steps.
    pub fn variant(variants: &Variants, number: usize, steps: u64) -> Self {
        Self::new(variants, number, steps, false)
    }

    /// Likewise, leaving a [`Trace`].
    pub fn traced(variants: &Variants, number: usize, steps: u64) -> Self {
        Self::new(variants, number, steps, true)
    }

    fn new(variants: &Variants, number: usize, steps: u64, is_traced: bool) -> Self {
        let sites = variants.all[number].sites.iter().map(|site| format!(" {}", site + 1));
        Self(format!("{steps} {number} {}{}", u8::from(is_traced), String::from_iter(sites)))
    }

    /// Runs the switched program.
    ///
    /// # Errors
    ///
    /// As for [`Worker::run`].
    pub fn run(&self, worker: &mut Worker, input: &str, time: Duration) -> Result<Run, Error> {
        worker.run_with(&[], &[("banrye_choice", &self.0)], input, time)
    }
}

/// Where a run went.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    reached: BTreeSet<usize>,
    /// At least half of its steps.
    pub steps: u64,
}

impl Trace {
    /// From a run with [`Choice::original`] or [`Choice::traced`].
    pub fn of(run: &Run) -> Self {
        let mut trace = Self::default();
        for found in regex!(r"banrye_at (\d+) (\d+)").captures_iter(&run.errors) {
            trace
                .reached
                .extend(found[1].parse::<usize>().ok().and_then(|site| site.checked_sub(1)));
            trace.steps = trace.steps.max(found[2].parse().unwrap_or(0));
        }
        trace
    }

    /// All that some runs came to, but for the code that a variant replaces.
    pub fn outside<'a>(
        variants: &Variants,
        number: usize,
        runs: impl Iterator<Item = &'a Self>,
    ) -> Self {
        let (own, sites) = (&variants.all[number].sites, &variants.sites);
        let is_outside = |&site: &usize| {
            sites.get(site).is_some_and(|site| own.iter().all(|&own| !sites[own].holds(site)))
        };
        let reached = runs.flat_map(|run| &run.reached).copied().filter(is_outside);
        Self { reached: reached.collect(), steps: 0 }
    }

    /// Takes away what another run came to.
    pub fn remove(&mut self, other: &Self) {
        self.reached.retain(|site| !other.reached.contains(site));
    }

    /// Whether it came to nothing.
    pub fn is_empty(&self) -> bool {
        self.reached.is_empty()
    }

    /// What runs that take the same branches have in common.
    pub fn path(&self) -> impl std::hash::Hash {
        &self.reached
    }

    /// Whether the variant could have made a difference to this run.
    pub fn reaches(&self, variant: &Variant) -> bool {
        variant.sites.iter().any(|site| self.reached.contains(site))
    }
}

pub(crate) fn write(variants: &Variants) -> String {
    let mut copies = vec![Vec::new(); variants.sites.len()];
    for (number, variant) in variants.all.iter().enumerate() {
        BTreeSet::from_iter(&variant.sites).into_iter().for_each(|&site| copies[site].push(number));
    }
    let (text, grammar) = (variants.original.text(), variants.original.grammar);
    let (at, edit) = match grammar {
        Grammar::Java | Grammar::Kotlin => ("BanryeSwitch.at", "BanryeSwitch.EDIT"),
        Grammar::JavaScript => ("banrye.at", "banrye.edit"),
        Grammar::Python => ("banrye_at", "banrye_edit"),
        Grammar::C | Grammar::Cpp => ("banrye_passes", "banrye_edit"),
    };
    let program = Writer { variants, text, grammar, at, edit, copies, next: 0 }.part(0..text.len());
    variants.original.with_driver(&program, &DRIVERS)
}

/// The variants in whose copies a compiler found errors.
pub(crate) fn refused(program: &str, output: &str) -> HashSet<usize> {
    let mut current = None;
    let owner = |line: &str| {
        if let Some(mark) = regex!(r"^(?:/\*|#)banrye (\d*)").captures(line) {
            current = mark[1].parse().ok();
        }
        current
    };
    let owners: Vec<Option<usize>> = program.lines().map(owner).collect();
    let errors = regex!(
        r#"(?m)^ *(?:File ")?variant\.\w+(?::|", line )(\d+)(?:$|[:\d]+\s+(?:error|required from here|note: in inst))"#
    );
    errors
        .captures_iter(output)
        .filter_map(|found| *owners.get(found[1].parse::<usize>().ok()?.checked_sub(1)?)?)
        .collect()
}

struct Writer<'a> {
    variants: &'a Variants<'a>,
    text: &'a str,
    grammar: Grammar,
    /// What the driver calls its test of a site, and the number of the chosen variant.
    at: &'static str,
    edit: &'static str,
    /// The variants at each site.
    copies: Vec<Vec<usize>>,
    /// The first site that is not yet written.
    next: usize,
}

impl Writer<'_> {
    /// A part of the source, with a choice at each site in it.
    fn part(&mut self, range: Range<usize>) -> String {
        let (mut text, mut copied) = (String::new(), range.start);
        while let Some(site) =
            self.variants.sites.get(self.next).filter(|it| it.range.start < range.end)
        {
            let number = self.next;
            self.next += 1;
            let original = self.part(site.range.clone());
            text += &self.text[copied..site.range.start];
            text += &match (&self.copies[number][..], self.grammar) {
                ([], _) => original,
                (_, Grammar::Python) => self.in_python(number, site, &original),
                (_, Grammar::Kotlin) => self.in_kotlin(number, site, &original),
                _ => self.with_braces(number, site, &original),
            };
            copied = site.range.end;
        }
        text + &self.text[copied..range.end]
    }

    /// What a variant runs at a site.
    fn copy(&self, variant: usize, number: usize) -> String {
        let (Variant { edits, sites, .. }, site) =
            (&self.variants.all[variant], &self.variants.sites[number]);
        let mut edits = Vec::from_iter(
            edits.iter().zip(sites).filter(|it| *it.1 == number).map(|it| it.0.clone()),
        );
        if !site.is_copied() {
            return edits.iter().map(|Edit(_, text)| text.trim()).collect();
        }
        let is_clear = |test: &&Range<usize>| {
            edits.iter().all(|Edit(it, _)| it.end < test.start || test.end < it.start)
        };
        let or = if self.grammar == Grammar::Python { "or" } else { "||" };
        for test in Vec::from_iter(site.conditions.iter().filter(is_clear)) {
            edits.extend([
                Edit::insert(test.start, format!("{}(0) {or} (", self.at)),
                Edit::insert(test.end, ")".into()),
            ]);
        }
        let shifted = |Edit(range, text)| {
            Edit(range.start - site.range.start..range.end - site.range.start, text)
        };
        Edit::apply(&self.text[site.range.clone()], edits.into_iter().map(shifted))
    }

    /// Each copy at a site, after a mark on a line of its own, and a last mark. So an error's line tells
    /// whose it is, and any copy can be left out.
    fn marked(&self, number: usize, write: impl Fn(usize, &str) -> String) -> String {
        let (open, close) = if self.grammar == Grammar::Python { ("#", "") } else { ("/*", "*/") };
        let each = self.copies[number].iter().map(|&variant| {
            format!(
                "\n{open}banrye {variant}{close}{}",
                write(variant, &self.copy(variant, number))
            )
        });
        format!("{}\n{open}banrye {close}", String::from_iter(each))
    }

    fn with_braces(&self, number: usize, site: &Site, original: &str) -> String {
        let (chosen, edit) = (format!("{}({})", self.at, number + 1), self.edit);
        let branches = || {
            self.marked(number, |variant, text| {
                format!("if ({edit} == {variant}) {{ {text}\n}} else")
            })
        };
        match site.place {
            Place::Before => format!("if ({chosen}) {{{} {{}} }} {original}", branches()),
            Place::After => format!("{original}\nif ({chosen}) {{{} {{}} }}", branches()),
            Place::Statement => {
                // Java has to see that a statement which always returns still does.
                let last = if self.grammar == Grammar::Java { "throw new Error();" } else { "{}" };
                format!("{{ if ({chosen}) {{{} {last} }} else {{ {original}\n}} }}", branches())
            }
            Place::Value => {
                let ([open, close], plain) = (&site.cast, &self.text[site.range.clone()]);
                let all = self.marked(number, |variant, text| {
                    format!("{edit} == {variant} ? {open}{text}{close} :")
                });
                format!("({chosen} ? ({all} {open}{plain}{close}) : {open}{original}{close})")
            }
        }
    }

    fn in_kotlin(&self, number: usize, site: &Site, original: &str) -> String {
        let all = self.marked(number, |variant, text| format!("{variant} -> {{ {text} }}"));
        let (at, edit, site_number) = (self.at, self.edit, number + 1);
        let choice = format!(
            "when (if ({at}({site_number})) {edit} else -1) {{{all} else -> {{ {original} }} }}"
        );
        if site.place == Place::Value { format!("({choice})") } else { choice }
    }

    fn in_python(&self, number: usize, site: &Site, original: &str) -> String {
        let chosen = format!("{}({})", self.at, number + 1);
        if site.place == Place::Value {
            let all = self.marked(number, |variant, text| {
                format!("\n({text}) if banrye_edit == {variant} else")
            });
            return format!("(({all}\nNone) if {chosen} else ({original}))");
        }
        let (before, margin) =
            (self.text[..site.range.start].rsplit('\n').next(), site.margin.as_str());
        // A statement on the line of its `if` needs a line of its own.
        let own = if before == Some(margin) { margin.to_owned() } else { format!("{margin} ") };
        let opening = if before == Some(margin) { String::new() } else { format!("\n{own}") };
        let deeper = |text: &str, by: &str| {
            let text = if text.trim().is_empty() { "pass" } else { text };
            format!("\n{own}{by}{}", text.replace(&format!("\n{margin}"), &format!("\n{own}{by}")))
        };
        let all = self.marked(number, |variant, text| {
            format!("\n{own} if banrye_edit == {variant}:{}", deeper(text, "  "))
        });
        match site.place {
            Place::Before => format!("if {chosen}:{all}\n{own}{original}"),
            Place::After => format!("{original}\n{own}if {chosen}:{all}\n"),
            _ => format!("{opening}if {chosen}:{all}\n{own}else:{}", deeper(original, " ")),
        }
    }
}
