//! A call of `solution()` that needs no shape: only types are asked of its arguments.

use banrye_core::{Parameter, ParseError, Signature, Type, message};
use serde_json::Value;

use crate::read::literal::{self, Arguments, Content, Literal, type_of};
use crate::read::untitled;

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

/// The types of a `solution()`: those that are declared, and else those that the samples show.
///
/// # Errors
///
/// If a sample does not hold one value for each parameter. The error comes with its position.
pub fn signature(
    parameters: &[Parameter],
    result: Option<&Type>,
    samples: &[Sample],
) -> Result<Signature, (usize, ParseError)> {
    let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name.as_str()));
    let first = parameters.first().and_then(|first| first.kind.as_ref());
    let read = |(position, sample): (usize, &Sample)| {
        literals(&sample.input, &names, first).map_err(|error| (position, error))
    };
    let calls = samples.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
    let typed = |(position, Parameter { name, kind }): (usize, &Parameter)| {
        let shown = || type_of(calls.iter().map(|call| &call.values[position]));
        (name.clone(), kind.clone().unwrap_or_else(shown))
    };
    let answers =
        Vec::from_iter(samples.iter().filter_map(|sample| literal::lone(sample.answer.as_ref()?)));
    Ok(Signature {
        parameters: parameters.iter().enumerate().map(typed).collect(),
        result: result.cloned().unwrap_or_else(|| type_of(answers.iter())),
    })
}

/// Each argument in a text as compact JSON. O(length).
///
/// ```
/// use banrye_core::{Signature, Type};
///
/// let parameters = vec![("s".into(), Type::String), ("n".into(), Type::Int.nested(1))];
/// let signature = Signature { parameters, result: Type::Int };
/// assert_eq!(banrye_shape::arguments(&signature, "n = {1, 2}, s = '(3'")?, ["\"(3\"", "[1,2]"]);
/// # Ok::<(), banrye_core::ParseError>(())
/// ```
///
/// # Errors
///
/// If one is missing, or is not of its parameter's type.
pub fn arguments(signature: &Signature, text: &str) -> Result<Vec<String>, ParseError> {
    let names = Vec::from_iter(signature.parameters.iter().map(|(name, _)| name.as_str()));
    let values = literals(text, &names, signature.parameters.first().map(|(_, kind)| kind))?.values;
    let argument = |((name, kind), literal): (&(String, Type), &Literal)| {
        json(literal, kind).map(|value| value.to_string()).map_err(|at| {
            let cause = message!("shape-wrong-type", name = name.as_str(), kind = kind.to_string());
            ParseError::new(text, at, cause)
        })
    };
    signature.parameters.iter().zip(&values).map(argument).collect()
}

fn literals(text: &str, names: &[&str], first: Option<&Type>) -> Result<Arguments, ParseError> {
    let rank = first.map(|kind| kind.innermost().1);
    untitled(text, names, |scanner| literal::arguments(scanner, names, rank))
}

/// The error is the offset of the value that has another type.
fn json(literal: &Literal, kind: &Type) -> Result<Value, usize> {
    let value = match (&literal.content, kind) {
        (Content::List(items), Type::Array(inner)) => {
            return items.iter().map(|item| json(item, inner)).collect();
        }
        (Content::Quoted(text), Type::String) => Some(text.as_str().into()),
        (Content::Bare(token), Type::Int) => token.parse::<i32>().ok().map(Value::from),
        (Content::Bare(token), Type::Long) => token.parse::<i64>().ok().map(Value::from),
        (Content::Bare(token), Type::Double) => token.parse::<f64>().ok().map(Value::from),
        (Content::Bare(token), Type::Boolean) => token.parse::<bool>().ok().map(Value::from),
        _ => None,
    };
    value.filter(|value| !value.is_null()).ok_or(literal.at)
}
