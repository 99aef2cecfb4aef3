//! `banrye completions` and `banrye man`: the command line, described two ways.

use std::io::Write;

use clap_complete::Shell;
use clap_mangen::Man;

use crate::exit::{Exit, Result};
use crate::output::write_out;

pub fn completions(shell: Shell, mut root: clap::Command) -> Result {
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "banrye", &mut script);
    write_out(|out| out.write_all(&script)).map(|()| Exit::Done)
}

/// One page, with a section for each command.
pub fn man_page(mut root: clap::Command) -> Result {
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
