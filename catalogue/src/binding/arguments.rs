//! An input as the arguments of a function, by their types.
//!
//! A type that cannot hold a legal value is a fault of the `solve.rs`, so it panics.

use banrye_core::Value;
use banrye_shape::Instance;
use itertools::izip;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A function that can be called with its arguments in one tuple.
pub trait Function<Arguments, Output> {
    fn apply(&self, arguments: Arguments) -> Output;
}

macro_rules! functions {
    () => {};
    ($first:ident: $First:ident $(, $rest:ident: $Rest:ident)*) => {
        impl<$First, $($Rest,)* Output, This> Function<($First, $($Rest),*), Output> for This
        where
            This: Fn($First, $($Rest),*) -> Output,
        {
            fn apply(&self, ($first, $($rest),*): ($First, $($Rest),*)) -> Output {
                self($first, $($rest),*)
            }
        }
        functions!($($rest: $Rest),*);
    };
}
functions!(a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H);

/// The arguments of a `solution()`, as a tuple.
pub fn from_json<Arguments: DeserializeOwned>(input: &Instance) -> Arguments {
    let text = input.arguments().expect("the shape is that of a solution()");
    serde_json::from_str(&text).expect("the parameters can hold the shape's values")
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers, words and lists are JSON")
}

/// The arguments after `mend`, if it changes them.
pub fn mended<Arguments>(input: &Instance, mend: fn(&mut Arguments)) -> Option<String>
where
    Arguments: DeserializeOwned + Serialize + Clone + PartialEq,
{
    let given: Arguments = from_json(input);
    let mut mended = given.clone();
    mend(&mut mended);
    // With brackets round them, a lone empty list would read as a list with one item.
    let list = (mended != given).then(|| to_json(&mended))?;
    Some(list[1..list.len() - 1].to_owned())
}

/// What a whole program's `mend` wrote, if that is another input.
pub fn rewritten(input: &Instance, text: String) -> Option<String> {
    input.text().split_ascii_whitespace().ne(text.split_ascii_whitespace()).then_some(text)
}

/// One argument of a whole program: an [`Item`], a list of them, or a grid of numbers or letters.
pub trait FromShape {
    /// There are several `names` only for a record.
    fn read(input: &Instance, names: &[&str]) -> Self;
}

/// A number, a letter as a `u8`, a word, or a record of these as an array or a tuple.
pub trait Item: Sized {
    /// Every value, in the input's order.
    fn all(input: &Instance, names: &[&str]) -> Vec<Self>;
}

impl<T: Item> FromShape for T {
    fn read(input: &Instance, names: &[&str]) -> Self {
        T::all(input, names).swap_remove(0)
    }
}

impl<T: Item> FromShape for Vec<T> {
    fn read(input: &Instance, names: &[&str]) -> Self {
        T::all(input, names)
    }
}

impl<T: Item + Copy> FromShape for Vec<Vec<T>> {
    fn read(input: &Instance, names: &[&str]) -> Self {
        let mut items = T::all(input, names).into_iter();
        input.grid(names[0]).iter().map(|row| items.by_ref().take(row.len()).collect()).collect()
    }
}

macro_rules! integers {
    ($($Integer:ty),+) => {$(
        impl Item for $Integer {
            fn all(input: &Instance, names: &[&str]) -> Vec<Self> {
                let narrow = |&value| Self::try_from(value).expect("the type holds the value");
                input.list(names[0]).iter().map(narrow).collect()
            }
        }
    )+};
}
integers!(i8, i32, i64, u8, u32, u64, usize);

impl Item for String {
    fn all(input: &Instance, names: &[&str]) -> Vec<Self> {
        input.words(names[0])
    }
}

impl Item for f64 {
    fn all(input: &Instance, names: &[&str]) -> Vec<Self> {
        input.words(names[0]).iter().map(|word| word.parse().expect("it is a number")).collect()
    }
}

impl<T: Item, const WIDTH: usize> Item for [T; WIDTH] {
    fn all(input: &Instance, names: &[&str]) -> Vec<Self> {
        assert_eq!(names.len(), WIDTH, "a record has one name for each field");
        let mut columns: [_; WIDTH] =
            std::array::from_fn(|field| T::all(input, &names[field..]).into_iter());
        let records = 0..columns[0].len();
        let next =
            |column: &mut std::vec::IntoIter<T>| column.next().expect("the fields share lines");
        records.map(|_| columns.each_mut().map(next)).collect()
    }
}

impl<A: Item, B: Item> Item for (A, B) {
    fn all(input: &Instance, names: &[&str]) -> Vec<Self> {
        izip!(A::all(input, names), B::all(input, &names[1..])).collect()
    }
}

impl<A: Item, B: Item, C: Item> Item for (A, B, C) {
    fn all(input: &Instance, names: &[&str]) -> Vec<Self> {
        let pairs = <(A, B)>::all(input, names);
        izip!(pairs, C::all(input, &names[2..])).map(|((a, b), c)| (a, b, c)).collect()
    }
}
