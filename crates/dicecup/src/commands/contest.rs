//! `dicecup daily` and `challenge`.

use std::path::Path;

use anyhow::{Context, anyhow};
use dicecup_line::reports;
use dicecup_rules::Name;
use dicecup_screen::Start;
use dicecup_store::Store;
use dicecup_table::{Challenge, ChallengeError, Contest};
use dicecup_view::{self as view, Worded};
use dicecup_words::say;

use super::play;
use super::source::{self, Id};
use crate::language::words;
use crate::output;
use crate::usage::usage;

#[derive(clap::Args)]
pub struct DailyArgs {
    /// The day whose game to play, as in 2026-12-25, or yesterday [default: today]
    #[arg(long, value_name = "DATE")]
    date: Option<String>,
    /// The same as --date, so that the first of the lines to share is a command
    #[arg(value_name = "DATE", conflicts_with = "date", hide = true)]
    shared_date: Option<String>,
    /// Who plays [default: whoever played last]
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
}

#[derive(clap::Args)]
pub struct ChallengeArgs {
    /// A link or a code to accept; or to make one, a record file, a game's number or last
    #[arg(value_name = "LINK|FILE|ID", default_value = "last")]
    source: Vec<String>,
    /// Who accepts, or whose game is to be beaten [default: whoever played last; every person]
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    /// Make a link to dicecup's pages at this address
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

pub fn daily(args: DailyArgs, plain: bool) -> anyhow::Result<()> {
    let date = args.date.or(args.shared_date).unwrap_or_else(|| "today".into());
    let day = dicecup_app::read_day(words(), &date, dicecup_system::today()).map_err(usage)?;
    play_for(Contest::Daily(day), args.player, plain)
}

pub fn challenge(args: ChallengeArgs, plain: bool) -> anyhow::Result<()> {
    // A link that was broken into lines arrives as several arguments.
    let source = args.source.join(" ");
    if source == "-" || source.parse::<Id>().is_ok() || Path::new(&source).is_file() {
        return make(Path::new(&source), args.player.as_ref(), args.site.as_deref());
    }
    let challenge: Challenge =
        source.parse().map_err(|error: ChallengeError| usage(error.worded(words())))?;
    play_for(challenge.into(), args.player, plain)
}

fn play_for(contest: Contest, player: Option<Name>, plain: bool) -> anyhow::Result<()> {
    let app = play::app(Store::open_default);
    let tries = app.tries(contest, player, dicecup_system::today(), words()).map_err(usage)?;
    play::open(plain, &app, Start::Contest(tries.clone()), |mode| mode.contest(&tries))
}

fn make(source: &Path, player: Option<&Name>, site: Option<&str>) -> anyhow::Result<()> {
    let record = source::games(source)?.pop().expect("a source has at least one game").record;
    let challenges = match player {
        Some(name) => {
            let seat_among = |names: Vec<Name>| names.iter().position(|it| it.key() == name.key());
            let seat =
                seat_among(record.names()).or(seat_among(view::player_names(words(), &record)));
            let seat = seat.with_context(|| say!(words(), "challenge-not-seated", name))?;
            Challenge::to_beat(&record, seat).map(|only| vec![only])
        }
        None => Challenge::all_in(&record),
    };
    let challenges = challenges.map_err(|error| anyhow!(error.worded(words())))?;
    let report = |it| reports::challenge(words(), &view::challenge(words(), it), site);
    output::text(challenges.iter().map(report).collect::<Vec<_>>().join("\n"))
}
