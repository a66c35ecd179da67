//! `dicecup export`, `import` and `verify`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use dicecup_record::{ReadError, Reader};
use dicecup_store::{GameId, ImportError, Imported, Report, Rescued, Spool, Store, StoreError};
use dicecup_view::{ProofStatus, Worded};
use dicecup_words::say;
use serde_json::json;

use super::source::{self, Id, Source};
use crate::language::words;
use crate::output::{self, Destination};
use crate::usage::usage;

/// The most unreadable games that are named one by one.
const MOST_LOST_NAMED: usize = 10;

#[derive(clap::Args)]
pub struct ExportArgs {
    /// A game's number in the history, last, or all
    #[arg(required_unless_present = "all")]
    id: Option<String>,
    /// Every game, oldest first
    #[arg(long, conflicts_with = "id")]
    all: bool,
    #[command(flatten)]
    destination: Destination,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// Record files, or - for standard input; one with a fault is not imported at all
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The encoding of files that are not Unicode, such as gbk or windows-1252; otherwise guessed
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// A record file, a game's number in the history, or last
    #[arg(value_name = "FILE|ID")]
    source: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

fn encoding(label: &str) -> Result<String, ReadError> {
    Reader::with_encoding(io::empty(), label).map(|_| label.into())
}

pub fn export(args: ExportArgs) -> anyhow::Result<()> {
    let one = args.id.filter(|id| !id.eq_ignore_ascii_case("all")).map(|id| id.parse::<Id>());
    let one = one.transpose().map_err(usage)?;
    // Damage must not keep the games that are still whole from being rescued.
    let (Rescued { store, mut lost }, damage) = match Store::open_to_read() {
        Err(error) if error.is_damage() => match Store::rescue() {
            Ok(rescued) => (rescued, Some(error)),
            Err(_) => return Err(error.into()),
        },
        store => (Rescued { store: store?, lost: Vec::new() }, None),
    };
    if let Some(id) = one {
        let id = id.resolve(&store)?;
        return match lost.into_iter().find(|(lost, _)| *lost == id) {
            Some((_, cause)) => Err(cause.into()),
            None => args.destination.text(store.load(id)?.record),
        };
    }
    let faults = args.destination.stream(|out| {
        let exported = write_all(&store, out, &mut lost)?;
        let Some(faults) = faults(damage, exported, &lost) else { return Ok(None) };
        ensure!(
            !args.destination.replaces_a_file(),
            "it may be a better backup than this rescue, so choose a new name\n{faults}"
        );
        Ok(Some(faults))
    })?;
    faults.map_or(Ok(()), |faults| Err(anyhow!(faults)))
}

/// Counts the games that it writes, and adds to `lost` those that it cannot read.
fn write_all(
    store: &Store,
    out: &mut dyn Write,
    lost: &mut Vec<(GameId, StoreError)>,
) -> anyhow::Result<usize> {
    let mut exported = 0;
    for id in store.ids()? {
        match store.export(id) {
            Ok(Some(record)) => {
                write!(out, "{}{record}", if exported == 0 { "" } else { "\n" })?;
                exported += 1;
            }
            Ok(None) => {}
            Err(cause) => lost.push((id, cause)),
        }
    }
    Ok(exported)
}

fn faults(
    damage: Option<StoreError>,
    exported: usize,
    lost: &[(GameId, StoreError)],
) -> Option<String> {
    let mut lines: Vec<String> = damage.iter().map(ToString::to_string).collect();
    for (id, cause) in lost.iter().take(MOST_LOST_NAMED) {
        lines.push(format!("game {id} was not exported: {cause}"));
    }
    if lines.is_empty() {
        return None;
    }
    lines.push(say!(words(), "command-rescued", exported, lost = lost.len()));
    Some(lines.join("\n"))
}

pub fn import(args: ImportArgs) -> anyhow::Result<()> {
    let store = Store::open_default()?.for_import()?;
    let (mut all, mut faults) = (Report::default(), Vec::new());
    for file in &args.files {
        let report = match import_file(&store, file, args.encoding.as_deref()) {
            Ok(report) => report,
            Err(error) => {
                faults.push(output::with_causes(&error));
                continue;
            }
        };
        if !args.json {
            output::text(format!(
                "{}: {}\n",
                output::inert(file.display()),
                summary(&report.games)
            ))?;
        }
        for warning in report.warnings {
            let warning = format!("{}: {}", file.display(), words().retell(&warning));
            output::error(&anyhow!("{warning}"));
            all.warnings.push(warning);
        }
        all.games.extend(report.games);
    }
    if args.json {
        output::json(&all)?;
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}

fn import_file(store: &Store, path: &Path, encoding: Option<&str>) -> anyhow::Result<Report> {
    let name = path.display();
    let imported = if path == Path::new("-") {
        dicecup_system::import(store, Spool::new(io::stdin(), store.scratch_file()?), encoding)
    } else {
        let file = File::open(path).with_context(|| source::cannot_read(path))?;
        match file.metadata()?.is_file() {
            true => dicecup_system::import(store, file, encoding),
            false => {
                dicecup_system::import(store, Spool::new(file, store.scratch_file()?), encoding)
            }
        }
    };
    imported.map_err(|error| {
        let fault = match &error {
            ImportError::Read(error) => source::in_file(error, path),
            error => format!("{name}: {}", words().retell(&error.to_string())),
        };
        match error {
            ImportError::Interrupted { .. } => anyhow!(fault),
            _ => anyhow!(say!(words(), "command-not-imported", fault)),
        }
    })
}

fn summary(imported: &[Imported]) -> String {
    let added = imported.iter().filter(|game| game.added).count();
    match imported {
        [Imported { id, added: true }] => say!(words(), "command-imported-as", id),
        [Imported { id, added: false }] => say!(words(), "command-saved-as", id),
        _ => say!(words(), "command-imported", added, known = imported.len() - added),
    }
}

pub fn verify(args: VerifyArgs) -> anyhow::Result<()> {
    let games = source::games(&args.source)?;
    let verdicts: Vec<ProofStatus> =
        games.iter().map(|game| ProofStatus::of(&game.record)).collect();
    let checked = || games.iter().zip(&verdicts);
    if args.json {
        let entry = |(game, verdict): (&Source, &ProofStatus)| json!({ "dice": verdict.name(), "reason": verdict.worded(words()), "line": faulty_line(game, verdict) });
        args.output.json(&json!({ "games": checked().map(entry).collect::<Vec<_>>() }))?;
    }
    let (mut reports, mut faults) = (String::new(), Vec::new());
    for (game, verdict) in checked() {
        let (file, text) = (output::inert(&game.label), verdict.worded(words()));
        let report = match faulty_line(game, verdict) {
            Some(line) => say!(words(), "command-at-line", file, line, text),
            None => format!("{file}: {text}"),
        };
        match verdict {
            ProofStatus::Unsound(_) => faults.push(report),
            _ => reports += &(report + "\n"),
        }
    }
    if !args.json {
        args.output.text(reports)?;
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}

fn faulty_line(game: &Source, verdict: &ProofStatus) -> Option<usize> {
    let ProofStatus::Unsound(fault) = verdict else { return None };
    game.lines.get(fault.event()?).copied()
}
