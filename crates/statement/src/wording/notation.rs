//! LaTeX, superscripts and wide signs, as the plain signs that the rest of the reader knows.

use lazy_regex::{regex_replace, regex_replace_all};
use unicode_normalization::UnicodeNormalization;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ";

/// A line in which a power is `^` and an index is `_`.
pub(crate) fn plain(line: &str) -> String {
    let mut text = String::new();
    let mut last = ' ';
    for c in line.chars() {
        for (marks, sign) in [(SUPERSCRIPTS, '^'), (SUBSCRIPTS, '_')] {
            text.extend(
                (!c.is_ascii() && marks.contains(c) && !marks.contains(last)).then_some(sign),
            );
        }
        match c {
            '≦' | '⩽' => text.push('≤'),
            '≧' | '⩾' => text.push('≥'),
            '×' | '·' | '⋅' | '∙' | '✕' => text.push('*'),
            '∼' | '〜' | '～' => text.push('~'),
            '–' | '⁻' => text.push('-'),
            '⋯' => text.push_str("..."),
            '‘' | '’' => text.push('\''),
            '“' | '”' => text.push('"'),
            '`' => {}
            _ if c.is_ascii() || ('가'..='힣').contains(&c) => text.push(c),
            _ => text.extend([c].into_iter().nfkc()),
        }
        last = c;
    }
    if text.contains(['\\', '$', '{']) {
        text = without_latex(&text);
    }
    let text = regex_replace!(r"^\s*(?:[-*•>]|\d{1,2}[.)])\s+", &text, "");
    text.replace("**", "")
}

fn without_latex(text: &str) -> String {
    let text = regex_replace_all!(r"(\d)(?:\\[,; !]|\{,\}| \\,) ?(\d\d\d)", text, "$1$2");
    let text = regex_replace_all!(r"(\d)(?:\\[,; !]|\{,\}| \\,) ?(\d\d\d)", &text, "$1$2");
    let text = regex_replace_all!(r"\\(?:text|math|operator)[a-z]* ?\{([^{}]*)\}", &text, "$1");
    let text = regex_replace_all!(r"\\d?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", &text, "(($1)/($2))");
    let text = regex_replace_all!(r"\{([^{}]*)\\over\b([^{}]*)\}", &text, "(($1)/($2))");
    let text = regex_replace_all!(r"\^ ?\{([^{}]*)\}", &text, "^($1)");
    let text = regex_replace_all!(r"\\([A-Za-z]+|.)|\$", &text, |_, command| match command {
        "le" | "leq" | "leqslant" | "leqq" => " ≤ ",
        "ge" | "geq" | "geqslant" | "geqq" => " ≥ ",
        "lt" => " < ",
        "gt" => " > ",
        "ne" | "neq" => " ≠ ",
        "times" | "cdot" => " * ",
        "dots" | "cdots" | "ldots" | "vdots" => " ... ",
        "vert" | "lvert" | "rvert" | "mid" | "|" => "|",
        "sim" => "~",
        "min" => "min",
        "max" => "max",
        "sum" => " ∑ ",
        "in" => " ∈ ",
        "ell" => "l",
        "_" => "_",
        "#" => "#",
        "%" => "%",
        "" | "(" | ")" | "left" | "right" => "",
        _ => " ",
    });
    text.into_owned()
}
