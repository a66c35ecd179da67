//! The ID and FILE arguments that name a game.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, anyhow};
use dicecup_record::{Found, MOST_BYTES, ReadError, Record};
use dicecup_store::{GameId, Store};
use dicecup_words::say;

use crate::language::words;

#[derive(Clone, Copy)]
pub enum Id {
    Number(GameId),
    Last,
}

impl FromStr for Id {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match dicecup_rules::fold(text).as_str() {
            "last" => Ok(Self::Last),
            number => number.parse().map(Self::Number).map_err(|_| "give a game's number, or last"),
        }
    }
}

impl Id {
    pub fn resolve(self, store: &Store) -> anyhow::Result<GameId> {
        match self {
            Self::Number(id) => Ok(id),
            Self::Last => store.last()?.with_context(|| say!(words(), "command-no-games")),
        }
    }
}

/// A game from the store or from a file.
pub struct Source {
    /// `Game 3`, or the file's name.
    pub label: String,
    pub record: Record,
    /// The line of each event, in a file.
    pub lines: Vec<usize>,
}

/// The games that a FILE|ID argument names. A file whose name is an ID is written `./3`.
pub fn games(argument: &Path) -> anyhow::Result<Vec<Source>> {
    if let Some(id) = argument.to_str().and_then(|text| text.parse::<Id>().ok()) {
        let store = Store::open_to_read()?;
        let saved = store.load(id.resolve(&store)?)?;
        return Ok(vec![Source {
            label: say!(words(), "command-game", id = saved.id.to_string()),
            record: saved.record,
            lines: Vec::new(),
        }]);
    }
    let source = |Found { record, lines, .. }| Source {
        label: argument.display().to_string(),
        record,
        lines,
    };
    Ok(read_file(argument)?.into_iter().map(source).collect())
}

/// The records in a file, or with `-` on standard input.
pub fn read_file(path: &Path) -> anyhow::Result<Vec<Found>> {
    let refused = |error: ReadError| anyhow!(in_file(&error, path));
    if path.metadata().is_ok_and(|file| file.len() > MOST_BYTES as u64) {
        return Err(refused(ReadError::TooLarge));
    }
    let bytes = read_up_to_limit(path).with_context(|| cannot_read(path))?;
    dicecup_record::read(&bytes).map_err(refused)
}

pub fn cannot_read(path: &Path) -> String {
    say!(words(), "command-cannot-read", file = path.display().to_string())
}

/// The fault, with its file named.
pub fn in_file(error: &ReadError, path: &Path) -> String {
    let file = path.display().to_string();
    match error {
        ReadError::Line { line, reason } => {
            say!(words(), "command-at-line", file, line, text = words().retell(reason))
        }
        _ => format!("{file}: {}", words().retell(&error.to_string())),
    }
}

/// A pipe has no size to check beforehand.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
