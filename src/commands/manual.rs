//! `banrye help`, `banrye completions` and `banrye man`: the command line, described three ways.

use std::io::Write;

use clap_complete::Shell;
use clap_mangen::Man;

use crate::error::Result;
use crate::locales::Texts;
use crate::render::write_out;
use crate::{Exit, cli};

pub fn help(command: Option<String>, texts: &Texts) -> Result {
    let words = ["banrye".to_owned()].into_iter().chain(command).chain(["--help".to_owned()]);
    cli::parse(words.map(Into::into).collect(), texts).map(|_| Exit::Done)
}

pub fn completions(shell: Shell, texts: &Texts) -> Result {
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::command(texts), "banrye", &mut script);
    write_out(|out| out.write_all(&script)).map(|()| Exit::Done)
}

/// One page, with a section for each command.
pub fn man_page(texts: &Texts) -> Result {
    let mut root = cli::command(texts);
    root.build();
    write_out(|out| {
        let page = Man::new(root.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        for command in root.get_subcommands() {
            let (page, mut roff) = (Man::new(command.clone()), Vec::new());
            page.render_synopsis_section(&mut roff)?;
            page.render_description_section(&mut roff)?;
            page.render_options_section(&mut roff)?;
            writeln!(out, ".SH \"banrye {}\"", command.get_name())?;
            for line in String::from_utf8_lossy(&roff).lines() {
                writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
            }
        }
        page.render_extra_section(out)
    })?;
    Ok(Exit::Done)
}
