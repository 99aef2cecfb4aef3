//! Rewrites a pasted sentence into one notation, whatever pasting did to it.

use lazy_regex::regex;
use lazy_regex::{Captures, Regex};

use super::pattern;
use crate::syntax::{self, Operator, Term};

pub(super) const SYMBOL: &str = "[A-Za-z][A-Za-z0-9_]*";
/// Arithmetic, in which a product may be written with no sign.
pub(super) const TERM: &str = concat!(
    r"(?:-?(?:\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9_]*|\([^()가-힣≤≥<>=~]+\))",
    r"(?: ?[-+*/^] ?(?:\d+(?:\.\d+)?|[A-Za-z][A-Za-z0-9_]*|\([^()가-힣≤≥<>=~]+\))",
    r"|[A-Za-z]\b|\((?:[^()가-힣≤≥<>=~]|\([^()]*\))+\))*)"
);

const SIGNS: [(&str, &[&str]); 12] = [
    ("≤", &["\\leqslant", "\\leq", "\\le", "<=", "=<", "≦", "⩽", "&le;", "&lt;="]),
    ("≥", &["\\geq", "\\ge", ">=", "≧", "⩾", "&ge;"]),
    ("≠", &["\\neq", "\\ne", "!=", "=/="]),
    ("<", &["\\lt", "&lt;", "〈", "﹤"]),
    (">", &["\\gt", "&gt;", "〉"]),
    ("=", &["=="]),
    ("…", &["\\ldots", "\\cdots", "\\dots", "...", "⋯", "···"]),
    ("*", &["\\times", "\\cdot", "×", "⋅", "∗", "✕"]),
    ("-", &["−", "–", "—", "‐"]),
    ("~", &["∼", "〜", "\\sim"]),
    ("'", &["‘", "’", "“", "”", "\""]),
    ("|", &["\\lvert", "\\rvert", "\\vert", "∣"]),
];

fn replace(text: &mut String, pattern: &Regex, with: impl lazy_regex::regex::Replacer) {
    *text = pattern.replace_all(text, with).into_owned();
}

/// Without markup, and with one sign for each meaning.
pub(super) fn plain_signs(pasted: &str) -> String {
    let mut text = String::new();
    let mut script = None;
    for c in pasted.chars() {
        let find = |from: &str, to: &str| {
            from.chars().position(|other| other == c).and_then(|at| to.chars().nth(at))
        };
        let raised = find("⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ", "0123456789-N").map(|plain| ('^', plain));
        let moved = raised.or(find("₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ", "0123456789ijN").map(|plain| ('_', plain)));
        text.extend(moved.map(|(mark, _)| mark).filter(|&mark| script != Some(mark)));
        script = moved.map(|(mark, _)| mark);
        text.extend(match c {
            '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
            '$' | '`' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            '\n' | '\r' => Some('\n'),
            _ if c.is_whitespace() => Some(' '),
            _ => Some(moved.map_or(c, |(_, plain)| plain)),
        });
    }
    replace(&mut text, regex!(r"(\d)(?:\\, ?|\\[; ]|\{,\})"), "$1,");
    replace(&mut text, regex!(r"\\(?:left|right|[(),;! ])|</su[pb]>|\*\*([^\d]|$)"), "$1");
    replace(&mut text, regex!(r"\\(?:text|math)[a-z]*\{([^{}]*)\}"), "$1");
    replace(&mut text, regex!(r"\\frac\{([^{}]*)\}\{(\d+)\}"), "$1/$2");
    text = text.replace("<sup>", "^").replace("**", "^").replace("<sub>", "_").replace("\\_", "_");
    for (sign, others) in SIGNS {
        text = others.iter().fold(text, |text, other| text.replace(other, sign));
    }
    replace(&mut text, regex!(r"\\(min|max)"), "$1");
    replace(&mut text, regex!(r"([\^_])\{(-?\w+)(?:, ?(\w))?\}"), "$1$2$3");
    replace(&mut text, regex!(r"  +"), " ");
    text
}

pub(super) fn rewrite(
    pasted: &str,
    has_powers: bool,
    powers: &mut Vec<(String, String)>,
) -> String {
    let mut text = plain_signs(pasted);
    numbers(&mut text);
    if !has_powers {
        // No limit is 109 or 1018. But 231 is a power only as the edge of an integer type.
        let lost =
            regex!(r"(^|[^\w.,'])(?:(10)([3-9]|1[0-8])|(2)(3[12]|6[234]|15 ?- ?1))\b(\.\d|번)?");
        replace(&mut text, lost, |found: &Captures| {
            let [base, exponent] = [2, 3]
                .map(|at| found.get(at).or(found.get(at + 2)).map_or("", |part| part.as_str()));
            if found.get(6).is_some() {
                return found[0].to_owned();
            }
            powers.push((format!("{base}{exponent}"), format!("{base}^{exponent}")));
            format!("{}{base}^{exponent}", &found[1])
        });
    }
    quote_alphabets(&mut text);
    subjects(&mut text);
    text
}

/// In "a string of only U, D, L and R", those are letters and not symbols.
fn quote_alphabets(text: &mut String) {
    let list = regex!(
        r"\b([A-Za-z](?:(?:, ?|와 |과 | 또는 )[A-Za-z])+)(으?로만 (?:이루|구성)|으?로 (?:이루어진|구성된) [가-힣 ]*문자열)"
    );
    replace(text, list, |found: &Captures| {
        format!("{}{}", regex!("[A-Za-z]").replace_all(&found[1], "'$0'"), &found[2])
    });
}

fn numbers(text: &mut String) {
    replace(text, regex!(r"\b\d{1,3}(?:,\d{3})+\b|\b\d{1,3}(?: 000)+\b"), |found: &Captures| {
        found[0].replace([',', ' '], "")
    });
    replace(text, regex!(r"(\d) ?(?:kg|cm|km|mm|ml)\b"), "$1");
    replace(text, regex!(r"(\d) ?[xX·] ?(10|[A-Z]\b)"), "$1*$2");
    replace(text, regex!(r"\b([A-Za-z]) (?:x|·) ([A-Za-z])\b"), "$1*$2");
    replace(text, regex!(r"\b(\d)[eE](\d\d?)\b"), "$1*10^$2");
    let korean =
        regex!(r"(^|[^\w가-힣^])((?:\d+(?:[십백천][만억]?|[만억조])|[일십백천][만억])+)(큼|\d*)");
    replace(text, korean, |found: &Captures| match &found[3] {
        "큼" => found[0].to_owned(),
        units => format!("{}{}", &found[1], korean_number(&[&found[2], units].concat())),
    });
    let digits = regex!(r"(한|두|세|네|다섯|여섯) ?자리(?:의)? (자연수|정수|수|양의 정수)");
    replace(text, digits, |found: &Captures| {
        let before =
            ["한", "두", "세", "네", "다섯"].iter().take_while(|word| **word != &found[1]).count();
        format!("{} 이상 {} 이하의 {}", 10u32.pow(before as u32), "9".repeat(before + 1), &found[2])
    });
}

/// Reads `1억5천만`.
fn korean_number(text: &str) -> u128 {
    let (mut total, mut group, mut digits) = (0u128, 0u128, 0u128);
    for c in text.chars() {
        match (
            c.to_digit(10),
            [('십', 1), ('백', 2), ('천', 3), ('만', 4), ('억', 8), ('조', 12)]
                .into_iter()
                .find(|unit| unit.0 == c),
        ) {
            (Some(digit), _) => digits = (digits * 10 + u128::from(digit)).min(1 << 64),
            (_, Some((_, zeros @ 1..4))) => {
                (group, digits) = (group + digits.max(1) * 10u128.pow(zeros), 0)
            }
            (_, Some((_, zeros))) => {
                (total, group, digits) =
                    (total + (group + digits).max(1) * 10u128.pow(zeros), 0, 0);
            }
            _ => {}
        }
    }
    total + group + digits
}

/// Makes a symbol of each phrase for a list's values, length, rows or sum.
fn subjects(text: &mut String) {
    let steps = [
        (
            regex!(
                r"\b([A-Za-z])_?[01] ?,? ?(?:\w+ ?,? ?){0,2}… ?,? ?[A-Za-z](?:_?\(?\w(?:-1)?\)?)"
            ),
            "${1}__each",
        ),
        (regex!(r"\b([A-Za-z])(?:_(?:ij|[ijk])|ij?|j)\b"), "${1}__each"),
        (regex!(r"\b([A-Za-z])_(\d)\b"), "$1$2"),
        (pattern!(r"\b({SYMBOL}) ?\[[a-z]\]\[(\d)\]"), "${1}__$2"),
        (pattern!(r"\b({SYMBOL})(?:\[[a-z]\]){{1,3}}"), "${1}__each"),
        (pattern!(r"\b({SYMBOL})\[0\](?:의 길이|\.length)"), "${1}__inner"),
        (pattern!(r"\b({SYMBOL})\[(\d)\]"), "${1}__at$2"),
        (pattern!(r"\b({SYMBOL}) (?:배열|리스트|문자열)(의|은|는|에|을)"), "$1$2"),
        (pattern!(r"\b({SYMBOL}) (의|은|는) "), "$1$2 "),
        (
            pattern!(
                r"\b({SYMBOL})의? (?:행|세로)(?: ?\((?:행|세로)\))?(?:의)? ?(?:길이|개수|크기|수)"
            ),
            "${1}__length",
        ),
        (
            pattern!(
                r"\b({SYMBOL})의? (?:열|가로)(?: ?\((?:열|가로)\))?(?:의)? ?(?:길이|개수|크기|수)"
            ),
            "${1}__inner",
        ),
        (
            pattern!(r"\b({SYMBOL})의 행(?:과|,) 열의 (?:길이|개수|크기)"),
            "${1}__length, ${1}__inner",
        ),
        (
            pattern!(
                r"\b({SYMBOL})(?:의|에 (?:담긴|있는|들어 ?있는))? (?:원소|요소)(?:의)? ?(?:개수|수)"
            ),
            "${1}__length",
        ),
        (
            pattern!(
                r"\b({SYMBOL})(?:의|에 (?:담긴|있는|들어 ?있는)|를 구성하는|을 구성하는)? (?:각 |모든 )*(?:원소|요소|값|문자열|단어|행|숫자|수)(?:들)?(?:의 값| 값)?([은는이가의 ])"
            ),
            "${1}__each$2",
        ),
        (
            pattern!(
                r"(?i)\b(?:each|every|all) (?:element|value|number|string|word|row)s? (?:of|in) ({SYMBOL})"
            ),
            "${1}__each",
        ),
        (
            pattern!(r"\b({SYMBOL})(?:의 ?| )(?:길이|크기|글자 ?수|자릿수)(?:\(=? ?({SYMBOL})\))"),
            "$2 = ${1}__length",
        ),
        (
            pattern!(
                r"\b({SYMBOL})(?:(?:의 ?| )(?:길이|크기|글자 ?수|자릿수)|\.(?:length|size)(?:\(\))?)"
            ),
            "${1}__length",
        ),
        (
            pattern!(
                r"(?i)\b(?:the )?(?:length|size) of (?:the )?(?:string |array )?({SYMBOL})|\b(?:len|length|size)\(({SYMBOL})\)"
            ),
            "$1${2}__length",
        ),
        (pattern!(r"\|({SYMBOL})\|"), "${1}__bars"),
        (
            pattern!(
                r"(?i)\b({SYMBOL})(?:들)?의 (?:총 ?)?합|\b(?:the )?sum of (?:all )?({SYMBOL})|(?:Σ|∑|\\sum) ?({SYMBOL})"
            ),
            "$1$2${3}__sum",
        ),
        (regex!(r"__each__(?:length|bars)__sum|__(?:length|bars)__sum"), "__lengths"),
        (regex!(r"__each__length"), "__inner"),
        (
            pattern!(r"\b([A-Za-z][A-Za-z0-9]*(?:_[a-z0-9]+)*)([와과] {SYMBOL}__length)"),
            "${1}__length$2",
        ),
        (regex!(r"__each(__\w+)"), "$1"),
    ];
    for (pattern, with) in steps {
        replace(text, pattern, with);
    }
    // Beside `A_i`, `A1` is the first of the list.
    let whole = text.clone();
    replace(text, regex!(r"\b([A-Za-z])[01]\b"), |found: &Captures| {
        match whole.contains(&format!("{}__each", &found[1])) {
            true => format!("{}__at0", &found[1]),
            false => found[0].to_owned(),
        }
    });
}

/// A term as the shape language writes it.
pub(super) fn arithmetic(term: &str) -> String {
    let mut term = term.trim().to_owned();
    replace(&mut term, regex!(r"(\b\d+|\))([A-Za-z(])"), "$1*$2");
    replace(&mut term, regex!(r"\b([A-Za-z])\("), "$1*(");
    term
}

/// Each symbol's place, its base, and what follows its `__`.
pub(crate) fn symbols_in(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, &str, &str)> {
    let symbols = pattern!(r"'[^' ]*'|\b{SYMBOL}").find_iter(text);
    let symbols = symbols.filter(|found| {
        !found.as_str().starts_with('\'') && !["min", "max"].contains(&found.as_str())
    });
    symbols.map(|found| {
        let (base, aspect) = found.as_str().split_once("__").unwrap_or((found.as_str(), ""));
        (found.range(), base, aspect)
    })
}

/// The value of a term with no symbols, near enough to compare.
pub(crate) fn value_of(text: &str) -> Option<f64> {
    fn value(term: &Term) -> Option<f64> {
        let (left, operator, right) = match term {
            Term::Number(number) => {
                return Some(number.units as f64 / 10f64.powi(number.places as i32));
            }
            Term::Binary(left, operator, right) => (value(left)?, operator, value(right)?),
            _ => return None,
        };
        Some(match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide => left / right,
            Operator::Power => left.powf(right),
            _ => return None,
        })
    }
    value(&syntax::parse_term(text)?)
}
