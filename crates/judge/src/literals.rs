//! The values that programs write out. One that tests `n == 316` goes its own way on a value that
//! no random input has, so those values are put into inputs.

use banrye_core::Literal;
use itertools::Itertools;
use lazy_regex::regex;

/// Of each program.
const MOST_NUMBERS: usize = 12;
const MOST_TEXTS: usize = 6;

/// The literals of some programs in any language, and then the numbers next to those.
pub fn literals<'a>(programs: impl IntoIterator<Item = &'a str>) -> Vec<Literal> {
    let (numbers, texts): (Vec<_>, Vec<_>) =
        programs.into_iter().map(|text| (numbers(text), texts(text))).unzip();
    let (numbers, texts) = (numbers.concat(), texts.concat());
    let neighbours =
        numbers.iter().flat_map(|it| [it - 1, it + 1]).filter(|it| !numbers.contains(it));
    let own = numbers.iter().copied().unique().map(Literal::Number);
    let texts = texts.into_iter().unique().map(|text| Literal::Text(text.to_owned()));
    own.chain(texts).chain(neighbours.unique().map(Literal::Number)).collect()
}

/// Those that are compared with something come first. Of the others, a single digit is mostly an index.
fn numbers(program: &str) -> Vec<i64> {
    let compared =
        regex!(r"(?:[=!<>]=|[<>]|\bcase)\s*(-?\d[\d_]*)[lL]*\b|\b(\d[\d_]*)[lL]*\s*(?:[=!]=|[<>])");
    let compared = compared.captures_iter(program).filter_map(|it| it.get(1).or(it.get(2)));
    let others = regex!(r"\b(\d[\d_]+)[lL]*\b").captures_iter(program).filter_map(|it| it.get(1));
    let values = compared.chain(others).filter_map(|it| it.as_str().replace('_', "").parse().ok());
    values
        .filter(|it: &i64| (2..1 << 62).contains(&it.unsigned_abs()))
        .unique()
        .take(MOST_NUMBERS)
        .collect()
}

fn texts(program: &str) -> Vec<&str> {
    let quoted = regex!(r#""([^"\n]*)"|'([^'\n]*)'"#).captures_iter(program);
    let texts = quoted.filter_map(|it| it.get(1).or(it.get(2))).map(|it| it.as_str());
    let is_word = |text: &&str| (2..=20).contains(&text.len()) && !text.contains([' ', '\\', '%']);
    texts.filter(is_word).unique().take(MOST_TEXTS).collect()
}

#[test]
fn what_is_compared_comes_first_and_neighbours_last() {
    let found =
        literals(["a = [0] * 1_000\nif a[3] == -316 or 7 < n2 or s == 'ab': print(\"%d\", \" \")"]);
    let numbers = |values: &[i64]| Vec::from_iter(values.iter().copied().map(Literal::Number));
    let parts = [
        numbers(&[-316, 7, 1000, 316]),
        vec![Literal::Text("ab".into())],
        numbers(&[-317, -315, 6, 8, 999, 1001, 315, 317]),
    ];
    assert_eq!(found, parts.concat());
}
