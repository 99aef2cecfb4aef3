//! One frame of the terminal replay, at any size. A stage that does not fit follows the action.

use banrye_core::scene::{Look, Mark, Tone};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::player::Player;
use crate::canvas;
use crate::locales::Texts;

/// Below this height the legend gives its rows to the stage.
const HEIGHT_FOR_LEGEND: u16 = 22;

pub fn draw(frame: &mut Frame, player: &Player, texts: &Texts, coloured: bool) {
    let (show, area) = (player.show, frame.area());
    let position =
        t!(texts, "replay-position", step = player.moment + 1, steps = player.last() + 1);
    let mut top = wrapped(&format!("{}  {position}", show.title), area.width, Style::new().bold());
    let mistake = show.mistake.iter().map(|[id, summary, _]| format!("{id}: {summary}"));
    top.extend(
        mistake
            .chain(show.parting.clone())
            .flat_map(|line| wrapped(&line, area.width, Style::new())),
    );

    let mut bottom = Vec::new();
    if area.height >= HEIGHT_FOR_LEGEND {
        bottom.extend(legend(player, texts, area.width, coloured));
    }
    bottom.extend(match player.typed {
        Some(step) => wrapped(&t!(texts, "replay-jump", step), area.width, Style::new().bold()),
        None => wrapped(&t!(texts, "replay-keys"), area.width, Style::new().dim()),
    });

    let heights = [&top, &bottom].map(|lines| Length((lines.len() as u16).min(area.height / 3)));
    let [top_area, middle, bottom_area] =
        Layout::vertical([heights[0], Fill(1), heights[1]]).areas(area);
    frame.render_widget(Text::from(top), top_area);
    frame.render_widget(Text::from(bottom), bottom_area);
    let panes = Layout::horizontal(vec![Fill(1); show.headings.len()]).spacing(2).split(middle);
    for (run, &pane) in panes.iter().enumerate() {
        draw_run(frame, pane, player, run, texts, coloured);
    }
}

fn draw_run(
    frame: &mut Frame,
    area: Rect,
    player: &Player,
    run: usize,
    texts: &Texts,
    coloured: bool,
) {
    let (show, step) = (player.show, player.show.step(run, player.moment));
    let looks = show.looks(run, player.moment);
    let picture = canvas::draw(&show.replay.stage, &looks, texts);
    let mut words = wrapped(&texts.say(&step.status), area.width, Style::new().bold());
    words.extend(wrapped(&texts.say(&step.caption), area.width, Style::new()));
    let words_height = (words.len() as u16).max(4).min(area.height / 2);
    let stage_height = (picture.len() as u16).min(area.height.saturating_sub(words_height + 1));
    let [heading, stage, below] =
        Layout::vertical([Length(1), Length(stage_height), Fill(1)]).areas(area);

    let (mut focus, mut width) = ((0, 0), 0);
    for (row, line) in picture.iter().enumerate() {
        let mut column = 0;
        for (text, place) in line {
            focus = if *place == Some(step.focus) { (row, column) } else { focus };
            column += text.width();
        }
        width = width.max(column);
    }
    let scroll = |focus: usize, length: usize, room: u16| {
        focus.saturating_sub(usize::from(room / 2)).min(length.saturating_sub(room.into())) as u16
    };
    let offset =
        (scroll(focus.0, picture.len(), stage.height), scroll(focus.1, width, stage.width));
    let span = |(text, place): canvas::Piece| match place {
        Some(place) => Span::styled(text, style(looks[place], coloured)),
        None => text.dim(),
    };
    let lines: Text =
        picture.into_iter().map(|line| line.into_iter().map(span).collect::<Line>()).collect();
    frame.render_widget(Line::from(show.headings[run].as_str()).underlined(), heading);
    frame.render_widget(Paragraph::new(lines).scroll(offset), stage);
    frame.render_widget(Text::from(words), below);
}

/// Entries are kept whole, as many to a line as fit.
fn legend(player: &Player, texts: &Texts, width: u16, coloured: bool) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for &(look, ref meaning) in &player.show.replay.legend {
        let entry = Line::from(vec![
            Span::styled(canvas::glyph(look), style(look, coloured)),
            format!(" {}  ", texts.say(meaning)).into(),
        ]);
        match lines.last_mut() {
            Some(line) if line.width() + entry.width() <= width.into() => line.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}

/// ratatui's own wrapping can put a wide character past the edge, and then panics.
fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width.max(2)));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

fn style(look: Look, coloured: bool) -> Style {
    let style = match look.mark {
        Mark::Candidate | Mark::Path => Style::new().reversed(),
        Mark::Frontier => Style::new().bold(),
        _ => Style::new(),
    };
    let colour = match (look.tone, look.mark) {
        _ if !coloured => return style,
        (Tone::Player, _) => Color::Yellow,
        (Tone::Prize, _) => Color::Green,
        (Tone::Threat, _) => Color::Red,
        (_, Mark::Seen) => Color::Blue,
        (_, Mark::Frontier | Mark::Path) => Color::Cyan,
        _ => return style,
    };
    style.fg(colour)
}
