//! The inputs of a problem that no shape describes. They can be run, but not made or shrunk.

use banrye_core::{
    Edit, Input, Literal, Measures, Message, ParseError, Parsed, Picture, Problem, Rng, Shrinker,
    Signature, Sizes, Space,
};

struct Shapeless {
    signature: Option<Signature>,
    sizes: Sizes,
}

pub(super) fn problem(signature: Option<Signature>) -> Problem {
    let sizes = Sizes {
        legal: 0..=0,
        largest: 0,
        ladder: Vec::new(),
        variety: usize::MAX,
        is_capped: true,
    };
    Problem::new(Shapeless { signature: signature.clone(), sizes }, signature)
}

/// A text as it is, or the arguments of a `solution()` of which only the types are checked.
pub(super) fn verbatim(signature: Option<&Signature>, text: &str) -> Result<Input, ParseError> {
    let Some(signature) = signature else { return Ok(Input::verbatim(text, None)) };
    let arguments = banrye_shape::arguments(signature, text)?;
    let named = signature.parameters.iter().zip(&arguments);
    let pairs = Vec::from_iter(named.map(|((name, _), value)| format!("\"{name}\":{value}")));
    Ok(Input::verbatim(
        &format!("{{{}}}", pairs.join(",")),
        Some(format!("[{}]", arguments.join(","))),
    ))
}

impl Space for Shapeless {
    fn parse(&self, text: &str) -> Result<Parsed, ParseError> {
        verbatim(self.signature.as_ref(), text).map(Parsed::from)
    }

    fn sizes(&self) -> &Sizes {
        &self.sizes
    }

    fn families(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn generate(&self, family: usize, _: usize, _: &mut Rng) -> Input {
        unreachable!("there is no family {family}")
    }
}

impl Shrinker for Shapeless {
    fn edits<'a>(&'a self, _: &'a Input) -> Box<dyn Iterator<Item = Edit<'a>> + 'a> {
        Box::new(std::iter::empty())
    }

    fn nudged(&self, _: &Input, _: &mut Rng) -> Option<Input> {
        None
    }

    fn holding(&self, _: &Input, _: &Literal, _: &mut Rng) -> Vec<Input> {
        Vec::new()
    }

    fn parts(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }

    fn enumerate(&self, _: usize) -> Box<dyn Iterator<Item = Input> + '_> {
        Box::new(std::iter::empty())
    }
}

impl Measures for Shapeless {
    fn facts(&self, _: &Input) -> Vec<u64> {
        Vec::new()
    }

    fn fact_name(&self, position: usize) -> Message {
        unreachable!("there is no fact {position}")
    }

    fn dimensions(&self, _: &Input) -> Vec<(String, u64)> {
        Vec::new()
    }

    fn picture(&self, _: &Input) -> Option<Picture> {
        None
    }
}
