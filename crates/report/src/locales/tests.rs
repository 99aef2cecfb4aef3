//! A missing, unused or mismatched translation fails here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use banrye_problem::{ENTRIES, ProblemSpec};
use lazy_regex::Regex;

use super::{Lang, Texts};

/// Each id with its text. A problem's mistakes are filed as `PROBLEM/ID`.
fn entries(lang: Lang) -> BTreeMap<String, String> {
    let entry = Regex::new(r"(?m)^([\w-]+) =(.*(?:\n +.*)*)").unwrap();
    let own = ENTRIES.iter().map(|entry| (entry.id, lang.pick(entry.messages)));
    let mut entries = BTreeMap::new();
    for (problem, source) in own.chain([("", lang.source())]) {
        lang.bundle(source);
        for found in entry.captures_iter(source) {
            let is_mistake = !problem.is_empty() && !found[1].starts_with(&format!("p{problem}-"));
            let id =
                if is_mistake { format!("{problem}/{}", &found[1]) } else { found[1].to_owned() };
            entries.insert(id, found[2].to_owned());
        }
    }
    entries
}

fn source_under(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.extension() {
        None if path.ends_with("tests") || path.ends_with("vendor") => String::new(),
        None if path.is_dir() => source_under(&path),
        Some(extension) if extension == "rs" || extension == "html" || extension == "mjs" => {
            std::fs::read_to_string(&path).unwrap()
        }
        _ => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_values() {
    let (english, korean) = (entries(Lang::En), entries(Lang::Ko));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    let value = Regex::new(r#"\$(\w+)(?: \}|, ")"#).unwrap();
    let values = |text: &str| {
        value.captures_iter(text).map(|found| found[1].to_owned()).collect::<BTreeSet<_>>()
    };
    for (id, text) in &korean {
        assert_eq!(values(text), values(&english[id]), "{id}");
        let has_words = value.replace_all(text, "").chars().any(char::is_alphabetic);
        assert!(
            text.chars().any(|c| ('가'..='힣').contains(&c)) || !has_words,
            "{id} is not in Korean"
        );
        assert!(
            !english[id].chars().any(|c| ('가'..='힣').contains(&c)) || id == "help-problem",
            "{id} is not in English"
        );
    }
}

#[test]
fn the_code_and_the_translations_use_the_same_ids() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code =
        ["src", "catalogue", "crates"].map(|folder| source_under(&root.join(folder))).concat();
    let defined: BTreeSet<String> =
        entries(Lang::En).into_keys().filter(|id| !id.starts_with("help-")).collect();
    let groups: BTreeSet<&str> = defined
        .iter()
        .filter(|id| !id.contains('/'))
        .filter_map(|id| id.split('-').next())
        .collect();

    let literal =
        Regex::new(r#"(message!\(|t!\([\w.]+,)?\s*"(([a-z]+|p\d+)(?:-[a-z]+)+)""#).unwrap();
    let ids = literal
        .captures_iter(&code)
        .filter(|found| found.get(1).is_some() || groups.contains(&found[3]));
    let mut used: BTreeSet<String> = ids.map(|found| found[2].to_owned()).collect();
    let texts = [Lang::En, Lang::Ko].map(Texts::new);
    // The catalogue does not build without a promise's words, or with words that no promise has.
    used.extend(defined.iter().filter(|id| id.ends_with("-promise")).cloned());
    for listing in ENTRIES.iter().filter(|entry| entry.mistakes > 0) {
        let inputs = ProblemSpec::named(listing.id, &|_| {}).unwrap().inputs.unwrap();
        let mistakes = inputs.problem.mistakes.unwrap();
        for id in mistakes.list().into_iter().map(|it| it.id).chain(mistakes.slow_habits()) {
            // In the source it may look like the id of a shared message.
            used.remove(id);
            used.insert(format!("{}/{id}", listing.id));
            let mut parts = texts.iter().flat_map(|texts| texts.mistake(listing.id, id));
            assert!(parts.all(|part| !part.is_empty()), "{} {id}", listing.id);
        }
    }
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_page_rewords_the_same_messages_in_both_languages() {
    let id = Regex::new(r"(?m)^([\w-]+) =").unwrap();
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| {
        Texts::for_page(lang).bundle();
        Vec::from_iter(id.captures_iter(lang.source_for_page()).map(|found| found[1].to_owned()))
    });
    assert_eq!(english, korean);
    let originals = entries(Lang::En);
    for id in english {
        let names_a_flag = |text: &String| text.contains("--") || text.contains("`banrye");
        assert!(originals.get(&id).is_some_and(names_a_flag), "{id}");
    }
}

#[test]
fn a_difference_is_reworded_without_right_or_wrong() {
    let entry = Regex::new(r"(?m)^([\w-]+) =(.*(?:\n +.*)*)").unwrap();
    let judging = Regex::new("(?i)wrong|right answer|정답|오답|틀[리린렸립]").unwrap();
    // These are said only of inputs that are vouched for, or of built-in problems.
    let vouched =
        Regex::new("^verdict-|-expected$|samples?$|second-bug|passed-hint|tests-hint|small-hint")
            .unwrap();
    let [english, _] = [Lang::En, Lang::Ko].map(|lang| {
        let reworded = entry.captures_iter(lang.source_for_differences());
        let reworded =
            BTreeMap::from_iter(reworded.map(|found| (found[1].to_owned(), found[2].to_owned())));
        let report = lang.pick([include_str!("ko/report.ftl"), include_str!("en/report.ftl")]);
        for found in entry.captures_iter(report).filter(|found| !vouched.is_match(&found[1])) {
            let text = reworded.get(&found[1]).map_or(&found[2], String::as_str);
            assert!(!judging.is_match(text), "{}: {text}", &found[1]);
        }
        reworded
    });
    assert!(english.keys().all(|id| entries(Lang::En).contains_key(id)));
}
