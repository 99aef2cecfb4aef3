//! A check of a program that fails for one number in a long list: its runs, time and memory as the
//! list grows. The program is a function here, so the time is banrye's own.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use banrye_core::{Input, Rng};
use banrye_judge::{Answer, Answers, Executor, Judge, Settings, Subject};
use banrye_runner::{End, Error, Mode, Run};
use banrye_shape::{Shape, ShapeSpace};

use crate::{header, heap, timed};

const FAULTY: &str = "777777777";

/// Counts its runs. It is its own reference, whose answer is always 0.
struct Fussy(AtomicUsize);

impl Subject for Fussy {
    fn open(&self, _mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        Ok(Box::new(self))
    }
}

impl Executor for &Fussy {
    fn run(&mut self, input: &str, _time: Duration) -> Result<Run, Error> {
        self.0.fetch_add(1, Relaxed);
        Ok(Run::new(End::Finished, u8::from(input.contains(FAULTY)).to_string(), Duration::ZERO))
    }
}

impl Answers for Fussy {
    fn answer(&self, _input: &Input) -> Result<Answer, banrye_judge::Error> {
        Ok(Answer::right("0"))
    }

    fn accepts(
        &self,
        _: &Input,
        expected: &str,
        output: &str,
    ) -> Result<bool, banrye_judge::Error> {
        Ok(expected == output)
    }
}

pub fn run(_scratch: &Path) {
    header(&["numbers", "runs in the whole check", "time, s", "peak heap, MB"]);
    for count in [10_000, 100_000, 1_000_000] {
        let shape = Shape::parse(&format!("N\nA[N]\n1 <= N <= {count}\n0 <= A <= 10^9\n")).unwrap();
        let problem = ShapeSpace::from(shape).problem();
        let mut rng = Rng::new(1, 0);
        let mut numbers = Vec::from_iter((0..count).map(|_| rng.below(700_000_000).to_string()));
        numbers[count * 618 / 1000] = FAULTY.to_owned();
        let (program, mut settings) =
            (Fussy(AtomicUsize::new(0)), Settings::new(Duration::from_secs(2)));
        settings.tests =
            vec![problem.space.parse(&format!("{count}\n{}", numbers.join(" "))).unwrap().input];
        settings.cases = Some(0);
        let judge = Judge::new(&problem, &program);
        let ((report, seconds), bytes) =
            heap::peak(|| timed(|| judge.check(&program, &settings, &|_| {})));
        assert_eq!(report.unwrap().failure.unwrap().input.text(), format!("1\n{FAULTY}\n"));
        println!(
            "| {count} | {} | {seconds:.2} | {:.0} |",
            program.0.into_inner(),
            bytes as f64 / 1e6
        );
    }
}
