//! A shape as a problem's inputs, with what a `problem.toml` and a built-in problem's code add to it.

use std::sync::{Arc, OnceLock};

use banrye_core::{
    Edit, Input, Literal, Measures, Message, ParseError, Parsed, Picture, Problem, Rng, Shrinker,
    Sizes, Space, Value, message,
};

use crate::{Instance, Shape};

/// After so many illegal inputs of a family, the problem's first own family stands in for it.
const DRAWS_OF_A_FAMILY: usize = 12;
/// After so many in all, the size is taken to have no legal input, and others are tried.
const DRAWS_OF_A_SIZE: usize = 60;

/// A name, and what writes an input of a size. An illegal input is drawn again.
pub type Family = (&'static str, fn(usize, &mut Rng) -> String);

/// What a shape cannot state. Every function is given only inputs that keep to the shape.
#[derive(Clone, Copy)]
pub struct Extras {
    /// More families than the shape's.
    pub families: &'static [Family],
    /// The further rule that an input breaks.
    pub violation: fn(&Instance) -> Option<Message>,
    /// A near input that keeps that rule, unless this one does. It may break the shape's own rules.
    pub mended: fn(&Instance) -> Option<String>,
    /// Simpler inputs that the shape's own edits would not reach.
    pub simpler: fn(&Instance) -> Vec<String>,
}

impl Extras {
    /// Nothing beyond the shape.
    pub const NONE: Self =
        Self { families: &[], violation: |_| None, mended: |_| None, simpler: |_| Vec::new() };
}

/// What an input's size is, where the shape's largest count would mislead.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeRule {
    /// The size is the greatest value of these names.
    pub of: Vec<String>,
    /// The least size.
    pub from: usize,
    /// The largest.
    pub to: usize,
}

/// The inputs that a shape describes. Cloning it is cheap.
#[derive(Clone)]
pub struct ShapeSpace(Arc<Rules>);

struct Rules {
    shape: Shape,
    extras: Extras,
    /// The names whose greatest value is the size; none where the shape says what it is.
    size_of: Vec<String>,
    /// The shape's families that are used, each with its place among them.
    families: Vec<(usize, &'static str)>,
    sizes: Sizes,
}

struct Member {
    instance: Instance,
    space: ShapeSpace,
    violations: OnceLock<Vec<Message>>,
    answer: OnceLock<String>,
}

impl From<Shape> for ShapeSpace {
    fn from(shape: Shape) -> Self {
        let (families, sizes) = (shape.families().into_iter().enumerate().collect(), shape.sizes());
        Self(Arc::new(Rules { shape, extras: Extras::NONE, size_of: Vec::new(), families, sizes }))
    }
}

impl ShapeSpace {
    /// The inputs of a shape, drawn from the named `families` of it or else from all.
    ///
    /// # Errors
    ///
    /// If the shape has no such family or name, or no such sizes, or no family is left.
    pub fn new(
        shape: Shape,
        families: Option<&[String]>,
        size: Option<SizeRule>,
        extras: Extras,
    ) -> Result<Self, Message> {
        let (all, mut sizes) = (shape.families(), shape.sizes());
        let unknown = |name: &str| message!("shape-no-family", name, names = all.join(", "));
        let place =
            |name: &String| all.iter().position(|it| it == name).ok_or_else(|| unknown(name));
        let places: Vec<usize> = match families {
            Some([]) if extras.families.is_empty() => return Err(unknown("")),
            Some(names) => names.iter().map(place).collect::<Result<_, _>>()?,
            None => (0..all.len()).collect(),
        };
        if let Some(SizeRule { of, from, to }) = &size {
            let is_known = |name: &String| shape.plan().variables.iter().any(|it| it.name == *name);
            if of.is_empty() || !of.iter().all(is_known) || from > to {
                return Err(message!(
                    "shape-no-size",
                    names = of.join(", "),
                    from = *from,
                    to = *to
                ));
            }
            sizes.ladder.retain(|(size, _)| (from..to).contains(&size));
            sizes.ladder.push((*to, shape.share(*to)));
            (sizes.legal, sizes.largest, sizes.is_capped) = (*from..=*to, *to, false);
        }
        let families = places.into_iter().map(|place| (place, all[place])).collect();
        let size_of = size.map(|size| size.of).unwrap_or_default();
        Ok(Self(Arc::new(Rules { shape, extras, size_of, families, sizes })))
    }

    /// A problem with these inputs, and nothing else yet.
    pub fn problem(&self) -> Problem {
        let mut problem = Problem::new(self.clone(), self.0.shape.signature().cloned());
        problem.comparison.tolerance = self.0.shape.tolerance();
        problem
    }

    /// The values of an input, if it is one of this space's.
    pub fn instance<'a>(&self, input: &'a Input) -> Option<&'a Instance> {
        Some(&self.member(input)?.instance)
    }

    /// Likewise, if it also keeps this space's rules, whoever else has judged it.
    pub fn legal_instance<'a>(&self, input: &'a Input) -> Option<&'a Instance> {
        let member = self.member(input).filter(|it| input.is_legal() && it.violations().is_empty());
        Some(&member?.instance)
    }

    /// What `solve` gives for a [legal instance](Self::legal_instance). The input keeps it, so a
    /// space can have only one `solve`.
    pub fn answer<'a>(&self, input: &'a Input, solve: fn(&Instance) -> String) -> Option<&'a str> {
        let instance = self.legal_instance(input)?;
        Some(self.member(input)?.answer.get_or_init(|| solve(instance)))
    }

    fn member<'a>(&self, input: &'a Input) -> Option<&'a Member> {
        input.value::<Member>().filter(|it| Arc::ptr_eq(&it.space.0, &self.0))
    }

    /// An instance of its shape as an input.
    pub fn input(&self, instance: Instance) -> Input {
        let (violations, answer) = Default::default();
        Input::new(Member { instance, space: self.clone(), violations, answer })
    }

    /// An input that the problem's own code wrote.
    ///
    /// # Panics
    ///
    /// If it does not have the shape's layout.
    pub fn written(&self, text: &str) -> Input {
        self.input(self.read(text))
    }

    fn read(&self, text: &str) -> Instance {
        self.0.shape.read(text).unwrap_or_else(|error| panic!("{error:?} in {text:.200}"))
    }

    /// One that keeps to the shape as a legal input, mended if it breaks the further rule.
    fn legalised(&self, instance: Instance) -> Option<Input> {
        let input = match (self.0.extras.mended)(&instance) {
            Some(text) => self.written(&text),
            None => self.input(instance),
        };
        Some(input).filter(Input::is_legal)
    }

    fn attempt(&self, family: usize, size: usize, rng: &mut Rng) -> Option<Input> {
        let Rules { shape, extras, families, .. } = &*self.0;
        self.legalised(match families.get(family) {
            Some(&(place, _)) => shape.draw(place, size, rng),
            None => Some(self.read(&extras.families[family - families.len()].1(size, rng)))
                .filter(|instance| instance.violations().is_empty())?,
        })
    }
}

impl Value for Member {
    fn text(&self) -> String {
        self.instance.text()
    }

    fn arguments(&self) -> Option<String> {
        self.instance.arguments()
    }

    fn size(&self) -> usize {
        let Rules { size_of, .. } = &*self.space.0;
        let values = size_of.iter().flat_map(|name| self.instance.list(name));
        if size_of.is_empty() {
            self.instance.size()
        } else {
            values.fold(0, |most, &it| it.max(most)) as usize
        }
    }

    fn weight(&self) -> [usize; 2] {
        self.instance.weight()
    }

    fn violations(&self) -> Vec<Message> {
        let find = || match self.instance.violations() {
            found if found.is_empty() => {
                Vec::from_iter((self.space.0.extras.violation)(&self.instance))
            }
            found => found,
        };
        self.violations.get_or_init(find).clone()
    }
}

impl Space for ShapeSpace {
    fn parse(&self, text: &str) -> Result<Parsed, ParseError> {
        let (instance, notes) = self.0.shape.read_with_notes(text)?;
        Ok(Parsed { input: self.input(instance), notes })
    }

    fn sizes(&self) -> &Sizes {
        &self.0.sizes
    }

    fn families(&self) -> Vec<&'static str> {
        let own = self.0.extras.families.iter().map(|family| family.0);
        self.0.families.iter().map(|family| family.1).chain(own).collect()
    }

    fn generate(&self, family: usize, size: usize, rng: &mut Rng) -> Input {
        let Rules { extras, families, sizes, .. } = &*self.0;
        let stand_in = if extras.families.is_empty() { 0 } else { families.len() };
        let legal = (0..).find_map(|draws: usize| match draws {
            ..DRAWS_OF_A_FAMILY => self.attempt(family, size, rng),
            DRAWS_OF_A_FAMILY..DRAWS_OF_A_SIZE => self.attempt(stand_in, size, rng),
            _ => {
                let (least, most) = sizes.legal.clone().into_inner();
                let most = size.saturating_add(draws / DRAWS_OF_A_SIZE).clamp(least, most);
                self.attempt(stand_in, rng.within(least..=most), rng)
            }
        });
        legal.expect("the draws never end")
    }
}

impl Shrinker for ShapeSpace {
    fn edits<'a>(&'a self, input: &'a Input) -> Box<dyn Iterator<Item = Edit<'a>> + 'a> {
        let Some(instance) = self.instance(input) else { return Box::new(std::iter::empty()) };
        let own = input.is_legal().then(|| (self.0.extras.simpler)(instance)).into_iter().flatten();
        let own = own.map(move |text| Box::new(move || Some(self.written(&text))) as Edit);
        let shrinks = instance.shrinks();
        Box::new(
            own.chain(
                shrinks.map(move |shrink| Box::new(move || self.legalised(shrink()?)) as Edit),
            ),
        )
    }

    fn nudged(&self, input: &Input, rng: &mut Rng) -> Option<Input> {
        self.legalised(self.instance(input)?.nudge(rng)?)
    }

    fn holding(&self, input: &Input, literal: &Literal, rng: &mut Rng) -> Vec<Input> {
        let instances = self.instance(input).map(|it| it.holding(literal, rng)).unwrap_or_default();
        instances.into_iter().filter_map(|it| self.legalised(it)).collect()
    }

    fn parts(&self, input: &Input) -> Vec<Input> {
        let cases = self.instance(input).map(Instance::cases).filter(|cases| cases.len() > 1);
        cases.into_iter().flatten().map(|case| self.input(case)).collect()
    }

    fn enumerate(&self, size: usize) -> Box<dyn Iterator<Item = Input> + '_> {
        let all = self.0.shape.lightest(size).into_iter().map(|instance| self.input(instance));
        Box::new(all.filter(move |input| input.size() == size && input.is_legal()))
    }
}

impl Measures for ShapeSpace {
    fn facts(&self, input: &Input) -> Vec<u64> {
        self.instance(input).map(Instance::facts).unwrap_or_default()
    }

    fn fact_name(&self, position: usize) -> Message {
        self.0.shape.fact_name(position)
    }

    fn dimensions(&self, input: &Input) -> Vec<(String, u64)> {
        let dimensions = self.instance(input).map(Instance::dimensions).unwrap_or_default();
        dimensions.into_iter().map(|(name, size)| (name.to_owned(), size)).collect()
    }

    fn picture(&self, input: &Input) -> Option<Picture> {
        self.instance(input)?.picture()
    }
}
