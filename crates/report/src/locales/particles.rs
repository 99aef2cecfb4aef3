//! Korean particles, whose form depends on how the word before them ends when it is read aloud.

use fluent_bundle::{FluentArgs, FluentValue};
use lazy_regex::regex_is_match;

/// `WITH($word, "을/를")`: the word, and the first form after a consonant or the second after a vowel.
pub(super) fn with<'a>(values: &[FluentValue<'a>], _named: &FluentArgs) -> FluentValue<'a> {
    let (word, forms) = match values {
        [FluentValue::String(word), FluentValue::String(forms)] => (word.to_string(), forms),
        [FluentValue::Number(number), FluentValue::String(forms)] => {
            (number.as_string().into(), forms)
        }
        _ => return FluentValue::Error,
    };
    let Some((closed, open)) = forms.split_once('/') else { return FluentValue::Error };
    let particle = match ending(&word) {
        Ending::Rieul if open == "로" => open,
        Ending::Rieul | Ending::Consonant => closed,
        Ending::Vowel => open,
    };
    format!("{word}{particle}").into()
}

enum Ending {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

fn ending(word: &str) -> Ending {
    const FINALS: u32 = 28;
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let zeros = word.len() - word.trim_end_matches('0').len();
    match word.chars().next_back() {
        Some(syllable @ '가'..='힣') => match (syllable as u32 - '가' as u32) % FINALS {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // 조 is the only unit of number that ends in a vowel.
        Some('0') if (12..16).contains(&zeros) && !word.contains('.') => Ending::Vowel,
        Some('1' | '7' | '8') => Ending::Rieul,
        Some('0' | '3' | '6') => Ending::Consonant,
        _ => in_english(word.rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()),
    }
}

/// As Korean spells the word. A last e is silent, and a stop closes a syllable only after a short vowel.
fn in_english(word: &str) -> Ending {
    match word {
        _ if regex_is_match!("^r$|le?$", word) => Ending::Rieul,
        _ if regex_is_match!("([mn]|[aeiou][mn]e|ng|ck|(^|[^aeiou])[aeiou][bckpt]|ook)$", word) => {
            Ending::Consonant
        }
        _ => Ending::Vowel,
    }
}

#[test]
fn a_particle_follows_the_sound() {
    for (word, forms, whole) in [
        ("생성기", "이/가", "생성기가"),
        ("합", "을/를", "합을"),
        ("Main.java", "은/는", "Main.java는"),
        ("solution", "이/가", "solution이"),
        ("Possible", "이/가", "Possible이"),
        ("IMPOSSIBLE", "으로/로", "IMPOSSIBLE로"),
        ("name", "은/는", "name은"),
        ("map", "을/를", "map을"),
        ("stack", "이/가", "stack이"),
        ("count", "이/가", "count가"),
        ("value", "이/가", "value가"),
        ("a.cpp", "이/가", "a.cpp가"),
        ("R", "은/는", "R은"),
        ("K", "은/는", "K는"),
        ("1000000000000", "이/가", "1000000000000가"),
        ("20", "이/가", "20이"),
        ("(1, 2)", "을/를", "(1, 2)를"),
        ("7", "으로/로", "7로"),
        ("3", "으로/로", "3으로"),
    ] {
        assert_eq!(with(&[word.into(), forms.into()], &FluentArgs::new()), whole.into());
    }
}
