//! The proposers. Each looks at one kind of evidence and makes claims, which only the verifier admits.

mod clocks;
mod graphs;
mod grids;
mod kinds;
mod lists;
mod nameless;
mod pairs;
mod ranges;
mod resolve;
mod stated;
mod ties;

use banrye_core::Message;
use banrye_shape::Sample;
pub(crate) use kinds::kinds;
pub(crate) use ties::tie_lengths;

use crate::claim::{Claim, Rule, Standing};
use crate::layout::{FieldId, Layout};
use crate::naming::Naming;
use crate::verify::Verifier;
use crate::wording::{Cue, Meaning, Statement};

/// A regularity that chance would show less often than this is assumed.
const RARE: f64 = 0.03;

/// What the proposers see, and what they have found so far.
pub(crate) struct Inquiry<'a> {
    pub statement: &'a Statement,
    pub naming: &'a Naming,
    pub layout: &'a Layout,
    pub samples: &'a [Sample],
    pub verifier: Verifier<'a>,
    /// The values that nothing bounds, so that they stay within the samples' own.
    pub unbounded: Vec<FieldId>,
    /// Whether another layout is nearly as likely.
    pub has_rival: bool,
    /// A plain limit that a sample breaks.
    pub contradiction: Option<Message>,
}

impl Inquiry<'_> {
    /// What is stated comes first, so that only what it leaves open is guessed.
    pub fn propose_all(&mut self, is_validated: bool) {
        stated::propose(self);
        nameless::propose(self);
        clocks::propose(self);
        ranges::numberings(self);
        graphs::propose(self);
        ranges::choices(self);
        ranges::propose(self, is_validated);
        lists::propose(self);
        grids::propose(self);
        pairs::propose(self);
    }

    /// The sentences with a restriction that no claim accounts for.
    pub fn open_sentences(&self) -> Vec<usize> {
        let kept = self.verifier.claims.iter().filter(|it| it.standing < Standing::Possible);
        let sources = Vec::from_iter(kept.flat_map(|it| &it.sources));
        let is_read = |number: usize, at: usize| {
            let lexemes = &self.statement.sentences[number].lexemes;
            let is_exact = lexemes.get(at).is_none_or(|it| {
                it.meaning().is_none_or(|it| {
                    matches!(it, Meaning::After(_) | Meaning::Before(_) | Meaning::Hard)
                })
            });
            // A promise is no more than what it promises.
            let is_promise = lexemes.get(at).is_some_and(|it| it.is(Meaning::Promise));
            let is_clause = |other: usize| {
                !lexemes[at.min(other)..at.max(other)].iter().any(|it| it.is(Meaning::Clause))
            };
            let is_counter = self
                .statement
                .remarks
                .iter()
                .filter(|it| (it.sentence, it.at) == (number, at))
                .any(|it| self.is_idle(it));
            is_counter
                || sources.iter().any(|&&(own, place)| {
                    own == number
                        && place.map_or(!is_exact, |place| {
                            place == at || is_promise && is_clause(place)
                        })
                })
        };
        let sentences = self.statement.sentences.iter().enumerate();
        sentences
            .filter(|(number, it)| it.restrictions().into_iter().any(|at| !is_read(*number, at)))
            .map(|it| it.0)
            .collect()
    }

    fn claim(&mut self, rule: Rule, standing: Standing) -> bool {
        self.verifier.admit(Claim { rule, standing, sources: Vec::new() })
    }

    /// The sentences of the input section and the limits that give a cue about one of these fields.
    fn cued(&self, cue: Cue, ids: &[FieldId]) -> Vec<usize> {
        let is_about = |&number: &usize| {
            let sentence = &self.statement.sentences[number];
            sentence.is_binding() && ids.iter().any(|&id| self.naming.concerns(sentence, id))
        };
        self.statement.giving(cue).filter(is_about).collect()
    }

    /// Claims a regularity of the samples. It is implied if `sentences` speak of it, and else assumed
    /// only where there is a `reason`.
    fn hunch(&mut self, rule: Rule, sentences: &[usize], has_reason: bool) -> bool {
        let standing = match (sentences.is_empty(), has_reason) {
            (false, _) => Standing::Implied,
            (true, true) => Standing::Assumed,
            (true, false) => Standing::Possible,
        };
        self.verifier.admit(Claim {
            rule,
            standing,
            sources: sentences.iter().map(|&it| (it, None)).collect(),
        })
    }

    /// The fields of which little is known, or of which a sentence speaks that was not understood.
    fn doubtful(&self) -> Vec<FieldId> {
        let open = self.open_sentences();
        let sentences = open.iter().map(|&it| &self.statement.sentences[it]);
        let symbols = sentences.flat_map(|it| &it.lexemes).filter_map(|it| it.symbol());
        let named = Vec::from_iter(symbols.flat_map(|it| self.naming.named(it)));
        let is_spoken_of = |id: FieldId| named.contains(&id);
        self.layout
            .values()
            .map(|it| it.0)
            .filter(|id| self.unbounded.contains(id) || is_spoken_of(*id))
            .collect()
    }

    /// The sentences of the input section and the limits that have a word.
    fn saying(&self, meaning: Meaning) -> Vec<usize> {
        let sentences = self.statement.sentences.iter().enumerate();
        sentences.filter(|it| it.1.is_binding() && it.1.has(meaning)).map(|it| it.0).collect()
    }
}
