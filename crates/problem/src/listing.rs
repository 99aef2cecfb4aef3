//! A problem that can be named, and is not yet loaded.

use std::path::PathBuf;
use std::sync::OnceLock;

use banrye_core::{Message, Result, Site, message};

use crate::collection::{Collection, Member};
use crate::names::{plain, short};
use crate::{ENTRIES, Entry, Form, Names, ProblemSpec, built_in, folder};

/// A built-in problem, or one in a collection.
pub struct Listing {
    /// What names it alone, as a rule: `shark`, `2178`, `boj:1844` or `COLLECTION/PATH`.
    pub id: String,
    /// Its judge.
    pub site: Option<Site>,
    /// Its number there.
    pub number: Option<u32>,
    /// Its title in Korean and in English.
    pub titles: [String; 2],
    pub(crate) origin: Origin,
    /// All its titles, as they are compared.
    keys: OnceLock<Vec<String>>,
}

pub(crate) enum Origin {
    BuiltIn(&'static Entry),
    Collected { collection: String, is_trusted: bool, files: PathBuf, path: String },
}

impl From<&'static Entry> for Listing {
    fn from(entry: &'static Entry) -> Self {
        let (site, number) = (Some(entry.site), Some(entry.number));
        let (titles, origin) = (entry.titles.map(str::to_owned), Origin::BuiltIn(entry));
        Self { id: entry.id.to_owned(), site, number, titles, origin, keys: OnceLock::new() }
    }
}

impl Listing {
    pub(crate) fn collected(collection: &Collection, member: &Member) -> Self {
        let &Member { site, number, ref titles, ref path } = member;
        let built_in = ENTRIES.iter().find(|entry| Some(entry.number) == number);
        let id = match (site, number, built_in) {
            (_, Some(number), None) => number.to_string(),
            (Some(site), Some(number), Some(entry)) if entry.site != site => {
                format!("{}:{number}", site.id())
            }
            _ => format!("{}/{path}", collection.name),
        };
        let origin = Origin::Collected {
            collection: collection.name.clone(),
            is_trusted: collection.is_trusted,
            files: collection.files(),
            path: path.clone(),
        };
        Self { id, site, number, titles: titles.clone(), origin, keys: OnceLock::new() }
    }

    /// Its entry, if it is built in.
    pub fn entry(&self) -> Option<&'static Entry> {
        if let Origin::BuiltIn(entry) = self.origin { Some(entry) } else { None }
    }

    /// The name of its collection, if it is not.
    pub fn collection(&self) -> Option<&str> {
        if let Origin::Collected { collection, .. } = &self.origin {
            Some(collection)
        } else {
            None
        }
    }

    /// The form of its programs, as far as that is known before it is loaded.
    pub(crate) fn form(&self) -> Option<Form> {
        let of_judge = self.site.map(|site| site == Site::Programmers);
        let is_function = self.entry().map(|entry| entry.is_function).or(of_judge)?;
        Some(if is_function { Form::Function } else { Form::Program })
    }

    /// A name that no other problem has, whatever the program's form or the other collections.
    pub fn full_name(&self) -> String {
        match &self.origin {
            Origin::BuiltIn(entry) => format!("{}:{}", entry.site.id(), entry.number),
            Origin::Collected { collection, path, .. } => format!("{collection}/{path}"),
        }
    }

    /// The titles that its judge or its author has given it.
    pub(crate) fn own_titles(&self) -> impl Iterator<Item = &str> {
        let former = self.entry().into_iter().flat_map(|entry| entry.former_titles);
        [self.titles[0].as_str()].into_iter().chain(former.copied())
    }

    /// Those, its English title, and the name of its folder.
    pub fn all_titles(&self) -> impl Iterator<Item = &str> {
        self.own_titles().chain([self.titles[1].as_str()]).chain(self.folder_name())
    }

    fn folder_name(&self) -> Option<&str> {
        let Origin::Collected { path, .. } = &self.origin else { return None };
        path.rsplit('/').next().filter(|name| name.parse::<u32>().is_err())
    }

    /// Whether it has a title, which is [short] and [plain].
    pub(crate) fn is_titled(&self, title: &str) -> bool {
        let keys = || self.all_titles().map(|title| plain(short(title))).collect();
        !title.is_empty() && self.keys.get_or_init(keys).iter().any(|key| key == title)
    }

    /// A line that tells it from others of its name.
    pub(crate) fn offer(&self, name: &str) -> Message {
        let level = self.entry().map(|entry| entry.level).or(self.collection()).unwrap_or_default();
        message!("usage-offer", id = name, title = self.titles[0].as_str(), level)
    }

    /// Reads the problem. `note` hears of what is passed over.
    ///
    /// # Errors
    ///
    /// If one of its files is unreadable.
    pub fn load(&self, note: &dyn Fn(Message)) -> Result<ProblemSpec> {
        let (collection, is_trusted, folder) = match &self.origin {
            Origin::BuiltIn(entry) => return built_in::load(entry),
            Origin::Collected { collection, is_trusted, files, path } => {
                (collection, is_trusted, files.join(path))
            }
        };
        let mut spec = folder::read(&folder, note)?;
        let (site, number, titles) = (self.site, self.number, Some(self.titles.clone()));
        let id = spec.names.id.or(number.map(|number| number.to_string()));
        spec.names = Names { id, titles, site, number };
        spec.programs.untrusted = (!is_trusted).then(|| collection.clone());
        Ok(spec)
    }
}
