//! A solver's command line, which is run without a shell.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::str::FromStr;

/// What stands for the file's path in a command.
const PLACEHOLDER: &str = "{}";

/// A solver's command, to be timed on a file with one puzzle on each line.
///
/// It is parsed from words that are quoted as in a POSIX shell, but nothing is expanded and no shell
/// runs it. `{}` stands for the file's path; without `{}` the file is its standard input.
///
/// ```
/// use ninefold_bench::{Rival, RivalError};
///
/// assert!("./solver --input={}".parse::<Rival>().is_ok());
/// assert_eq!("./solver < {}".parse::<Rival>(), Err(RivalError::Operator("<".into())));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// What the report calls it.
    pub(crate) name: String,
    program: OsString,
    arguments: Vec<Argument>,
    /// The highest exit code that means it did its work.
    pub(crate) worst_code: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Text(OsString),
    /// The file's path, after this prefix.
    Path(String),
}

/// Why some text is not a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RivalError {
    /// A quotation mark has no partner.
    #[error("a quotation is not closed")]
    Quote,
    /// It is empty, or starts with `{}`.
    #[error("it must start with a program")]
    NoProgram,
    /// It has this redirection, pipe or separator.
    #[error(
        "no shell runs it, so {0:?} cannot work; leave {{}} out to get the file as standard input"
    )]
    Operator(String),
    /// `{}` is inside a longer word.
    #[error(
        "{{}} must be a whole argument or follow --option=; for a shell, write sh -c '... \"$1\"' sh {{}}"
    )]
    Pasted,
}

impl Rival {
    /// The `solve` of `program`, with these flags. It exits with 1 if a puzzle is not unique.
    pub(crate) fn ninefold(program: &Path, flags: Vec<String>) -> Self {
        let words = ["solve", "--quiet"].map(String::from).into_iter().chain(flags);
        let arguments = words.map(|word| Argument::Text(word.into()));
        Self {
            name: format!("ninefold solve {PLACEHOLDER}"),
            program: program.into(),
            arguments: arguments.chain([Argument::Path(String::new())]).collect(),
            worst_code: 1,
        }
    }

    /// The command for `file`, which is its standard input if no argument names it.
    pub(crate) fn command(&self, file: &Path) -> io::Result<Command> {
        // An absolute path cannot be taken for an option.
        let (file, mut command) = (std::path::absolute(file)?, Command::new(&self.program));
        command.args(self.arguments.iter().map(|argument| match argument {
            Argument::Text(text) => text.clone(),
            Argument::Path(prefix) => OsString::from_iter([prefix.as_ref(), file.as_os_str()]),
        }));
        let named = self.arguments.iter().any(|argument| matches!(argument, Argument::Path(_)));
        command.stdin(if named { Stdio::null() } else { File::open(file)?.into() });
        Ok(command)
    }
}

impl FromStr for Rival {
    type Err = RivalError;

    fn from_str(text: &str) -> Result<Self, RivalError> {
        let mut words = shlex::split(text).ok_or(RivalError::Quote)?.into_iter();
        let program = words.next().filter(|word| !word.contains(PLACEHOLDER));
        Ok(Self {
            name: text.to_owned(),
            program: program.ok_or(RivalError::NoProgram)?.into(),
            arguments: words.map(argument).collect::<Result<_, _>>()?,
            worst_code: 0,
        })
    }
}

/// A path inside a longer word could be run as code by the program, so it is refused there.
fn argument(word: String) -> Result<Argument, RivalError> {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let is_option =
        |text: &str| text.starts_with('-') && text.strip_suffix('=').is_some_and(is_name);
    let redirects = word.trim_start_matches(['1', '2', '&']).starts_with(['<', '>']);
    match word.strip_suffix(PLACEHOLDER) {
        _ if redirects || ["|", "||", "&&", ";"].contains(&&*word) => {
            Err(RivalError::Operator(word))
        }
        Some(prefix) if prefix.is_empty() || is_option(prefix) => Ok(Argument::Path(prefix.into())),
        _ if word.contains(PLACEHOLDER) => Err(RivalError::Pasted),
        _ => Ok(Argument::Text(word.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_nothing_is_expanded() {
        let rival: Rival = r#"'my solver' "$HOME *" --in={} {}"#.parse().unwrap();
        assert_eq!(rival.program, "my solver");
        let paths = ["--in=", ""].map(|prefix| Argument::Path(prefix.into()));
        assert_eq!(rival.arguments, [&[Argument::Text("$HOME *".into())][..], &paths].concat());
    }

    #[test]
    fn what_only_a_shell_could_run_is_refused() {
        for (text, error) in [
            ("sh -c 'solver {}'", RivalError::Pasted),
            ("sh -c 'f={}'", RivalError::Pasted),
            ("solver < {}", RivalError::Operator("<".into())),
            ("solver {} 2>log", RivalError::Operator("2>log".into())),
            ("cat {} | solver", RivalError::Operator("|".into())),
            ("solver 'open", RivalError::Quote),
            ("{}", RivalError::NoProgram),
            (" ", RivalError::NoProgram),
        ] {
            assert_eq!(text.parse::<Rival>().unwrap_err(), error, "{text}");
        }
    }
}
