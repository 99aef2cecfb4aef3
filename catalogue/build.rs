//! Finds the folders `JUDGE/NUMBER`, and writes their modules and the list of entries.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each judge's folder and its `Site`, in that type's order.
const JUDGES: [(&str, &str); 2] = [("boj", "Boj"), ("programmers", "Programmers")];

/// The part of a `problem.toml` that the build needs.
#[derive(Deserialize)]
struct Manifest {
    id: Option<String>,
    judge: String,
    number: u32,
    title: Title,
    #[serde(default)]
    former_titles: Vec<String>,
    level: String,
    shape: Option<String>,
}

#[derive(Deserialize)]
struct Title {
    ko: String,
    en: String,
}

/// The code for one folder.
struct Code {
    number: u32,
    module: String,
    entry: String,
}

fn main() -> Result<()> {
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    let (mut modules, mut entries) = (String::new(), String::new());
    for (judge, site) in JUDGES {
        println!("cargo::rerun-if-changed={judge}");
        let mut found = Vec::new();
        for folder in children(&root.join(judge))?.into_iter().filter(|path| path.is_dir()) {
            let placed = |error| format!("{}: {error}", folder.display());
            found.push(code(&folder, judge, site).map_err(placed)?);
        }
        found.sort_by_key(|code| code.number);
        modules.extend(found.iter().map(|code| code.module.as_str()));
        entries.extend(found.iter().map(|code| code.entry.as_str()));
    }
    let list = format!(
        "/// Every built-in problem, by site and then by number.\n\
         pub static ENTRIES: &[Entry] = &[\n{entries}];\n"
    );
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("entries.rs"), modules + &list)?)
}

fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<Result<_>>()?;
    paths.sort();
    Ok(paths)
}

/// The folder's Rust files and its folders of them. A hidden file is an editor's.
fn modules(folder: &Path) -> Result<Vec<String>> {
    let is_module =
        |path: &&PathBuf| path.extension() == Some("rs".as_ref()) || path.join("mod.rs").exists();
    let paths = children(folder)?;
    let names = paths.iter().filter(is_module).filter_map(|path| path.file_stem()?.to_str());
    Ok(names.filter(|name| !name.starts_with('.')).map(str::to_owned).collect())
}

fn code(folder: &Path, judge: &str, site: &str) -> Result<Code> {
    let manifest: Manifest = toml::from_str(&fs::read_to_string(folder.join("problem.toml"))?)?;
    let Manifest { number, title: Title { ko, en }, former_titles, level, .. } = &manifest;
    if manifest.judge != judge || !folder.ends_with(number.to_string()) {
        return Err(format!("problem.toml belongs in {}/{number}", manifest.judge).into());
    }
    let (name, modules) = (format!("{judge}_{number}"), modules(folder)?);
    let has = |module: &str| modules.iter().any(|other| other == module);
    if !has("solve") {
        return Err("there is no solve.rs".into());
    }

    let binding = format!("{name}::solve::BINDING");
    let (mistakes, problem) = if manifest.shape.is_none() {
        (format!("{name}::mistakes::COUNT"), format!("|_| {name}::problem::problem()"))
    } else if has("mistakes") {
        let models = format!("{name}::mistakes::MISTAKES");
        (format!("{models}.flaws.len()"), format!("|space| {models}.problem({binding}, space)"))
    } else {
        ("0".to_owned(), format!("|space| {binding}.problem(space)"))
    };
    let mut extras =
        if has("inputs") { format!("{name}::inputs::EXTRAS") } else { "Extras::NONE".into() };
    if manifest.shape.is_some() {
        let own = format!("violation: {binding}.violation, mended: {binding}.mended");
        extras = format!("Extras {{ {own}, ..{extras} }}");
    }
    let [text, korean, english] = ["problem.toml", "ko.ftl", "en.ftl"].map(|file| {
        let path = folder.join(file);
        if path.exists() { format!("include_str!({path:?})") } else { "\"\"".to_owned() }
    });
    let is_function =
        manifest.shape.as_ref().map_or(judge == "programmers", |shape| shape.contains("solution("));
    let id = manifest.id.clone().unwrap_or(number.to_string());
    let mut inner = String::from_iter(modules.iter().map(|module| format!("pub mod {module}; ")));
    let promise = format!("p{number}-promise");
    if fs::read_to_string(folder.join("en.ftl")).is_ok_and(|words| words.contains(&promise)) {
        inner += &format!("const PROMISE: &str = {promise:?}; ");
    }
    Ok(Code {
        number: *number,
        module: format!("#[path = {folder:?}] mod {name} {{ {inner}}}\n"),
        entry: format!(
            "Entry {{ site: Site::{site}, number: {number}, id: {id:?}, titles: [{ko:?}, {en:?}], \
             former_titles: &{former_titles:?}, level: {level:?}, is_function: {is_function}, \
             manifest: {text}, messages: [{korean}, {english}], mistakes: {mistakes}, \
             extras: {extras}, problem: {problem} }},\n"
        ),
    })
}
