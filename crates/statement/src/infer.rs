//! From a page, samples and programs to a shape, and to what is still open.

use banrye_core::{Message, Parameter, Type, Value, message};
use banrye_shape::{Sample, Shape};
use banrye_syntax::Grammar;
use itertools::Itertools;

use crate::claim::{Claim, Property, Rule, Standing};
use crate::layout::{self, Layout};
use crate::naming::{self, Naming};
use crate::propose::{self, Inquiry};
use crate::verify::Verifier;
use crate::wording::{Meaning, Statement};
use crate::{Offer, Page, write};

/// Layouts whose scores differ by less than this cannot be told apart.
const MARGIN: f64 = 0.6;
/// So many of the best layouts are tried, in case a shape cannot say one.
const MOST_TRIED: usize = 4;

/// What a learner has. Start from the default and set what is known.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The statement, or any part of it.
    pub page: Page,
    /// Inputs that are known to be legal.
    pub samples: Vec<Sample>,
    /// The parameters of `solution()`, unless the submission is a whole program.
    pub parameters: Option<Vec<Parameter>>,
    /// What `solution()` returns, if a source states it.
    pub result: Option<Type>,
    /// A right program. It witnesses the layout, and lends its names.
    pub reference: Option<(String, Grammar)>,
    /// The learner's program. It witnesses the layout.
    pub submission: Option<(String, Grammar)>,
    /// The ids of the [offers](Inference::offers) that the learner has taken.
    pub chosen: Vec<String>,
    /// Whether a validator says what is legal and a generator makes the inputs, so that nothing is
    /// lost by letting values be smaller than any that was seen.
    pub is_validated: bool,
}

/// A shape that reads every sample, and what it leaves open.
#[derive(Clone, Debug)]
pub struct Inference {
    /// The shape as text, to be stored and edited.
    pub text: String,
    /// The same, compiled.
    pub shape: Shape,
    /// Its layout alone as text, with the widest bounds.
    pub layout: String,
    /// The shape without the rules that only the samples suggest, if there are any.
    pub wider: Option<String>,
    /// The rules that every sample keeps and the statement is not known to have, the likelier first.
    pub offers: Vec<Offer>,
    /// Those that the learner has taken, and that the shape keeps to.
    pub chosen: Vec<Offer>,
    /// What was taken from the samples and not from the statement.
    pub assumptions: Vec<Message>,
    /// The sentences that restrict the input in a way that the shape does not keep to.
    pub unread: Vec<String>,
    /// The values that nothing bounds, so that they stay within the samples' own.
    pub unbounded: Vec<String>,
    /// A limit that a sample breaks, and that was left out for that reason.
    pub contradiction: Option<Message>,
}

/// Infers the likeliest shape. Every sample is a legal input of it.
///
/// ```
/// use banrye_shape::Sample;
/// use banrye_statement::{Evidence, Page, infer};
///
/// let page = Page::read("첫째 줄에 N(1 ≤ N ≤ 1,000), 둘째 줄에 50 이하의 자연수 N개가 주어진다.")?;
/// let samples = vec![Sample { name: "1".into(), input: "3\n7 2 7".into(), answer: None }];
/// let inference = infer(&Evidence { page, samples, ..Evidence::default() }).unwrap();
/// assert!(inference.text.starts_with("N\nA[N]\n\n1 <= N <= 1000\n"));
/// assert!(inference.text.contains("1 <= A <= 50"));
/// # Ok::<(), banrye_core::ParseError>(())
/// ```
///
/// # Errors
///
/// If no shape reads the samples. The message names the sample and the line that resisted.
pub fn infer(evidence: &Evidence) -> Result<Inference, Message> {
    let samples = &evidence.samples[..];
    if samples.is_empty() {
        return Err(message!("infer-no-samples"));
    }
    let resisted = |(sample, line): (usize, usize)| {
        let text = String::from_iter(
            samples[sample].input.lines().nth(line - 1).unwrap_or_default().chars().take(40),
        );
        message!("infer-no-shape", sample = samples[sample].name.as_str(), line, text)
    };
    let names = Vec::from_iter(evidence.parameters.iter().flatten().map(|it| it.name.clone()));
    let statement = Statement::read(&evidence.page, &names);
    let (layouts, programs) = match &evidence.parameters {
        Some(parameters) => {
            let layout =
                layout::of_arguments(parameters, evidence.result.as_ref(), samples, &statement);
            (vec![layout.map_err(|(sample, error)| resisted((sample, error.line)))?], Vec::new())
        }
        None => {
            let programs = evidence.reference.iter().chain(&evidence.submission);
            (
                layout::of_lines(samples, &statement).map_err(resisted)?,
                programs.map(|(text, grammar)| naming::reads(text, *grammar)).collect(),
            )
        }
    };
    let namers = usize::from(evidence.reference.is_some());
    let namings = layouts.into_iter().map(|it| Naming::new(it, &statement, &programs, namers));
    let namings = Vec::from_iter(namings.sorted_by(|a, b| b.score.total_cmp(&a.score)));
    let has_rival = namings.get(1).is_some_and(|second| namings[0].score - second.score < MARGIN);
    let mut tried = namings.into_iter().take(MOST_TRIED);
    tried
        .find_map(|naming| conclude(naming, &statement, evidence, has_rival))
        .ok_or_else(|| resisted((0, 1)))
}

fn conclude(
    mut naming: Naming,
    statement: &Statement,
    evidence: &Evidence,
    has_rival: bool,
) -> Option<Inference> {
    if evidence.parameters.is_some() {
        propose::tie_lengths(&mut naming, statement);
    }
    let (layout, samples) = (&naming.layout, &evidence.samples[..]);
    let (kinds, unbounded) = propose::kinds(&naming, statement);
    let verifier = Verifier::new(layout, kinds, samples)?;
    let mut inquiry = Inquiry {
        statement,
        naming: &naming,
        layout,
        samples,
        verifier,
        unbounded,
        has_rival,
        contradiction: None,
    };
    inquiry.propose_all(evidence.is_validated);

    let mut chosen = Vec::new();
    for claim in inquiry.verifier.claims.iter_mut().filter(|it| it.standing >= Standing::Assumed) {
        if let Some(offer) =
            Offer::new(&claim.rule, layout).filter(|it| evidence.chosen.contains(&it.id))
        {
            claim.standing = Standing::Stated;
            chosen.push(offer);
        }
    }

    let keeps_blanks = layout.has_blanks()
        && (statement.mentions(Meaning::Blank)
            || layout.repeats().iter().any(|it| it.is_cases)
            || samples.len() > 1);
    let tolerance = evidence
        .page
        .terms
        .tolerance
        .map(|it| format!("answers within {it:e}\n"))
        .unwrap_or_default();
    let text = |claims: &[&Claim]| write::shape(layout, claims, keeps_blanks) + &tolerance;
    let (dropped, shape) = feasible(&inquiry.verifier.claims, samples, &text)?;
    dropped.into_iter().for_each(|at| inquiry.verifier.claims[at].standing = Standing::Possible);

    let claims = &inquiry.verifier.claims;
    let up_to = |standing| Vec::from_iter(claims.iter().filter(|it| it.standing <= standing));
    let (kept, founded) = (up_to(Standing::Assumed), up_to(Standing::Implied));
    let guessed = claims.iter().filter(|it| it.standing >= Standing::Assumed).sorted_by_key(|it| {
        (it.standing, matches!(it.rule, Rule::Compare(..) | Rule::Has(_, Property::Step(..))))
    });
    let name = |&id: &usize| layout.fields[id].name.clone();
    let unbounded = Vec::from_iter(inquiry.unbounded.iter().sorted().dedup().map(name));
    Some(Inference {
        text: text(&kept),
        shape,
        layout: inquiry.verifier.widest.clone(),
        wider: (founded.len() < kept.len()).then(|| text(&founded)),
        offers: guessed.filter_map(|it| Offer::new(&it.rule, layout)).collect(),
        chosen,
        assumptions: assumptions(layout, &kept, &unbounded, statement),
        unread: inquiry
            .open_sentences()
            .into_iter()
            .map(|it| statement.sentences[it].text.clone())
            .collect(),
        unbounded,
        contradiction: inquiry.contradiction.clone(),
    })
}

/// The shape of the claims, and the positions of those that had to go for an input to be found. Each
/// holds for the samples, so only a rule that the generator cannot meet is lost.
fn feasible(
    claims: &[Claim],
    samples: &[Sample],
    text: &dyn Fn(&[&Claim]) -> String,
) -> Option<(Vec<usize>, Shape)> {
    let without = |dropped: &[usize]| {
        let kept = claims
            .iter()
            .enumerate()
            .filter(|(at, it)| it.standing < Standing::Possible && !dropped.contains(at));
        let shape = Shape::parse(&text(&Vec::from_iter(kept.map(|it| it.1)))).ok()?;
        samples
            .iter()
            .all(|it| shape.read(&it.input).is_ok_and(|it| it.violations().is_empty()))
            .then_some(shape)
    };
    if let Some(shape) = without(&[]) {
        return Some((Vec::new(), shape));
    }
    let optional = claims.iter().positions(|it| {
        it.standing < Standing::Possible
            && (it.standing == Standing::Assumed || it.rule.is_intricate())
    });
    let mut dropped = Vec::from_iter(optional.sorted_by_key(|&at| claims[at].standing));
    let mut shape = without(&dropped)?;
    for at in dropped.clone().into_iter().take(40) {
        let fewer = Vec::from_iter(dropped.iter().copied().filter(|&it| it != at));
        if let Some(stricter) = without(&fewer) {
            (dropped, shape) = (fewer, stricter);
        }
    }
    Some((dropped, shape))
}

fn assumptions(
    layout: &Layout,
    claims: &[&Claim],
    unbounded: &[String],
    statement: &Statement,
) -> Vec<Message> {
    // A plain range is told of with the values that lack one.
    let is_guessed = |it: &Claim| {
        let is_relation = it.rule.is_intricate() || it.rule.fields().len() > 1;
        it.standing == Standing::Implied && it.sources.is_empty() && is_relation
    };
    let assumed = claims.iter().filter(|it| it.standing == Standing::Assumed || is_guessed(it));
    let assumed = assumed.filter(|it| !write::is_restated(it, claims));
    let rules = write::lines(layout, assumed.map(|it| &it.rule)).join("; ");
    let powers = statement.powers.iter().sorted().dedup().join(", ");
    let messages = [
        (!unbounded.is_empty())
            .then(|| message!("infer-within-samples", names = unbounded.join(", "))),
        (!rules.is_empty()).then(|| message!("infer-regular", rules)),
        (!powers.is_empty()).then(|| message!("infer-powers", powers)),
    ];
    messages.into_iter().flatten().collect()
}
