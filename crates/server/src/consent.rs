//! What banrye does only at the press of a button: reach the network, or trust a collection.

use std::sync::atomic::AtomicBool;

use banrye_core::{Argument, Error, Message, Result, message};
use banrye_problem::{Collections, Step, TESTCASE_AC};

#[derive(Clone, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Consent {
    /// To add testcase.ac's collection. The page can name no other source.
    Collect,
    /// To run the programs of the collection of this name without a sandbox.
    Trust(String),
}

impl Consent {
    /// The one that would mend an error.
    pub fn wanted_by(error: &Error) -> Option<Self> {
        let Error::Plain(lines) = error else { return None };
        lines.iter().find_map(|line| match (line.id, &line.arguments[..]) {
            ("collection-offer", _) => Some(Self::Collect),
            ("collection-untrusted", [(_, Argument::Text(name))]) => {
                Some(Self::Trust(name.clone()))
            }
            _ => None,
        })
    }

    /// What its button says.
    pub fn label(&self) -> Message {
        match self {
            Self::Collect => message!("web-collect"),
            Self::Trust(_) => message!("web-trust"),
        }
    }

    pub fn carry_out(&self, tell: &dyn Fn(Step), interrupt: &AtomicBool) -> Result<()> {
        let collections = Collections::of_user()?;
        match self {
            Self::Trust(name) => collections.trust(name),
            Self::Collect => {
                let added = collections.add(TESTCASE_AC, None, tell, interrupt)?;
                tell(Step::Note(message!(
                    "collection-added",
                    count = added.size(),
                    name = added.name
                )));
                Ok(())
            }
        }
    }
}
