//! Korean particles, whose form depends on how the word before them ends when it is read aloud.

use fluent_bundle::{FluentArgs, FluentValue};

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

/// English is taken as Korean spells it, where only l, m, n and ng surely close a syllable.
fn ending(word: &str) -> Ending {
    const FINALS: u32 = 28;
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    match word.chars().next_back() {
        Some(syllable @ '가'..='힣') => match (syllable as u32 - '가' as u32) % FINALS {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        Some('1' | '7' | '8' | 'l') => Ending::Rieul,
        Some('0' | '3' | '6' | 'm' | 'n') => Ending::Consonant,
        _ if word.ends_with("ng") => Ending::Consonant,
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
        ("20", "이/가", "20이"),
        ("(1, 2)", "을/를", "(1, 2)를"),
        ("7", "으로/로", "7로"),
        ("3", "으로/로", "3으로"),
    ] {
        assert_eq!(with(&[word.into(), forms.into()], &FluentArgs::new()), whole.into());
    }
}
