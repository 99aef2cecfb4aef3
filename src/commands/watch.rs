//! `banrye check --watch`: a check on each save, until Ctrl-C.
//!
//! It looks at the files by their names a few times a second. Unlike the system's notifications,
//! that follows an editor that saves by renaming, and works on shared drives and across WSL.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, SystemTime};

use banrye::{Error, Request};
use banrye_runner::Runtime;

use super::check::Checked;
use crate::exit::{Exit, Result};
use crate::locales::Texts;
use crate::render::{STRONG, complain, error};

const PERIOD: Duration = Duration::from_millis(100);

pub fn run(
    mut request: Request,
    texts: &Texts,
    check: impl Fn(&Request) -> Result<Checked>,
) -> Result {
    let (quit, mut files) = (request.host.interrupt.clone(), Files::default());
    files.add(request.files().into_iter().filter(|path| !path.is_dir()).map(Path::to_owned));
    // A program that the user builds changes some time after its source does.
    if let Runtime::Command(words) = &request.runtime {
        files.add(words.iter().map(PathBuf::from).filter(|path| path.is_file()));
    }
    let name = request.source.display().to_string();
    for round in 1_usize.. {
        // A save ends the check of what was there before it.
        let is_over = Arc::new(AtomicBool::new(false));
        request.host.interrupt = is_over.clone();
        let result = scope(|scope| {
            scope.spawn(|| {
                files.await_change(&[&quit, &is_over]);
                is_over.store(true, Relaxed);
            });
            let result = check(&request);
            is_over.store(true, Relaxed);
            result
        });
        match result {
            Ok(checked) => {
                let found = checked.counterexample.map(|input| input.text());
                request.earlier = found.or(request.earlier.filter(|_| checked.exit != Exit::Done));
                files.add(checked.beside.iter().map(|name| request.source.with_file_name(name)));
            }
            Err(Error::Interrupted) => {}
            // The command line itself may be wrong, which no save would mend.
            Err(trouble) if round == 1 => return Err(trouble),
            Err(trouble) => complain(&error::text(&trouble, texts)),
        }
        if !quit.load(Relaxed) && !files.have_changed() {
            complain(&format!("\n{}", t!(texts, "watch-waiting", name = name.as_str())));
        }
        files.await_change(&[&quit]);
        files.await_calm(&request.source, &quit);
        if quit.load(Relaxed) {
            break;
        }
        complain(&format!(
            "\n{STRONG}== {} =={STRONG:#}",
            t!(texts, "watch-again", round = round + 1)
        ));
    }
    Err(Error::Interrupted)
}

/// When a file was written and how long it is, unless it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

/// The watched files, as they were when the last check began.
#[derive(Default)]
struct Files(BTreeMap<PathBuf, Stamp>);

impl Files {
    fn add(&mut self, paths: impl Iterator<Item = PathBuf>) {
        for path in paths {
            self.0.entry(path).or_insert_with_key(|path| stamp(path));
        }
    }

    fn have_changed(&self) -> bool {
        self.0.iter().any(|(path, known)| stamp(path) != *known)
    }

    fn await_change(&self, unless: &[&AtomicBool]) {
        while !self.have_changed() && !unless.iter().any(|flag| flag.load(Relaxed)) {
            sleep(PERIOD);
        }
    }

    /// A save may take several steps, and between two of them the source may be missing.
    fn await_calm(&mut self, source: &Path, quit: &AtomicBool) {
        while !quit.load(Relaxed) && (self.have_changed() || !source.exists()) {
            self.0.iter_mut().for_each(|(path, known)| *known = stamp(path));
            sleep(PERIOD);
        }
    }
}
