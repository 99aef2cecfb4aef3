//! Where a collection comes from, and what that calls it.

use std::path::Path;

use banrye_core::{Error, Result, message};
use lazy_regex::{regex_is_match, regex_replace_all};

/// What stands for testcase.ac's repository in the place of a path or a URL.
pub const TESTCASE_AC: &str = "testcase.ac";
const TESTCASE_AC_URL: &str = "https://github.com/testcase-ac/testcase-ac";
/// The name that its URL gives it, and so does a clone's folder. An unpacked ZIP file's starts so.
pub(crate) const TESTCASE_AC_NAME: &str = "testcase-ac";

/// A folder's absolute path, or a whole URL.
pub(super) fn resolved(source: &str) -> Result<String> {
    if Path::new(source).is_dir() {
        let path = std::path::absolute(source)
            .map_err(|error| Error::io("io-read", source.as_ref(), &error))?;
        return Ok(path.display().to_string());
    }
    match source.trim().trim_end_matches('/') {
        short if is_testcase_ac(short) => Ok(TESTCASE_AC_URL.to_owned()),
        short if short.starts_with("github.com/") => Ok(format!("https://{short}")),
        whole if is_url(whole) => Ok(whole.to_owned()),
        _ => Err(message!("collection-no-source", source).into()),
    }
}

pub(super) fn is_testcase_ac(name: &str) -> bool {
    regex_is_match!(r"(?i)^(https?://)?(www\.)?testcase[.-]ac$", name)
}

pub(super) fn is_url(source: &str) -> bool {
    regex_is_match!(r"^((https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:)", source)
}

/// The last part of a path or a URL, as the name of a folder on any system.
pub(super) fn name_for(source: &str) -> String {
    let real = Path::new(source).canonicalize().ok().filter(|_| Path::new(source).is_absolute());
    let source = real.map_or(source.to_owned(), |path| path.display().to_string());
    let mut parts = source.rsplit(['/', '\\', ':']).map(|part| part.trim_end_matches(".git"));
    let last = parts.find(|part| !part.is_empty()).unwrap_or_default();
    let plain = String::from_iter(
        last.chars().map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' }),
    );
    let plain = regex_replace_all!("-+", plain.trim_matches('-'), "-");
    if plain.is_empty() { "problems".to_owned() } else { plain.into_owned() }
}
