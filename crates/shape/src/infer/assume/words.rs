//! What a word is made of: a stated alphabet, the letters in the samples, or one of a few words.

use lazy_regex::regex;
use std::collections::BTreeSet;

use crate::infer::draft::{Class, FieldId, MOST_WORDS, quoted};
use crate::infer::limits::Cue;
use crate::infer::rules::{Comparison, Rules};
use crate::syntax::Relation::AtMost;

impl Rules<'_> {
    /// The error is a field whose words have a grammar, such as a formula's, that a shape cannot keep.
    pub(in crate::infer) fn assume_words(&mut self) -> Result<(), FieldId> {
        let trial = self.trial;
        let mut alphabets: Vec<(FieldId, BTreeSet<char>)> = Vec::new();
        for field in trial.written() {
            let (own, name) = (&trial.draft.fields[field], trial.name(field));
            if let Class::Decimal(places) = own.class {
                self.properties.push(format!("{name}: {places} decimals"));
            }
            if !trial.is_word(field) {
                continue;
            }
            let (stated, is_grid) =
                (self.stated_alphabet(field), trial.plan.is_grid(trial.id(field)));
            let is_pool = |(pool, _): &&(FieldId, _)| {
                trial.is_list(*pool)
                    && trial.items(*pool) != trial.items(field)
                    && trial.holds(&format!("{name}: in {}", trial.name(*pool)))
            };
            let pool = alphabets
                .iter()
                .find(is_pool)
                .filter(|_| !is_grid && own.words.iter().any(|word| word.len() > 1))
                .cloned();
            if pool.is_none() && self.is_listed(field, stated.is_some()) {
                let words = Vec::from_iter(own.words.iter().map(|word| quoted(word)));
                self.assumed.push(format!("{name}: one of {}", words.join(" ")));
                self.listed.push(field);
                self.unbounded.extend(self.is_record(field).then(|| name.to_owned()));
                continue;
            } else if !is_grid
                && (is_formula(&own.letters) || stated.is_none() && self.is_record(field))
            {
                return Err(field);
            }
            self.guessed.extend((stated.is_none() && pool.is_none()).then_some(field));
            let letters = pool
                .as_ref()
                .map(|(_, letters)| letters.clone())
                .or(stated)
                .unwrap_or(own.letters.clone());
            self.properties.push(trial.draft.letters(field, &letters));
            if let Some((pool, _)) = pool {
                self.borrow(field, pool);
            }
            self.spelling(field, &letters, is_grid);
            alphabets.push((field, letters));
        }
        Ok(())
    }

    fn borrow(&mut self, field: FieldId, pool: FieldId) {
        let trial = self.trial;
        let (name, length) = (trial.name(field), &trial.plan.axes[trial.variable(pool).axis].count);
        self.assumed.push(format!("{name}: in {}", trial.name(pool)));
        if let Some((id, _)) = length.as_offset().filter(|_| {
            !self.limited.contains(&field) && trial.draft.fields[field].length.is_none()
        }) {
            let most = self.bounds()[id][1].or(trial.seen(id).map(|seen| seen.1)).unwrap_or(1);
            self.seen.push(Comparison::new(&format!("length({name})"), AtMost, &most.to_string()));
        }
    }

    fn spelling(&mut self, field: FieldId, letters: &BTreeSet<char>, is_grid: bool) {
        let (own, name) = (&self.trial.draft.fields[field], self.trial.name(field));
        let has_outer_spaces = regex!("공백으로 (?:시작|끝)[^.]*수 있|공백[^.]*연속[^.]*수 있")
            .is_match(&self.statement.whole);
        if letters.contains(&' ') && !has_outer_spaces {
            self.keep(format!("{name}: trimmed"), false);
        }
        if own.letters.iter().any(|letter| "([{".contains(*letter)) && !is_grid {
            self.keep(format!("{name}: balanced"), self.statement.says(Cue::Balanced));
        }
        let may_lead = regex!("0으로 시작할 수").is_match(&self.statement.whole);
        if letters.iter().all(char::is_ascii_digit)
            && letters.contains(&'0')
            && !is_grid
            && !may_lead
            && own.length.is_none()
        {
            self.keep(format!("{name}[0] != \"0\""), false);
        }
        if own.words.iter().all(|word| word.len() > 2 && word.ends_with('.'))
            && letters.contains(&' ')
        {
            self.keep(format!("{name}[-1] = \".\""), false);
            self.keep(format!("{name}[0] != \".\""), false);
        }
    }

    /// Letters and digits between spaces are fields of some kind, and not free text.
    fn is_record(&self, field: FieldId) -> bool {
        let letters = &self.trial.draft.fields[field].letters;
        letters.contains(&' ')
            && letters.iter().any(char::is_ascii_digit)
            && !self.statement.says(Cue::Spaces)
    }

    /// Whether the field is one of a few words, such as `enter` and `leave`.
    fn is_listed(&self, field: FieldId, has_alphabet: bool) -> bool {
        let (trial, own) = (self.trial, &self.trial.draft.fields[field]);
        let items: usize = trial.lengths(trial.items(field)).sum();
        let is_quoted = |word: &String| {
            let alone = |sentence: &str| {
                sentence.split(|c: char| !c.is_ascii_alphanumeric()).any(|other| other == word)
            };
            self.statement.whole.contains(&format!("'{word}'")) || alone(&self.statement.whole)
        };
        let has_length = self.stated.iter().any(|known| {
            known.0 == format!("length({})", own.name) || known.2 == format!("length({})", own.name)
        });
        let are_named = own.words.len() > 1 && own.words.iter().all(is_quoted);
        if self.is_record(field)
            && trial.plan.signature.is_some()
            && !has_length
            && own.length.is_none()
            && trial.is_list(field)
            && own.words.len() <= MOST_WORDS
        {
            return true;
        }
        let are_reused =
            own.words.len() <= 4 && items >= 2 * own.words.len() && trial.is_list(field);
        own.length.is_none()
            && !has_length
            && own.words.len() <= 12
            && (are_named || !has_alphabet && (are_reused || own.is_piece))
    }

    /// The smallest alphabet in the text that has all the field's letters.
    fn stated_alphabet(&self, field: FieldId) -> Option<BTreeSet<char>> {
        let seen = &self.trial.draft.fields[field].letters;
        let is_map = self.trial.plan.is_grid(self.trial.id(field))
            && seen.iter().any(|letter| !letter.is_alphanumeric());
        let is_only = self.trial.written().filter(|&other| self.trial.is_word(other)).count() == 1;
        let sentences =
            self.statement.sentences.iter().filter(|sentence| Cue::Alphabet.is_in(&sentence.text));
        let alphabets = sentences
            .filter(|sentence| is_only || self.concerns(sentence, field))
            .filter_map(|sentence| {
                let text = &sentence.text;
                let has = |pattern: &lazy_regex::Regex| pattern.is_match(text);
                let is_any_case = has(regex!("(?i)알파벳|영문|영어|letters"))
                    && !has(regex!("(?i)[소대]문자|(?:lower|upper)-? ?case"));
                let mut letters = spelled_out(text);
                let has_classes =
                    !letters.iter().any(|letter| letter.is_alphanumeric()) || has(regex!("~|부터"));
                let mut add = |is_stated: bool, range: std::ops::RangeInclusive<char>| {
                    letters.extend(range.filter(|_| is_stated && has_classes && !is_map));
                };
                add(
                    has(regex!("(?i)소문자|lower"))
                        || is_any_case && seen.iter().any(char::is_ascii_lowercase),
                    'a'..='z',
                );
                add(
                    has(regex!("(?i)대문자|대[ ,·/]*소문자|upper"))
                        || is_any_case && seen.iter().any(char::is_ascii_uppercase),
                    'A'..='Z',
                );
                let is_binary = has(regex!("0(?:과|,| 또는|이나| and| or) ?1"));
                add(
                    has(regex!("(?i)숫자|digits|0 ?~ ?9|0부터 9"))
                        && !is_binary
                        && (seen.iter().any(char::is_ascii_digit)
                            || has(regex!("숫자(?:로|와|,)"))),
                    '0'..='9',
                );
                add(is_binary, '0'..='1');
                add(has(regex!("괄호")) && seen.contains(&'('), '('..=')');
                // Marks that the samples show are legal, however the text names them.
                let has_own = if is_map { !letters.is_disjoint(seen) } else { !letters.is_empty() };
                letters.extend(seen.iter().filter(|letter| !letter.is_alphanumeric()));
                (has_own
                    && letters.is_superset(seen)
                    && (seen.contains(&' ') || !letters.contains(&' ')))
                .then_some(letters)
            });
        alphabets.min_by_key(BTreeSet::len)
    }
}

/// The letters that a sentence quotes or lists.
fn spelled_out(text: &str) -> BTreeSet<char> {
    let quoted = regex!(r"'(.)'").captures_iter(text).flat_map(|found| found[1].chars().next());
    let lists =
        regex!(r"\b[A-Za-z](?:(?:, ?|와 |과 | 또는 )[A-Za-z])+(?:으?로만? (?:이루|구성)| 중 하나)");
    let listed = lists.find_iter(text).flat_map(|list| list.as_str().chars());
    quoted.chain(listed.filter(char::is_ascii_alphabetic)).collect()
}

fn is_formula(letters: &BTreeSet<char>) -> bool {
    let has = |marks: &str| letters.iter().any(|letter| marks.contains(*letter));
    let has_digits = letters.iter().any(char::is_ascii_digit);
    let has_operands = has_digits
        || letters.iter().any(char::is_ascii_uppercase)
            && !letters.iter().any(char::is_ascii_lowercase);
    has_operands && has("+/") || has_digits && has("([{") || has("<") && has(">") && has(" ")
}
