//! Collections of problem folders, kept in the user's data folder.
//!
//! `NAME/collection.json` lists a collection's problems, and names the folder beside it that holds
//! their files. A change fills a new folder and then replaces that file by a rename, so whenever it is
//! cut short, the old state is whole. The file is stored data: every later release must open it.

mod address;
mod copy;
mod fetch;
mod git;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use banrye_core::{Error, Message, Result, Site, message};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use address::TESTCASE_AC;
pub(crate) use address::TESTCASE_AC_NAME;
pub use fetch::Step;
use fetch::{Watcher, fetch};

const FILE_NAME: &str = "collection.json";
const FORMAT: u64 = 1;

/// The folder that holds the collections.
pub struct Collections(PathBuf);

/// One collection.
#[derive(Default, Deserialize, Serialize)]
pub struct Collection {
    format: u64,
    /// The URL or the absolute path that it comes from.
    pub source: String,
    /// The commit that it has, if it comes from a Git repository.
    commit: Option<String>,
    /// Whether the user lets its programs run without a sandbox.
    #[serde(rename = "trusted")]
    pub is_trusted: bool,
    files: String,
    #[serde(rename = "problems")]
    pub(crate) members: Vec<Member>,
    /// What commands call it.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    folder: PathBuf,
}

/// Read first and alone, since a newer format may mean anything by the other keys.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Member {
    /// Its folder among the collection's files, with `/` between the parts.
    pub(crate) path: String,
    #[serde(rename = "judge")]
    pub(crate) site: Option<Site>,
    pub(crate) number: Option<u32>,
    pub(crate) titles: [String; 2],
}

impl Collection {
    /// How many problems it has.
    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub(crate) fn files(&self) -> PathBuf {
        self.folder.join(&self.files)
    }

    fn store(&self) -> Result<()> {
        let stored = || {
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(&serde_json::to_vec(self)?)?;
            file.as_file().sync_all()?;
            Ok(file.persist(self.folder.join(FILE_NAME)).map(drop)?)
        };
        stored().map_err(unwritable(&self.folder))
    }
}

/// Where what the user keeps is stored.
pub(crate) fn data_folder() -> Result<PathBuf> {
    let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    Ok(chosen.or_else(dirs::data_local_dir).ok_or(message!("collection-no-home"))?.join("banrye"))
}

impl Collections {
    /// The user's, in the system's data folder or in `XDG_DATA_HOME`.
    ///
    /// # Errors
    ///
    /// If the system names no data folder.
    pub fn of_user() -> Result<Self> {
        Ok(Self(data_folder()?.join("collections")))
    }

    /// The names of them all, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let whole = entries.filter(|entry| entry.path().join(FILE_NAME).exists());
        whole.filter_map(|entry| entry.file_name().into_string().ok()).sorted().collect()
    }

    /// Them all, and what is wrong with any that cannot be read.
    pub fn all(&self) -> (Vec<Collection>, Vec<Message>) {
        self.names().iter().map(|name| self.read(name)).partition_result()
    }

    fn read(&self, name: &str) -> std::result::Result<Collection, Message> {
        let (folder, damaged) = (self.0.join(name), || message!("collection-damaged", name));
        let bytes = fs::read(folder.join(FILE_NAME)).map_err(|_| damaged())?;
        match serde_json::from_slice(&bytes).map_err(|_| damaged())? {
            Version { format: FORMAT } => {
                let stored = serde_json::from_slice(&bytes).map_err(|_| damaged())?;
                Ok(Collection { name: name.to_owned(), folder, ..stored })
            }
            Version { format } => Err(message!("folder-newer", name, format, known = FORMAT)),
        }
    }

    /// The stored spelling of a name.
    fn known(&self, name: &str) -> Result<String> {
        let stored = self.names();
        let names = stored.iter().map(String::as_str).collect_vec();
        let wanted = if address::is_testcase_ac(name) { TESTCASE_AC_NAME } else { name };
        match names.iter().find(|known| known.eq_ignore_ascii_case(wanted)) {
            Some(&known) => Ok(known.to_owned()),
            None if names.is_empty() => Err(message!("collection-none").into()),
            None => Err(Error::unknown("collection-unknown", name, &names)),
        }
    }

    /// Keeps a copy of the problems in a folder or a Git repository. Adding the same again updates it.
    /// `tell` hears of the progress, and `interrupt` ends it.
    ///
    /// # Errors
    ///
    /// If the source cannot be read or has no problem, or another collection has the name.
    pub fn add(
        &self,
        source: &str,
        name: Option<&str>,
        tell: &dyn Fn(Step),
        interrupt: &AtomicBool,
    ) -> Result<Collection> {
        let source = address::resolved(source)?;
        let name = address::name_for(name.unwrap_or(&source));
        let _lock = self.lock()?;
        let earlier = self.names().into_iter().find(|known| known.eq_ignore_ascii_case(&name));
        match earlier.map(|name| self.read(&name)).transpose()? {
            Some(earlier) if earlier.source != source => {
                Err(message!("collection-taken", name, source = earlier.source).into())
            }
            Some(earlier) => fetch(earlier, Watcher { tell, interrupt }),
            None => {
                let folder = self.0.join(&name);
                let new = Collection { format: FORMAT, source, name, folder, ..Default::default() };
                fetch(new, Watcher { tell, interrupt })
            }
        }
    }

    /// Takes a collection from its source again.
    ///
    /// # Errors
    ///
    /// If there is no such collection, or as for [`add`](Self::add).
    pub fn update(
        &self,
        name: &str,
        tell: &dyn Fn(Step),
        interrupt: &AtomicBool,
    ) -> Result<Collection> {
        let (name, _lock) = (self.known(name)?, self.lock()?);
        fetch(self.read(&name)?, Watcher { tell, interrupt })
    }

    /// Lets a collection's programs run without a sandbox from now on.
    ///
    /// # Errors
    ///
    /// If there is no such collection, or it cannot be written to.
    pub fn trust(&self, name: &str) -> Result<()> {
        let (name, _lock) = (self.known(name)?, self.lock()?);
        Collection { is_trusted: true, ..self.read(&name)? }.store()
    }

    /// Deletes banrye's copy of a collection, and gives its name.
    ///
    /// # Errors
    ///
    /// If there is no such collection, or it cannot be deleted.
    pub fn remove(&self, name: &str) -> Result<String> {
        let (name, _lock) = (self.known(name)?, self.lock()?);
        let folder = self.0.join(&name);
        let removed =
            fs::remove_file(folder.join(FILE_NAME)).and_then(|()| fs::remove_dir_all(&folder));
        removed.map(|()| name).map_err(unwritable(&folder))
    }

    /// Keeps another banrye from changing them meanwhile.
    fn lock(&self) -> Result<File> {
        let file = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join(".lock")));
        let file = file.map_err(unwritable(&self.0))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(fs::TryLockError::WouldBlock) => Err(message!("collection-busy").into()),
            Err(fs::TryLockError::Error(error)) => Err(unwritable(&self.0)(error)),
        }
    }
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::io("io-write", path, &error)
}
