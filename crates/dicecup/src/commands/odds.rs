//! `dicecup odds`.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use dicecup_line::reports;

use super::game_args::GameArgs;
use crate::language::words;
use crate::output::Destination;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print JSON, with nothing rounded
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let named = args.game.rules()?;
    let percent = AtomicU8::new(0);
    let count = || {
        dicecup_coach::odds_with(named.rules, |done| percent.store((100.0 * done) as u8, Relaxed))
    };
    let odds = progress::watch("Counting", || f64::from(percent.load(Relaxed)) / 100.0, count);
    if args.json {
        args.output.json(&odds)
    } else {
        args.output.text(reports::blocks(&dicecup_view::odds(words(), named, &odds).report))
    }
}
