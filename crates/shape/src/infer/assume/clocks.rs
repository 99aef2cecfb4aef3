//! Times of day, such as `09:30`, whose range the limits state as a whole.

use crate::infer::rules::{Comparison, Rules};
use crate::syntax::Relation::AtMost;
use lazy_regex::regex;

impl Rules<'_> {
    pub(in crate::infer) fn assume_clocks(&mut self) {
        let range = regex!(
            r"(\d\d(?::\d\d){1,2})[^\d.\n]{0,4}(?:부터|에서|이상|~|to|and)[^\d.\n]{0,4}(\d\d(?::\d\d){1,2})"
        );
        let Some(found) = range.captures(&self.statement.whole) else { return };
        let [first, last] = [1, 2].map(|end| {
            Vec::from_iter(found[end].split(':').filter_map(|it| it.parse::<i64>().ok()))
        });
        let trial = self.trial;
        let pieces = Vec::from_iter(
            trial.written().filter(|&it| trial.draft.fields[it].is_piece && trial.is_integer(it)),
        );
        let in_clocks = |text: &str| -> usize {
            let clocks = regex!(r"\d\d(?::\d\d)+").find_iter(text);
            clocks
                .map(|clock| clock.as_str().split(':').count())
                .filter(|&it| it == last.len())
                .sum()
        };
        let written: usize = self.samples.iter().map(|sample| in_clocks(&sample.input)).sum();
        let values: usize = pieces.iter().map(|&it| trial.values(trial.id(it)).count()).sum();
        if first.len() != last.len() || written != values {
            return;
        }
        let whole = |parts: &[i64]| parts.iter().fold(0, |sum, part| sum * 100 + part);
        for clock in pieces.chunks_exact(last.len()) {
            let names = clock.iter().map(|&field| trial.name(field).to_owned());
            let sum =
                names.reduce(|sum, name| format!("({sum}) * 100 + {name}")).unwrap_or_default();
            let rule = format!("{} <= {sum} <= {}", whole(&first), whole(&last));
            if !trial.holds(&rule) {
                continue;
            }
            for (place, &field) in clock.iter().enumerate() {
                let [least, most] = if place == 0 { [first[0], last[0]] } else { [0, 59] };
                self.stated.push(Comparison::new(&least.to_string(), AtMost, trial.name(field)));
                self.stated.push(Comparison::new(trial.name(field), AtMost, &most.to_string()));
                self.limited.push(field);
            }
            if first[1..].iter().any(|&it| it > 0) || last[1..].iter().any(|&it| it < 59) {
                self.keep(rule, true);
            }
        }
    }
}
