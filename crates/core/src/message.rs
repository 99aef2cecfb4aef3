//! Something to say, in no language yet.

/// The id of a text and the values that go into it. Build one with [`message!`](crate::message).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The id in the translations.
    pub id: &'static str,
    /// The values, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// A message with no values.
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// Adds a value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// A value inside a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A count, which may choose a plural form.
    Number(u64),
    /// Text that is the same in every language. It may come from the user.
    Text(String),
    /// Another message, which is translated too.
    Message(Box<Message>),
}

macro_rules! argument_from {
    ($($source:ty: $value:ident => $argument:expr),*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

argument_from! {
    u8: number => Self::Number(number.into()),
    u32: number => Self::Number(number.into()),
    u64: number => Self::Number(number),
    usize: number => Self::Number(number as u64),
    i64: number => u64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number),
    Message: message => Self::Message(message.into()),
    String: text => Self::Text(text),
    &str: text => Self::Text(text.to_owned())
}

/// Builds a [`Message`] from an id and `name = value` pairs. A bare name is its own value.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
