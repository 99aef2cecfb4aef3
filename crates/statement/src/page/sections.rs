//! Sorts a page's lines by the headings above them. Menus, footers and explanations are left out.

use lazy_regex::{regex_captures, regex_is_match};

use super::examples::{Kind, heading, is_margin};

/// What a line of a page belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// What stands above the first heading: the title and the menus, or all of a text without headings.
    Top,
    Story,
    Input,
    Output,
    Limits,
    /// Limits that only some of the judge's tests keep.
    Easier,
    Examples,
    /// Hints, subtasks, sources and the footer.
    Aside,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub part: Part,
    pub text: &'a str,
    pub is_heading: bool,
}

/// No heading is longer, in bytes.
const LONGEST_HEADING: usize = 120;
/// So many lines below a heading show whether it stands over prose or over data.
const GLANCE: usize = 12;

/// The part that a heading starts, and what follows its colon.
fn section(line: &str) -> Option<(Part, &str)> {
    let (label, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    if label.len() > LONGEST_HEADING {
        return None;
    }
    let words = String::from_iter(label.chars().filter(|c| c.is_alphanumeric())).to_lowercase();
    let is_alone = rest.trim().is_empty();
    let part = match words.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "문제" | "문제설명" | "problem" | "description" | "problemstatement" if is_alone => {
            Part::Story
        }
        "입력형식" | "입력설명" | "입력조건" | "매개변수설명" | "inputformat" => {
            Part::Input
        }
        "출력형식" | "출력설명" | "출력조건" | "return값설명" | "outputformat" => {
            Part::Output
        }
        "제한" | "제한사항" | "제한조건" | "제약사항" | "제약조건" | "constraints" | "limits" => {
            Part::Limits
        }
        "입출력예" | "입출력예제" | "입출력예시" | "예제입출력"
            if is_alone && words.ends_with(['예', '제', '시', '력']) =>
        {
            Part::Examples
        }
        "힌트"
        | "노트"
        | "메모"
        | "출처"
        | "알고리즘분류"
        | "비슷한문제"
        | "채점및기타정보"
        | "제한시간안내"
        | "테스트케이스구성안내"
        | "실행결과"
        | "solutionpy"
        | "solutionjava"
        | "solutionjs"
        | "solutioncpp"
        | "baekjoononlinejudge"
        | "해설보러가기"
        | "문제가잘안풀린다면"
        | "댓글" => Part::Aside,
        "hint" | "note" | "notes" if label.contains(['H', 'N']) && is_alone => Part::Aside,
        _ if words.is_ascii() => return None,
        _ if regex_is_match!(r"^효율성(?:테스트)?(?:케이스)?(?:제한|제한사항)?$", &words) => {
            Part::Limits
        }
        _ if regex_is_match!(r"^정확성(?:테스트)?(?:케이스)?(?:제한|제한사항)?$", &words) => {
            Part::Easier
        }
        _ if regex_is_match!(
            r"^(?:(?:입출력예|예제)(?:에대한)?설명|서브태스크(?:\d+점)?)$",
            &words
        ) =>
        {
            Part::Aside
        }
        _ => return None,
    };
    Some((part, rest))
}

/// Whether a line is a sentence or a bound, and not data.
pub(super) fn is_prose(line: &str) -> bool {
    regex_is_match!(
        r"[가-힣]{2}[다요오]\s*(?:[.(]|$)|[가-힣] [가-힣]+ [가-힣]|[ぁ-ん]|≤|\\le",
        line
    ) || regex_is_match!(r"(?i)\b(?:lines?|input|integers?|numbers?)\b.* .* ", line)
}

/// Every line with its part. O(length).
pub(super) fn sorted(text: &str) -> Vec<Line<'_>> {
    let texts = Vec::from_iter(text.lines());
    let (mut lines, mut part, mut is_fenced) = (Vec::<Line>::new(), Part::Top, false);
    // Whether the statement has described its input and its output, so that these words now head data.
    let (mut has_input, mut has_output, mut has_body) = (false, false, false);
    let mut story = 0;
    for (place, &text) in texts.iter().enumerate() {
        is_fenced ^= text.starts_with("```");
        let below = texts[place + 1..].iter().take(GLANCE).take_while(|it| heading(it).is_none());
        let found = match (section(text), heading(text)) {
            _ if is_fenced && part != Part::Top => None,
            // The footer's menu has this word too, and so may an example.
            (Some((Part::Story, _)), _) if has_body && part == Part::Aside => None,
            (Some((Part::Story, _)), _)
                if part == Part::Examples
                    && !below.clone().any(|it| is_prose(it) && it.contains('.')) =>
            {
                None
            }
            (Some((Part::Aside, _)), _) if part == Part::Top => None,
            (Some(section), _) => Some(section),
            (None, Some(it)) if it.kind == Kind::Other => None,
            (None, Some(it)) => {
                let is_described = it.is_bare
                    && (part != Part::Examples || !has_input || it.rest.is_empty())
                    && below.copied().chain([it.rest]).any(is_prose);
                match it.kind {
                    Kind::Input if is_described && (!has_input || part != Part::Output) => {
                        Some((Part::Input, it.rest))
                    }
                    Kind::Output if it.is_bare && part != Part::Examples => {
                        (!has_output || part == Part::Input).then_some((Part::Output, it.rest))
                    }
                    _ if it.is_bare && part == Part::Aside => None,
                    // Prose in another language is no example, if examples follow under their own name.
                    _ if it.is_bare && part == Part::Story && it.rest.is_empty() => {
                        Some((Part::Input, ""))
                    }
                    _ => Some((Part::Examples, "")),
                }
            }
            (None, None) => None,
        };
        let Some((next, rest)) = found else {
            lines.push(Line { part, text, is_heading: false });
            continue;
        };
        if next == Part::Story && !has_body {
            // The earlier such heading was a menu's.
            lines[story..].iter_mut().for_each(|line| line.part = Part::Top);
            story = lines.len();
        }
        part = next;
        has_body |= !matches!(part, Part::Story | Part::Aside);
        has_input |= part == Part::Input;
        has_output |= part == Part::Output;
        lines.push(Line { part, text, is_heading: true });
        lines.extend((!rest.trim().is_empty()).then_some(Line {
            part,
            text: rest,
            is_heading: false,
        }));
    }
    set_explanations_aside(&mut lines);
    lines
}

/// Baekjoon explains an example straight below its output, with no heading.
fn set_explanations_aside(lines: &mut [Line]) {
    let (mut fences, mut has_data, mut is_over) = (0, false, false);
    for line in lines.iter_mut().filter(|line| line.part == Part::Examples) {
        if line.is_heading || heading(line.text).is_some() {
            (fences, has_data, is_over) = (0, false, false);
            continue;
        }
        let is_korean = line.text.contains(|c| ('가'..='힣').contains(&c));
        let is_sentence = regex_captures!(r"([다요])\.?\s*$|^\s*※", line.text).is_some();
        is_over |= fences == 2
            || fences == 0 && has_data && is_korean && is_sentence && !line.text.contains('\t');
        fences += usize::from(line.text.starts_with("```"));
        has_data |= !is_margin(line.text) && !is_korean;
        if is_over {
            line.part = Part::Aside;
        }
    }
}
