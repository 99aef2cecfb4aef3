//! The things that limits are about, and what the wording shows of each.

use super::notation::{SYMBOL, symbols_in};
use super::{Statement, pattern};
use lazy_regex::regex;

const MOST_ENTITIES: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Class {
    #[default]
    Symbol,
    /// The others have no name in the text. This is "the number of cities".
    Count,
    Length,
    /// A node's or a row's number.
    Label,
    /// How often this value occurs.
    Copies(String),
    Value,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entity {
    pub name: String,
    pub class: Class,
    /// The words before its first mention, or all its words if it has no name.
    pub description: String,
    pub sentence: usize,
    pub section: Option<usize>,
    /// The symbol before it in a list such as `u, v, w`.
    pub follows: Option<String>,
    pub is_bounded: bool,
    /// Whether it has a subscript.
    pub is_list: bool,
    /// As in "N lines".
    pub counts_lines: bool,
    /// As in "N numbers".
    pub counts_things: bool,
}

impl Statement {
    /// Records the symbols of the current sentence. In English only a few words can be symbols.
    pub(super) fn note_symbols(&mut self, section_at: &dyn Fn(usize) -> Option<usize>) {
        let (text, sentence) = (self.current().text.clone(), self.sentences.len() - 1);
        let is_english =
            regex!("[a-z]{2} [a-z]{2}").is_match(&text) && !regex!("[가-힣]").is_match(&text);
        let mut last: Option<(usize, &str)> = None;
        for (place, base, aspect) in symbols_in(&text) {
            let (before, after) = (&text[..place.start], &text[place.end..]);
            let is_compared = before.trim_end().ends_with(['≤', '<', '≥', '>', '='])
                || after.trim_start().starts_with(['≤', '<', '≥', '>', '=']);
            let is_article = ["a", "A", "I"].contains(&base)
                && regex!("^ [a-z]{3}").is_match(after)
                && !after.starts_with(" and");
            let is_short = regex!(r"^[A-Za-z]\d?$").is_match(base) && !is_article;
            if is_english
                && !is_compared
                && !is_short
                && aspect.is_empty()
                && !self.parameters.iter().any(|name| name == base)
            {
                continue;
            }
            // A symbol in a limit is not yet introduced; the prose may do that later.
            let section = section_at(place.start)
                .filter(|_| !is_compared && !regex!("^ ?(?:번째|번 줄|-?th)").is_match(after));
            let gap = last.map(|(end, _)| &text[end..place.start]);
            let is_next =
                gap.is_some_and(|gap| regex!(r"^(?:,|와|과|, and| and)? ?$").is_match(gap));
            let follows = last.filter(|_| is_next && !is_compared).map(|(_, name)| name.to_owned());
            let words = &before[last.map_or(0, |(end, _)| end)..];
            let description = words.rsplit([',', '(', ')']).next().unwrap_or(words).to_owned();
            let name = base.to_owned();
            let position =
                self.entity(Entity { name, description, sentence, section, ..Entity::default() });
            if let Some(entity) = self.entities.get_mut(position) {
                entity.follows = entity.follows.take().or(follows);
                entity.is_list |= aspect == "each";
                entity.counts_lines |= regex!(r"^ ?(?:[-+] ?1 ?)?\)?(?:개의? ?(?:각 )?(?:줄|행)|줄|번째 줄까지|(?:[a-z]+ )?(?:lines|rows))").is_match(after);
                entity.counts_things |=
                    regex!(r"^ ?(?:- ?1 ?)?(?:개|명|[a-z -]{0,16}(?:integers|numbers|characters))")
                        .is_match(after)
                        && !is_compared;
            }
            last = Some((place.end, base));
        }
    }

    /// The position of the entity with this one's name, which is added if it is new.
    fn entity(&mut self, entity: Entity) -> usize {
        self.entities.iter().position(|known| known.name == entity.name).unwrap_or_else(|| {
            let position = self.entities.len();
            self.entities.extend((position < MOST_ENTITIES).then_some(entity));
            position
        })
    }

    pub(super) fn describe_entities(&mut self) {
        for entity in &mut self.entities {
            let mut sides = self.limits.iter().flat_map(|limit| [&limit.left, &limit.right]);
            entity.is_bounded =
                sides.any(|side| symbols_in(side).any(|(_, base, _)| base == entity.name));
        }
        self.entities.retain(|entity| entity.is_bounded || entity.class == Class::Symbol);
    }

    /// The symbols that a phrase stands for.
    pub(super) fn subjects(&mut self, phrase: &str) -> Vec<String> {
        let phrase = regex!(r"(?:의 | )?절[댓대] ?값|absolute values? of ").replace_all(phrase, "");
        let phrase = phrase.trim();
        let copies = regex!(r"(?:^| )'?([^ '가-힣])'?의 (?:개수|수)$").captures(phrase);
        if let Some(found) =
            copies.filter(|found| phrase.contains('\'') || found[1].parse::<u8>().is_ok())
        {
            return vec![self.noun(phrase, Class::Copies(found[1].to_owned()))];
        }
        let is_subject = |(place, base, _): &(std::ops::Range<usize>, &str, &str)| {
            self.entities.iter().any(|entity| entity.name == *base)
                && regex!(r"^(?:$|[,)]|와|과| and|(?:의)? ?(?:값|범위|좌표)$| [a-z])")
                    .is_match(&phrase[place.end..])
        };
        let named = Vec::from_iter(
            symbols_in(phrase).filter(is_subject).map(|(place, ..)| phrase[place].to_owned()),
        );
        if !named.is_empty() {
            return named;
        } else if regex!("^(?:이|그|이들|이 값|그 값|이 (?:두 )?수|이 정수|두 수|It|They|Both)$")
            .is_match(phrase)
            && let Some(given) = self.just_given()
        {
            return given;
        }
        let class = if regex!("(?i)(?:길이|글자 ?수|자릿수)$|length").is_match(phrase) && !regex!("도로|간선|거리|막대|선분|랜선|다리|길의|통로|road|edge").is_match(phrase) {
            Class::Length
        } else if regex!("(?i)(?:[개갯]수|[가-힣]의 수|(?:사람|학생|도시|정점|노드|간선|선수|케이스|종류) 수|크기)$|number of").is_match(phrase) {
            Class::Count
        } else if regex!("(?i)번호|numbered").is_match(phrase) {
            Class::Label
        } else {
            Class::Value
        };
        // "The number of cities" may have been introduced as N.
        let words = phrase.trim_start_matches("각 ").replace(' ', "");
        let is_alias = |entity: &&Entity| {
            entity.class == Class::Symbol
                && words.chars().count() > 1
                && entity.description.replace(' ', "").ends_with(&words)
        };
        match self.entities.iter().find(is_alias) {
            Some(entity) => vec![entity.name.clone()],
            None => vec![self.noun(phrase, class)],
        }
    }

    /// The symbols that the sentence before this one ends by giving.
    fn just_given(&self) -> Option<Vec<String>> {
        let before = &self.sentences[self.sentences.len().checked_sub(2)?].text;
        let list = pattern!(r"({SYMBOL}(?:(?:, ?|와 |과 ){SYMBOL})*)(?:이|가) [가-힣 ]*주어")
            .captures_iter(before)
            .last()?;
        Some(symbols_in(&list[1]).map(|(place, ..)| list[1][place].to_owned()).collect())
    }

    fn noun(&mut self, phrase: &str, class: Class) -> String {
        let (sentence, section) = (self.sentences.len() - 1, self.current().section);
        let is_same = |entity: &&Entity| {
            entity.class == class
                && entity.description == phrase
                && (entity.sentence == sentence || class != Class::Value)
        };
        let name = self
            .entities
            .iter()
            .find(is_same)
            .map_or(format!("noun{}", self.entities.len()), |known| known.name.clone());
        let description = phrase.to_owned();
        self.entity(Entity {
            name: name.clone(),
            class,
            description,
            sentence,
            section,
            ..Entity::default()
        });
        name
    }

    /// The subject itself, where it was its length.
    pub(super) fn plain_subject(&mut self, subject: &str) -> String {
        match (subject.split_once("__"), self.entities.iter().find(|entity| entity.name == subject))
        {
            (Some((base, "length")), _) => base.to_owned(),
            (Some((base, "inner")), _) => format!("{base}__each"),
            (_, Some(entity)) if entity.class == Class::Length => {
                self.noun(&entity.description.clone(), Class::Value)
            }
            _ => subject.to_owned(),
        }
    }

    /// The subject of a bound whose unit is things or people.
    pub(super) fn number_of(&mut self, subject: &str) -> String {
        match self.entities.iter().find(|entity| entity.name == subject) {
            Some(entity) if entity.class == Class::Value => {
                self.noun(&entity.description.clone(), Class::Count)
            }
            Some(entity) if self.parameters.contains(&entity.name) => format!("{subject}__number"),
            _ => subject.to_owned(),
        }
    }

    pub(super) fn length_of(&mut self, subject: &str) -> String {
        match (subject.split_once("__"), self.entities.iter().find(|entity| entity.name == subject))
        {
            (Some((base, "each")), _) => format!("{base}__inner"),
            (_, Some(entity)) if entity.class == Class::Symbol => format!("{subject}__length"),
            (_, Some(entity)) => self.noun(&entity.description.clone(), Class::Length),
            _ => subject.to_owned(),
        }
    }
}
