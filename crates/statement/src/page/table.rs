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
        // Older tables name every column in Korean, and end with the result.
        let is_korean = line.contains('\t')
            && names.iter().all(|it| it.starts_with(|c| ('가'..='힣').contains(&c)));
        let result =
            column(&names, &RESULT_COLUMNS).or(names.len().checked_sub(1).filter(|_| is_korean))?;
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
    // Between tabs, a string may stand without its quotes, and a column may hold prose.
    let tabbed = |line: &str| {
        let row = Vec::from_iter(line.trim().split('\t').map(str::trim));
        let quoted = |cell: &&str| {
            if is_value(cell) && cells(cell).len() == 1 && !is_word(cell) {
                (*cell).to_owned()
            } else {
                serde_json::Value::from(*cell).to_string()
            }
        };
        (row.len() == header.len()).then(|| Vec::from_iter(row.iter().map(quoted)))
    };
    let rows = lines.take_while(|line| {
        cells(line).first().is_some_and(is_value) || tabbed(line).is_some() && cells(line) != header
    });
    let example = |line: &str| {
        let row = Vec::from_iter(cells(line).into_iter().map(str::to_owned));
        let is_plain = row.len() == header.len()
            && row.iter().all(|it| is_value(&it.as_str()) && !is_word(it));
        let row = if is_plain { row } else { tabbed(line).unwrap_or(row) };
        if row.len() != header.len() {
            let cause = message!("check-table-row", found = row.len(), wanted = header.len());
            return Err(ParseError::new(text, line.as_ptr().addr() - text.as_ptr().addr(), cause));
        }
        let is_argument = |&place: &usize| {
            place != result
                && header[place] != "설명"
                && Some(place) != column(&header, &NUMBERINGS)
        };
        let cell = |place: usize| (name(header[place]).into(), row[place].clone());
        let cells: Vec<(String, String)> = (0..row.len()).filter(is_argument).map(cell).collect();
        let input = Vec::from_iter(cells.iter().map(|(_, value)| value.as_str())).join(", ") + "\n";
        Ok(Example { input, answer: Some(row[result].clone()), cells })
    };
    rows.map(example).collect()
}

/// Whether a cell starts as a number does, and is none: `1S2D`.
fn is_word(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_err()
}

/// The parameter's name in a heading such as `크기(size)`.
fn name(heading: &str) -> &str {
    heading
        .strip_suffix(')')
        .and_then(|it| it.rsplit('(').next())
        .unwrap_or(heading)
        .trim_matches(MARKS)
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
        let bare = examples("s\tt\tanswer\t설명\nab c\t1S2D\t7\t3 + 4\n").unwrap().remove(0);
        assert_eq!(
            (bare.input.as_str(), bare.answer.as_deref()),
            ("\"ab c\", \"1S2D\"\n", Some("7"))
        );
        assert_eq!(
            examples("크기(size)\t시간\n3\t50\n").unwrap()[0].cells,
            [("size".into(), "3".into())]
        );
        let error = examples("a b result\n1 2 3\n1 2\n").unwrap_err();
        assert_eq!((error.cause.id, error.line), ("check-table-row", 3));
    }
}
