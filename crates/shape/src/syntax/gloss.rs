//! What each line of a shape says, in words for someone who has not read about shapes.

use banrye_core::{Message, message};

use super::statement::{self, Statement};
use super::{
    Claim, Clause, Count, Decimal, Header, Item, Membership, Operator, Part, Property, Relation,
    Term, Unit, numbered_lines,
};

/// A longer list ends in dots.
const MOST_LISTED: usize = 12;

/// The meaning of each line that can be read on its own, with its number from 1.
///
/// ```
/// let glosses = banrye_shape::glosses("N\n# a comment\n1 <= N <= 9\n1 <=");
/// let ids = Vec::from_iter(glosses.iter().map(|(line, gloss)| (*line, gloss.id)));
/// assert_eq!(ids, [(1, "gloss-line"), (3, "gloss-range")]);
/// ```
pub fn glosses(text: &str) -> Vec<(usize, Message)> {
    // The indent of the last header, if that is over commands.
    let mut commands = None;
    let gloss = |(number, indent, line)| {
        if commands.is_some_and(|margin| indent > margin) {
            let (word, items) = statement::command(line).ok()?;
            let gloss = match items.is_empty() {
                true => message!("gloss-bare-command", word),
                false => message!("gloss-command", word, items = list(items.iter().map(item))),
            };
            return Some((number, gloss));
        }
        let read = statement::parse(line).ok()?;
        let is_over_commands =
            matches!(read, Statement::Header(Header { unit: Unit::Commands(_), .. }, _));
        commands = is_over_commands.then_some(indent);
        Some((number, of(&read)))
    };
    numbered_lines(text).filter_map(gloss).collect()
}

fn of(statement: &Statement) -> Message {
    match statement {
        Statement::Line(items) if items.is_empty() => message!("gloss-empty"),
        Statement::Line(items) => message!("gloss-line", items = list(items.iter().map(item))),
        Statement::Header(header, items) => repeated(header, items),
        Statement::Function(function) => message!(
            "gloss-function",
            items = list(function.parameters.iter().map(|(_, _, it)| item(it))),
            result = function.result.to_string()
        ),
        Statement::Clause(Clause { claim, is_assumed: false, .. }) => rule(claim),
        Statement::Clause(Clause { claim, .. }) => message!("gloss-assumed", rule = rule(claim)),
        Statement::Tolerance(error) => message!("gloss-tolerance", error = error.to_string()),
    }
}

fn list(items: impl Iterator<Item = Message>) -> Message {
    let dotted = |(index, it)| if index < MOST_LISTED { it } else { plain("...") };
    let items = items.take(MOST_LISTED + 1).enumerate().map(dotted);
    items.reduce(|first, second| message!("gloss-and", first, second)).unwrap_or(plain(""))
}

fn plain(text: &str) -> Message {
    message!("gloss-plain", text)
}

fn repeated(Header { count, unit, until }: &Header, items: &[Item]) -> Message {
    let id = match unit {
        _ if !items.is_empty() => "gloss-lines",
        Unit::Lines => "gloss-block",
        Unit::Cases => "gloss-cases",
        Unit::Commands(_) => "gloss-commands",
    };
    let lines = message!(id, count = count.text, items = list(items.iter().map(item)));
    match until.as_deref() {
        None => lines,
        Some("") => message!("gloss-until-end", lines),
        Some(last) => message!("gloss-until", lines, last),
    }
}

fn item(it: &Item) -> Message {
    match it {
        Item::Name(name) => plain(name),
        Item::Form(parts) => message!("gloss-form", form = form(parts)),
        Item::Record(fields) => message!("gloss-record", fields = list(fields.iter().map(item))),
        Item::Array(inner, Count { text, .. }) if matches!(**inner, Item::Array(..)) => {
            message!("gloss-rows", count = *text, row = item(inner))
        }
        Item::Array(inner, Count { text, .. }) => {
            message!("gloss-values", count = *text, item = item(inner))
        }
    }
}

fn form(parts: &[Part]) -> String {
    let part = |part: &Part| match part {
        Part::Text(text) => text.clone(),
        Part::Field(name, _) => format!("{{{name}}}"),
    };
    parts.iter().map(part).collect()
}

fn rule(claim: &Claim) -> Message {
    match claim {
        Claim::Chain(low, links) => {
            if let [(Relation::AtMost, names), (Relation::AtMost, high)] = &links[..] {
                let [names, low, high] = [names, low, high].map(|it| terms(it));
                return message!("gloss-range", names, low, high);
            }
            let lefts = [low].into_iter().chain(links.iter().map(|(_, terms)| terms));
            list(lefts.zip(links).map(|(left, (relation, right))| {
                message!(compared(*relation), left = terms(left), right = terms(right))
            }))
        }
        Claim::Properties { each, names, properties } => message!(
            if *each { "gloss-each" } else { "gloss-all" },
            names = names.join(", "),
            properties = list(properties.iter().map(property))
        ),
    }
}

fn compared(relation: Relation) -> &'static str {
    match relation {
        Relation::Less => "gloss-less",
        Relation::AtMost => "gloss-at-most",
        Relation::Equal => "gloss-equal",
        Relation::Unequal => "gloss-unequal",
        Relation::AtLeast => "gloss-at-least",
        Relation::Greater => "gloss-greater",
    }
}

fn property(property: &Property) -> Message {
    match property {
        Property::Letters(None, letters) => message!("gloss-word", letters = letters.as_str()),
        Property::Letters(Some(count), letters) => {
            message!("gloss-letters", count = count.text, letters = letters.as_str())
        }
        Property::Decimals(places) => message!("gloss-decimals", places = *places),
        Property::OneOf(values) => message!("gloss-one-of", values = terms(values)),
        Property::Step(2, 1) => message!("gloss-odd"),
        Property::Step(step, _) => message!("gloss-multiple", step = *step),
        Property::Distinct => message!("gloss-distinct"),
        Property::Sorted(Relation::Less) => message!("gloss-increasing"),
        Property::Sorted(Relation::Greater) => message!("gloss-decreasing"),
        Property::Sorted(Relation::AtLeast) => message!("gloss-descending"),
        Property::Sorted(_) => message!("gloss-ascending"),
        Property::Permutation(first, last) => {
            message!("gloss-permutation", first = term(first), last = term(last))
        }
        Property::Among(membership, pool) => {
            let id = match membership {
                Membership::In => "gloss-in",
                Membership::NotIn => "gloss-not-in",
                Membership::TakenFrom => "gloss-taken-from",
            };
            message!(id, pool = pool.join(", "))
        }
        Property::Parts(count, parts, _) => {
            message!("gloss-parts", count = count.text, form = form(parts))
        }
        Property::Either(forms) => {
            let quoted = forms.iter().map(|(_, text)| plain(&format!("\"{text}\"")));
            message!("gloss-either", forms = list(quoted))
        }
        Property::Balanced => message!("gloss-balanced"),
        Property::Trimmed => message!("gloss-trimmed"),
        Property::Symmetric => message!("gloss-symmetric"),
        Property::Border(value) => message!("gloss-border", value = term(value)),
        Property::Diagonal(value) => message!("gloss-diagonal", value = term(value)),
        Property::Region(values) => message!("gloss-region", values = terms(values)),
        Property::Path(values) => message!("gloss-path", values = terms(values)),
        Property::Graph { tree, first, last } => {
            let id = if *tree { "gloss-tree" } else { "gloss-graph" };
            message!(id, first = term(first), last = term(last))
        }
        Property::Connected => message!("gloss-connected"),
        Property::Directed => message!("gloss-directed"),
        Property::Acyclic => message!("gloss-acyclic"),
        Property::NoLoops => message!("gloss-no-loops"),
        Property::NoRepeats => message!("gloss-no-repeats"),
        Property::Root(node) => message!("gloss-root", node = term(node)),
        Property::Children(most) => message!("gloss-children", most = *most),
    }
}

fn terms(all: &[Term]) -> String {
    Vec::from_iter(all.iter().map(term)).join(", ")
}

fn term(it: &Term) -> String {
    let operand = |it: &Term| match it {
        Term::Binary(_, operator, _) if *operator != Operator::Power => format!("({})", term(it)),
        _ => term(it),
    };
    match it {
        Term::Number(Decimal { units, places: 0 }) => units.to_string(),
        Term::Number(Decimal { units, places }) => {
            (*units as f64 / 10f64.powi(*places as i32)).to_string()
        }
        Term::Text(text) => format!("\"{text}\""),
        Term::Name(name) => (*name).to_owned(),
        Term::Cell(name, indices) => {
            indices.iter().fold((*name).to_owned(), |cell, it| format!("{cell}[{}]", term(it)))
        }
        Term::Call(name, arguments) => format!("{name}({})", terms(arguments)),
        Term::Binary(left, operator, right) => operator.written(&operand(left), &operand(right)),
    }
}
