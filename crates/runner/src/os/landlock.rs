//! Linux's sandbox: Landlock for files, and seccomp for the network and what Landlock does not see.
//!
//! Both bind one thread and all that it starts. So a thread confines itself once and then starts
//! every process, which costs a run a message rather than a `fork` of banrye and a new set of rules.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, Sender};

use landlock::{
    ABI, AccessFs, BitFlags, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::Tree;
use super::seccomp::restrict_calls;

pub(super) type Failure = Box<dyn Error + Send + Sync>;

pub(crate) struct Sandbox {
    commands: Sender<Command>,
    children: Receiver<io::Result<(Child, Tree)>>,
}

impl Sandbox {
    pub(crate) fn is_available() -> bool {
        static WORKS: LazyLock<bool> = LazyLock::new(|| {
            let nowhere = Path::new("/dev/null");
            Sandbox::new(nowhere, nowhere, Vec::new()).is_ok()
        });
        *WORKS
    }

    /// Its processes may change anything in `own`, write plain files in `results`, and read only
    /// what is in `readable`.
    pub(crate) fn new(own: &Path, results: &Path, readable: Vec<PathBuf>) -> io::Result<Self> {
        let (own, results) = (own.to_owned(), results.to_owned());
        let (commands, inbox) = mpsc::channel::<Command>();
        let (outbox, children) = mpsc::channel();
        let (report, confined) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let confine = || {
                restrict_files(&own, &results, &readable)?;
                hide_processes()?;
                restrict_calls()
            };
            // Nobody listens if the sandbox has been dropped.
            let _ = report.send(confine());
            for mut command in inbox {
                let _ = outbox.send(super::spawn(&mut command));
            }
        })?;
        confined.recv().map_err(io::Error::other)?.map_err(io::Error::other)?;
        Ok(Self { commands, children })
    }

    pub(crate) fn spawn(&self, command: Command) -> io::Result<(Child, Tree)> {
        self.commands.send(command).map_err(|_| io::ErrorKind::BrokenPipe)?;
        self.children.recv().map_err(io::Error::other)?
    }
}

/// An older kernel enforces the rights that it knows.
fn restrict_files(own: &Path, results: &Path, readable: &[PathBuf]) -> Result<(), Failure> {
    let changes = AccessFs::from_write(ABI::V5);
    let reads = AccessFs::ReadFile | AccessFs::ReadDir;
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    let writes: BitFlags<_> = AccessFs::WriteFile | AccessFs::Truncate;
    let status = Ruleset::default()
        .handle_access(changes | reads)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, reads))?
        .add_rules(path_beneath_rules([own], changes & !devices))?
        .add_rules(path_beneath_rules([results], writes | AccessFs::MakeReg))?
        .add_rules(path_beneath_rules(["/dev/null"], writes))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock".into());
    }
    Ok(())
}

/// Landlock keeps a program from other processes' memory and environment in `/proc`, but for two
/// gaps: this thread of banrye is inside the sandbox, and root's powers pass over the check.
fn hide_processes() -> Result<(), Failure> {
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    let mut powers = capabilities(None)?;
    // Under `sudo`, the toolchain may lie in another user's folder.
    powers.permitted &= CapabilitySet::DAC_OVERRIDE;
    powers.effective &= CapabilitySet::DAC_OVERRIDE;
    powers.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, powers)?)
}
