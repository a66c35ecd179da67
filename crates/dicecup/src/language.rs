//! The language of the command line.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Context;
use clap::ArgMatches;
use dicecup_words::Words;

use crate::usage::usage;

static SETTLED: OnceLock<Words> = OnceLock::new();

/// The language that was [settled](settle).
pub fn words() -> Words {
    SETTLED.get().copied().unwrap_or_default()
}

/// Takes in every language, which must come before arguments that name a box are read.
pub fn prepare() -> anyhow::Result<()> {
    dicecup_words::understand_box_names();
    let Some(folder) = variable("DICECUP_LANGUAGES") else { return Ok(()) };
    Words::learn_all_in(folder.as_ref())
        .with_context(|| format!("cannot read the languages in {folder}"))
}

/// Reads the value of `--lang`.
pub fn named(tag: &str) -> Result<Words, String> {
    let choices = || Words::ENGLISH.either(Words::all().map(Words::tag));
    Words::from_tag(tag).ok_or_else(|| format!("choose {}", choices()))
}

/// The language that was asked for; or else the locale's, if a person reads the output.
pub fn settle(arguments: &ArgMatches) -> anyhow::Result<()> {
    let words = match (arguments.get_one::<Words>("lang"), variable("DICECUP_LANG")) {
        (Some(&words), _) => words,
        (None, Some(tag)) => {
            named(&tag).map_err(|how| usage(format!("DICECUP_LANG is '{tag}': {how}")))?
        }
        _ if io::stdout().is_terminal() && !writes_a_file(arguments) => of_locale(variable),
        _ => Words::ENGLISH,
    };
    SETTLED.get_or_init(|| words);
    Ok(())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn writes_a_file(arguments: &ArgMatches) -> bool {
    let file = arguments.try_get_one::<PathBuf>("output").ok().flatten();
    file.is_some_and(|file| file.as_os_str() != "-")
        || arguments.subcommand().is_some_and(|(_, inner)| writes_a_file(inner))
}

/// As gettext chooses. Windows and macOS may set none of these variables, and are asked instead.
fn of_locale(variable: impl Fn(&str) -> Option<String>) -> Words {
    let Some(locale) = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable) else {
        return Words::choose(&sys_locale::get_locales().collect::<Vec<_>>().join(","));
    };
    let (name, encoding) = locale.split_once('.').unwrap_or((&locale, "utf8"));
    // dicecup writes only UTF-8, which a terminal set to anything else would garble.
    if ["C", "POSIX"].contains(&name)
        || !encoding.to_lowercase().replace('-', "").starts_with("utf8")
    {
        return Words::ENGLISH;
    }
    Words::choose(&format!("{},{name}", variable("LANGUAGE").unwrap_or_default().replace(':', ",")))
}

#[cfg(test)]
mod tests {
    fn tag(variables: &[(&str, &str)]) -> &'static str {
        super::of_locale(|name| variables.iter().find(|it| it.0 == name).map(|it| it.1.into()))
            .tag()
    }

    #[test]
    fn the_locale_decides_the_language() {
        assert_eq!(tag(&[("LANG", "zh_CN.UTF-8")]), "zh");
        assert_eq!(tag(&[("LANG", "en_US.UTF-8"), ("LC_MESSAGES", "sv_SE.utf8")]), "sv");
        assert_eq!(tag(&[("LANG", "fr_FR.UTF-8"), ("LANGUAGE", "ca:es")]), "es");
        assert_eq!(
            tag(&[("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de"), ("LC_ALL", "C.UTF-8")]),
            "en"
        );
        assert_eq!(tag(&[("LANG", "zh_CN.GBK")]), "en");
    }
}
