//! The page itself, and its scripts.

use std::collections::BTreeMap;

use askama::Template;
use banrye_report::{Lang, Texts, t};
use banrye_runner::{LANGUAGES, Language};
use serde_json::json;

use crate::speech::Speech;

macro_rules! scripts {
    ($($name:literal)*) => {
        [$((concat!($name, ".mjs"), include_str!(concat!("../page/", $name, ".mjs")))),*]
    };
}

const SCRIPTS: [(&str, &str); 15] = scripts!(
    "boxes" "dom" "drafts" "editor" "jobs" "lines" "main" "problem" "recent" "released" "result"
    "saved" "server" "state" "store"
);
const EDITOR: (&str, &str) = ("codemirror.mjs", include_str!("../vendor/codemirror.min.js"));

#[derive(Template)]
#[template(path = "index.html")]
struct Index {
    lang: Lang,
    needs_script: String,
    languages: &'static [&'static Language],
    /// Only the learner's own program is ever PyPy's.
    other_languages: Vec<&'static Language>,
    /// JSON in which no `<` is left to end the script element.
    imports: String,
    words: String,
}

/// `token` goes into the address of each script, as into every request.
pub fn html(lang: Lang, token: &str) -> String {
    let names = SCRIPTS.iter().chain([&EDITOR]).map(|(name, _)| format!("/page/{name}"));
    let imports = BTreeMap::from_iter(names.map(|it| (it.clone(), format!("{it}?token={token}"))));
    let index = Index {
        lang,
        needs_script: t!(Texts::new(lang), "web-needs-script"),
        languages: LANGUAGES,
        other_languages: LANGUAGES.iter().copied().filter(|it| it.id != "pypy").collect(),
        imports: json!({ "imports": imports }).to_string(),
        words: json!(Speech::new().each(Texts::of_page)).to_string().replace('<', "\\u003c"),
    };
    index.render().expect("the template only formats strings")
}

pub fn script(name: &str) -> Option<&'static str> {
    SCRIPTS.iter().chain([&EDITOR]).find(|script| script.0 == name).map(|script| script.1)
}
