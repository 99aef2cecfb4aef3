//! An input section goes through the lines in order, so a sentence without a symbol is about the line
//! that its passage has reached.

use super::Naming;
use crate::layout::FieldId;
use crate::page::Part;
use crate::term::Term;
use crate::wording::{Meaning, Sentence, Statement, Subject, phrase, phrase_before};

impl Naming {
    /// Finds each passage's line, and gathers what is said of each field.
    pub(super) fn follow_passages(&mut self, statement: &Statement) {
        let sentences = || {
            statement
                .sentences
                .iter()
                .filter(|it| it.part == Part::Input && self.layout.result.is_none())
        };
        let count = sentences().flat_map(|it| &it.lexemes).last().map_or(0, |it| it.passage + 1);
        let anchors = Vec::from_iter((0..count).map(|passage| {
            let mut given = statement.symbols.iter().filter(|it| it.passage == Some(passage));
            given.find_map(|symbol| {
                Some(self.layout.fields[self.names.iter().find(|it| it.0 == symbol.key)?.1].line)
            })
        }));
        let last = self.layout.fields.iter().map(|it| it.line).max().unwrap_or(0);
        let mut lines: Vec<usize> = Vec::new();
        for passage in 0..count {
            let ceiling = anchors[passage..].iter().flatten().next().copied().unwrap_or(last);
            lines
                .push(anchors[passage].unwrap_or(lines.last().map_or(0, |it| it + 1).min(ceiling)));
        }
        let mut found = Vec::new();
        for lexemes in sentences().map(|it| &it.lexemes) {
            for at in (0..lexemes.len()).filter(|&at| {
                lexemes[at].is(Meaning::Topic)
                    || lexemes[at].text == "을"
                    || lexemes[at].text == "를"
            }) {
                let mut rest = lexemes[at + 1..]
                    .iter()
                    .take_while(|it| !it.is(Meaning::Topic) || it.text.starts_with('에'));
                let listed = phrase(phrase_before(&lexemes[..at]));
                let on_line =
                    self.layout.written().filter(|it| it.1.line == lines[lexemes[at].passage]);
                let ids = Vec::from_iter(on_line.map(|it| it.0));
                let is_given = rest.any(|it| it.is(Meaning::Given));
                for (place, &id) in ids.iter().enumerate().filter(|_| is_given) {
                    let is_unnamed = self.names.iter().all(|it| it.1 != id);
                    let own = listed.iter().enumerate().filter(|(at, it)| {
                        it.symbol.is_none()
                            && is_unnamed
                            && (listed.len() != ids.len() || *at == place)
                    });
                    found.extend(own.map(|it| (id, it.1.clone())));
                }
            }
        }
        for lexemes in
            statement.sentences.iter().filter(|it| it.part != Part::Output).map(|it| &it.lexemes)
        {
            for (at, symbol) in
                lexemes.iter().enumerate().filter_map(|(at, it)| Some((at, it.symbol()?)))
            {
                let before = phrase(phrase_before(&lexemes[..=at])).pop();
                // `k는 걸리는 시간을 나타냅니다`
                let is_topic = lexemes
                    .get(at + 1)
                    .is_some_and(|it| it.is(Meaning::Topic) && it.text != "이" && it.text != "가");
                let rest = lexemes[at + 1..].get(1..).filter(|_| is_topic).and_then(|rest| {
                    rest.split(|it| it.is(Meaning::Means) || it.is(Meaning::Clause)).next()
                });
                let after = rest.and_then(|rest| phrase(rest).into_iter().next());
                for subject in before
                    .into_iter()
                    .chain(after)
                    .filter(|it| !it.nouns.is_empty() || it.things.iter().any(|it| it.is_measure()))
                {
                    found.extend(self.named(symbol).into_iter().map(|id| (id, subject.clone())));
                }
            }
        }
        found.into_iter().for_each(|(id, subject)| self.phrases[id].push(subject));
        self.lines = lines;
    }

    /// A layout is likelier if it has about as many lines as the statement has passages.
    pub(super) fn fit_of_passages(&self, statement: &Statement) -> f64 {
        let lines = self.layout.fields.iter().map(|it| it.line + 1).max().unwrap_or(0);
        let is_described = self.layout.result.is_none() && statement.specifies(Meaning::Line);
        if is_described { -0.3 * lines.abs_diff(self.lines.len()).min(4) as f64 } else { 0.0 }
    }

    /// A layout is likelier if it repeats things as often as the statement says.
    pub(super) fn fit_of_counts(&self, statement: &Statement) -> f64 {
        let fit = |(count, unit): &(Term<Subject>, Meaning)| {
            let named = |it: &Subject| {
                Vec::from_iter(it.symbol.iter().flat_map(|it| self.named(it)).map(Term::Leaf))
            };
            let count = count.readings(&named).pop()?;
            let counts_lines = self.layout.repeats().iter().any(|it| it.count == count);
            let counts_values = self
                .layout
                .fields
                .iter()
                .any(|it| it.counts.contains(&count) || it.tie.as_ref() == Some(&count));
            Some(match (*unit == Meaning::Line, counts_lines) {
                (true, true) => 1.5,
                (true, false) => -1.5,
                (false, _) => f64::from(u8::from(counts_values || counts_lines)),
            })
        };
        statement.counts.iter().filter_map(fit).sum()
    }

    /// The line that a sentence is about at one of its lexemes, if it is in the input section.
    pub fn line_at(&self, sentence: &Sentence, at: usize) -> Option<usize> {
        let lexeme = sentence.lexemes.get(at).or(sentence.lexemes.last());
        self.lines
            .get(lexeme.filter(|_| sentence.part == Part::Input && self.lines.len() > 1)?.passage)
            .copied()
    }

    /// Whether a sentence may be about a field: it names it, or names no list and stands near it.
    pub fn concerns(&self, sentence: &Sentence, id: FieldId) -> bool {
        let named =
            sentence.lexemes.iter().filter_map(|it| it.symbol()).flat_map(|it| self.named(it));
        let named = Vec::from_iter(named);
        let line = self.layout.fields[id].line;
        let is_same_parameter = self.layout.result.is_some()
            && named.iter().any(|&it| self.layout.fields[it].line == line);
        let names_a_list = named.iter().any(|&it| self.layout.fields[it].is_list());
        let is_near = self
            .line_at(sentence, usize::MAX)
            .is_none_or(|near| near == line || self.lines.last() == Some(&near));
        named.contains(&id) || is_same_parameter || !names_a_list && is_near
    }
}
