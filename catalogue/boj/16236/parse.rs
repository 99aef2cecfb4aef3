//! Reads a board in every form that people paste.
//!
//! Almost all of a large board is "digit, separator, digit, separator". Such a run is checked and
//! copied with vector instructions; whatever breaks the pattern goes to the tolerant reader.

use banrye_core::text::Scanner;
use banrye_core::{ParseError, message};
use multiversion::multiversion;

use super::board::{Board, LARGEST_FISH, SHARK};
use super::problem::LARGEST_SIDE;

pub(super) fn board(text: &str) -> Result<Board, ParseError> {
    let mut scanner = Scanner::new(text, &[])?;
    let first = scanner.at;
    let stated = stated_side(&mut scanner)?;
    skip_name(&mut scanner);
    let mut reader = Reader { scanner, side: stated, cells: Vec::new(), start: None };
    reader.cells.reserve(stated.map_or(0, |side| (side * side).min(text.len() / 2 + 1)));
    reader.rows()?;
    match (reader.side, reader.start) {
        (Some(side), Some(start)) => Ok(Board::new(side, reader.cells, start)),
        _ => Err(reader.scanner.error_at(first, message!("shark-no-shark"))),
    }
}

fn is_one_line(text: &str) -> bool {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none()
}

/// Reads the size, if the text starts with one: alone on its line, or ahead of everything else.
fn stated_side(scanner: &mut Scanner) -> Result<Option<usize>, ParseError> {
    let mut ahead = scanner.clone();
    let Ok(side) = ahead.number() else { return Ok(None) };
    ahead.skip_space();
    ahead.take_while(|c| c == ',');
    ahead.skip_space();
    // No cell is above 9, so a larger number is a size wherever the first row starts.
    if side <= 9 && ahead.at_digit() && !is_one_line(ahead.rest()) {
        return Ok(None);
    }
    if side == 0 {
        return Err(scanner.error(message!("shark-side-zero")));
    } else if side > LARGEST_SIDE as u64 {
        return Err(too_large(scanner));
    }
    ahead.skip_blank();
    *scanner = ahead;
    Ok(Some(side as usize))
}

fn too_large(scanner: &Scanner) -> ParseError {
    scanner.error(message!("shark-too-large", limit = LARGEST_SIDE)).over_limit()
}

/// Skips the `board =` before a list.
fn skip_name(scanner: &mut Scanner) {
    let mut ahead = scanner.clone();
    let named = !ahead.at_digit() && !ahead.word().is_empty();
    ahead.skip_space();
    let assigned = ahead.eat('=');
    ahead.skip_blank();
    if named && assigned && ahead.rest().starts_with(['[', '{']) {
        *scanner = ahead;
    }
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    /// Unknown until the first row ends, if the size line is left out.
    side: Option<usize>,
    cells: Vec<u8>,
    start: Option<usize>,
}

impl Reader<'_> {
    fn rows(&mut self) -> Result<(), ParseError> {
        let mut ahead = self.scanner.clone();
        let opened = ahead.open()?;
        ahead.skip_blank();
        let nested = opened && ahead.open()?;
        if nested {
            self.scanner.open()?;
        }
        let flat = !opened && is_one_line(self.scanner.rest());
        let mut rows = 0;
        while self.side != Some(rows) {
            self.scanner.skip_comments();
            if let Some(side) = self.side
                && matches!(self.scanner.peek(), None | Some(']' | '}'))
            {
                return Err(self.scanner.error(message!("shark-few-rows", rows, side)));
            }
            rows += 1;
            self.row(rows, opened, flat)?;
        }
        self.scanner.skip_comments();
        if nested && self.scanner.close() {
            self.scanner.eat(';');
            self.scanner.skip_comments();
        }
        match self.scanner.peek() {
            None if self.scanner.depth() == 0 => Ok(()),
            None => Err(self.scanner.unexpected()),
            Some(_) => Err(self.scanner.error(message!("shark-extra", side = rows))),
        }
    }

    /// Reads row number `row`. It ends with its bracket or its line, or by count if all is `flat`.
    fn row(&mut self, row: usize, bracketed: bool, flat: bool) -> Result<(), ParseError> {
        if bracketed && !self.scanner.open()? {
            return Err(self.scanner.unexpected());
        }
        let skip = if bracketed { Scanner::skip_blank } else { Scanner::skip_space };
        let first = self.cells.len();
        skip(&mut self.scanner);
        if let Some(side) = self.side {
            // The run's last separator is read again below, with whatever else precedes the next cell.
            let used = clean_run(self.scanner.rest().as_bytes(), side - 1, &mut self.cells);
            self.scanner.at += used.saturating_sub(1);
        }
        loop {
            let count = self.cells.len() - first;
            skip(&mut self.scanner);
            if count > 0 && self.scanner.eat(',') {
                skip(&mut self.scanner);
            }
            let full = self.side == Some(count);
            let ended = if bracketed { self.scanner.close() } else { self.scanner.at_line_end() };
            if ended || full && flat {
                break;
            } else if full && self.scanner.at_digit() {
                return Err(self.scanner.error(message!("shark-long-row", row, side = count)));
            } else if count == LARGEST_SIDE && self.scanner.at_digit() {
                return Err(too_large(&self.scanner));
            }
            self.cell()?;
        }
        let count = self.cells.len() - first;
        let side = *self.side.get_or_insert(count.max(1));
        if count < side {
            return Err(self.scanner.error(message!("shark-short-row", row, count, side)));
        }
        if bracketed {
            self.scanner.skip_blank();
            self.scanner.eat(',');
        }
        Ok(())
    }

    fn cell(&mut self) -> Result<(), ParseError> {
        let at = self.scanner.at;
        let value = self.scanner.number()?;
        if self.scanner.at > at + 1 || value > LARGEST_FISH.into() && value != u64::from(SHARK) {
            let cause = message!("shark-bad-cell", found = self.scanner.token_at(at));
            return Err(self.scanner.error_at(at, cause));
        }
        if value == u64::from(SHARK) && self.start.replace(self.cells.len()).is_some() {
            return Err(self.scanner.error_at(at, message!("shark-second-shark")));
        }
        self.cells.push(value as u8);
        Ok(())
    }
}

/// Appends `count` cells if the text starts with that many fish sizes, each followed by the same
/// one separator. Gives the bytes used, or 0.
#[multiversion(targets("x86_64+avx2"))]
fn clean_run(text: &[u8], count: usize, cells: &mut Vec<u8>) -> usize {
    let (Some(run), Some(&separator @ (b' ' | b',' | b'\t'))) =
        (text.get(..2 * count), text.get(1))
    else {
        return 0;
    };
    // As a 16-bit number, a good pair less this one is just the size.
    let zero = u16::from_le_bytes([b'0', separator]);
    let sizes = run.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair).wrapping_sub(zero));
    if sizes.clone().fold(0, u16::max) > LARGEST_FISH.into() {
        return 0;
    }
    cells.extend(sizes.map(|size| size as u8));
    run.len()
}
