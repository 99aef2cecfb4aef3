//! From a statement's samples and limits to a shape.
//!
//! The samples suggest a few layouts, and the one that best explains the text's symbols is taken.
//! Its rules are the limits that the samples keep, and then the regularities that they all show.

mod arguments;
mod assume;
mod draft;
mod limits;
mod lines;
mod naming;
mod rules;
mod stated;
mod trial;
mod unread;

use banrye_core::{Message, Parameter, ParseError, Type, Value, message};
use limits::Statement;
pub use limits::Terms;
use naming::Names;
use rules::Rules;
use stated::Outcome;
use trial::Trial;

use crate::Shape;
use crate::syntax::Relation;

/// How many layouts are weighed against the text.
const MOST_LAYOUTS: usize = 12;
/// Layouts whose scores differ by less than this cannot be told apart.
const MARGIN: f64 = 0.6;

/// One example from a statement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// What a message calls it, such as its file's name.
    pub name: String,
    /// The input.
    pub input: String,
    /// The right output, if it is known.
    pub answer: Option<String>,
}

/// What a learner has. Start from the default and set what is known.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The statement's examples.
    pub samples: Vec<Sample>,
    /// The limits as pasted, in Korean or English. It may be a whole input section, or empty.
    pub limits: String,
    /// The parameters of `solution()`, unless the submission is a whole program.
    pub parameters: Option<Vec<Parameter>>,
    /// What `solution()` returns, if a source states it.
    pub result: Option<Type>,
    /// Inputs that came without answers: stored ones, and the outputs of generators.
    pub generated: Vec<String>,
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
    /// What was taken from the samples and not from the limits.
    pub assumptions: Vec<Message>,
    /// The sentences of the limits that the shape does not keep to.
    pub unread: Vec<String>,
    /// The values that nothing bounds, so that they stay within the samples' own.
    pub unbounded: Vec<String>,
}

/// Why no shape was inferred.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// No shape fits. The message names the sample and the line that resisted.
    #[error("{}", .0.id)]
    NoShape(Message),
    /// A sample breaks a limit. The message names both.
    #[error("{}", .0.id)]
    Contradiction(Message),
}

/// Infers the simplest shape that reads every sample and keeps to the limits. Every sample is a
/// legal input of it.
///
/// ```
/// use banrye_shape::{Evidence, Sample, infer};
///
/// let mut evidence = Evidence::default();
/// evidence.samples.push(Sample { name: "1".into(), input: "3\n7 2 7".into(), answer: None });
/// evidence.limits = "1 ≤ N ≤ 1,000\n각 수는 50을 넘지 않는 자연수이다.".into();
/// assert_eq!(infer(&evidence)?.text, "N\nA[N]\n\n1 <= N <= 1000\n1 <= A <= 50\n");
/// # Ok::<(), banrye_shape::Unfit>(())
/// ```
///
/// # Errors
///
/// If no shape reads the samples, or one of them breaks a limit whose meaning is not in doubt.
pub fn infer(evidence: &Evidence) -> Result<Inference, Unfit> {
    let generated = evidence.generated.iter().zip(1..).map(|(input, number)| Sample {
        name: format!("generator #{number}"),
        input: input.clone(),
        answer: None,
    });
    let samples = Vec::from_iter(evidence.samples.iter().cloned().chain(generated));
    if samples.is_empty() {
        return Err(Unfit::NoShape(message!("infer-no-samples")));
    }
    let parameters = evidence.parameters.iter().flatten().map(|parameter| parameter.name.clone());
    let statement = Statement::read(&evidence.limits, &Vec::from_iter(parameters));
    let mut layouts = layouts(evidence, &samples, &statement)?;
    let is_doubtful = layouts.get(1).is_some_and(|second| layouts[0].2 - second.2 < MARGIN);
    let (trial, names, _) = layouts.swap_remove(0);
    let trial = Trial::new(naming::renamed(&trial, &statement, &names), &samples)
        .map_err(|error| unreadable(&samples, error))?;

    let mut rules = Rules::new(&trial, &statement, &samples, &names);
    let mut outcomes = rules.apply_named();
    if let Some(message) = outcomes.iter().find_map(Outcome::contradiction) {
        return Err(Unfit::Contradiction(message));
    }
    rules.assume_graphs();
    rules.assume_numberings();
    rules.apply_nameless(&mut outcomes);
    rules.assume_words().map_err(|field| {
        let word = trial.draft.fields[field].words.first().map_or("", String::as_str);
        let line = samples[0].input.lines().position(|line| line.contains(word));
        resisted(&samples[0], line.unwrap_or(0) + 1)
    })?;
    rules.assume_clocks();
    rules.assume_ranges(evidence.is_validated);
    rules.apply_types();
    rules.assume_lists();
    rules.assume_grids();
    rules.assume_capacities(&unread::sentences(&statement, &outcomes, &rules.text()).concat());
    if is_doubtful {
        keep_equal_counts(&mut rules);
    }
    let text = rules.text();
    let reads_all = |shape: &Shape| {
        let mut inputs = samples.iter().map(|sample| shape.read(&sample.input));
        inputs.all(|input| input.is_ok_and(|input| input.violations().is_empty()))
    };
    let shape = Shape::parse(&text).ok().filter(reads_all);
    Ok(Inference {
        shape: shape
            .ok_or_else(|| Unfit::NoShape(message!("infer-unmet", shape = text.as_str())))?,
        assumptions: assumptions(&rules),
        unread: unread::sentences(&statement, &outcomes, &text),
        unbounded: rules.unbounded,
        layout: trial.text.clone(),
        text,
    })
}

/// Each layout that reads the samples, with its names and its score. There is one, and the best is first.
fn layouts(
    evidence: &Evidence,
    samples: &[Sample],
    statement: &Statement,
) -> Result<Vec<(Trial, Names, f64)>, Unfit> {
    let drafts = match &evidence.parameters {
        Some(parameters) => {
            let draft = arguments::draft(samples, parameters, evidence.result.as_ref(), statement);
            vec![draft.map_err(|error| unreadable(samples, Some(error)))?]
        }
        None => lines::drafts(samples, statement)
            .map_err(|(sample, line)| resisted(&samples[sample], line))?,
    };
    let (mut layouts, mut first_error) = (Vec::new(), None);
    for draft in drafts.into_iter().take(MOST_LAYOUTS) {
        match Trial::new(draft, samples) {
            Ok(trial) => {
                let (names, score) = naming::best(&trial, statement);
                let score = 0.7 * score - trial.draft.cost;
                layouts.push((trial, names, score));
            }
            Err(error) => first_error = first_error.or(error),
        }
    }
    layouts.sort_by(|a, b| b.2.total_cmp(&a.2));
    if layouts.is_empty() { Err(unreadable(samples, first_error)) } else { Ok(layouts) }
}

fn resisted(sample: &Sample, line: usize) -> Unfit {
    let text: String =
        sample.input.lines().nth(line - 1).unwrap_or_default().chars().take(40).collect();
    Unfit::NoShape(message!("infer-no-shape", sample = sample.name.as_str(), line, text))
}

fn unreadable(samples: &[Sample], error: Option<(usize, ParseError)>) -> Unfit {
    let (sample, line) = error.map_or((0, 1), |(sample, error)| (sample, error.line));
    resisted(&samples[sample], line)
}

/// Where two numbers are equal in every sample, it may be unknown which of them is the count. While
/// they stay equal, it does not matter.
fn keep_equal_counts(rules: &mut Rules) {
    let trial = rules.trial;
    let lone = trial.written().filter(|&field| trial.is_integer(field) && !trial.is_list(field));
    // Likewise a number that equals a record's width may or may not be a grid's.
    let widths = Vec::from_iter(
        trial
            .plan
            .axes
            .iter()
            .skip(1)
            .map(|axis| axis.variables.len() as i64)
            .filter(|&width| width > 1),
    );
    for field in lone.clone().filter(|&field| !trial.variable(field).is_count) {
        widths.iter().any(|width| rules.keep(format!("{} = {width}", trial.name(field)), false));
    }
    for (first, second) in
        lone.clone().flat_map(|second| lone.clone().map(move |first| (first, second)))
    {
        let has_count = trial.variable(first).is_count || trial.variable(second).is_count;
        if first < second
            && has_count
            && trial.relates(first, Relation::Equal, second) == Some(true)
        {
            rules.keep(format!("{} = {}", trial.name(first), trial.name(second)), false);
        }
    }
}

fn assumptions(rules: &Rules) -> Vec<Message> {
    let mut guessed = rules.guessed.clone();
    guessed.sort_unstable();
    guessed.dedup();
    let names = Vec::from_iter(guessed.into_iter().map(|field| rules.trial.name(field))).join(", ");
    let lower = rules.seen.iter().filter(|bound| {
        !names.split(", ").any(|name| bound.0.contains(name) || bound.2.contains(name))
            || names.is_empty()
    });
    let kept = Vec::from_iter(lower.map(ToString::to_string).chain(rules.assumed.iter().cloned()))
        .join("; ");
    let mut powers = Vec::from_iter(
        rules.statement.powers.iter().map(|(pasted, read)| format!("{pasted} = {read}")),
    );
    powers.sort_unstable();
    powers.dedup();
    let messages = [
        (!names.is_empty()).then(|| message!("infer-within-samples", names = names.as_str())),
        (!kept.is_empty()).then(|| message!("infer-regular", rules = kept.as_str())),
        (!powers.is_empty()).then(|| message!("infer-powers", powers = powers.join(", "))),
    ];
    messages.into_iter().flatten().collect()
}
