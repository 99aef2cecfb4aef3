//! `problem.toml`, of a folder and of a built-in problem alike. It is stored data: every later release
//! must open what an earlier one wrote.

use std::time::Duration;

use banrye_core::{Error, Message, ParseError, Result, Site, Space, message};
use banrye_shape::{Extras, Shape, ShapeSpace, SizeRule};
use serde::Deserialize;
use toml::Spanned;

use crate::samples::Sample;
use crate::{Limits, Names, Probe, ProblemSpec};

pub(crate) const FILE_NAME: &str = "problem.toml";
pub(crate) const FORMAT: u64 = 1;
const LONGEST_SECONDS: f64 = 3600.0;
const MOST_MEMORY_MB: u64 = 1_000_000;
/// Programmers states no limit, and has accepted a run of 630 MB.
const PROGRAMMERS_MEMORY_MB: u64 = 1024;

/// Read first and alone, since a newer format may mean anything by the other keys.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Keys {
    #[serde(rename = "format")]
    _format: u64,
    id: Option<String>,
    judge: Option<Site>,
    number: Option<u32>,
    title: Option<Title>,
    #[serde(default, rename = "former_titles")]
    _former_titles: Vec<String>,
    #[serde(rename = "level")]
    _level: Option<String>,
    time_limit: Option<Spanned<f64>>,
    #[serde(default)]
    judge_accepts_slow: bool,
    memory_limit: Option<Spanned<u64>>,
    #[serde(default)]
    many_answers: bool,
    shape: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) inferred: bool,
    pub(crate) small: Option<String>,
    families: Option<Vec<String>>,
    size: Option<SizeRule>,
    #[serde(default)]
    samples: Vec<String>,
    #[serde(default)]
    probes: Vec<Spanned<Probe>>,
    #[serde(default)]
    pub(crate) right: Vec<String>,
    pub(crate) tests: Option<String>,
    pub(crate) limits: Option<String>,
    pub(crate) generator: Option<String>,
    pub(crate) validator: Option<String>,
    pub(crate) checker: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum Title {
    One(String),
    Both { ko: String, en: String },
}

/// A manifest's keys, and what it takes to point at a place in it.
pub(crate) struct Manifest<'a> {
    name: &'a str,
    text: &'a str,
    pub(crate) keys: Keys,
}

fn error_at(name: &str, text: &str, offset: usize, cause: Message) -> Error {
    Error::Input(
        name.to_owned(),
        ParseError::new(text, text.floor_char_boundary(offset), cause).into(),
    )
}

impl<'a> Manifest<'a> {
    pub(crate) fn parse(name: &'a str, text: &'a str) -> Result<Self> {
        let unreadable = |error: toml::de::Error| {
            let cause = message!("folder-unreadable", name = FILE_NAME, reason = error.message());
            error_at(name, text, error.span().unwrap_or_default().start, cause)
        };
        let Version { format } = toml::from_str(text).map_err(unreadable)?;
        if format != FORMAT {
            let id = if format > FORMAT { "folder-newer" } else { "folder-no-format" };
            return Err(message!(id, name, format, known = FORMAT).into());
        }
        Ok(Self { name, text, keys: toml::from_str(text).map_err(unreadable)? })
    }

    fn error_at<T>(&self, value: &Spanned<T>, cause: Message) -> Error {
        error_at(self.name, self.text, value.span().start, cause)
    }

    /// All that it says without naming a file, but for the inputs.
    pub(crate) fn spec(&self) -> Result<ProblemSpec> {
        let Keys { id, judge, number, title, time_limit, memory_limit, .. } = &self.keys;
        let time = time_limit.as_ref().map(|value| match *value.get_ref() {
            seconds @ 0.001..=LONGEST_SECONDS => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(self.error_at(value, message!("usage-seconds"))),
        });
        let memory_mb = memory_limit.as_ref().map(|value| match *value.get_ref() {
            megabytes @ 1..=MOST_MEMORY_MB => Ok(megabytes),
            _ => {
                Err(self
                    .error_at(value, message!("usage-number", least = 1_u8, most = MOST_MEMORY_MB)))
            }
        });
        let usual_memory = (*judge == Some(Site::Programmers)).then_some(PROGRAMMERS_MEMORY_MB);
        let titles = title.clone().map(|title| match title {
            Title::One(title) => [title.clone(), title],
            Title::Both { ko, en } => [ko, en],
        });
        // The id goes into the names of saved files.
        let is_plain = |id: &String| id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let sample = |(text, number): (&String, usize)| {
            Sample::new(&format!("{} #{number}", self.name), text, None)
        };
        Ok(ProblemSpec {
            names: Names { id: id.clone().filter(is_plain), titles, site: *judge, number: *number },
            limits: Limits {
                time: time.transpose()?,
                memory_mb: memory_mb.transpose()?.or(usual_memory),
                many_answers: self.keys.many_answers,
                judge_accepts_slow: self.keys.judge_accepts_slow,
                ..Limits::default()
            },
            samples: self.keys.samples.iter().zip(1..).map(sample).collect(),
            probes: self.keys.probes.iter().map(|probe| probe.get_ref().clone()).collect(),
            ..ProblemSpec::default()
        })
    }

    pub(crate) fn shape_text(&self) -> Option<String> {
        self.keys.shape.as_ref().map(|shape| shape.get_ref().clone())
    }

    /// The inputs that its shape describes, if it has one.
    pub(crate) fn space(&self, extras: Extras) -> Result<Option<ShapeSpace>> {
        let Some(text) = &self.keys.shape else { return Ok(None) };
        let shape = Shape::parse(text.get_ref()).map_err(|mut error| {
            // TOML drops a line break straight after the opening quotes.
            let starts_below =
                self.text[text.span()].trim_start_matches(['\'', '"']).starts_with('\n');
            error.line +=
                self.text[..text.span().start].matches('\n').count() + usize::from(starts_below);
            Error::Input(self.name.to_owned(), error.into())
        })?;
        let space =
            ShapeSpace::new(shape, self.keys.families.as_deref(), self.keys.size.clone(), extras)
                .map_err(|cause| self.error_at(text, cause))?;
        for probe in &self.keys.probes {
            if let Probe::Drawn { family, .. } = probe.get_ref()
                && !space.families().contains(&family.as_str())
            {
                let cause = message!(
                    "shape-no-family",
                    name = family.as_str(),
                    names = space.families().join(", ")
                );
                return Err(self.error_at(probe, cause));
            }
        }
        Ok(Some(space))
    }
}
