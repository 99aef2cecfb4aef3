//! What a process writes to its pipe, with a time-out on each read.

use std::io::Read;
use std::process::ChildStdout;
use std::time::Duration;

const PIECE: usize = 64;

/// Empty once the pipe has closed.
fn read_piece(pipe: &mut ChildStdout) -> Vec<u8> {
    let mut piece = vec![0; PIECE];
    let length = pipe.read(&mut piece).unwrap_or(0);
    piece.truncate(length);
    piece
}

#[cfg(unix)]
pub(crate) struct Replies(ChildStdout);

#[cfg(unix)]
impl Replies {
    pub(crate) fn new(pipe: ChildStdout) -> Self {
        Self(pipe)
    }

    /// The next few bytes, if they come in time; none once the pipe has closed.
    pub(crate) fn next(&mut self, within: Duration) -> Option<Vec<u8>> {
        use rustix::event::{PollFd, PollFlags, poll};
        let ready =
            poll(&mut [PollFd::new(&self.0, PollFlags::IN)], within.try_into().ok().as_ref());
        ready.is_ok_and(|ready| ready > 0).then(|| read_piece(&mut self.0))
    }
}

/// A pipe cannot be waited for there, so a thread reads it.
#[cfg(windows)]
pub(crate) struct Replies(std::sync::mpsc::Receiver<Vec<u8>>);

#[cfg(windows)]
impl Replies {
    pub(crate) fn new(mut pipe: ChildStdout) -> Self {
        let (sender, pieces) = std::sync::mpsc::sync_channel(1);
        std::thread::spawn(move || {
            while let piece = read_piece(&mut pipe)
                && !piece.is_empty()
                && sender.send(piece).is_ok()
            {}
        });
        Self(pieces)
    }

    /// The next few bytes, if they come in time; none once the pipe has closed.
    pub(crate) fn next(&mut self, within: Duration) -> Option<Vec<u8>> {
        match self.0.recv_timeout(within) {
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => None,
            piece => Some(piece.unwrap_or_default()),
        }
    }
}
