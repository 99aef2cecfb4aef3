//! The system calls that Linux's sandbox refuses: the network, and what Landlock does not see.

use std::collections::BTreeMap;

use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::sandbox::Failure;

/// A system call, and the arguments with which it is refused; with none, it always is.
type Refusal = (libc::c_long, Vec<SeccompRule>);

/// Calls that change a file without opening it for writing, or reach into another process or
/// the user's keyring.
const CHANGES: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    // A ring's operations do not pass through the filter.
    libc::SYS_io_uring_setup,
    // fchmodat2, setxattrat, removexattrat and file_setattr have one number on every processor.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const OLDER_CHANGES: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CHANGES: &[libc::c_long] = &[];
/// These type into the user's terminal, or change a file, through a read-only descriptor.
const REQUESTS: [libc::Ioctl; 7] = [
    libc::TIOCSTI,
    libc::TIOCLINUX,
    libc::FS_IOC_SETFLAGS,
    libc::FS_IOC_SETVERSION,
    // FS_IOC_FSSETXATTR, FS_IOC_ENABLE_VERITY and FS_IOC_SET_ENCRYPTION_POLICY.
    libc::_IOW::<[u8; 28]>(b'X' as u32, 32),
    libc::_IOW::<[u8; 128]>(b'f' as u32, 133),
    libc::_IOR::<[u8; 12]>(b'f' as u32, 19),
];
/// From here on, an x86-64 kernel may offer the calls a second time, some under other numbers.
const X32: u32 = 1 << 30;

/// The two error numbers differ, so that a program's message shows which was refused.
pub(super) fn restrict_calls() -> Result<(), Failure> {
    let second_argument_is = |mask: u32, values: &[u64]| -> Result<Vec<_>, Failure> {
        let rule = |&value| {
            let is = SeccompCmpOp::MaskedEq(mask.into());
            SeccompRule::new(vec![SeccompCondition::new(1, SeccompCmpArgLen::Dword, is, value)?])
        };
        Ok(values.iter().map(rule).collect::<Result<_, _>>()?)
    };
    // Runtimes talk to their children through socket pairs, but a datagram pair can send elsewhere.
    let datagrams = second_argument_is(0xF, &[libc::SOCK_DGRAM as u64, libc::SOCK_RAW as u64])?;
    let network = [libc::SYS_socket, libc::SYS_connect].map(|call| (call, Vec::new()));
    refuse(network.into_iter().chain([(libc::SYS_socketpair, datagrams)]), libc::ENETDOWN)?;

    let requests = second_argument_is(u32::MAX, &REQUESTS.map(|request| (request as u32).into()))?;
    let changes = CHANGES.iter().chain(OLDER_CHANGES).map(|&call| (call, Vec::new()));
    refuse(changes.chain([(libc::SYS_ioctl, requests)]), libc::EACCES)?;
    refuse_x32()
}

#[allow(clippy::unnecessary_cast, reason = "a long has 32 bits on some processors")]
fn refuse(refusals: impl Iterator<Item = Refusal>, error: libc::c_int) -> Result<(), Failure> {
    let rules: BTreeMap<_, _> = refusals.map(|(call, rules)| (call as i64, rules)).collect();
    let (refuse, processor) =
        (SeccompAction::Errno(error as u32), std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// The filters' builder compares a call's number only for equality, so this one is spelt out.
fn refuse_x32() -> Result<(), Failure> {
    let step = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    Ok(seccompiler::apply_filter(&[
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, X32, 1),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::EACCES as u32, 0),
        step(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ALLOW, 0),
    ])?)
}
