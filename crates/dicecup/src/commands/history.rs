//! `dicecup history`, `stats`, `delete` and `rename`.

use dicecup_line::reports;
use dicecup_rules::{GameKind, Name};
use dicecup_store::{Filter, Store};
use dicecup_words::say;
use serde_json::json;

use super::source::Id;
use crate::language::words;
use crate::output::{self, Destination};
use crate::{progress, spreadsheet};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    report: ReportArgs,
    /// Show at most this many games [default: 20; with --json or --csv, all]
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    /// Show every game
    #[arg(long, conflicts_with = "limit")]
    all: bool,
}

#[derive(clap::Args)]
pub struct StatsArgs {
    #[command(flatten)]
    report: ReportArgs,
    /// First sort the errors of all older games into habits, however many there are
    #[arg(long)]
    sort_all: bool,
}

#[derive(clap::Args)]
struct ReportArgs {
    /// Only this player's games
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    /// Only this game: duel, yahtzee, yatzy, bobing or mooncake
    #[arg(long)]
    game: Option<GameKind>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    output: Destination,
}

impl ReportArgs {
    fn filter(&self, store: &Store) -> Filter {
        let player = self.player.clone().map(|it| dicecup_app::player_called(store, it, words()));
        Filter { player, game: self.game, guest: None }
    }
}

#[derive(clap::Args)]
pub struct DeleteArgs {
    /// The games' numbers in the history, or last
    #[arg(required = true, value_name = "ID")]
    ids: Vec<Id>,
}

#[derive(clap::Args)]
pub struct RenameArgs {
    /// The player's name now
    old: Name,
    /// The new name; if it is taken, the two become one player
    new: Name,
}

pub fn run(Args { report, limit, all }: Args) -> anyhow::Result<()> {
    let default = if all || report.json || report.csv { u32::MAX } else { reports::HISTORY_PAGE };
    let (store, limit) = (Store::open_to_read()?, limit.unwrap_or(default));
    let games = store.history(&report.filter(&store), 0, limit)?;
    if report.json {
        return report.output.json(&History { games });
    }
    if report.csv {
        return report.output.text(spreadsheet::history(&games));
    }
    if games.is_empty() && store.last()?.is_some() {
        return report.output.text(no_match());
    }
    let has_older = !store.history(&report.filter(&store), limit, 1)?.is_empty();
    let older = if has_older { say!(words(), "command-older-games") + "\n" } else { String::new() };
    report.output.text(reports::history(words(), &games) + &older)
}

fn no_match() -> String {
    say!(words(), "command-no-match") + "\n"
}

/// A type of its own, so that a long history is not copied into a JSON tree first.
#[derive(serde::Serialize)]
struct History {
    games: Vec<dicecup_store::Summary>,
}

pub fn stats(StatsArgs { report: args, sort_all }: StatsArgs) -> anyhow::Result<()> {
    let store = Store::open_to_read()?;
    count_errors(&store, if sort_all { u32::MAX } else { dicecup_system::COUNTED_FOR_STATS })?;
    let stats = store.stats(&args.filter(&store))?;
    match args {
        ReportArgs { json: true, .. } => args.output.json(&json!({ "players": stats })),
        ReportArgs { csv: true, .. } => args.output.text(spreadsheet::stats(&stats)),
        _ if stats.is_empty() && (args.player.is_some() || args.game.is_some()) => {
            args.output.text(no_match())
        }
        _ => args.output.text(reports::stats(words(), &stats)),
    }
}

/// Counts the errors that up to `most` games lack, and says so if more are left.
fn count_errors(store: &Store, most: u32) -> anyhow::Result<()> {
    if store.uncounted_games()? == 0 {
        return Ok(());
    }
    let shared = store.clone();
    let app = dicecup_system::app(Default::default(), move || Ok(shared.clone().into()));
    progress::watch(|done| dicecup_system::count_errors(&app, most, |part| done.report(part)));
    // This stores the last batch.
    app.count_errors();
    if let Some(notice) = dicecup_view::counting(words(), app.uncounted_games()) {
        eprintln!("{}", words().sentences([notice, say!(words(), "command-counting")]));
    }
    Ok(())
}

pub fn delete(args: DeleteArgs) -> anyhow::Result<()> {
    let store = Store::open_default()?;
    let mut ids =
        args.ids.iter().map(|id| id.resolve(&store)).collect::<anyhow::Result<Vec<_>>>()?;
    ids.sort_unstable();
    ids.dedup();
    let mut tables = Vec::new();
    for &id in &ids {
        // A game that cannot be read can still be deleted.
        tables.extend(store.being_played(id).ok().flatten().map(|table| (id, table)));
    }
    store.delete(&ids)?;
    for (id, (code, people)) in tables {
        let playing = dicecup_view::being_played(words(), &code, &people);
        let warning = say!(words(), "command-deleted-in-play", id = id.to_string(), playing);
        output::error(&anyhow::Error::msg(warning));
    }
    ids.iter().try_for_each(|id| {
        output::text(say!(words(), "command-deleted", id = id.to_string()) + "\n")
    })
}

pub fn rename(RenameArgs { old, new }: RenameArgs) -> anyhow::Result<()> {
    let app = dicecup_system::app(Default::default(), || Ok(Store::open_default()?.into()));
    app.saved_games(words())?;
    let games = app.rename(&old, new.clone(), words())?;
    output::text(say!(words(), "command-renamed", old, new, games) + "\n")
}
