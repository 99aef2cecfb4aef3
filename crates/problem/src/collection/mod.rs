//! Collections of problem folders, kept in the user's data folder.
//!
//! `NAME/collection.json` lists a collection's problems, and names the folder beside it that holds
//! their files. A change fills a new folder and then replaces that file by a rename, so whenever it is
//! cut short, the old state is whole. The file is stored data: every later release must open it.

mod copy;
mod git;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use banrye_core::{Error, Message, Result, Site, message};
use itertools::Itertools;
use lazy_regex::{regex_is_match, regex_replace_all};
use serde::{Deserialize, Serialize};

/// What stands for testcase.ac's repository in the place of a path or a URL.
pub const TESTCASE_AC: &str = "testcase.ac";
const TESTCASE_AC_URL: &str = "https://github.com/testcase-ac/testcase-ac";
/// The name that its URL gives it, and so does a clone's folder.
pub(crate) const TESTCASE_AC_NAME: &str = "testcase-ac";

const FILE_NAME: &str = "collection.json";
const FORMAT: u64 = 1;

/// The folder that holds the collections.
pub struct Collections(PathBuf);

/// One collection.
#[derive(Deserialize, Serialize)]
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

/// What happens while a collection is fetched.
pub enum Step {
    /// What is being done, and how many of how many things are done.
    Doing(Message, Option<[usize; 2]>),
    /// Something in it was passed over.
    Note(Message),
}

/// Who hears of a fetch, and can end it.
#[derive(Clone, Copy)]
struct Watcher<'a> {
    tell: &'a dyn Fn(Step),
    interrupt: &'a AtomicBool,
}

impl Watcher<'_> {
    fn may_go_on(self) -> Result<()> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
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

impl Collections {
    /// The user's, in the system's data folder or in `XDG_DATA_HOME`.
    ///
    /// # Errors
    ///
    /// If the system names no data folder.
    pub fn of_user() -> Result<Self> {
        let chosen =
            std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
        let data = chosen.or_else(dirs::data_local_dir).ok_or(message!("collection-no-home"))?;
        Ok(Self(data.join("banrye").join("collections")))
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
        let (names, wanted) = (self.names(), name_for(&expanded(name)));
        match names
            .iter()
            .find(|known| [name, &wanted].iter().any(|it| known.eq_ignore_ascii_case(it)))
        {
            Some(known) => Ok(known.clone()),
            None if names.is_empty() => Err(message!("collection-none").into()),
            None => Err(Error::unknown(
                "collection-unknown",
                name,
                &names.iter().map(String::as_str).collect_vec(),
            )),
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
        let source = match Path::new(source).is_dir() {
            true => std::path::absolute(source)
                .map_err(unwritable(source.as_ref()))?
                .display()
                .to_string(),
            false if is_url(&expanded(source)) => expanded(source),
            false => return Err(message!("collection-no-source", source).into()),
        };
        let name = name_for(name.unwrap_or(&source));
        let _lock = self.lock()?;
        let earlier = self.names().into_iter().find(|known| known.eq_ignore_ascii_case(&name));
        match earlier.map(|name| self.read(&name)).transpose()? {
            Some(earlier) if earlier.source != source => {
                Err(message!("collection-taken", name, source = earlier.source).into())
            }
            Some(earlier) => fetch(earlier, Watcher { tell, interrupt }),
            None => {
                let ((commit, is_trusted, files, members), folder) =
                    (Default::default(), self.0.join(&name));
                let new = Collection {
                    format: FORMAT,
                    source,
                    commit,
                    is_trusted,
                    files,
                    members,
                    name,
                    folder,
                };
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

fn fetch(collection: Collection, watcher: Watcher) -> Result<Collection> {
    let (folder, mut files) = (collection.folder.clone(), collection.files.clone());
    let fetched = filled(collection, watcher).and_then(|new| new.store().map(|()| new));
    fetched.iter().for_each(|new| files.clone_from(&new.files));
    // The files that are not in use are the old ones, or what a failure or a killed banrye has left.
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    for entry in
        entries.filter(|entry| entry.file_name() != FILE_NAME && entry.file_name() != *files)
    {
        let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
    }
    let _ = fs::remove_dir(&folder);
    fetched
}

/// The collection as its source now has it. Nothing that is in use is changed.
fn filled(collection: Collection, watcher: Watcher) -> Result<Collection> {
    let Collection { source, folder, .. } = &collection;
    let fresh = |prefix| {
        let made = fs::create_dir_all(folder)
            .and_then(|()| tempfile::Builder::new().prefix(prefix).tempdir_in(folder));
        made.map(tempfile::TempDir::keep).map_err(unwritable(folder))
    };
    let (from, commit) = if is_url(source) || git::is_bare(source.as_ref()) {
        let clone = fresh("clone-")?;
        let commit = git::clone_trees(source, &clone, watcher)?;
        if collection.commit.as_ref() == Some(&commit) && collection.files().is_dir() {
            return Ok(collection);
        }
        git::check_out_problems(source, &clone, watcher)?;
        (clone, Some(commit))
    } else {
        (source.into(), None)
    };
    let files = fresh("files-")?;
    let members = copy::problems(&from, &files, &collection.name, commit.is_some(), watcher)?;
    if members.is_empty() {
        let cause = message!("collection-empty", source = source.as_str());
        return Err(Error::Plain(vec![cause, message!("folder-how-to-make")]));
    }
    let files = files.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Collection { commit, files, members, ..collection })
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::io("io-write", path, &error)
}

/// The URL that people shorten.
fn expanded(source: &str) -> String {
    match source.trim().trim_end_matches('/') {
        short if regex_is_match!(r"(?i)^(https?://)?(www\.)?testcase[.-]ac$", short) => {
            TESTCASE_AC_URL.to_owned()
        }
        short if short.starts_with("github.com/") => format!("https://{short}"),
        whole => whole.to_owned(),
    }
}

fn is_url(source: &str) -> bool {
    regex_is_match!(r"^((https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:)", source)
}

/// The last part of a path or a URL, as the name of a folder on any system.
fn name_for(source: &str) -> String {
    let real = Path::new(source).canonicalize().ok().filter(|_| Path::new(source).is_absolute());
    let source = real.map_or(source.to_owned(), |path| path.display().to_string());
    let parts = source.rsplit(['/', '\\', ':']).map(|part| part.trim_end_matches(".git"));
    let last = parts.into_iter().find(|part| !part.is_empty()).unwrap_or_default();
    let plain = String::from_iter(
        last.chars().map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' }),
    );
    let plain = regex_replace_all!("-+", plain.trim_matches('-'), "-");
    if plain.is_empty() { "problems".to_owned() } else { plain.into_owned() }
}
