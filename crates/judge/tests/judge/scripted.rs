//! The judge on scripted programs and a scripted clock, where the paths to a false verdict are.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use banrye_core::{Input, Problem, Rng};
use banrye_judge::*;
use banrye_judge::{Error as JudgeError, Report};
use banrye_runner::{Crash, End, Error, Fault, FaultKind, Mode, Run};
use proptest::prelude::*;

use crate::{answer, built_in};

const LIMIT: Duration = Duration::from_secs(8);
const FOREVER: u64 = u32::MAX as u64;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
    Right,
    Wrong,
    /// At this line.
    Crash(usize),
}

/// What a script knows when it is run.
struct Call<'a> {
    input: &'a Input,
    is_warm: bool,
    /// Runs so far.
    count: usize,
}

/// A program that says what it does and how many milliseconds that takes. It is its own clock.
struct Scripted<F> {
    script: F,
    milliseconds: AtomicU64,
    log: Mutex<Vec<Logged>>,
}

/// A run's size, warmth, time limit, end and act.
type Logged = (usize, bool, Duration, End, Act);

impl<F: Sync> Clock for Scripted<F> {
    fn now(&self) -> Duration {
        Duration::from_millis(self.milliseconds.load(Relaxed))
    }
}

impl<F: Fn(Call) -> (Act, u64) + Sync> Subject for Scripted<F> {
    fn open(&self, mode: Mode) -> Result<Box<dyn Executor + '_>, Error> {
        Ok(Box::new(Process(self, mode == Mode::Warm)))
    }
}

struct Process<'a, F>(&'a Scripted<F>, bool);

impl<F: Fn(Call) -> (Act, u64) + Sync> Executor for Process<'_, F> {
    fn run(&mut self, text: &str, time: Duration) -> Result<Run, Error> {
        let (input, mut log) = (SHARK.space.parse(text).unwrap().input, self.0.log.lock().unwrap());
        let (act, needs) =
            (self.0.script)(Call { input: &input, is_warm: self.1, count: log.len() });
        let took = time.min(Duration::from_millis(needs));
        self.0.milliseconds.fetch_add(took.as_millis() as u64, Relaxed);
        let mut run = Run::new(End::Finished, answer(&SHARK, &input), took);
        match act {
            _ if took == time => run.end = End::TimeLimit,
            Act::Right => {}
            Act::Wrong => run.answer += "1",
            Act::Crash(line) => {
                run.end = End::Crashed(Crash::ExitCode(1));
                run.fault = Some(Fault::new(FaultKind::Other, Some(line)));
            }
        }
        log.push((input.size(), self.1, time, run.end, act));
        Ok(run)
    }
}

/// Without its mistakes' models.
static SHARK: LazyLock<Problem> = LazyLock::new(|| Problem { mistakes: None, ..built_in("shark") });

fn scripted<F: Fn(Call) -> (Act, u64) + Sync>(script: F) -> Scripted<F> {
    Scripted { script, milliseconds: AtomicU64::new(0), log: Mutex::default() }
}

fn judge<F: Fn(Call) -> (Act, u64) + Sync>(program: &Scripted<F>, cases: Option<usize>) -> Report {
    let (answers, mut settings) = (Programs::new(&SHARK, Vec::new()), Settings::new(LIMIT));
    settings.cases = cases;
    Judge { clock: program, ..Judge::new(&SHARK, &answers) }
        .check(program, &settings, &|_| {})
        .unwrap()
}

fn outcome(report: Report) -> (Verdict, usize) {
    (report.verdict, report.failure.map_or(0, |failure| failure.input.size()))
}

fn wrong_if(is_wrong: bool) -> Act {
    if is_wrong { Act::Wrong } else { Act::Right }
}

#[test]
fn a_slow_program_is_tested_at_every_size() {
    for wrong_size in 2..=20 {
        let program = scripted(|call| (wrong_if(call.input.size() == wrong_size), 1800));
        assert_eq!(outcome(judge(&program, None)), (Verdict::WrongAnswer, wrong_size));
    }
}

#[test]
fn costly_sizes_leave_time_for_the_cheap_ones() {
    let program = scripted(|call| (Act::Right, if call.input.size() >= 12 { 450 } else { 1 }));
    let report = judge(&program, None);
    assert_eq!((report.verdict, report.largest_right), (Verdict::Passed, 20));
    assert!(report.cut_short && report.random_cases > 500, "{}", report.random_cases);
    assert!(program.now() < Duration::from_millis(12_500), "{:?}", program.now());
}

#[test]
fn varied_cases_end_early_unless_they_are_cheap() {
    let cases = |milliseconds| {
        let report = judge(&scripted(move |_| (Act::Right, milliseconds)), None);
        assert_eq!(
            (report.verdict, report.largest_right, report.cut_short),
            (Verdict::Passed, 20, false)
        );
        report.random_cases
    };
    assert_eq!(cases(0), 2000);
    assert!((500..700).contains(&cases(2)), "{}", cases(2));
}

#[test]
fn a_stated_number_of_cases_is_run_however_slow_they_are() {
    let report = judge(&scripted(|call| (Act::Right, call.input.size() as u64 * 390)), Some(300));
    assert_eq!(
        (report.verdict, report.random_cases, report.cut_short),
        (Verdict::Passed, 300, false)
    );
}

#[test]
fn a_wrong_answer_behind_a_stall_is_kept() {
    // It misses the short limit and the retry's, and is wrong when it is given all the time.
    let program =
        scripted(|call| if call.input.size() == 20 { (Act::Wrong, 7000) } else { (Act::Right, 1) });
    assert_eq!(outcome(judge(&program, None)), (Verdict::WrongAnswer, 20));
}

#[test]
fn a_time_out_has_run_the_other_cases() {
    let program = scripted(|call| (Act::Right, if call.input.size() == 3 { FOREVER } else { 1 }));
    let report = judge(&program, None);
    assert!((400..1000).contains(&report.right_cases), "{}", report.right_cases);
    assert_eq!(report.largest_right, 20);
    assert_eq!(outcome(report), (Verdict::TimeLimit, 3));
}

#[test]
fn a_stall_that_ends_within_the_limit_does_not_cut_a_pass_short() {
    let is_first = std::sync::OnceLock::new();
    let program = scripted(|call| {
        let is_slow = call.input.size() == 3 && {
            let text = call.input.text();
            *is_first.get_or_init(|| text.to_owned()) == text
        };
        (Act::Right, if is_slow { 3000 } else { 0 })
    });
    let report = judge(&program, None);
    assert_eq!(report.verdict, Verdict::Passed);
    assert!(report.random_cases > 1500, "{}", report.random_cases);
}

#[test]
fn a_program_that_always_hangs_is_given_up_on() {
    let program = scripted(|_| (Act::Right, FOREVER));
    assert_eq!(outcome(judge(&program, Some(100_000))), (Verdict::TimeLimit, 2));
    assert!(program.now() < LIMIT * 4, "{:?}", program.now());
}

#[test]
fn a_pause_of_the_machine_is_no_time_out() {
    let program = scripted(|call| (Act::Right, if call.count % 50 == 7 { FOREVER } else { 1 }));
    assert_eq!(judge(&program, Some(200)).verdict, Verdict::Passed);
}

#[test]
fn a_fresh_failure_outlives_the_restart_that_it_causes() {
    let has_failed = AtomicU64::new(0);
    let program =
        scripted(|call| (wrong_if(!call.is_warm && has_failed.fetch_add(1, Relaxed) == 0), 3));
    assert_eq!(judge(&program, None).verdict, Verdict::WrongAnswer);
}

#[test]
fn a_test_that_fails_only_in_a_fresh_process_fails() {
    let (answers, mut settings) = (Programs::new(&SHARK, Vec::new()), Settings::new(LIMIT));
    settings.tests =
        Vec::from_iter((5..9).map(|size| SHARK.space.generate(0, size, &mut Rng::new(7, 7))));
    let text = settings.tests[2].text();
    let program = scripted(|call| (wrong_if(!call.is_warm && call.input.text() == text), 1));
    let report = Judge::new(&SHARK, &answers).check(&program, &settings, &|_| {}).unwrap();
    assert_eq!(outcome(report), (Verdict::WrongAnswer, 7));
}

#[test]
fn a_restart_has_its_own_time() {
    // Warmth shows only when the first budget is nearly spent.
    let program = scripted(|call| match call.is_warm {
        true => (wrong_if(call.count == 450), 16),
        false => (wrong_if(call.input.size() == 13), 16),
    });
    assert_eq!(outcome(judge(&program, None)), (Verdict::WrongAnswer, 13));
}

#[test]
fn shrinking_keeps_to_one_crash() {
    let has_crashed = AtomicU64::new(0);
    let program = scripted(|call| match call.input.size() {
        9.. => {
            has_crashed.store(1, Relaxed);
            (Act::Crash(40), 1)
        }
        _ if has_crashed.load(Relaxed) == 1 => (Act::Crash(7), 1),
        _ => (Act::Right, 1),
    });
    let failure = judge(&program, None).failure.unwrap();
    assert_eq!((failure.input.size(), failure.fault.unwrap().line), (9, Some(40)));
}

/// Knows shark, but takes boards of an even side for illegal.
struct OddOnly;

impl Answers for OddOnly {
    fn answer(&self, input: &Input) -> Result<Answer, JudgeError> {
        Ok(if input.size() % 2 == 1 {
            Answer::right(answer(&SHARK, input))
        } else {
            Answer::Illegal
        })
    }

    fn accepts(&self, _: &Input, expected: &str, output: &str) -> Result<bool, JudgeError> {
        Ok(expected == output)
    }
}

#[test]
fn an_input_that_the_reference_refuses_is_never_run() {
    let program = scripted(|_| (Act::Wrong, 1));
    let report =
        Judge::new(&SHARK, &OddOnly).check(&program, &Settings::new(LIMIT), &|_| {}).unwrap();
    assert!(
        report.random_cases > 0 && program.log.lock().unwrap().iter().all(|run| run.0 % 2 == 1)
    );
    assert_eq!(outcome(report), (Verdict::WrongAnswer, 3));
}

fn habit() -> impl Strategy<Value = (usize, usize, Option<bool>, Act, u64)> {
    let act = prop::sample::select(
        &[Act::Right, Act::Right, Act::Wrong, Act::Crash(1), Act::Crash(2)][..],
    );
    let time = prop::sample::select(&[1, 1, 700, 3000, FOREVER][..]);
    // From this size on, on every so-manieth run, when warm or fresh or either.
    (
        2..=21_usize,
        prop::sample::select(&[1, 1, 2, 7, 60][..]),
        prop::option::of(any::<bool>()),
        act,
        time,
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_verdict_is_a_pass_exactly_when_no_failure_was_confirmed(
        habits in prop::collection::vec(habit(), 0..4),
        cases in prop::option::of(0..120_usize),
    ) {
        let program = scripted(|call| {
            let habit = habits.iter().find(|&&(size, period, warmth, ..)| {
                call.input.size() >= size
                    && call.count % period == 0
                    && warmth.is_none_or(|warm| warm == call.is_warm)
            });
            habit.map_or((Act::Right, 20), |&(.., act, time)| (act, time))
        });
        let report = judge(&program, cases);
        let log = program.log.lock().unwrap();
        let fresh = || log.iter().filter(|run| !run.1);
        let broke = fresh().any(|&(.., end, act)| end != End::TimeLimit && act != Act::Right);
        let timed_out = fresh().any(|&(_, _, time, end, _)| end == End::TimeLimit && time == LIMIT);
        match report.verdict {
            Verdict::Passed => prop_assert!(!broke),
            Verdict::TimeLimit => prop_assert!(timed_out && !broke),
            _ => prop_assert!(broke),
        }
        let always_hangs = habits.first().is_some_and(|it| it.0 <= 20 && (it.1, it.2, it.4) == (1, None, FOREVER));
        if report.verdict == Verdict::Passed && cases.is_none_or(|cases| cases >= 19) {
            prop_assert!(!always_hangs && (2..=20).all(|size| log.iter().any(|run| run.0 == size)));
        }
    }
}

#[test]
fn a_slow_input_that_has_passed_is_not_run_again() {
    let seen = Mutex::new(Vec::new());
    let program = scripted(|call| {
        seen.lock().unwrap().extend(call.is_warm.then(|| call.input.text().to_owned()));
        (Act::Right, 250)
    });
    assert_eq!(judge(&program, Some(1000)).random_cases, 1000);
    let mut inputs = seen.lock().unwrap().clone();
    let runs = inputs.len();
    inputs.sort_unstable();
    inputs.dedup();
    assert!(runs == inputs.len() && runs < 1000, "{runs} runs of {} inputs", inputs.len());
}

#[test]
fn a_slow_program_meets_the_full_limit_only_once() {
    // Its time doubles with each step in size, and passes the limit at 13.
    let program = scripted(|call| (Act::Right, 1 << call.input.size()));
    let report = judge(&program, None);
    assert_eq!(report.verdict, Verdict::TimeLimit);
    let log = program.log.lock().unwrap();
    let stopped =
        Vec::from_iter(log.iter().filter(|run| run.3 == End::TimeLimit).map(|run| (run.0, run.2)));
    assert!(matches!(stopped[..], [(_, short), (13.., LIMIT)] if short < LIMIT), "{stopped:?}");
}

#[test]
fn work_that_explodes_at_a_small_size_is_not_shrunk_as_if_endless() {
    // The last size that finishes is just within the short limit, and the next is far past a retry's.
    let program = scripted(|call| match call.input.size() {
        ..=9 => (Act::Right, 1),
        10 => (Act::Right, 90),
        11 => (Act::Right, 7000),
        _ => (Act::Right, FOREVER),
    });
    assert_eq!(judge(&program, None).verdict, Verdict::TimeLimit);
    assert!(program.now() < LIMIT * 3 / 2, "{:?}", program.now());
}

#[test]
fn a_small_failure_that_comes_later_still_outranks_slowness() {
    for (deed, verdict) in
        [((Act::Wrong, 1), Verdict::WrongAnswer), ((Act::Right, FOREVER), Verdict::TimeLimit)]
    {
        let has_stalled = AtomicU64::new(0);
        let program = scripted(|call| {
            let size = call.input.size();
            has_stalled.fetch_or(u64::from(size >= 13), Relaxed);
            if size == 3 && has_stalled.load(Relaxed) == 1 { deed } else { (Act::Right, 1 << size) }
        });
        assert_eq!(outcome(judge(&program, None)), (verdict, 3));
    }
}

/// The sizes of the failures that a check tells of on its way, and of the one that it reports.
fn told<F: Fn(Call) -> (Act, u64) + Sync>(program: &Scripted<F>) -> (Vec<usize>, usize) {
    let (answers, mut settings) = (Programs::new(&SHARK, Vec::new()), Settings::new(LIMIT));
    (settings.cases, settings.extras) =
        (Some(100), vec![SHARK.space.generate(0, 18, &mut Rng::new(1, 1))]);
    let sizes = Mutex::new(Vec::new());
    let on_found = |found: Found| {
        assert_eq!(found.answer, Some(format!("{}1", answer(&SHARK, &found.input))));
        sizes.lock().unwrap().push(found.input.size());
    };
    let judge = Judge { clock: program, on_found: Some(&on_found), ..Judge::new(&SHARK, &answers) };
    let report = judge.check(program, &settings, &|_| {}).unwrap();
    (sizes.into_inner().unwrap(), outcome(report).1)
}

#[test]
fn the_first_failure_is_told_at_once_and_then_each_smaller_one() {
    let (sizes, reported) = told(&scripted(|call| (wrong_if(call.input.size() >= 5), 1)));
    assert_eq!((sizes[0], sizes[sizes.len() - 1], reported), (18, 5, 5));
    assert!(sizes.is_sorted_by(|earlier, later| earlier >= later), "{sizes:?}");
}

#[test]
fn a_failure_that_only_a_warm_process_shows_is_not_told() {
    assert_eq!(told(&scripted(|call| (wrong_if(call.is_warm), 1))), (Vec::new(), 0));
}
