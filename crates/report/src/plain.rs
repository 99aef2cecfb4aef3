//! A replay as plain text: every step's words, and a picture whenever something is decided.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::show::Show;
use crate::canvas;
use crate::locales::Texts;
use crate::style::pad;

/// A larger stage is drawn only at the start, the parting and the end.
const MOST_PLACES_REDRAWN: usize = 400;

/// Writes the whole replay.
///
/// # Errors
///
/// If `out` fails.
pub fn write(out: &mut impl Write, show: &Show, texts: &Texts) -> io::Result<()> {
    let replay = &show.replay;
    writeln!(out, "{}", show.title)?;
    if let (Some([id, summary, _]), Some(parting)) = (&show.mistake, &show.parting) {
        writeln!(out, "{id}: {summary}\n{parting}")?;
    }
    writeln!(out)?;
    for (look, meaning) in &replay.legend {
        writeln!(out, "  {} {}", canvas::glyph(*look), texts.say(meaning))?;
    }
    writeln!(out)?;

    let (runs, last) = (0..replay.runs.len(), replay.timeline.len() - 1);
    let labels: Vec<_> = show
        .headings
        .iter()
        .map(|heading| if runs.len() > 1 { format!("{heading}: ") } else { String::new() })
        .collect();
    let label_width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    for (moment, steps) in replay.timeline.iter().enumerate() {
        let moved: Vec<_> = runs
            .clone()
            .filter(|&run| moment == 0 || replay.timeline[moment - 1][run] != steps[run])
            .collect();
        for &run in &moved {
            let caption = texts.say(&show.step(run, moment).caption);
            writeln!(out, "{:>4}. {}{caption}", moment + 1, pad(&labels[run], label_width))?;
        }
        let is_parting = replay.parting.is_some() && moment == show.opening();
        if is_parting {
            writeln!(out, "      >>> {}", t!(texts, "replay-parts-here"))?;
        }
        let decided = moved.iter().any(|&run| show.step(run, moment).decision.is_some());
        if moment == 0
            || moment == last
            || is_parting
            || decided && replay.stage.places() <= MOST_PLACES_REDRAWN
        {
            pictures(out, show, moment, texts)?;
        }
    }
    for run in runs {
        writeln!(out, "{}{}", pad(&labels[run], label_width), show.ending(run, texts))?;
    }
    Ok(())
}

/// The runs side by side, each above its counts.
fn pictures(out: &mut impl Write, show: &Show, moment: usize, texts: &Texts) -> io::Result<()> {
    let column = |run: usize| {
        let picture = canvas::draw(&show.replay.stage, &show.looks(run, moment), texts);
        let mut lines =
            Vec::from_iter((show.headings.len() > 1).then(|| show.headings[run].clone()));
        lines.extend(
            picture
                .into_iter()
                .map(|line| line.into_iter().map(|(text, _)| text).collect::<String>()),
        );
        lines.push(texts.say(&show.step(run, moment).status));
        let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        lines.iter().map(|line| pad(line, width + 4)).collect::<Vec<_>>()
    };
    let columns: Vec<_> = (0..show.replay.runs.len()).map(column).collect();
    writeln!(out)?;
    for row in 0..columns[0].len() {
        let line: String = columns.iter().map(|column| column[row].as_str()).collect();
        writeln!(out, "      {}", line.trim_end())?;
    }
    writeln!(out)
}
