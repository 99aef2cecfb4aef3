//! Words, numbers and arithmetic. Every parser here also takes the space after what it reads.

use banrye_core::message;
use banrye_core::text::is_blank;
use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::error::ParserError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_while};

use super::{DEEPEST_NESTING, Fault};

pub(super) type Parsed<T> = Result<T, Fault>;

/// Terms are walked by recursion, so a long run of operators must not make a deep tree.
const MOST_OPERANDS: usize = 16;
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone)]
pub(crate) enum Term<'a> {
    Number(Decimal),
    Text(String),
    Name(&'a str),
    Cell(&'a str, Vec<Term<'a>>),
    Call(&'a str, Vec<Term<'a>>),
    Binary(Box<Term<'a>>, Operator, Box<Term<'a>>),
}

/// `units / 10^places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decimal {
    pub units: i128,
    pub places: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// The absolute difference.
    Distance,
}

impl Operator {
    /// Itself between two operands, as a person would write it.
    pub(crate) fn written(self, a: &str, b: &str) -> String {
        match self {
            Self::Add => format!("{a} + {b}"),
            Self::Subtract if a == "0" => format!("-{b}"),
            Self::Subtract => format!("{a} - {b}"),
            Self::Multiply => format!("{a} × {b}"),
            Self::Divide => format!("{a} / {b}"),
            Self::Remainder => format!("{a} % {b}"),
            Self::Power => format!("{a}^{b}"),
            Self::Min => format!("min({a}, {b})"),
            Self::Max => format!("max({a}, {b})"),
            Self::Distance if b == "0" => format!("|{a}|"),
            Self::Distance => format!("|{a} - {b}|"),
        }
    }
}

/// How the two sides of a comparison stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "their names say it all")]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Decimal {
    /// Reads `-12`, `0.50` or `1e-6`.
    pub fn parse(text: &str) -> Option<Self> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let units: i128 = [whole, fraction].concat().parse().ok()?;
        let places = fraction.len() as i64 - i64::from(exponent.parse::<i8>().ok()?);
        let units = units.checked_mul(10i128.checked_pow((-places).max(0) as u32)?)?;
        (places <= 30).then_some(Self { units, places: places.max(0) as u32 })
    }

    /// The number in units of `10^-places`, unless that would round it.
    pub fn scaled(self, places: u32) -> Option<i128> {
        match places.checked_sub(self.places) {
            Some(more) => self.units.checked_mul(10i128.checked_pow(more)?),
            None => {
                let unit = 10i128.pow(self.places - places);
                (self.units % unit == 0).then_some(self.units / unit)
            }
        }
    }
}

impl<'a> ParserError<&'a str> for Fault {
    type Inner = Self;

    fn from_input(input: &&'a str) -> Self {
        Self { address: input.as_ptr().addr(), cause: None }
    }

    /// The reading that got furthest is the one that was meant.
    fn or(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |fault| fault.address)
    }

    fn is_backtrack(&self) -> bool {
        self.cause.is_none()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub(super) fn token<'a, T>(
    parser: impl Parser<&'a str, T, Fault>,
) -> impl Parser<&'a str, T, Fault> {
    terminated(parser, take_while(0.., is_blank))
}

pub(super) fn name<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let first = one_of(|c: char| c.is_alphabetic() || c == '_');
    token((first, take_while(0.., |c: char| c.is_alphanumeric() || c == '_')).take())
        .parse_next(input)
}

/// One or more words, in any letter case.
pub(super) fn keyword<'a>(words: &'static str) -> impl Parser<&'a str, (), Fault> {
    move |input: &mut &'a str| {
        words.split(' ').try_for_each(|word| {
            name.verify(|found: &str| found.eq_ignore_ascii_case(word)).void().parse_next(input)
        })
    }
}

/// One character between quotes.
pub(super) fn quoted_character(input: &mut &str) -> Parsed<char> {
    alt((preceded('\\', any), none_of(QUOTES))).parse_next(input)
}

pub(super) fn quoted(input: &mut &str) -> Parsed<String> {
    token(delimited(one_of(QUOTES), repeat(0.., quoted_character), one_of(QUOTES)))
        .parse_next(input)
}

pub(super) fn number(input: &mut &str) -> Parsed<Decimal> {
    let digit = |c: char| c.is_ascii_digit();
    let thousands = repeat::<_, _, (), _, _>(0.., (',', take_while(3, digit), not(digit1)));
    let written = (opt('-'), digit1, thousands, opt(('.', digit1)), opt(('e', opt('-'), digit1)));
    let text = token(written.take()).parse_next(input)?;
    Decimal::parse(&text.replace(',', ""))
        .ok_or_else(|| Fault::new(text, message!("shape-long-number")))
}

pub(super) fn whole<T: TryFrom<i128>>(input: &mut &str) -> Parsed<T> {
    number.verify_map(|number| T::try_from(number.scaled(0)?).ok()).parse_next(input)
}

pub(super) fn constant<'a>(input: &mut &'a str) -> Parsed<Term<'a>> {
    alt((number.map(Term::Number), quoted.map(Term::Text))).parse_next(input)
}

pub(super) fn relation(input: &mut &str) -> Parsed<Relation> {
    token(alt((
        alt(("<=", "≤", "≦")).value(Relation::AtMost),
        alt((">=", "≥", "≧")).value(Relation::AtLeast),
        alt(("!=", "≠")).value(Relation::Unequal),
        alt(("==", "=")).value(Relation::Equal),
        '<'.value(Relation::Less),
        '>'.value(Relation::Greater),
    )))
    .parse_next(input)
}

pub(super) fn term<'a>(input: &mut &'a str) -> Parsed<Term<'a>> {
    sum(input, 0)
}

fn binary<'a>(left: Term<'a>, operator: Operator, right: Term<'a>) -> Term<'a> {
    Term::Binary(Box::new(left), operator, Box::new(right))
}

fn chain<'a>(
    input: &mut &'a str,
    operator: impl Parser<&'a str, Operator, Fault>,
    mut operand: impl FnMut(&mut &'a str) -> Parsed<Term<'a>>,
) -> Parsed<Term<'a>> {
    let (mut left, mut operator) = (operand(input)?, opt(token(operator)));
    for _ in 0..MOST_OPERANDS {
        let Some(operator) = operator.parse_next(input)? else { return Ok(left) };
        left = binary(left, operator, operand(input)?);
    }
    Err(Fault::new(input, message!("shape-long-term", limit = MOST_OPERANDS)))
}

fn sum<'a>(input: &mut &'a str, depth: usize) -> Parsed<Term<'a>> {
    if depth > DEEPEST_NESTING {
        return Err(Fault::too_deep(input));
    }
    let product = |input: &mut &'a str| {
        let operator = alt((
            one_of(['*', '×']).value(Operator::Multiply),
            '/'.value(Operator::Divide),
            '%'.value(Operator::Remainder),
        ));
        chain(input, operator, |input| signed(input, depth))
    };
    chain(input, alt(('+'.value(Operator::Add), '-'.value(Operator::Subtract))), product)
}

fn signed<'a>(input: &mut &'a str, depth: usize) -> Parsed<Term<'a>> {
    let is_negative = opt(token('-')).parse_next(input)?.is_some();
    let mut term = atom(input, depth)?;
    if opt(token('^')).parse_next(input)?.is_some() {
        term = binary(term, Operator::Power, atom(input, depth)?);
    }
    Ok(match term {
        term if !is_negative => term,
        Term::Number(number) => Term::Number(Decimal { units: -number.units, ..number }),
        term => binary(Term::Number(Decimal { units: 0, places: 0 }), Operator::Subtract, term),
    })
}

fn atom<'a>(input: &mut &'a str, depth: usize) -> Parsed<Term<'a>> {
    let inner = move |input: &mut &'a str| sum(input, depth + 1);
    let arguments = delimited(token('('), separated(1.., inner, token(',')), token(')'));
    let indices = repeat(1.., delimited(token('['), inner, token(']')));
    alt((
        constant,
        delimited(token('('), inner, token(')')),
        (name, arguments).map(|(name, arguments)| Term::Call(name, arguments)),
        (name, indices).map(|(name, indices)| Term::Cell(name, indices)),
        name.map(Term::Name),
    ))
    .parse_next(input)
}
