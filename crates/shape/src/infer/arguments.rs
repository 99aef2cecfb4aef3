//! The layout of a `solution()`'s arguments. Brackets show the nesting, so what is left to infer is
//! which lengths are tied together, and whether a row is a record or part of a grid.

use banrye_core::{Parameter, ParseError, Type};
use lazy_regex::regex;

use super::Sample;
use super::draft::{Class, Draft, Field, mark};
use super::limits::{Cue, Statement, symbols_in, value_of};
use crate::read::literal::{self, Content, Literal, type_of};
use crate::read::untitled;
use crate::syntax::Relation;

/// A value, and the position of its sample.
type Placed<'a> = (usize, &'a Literal);

/// Something that a length may equal.
struct Size {
    text: String,
    /// Its value in each sample that shows one.
    values: Vec<Option<i64>>,
    /// What the limits would call it.
    symbol: String,
}

struct Reader<'a> {
    statement: &'a Statement,
    draft: Draft,
    sizes: Vec<Size>,
    samples: usize,
}

/// The error is for the sample at its position.
pub(super) fn draft(
    samples: &[Sample],
    parameters: &[Parameter],
    result: Option<&Type>,
    statement: &Statement,
) -> Result<Draft, (usize, ParseError)> {
    let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name.as_str()));
    let rank = parameters.first().and_then(|first| Some(first.kind.as_ref()?.innermost().1));
    let mut read = Vec::new();
    for (position, sample) in samples.iter().enumerate() {
        let arguments =
            untitled(&sample.input, &names, |scanner| literal::arguments(scanner, &names, rank));
        read.push(arguments.map_err(|error| (position, error))?);
    }
    let values = |position: usize| {
        Vec::from_iter(read.iter().map(|arguments| &arguments.values[position]).enumerate())
    };
    let draft = Draft { blocks: parameters.len(), ..Draft::default() };
    let mut reader = Reader { statement, draft, sizes: Vec::new(), samples: samples.len() };
    for (position, name) in names.iter().enumerate() {
        let numbers = values(position).into_iter().map(|(_, literal)| match &literal.content {
            Content::Bare(token) => token.parse().ok(),
            _ => None,
        });
        let values = Vec::from_iter(numbers);
        if values.iter().all(Option::is_some)
            && parameters[position].kind.as_ref().is_none_or(|kind| *kind == Type::Int)
        {
            reader.sizes.push(Size {
                text: (*name).to_owned(),
                values,
                symbol: (*name).to_owned(),
            });
        }
    }
    let texts = parameters
        .iter()
        .enumerate()
        .map(|(block, parameter)| reader.parameter(block, parameter, &values(block)));
    let list = Vec::from_iter(texts).join(", ");
    let answers =
        Vec::from_iter(samples.iter().filter_map(|sample| literal::lone(sample.answer.as_ref()?)));
    let shown = type_of(
        answers.iter().chain(read.iter().filter_map(|arguments| arguments.answer.as_ref())),
    );
    reader.draft.layout = format!("solution({list}) -> {}", result.unwrap_or(&shown));
    Ok(reader.draft)
}

impl Reader<'_> {
    fn parameter(
        &mut self,
        block: usize,
        Parameter { name, kind }: &Parameter,
        values: &[Placed],
    ) -> String {
        let shown = type_of(values.iter().map(|(_, literal)| *literal));
        let (scalar, rank) = kind.as_ref().unwrap_or(&shown).innermost();
        let stated = (kind.is_some() || *scalar != Type::Long).then(|| scalar.clone());
        let mut text = format!(
            "{name}: {}",
            mark(self.draft.add(Field { class: Class::Type(stated), block, ..Field::default() }))
        );
        let (mut level, mut position) = (values.to_vec(), None::<usize>);
        for depth in 0..rank {
            if depth + 1 == rank
                && let Some(names) = self.record(name, &level, depth, values)
            {
                let field = |(column, name): (usize, String)| {
                    let cells = level.iter().map(|(sample, row)| (*sample, &row.items()[column]));
                    self.leaf(
                        Field { name, block, ..Field::default() },
                        &Vec::from_iter(cells),
                        scalar,
                    )
                };
                return format!(
                    "{text}[{}]",
                    Vec::from_iter(names.into_iter().enumerate().map(field)).join(", ")
                );
            }
            let lengths =
                Vec::from_iter(level.iter().map(|(sample, list)| (*sample, list.items().len())));
            let is_triangle = depth == 1
                && values.iter().all(|(_, rows)| {
                    rows.items().iter().zip(1..).all(|(row, n)| row.items().len() == n)
                });
            let count = match position
                .filter(|_| is_triangle && lengths.iter().any(|(_, length)| *length > 2))
            {
                Some(position) => {
                    self.draft.fields[position].is_used = true;
                    mark(
                        self.draft.add(Field { class: Class::Alias(position), ..Field::default() }),
                    )
                }
                None => self.count(
                    &format!("{name}__{}", if depth == 0 { "length" } else { "inner" }),
                    block,
                    &lengths,
                ),
            };
            let index = self.draft.add(Field { class: Class::Position, block, ..Field::default() });
            text += &format!("[{count}{}]", mark(index));
            position = Some(index);
            level = level
                .iter()
                .flat_map(|(sample, list)| list.items().iter().map(|item| (*sample, item)))
                .collect();
        }
        let leaf =
            self.leaf(Field { name: name.clone(), block, ..Field::default() }, &level, scalar);
        if leaf.starts_with('"') { format!("{text} {leaf}") } else { text }
    }

    fn leaf(&mut self, mut field: Field, values: &[Placed], scalar: &Type) -> String {
        let tokens = Vec::from_iter(values.iter().filter_map(|(_, literal)| literal.token()));
        match scalar {
            Type::Boolean => return mark(self.draft.add(Field { class: Class::Truth, ..field })),
            Type::Double => {
                let places = tokens
                    .iter()
                    .filter_map(|token| token.split_once('.'))
                    .map(|(_, rest)| rest.len() as u32);
                return mark(self.draft.add(Field {
                    class: Class::Decimal(places.max().unwrap_or(1).clamp(1, 9)),
                    ..field
                }));
            }
            Type::String => {}
            _ => return mark(self.draft.add(field)),
        }
        let lengths = Vec::from_iter(
            values.iter().zip(&tokens).map(|((sample, _), token)| (*sample, token.chars().count())),
        );
        let is_list = lengths.len() > self.samples;
        let shared =
            self.per_sample(&lengths).filter(|_| lengths.iter().any(|(_, length)| *length > 1));
        let symbol = format!("{}__{}", field.name, if is_list { "inner" } else { "length" });
        // Words that are all as long as each other may be a grid's rows, or codes.
        let is_even = shared.is_some()
            && (lengths.len() >= self.samples + 2 || self.statement.says(Cue::Grid));
        let fields = self.draft.fields.len();
        let text = self.draft.add_tokens(
            &field,
            &tokens,
            !is_list || self.statement.parameters.contains(&field.name),
        );
        field = self.draft.fields[fields].clone();
        if text == mark(fields)
            && field.class == Class::Word
            && shared.is_some()
            && (is_even && is_list || !is_list && self.ties_words())
        {
            self.draft.fields[fields].length = Some(self.count(&symbol, field.block, &lengths));
        }
        text
    }

    fn ties_words(&self) -> bool {
        regex!("길이[가는]? ?(?:모두 |서로 )?(?:같|동일)|same length")
            .is_match(&self.statement.whole)
    }

    /// The one length that each sample has, unless one has several.
    fn per_sample(&self, lengths: &[(usize, usize)]) -> Option<Vec<Option<i64>>> {
        let mut values = vec![None; self.samples];
        lengths
            .iter()
            .all(|&(sample, length)| *values[sample].get_or_insert(length as i64) == length as i64)
            .then_some(values)
    }

    /// The greatest constant that the limits allow the symbol.
    fn most(&self, symbol: &str) -> Option<f64> {
        self.statement.limits.iter().find_map(|limit| {
            let is_upper =
                matches!(limit.relation, Relation::AtMost | Relation::Less) && limit.left == symbol;
            value_of(&limit.right).filter(|_| is_upper)
        })
    }

    fn count(&mut self, symbol: &str, block: usize, lengths: &[(usize, usize)]) -> String {
        let hidden = Field { class: Class::Hidden, block, ..Field::default() };
        let Some(values) = self.per_sample(lengths) else {
            return format!("each {}", mark(self.draft.add(hidden)));
        };
        let shown = values.iter().flatten().count();
        let tie = [0, -1, 1]
            .into_iter()
            .flat_map(|offset| self.sizes.iter().map(move |size| (size, offset)))
            .find(|(size, offset)| {
                let relations = self.statement.limits.iter().filter(|limit| {
                    let names = |side: &str, name: &str| {
                        symbols_in(side).any(|(place, ..)| &side[place] == name)
                    };
                    [(&limit.left, &limit.right), (&limit.right, &limit.left)]
                        .iter()
                        .any(|(a, b)| names(a, symbol) && names(b, &size.symbol))
                });
                let is_stated = relations.map(|limit| limit.relation == Relation::Equal).max();
                let is_likely = match (self.most(symbol), self.most(&size.symbol)) {
                    (Some(own), Some(other)) => {
                        own == other + *offset as f64
                            && (shown > 1 || size.symbol.contains("__") || size.symbol == "n")
                    }
                    (Some(_), None) => shown > 2 || *offset == 0 && size.symbol.contains("__"),
                    _ => {
                        *offset == 0
                            || shown > 1
                            || *offset == -1
                                && (self.statement.says(Cue::Tree)
                                    || values.iter().flatten().any(|&n| n > 3))
                    }
                };
                let is_oblong = symbol.ends_with("inner")
                    && size.symbol.ends_with("length")
                    && shown < 3
                    && self.statement.is_oblong(symbol);
                let agrees = values
                    .iter()
                    .zip(&size.values)
                    .all(|(own, other)| own.is_none() || *own == other.map(|other| other + offset));
                shown > 0 && agrees && is_stated.unwrap_or(is_likely && !is_oblong)
            });
        if let Some((size, offset)) = tie {
            return format!("{}{}", size.text, [" - 1", "", " + 1"][(offset + 1) as usize]);
        }
        let text = mark(self.draft.add(hidden));
        self.sizes.push(Size { text: text.clone(), values, symbol: symbol.to_owned() });
        text
    }

    /// The names of the columns, some perhaps empty, if these lists are records.
    fn record(
        &self,
        name: &str,
        rows: &[Placed],
        depth: usize,
        whole: &[Placed],
    ) -> Option<Vec<String>> {
        let width = rows.first()?.1.items().len();
        if !(2..=6).contains(&width) || rows.iter().any(|(_, row)| row.items().len() != width) {
            return None;
        }
        let own = self
            .statement
            .sentences
            .iter()
            .filter(|sentence| sentence.parameter.as_deref().is_none_or(|about| about == name));
        let lists = own.flat_map(|sentence| {
            regex!(r"[\[(]([^\[\]()≤<]+,[^\[\]()≤<]+)[\])]").captures_iter(&sentence.text)
        });
        let mut named = lists.map(|found| {
            Vec::from_iter(
                found[1].split(',').map(|word| word.trim().trim_end_matches("__each").to_owned()),
            )
        });
        if let Some(names) = named.find(|names| {
            names.len() == width && !names.iter().any(|name| name.parse::<f64>().is_ok())
        }) {
            let is_free = |word: &String| {
                regex!("^[A-Za-z][A-Za-z0-9_]*$").is_match(word)
                    && names.iter().filter(|other| *other == word).count() == 1
                    && !self.statement.parameters.contains(word)
                    && !self.draft.fields.iter().any(|field| field.name == *word)
            };
            let names =
                names.iter().map(|word| if is_free(word) { word.clone() } else { String::new() });
            return Some(names.collect())
                .filter(|_| depth > 0 || self.most(&format!("{name}__length")).is_none());
        }
        let cells = rows.iter().flat_map(|(_, row)| row.items()).filter_map(Literal::token);
        let is_binary =
            cells.clone().count() > 5 && cells.clone().all(|cell| cell == "0" || cell == "1");
        let is_square = whole.iter().all(|(_, list)| list.items().len() == width);
        let has_columns = self.most(&format!("{name}__inner")).is_some()
            && cells.clone().all(|cell| cell.parse::<f64>().is_ok());
        let looks_like_grid = is_binary && width > 2
            || is_square && (width > 3 || self.statement.says(Cue::Grid))
            || width > 4 && self.statement.says(Cue::Grid);
        (depth > 0 && !has_columns && !looks_like_grid).then(|| vec![String::new(); width])
    }
}

impl Statement {
    /// Whether it gives a grid's columns apart from its rows.
    fn is_oblong(&self, columns: &str) -> bool {
        let is_square = regex!(r"(?i)정사각|square|\bn ?[*x] ?n\b").is_match(&self.whole);
        let is_oblong = regex!(r"(?i)직사각|\bn ?[*x] ?m\b|\bm ?[*x] ?n\b").is_match(&self.whole);
        !is_square && (is_oblong || self.limits.iter().any(|limit| limit.left == columns))
    }
}
