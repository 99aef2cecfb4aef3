//! Which symbol of the statement names which field. It is a beam search over the symbols in the order
//! in which they are brought in.

use itertools::Itertools;

use crate::layout::{FieldId, Kind, Layout, Origin};
use crate::term::{Relation, Term};
use crate::wording::{Introduction, Meaning, Remark, Says, Statement, Subject};

const BEAM: usize = 24;

/// Each key with a field that it names.
pub(super) type Names = Vec<(String, FieldId)>;

/// `fixed` are the names that are known already. Gives all names, and how well they fit.
pub(super) fn bind(layout: &Layout, statement: &Statement, fixed: Names) -> (Names, f64) {
    let symbols =
        statement.symbols.iter().filter(|symbol| fixed.iter().all(|it| it.0 != symbol.key));
    // Beside a `solution()`, most letters name the parts of a value, and few a length.
    let is_length = |it: &&Introduction| {
        matches!(it.key.as_str(), "n" | "m" | "N" | "M")
            || it
                .traits
                .iter()
                .any(|it| matches!(it, Meaning::Rows | Meaning::Columns | Meaning::Length))
    };
    let symbols = Vec::from_iter(symbols.filter(|it| layout.result.is_none() || is_length(it)));
    // A `solution()`'s values have names, but its lengths may lack them.
    let free = layout.values().filter(|(id, field)| {
        fixed.iter().all(|it| it.1 != *id)
            && (layout.result.is_none() || field.origin != Origin::Written)
    });
    let free = Vec::from_iter(free.map(|it| it.0).enumerate());
    let bounds = Vec::from_iter(
        statement.remarks.iter().filter(|it| statement.sentences[it.sentence].is_binding()),
    );
    let mut beam = vec![(0.0, fixed, None::<(usize, &Introduction)>)];
    for symbol in symbols {
        let fits = Vec::from_iter(free.iter().map(|&(_, id)| fit(layout, symbol, id)));
        let mut next = beam.clone();
        for (score, names, last) in &beam {
            for &(place, id) in free.iter().filter(|(_, id)| names.iter().all(|it| it.1 != *id)) {
                let names = [&names[..], &[(symbol.key.clone(), id)]].concat();
                let order = match *last {
                    Some((before, other))
                        if symbol.passage.is_some() && other.passage.is_some() =>
                    {
                        let is_same_line =
                            layout.fields[free[before].1].line == layout.fields[id].line;
                        (if place < before {
                            -2.0
                        } else if place == before + 1 {
                            0.8
                        } else {
                            0.2
                        }) + if is_same_line == (symbol.passage == other.passage) {
                            0.4
                        } else {
                            -0.4
                        }
                    }
                    Some((before, _)) => {
                        if place < before {
                            -0.5
                        } else {
                            0.3 - 0.05 * (place - before) as f64
                        }
                    }
                    None => 0.5 - 0.2 * place as f64,
                };
                let held: f64 = bounds.iter().filter_map(|it| bound_fit(layout, it, &names)).sum();
                next.push((score + fits[place] + order + held, names, Some((place, symbol))));
            }
        }
        next.sort_by(|a, b| b.0.total_cmp(&a.0));
        next.truncate(BEAM);
        beam = next;
    }
    let (score, mut names, _) = beam.swap_remove(0);
    let unnamed = layout
        .written()
        .filter(|it| names.iter().all(|name| name.1 != it.0))
        .unique_by(|it| it.1.row)
        .count();
    // A first count is N even if a sample breaks its limit: that is for the verifier to tell.
    let first = layout.written().next().filter(|it| {
        layout.is_count(it.0)
            && !layout.counts_cases(it.0)
            && names.iter().all(|name| name.1 != it.0)
    });
    let usual = statement
        .symbols
        .iter()
        .find(|it| it.key.eq_ignore_ascii_case("n") && names.iter().all(|name| name.0 != it.key));
    names.extend(usual.zip(first).map(|(symbol, field)| (symbol.key.clone(), field.0)));
    (names, score - if statement.symbols.len() > 1 { 0.5 * unnamed as f64 } else { 0.0 })
}

/// How well a symbol suits a field, by the way that it is spoken of.
fn fit(layout: &Layout, symbol: &Introduction, id: FieldId) -> f64 {
    let field = &layout.fields[id];
    let says = |meaning| symbol.traits.contains(&meaning);
    let (is_count, counts_lines) = (layout.is_count(id), layout.counts_lines(id));
    let is_first = layout.counts_cases(id) || counts_lines && layout.order.first() == Some(&id);
    let is_conventional =
        matches!(symbol.key.as_str(), "N" | "M" | "T" | "Q" | "n" | "m" | "t" | "q");
    let is_repeated = field.is_list() || layout.repeats().iter().any(|it| it.is_cases) && !is_first;
    let counts_rows =
        layout.fields.iter().any(|it| it.is_grid() && it.counts[0].leaves().contains(&&id));
    let scores = [
        (true, if symbol.passage.is_some() { 1.6 } else { 0.6 }),
        (
            layout.result.is_none(),
            symbol.passage.map_or(0.0, |it| 0.3 - 0.4 * it.abs_diff(field.line).min(2) as f64),
        ),
        (symbol.is_index, if symbol.passage.is_some() { -1.0 } else { -4.0 }),
        (
            field.origin != Origin::Written,
            if symbol.passage.is_some() && layout.result.is_none() { -3.0 } else { -0.7 },
        ),
        (
            symbol.is_series,
            if field.is_list() {
                1.0
            } else if is_repeated {
                0.0
            } else {
                -2.5
            },
        ),
        (
            is_conventional && !symbol.is_series,
            if is_count {
                0.5
            } else if field.is_list() {
                -0.8
            } else {
                0.0
            },
        ),
        (
            symbol.counts.is_some(),
            if is_count {
                1.5
            } else if field.is_list() {
                -1.0
            } else {
                -0.3
            },
        ),
        (symbol.counts == Some(Meaning::Line), if counts_lines { 1.5 } else { -2.0 }),
        (says(Meaning::Amount) && is_count, 0.4),
        (symbol.key == "T" && layout.order.first() == Some(&id), if is_first { 1.0 } else { -1.0 }),
        (says(Meaning::Cases) && says(Meaning::Amount), if is_first { 1.5 } else { -1.5 }),
        (
            layout.counts_cases(id)
                && !says(Meaning::Cases)
                && !symbol.key.eq_ignore_ascii_case("t"),
            -0.7,
        ),
        (
            says(Meaning::Rows) != says(Meaning::Columns)
                && is_count
                && layout.fields.iter().any(|it| it.is_grid()),
            if says(Meaning::Rows) == counts_rows { 1.0 } else { -1.0 },
        ),
        (
            says(Meaning::Text) && !says(Meaning::Length) && !says(Meaning::Amount),
            if field.kind == Kind::Word { 1.0 } else { -1.0 },
        ),
        ((says(Meaning::Integer) || says(Meaning::Natural)) && field.kind == Kind::Word, -1.5),
    ];
    scores.into_iter().filter(|it| it.0).map(|it| it.1).sum()
}

/// What a bound says of the last name, if all of its symbols are named by now.
fn bound_fit(layout: &Layout, remark: &Remark, names: &Names) -> Option<f64> {
    let Says::Compares(relation, other) = &remark.says else { return None };
    let named = |subject: &Subject| {
        let symbol = subject.symbol.as_ref()?;
        names.iter().position(|it| {
            it.0 == symbol.joined()
                || it.0 == symbol.name && symbol.indices.iter().all(|it| it.parse::<u8>().is_err())
        })
    };
    let subjects = [remark.about.leaves(), other.leaves()].concat();
    let places: Vec<_> = subjects.iter().map(|it| named(it)).collect::<Option<_>>()?;
    places.contains(&(names.len() - 1)).then_some(())?;
    let is_word = |place: &usize| layout.fields[names[*place].1].kind == Kind::Word;
    let is_measured =
        |subject: &&Subject| !subject.measures.is_empty() && subject.measures != [Meaning::Element];
    if subjects.iter().zip(&places).any(|(subject, place)| is_measured(subject) != is_word(place)) {
        let is_huge = other.constant().is_some_and(|it| it > 1e18);
        return Some(if subjects.iter().any(is_measured) || is_huge { 0.0 } else { -1.0 });
    }
    let term = |term: &Term<Subject>| term.map(&|it| Term::Leaf(names[named(it).unwrap_or(0)].1));
    Some(match layout.keeps(&term(&remark.about), *relation, &term(other)) {
        // What numbers the ends of edges seldom counts the edges too.
        true if layout.fields[names[places[0]].1].counts.contains(&term(other)) => 0.15,
        true if other.constant().is_none() => 0.5,
        true => 0.15,
        false if *relation == Relation::Equal => -0.5,
        false => -3.5,
    })
}
