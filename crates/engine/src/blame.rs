//! Says whose fault it is when a toolchain or one of the helping programs fails.

use std::sync::atomic::Ordering;

use banrye_core::{Error, Message, message};
use banrye_judge::{Blame, Role, Trouble};
use banrye_runner::{End, Fault, FaultKind, LANGUAGES};

use crate::Host;

pub(crate) fn role(role: Role) -> Message {
    match role {
        Role::Generator => message!("blame-role-generator"),
        Role::Validator => message!("blame-role-validator"),
        Role::Checker => message!("blame-role-checker"),
        _ => message!("blame-role-right"),
    }
}

/// Why the file called `name` could not be built or run, if that is not the file's own fault.
pub fn unrunnable(error: banrye_runner::Error, name: &str, host: &Host) -> Error {
    use banrye_runner::Error::*;
    let install =
        |tool: &banrye_runner::Tool| message!("doctor-install", command = tool.install_command());
    let says = |cause, output: String| {
        let sandbox = (!host.no_sandbox).then(|| message!("blame-try-no-sandbox"));
        let lines = [cause, message!("blame-not-yours")].into_iter().chain(sandbox);
        Error::Quoting(lines.collect(), vec![(message!("blame-says"), output)])
    };
    match error {
        // Ctrl-C also reaches a compiler that is being asked for its version.
        _ if host.interrupt.load(Ordering::Relaxed) => Error::Interrupted,
        MissingTool(tool) => {
            Error::Plain(vec![message!("check-missing-tool", tool = tool.name()), install(tool)])
        }
        OldTool { tool, version, .. } => {
            let cause =
                message!("check-old-tool", tool = tool.name(), version, oldest = tool.oldest());
            Error::Plain(vec![cause, install(tool)])
        }
        CannotStart { tool, output, .. } => {
            says(message!("check-cannot-start", tool = tool.name()), output)
        }
        CannotBuild { tool, output, .. } => {
            says(message!("check-cannot-build", tool = tool.name()), output)
        }
        MissingCommand(name) => message!("command-missing", name).into(),
        ProbeTimedOut(tool) => message!("check-tool-hangs", tool = tool.name()).into(),
        UnknownLength => message!("blame-c-array").into(),
        UnknownLanguage => {
            let endings = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
            let mut endings = Vec::from_iter(endings);
            endings.dedup();
            message!("check-unknown-language", name, endings = endings.join(", ")).into()
        }
        other => message!("check-cannot-run", reason = other.to_string()).into(),
    }
}

pub(crate) fn judge(error: banrye_judge::Error, host: &Host) -> Error {
    match error {
        _ if host.interrupt.load(Ordering::Relaxed) => Error::Interrupted,
        banrye_judge::Error::Run(error) => unrunnable(error, "", host),
        banrye_judge::Error::Helper(blame) => helper(*blame),
        _ => message!("check-too-busy").into(),
    }
}

/// What a helping program did, in one sentence.
pub(crate) fn deed(blame: &Blame) -> Message {
    let id = match (blame.trouble, blame.run.end) {
        (Trouble::Refused, _) if blame.role == Role::Checker => "blame-refuses-answer",
        (Trouble::Refused, _) => "blame-refuses-input",
        (Trouble::Disagreed, _) => "blame-disagrees",
        (Trouble::Unsteady, _) => "blame-unsteady",
        (_, End::Finished) => "blame-silent",
        (_, End::Crashed(_)) => "blame-crashes",
        (_, End::TimeLimit) => "blame-hangs",
        _ => "blame-too-much",
    };
    message!(id, role = role(blame.role), name = blame.name.as_str())
}

/// What a checked build of a right program found.
pub(crate) fn fault(name: &str, fault: &Fault) -> Message {
    let place = match fault.line {
        Some(line) => message!("doubt-line", name, line),
        None => message!("doubt-file", name),
    };
    match fault.kind {
        FaultKind::Overflow => message!("doubt-overflow", place),
        _ => message!(
            "doubt-fault",
            place,
            error = format!("{} {}", fault.name, fault.message).trim()
        ),
    }
}

pub(crate) fn helper(blame: Blame) -> Error {
    let is_refused =
        |fault: &Fault| matches!(fault.kind, FaultKind::RefusedNetwork | FaultKind::RefusedFile);
    let sandbox = blame
        .run
        .fault
        .iter()
        .filter(|it| is_refused(it))
        .map(|_| message!("blame-try-no-sandbox"));
    let lines = [deed(&blame), message!("blame-not-yours")].into_iter().chain(sandbox).collect();
    let given = if blame.role == Role::Generator {
        message!("blame-seed")
    } else {
        message!("blame-input")
    };
    let mut quotes = vec![
        (given, blame.input),
        (message!("blame-prints"), blame.run.answer),
        (message!("blame-says"), blame.run.errors),
    ];
    quotes.retain(|(_, text)| !text.trim().is_empty());
    Error::Quoting(lines, quotes)
}
