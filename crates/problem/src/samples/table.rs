//! Programmers' table of examples: a header such as `numbers  target  return`, and a row for each.

use banrye_core::text::is_blank;
use banrye_core::{ParseError, message};

use super::Sample;

const NUMBERINGS: [&str; 4] = ["#", "no.", "번호", "예제"];
const RESULT_COLUMNS: [&str; 7] = ["result", "return", "returns", "answer", "결과", "답", "기댓값"];

/// The rows, which are none if the text has no such header.
pub(super) fn samples(name: &str, text: &str) -> Result<Vec<Sample>, ParseError> {
    let column = |names: &[&str], wanted: &[&str]| {
        let is_in = |wanted: &&str| names.iter().rposition(|name| bare(name) == *wanted);
        wanted.iter().find_map(is_in)
    };
    let as_header = |line| {
        let names = cells(line);
        let is_name = |name: &&str| bare(name).starts_with(|c: char| c.is_alphabetic() || c == '#');
        let result = column(&names, &RESULT_COLUMNS)?;
        // A sentence may have such a word anywhere, so only a table with separators may.
        let is_placed = result + 1 == names.len() || line.contains(['\t', '|']);
        (names.len() > 1 && is_placed && names.iter().all(is_name)).then_some((names, result))
    };
    // A whole program's input does not start with a word and stay that way for long.
    let mut lines =
        text.lines().filter(|line| !line.chars().all(|c| is_blank(c) || "|-:`".contains(c)));
    let Some((header, result)) = lines.by_ref().take(200).find_map(as_header) else {
        return Ok(Vec::new());
    };
    let is_value = |cell: &&str| {
        cell.starts_with(|c: char| c.is_ascii_digit() || "[{\"'“-".contains(c))
            || ["true", "false"].contains(&cell.to_lowercase().as_str())
    };
    let rows = lines.take_while(|line| cells(line).first().is_some_and(is_value));
    let sample = |(line, number): (&str, usize)| {
        let row = cells(line);
        if row.len() != header.len() {
            let cause = message!("check-table-row", found = row.len(), wanted = header.len());
            return Err(ParseError::new(text, line.as_ptr().addr() - text.as_ptr().addr(), cause));
        }
        let is_argument =
            |&place: &usize| place != result && Some(place) != column(&header, &NUMBERINGS);
        let cell = |place: usize| (header[place].to_owned(), row[place].to_owned());
        let mut sample = Sample::new(&format!("{name} #{number}"), "", Some(row[result]));
        sample.cells = (0..row.len()).filter(is_argument).map(cell).collect();
        sample.order_columns(&[]);
        Ok(sample)
    };
    rows.zip(1..).map(sample).collect()
}

fn bare(heading: &str) -> String {
    heading.trim_matches(['"', '*']).to_lowercase()
}

impl Sample {
    /// Puts a row's values into the order of the parameters, whose names each of `namings` lists. The
    /// one that shares most names with the header counts. The other columns fill the other places.
    pub fn order_columns(&mut self, namings: &[Vec<String>]) {
        if self.cells.is_empty() {
            return;
        }
        let column = |name: &String| {
            let headings = || self.cells.iter().map(|(heading, _)| heading);
            let exact = headings().position(|heading| heading == name);
            // `n` and `N` may both be parameters.
            let mut alike = headings().enumerate().filter(|(_, it)| bare(it) == bare(name));
            exact.or(alike.next().filter(|_| alike.next().is_none()).map(|(place, _)| place))
        };
        let fitting = namings.iter().filter(|names| names.len() == self.cells.len());
        let matched = fitting.map(|names| Vec::from_iter(names.iter().map(column)));
        let best = matched.rev().max_by_key(|columns| columns.iter().flatten().count());
        let columns = best.unwrap_or(vec![None; self.cells.len()]);
        let mut spare = (0..self.cells.len()).filter(|place| !columns.contains(&Some(*place)));
        let places = columns.iter().filter_map(|column| column.or_else(|| spare.next()));
        self.input = Vec::from_iter(places.map(|place| &*self.cells[place].1)).join(", ") + "\n";
    }
}

/// Splits a row at the spaces, bars and commas that are outside its brackets and quotes.
fn cells(line: &str) -> Vec<&str> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    let parts = |c: char| {
        match c {
            _ if std::mem::take(&mut escaped) => {}
            '\\' => escaped = quoted,
            '"' | '“' | '”' => quoted = !quoted,
            '[' | '{' if !quoted => depth += 1,
            ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => return depth == 0 && !quoted && (is_blank(c) || "|,`".contains(c)),
        }
        false
    };
    line.split(parts).filter(|cell| !cell.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_gives_a_sample_for_each_row() {
        for text in [
            "입출력 예\ns\tn\tresult\n\"a | b\"\t[[1, 2], []]\t[\"x y\"]\n입출력 예 설명\n1번은",
            "#\tResult\ts\tn\n1\t[\"x y\"]\t\"a | b\"\t[[1, 2], []]\n",
            "| s | n | return |\n|---|:-:|---|\n| \"a | b\" | `[[1, 2], []]` | [\"x y\"] |\n",
        ] {
            let [sample] = &samples("t", text).unwrap()[..] else { panic!("{text}") };
            assert_eq!(sample.input, "\"a | b\", [[1, 2], []]\n");
            assert_eq!(sample.answer.as_ref().unwrap().text, "[\"x y\"]");
        }
        let error = samples("t", "a b result\n1 2 3\n1 2\n").unwrap_err();
        assert_eq!((error.cause.id, error.line), ("check-table-row", 3));
    }

    #[test]
    fn columns_go_by_name_and_the_nameless_by_place() {
        for (namings, input) in [
            (&["a b c"][..], "2, 3, 1\n"),
            (&["A B C"], "2, 3, 1\n"),
            (&["x y z"], "1, 2, 3\n"),
            (&["x y c"], "2, 3, 1\n"),
            (&["x y z", "b a c"], "3, 2, 1\n"),
        ] {
            let mut sample = samples("t", "c\ta\tb\tresult\n1\t2\t3\t0").unwrap().remove(0);
            let names = |names: &&str| names.split(' ').map(str::to_owned).collect();
            sample.order_columns(&Vec::from_iter(namings.iter().map(names)));
            assert_eq!(sample.input, input, "{namings:?}");
        }
    }
}
