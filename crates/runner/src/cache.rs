//! Built programs and headers, kept by a hash of all that went into them.
//!
//! An entry is a file followed by its checksum, and appears by a rename. So a second banrye
//! sees all of it or none, and damage is a miss. No failure here is an error: the build is just made
//! again.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

/// Past this, the entries that were used longest ago go.
const MOST_BYTES: u64 = 512 << 20;
const PREFIX: &str = "program-";

pub(crate) struct Entry<'a> {
    folder: &'a Path,
    path: PathBuf,
}

impl<'a> Entry<'a> {
    pub(crate) fn new<'b>(folder: &'a Path, key: impl IntoIterator<Item = &'b [u8]>) -> Self {
        let hash = key.into_iter().fold(Sha256::new(), |hash, part| {
            hash.chain_update(part.len().to_le_bytes()).chain_update(part)
        });
        let digits: String = hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        Self { folder, path: folder.join(format!("{PREFIX}{digits}")) }
    }

    /// Says whether there was a whole entry to copy.
    pub(crate) fn copy_to(&self, path: &Path) -> bool {
        let is_whole = self.read(path).unwrap_or(false);
        if is_whole {
            let file = File::options().write(true).open(&self.path);
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        } else {
            let _ = fs::remove_file(path);
        }
        is_whole
    }

    pub(crate) fn store(&self, path: &Path) {
        let _ = self.write(path).and_then(|()| trim(self.folder, MOST_BYTES));
    }

    pub(crate) fn exists(&self) -> bool {
        self.path.is_file()
    }

    pub(crate) fn is_writable(&self) -> bool {
        self.draft().is_ok()
    }

    fn read(&self, path: &Path) -> io::Result<bool> {
        let (mut entry, mut stated) = (File::open(&self.path)?, [0; 4]);
        let length = entry.metadata()?.len().saturating_sub(stated.len() as u64);
        let checksum = copy((&mut entry).take(length), &mut File::create(path)?)?;
        entry.read_exact(&mut stated)?;
        Ok(length > 0 && checksum == stated)
    }

    fn draft(&self) -> io::Result<tempfile::NamedTempFile> {
        fs::create_dir_all(self.folder)?;
        // With the same prefix, one that a killed banrye leaves is trimmed in time.
        tempfile::Builder::new().prefix(PREFIX).tempfile_in(self.folder)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let mut file = self.draft()?;
        let checksum = copy(File::open(path)?, &mut file)?;
        file.write_all(&checksum)?;
        Ok(file.persist(&self.path).map(drop)?)
    }
}

/// Gives the checksum of what it copied.
fn copy(from: impl Read, to: &mut impl Write) -> io::Result<[u8; 4]> {
    let (mut from, mut checksum) =
        (BufReader::with_capacity(1 << 18, from), crc32fast::Hasher::new());
    while let bytes @ [_, ..] = from.fill_buf()? {
        checksum.update(bytes);
        to.write_all(bytes)?;
        let length = bytes.len();
        from.consume(length);
    }
    Ok(checksum.finalize().to_le_bytes())
}

fn trim(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let dated = |entry: fs::DirEntry| {
        let about = entry.metadata().ok()?;
        let is_ours = entry.file_name().to_str()?.starts_with(PREFIX);
        is_ours.then_some((about.modified().ok()?, about.len(), entry.path()))
    };
    let mut entries: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(dated).collect();
    entries.sort();
    let mut bytes = 0;
    for (_, length, path) in entries.into_iter().rev() {
        bytes += length;
        if bytes > most_bytes {
            // Another banrye may have been quicker.
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}
