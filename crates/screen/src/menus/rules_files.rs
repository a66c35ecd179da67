//! Opening and saving a file of rules, by a path that was typed.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use dicecup_record::RulesFile;
use dicecup_rules::{GameKind, NamedRules};
use dicecup_view::Worded;
use dicecup_words::{Words, say};

/// No shell has seen the text, so it may still have its quotes and its `~`.
fn path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

fn refusal(typed: &str, fault: String, words: Words) -> String {
    say!(words, "house-in-file", file = path(typed).display().to_string(), fault)
}

pub(super) fn read(typed: &str, game: GameKind, words: Words) -> Result<NamedRules, String> {
    let bytes = dicecup_system::read_file(&path(typed), RulesFile::MOST_BYTES);
    let bytes = bytes.map_err(|error| refusal(typed, error.worded(words), words))?;
    let rules = RulesFile::read(&bytes).and_then(|file| file.rules(game, &[]));
    rules.map_err(|error| refusal(typed, error.worded(words), words))
}

pub(super) fn expect_new(typed: &str, words: Words) -> Result<(), String> {
    if path(typed).exists() {
        return Err(refusal(typed, say!(words, "screen-house-file-exists"), words));
    }
    Ok(())
}

/// Writes a new file, and says where it is.
pub(super) fn write(typed: &str, text: &str, words: Words) -> Result<String, String> {
    let written = File::create_new(path(typed)).and_then(|mut it| it.write_all(text.as_bytes()));
    let whole = written.and_then(|()| std::path::absolute(path(typed)));
    Ok(whole.map_err(|error| refusal(typed, error.worded(words), words))?.display().to_string())
}
