//! `banrye prompt`

use std::path::PathBuf;

use banrye_report::printable::whole;
use banrye_report::{Texts, t};

use crate::exit::{Exit, Result};
use crate::output::{note, print};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FILE")]
    page: PathBuf,
}

pub fn run(args: &Args, texts: &Texts) -> Result {
    let page = banrye_problem::read_page(&args.page)?.whole_page()?.page.unwrap_or_default();
    print(&whole(&banrye_statement::prompt(&page)))?;
    note(texts, &t!(texts, "prompt-next"));
    Ok(Exit::Done)
}
