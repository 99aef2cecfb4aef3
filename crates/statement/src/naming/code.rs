//! A program as a witness of the layout: it says in which order and in which loops it reads, and what
//! it calls each value.

use banrye_syntax::kinds::{ASSIGNMENTS, CALLS, DECLARATORS, LOOPS, SUBSCRIPTS};
use banrye_syntax::{Grammar, Source, Syntax};
use lazy_regex::regex_is_match;

use crate::layout::{FieldId, Kind, Layout};

/// A program that reads more often than this does so in branches.
const MOST_READS: usize = 60;

/// One value that a program reads.
pub(crate) struct Read {
    /// Empty if it is not stored under a name of its own.
    pub name: String,
    /// In how many loops and lists it stands.
    depth: usize,
    /// The names in the head of each of those loops, the outermost first.
    counts: Vec<Vec<String>>,
    /// Whether it is read as a number, if that shows.
    is_number: Option<bool>,
}

pub(crate) fn reads(text: &str, grammar: Grammar) -> Vec<Read> {
    let source = Source::new(text.to_owned(), grammar);
    let nodes = source.root().walk();
    nodes
        .flat_map(|node| if grammar.is_native() { native(node) } else { assigned(node) })
        .take(MOST_READS)
        .collect()
}

fn read(target: Syntax, lists: usize, is_number: Option<bool>) -> Read {
    let loops = Vec::from_iter(target.ancestors().filter(|it| it.is(LOOPS)));
    let heads = loops.iter().rev().map(|it| it.field("condition").or(it.field("right")));
    let is_plain = target.all(CALLS).next().is_none()
        && (target.names().count() == 1 || target.all(SUBSCRIPTS).next().is_some());
    Read {
        name: target.names().next().filter(|_| is_plain).unwrap_or_default().to_owned(),
        depth: loops.len() + lists,
        counts: heads
            .map(|it| it.into_iter().flat_map(Syntax::names).map(str::to_owned).collect())
            .collect(),
        is_number,
    }
}

/// `cin >> a` and `scanf("%d", &a)`
fn native(node: Syntax) -> Vec<Read> {
    let is_extraction = node.kind() == "binary_expression" && node.operator() == ">>";
    if node.callee().is_some_and(|it| it.text() == "scanf") {
        let targets = node.field("arguments").map(Syntax::children).unwrap_or_default();
        targets.into_iter().skip(1).map(|it| read(it, 0, None)).collect()
    } else if is_extraction && node.mentions(&["cin"]) && !node.is_within(&["binary_expression"]) {
        let chain = std::iter::successors(Some(node), |it| it.field("left"));
        let targets = Vec::from_iter(chain.filter_map(|it| it.field("right")));
        targets.into_iter().rev().map(|it| read(it, 0, None)).collect()
    } else {
        Vec::new()
    }
}

/// `a, b = map(int, input().split())` and `int a = Integer.parseInt(tokens.nextToken())`
fn assigned(node: Syntax) -> Vec<Read> {
    let sides = match () {
        () if node.is(ASSIGNMENTS) => node.field("left").zip(node.field("right")),
        () if node.is(DECLARATORS) => node.field("name").zip(node.field("value")),
        () if node.callee().is_some_and(|it| matches!(it.text(), "append" | "add")) => {
            node.field("function").or(node.field("object")).zip(node.field("arguments"))
        }
        () => None,
    };
    let is_reader = |call: Syntax| {
        call.callee().is_some_and(|it| {
            regex_is_match!("^(?:input|read[lL]ine|next[A-Z]?[a-z]*)$", it.text())
        })
    };
    let Some((target, value)) =
        sides.filter(|it| it.1.all(CALLS).any(is_reader) && !it.1.mentions(&["StringTokenizer"]))
    else {
        return Vec::new();
    };
    let is_number = value
        .names()
        .any(|it| regex_is_match!("^(?:int|float|parse[A-Z].*|next(?:Int|Long|Double))$", it));
    let is_split = value.mentions(&["split"]);
    let rounds = Vec::from_iter(value.all(&["for_in_clause"]).filter(|it| it.mentions(&["range"])));
    let targets = if target.is(&["pattern_list", "tuple_pattern", "list_pattern"]) {
        target.children()
    } else {
        vec![target]
    };
    let lists = rounds.len() + usize::from(is_split && targets.len() == 1);
    // `list(map(int, input()))` reads digits, and not a number.
    let is_number = is_number
        && (is_split
            || !value.mentions(&["map", "list"])
                && value.all(&["for_in_clause"]).count() == rounds.len());
    let with_rounds = |mut read: Read| {
        read.counts.extend(rounds.iter().map(|it| it.names().map(str::to_owned).collect()));
        read
    };
    targets
        .into_iter()
        .map(|it| with_rounds(read(it, lists, (is_number || !is_split).then_some(is_number))))
        .collect()
}

/// How well the reads fit a layout, and the field that each fitting read fills. Both go in order, so
/// this is the alignment of two sequences.
pub(super) fn align<'a>(reads: &'a [Read], layout: &Layout) -> (f64, Vec<(FieldId, &'a Read)>) {
    let fields = Vec::from_iter(layout.written());
    let cases = layout.repeats().iter().filter(|it| it.is_cases).count();
    let mut best = vec![(0.0, Vec::<(FieldId, &Read)>::new()); fields.len() + 1];
    for read in reads {
        for (at, &(id, field)) in fields.iter().enumerate().rev() {
            let (score, pairs) = &best[at];
            let depth = field.counts.len() + if layout.counts_cases(id) { 0 } else { cases };
            let is_row = field.kind == Kind::Word && field.tie.is_some();
            let name = |count: &FieldId| Some(&pairs.iter().find(|it| it.0 == *count)?.1.name);
            let agrees = field
                .counts
                .first()
                .and_then(|it| name(it.leaves().first()?))
                .and_then(|it| Some(read.counts.get(cases)?.contains(it)));
            let gain =
                if read.depth == depth || is_row && read.depth == depth + 1 { 0.8 } else { -1.0 }
                    + agrees.map_or(0.0, |it| if it { 0.5 } else { -0.5 })
                    + read
                        .is_number
                        .map_or(0.0, |it| if it == field.is_number() { 0.3 } else { -0.6 });
            if score + gain > best[at + 1].0 {
                best[at + 1] = (score + gain, [&pairs[..], &[(id, read)]].concat());
            }
        }
        for at in 1..best.len() {
            if best[at - 1].0 > best[at].0 {
                best[at] = best[at - 1].clone();
            }
        }
    }
    best.pop().unwrap_or_default()
}
