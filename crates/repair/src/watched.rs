//! A copy of a program that says what its variables hold each time that one line is about to run.

use banrye_runner::{Error, Program, Run};
use banrye_syntax::kinds::*;
use banrye_syntax::{Edit, Grammar, Syntax};
use lazy_regex::regex;

use crate::names::Names;
use crate::{Original, probes};

/// A line's own variables are shown up to the first number, and the nearest others up to the second.
const MOST_VARIABLES: [usize; 2] = [5, 2];
/// The drivers say nothing after this many times.
const MOST_TIMES: usize = 10_000;

/// A watched program.
pub struct Watched {
    /// The program. It answers as the original does.
    pub program: Program,
}

/// What some variables held as a line was about to run: each one's name, and its value as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    /// The first time.
    pub first: Vec<(String, String)>,
    /// How often the line ran and what they held the last time, if it ran again and that is known.
    pub last: Option<(usize, Vec<(String, String)>)>,
}

impl Watched {
    /// `None` if no statement starts on the line, it has no variables, or the compiler refuses the copy.
    ///
    /// # Errors
    ///
    /// As for [`Original::build`].
    pub fn build(original: &Original, line: usize) -> Result<Option<Self>, Error> {
        let grammar = original.grammar;
        let tests = original
            .live()
            .into_iter()
            .filter(|it| !it.is(TERNARIES))
            .filter_map(Syntax::condition);
        // A loop's test runs many times for one start of its statement, and an `elif` is no statement.
        let test = tests.filter(|_| grammar != Grammar::Kotlin).find(|test| test.line() == line);
        let statement = probes::rows(original)
            .into_iter()
            .flatten()
            .filter(|it| it.line() == line)
            .min_by_key(|it| it.range().start);
        let Some(node) = test.or(statement) else { return Ok(None) };
        let names = variables(node, line, original);
        if names.is_empty() {
            return Ok(None);
        }
        let shown = names.iter().map(|name| {
            let value = match grammar {
                // There a variable may not have a value yet.
                Grammar::Python => format!("lambda: {name}"),
                Grammar::JavaScript => format!("() => {name}"),
                _ => name.to_string(),
            };
            probes::call(grammar, "show", &format!("\"{name}\", {value}"))
        });
        // Each of these calls gives false.
        let or = if grammar == Grammar::Python { " or " } else { " || " };
        let calls = Vec::from_iter([probes::call(grammar, "arrive", "")].into_iter().chain(shown));
        let edits = match test {
            Some(test) => vec![
                Edit::insert(test.range().start, format!("{}{or}(", calls.join(or))),
                Edit::insert(test.range().end, ")".into()),
            ],
            None => probes::before(node, &calls.join("; "), grammar),
        };
        Ok(probes::build(original, edits)?.map(|program| Self { program }))
    }

    /// What a run of it showed, unless it never came to the line.
    pub fn held(run: &Run) -> Option<Held> {
        let mut times: Vec<(usize, Vec<_>)> = Vec::new();
        for found in
            regex!(r"(?m)^banrye_(?:arrived (\d+)|holds (\S+) (.*))$").captures_iter(&run.errors)
        {
            match found.get(1) {
                Some(count) => times.push((count.as_str().parse().ok()?, Vec::new())),
                None => times.last_mut()?.1.push((found[2].to_owned(), found[3].to_owned())),
            }
        }
        let (_, first) = times.first().filter(|(_, values)| !values.is_empty())?.clone();
        Some(Held { first, last: times.pop().filter(|(count, _)| (2..MOST_TIMES).contains(count)) })
    }
}

/// The variables that the line reads, or else the nearest.
fn variables<'a>(node: Syntax<'a>, line: usize, original: &'a Original) -> Vec<&'a str> {
    let root = original.source.root();
    let known = match original.grammar {
        Grammar::Kotlin => in_kotlin(node),
        grammar => Names::of(root, grammar).near(node).iter().map(|name| name.text).collect(),
    };
    let mut own = Vec::new();
    for name in node.all(&["identifier"]).filter(|it| it.line() == line).map(Syntax::text) {
        own.extend((known.contains(&name) && !own.contains(&name)).then_some(name));
    }
    let (mut names, most) =
        if own.is_empty() { (known, MOST_VARIABLES[1]) } else { (own, MOST_VARIABLES[0]) };
    names.truncate(most);
    names
}

/// The variables that are declared before a node, in what stands round it.
fn in_kotlin(node: Syntax<'_>) -> Vec<&str> {
    let earlier = node.ancestors().flat_map(|outer| outer.children().into_iter().rev());
    let earlier = earlier.filter(|it| it.range().end <= node.range().start);
    let declaring = earlier.filter(|it| {
        it.kind() == "property_declaration" && it.text().contains('=')
            || it.is(&[
                "variable_declaration",
                "multi_variable_declaration",
                "function_value_parameters",
                "lambda_parameters",
            ])
    });
    let heads = declaring
        .flat_map(|it| if it.kind() == "property_declaration" { it.children() } else { vec![it] });
    let heads =
        heads.filter(|it| it.kind().ends_with("declaration") || it.kind().ends_with("parameters"));
    let declared = heads.flat_map(|it| it.all(&["variable_declaration", "parameter"]));
    declared.filter_map(|it| it.names().next()).filter(|&name| name != "_").collect()
}
