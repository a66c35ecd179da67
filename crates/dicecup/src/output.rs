//! Results on standard output or in a file, and errors on standard error.

use std::error::Error;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use dicecup_view::Worded;
use dicecup_words::say;
use tempfile::NamedTempFile;

use crate::language::words;

/// Where a command's result goes. A shell's `>` is not enough, since some shells re-encode it.
#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, in UTF-8, in place of standard output
    #[arg(long, value_name = "FILE", display_order = 99, help_heading = None::<&str>)]
    output: Option<PathBuf>,
}

impl Destination {
    /// Hands `write` a buffered writer. A file changes only if `write` succeeds.
    pub fn stream<T>(
        &self,
        write: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        match self.output.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) => to_file(path, write).with_context(|| {
                say!(words(), "command-not-written", file = path.display().to_string())
            }),
            None => buffered(io::stdout().lock(), write),
        }
    }

    /// Whether the result would take the place of a file.
    pub fn replaces_a_file(&self) -> bool {
        self.output.as_deref().is_some_and(Path::is_file)
    }

    /// Writes `text` as it is.
    pub fn text(&self, text: impl Display) -> anyhow::Result<()> {
        self.stream(|out| Ok(write!(out, "{text}")?))
    }

    /// Writes `value` as one line of JSON.
    pub fn json(&self, value: &impl serde::Serialize) -> anyhow::Result<()> {
        self.text(serde_json::to_string(value)? + "\n")
    }
}

fn buffered<T>(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut out = BufWriter::new(out);
    let value = write(&mut out)?;
    out.flush()?;
    Ok(value)
}

/// Writes a draft beside the file, which takes the file's place once it is whole and on the disk.
fn to_file<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        ensure!(!old.is_dir(), "it is a folder");
        if !old.is_file() {
            // A device or a pipe must not be replaced.
            return buffered(File::create(path)?, write);
        }
        ensure!(!old.permissions().readonly(), "it is read-only");
    }
    // A link stays a link, and the file behind it changes.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    ensure!(old.is_none() || !is_database(&path), "it holds the saved games");

    let draft = draft_beside(&path)?;
    if let Some(old) = old {
        // Some file systems, as on memory sticks, have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    let value = buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(value)
}

fn is_database(path: &Path) -> bool {
    ["dicecup.db", "dicecup.db-wal", "dicecup.db-shm"].iter().any(|name| path.ends_with(name))
}

fn draft_beside(path: &Path) -> anyhow::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.context("its folder does not exist")?;
    // Created like any other file, and not with the private mode of a temporary one.
    let create = |draft: &Path| File::create_new(draft);
    Ok(tempfile::Builder::new().prefix("dicecup-").suffix(".part").make_in(folder, create)?)
}

/// Prints `text` as it is. Unlike `print!`, a closed pipe is an error and not a panic.
pub fn text(text: impl Display) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

/// Prints `value` as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    text(serde_json::to_string(value)? + "\n")
}

/// Reports an error on standard error.
pub fn error(error: &anyhow::Error) {
    // With standard error gone too, the exit code is all that is left to say.
    let _ = writeln!(io::stderr(), "dicecup: {}", inert(with_causes(error)));
}

/// An error and all that led to it, in the reader's language.
pub fn with_causes(error: &anyhow::Error) -> String {
    let worded = |cause: &(dyn Error + 'static)| match cause.downcast_ref::<io::Error>() {
        Some(cause) => cause.worded(words()),
        None => words().retell(&cause.to_string()),
    };
    error.chain().map(worded).collect::<Vec<_>>().join(": ")
}

/// `text` without the control characters that a file's name could send to the terminal.
pub fn inert(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "?")
}
