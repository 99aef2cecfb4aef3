//! Cases a second in `check`, against the same check with a fresh process for each case.

use std::path::Path;
use std::time::Duration;

use banrye_judge::{Executor, Judge, Programs, Settings, Subject, Verdict};
use banrye_runner::{Error, Mode, Program, Setup, Style};

use crate::{built_in, header, project, timed};

/// A program without its sanitised build, which is no part of the rate. It may be kept from warmth.
struct Plain<'a>(&'a Program, Option<Mode>);

impl Subject for Plain<'_> {
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        self.0.open(self.1.unwrap_or(mode))
    }
}

pub fn run(_scratch: &Path) {
    header(&["example", "banrye, cases a second", "fresh processes", "ratio"]);
    for problem in ["shark", "sheep"] {
        let rules = built_in(problem);
        let style = rules.signature.clone().map_or(Style::Program, Style::Typed);
        let folder = std::fs::read_dir(project(&format!("examples/{problem}/passed"))).unwrap();
        let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
        paths.sort_by_key(|path| path.extension().map(ToOwned::to_owned));
        for path in paths {
            let name = path.file_name().unwrap().to_str().unwrap();
            let program =
                Program::build(name, &std::fs::read(&path).unwrap(), &Setup::new(style.clone()))
                    .unwrap();
            // A round of 250 has the same mix of sizes as the full 2,000.
            let [ours, fresh] = [(None, 2000), (Some(Mode::Fresh), 250)].map(|(mode, cases)| {
                let subject = &Plain(&program, mode);
                let mut settings = Settings::new(Duration::from_secs(10));
                settings.cases = Some(cases);
                let answers = Programs::new(&rules, Vec::new());
                let (report, seconds) = timed(|| {
                    Judge::new(&rules, &answers).check(subject, &settings, &|_| {}).unwrap()
                });
                assert_eq!(report.verdict, Verdict::Passed);
                report.cases_run as f64 / seconds
            });
            println!("| {problem}/passed/{name} | {ours:.0} | {fresh:.1} | {:.1}× |", ours / fresh);
        }
    }
}
