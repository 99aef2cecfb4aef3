//! `banrye web`

use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use banrye_core::{Error, message};
use banrye_engine::Options;

use crate::cli::parts::Sandbox;
use crate::cli::values;
use crate::exit::Result;
use crate::output::{complain, note, print};
use banrye_report::{Texts, t};
use banrye_server::{Access, serve};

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
    let mut access = listener.local_addr().and_then(|it| Access::new(it.port())).map_err(failed)?;
    let mut options = Options { host: args.sandbox.host(), ..Options::default() };
    options.locate_time = args.locate_time;
    print(&access.url())?;
    complain(&t!(texts, "web-serving"));
    if !args.no_open && access.open_in_browser().is_err() {
        note(texts, &t!(texts, "web-no-browser"));
    }
    serve(listener, access, options, texts.lang).map_err(failed)?;
    Err(Error::Interrupted)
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
