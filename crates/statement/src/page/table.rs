//! Programmers' table of examples: a header such as `numbers  target  return`, and a row for each.

use banrye_core::text::is_blank;
use banrye_core::{ParseError, message};

use super::Example;

/// What may stand round a heading.
const MARKS: [char; 2] = ['"', '*'];
const NUMBERINGS: [&str; 4] = ["#", "no.", "번호", "예제"];
const RESULT_COLUMNS: [&str; 7] = ["result", "return", "returns", "answer", "결과", "답", "기댓값"];

/// The rows, which are none if the text has no such header.
pub(super) fn examples(text: &str) -> Result<Vec<Example>, ParseError> {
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
    let example = |line: &str| {
        let row = cells(line);
        if row.len() != header.len() {
            let cause = message!("check-table-row", found = row.len(), wanted = header.len());
            return Err(ParseError::new(text, line.as_ptr().addr() - text.as_ptr().addr(), cause));
        }
        let is_argument =
            |&place: &usize| place != result && Some(place) != column(&header, &NUMBERINGS);
        let cell = |place: usize| (header[place].trim_matches(MARKS).into(), row[place].into());
        let cells: Vec<(String, String)> = (0..row.len()).filter(is_argument).map(cell).collect();
        let input = Vec::from_iter(cells.iter().map(|(_, value)| value.as_str())).join(", ") + "\n";
        Ok(Example { input, answer: Some(row[result].to_owned()), cells })
    };
    rows.map(example).collect()
}

fn bare(heading: &str) -> String {
    heading.trim_matches(MARKS).to_lowercase()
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
            let [sample] = &examples(text).unwrap()[..] else { panic!("{text}") };
            assert_eq!(sample.input, "\"a | b\", [[1, 2], []]\n");
            assert_eq!(sample.answer.as_deref(), Some("[\"x y\"]"));
        }
        let error = examples("a b result\n1 2 3\n1 2\n").unwrap_err();
        assert_eq!((error.cause.id, error.line), ("check-table-row", 3));
    }
}
