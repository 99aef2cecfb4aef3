//! `banrye check --watch`: a check on each save, until Ctrl-C.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::Duration;

use banrye_core::{Error, message};
use banrye_report::style::STRONG;
use banrye_report::{Texts, error, t};
use banrye_runner::Runtime;
use notify::{Config, PollWatcher, RecursiveMode, Watcher};

use super::job::{Checked, Job};
use crate::exit::{Exit, Result};
use crate::output::complain;

const PERIOD: Duration = Duration::from_millis(10);

/// `parts` are the files that describe the problem.
pub fn run<'a>(
    mut job: Job,
    parts: impl Iterator<Item = &'a PathBuf>,
    texts: &Texts,
    check: impl Fn(&Job) -> Result<Checked>,
) -> Result {
    let (quit, mut files) = (job.options.host.interrupt.clone(), Files::new()?);
    files.add(parts.cloned().chain([job.source.clone()]));
    // A program that the user builds changes some time after its source does.
    if let Runtime::Command(words) = &job.options.runtime {
        files.add(words.iter().map(PathBuf::from));
    }
    let name = job.source.display().to_string();
    for round in 1_usize.. {
        // A save ends the check of what was there before it.
        let is_over = Arc::new(AtomicBool::new(false));
        job.options.host.interrupt = is_over.clone();
        let result = scope(|scope| {
            scope.spawn(|| {
                await_any(&[&files.have_changed, &quit, &is_over]);
                is_over.store(true, Relaxed);
            });
            let result = check(&job);
            is_over.store(true, Relaxed);
            result
        });
        match result {
            Ok(checked) => {
                let found = checked.counterexample.map(|input| input.text().to_owned());
                if found.is_some() || checked.exit == Exit::Done {
                    job.options.earlier = Vec::from_iter(found);
                }
                files.add(checked.beside.iter().map(|name| job.source.with_file_name(name)));
            }
            Err(Error::Interrupted) => {}
            // The command line itself may be wrong, which no save would mend.
            Err(trouble) if round == 1 => return Err(trouble),
            Err(trouble) => complain(&error::text(&trouble, texts)),
        }
        if !quit.load(Relaxed) && !files.have_changed.load(Relaxed) {
            complain(&format!("\n{}", t!(texts, "watch-waiting", name = name.as_str())));
        }
        await_any(&[&files.have_changed, &quit]);
        files.await_calm(&job.source, &quit);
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

fn await_any(flags: &[&AtomicBool]) {
    while !flags.iter().any(|flag| flag.load(Relaxed)) {
        sleep(PERIOD / 2);
    }
}

/// The watched files. They are polled, as the system's notifications do not come from a shared drive
/// or across WSL, and lose a file that an editor saves by renaming.
struct Files {
    watcher: PollWatcher,
    paths: BTreeSet<PathBuf>,
    have_changed: Arc<AtomicBool>,
}

impl Files {
    fn new() -> Result<Self> {
        let have_changed = Arc::new(AtomicBool::new(false));
        let raised = have_changed.clone();
        let on_change = move |event: notify::Result<_>| {
            raised.fetch_or(event.is_ok(), Relaxed);
        };
        let config = Config::default().with_poll_interval(PERIOD).with_compare_contents(true);
        let watcher = PollWatcher::new(on_change, config)
            .map_err(|it| message!("io-other", reason = it.to_string()))?;
        Ok(Self { watcher, paths: BTreeSet::new(), have_changed })
    }

    fn add(&mut self, paths: impl Iterator<Item = PathBuf>) {
        for path in paths.filter(|path| path.is_file() && self.paths.insert(path.clone())) {
            // Polling cannot be refused.
            let _ = self.watcher.watch(&path, RecursiveMode::NonRecursive);
        }
    }

    /// A save may take several steps, and between two of them the source may be missing.
    fn await_calm(&self, source: &Path, quit: &AtomicBool) {
        while !quit.load(Relaxed) && (self.have_changed.swap(false, Relaxed) || !source.exists()) {
            sleep(PERIOD * 3 / 2);
        }
    }
}
