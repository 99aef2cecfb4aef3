//! A problem's mistakes as plain data, and the macro that lists them.

use banrye_core::{Mistake, Model};

use super::{Instance, Prediction, Tone, Trace};

/// Some symbols of the input, how they are drawn, and the id of what they mean.
pub type Meaning = (&'static str, Tone, &'static str);

pub const WALL_0: Meaning = ("0", Tone::Wall, "search-wall");
pub const WALL_1: Meaning = ("1", Tone::Wall, "search-wall");

/// What the build looks for in a `mistakes.rs`, under the name `MISTAKES`.
pub struct Models {
    /// Each with its smallest known counterexample.
    pub flaws: &'static [(Mistake, Example)],
    /// The ids of the mistakes that only cost time.
    pub slow: &'static [&'static str],
    /// It is given only legal inputs. The answer to show comes last in the prediction.
    pub run: fn(&Instance, Option<Model>, &mut Trace) -> Prediction,
    pub legend: &'static [Meaning],
}

/// An input, or how to generate one that is too long to write out.
pub enum Example {
    Text(&'static str),
    Drawn { family: &'static str, size: usize },
}

/// Defines `Flaw`, with `Right` and a variant for each mistake. A variant's fields are the
/// [`Choice`](super::Choice)s in writing it. Also defines `FLAWS`, the [`Models`] of these and of the
/// caller's function `run`.
macro_rules! flaws {
    ($($id:literal => $name:ident $(($($choice:ty),+))?, example: $example:expr;)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Flaw {
            Right,
            $($name $(($($choice),+))?,)+
        }
        use Flaw::*;

        const FLAWS: Models = Models {
            flaws: {
                use Example::*;
                &[$((
                    banrye_core::Mistake { id: $id, variants: $($(<$choice>::COUNT *)+)? 1 },
                    $example,
                )),+]
            },
            slow: &[],
            run: |input, model, trace| {
                let flaws: &[fn(&mut usize) -> Flaw] =
                    &[$(|_variant| $name $(($(<$choice as Choice>::take(_variant)),+))?),+];
                run(input, model.map_or(Right, |mut it| flaws[it.mistake](&mut it.variant)), trace)
            },
            legend: &[],
        };
    };
}
