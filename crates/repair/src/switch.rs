//! Writes all the variants into one program, and speaks with the code in `drivers`.
//!
//! Each site becomes "if this site is chosen, the chosen variant of it; else the original". Passing
//! a site is a step, and a run is stopped after too many, so an edit that makes a loop endless costs
//! neither a time-out nor a warm process.

use banrye_syntax::Grammar;
use lazy_regex::regex;
use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use crate::sites::Site;
use crate::{Variant, Variants};
use banrye_runner::{Error, Run, Worker};
use banrye_syntax::Edit;

/// What stands before each variant's copy, on a line of its own, and after the last.
const MARK: &str = "/*banrye ";

/// What one run of the switched program does.
#[derive(Clone, Debug)]
pub struct Choice(String);

impl Choice {
    /// The original, for at most this many steps, leaving a [`Trace`].
    pub fn original(steps: u64) -> Self {
        Self(format!("-1 -1 -1 {steps}"))
    }

    /// The variant at this place in [`Variants::all`], for at most this many steps.
    pub fn variant(variants: &Variants, number: usize, steps: u64) -> Self {
        let sites = &variants.all[number].sites;
        let [first, last] =
            [sites.first(), sites.last()].map(|site| site.map_or(-1, |&it| it as i64 + 1));
        Self(format!("{number} {first} {last} {steps}"))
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

/// Where a run of the original went.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    reached: HashSet<usize>,
    /// At least half of its steps.
    pub steps: u64,
}

impl Trace {
    /// From a run with [`Choice::original`].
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

    /// Whether the variant could have made a difference to this run.
    pub fn reaches(&self, variant: &Variant) -> bool {
        variant.sites.iter().any(|site| self.reached.contains(site))
    }
}

pub(crate) fn write(variants: &Variants) -> String {
    let mut copies = vec![Vec::new(); variants.sites.len()];
    for (number, variant) in variants.all.iter().enumerate() {
        variant.sites.iter().for_each(|&site| copies[site].push(number));
    }
    let program = Writer { variants, copies, next: 0 }.part(0..variants.source.text.len());
    match variants.grammar {
        Grammar::Python => format!("{}\n{program}", include_str!("../drivers/switch.py")),
        Grammar::JavaScript => {
            format!("{}\n{program}", include_str!("../drivers/switch.cjs"))
        }
        Grammar::Java | Grammar::Kotlin => {
            format!("{program}\n{}", include_str!("../drivers/BanryeSwitch.java"))
        }
        Grammar::C | Grammar::Cpp => {
            format!("{}\n{program}", include_str!("../drivers/switch.h"))
        }
    }
}

/// The variants in whose copies a compiler found errors.
pub(crate) fn refused(program: &str, output: &str) -> HashSet<usize> {
    let mut current = None;
    let owner = |line: &str| {
        if let Some(rest) = line.strip_prefix(MARK) {
            current = rest.split('*').next().and_then(|number| number.parse().ok());
        }
        current
    };
    let owners: Vec<Option<usize>> = program.lines().map(owner).collect();
    let errors =
        regex!(r"(?m)^variant\.\w+:(\d+)(?:$|[:\d]+\s+(?:error|required from here|note: in inst))")
            .captures_iter(output);
    errors
        .filter_map(|found| *owners.get(found[1].parse::<usize>().ok()?.checked_sub(1)?)?)
        .collect()
}

struct Writer<'a> {
    variants: &'a Variants,
    /// The variants at each site.
    copies: Vec<Vec<usize>>,
    /// The first site that is not yet written.
    next: usize,
}

impl Writer<'_> {
    /// A part of the source, with a choice at each site in it.
    fn part(&mut self, range: Range<usize>) -> String {
        let Variants { source, sites, .. } = self.variants;
        let (mut text, mut copied) = (String::new(), range.start);
        while let Some(site) = sites.get(self.next).filter(|site| site.range.start < range.end) {
            let number = self.next;
            self.next += 1;
            let original = self.part(site.range.clone());
            text += &source.text[copied..site.range.start];
            text += &if self.copies[number].is_empty() {
                original
            } else {
                self.choice(number, site, &original)
            };
            copied = site.range.end;
        }
        text + &source.text[copied..range.end]
    }

    fn choice(&self, number: usize, site: &Site, original: &str) -> String {
        let (at, edit, or) = match self.variants.grammar {
            Grammar::Java => ("BanryeSwitch.at", "BanryeSwitch.EDIT", "||"),
            Grammar::JavaScript => ("banrye.at", "banrye.edit", "||"),
            Grammar::Python => ("banrye_at", "banrye_edit", "or"),
            _ => ("banrye_passes", "banrye_edit", "||"),
        };
        let copy = |&variant: &usize| {
            let changes = &self.variants.all[variant].changes;
            let is_clear = |test: &&Range<usize>| {
                changes.iter().all(|Edit(it, _)| it.end < test.start || test.end < it.start)
            };
            let step = |test: &Range<usize>| {
                [
                    Edit::insert(test.start, format!("{at}(0) {or} (")),
                    Edit::insert(test.end, ")".into()),
                ]
            };
            let steps = Vec::from_iter(site.conditions.iter().filter(is_clear).flat_map(step));
            (variant, self.variants.edited(site.range.clone(), changes.iter().chain(&steps)))
        };
        let copies = Vec::from_iter(self.copies[number].iter().map(copy));
        let (chosen, last) = (format!("{at}({})", number + 1), copies.len() - 1);
        let each = |write: &dyn Fn(String, usize, &str) -> String| -> String {
            let test = |place, variant| {
                if place == last { String::new() } else { format!("{edit} == {variant}") }
            };
            copies
                .iter()
                .enumerate()
                .map(|(place, (variant, text))| write(test(place, variant), *variant, text))
                .collect()
        };
        match (self.variants.grammar, site.is_statement) {
            (Grammar::Python, true) => self.python_statement(site, &chosen, &copies, original),
            (Grammar::Python, false) => {
                let all = each(&|test, _, text| {
                    if test.is_empty() {
                        format!("({text})")
                    } else {
                        format!("({text}) if {test} else ")
                    }
                });
                format!("(({all}) if {chosen} else ({original}))")
            }
            // The last copy needs no test, so Java sees that one of them always runs.
            (_, true) => {
                let all = each(&|test, variant, text| match test.is_empty() {
                    true => format!("\n{MARK}{variant}*/ {{ {text}\n}}"),
                    false => format!("\n{MARK}{variant}*/ if ({test}) {{ {text}\n}} else"),
                });
                format!("{{ if ({chosen}) {{{all}\n{MARK}*/ }} else {{ {original}\n}} }}")
            }
            (grammar, false) => {
                // In C++ a test may be a stream or a pointer, and the choices must have one type.
                let cast = if grammar == Grammar::Cpp && site.is_test { "!!" } else { "" };
                let all = each(&|test, variant, text| match test.is_empty() {
                    true => format!("\n{MARK}{variant}*/ {cast}({text})"),
                    false => format!("\n{MARK}{variant}*/ {test} ? {cast}({text}) :"),
                });
                format!("({chosen} ? ({all}\n{MARK}*/ ) : {cast}({original}))")
            }
        }
    }

    fn python_statement(
        &self,
        site: &Site,
        chosen: &str,
        copies: &[(usize, String)],
        original: &str,
    ) -> String {
        let before =
            self.variants.source.text[..site.range.start].rsplit('\n').next().unwrap_or_default();
        let margin = site.margin.as_str();
        // A statement on the line of its `if` needs a line of its own.
        let (opening, own) = if margin == before {
            (String::new(), margin.to_owned())
        } else {
            (format!("\n{margin} "), format!("{margin} "))
        };
        let deeper = |text: &str, by: &str| {
            let text = if text.trim().is_empty() { "pass" } else { text };
            format!("\n{own}{by}{}", text.replace(&format!("\n{margin}"), &format!("\n{own}{by}")))
        };
        let each = copies.iter().map(|(variant, text)| {
            format!("\n{own} if banrye_edit == {variant}:{}", deeper(text, "  "))
        });
        format!(
            "{opening}if {chosen}:{}\n{own}else:{}",
            String::from_iter(each),
            deeper(original, " ")
        )
    }
}
