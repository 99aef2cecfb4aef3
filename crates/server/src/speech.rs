//! All that the server says is in both languages, so that the page can change between them at any time.

use banrye_core::{Error, Message};
use banrye_report::{Lang, Texts, error};

/// Korean, then English.
pub type Both<T = String> = [T; 2];

pub struct Speech(Both<Texts>);

impl Speech {
    pub fn new() -> Self {
        Self([Lang::Ko, Lang::En].map(Texts::for_page))
    }

    pub fn each<T>(&self, put: impl FnMut(&Texts) -> T) -> Both<T> {
        self.0.each_ref().map(put)
    }

    pub fn say(&self, message: &Message) -> Both {
        self.each(|texts| texts.say(message))
    }

    pub fn error(&self, trouble: &Error) -> Both {
        self.each(|texts| anstream::adapter::strip_str(&error::text(trouble, texts)).to_string())
    }
}
