//! A sentence as numbers, symbols, signs and words.

use std::collections::HashSet;

use lazy_regex::{regex_captures, regex_find, regex_is_match};

use super::lexicon::{self, Meaning, PARTICLES};
use crate::term::{Relation, Term};

/// The powers that a statement is likely to mean by these digits, once copying has flattened them.
const FLATTENED: [(i128, &[u32]); 2] = [
    (10, &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]),
    (2, &[31, 32, 62, 63, 64]),
];
const MAGNITUDES: [(&str, i128); 7] = [
    ("천만", 10_000_000),
    ("백만", 1_000_000),
    ("십만", 100_000),
    ("조", 1_000_000_000_000),
    ("억", 100_000_000),
    ("만", 10_000),
    ("천", 1000),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Number(Term<()>),
    Symbol(Symbol),
    Relation(Relation),
    Sign(char),
    Quoted(String),
    Dots,
    Word(Meaning),
    /// A word that is not in the lexicon.
    Noun,
}

/// A name such as `N`, `A_i` or `board[i][j]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol {
    pub name: String,
    pub indices: Vec<String>,
}

/// A token in its place.
#[derive(Clone, Debug)]
pub(crate) struct Lexeme {
    pub token: Token,
    pub text: String,
    /// Whether no space stands before it.
    pub is_glued: bool,
    /// Which stretch of the input section it is in. Each is about one line of the input.
    pub passage: usize,
}

impl Lexeme {
    pub fn is(&self, meaning: Meaning) -> bool {
        self.token == Token::Word(meaning)
    }

    pub fn is_sign(&self, sign: char) -> bool {
        self.token == Token::Sign(sign)
    }

    pub fn meaning(&self) -> Option<Meaning> {
        if let Token::Word(meaning) = self.token { Some(meaning) } else { None }
    }

    pub fn symbol(&self) -> Option<&Symbol> {
        if let Token::Symbol(symbol) = &self.token { Some(symbol) } else { None }
    }

    /// Whether it names a thing, but not by a symbol.
    pub fn is_noun(&self) -> bool {
        self.token == Token::Noun || self.meaning().is_some_and(Meaning::is_thing)
    }
}

/// What the whole statement shows about how each sentence is to be read.
pub(super) struct Lexer<'a> {
    pub parameters: &'a [String],
    /// In Korean, any Latin word is a symbol.
    pub is_korean: bool,
    /// The words that stand beside a comparison somewhere, and so are symbols.
    pub compared: HashSet<String>,
    /// Whether no superscript has survived, so that `109` may have been a power.
    pub is_flattened: bool,
    /// The numbers that were read so, each with its power.
    pub powers: Vec<String>,
}

fn is_script(c: char) -> bool {
    c.is_alphabetic() && !c.is_ascii()
}

impl Lexer<'_> {
    pub fn lexemes(&mut self, sentence: &str) -> Vec<Lexeme> {
        let (mut lexemes, mut rest) = (Vec::<Lexeme>::new(), sentence);
        loop {
            let is_glued = !rest.starts_with(char::is_whitespace) && !lexemes.is_empty();
            rest = rest.trim_start();
            if rest.is_empty() {
                return lexemes;
            }
            let tokens = self.next(rest, lexemes.last().filter(|_| is_glued));
            for (place, (token, length)) in tokens.into_iter().enumerate() {
                let (text, is_glued) = (rest[..length].to_owned(), is_glued || place > 0);
                lexemes.push(Lexeme { token, text, is_glued, passage: 0 });
                rest = &rest[length..];
            }
        }
    }

    /// The tokens with which a text starts, each with its length. Together they take at least a letter.
    fn next(&mut self, text: &str, before: Option<&Lexeme>) -> Vec<(Token, usize)> {
        let first = text.chars().next().unwrap_or(' ');
        if let Some(number) = self.number(text) {
            return vec![number];
        } else if is_script(first) {
            return korean(text, before.is_some());
        } else if first.is_ascii_alphabetic() {
            return vec![self.latin(text)];
        } else if let Some((whole, single, double)) =
            regex_captures!(r#"^'([^']{1,20}|')'|^"([^"]{1,40})""#, text)
            && before.is_none_or(|it| !it.text.ends_with(|c: char| c.is_ascii_alphabetic()))
        {
            return vec![(Token::Quoted([single, double].concat()), whole.len())];
        }
        let relations = [
            ("<=", Relation::AtMost),
            ("≤", Relation::AtMost),
            (">=", Relation::AtLeast),
            ("≥", Relation::AtLeast),
            ("!=", Relation::Unequal),
            ("≠", Relation::Unequal),
            ("==", Relation::Equal),
            ("=", Relation::Equal),
            ("<", Relation::Less),
            (">", Relation::Greater),
        ];
        let relation = relations.into_iter().find(|(sign, _)| text.starts_with(sign));
        vec![match (relation, regex_find!(r"^\.{2,}", text)) {
            (Some((sign, relation)), _) => (Token::Relation(relation), sign.len()),
            (_, Some(dots)) => (Token::Dots, dots.len()),
            _ => (Token::Sign(first), first.len_utf8()),
        }]
    }

    fn number(&mut self, text: &str) -> Option<(Token, usize)> {
        if !text.starts_with(|c: char| c.is_ascii_digit()) {
            let (word, value) = MAGNITUDES[..3].iter().find(|it| text.starts_with(it.0))?;
            return Some((Token::Number(Term::Whole(*value)), word.len()));
        }
        let written = regex_find!(
            r"^(?:[1-9]\d{0,2}(?:,\d{3}\b|,? 000\b)+|\d+)(?:\.\d+)?(?:e\d\d?\b)?",
            text
        )?;
        let digits = written.replace([',', ' '], "");
        let mut term = match (digits.parse(), digits.parse::<f64>().ok()?) {
            (Ok(whole), _) => Term::Whole(whole),
            (_, value) if value.fract() == 0.0 => Term::Whole(value as i128),
            (_, value) => Term::Fraction(value),
        };
        let rest = &text[written.len()..];
        let magnitude = MAGNITUDES.iter().find(|it| rest.starts_with(it.0));
        // After a digit or two, 만 is also the particle "only".
        let magnitude = magnitude
            .filter(|it| it.0 != "만" || !regex_is_match!(r"^만(?:으로|을| ?[있주존포])", rest));
        if let Some((word, value)) = magnitude {
            term = term.with(crate::term::Operator::Multiply, Term::Whole(*value));
            return Some((Token::Number(term), written.len() + word.len()));
        }
        for (base, powers) in FLATTENED.into_iter().filter(|_| self.is_flattened) {
            if let Some(power) = powers.iter().find(|power| format!("{base}{power}") == written) {
                self.powers.push(format!("{written} = {base}^{power}"));
                term = Term::Whole(base.pow(*power));
            }
        }
        Some((Token::Number(term), written.len()))
    }

    fn latin(&self, text: &str) -> (Token, usize) {
        let word = regex_find!(r"^[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*", text).unwrap_or(text);
        let rest = &text[word.len()..];
        let is_parameter = self.parameters.iter().any(|name| name == word);
        let is_whole = |it: &lexicon::Match| {
            !text[it.length..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
        };
        let is_named = is_parameter || self.compared.contains(word);
        let is_prose = word == "EOF"
            || !word[1..].contains(char::is_uppercase)
                && (!self.is_korean || word.len() > 2 || word.eq_ignore_ascii_case("ex"));
        if let Some(entry) = lexicon::matches(text).find(is_whole).filter(|_| !is_named && is_prose)
        {
            return (Token::Word(entry.meaning), entry.length);
        }
        let is_article = matches!(word, "a" | "A" | "I")
            && regex_is_match!(r"^ [A-Za-z0-9]", rest)
            && !regex_is_match!(r"^ (?:and|or|is|are|to|lines?|[A-Za-z])\b", rest);
        let is_marked =
            word.contains(|c: char| c.is_ascii_digit() || c == '_') || rest.starts_with(['_', '[']);
        if !self.is_korean && (is_article || word.len() > 1 && !is_named && !is_marked) {
            return (
                if is_article { Token::Word(Meaning::Filler) } else { Token::Noun },
                word.len(),
            );
        }
        let parts = regex_captures!(
            r"^([A-Za-z]+)_([A-Za-z0-9]{1,2})$|^([A-Za-z])(\d+|[ijk]|ij|ii|[Nn])$",
            word
        );
        let (name, index) = match parts.filter(|_| !is_parameter) {
            Some((_, name, index, "", "") | (_, _, _, name, index)) => (name, index),
            None => (word, ""),
        };
        let more = regex_find!(r"^(?:_\{[^{}]{1,16}\}|\[[^\[\]]{1,16}\]){1,4}", rest).unwrap_or("");
        let inner = more.split(['_', '{', '}', '[', ']', ',']).map(str::trim);
        let indices = [index].into_iter().chain(inner).filter(|it| !it.is_empty());
        let symbol =
            Symbol { name: name.to_owned(), indices: indices.map(str::to_owned).collect() };
        (Token::Symbol(symbol), word.len() + more.len())
    }
}

/// A Korean word is an entry or a noun, and then a particle or an ending. One that `is_suffix` stands
/// straight after a number or a symbol.
fn korean(text: &str, is_suffix: bool) -> Vec<(Token, usize)> {
    let end_of =
        |from: usize| text[from..].find(|c| !is_script(c)).map_or(text.len(), |it| from + it);
    let particle = |ending: &str| PARTICLES.iter().find(|it| it.0 == ending).map(|it| it.1);
    let word = &text[..end_of(0)];
    let starts_limit = |rest: &str| {
        lexicon::matches(rest).any(|it| {
            matches!(
                it.meaning,
                Meaning::After(_) | Meaning::From | Meaning::To | Meaning::Between | Meaning::OneOf
            )
        })
    };
    for entry in lexicon::matches(text) {
        let ending = &text[entry.length..end_of(entry.length)];
        let token = (Token::Word(entry.meaning), entry.length);
        match particle(ending) {
            // After a symbol, 이 is a particle and not "this".
            _ if is_suffix && entry.meaning == Meaning::Filler && particle(word).is_some() => {}
            _ if ending.is_empty() => return vec![token],
            _ if entry.is_stem => {
                return vec![token, (Token::Word(after_stem(ending, entry.meaning)), ending.len())];
            }
            Some(meaning)
                if entry.meaning != Meaning::Filler
                    || entry.length > 3
                    || text.starts_with('값') =>
            {
                return vec![token, (Token::Word(meaning), ending.len())];
            }
            None if entry.length > 3
                && entry.meaning != Meaning::Filler
                && (ending.starts_with(['이', '임', '입', '값'])
                    || lexicon::matches(ending).next().is_some())
                || starts_limit(&text[entry.length..]) && entry.meaning != Meaning::Filler =>
            {
                return vec![token];
            }
            _ => {}
        }
    }
    if let Some(meaning) =
        particle(word).filter(|_| is_suffix || word.len() > 3 || "은는가의와과을를".contains(word))
    {
        return vec![(Token::Word(meaning), word.len())];
    } else if let Some((at, _)) =
        word.char_indices().skip(1).find(|(at, _)| starts_limit(&text[*at..]))
    {
        let meaning = particle(&word[..at]).filter(|_| is_suffix);
        return vec![(meaning.map_or(Token::Noun, |_| Token::Word(Meaning::Filler)), at)];
    }
    let split = PARTICLES.iter().find_map(|(particle, meaning)| {
        Some((word.strip_suffix(particle).filter(|stem| !stem.is_empty())?, *meaning))
    });
    match split {
        // A verb that describes the next noun ends as a topic does.
        Some((stem, Meaning::Topic))
            if word.ends_with(['는', '은'])
                && stem.ends_with(['하', '되', '있', '가', '오', '받', '지', '않']) =>
        {
            vec![(Token::Noun, word.len())]
        }
        Some((stem, Meaning::Topic))
            if word.ends_with(['이', '도'])
                && stem.len() == 3
                && !"점값칸말글집공".contains(stem) =>
        {
            vec![(Token::Noun, word.len())]
        }
        Some((stem, meaning)) => {
            let head = if stem.ends_with("수") && stem.len() > 3 && !stem.ends_with("점수") {
                Token::Word(Meaning::Amount)
            } else {
                Token::Noun
            };
            let meaning = if word.ends_with('면') { Meaning::If } else { meaning };
            vec![(head, stem.len()), (Token::Word(meaning), word.len() - stem.len())]
        }
        None if word.ends_with("다면") || word.ends_with("으면") => {
            vec![(Token::Word(Meaning::If), word.len())]
        }
        None => vec![(Token::Noun, word.len())],
    }
}

/// What the ending of a verb, or the particle after a noun that is listed as a stem, does.
fn after_stem(ending: &str, stem: Meaning) -> Meaning {
    match ending {
        _ if ending.ends_with(['고', '며', '데'])
            || ending.ends_with("지만")
            || ending.ends_with("므로") =>
        {
            Meaning::Clause
        }
        _ if ending.ends_with('면') => Meaning::If,
        "은" | "는" | "이" | "가" if stem.is_thing() => Meaning::Topic,
        "의" if stem.is_thing() => Meaning::Of,
        _ => Meaning::Filler,
    }
}
