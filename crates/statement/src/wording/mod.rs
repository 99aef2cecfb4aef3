//! What a statement's sentences say, before anything is known of the input's layout.

mod alphabet;
mod chains;
mod cues;
mod lexicon;
mod limits;
pub(crate) mod notation;
mod operand;
mod subject;
mod symbols;
mod token;

use std::collections::HashSet;

use lazy_regex::{regex, regex_is_match};

pub(crate) use alphabet::{Alphabet, Legend};
pub(crate) use cues::Cue;
pub(crate) use lexicon::Meaning;
pub(crate) use subject::{Subject, phrase, phrase_before};
pub(crate) use symbols::Introduction;
use token::Lexer;
pub(crate) use token::{Lexeme, Symbol, Token};

use crate::page::{Page, Part, Terms};
use crate::term::{Relation, Term};

/// No statement has more sentences in one part, or longer ones. What is beyond is not read.
const MOST_SENTENCES: usize = 300;
const LONGEST_SENTENCE: usize = 2000;

pub(crate) struct Sentence {
    pub part: Part,
    /// As the page has it, but in plain notation.
    pub text: String,
    pub lexemes: Vec<Lexeme>,
}

/// One thing that a sentence says of something.
#[derive(Clone, Debug)]
pub(crate) struct Remark {
    pub about: Term<Subject>,
    pub says: Says,
    pub sentence: usize,
    /// The lexeme that says it.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Says {
    Compares(Relation, Term<Subject>),
    /// The least number of its kind, such as 1 for a natural number.
    StartsAt(i128),
    /// The modulus and the remainder.
    Step(i128, i128),
    OneOf(Vec<i128>),
}

#[derive(Default)]
pub(crate) struct Statement {
    pub sentences: Vec<Sentence>,
    pub remarks: Vec<Remark>,
    /// Each cue, with its sentence.
    pub cues: Vec<(Cue, usize)>,
    /// The symbols that may name values of the input, in the order in which they are brought in.
    pub symbols: Vec<Introduction>,
    /// The counts that the input section spells out, each with `Line` or `Pieces`.
    pub counts: Vec<(Term<Subject>, Meaning)>,
    pub alphabets: Vec<Alphabet>,
    pub legend: Vec<Legend>,
    /// The numbers that were read as powers.
    pub powers: Vec<String>,
    pub parameters: Vec<String>,
}

impl Statement {
    /// `parameters` are those of `solution()`, if there is one.
    pub fn read(page: &Page, parameters: &[String]) -> Self {
        let texts = sentences(page);
        let has = |wanted: fn(&str) -> bool| texts.iter().any(|(_, text)| wanted(text));
        let compared = texts.iter().flat_map(|(_, text)| {
            regex!(r"[≤≥<>]=? *([A-Za-z]+) *[≤≥<>,]").captures_iter(text).map(|it| it[1].to_owned())
        });
        let mut lexer = Lexer {
            parameters,
            is_korean: has(|text| regex_is_match!("[가-힣]", text)),
            compared: HashSet::from_iter(compared),
            is_flattened: !has(|text| regex_is_match!(r"\d\^", text)),
            powers: Vec::new(),
        };
        let lexed = texts.into_iter().map(|(part, text)| Sentence {
            part,
            lexemes: lexer.lexemes(&text[..text.floor_char_boundary(LONGEST_SENTENCE)]),
            text,
        });
        let mut sentences = Vec::from_iter(lexed);
        symbols::mark_passages(&mut sentences);

        let (mut remarks, mut spoken_of) = (Vec::new(), Vec::new());
        for (number, sentence) in sentences.iter().enumerate() {
            if sentence.has(Meaning::Example) {
                continue;
            }
            let mut found = chains::remarks(&sentence.lexemes, number);
            found.extend(limits::remarks(&sentence.lexemes, number, &mut spoken_of));
            found.sort_by_key(|remark| remark.at);
            remarks.extend(found);
            // A whole program's input is described line by line, and a passage says what is meant.
            if parameters.is_empty() {
                spoken_of.clear();
            }
        }
        Self {
            cues: cues::all(&sentences),
            symbols: symbols::introductions(&sentences, &remarks),
            counts: symbols::counts(&sentences),
            alphabets: alphabet::alphabets(&sentences),
            legend: alphabet::legend(&sentences),
            powers: lexer.powers,
            parameters: parameters.to_vec(),
            sentences,
            remarks,
        }
    }

    /// Whether any sentence has a word with this meaning.
    pub fn mentions(&self, meaning: Meaning) -> bool {
        self.sentences.iter().any(|sentence| sentence.has(meaning))
    }

    /// Whether the input section or the limits have such a word.
    pub fn specifies(&self, meaning: Meaning) -> bool {
        self.sentences.iter().any(|sentence| sentence.is_binding() && sentence.has(meaning))
    }

    /// The bracketed lists, such as `[a, b]`, in the sentences that are about a parameter.
    pub fn tuples(&self, parameter: &str) -> Vec<Vec<Subject>> {
        let (mut tuples, mut is_about) = (Vec::new(), false);
        for lexemes in
            self.sentences.iter().filter(|it| !it.has(Meaning::Example)).map(|it| &it.lexemes)
        {
            if let Some(named) = lexemes
                .iter()
                .filter_map(Lexeme::symbol)
                .find(|it| self.parameters.contains(&it.name))
            {
                is_about = named.name == parameter;
            }
            for at in (0..lexemes.len())
                .filter(|&at| is_about && (lexemes[at].is_sign('[') || lexemes[at].is_sign('(')))
            {
                let inner = lexemes[at + 1..]
                    .split(|it| it.is_sign(']') || it.is_sign(')') && lexemes[at].is_sign('('))
                    .next();
                let items = inner.unwrap_or_default().split(|it| it.is_sign(','));
                let is_plain =
                    |item: &[Lexeme]| !item.iter().any(|it| matches!(it.token, Token::Relation(_)));
                let subjects: Option<Vec<_>> =
                    items.map(|item| phrase(item).pop().filter(|_| is_plain(item))).collect();
                tuples.extend(subjects.filter(|it| it.len() > 1));
            }
        }
        // The limits have the last word, and stand last.
        tuples.reverse();
        tuples.sort_by_key(|tuple| tuple.iter().any(|it| it.symbol.is_none()));
        tuples
    }

    /// The sentences that give a cue.
    pub fn giving(&self, cue: Cue) -> impl Iterator<Item = usize> {
        self.cues.iter().filter(move |it| it.0 == cue).map(|it| it.1)
    }

    pub fn gives(&self, cue: Cue) -> bool {
        self.giving(cue).next().is_some()
    }
}

impl Says {
    /// The number that it compares with, if it does.
    pub fn constant(&self) -> Option<f64> {
        if let Self::Compares(_, bound) = self { bound.constant() } else { None }
    }
}

impl Sentence {
    pub fn has(&self, meaning: Meaning) -> bool {
        self.lexemes.iter().any(|lexeme| lexeme.is(meaning))
    }

    /// Whether it stands where a statement says what inputs there are.
    pub fn is_binding(&self) -> bool {
        matches!(self.part, Part::Input | Part::Limits)
    }

    /// The places of the words that rule inputs out. It is read once each of them is accounted for.
    pub fn restrictions(&self) -> Vec<usize> {
        use Meaning::*;
        if self.has(Example) || self.part == Part::Easier || Terms::are_all_of(&self.text) {
            return Vec::new();
        }
        let is_about_input = self.has(Given) || self.has(If) || self.has(Answer);
        let is_promise = |it: &Lexeme| it.is(Promise) && (self.is_binding() || is_about_input);
        let is_instruction = self.has(Answer) && self.has(If) && !self.has(Given);
        let is_binding = self.is_binding() && !is_instruction;
        let is_licence = self.has(May) && !self.has(Promise);
        let restricts = |(place, it): &(usize, &Lexeme)| match it.token {
            Token::Relation(Relation::Equal) => false,
            Token::Relation(_) => is_binding,
            Token::Word(Before(_)) => {
                let next = self.lexemes.get(place + 1);
                is_binding && next.is_some_and(|next| matches!(next.token, Token::Number(_)))
            }
            Token::Word(Not) => is_binding && !is_licence,
            // That something can be done is a promise, unlike that something may come.
            Token::Word(May) => {
                is_binding
                    && self.lexemes.iter().all(|it| {
                        it.token == Token::Noun
                            || it.meaning().is_some_and(|it| {
                                matches!(it, May | Topic | Filler | Of | Last | To | All | Reach)
                            })
                            || it.is_sign('.')
                    })
            }
            Token::Word(Differ) => {
                is_binding && !is_licence && it.text.starts_with(['서', 'd', 'u'])
            }
            Token::Word(meaning) => {
                is_promise(it) || is_binding && !is_licence && meaning.restricts()
            }
            _ => false,
        };
        let mut places =
            Vec::from_iter(self.lexemes.iter().enumerate().filter(restricts).map(|it| it.0));
        places.extend(
            (self.text.len() > LONGEST_SENTENCE && is_binding).then_some(self.lexemes.len()),
        );
        places
    }
}

fn sentences(page: &Page) -> Vec<(Part, String)> {
    let mut all = Vec::new();
    for part in [Part::Story, Part::Input, Part::Limits, Part::Easier, Part::Output] {
        let lines = page.lines.iter().filter(|line| line.0 == part);
        let texts = lines.flat_map(|(_, line)| split(&notation::plain(line)));
        all.extend(texts.take(MOST_SENTENCES).map(|text| (part, text)));
    }
    all
}

/// A full stop ends a sentence, unless it is in brackets or quotes, or one of several dots.
fn split(line: &str) -> Vec<String> {
    let (mut sentences, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in line.char_indices() {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '.' | '。' => {
                let (before, after) = line.split_at(at + c.len_utf8());
                let is_korean_end = before.ends_with("다.") && (depth == 0 || !after.contains(')'));
                let is_end = depth == 0 && after.starts_with(' ') && !before.ends_with("..");
                if is_korean_end || is_end && !before.ends_with(" .") {
                    sentences.push(&line[start..before.len()]);
                    (start, depth) = (before.len(), 0);
                }
            }
            _ => {}
        }
        if sentences.len() == MOST_SENTENCES {
            break;
        }
    }
    sentences.push(&line[start..]);
    sentences.into_iter().map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}
