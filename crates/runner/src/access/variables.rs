//! The user's environment variables that a confined program is given.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

/// These list folders of libraries, which are part of a toolchain.
const SEARCHED: &str = "LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH \
    COMPILER_PATH GCC_EXEC_PREFIX CONDA_BUILD_SYSROOT LOCPATH PYTHONHOME PYTHONPATH NODE_PATH \
    GEM_HOME GEM_PATH RUBYLIB PERL5LIB";
const OTHERS: &str = "PATH HOME TZ LANG LC_ALL LC_CTYPE LOCALE_ARCHIVE JAVA_HOME DOTNET_ROOT \
    PYTHONUSERBASE PYTHONNOUSERSITE ASDF_DIR ASDF_DATA_DIR NIX_CFLAGS_COMPILE NIX_LDFLAGS NIX_LD \
    NIX_LD_LIBRARY_PATH PYENV_VERSION RBENV_VERSION JENV_VERSION NODENV_VERSION";

/// The command with the variables that were set on it, and of the user's only those above.
pub(crate) fn with_needed_variables(mut command: Command) -> Command {
    let owned =
        |(name, value): (&OsStr, Option<&OsStr>)| Some((name.to_owned(), value?.to_owned()));
    let own = Vec::from_iter(command.get_envs().filter_map(owned));
    let names = SEARCHED.split_whitespace().chain(OTHERS.split_whitespace());
    command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?)))).envs(own);
    command
}

pub(super) fn folders() -> impl Iterator<Item = PathBuf> {
    let lists = SEARCHED.split_whitespace().filter_map(env::var_os);
    lists.flat_map(|list| Vec::from_iter(env::split_paths(&list))).filter(|it| it.is_absolute())
}
