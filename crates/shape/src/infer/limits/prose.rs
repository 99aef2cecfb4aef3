//! Reads bounds that are written in words. Bounds that follow each other share a subject: the one
//! that they describe (`100 이하의 자연수 N`), or else the topic of the clause.

use lazy_regex::regex;
use std::ops::Range;

use super::notation::{SYMBOL, TERM, symbols_in};
use super::{Statement, pattern};
use crate::syntax::Relation::{self, AtLeast, AtMost, Equal, Greater, Less, Unequal};

const UNIT: &str = "(?: ?(?:개|명|자리|자|글자|원|초|분|번|장|대|칸|마리|일|점|도|층|회|가지|권|종류|미터|살|세|시간|줄))?";

struct Bound {
    place: Range<usize>,
    relation: Relation,
    term: String,
    is_weak: bool,
    /// Whether its unit is letters or digits, which makes it a length.
    counts_letters: bool,
}

fn bounds(text: &str) -> Vec<Bound> {
    let forms: [(_, &[Relation]); 14] = [
        (
            pattern!("({TERM}){UNIT} ?(?:번 ?)?(?:부터|에서) ?({TERM}){UNIT} ?(?:까지|사이|범위)"),
            &[AtLeast, AtMost],
        ),
        (
            pattern!("({TERM}){UNIT} ?~ ?({TERM})|({TERM})(?:와|과) ({TERM}) 사이"),
            &[AtLeast, AtMost],
        ),
        (
            pattern!(
                r"(?:between|from) ({TERM}) (?:and|to) ({TERM})|range (?:of )?\[({TERM}), ?({TERM})\]"
            ),
            &[AtLeast, AtMost],
        ),
        (
            pattern!(
                "({TERM}){UNIT} ?보다(?:는)? (?:(?:작|적|짧)거나 같|같거나 (?:작|적)|(?:크|많|길)지 ?않)"
            ),
            &[AtMost],
        ),
        (
            pattern!(
                "({TERM}){UNIT} ?보다(?:는)? (?:(?:크|많|길)거나 같|같거나 (?:크|큰|많)|(?:작|적|짧)지 ?않)"
            ),
            &[AtLeast],
        ),
        (
            pattern!(
                "({TERM}){UNIT} ?(?:이하|이내|(?:을|를|이|가)? ?(?:넘지|넘어가지|초과하지)(?:는)? ?(?:않|못)|(?:을|를) 넘을 수 없)|최대 ({TERM})|많아야 ({TERM})"
            ),
            &[AtMost],
        ),
        (pattern!("({TERM}){UNIT} ?이상|(?:최소|적어도) ({TERM})"), &[AtLeast]),
        (
            pattern!(
                "(?:at most|no(?:t)? (?:more|greater|larger|longer) than|not exceed(?:ing)?|up to|(?:less|smaller) than or equal to) ({TERM})"
            ),
            &[AtMost],
        ),
        (
            pattern!(
                "(?:at least|no(?:t)? (?:less|fewer|smaller) than|(?:greater|larger) than or equal to) ({TERM})"
            ),
            &[AtLeast],
        ),
        (pattern!(r"({TERM})보다 (\d+) (?:작|적)"), &[]),
        (
            pattern!(
                "({TERM}){UNIT} ?(?:미만|보다(?:는)? (?:작|적|짧))|(?:less|smaller) than ({TERM})"
            ),
            &[Less],
        ),
        (
            pattern!(
                "({TERM}){UNIT} ?(?:초과|보다(?:는)? (?:크|큰|큽|많|길))|(?:greater|larger) than ({TERM})"
            ),
            &[Greater],
        ),
        (pattern!("({TERM})(?:이|가) 아(?:니|닌|닙)"), &[Unequal]),
        (
            pattern!(
                r"({TERM})(?:와|과) (?:항상 )?(?:같[다습고으]|동일)|({TERM}){UNIT} ?(?:입니다|이다)"
            ),
            &[Equal],
        ),
    ];
    let mut bounds: Vec<Bound> = Vec::new();
    for (pattern, relations) in forms {
        for found in pattern.captures_iter(text) {
            let place = found.get(0).map_or(0..0, |all| all.range());
            if bounds
                .iter()
                .any(|known| known.place.start < place.end && place.start < known.place.end)
            {
                continue;
            }
            let mut terms =
                Vec::from_iter(found.iter().skip(1).flatten().map(|term| term.as_str().to_owned()));
            // "Shorter than the other by one."
            let relations = if relations.is_empty() { &[Equal] } else { relations };
            if relations == [Equal] {
                terms = vec![terms.join(" - ")];
            }
            let counts_letters =
                regex!(r"^[^가-힣]*(?:최대 |최소 )?[^가-힣]*(?:자리|글자|자[^연])")
                    .is_match(&text[place.start..]);
            let pairs = relations.iter().zip(terms);
            bounds.extend(pairs.map(|(&relation, term)| Bound {
                place: place.clone(),
                relation,
                term,
                is_weak: false,
                counts_letters,
            }));
        }
    }
    let signs = regex!(
        "(음이 아닌|음수가 아닌|non-?negative|(?:자연수|양의 정수) (?:또는|혹은) 0|0 또는 (?:자연수|양))|자연수|양의 정수|양수|양의 실수|positive|natural"
    );
    for found in signs.captures_iter(text) {
        let (place, term) = (
            found.get(0).map_or(0..0, |all| all.range()),
            u8::from(found.get(1).is_none()).to_string(),
        );
        bounds.push(Bound { place, relation: AtLeast, term, is_weak: true, counts_letters: false });
    }
    bounds.sort_by_key(|bound| bound.place.start);
    bounds
}

/// A sentence with a number in the place of each bound that is written in words.
pub(in crate::infer) fn without_bounds(text: &str) -> String {
    let (mut rest, mut end) = (String::new(), 0);
    for Bound { place, .. } in bounds(text).into_iter().filter(|bound| !bound.is_weak) {
        rest += text.get(end..place.start).unwrap_or_default();
        let ending = regex!("^[가-힣]*").find(&text[place.end..]).map_or(0, |it| it.end());
        end = end.max(place.end + ending);
        rest += " 0 ";
    }
    rest + &text[end..]
}

/// The phrase that a stretch of text is about, and what follows that.
fn topic(text: &str) -> Option<(&str, &str)> {
    let is_noun = |before: &str| {
        !before.is_empty() && !regex!("(?:주어지|있|없|하|되|않|같|작|많|넘|나타내|또|에|에서|으로|로|부터|까지|이루|가지|갖|잇|오|가|지나|걸리|들어가|받|쓰이|때|경우|담)$").is_match(before)
    };
    let last_of = |markers: &lazy_regex::Regex| {
        let found =
            markers.find_iter(text).filter(|marker| is_noun(&text[..marker.start()])).last()?;
        Some((&text[..found.start()], &text[found.end()..]))
    };
    let (before, after) = last_of(regex!(
        r"(?:은|는)(?:[ ,]|$)| (?:is|are|will|does|do|has|have|consists?|contains?)\b"
    ))
    .or_else(|| last_of(regex!("(?:이|가|도) (?:모두 |각각 |항상 )?$")))?;
    let start =
        regex!(r"(?:[고며데만서]|단|에는|줄에),? |[.:;] |,? (?:and|where) (?:each|the|all) ")
            .find_iter(before)
            .last();
    Some((&before[start.map_or(0, |start| start.end())..], after))
}

impl Statement {
    pub(super) fn read_prose(&mut self) {
        let text =
            regex!(r" ?\([^()]*[≤≥<>][^()]*\)").replace_all(&self.current().text, "").into_owned();
        self.read_differences(&text);
        let (bounds, mut subjects, mut end) = (bounds(&text), Vec::new(), 0);
        let mut is_absolute = false;
        for (position, bound) in bounds.iter().enumerate() {
            let before = text.get(end..bound.place.start).unwrap_or("");
            let is_joined = |pair: &[Bound]| {
                text.get(pair[0].place.end..pair[1].place.start)
                    .is_none_or(|gap| gap.chars().count() <= 5)
            };
            let run = bounds[position..].windows(2).take_while(|pair| is_joined(pair)).count();
            let after = &text[bounds[position + run].place.end..];
            if position == 0
                || !is_joined(&bounds[position - 1..=position])
                || topic(before).is_some()
                || before.contains("길이")
            {
                is_absolute = regex!("절[댓대] ?값|absolute").is_match(before);
                subjects = self.subjects_of(before, after, &subjects, bound);
            }
            end = end.max(bound.place.end);
            let counts = text[bound.place.clone()].contains(['개', '명'])
                || text[end..].starts_with(['개', '명']);
            for subject in &subjects {
                let subject = if counts { self.number_of(subject) } else { subject.clone() };
                if is_absolute && !bound.is_weak {
                    self.add(
                        &subject,
                        bound.relation.flipped(),
                        &format!("-{}", bracketed(&bound.term)),
                        false,
                    );
                }
                self.add(
                    &subject,
                    bound.relation,
                    &bound.term,
                    bound.is_weak || bound.relation == Equal,
                );
            }
        }
    }

    fn subjects_of(
        &mut self,
        before: &str,
        after: &str,
        earlier: &[String],
        bound: &Bound,
    ) -> Vec<String> {
        let described = pattern!(
            r"^(?:[은는인의 ]|정수|자연수|실수|수|두|세|네|문자열|integers?|numbers?)*({SYMBOL}(?:(?:, ?|와 |과 | and ){SYMBOL})*)(?:[이가을를은는에, .(]|$)"
        );
        let is_length = |text: &str| {
            regex!(r"(?:길이|크기|length)(?:가|는|이| of)? ?(?:각각 |모두 )?$").is_match(text)
        };
        let known = |list: &str| {
            symbols_in(list)
                .all(|(_, base, _)| self.entities.iter().any(|entity| entity.name == base))
        };
        let is_list_of = regex!(r"^ ?(?:[의인은] )?(?:길이|크기)").is_match(after);
        let (subjects, rest) =
            match (described.captures(after).filter(|found| known(&found[1])), topic(before)) {
                (Some(found), _) => (self.subjects(&found[1]), before),
                // A bare "length" or "each element" belongs to the subject before it.
                (_, Some((phrase, _)))
                    if regex!("^(?:그 |각 |모든 )*(?:길이|원소|값|절[댓대]값)$")
                        .is_match(phrase.trim())
                        && !earlier.is_empty() =>
                {
                    let bases = earlier.iter().map(|subject| self.plain_subject(subject));
                    (bases.collect(), before)
                }
                (_, Some((phrase, rest))) => (self.subjects(phrase), rest),
                _ if !earlier.is_empty() => {
                    (earlier.iter().map(|subject| self.plain_subject(subject)).collect(), before)
                }
                _ => match pattern!(r"({SYMBOL}) ?[(,:]? ?(?:which is )?$")
                    .captures(before)
                    .filter(|found| known(&found[1]))
                {
                    Some(found) => (self.subjects(&found[1]), ""),
                    None if bound.relation == Equal => return Vec::new(),
                    None => {
                        let noun = regex!(
                            r"^(?:[은는인의] )? ?([가-힣a-z ]*?)(?:[이가을를은는로] |[,.]|$)"
                        )
                        .captures(after);
                        (self.subjects(noun.as_ref().map_or("", |noun| &noun[1])), before)
                    }
                },
            };
        let wants_length = is_length(rest)
            || is_list_of
            || regex!("^ ?(?:characters|letters|digits)").is_match(after)
            || bound.counts_letters;
        subjects
            .into_iter()
            .map(|subject| if wants_length { self.length_of(&subject) } else { subject })
            .collect()
    }

    /// "A and B differ."
    fn read_differences(&mut self, text: &str) {
        let differ = pattern!(
            r"({SYMBOL})(?:와|과|,| and) ({SYMBOL})(?:은|는|이|가| are) (?:항상 |서로 |always )*(?:다르|다른|다릅|같지 않|같은 경우는 (?:없|주어지지)|different|distinct)"
        );
        for found in differ.captures_iter(text) {
            self.add(&found[1], Unequal, &found[2], false);
        }
    }
}

fn bracketed(term: &str) -> String {
    if term.contains(['+', '-']) { format!("({term})") } else { term.to_owned() }
}
