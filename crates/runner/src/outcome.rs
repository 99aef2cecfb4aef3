//! From the files that a run left to a [`Run`].

use crate::answer::respell;
use crate::messages::{read_ends, read_start, tidy};
use crate::process::Ended;
use crate::site::Site;
use crate::workspace::Workspace;
use crate::{Crash, End, Error, Fault, FaultKind, Language, Run};
use lazy_regex::regex;

/// The sandbox answers a socket with "network is down". A name's look-up hides that, and fails.
const NO_NETWORK: [&str; 8] = [
    "Network is down",
    "ENETDOWN",
    "UnknownHostException",
    "name resolution",
    "Name or service not known",
    "gaierror",
    "EAI_AGAIN",
    "ENOTFOUND",
];
const NO_WRITE: [&str; 3] = ["Permission denied", "EACCES", "AccessDeniedException"];
/// SIGILL and SIGTRAP, by which a check without a runtime library stops a program.
const TRAPS: [Crash; 2] = [Crash::Signal(4), Crash::Signal(5)];

pub(crate) fn outcome(
    language: &Language,
    site: &Site,
    workspace: &Workspace,
    Ended { end, elapsed, busy }: Ended,
) -> Result<Run, Error> {
    let (is_function, most) = (site.signature.is_some(), site.setup.output_bytes);
    let file = workspace.path(if is_function { "answer" } else { "output" });
    let mut written = read_start(&file, most.saturating_add(1))?;
    let has_returned = !is_function || !written.is_empty();
    let is_too_long = written.len() as u64 > most;
    written.truncate(written.len() - usize::from(is_too_long));
    let mut answer = as_written(written);
    if let Some(signature) = &site.signature {
        answer = respell(&answer, &signature.result, language.truth_is_number);
    }

    let errors = read_ends(&workspace.path("errors"))?;
    let end = match end {
        _ if is_too_long => End::OutputLimit,
        // The JVM says this on standard output.
        End::Crashed(_)
            if [&errors, &answer].iter().any(|text| shows(text, language.cannot_start)) =>
        {
            let tool = language.tools[language.tools.len() - 1];
            return Err(Error::CannotStart { tool, output: (answer + &errors).trim().to_owned() });
        }
        End::Crashed(_) if shows(&errors, language.out_of_memory) => End::MemoryLimit,
        end => end,
    };
    // What a program does after its input failed to open is only a consequence.
    let fault = missing_file(&errors).or_else(|| match end {
        End::Crashed(crash) => {
            (language.explain)(&errors).or(Some(bare(crash, site.sanitisers.is_some())))
        }
        End::Finished if !has_returned => Some(Fault::new(FaultKind::Exit, None)),
        _ => None,
    });
    let fault = fault.map(|fault| Fault {
        kind: refusal(&fault).filter(|_| site.scratch.is_confined).unwrap_or(fault.kind),
        message: tidy(&fault.message, &site.name),
        // Kotlin numbers the library code that it inlines on from the end of the file.
        line: fault.line.filter(|&line| line <= site.lines),
        ..fault
    });
    let printed = if is_function { read_ends(&workspace.path("output"))? } else { String::new() };
    Ok(Run { end, answer, errors: tidy(&errors, &site.name), elapsed, busy, printed, fault })
}

fn shows(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

fn refusal(fault: &Fault) -> Option<FaultKind> {
    let says = |signs| shows(&fault.name, signs) || shows(&fault.message, signs);
    let network = says(&NO_NETWORK).then_some(FaultKind::RefusedNetwork);
    network.or(says(&NO_WRITE).then_some(FaultKind::RefusedFile))
}

/// An answer is not guessed at as a file is: the judge takes its bytes as they are.
fn as_written(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|damaged| String::from_utf8_lossy(damaged.as_bytes()).into_owned());
    // There the runtime adds the carriage returns, which it would not on the judge.
    if cfg!(windows) { text.replace("\r\n", "\n") } else { text }
}

/// What `drivers/banrye_files.h` wrote.
fn missing_file(errors: &str) -> Option<Fault> {
    let found = regex!(r"banrye_missing:(\d+): (.*)").captures(errors)?;
    let fault = Fault::new(FaultKind::MissingFile, found[1].parse().ok());
    Some(Fault { message: found[2].to_owned(), ..fault })
}

/// All that is known of a crash that said nothing.
fn bare(crash: Crash, is_sanitised: bool) -> Fault {
    let kind = match crash {
        Crash::ExitCode(_) => FaultKind::Exit,
        Crash::Arithmetic => FaultKind::DivisionByZero,
        Crash::BadAccess | Crash::Signal(_) => FaultKind::Other,
    };
    Fault { sanitiser: is_sanitised && TRAPS.contains(&crash), ..Fault::new(kind, None) }
}
