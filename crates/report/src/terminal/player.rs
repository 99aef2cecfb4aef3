//! Where in the replay the viewer is, and what each key does.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::show::Show;

pub struct Player<'a> {
    pub show: &'a Show,
    pub moment: usize,
    pub is_playing: bool,
    pub has_quit: bool,
    /// A step number being typed.
    pub typed: Option<usize>,
}

impl<'a> Player<'a> {
    pub fn new(show: &'a Show) -> Self {
        Self { show, moment: show.opening(), is_playing: false, has_quit: false, typed: None }
    }

    pub fn last(&self) -> usize {
        self.show.replay.timeline.len() - 1
    }

    pub fn tick(&mut self) {
        self.moment = self.last().min(self.moment + 1);
        self.is_playing = self.moment < self.last();
    }

    /// Each letter also answers to the Hangul on its key, since the input method is often left on.
    pub fn press(&mut self, key: KeyEvent) {
        let (was_playing, typed) = (std::mem::take(&mut self.is_playing), self.typed.take());
        let decides = |&moment: &usize| {
            (0..self.show.replay.runs.len())
                .all(|run| self.show.step(run, moment).decision.is_some())
        };
        let mut moment = self.moment;
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.has_quit = true
            }
            KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => self.has_quit = true,
            KeyCode::Char(digit @ '0'..='9') => {
                self.typed =
                    Some(typed.unwrap_or(0) % 100_000 * 10 + usize::from(digit as u8 - b'0'));
            }
            KeyCode::Enter => moment = typed.map_or(moment + 1, |number| number.saturating_sub(1)),
            KeyCode::Right | KeyCode::Char('l' | 'ㅣ') => moment += 1,
            KeyCode::Left | KeyCode::Char('h' | 'ㅗ') => moment = moment.saturating_sub(1),
            KeyCode::Down | KeyCode::PageDown => {
                moment = (moment + 1..=self.last()).find(decides).unwrap_or(moment)
            }
            KeyCode::Up | KeyCode::PageUp => moment = (0..moment).rfind(decides).unwrap_or(0),
            KeyCode::Home | KeyCode::Char('g' | 'ㅎ') => moment = 0,
            KeyCode::End | KeyCode::Char('G') => moment = self.last(),
            KeyCode::Char('d' | 'ㅇ') => moment = self.show.opening(),
            KeyCode::Char(' ') => {
                self.is_playing = !was_playing;
                moment = if moment == self.last() { 0 } else { moment };
            }
            _ => self.is_playing = was_playing,
        }
        self.moment = moment.min(self.last());
    }
}
