//! `dicecup simulate`.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use dicecup_coach::{Level, simulate_with};
use dicecup_line::reports;
use dicecup_rules::Rules;

use super::game_args::GameArgs;
use crate::language::words;
use crate::output::Destination;
use crate::progress;
use crate::usage::usage;

const MOST_GAMES: u64 = 1_000_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup simulate yahtzee --bot expert --games 100000
  dicecup simulate yatzy --bot expert --bot casual --games 10000 --seed 1")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// beginner, casual, expert or champion, once for each seat [default: as few experts as can play]
    #[arg(long = "bot", value_name = "LEVEL", value_delimiter = ',')]
    bots: Vec<Level>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// The same seed gives the same result, on any number of cores [default: a new one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Print JSON, with nothing rounded
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let named = args.game.rules()?;
    let rules = named.rules;
    let bots = if args.bots.is_empty() { fewest_experts(rules) } else { args.bots };
    let seed = match args.seed {
        Some(seed) => seed,
        // Short enough to type, and exact in any reader of JSON.
        None => getrandom::u32()?.into(),
    };
    let played = AtomicU64::new(0);
    let run = progress::watch(|done| {
        let count = |games| {
            done.report((played.fetch_add(games, Relaxed) + games) as f64 / args.games as f64)
        };
        simulate_with(rules, &bots, args.games, seed, count)
    });
    let run = run.map_err(|error| usage(format!("{error}: give --bot once for each")))?;
    if args.json {
        args.output.json(&run)
    } else {
        args.output.text(reports::blocks(&dicecup_view::simulation(words(), &run, &named)))
    }
}

fn fewest_experts(rules: Rules) -> Vec<Level> {
    vec![Level::Expert; *rules.kind().seats().start()]
}
