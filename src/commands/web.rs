//! `banrye web`

use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use banrye::Request;
use banrye_core::message;

use crate::cli::parts::Sandbox;
use crate::cli::values;
use crate::exit::Result;
use crate::locales::Texts;
use crate::render::{complain, note, print};
use crate::web::{self, Door};

/// A browser keeps what was typed by port, so the same one is tried first each time.
const USUAL_PORT: u16 = 16236;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", value_parser = values::between::<u16, 0, 65535>)]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_name = "SECS", value_parser = values::seconds)]
    locate_time: Option<Duration>,
    #[command(flatten)]
    sandbox: Sandbox,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let failed = |error: std::io::Error| {
        let port = args.port.unwrap_or(USUAL_PORT).to_string();
        message!("web-cannot-listen", port, reason = error.to_string())
    };
    let listener = args.port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let listener = listener.map_err(failed)?;
    let mut door = listener.local_addr().and_then(|it| Door::new(it.port())).map_err(failed)?;
    let mut base = Request::new("");
    base.host = args.sandbox.host();
    base.locate_time = args.locate_time.unwrap_or(base.locate_time);
    print(&door.url())?;
    complain(&t!(texts, "web-serving"));
    if !args.no_open && door.open_in_browser().is_err() {
        note(texts, &t!(texts, "web-no-browser"));
    }
    web::serve(listener, door, base, texts.lang).map_err(failed)?;
    Err(banrye::Error::Interrupted)
}

/// Whether Windows made a console just for this process, as it does for a double click.
#[cfg(windows)]
#[allow(unsafe_code, reason = "a system call")]
pub fn was_double_clicked() -> bool {
    use std::io::IsTerminal;
    use windows_sys::Win32::System::Console::GetConsoleProcessList;

    let mut processes = [0; 2];
    // SAFETY: the buffer is live, and its length is given.
    std::io::stdout().is_terminal()
        && unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1
}

#[cfg(not(windows))]
pub fn was_double_clicked() -> bool {
    false
}
