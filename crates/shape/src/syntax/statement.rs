//! One line of a shape. No word is reserved: a line is whichever statement reads all of it.

use banrye_core::Type;
use banrye_core::text::is_blank;
use winnow::ascii::digit1;
use winnow::combinator::{
    alt, delimited, eof, not, opt, preceded, repeat, separated, separated_pair, terminated,
};
use winnow::prelude::*;
use winnow::token::{one_of, rest, take_till};

use super::term::{
    Parsed, QUOTES, constant, keyword, name, number, quoted, quoted_character, relation, term,
    token, whole,
};
use super::{
    Claim, Clause, Count, DEEPEST_NESTING, Fault, Function, Header, Item, Membership, Part,
    Property, Relation, Term, Unit,
};

pub(super) enum Statement<'a> {
    /// With no items, it is an empty line.
    Line(Vec<Item<'a>>),
    /// With the items that follow its colon.
    Header(Header<'a>, Vec<Item<'a>>),
    Function(Function<'a>),
    Clause(Clause<'a>),
    Tolerance(f64),
}

pub(super) fn parse(mut line: &str) -> Parsed<Statement<'_>> {
    let tolerance = preceded(keyword("answers within"), number)
        .verify(|number| number.units >= 0)
        .map(|number| number.units as f64 / 10f64.powi(number.places as i32));
    alt((
        terminated(function, end).map(Statement::Function),
        terminated(repeated, end),
        terminated(tolerance, end).map(Statement::Tolerance),
        delimited(keyword("assume"), clause, end)
            .map(|clause| Statement::Clause(Clause { is_assumed: true, ..clause })),
        terminated(clause, end).map(Statement::Clause),
        terminated(token((one_of(QUOTES), one_of(QUOTES))), end)
            .map(|_| Statement::Line(Vec::new())),
        terminated(repeat(1.., item), end).map(Statement::Line),
    ))
    .parse_next(&mut line)
}

fn clause<'a>(input: &mut &'a str) -> Parsed<Clause<'a>> {
    let (claim, text) =
        alt((terminated(properties, peek_end), chain)).with_taken().parse_next(input)?;
    Ok(Clause { text: text.trim_end_matches(is_blank), claim, is_assumed: false })
}

pub(super) fn command(mut line: &str) -> Parsed<(String, Vec<Item<'_>>)> {
    let word = alt((quoted, token(take_till(1.., is_blank)).map(String::from)));
    let word = word.verify(|word: &str| !word.is_empty() && !word.contains(is_blank));
    terminated((word, repeat(0.., item)), end).parse_next(&mut line)
}

fn end(input: &mut &str) -> Parsed<()> {
    (opt(('#', rest)), eof).void().parse_next(input)
}

fn peek_end(input: &mut &str) -> Parsed<()> {
    end(&mut &**input)
}

fn repeated<'a>(input: &mut &'a str) -> Parsed<Statement<'a>> {
    let (term, text) = term.with_taken().parse_next(input)?;
    let name_of_words = preceded(not(alt((keyword("as"), keyword("until")))), name);
    let unit = alt((
        alt((keyword("lines"), keyword("line"))).value(Unit::Lines),
        keyword("cases").value(Unit::Cases),
        preceded(keyword("commands"), opt(name_of_words)).map(Unit::Commands),
    ))
    .parse_next(input)?;
    let index = opt(preceded(keyword("as"), name)).parse_next(input)?;
    let sentinel = quoted.verify(|line: &str| !line.trim_matches(is_blank).is_empty());
    let until = opt(preceded(keyword("until"), alt((keyword("end").default_value(), sentinel))))
        .parse_next(input)?;
    let most = if matches!(unit, Unit::Commands(_)) { 0 } else { usize::MAX };
    let items = preceded(token(':'), repeat(0..=most, item)).parse_next(input)?;
    let count = Count { text: text.trim_end(), term, each: false, index };
    Ok(Statement::Header(Header { count, unit, until }, items))
}

fn count<'a>(input: &mut &'a str) -> Parsed<Count<'a>> {
    (opt(keyword("each")), term.with_taken(), opt(preceded(keyword("as"), name)))
        .map(|(each, (term, text), index)| Count {
            text: text.trim_end(),
            term,
            each: each.is_some(),
            index,
        })
        .parse_next(input)
}

/// `[N][M]`, outermost first.
fn dimensions<'a>(input: &mut &'a str) -> Parsed<Vec<Count<'a>>> {
    let start = *input;
    let counts: Vec<_> = repeat(0.., delimited(token('['), count, token(']'))).parse_next(input)?;
    if counts.len() > DEEPEST_NESTING { Err(Fault::too_deep(start)) } else { Ok(counts) }
}

fn inside<'a>(item: Item<'a>, counts: Vec<Count<'a>>) -> Item<'a> {
    counts.into_iter().rfold(item, |item, count| Item::Array(Box::new(item), count))
}

fn item<'a>(input: &mut &'a str) -> Parsed<Item<'a>> {
    let record = delimited(token('('), repeat(1.., field), token(')')).map(Item::Record);
    (alt((field, record)), dimensions).map(|(item, counts)| inside(item, counts)).parse_next(input)
}

fn field<'a>(input: &mut &'a str) -> Parsed<Item<'a>> {
    alt((name.map(Item::Name), form.map(Item::Form))).parse_next(input)
}

/// `"{hour:2}:{minute:2}"`.
fn form<'a>(input: &mut &'a str) -> Parsed<Vec<Part<'a>>> {
    let width = opt(preceded(':', digit1.parse_to().verify(|width| *width <= 18usize)));
    let field = delimited('{', (name, width), '}')
        .map(|(name, width)| Part::Field(name, width.unwrap_or(0)));
    let text = repeat(1.., preceded(not('{'), quoted_character)).map(Part::Text);
    token(delimited(one_of(QUOTES), repeat(1.., alt((field, text))), one_of(QUOTES)))
        .parse_next(input)
}

fn function<'a>(input: &mut &'a str) -> Parsed<Function<'a>> {
    let text = *input;
    let list = delimited(token('('), separated(1.., parameter, token(',')), token(')'));
    let parameters = preceded(keyword("solution"), list).parse_next(input)?;
    let ranks = repeat(0..=DEEPEST_NESTING, (token('['), token(']')));
    let (result, rank) = preceded(token("->"), (scalar, ranks)).parse_next(input)?;
    Ok(Function { text, parameters, result: result.nested(rank) })
}

fn parameter<'a>(input: &mut &'a str) -> Parsed<(&'a str, Type, Item<'a>)> {
    let (name, scalar) = separated_pair(name, token(':'), scalar).parse_next(input)?;
    let counts = dimensions(input)?;
    let record = delimited(token('['), separated(2.., field, token(',')), token(']'));
    let innermost = opt(alt((record.map(Item::Record), form.map(Item::Form)))).parse_next(input)?;
    let rank = counts.len() + usize::from(matches!(innermost, Some(Item::Record(_))));
    Ok((name, scalar.nested(rank), inside(innermost.unwrap_or(Item::Name(name)), counts)))
}

fn scalar(input: &mut &str) -> Parsed<Type> {
    let known = [Type::Int, Type::Long, Type::Double, Type::Boolean, Type::String];
    name.verify_map(|word| {
        known.iter().find(|kind| word.eq_ignore_ascii_case(&kind.to_string())).cloned()
    })
    .parse_next(input)
}

fn chain<'a>(input: &mut &'a str) -> Parsed<Claim<'a>> {
    let mut terms = separated(1.., term, token(','));
    let (first, mut links) = (terms.parse_next(input)?, Vec::new());
    while links.is_empty() || peek_end(input).is_err() {
        links.push((relation(input)?, terms.parse_next(input)?));
    }
    Ok(Claim::Chain(first, links))
}

fn names<'a>(input: &mut &'a str) -> Parsed<Vec<&'a str>> {
    repeat(1.., name).parse_next(input)
}

fn properties<'a>(input: &mut &'a str) -> Parsed<Claim<'a>> {
    let each = opt(terminated(keyword("each"), not(':'))).parse_next(input)?.is_some();
    let names =
        terminated(repeat(1.., terminated(name, opt(token(',')))), token(':')).parse_next(input)?;
    let mut properties = Vec::new();
    while properties.is_empty() || opt(token(',')).parse_next(input)?.is_some() {
        properties
            .push(alt((of_values, of_texts, of_lists, of_grids, of_graphs)).parse_next(input)?);
    }
    Ok(Claim::Properties { each, names, properties })
}

fn range<'a>(input: &mut &'a str) -> Parsed<(Term<'a>, Term<'a>)> {
    separated_pair(term, token(".."), term).parse_next(input)
}

fn of_values<'a>(input: &mut &'a str) -> Parsed<Property<'a>> {
    let letters = || preceded(alt((keyword("letters"), keyword("letter"))), quoted);
    alt((
        letters().map(|alphabet| Property::Letters(None, alphabet)),
        (count, letters()).map(|(count, alphabet)| Property::Letters(Some(count), alphabet)),
        terminated(whole.verify(|places| (1..=12u32).contains(places)), keyword("decimals"))
            .map(Property::Decimals),
        preceded(keyword("one of"), repeat(1.., constant)).map(Property::OneOf),
        keyword("odd").map(|()| Property::Step(2, 1)),
        keyword("even").map(|()| Property::Step(2, 0)),
        preceded(keyword("multiple of"), whole.verify(|step| *step > 0i64))
            .map(|step| Property::Step(step, 0)),
        keyword("balanced").map(|()| Property::Balanced),
        keyword("trimmed").map(|()| Property::Trimmed),
    ))
    .parse_next(input)
}

fn of_texts<'a>(input: &mut &'a str) -> Parsed<Property<'a>> {
    let joint = opt(preceded(keyword("joined by"), quoted)).map(Option::unwrap_or_default);
    let named = form.with_taken().map(|(parts, text)| (parts, text.trim().trim_matches(QUOTES)));
    alt((
        (count, preceded(keyword("parts"), form), joint)
            .map(|(count, parts, joint)| Property::Parts(count, parts, joint)),
        preceded(keyword("either"), separated(2.., named, keyword("or"))).map(Property::Either),
    ))
    .parse_next(input)
}

fn of_lists<'a>(input: &mut &'a str) -> Parsed<Property<'a>> {
    let order = alt((
        keyword("sorted descending").value(Relation::AtLeast),
        keyword("sorted").value(Relation::AtMost),
        keyword("increasing").value(Relation::Less),
        keyword("decreasing").value(Relation::Greater),
    ));
    let membership = alt((
        keyword("in").value(Membership::In),
        keyword("not in").value(Membership::NotIn),
        keyword("taken from").value(Membership::TakenFrom),
    ));
    alt((
        keyword("distinct").map(|()| Property::Distinct),
        order.map(Property::Sorted),
        preceded(keyword("permutation of"), range)
            .map(|(first, last)| Property::Permutation(first, last)),
        (membership, names).map(|(membership, names)| Property::Among(membership, names)),
    ))
    .parse_next(input)
}

fn of_grids<'a>(input: &mut &'a str) -> Parsed<Property<'a>> {
    alt((
        keyword("symmetric").map(|()| Property::Symmetric),
        preceded(keyword("border"), constant).map(Property::Border),
        preceded(keyword("diagonal"), constant).map(Property::Diagonal),
        preceded(keyword("connected"), repeat(1.., constant)).map(Property::Region),
        preceded(keyword("path through"), repeat(1.., constant)).map(Property::Path),
    ))
    .parse_next(input)
}

fn of_graphs<'a>(input: &mut &'a str) -> Parsed<Property<'a>> {
    let tree = alt((keyword("tree on").value(true), keyword("graph on").value(false)));
    let children = alt((keyword("children"), keyword("child")));
    alt((
        (tree, range).map(|(tree, (first, last))| Property::Graph { tree, first, last }),
        keyword("connected").map(|()| Property::Connected),
        keyword("directed").map(|()| Property::Directed),
        keyword("acyclic").map(|()| Property::Acyclic),
        keyword("no loops").map(|()| Property::NoLoops),
        keyword("no repeats").map(|()| Property::NoRepeats),
        preceded(keyword("root"), term).map(Property::Root),
        delimited(keyword("at most"), whole.verify(|most| *most > 0usize), children)
            .map(Property::Children),
    ))
    .parse_next(input)
}
