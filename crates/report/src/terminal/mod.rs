//! The replay on a terminal: this file owns the screen, `player` the keys and `view` the picture.

mod player;
#[cfg(test)]
mod tests;
mod view;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use banrye_core::{Error, Result, message};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event;

use super::show::Show;
use crate::locales::Texts;
use player::Player;

const STEP_TIME: Duration = Duration::from_millis(400);
const POLL_TIME: Duration = Duration::from_millis(50);

/// Plays until the user quits. The terminal is restored on every way out: a key, a signal, an error
/// or a panic.
///
/// # Errors
///
/// If the terminal fails, or `interrupt` is set.
pub fn play(show: &Show, texts: &Texts, interrupt: &AtomicBool) -> Result<()> {
    let played =
        ratatui::try_init().and_then(|mut terminal| run(&mut terminal, show, texts, interrupt));
    // A terminal that has been closed cannot be restored.
    let _ = ratatui::try_restore();
    if interrupt.load(Ordering::Relaxed) {
        return Err(Error::Interrupted);
    }
    played.map_err(|error| message!("io-output", reason = error.to_string()).into())
}

fn run(
    terminal: &mut DefaultTerminal,
    show: &Show,
    texts: &Texts,
    interrupt: &AtomicBool,
) -> io::Result<()> {
    let coloured = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (mut player, mut stepped, mut is_stale) = (Player::new(show), Instant::now(), true);
    while !player.has_quit && !interrupt.load(Ordering::Relaxed) {
        if is_stale {
            terminal.draw(|frame| view::draw(frame, &player, texts, coloured))?;
        }
        is_stale = event::poll(POLL_TIME)?;
        if is_stale {
            event::read()?.as_key_press_event().into_iter().for_each(|key| player.press(key));
        } else if player.is_playing && stepped.elapsed() >= STEP_TIME {
            player.tick();
            (stepped, is_stale) = (Instant::now(), true);
        }
    }
    Ok(())
}
