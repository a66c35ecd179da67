//! `dicecup`, `play`, `resume` and `practice`: the commands that open line mode or the full screen.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::Context;
use dicecup_app::{App, Coach, Course, Sitting};
use dicecup_coach::Habit;
use dicecup_line::{Console, LineError, LineMode};
use dicecup_rules::{Face, GameKind, Name, parse_faces};
use dicecup_screen::Start;
use dicecup_store::{Store, StoreError};
use dicecup_table::{DiceSource, Setup};
use dicecup_view::Worded;

use dicecup_words::say;

use super::game_args::GameArgs;
use super::seats::Seats;
use super::source::Id;
use crate::farewell::{self, Farewell};
use crate::language::words;
use crate::usage::usage;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    seats: Seats,
    /// Repeatable dice: the same number gives the same game
    #[arg(long, value_name = "N", group = "dice")]
    seed: Option<u64>,
    /// Use these faces in this order, as in "3 2 6"; running out is an error
    #[arg(long, value_name = "FACES", group = "dice", value_parser = script)]
    rolls: Option<Script>,
    /// Throw your own dice and type them in; dicecup keeps score and referees
    #[arg(long, group = "dice")]
    real_dice: bool,
    /// Draw the order of play by lot
    #[arg(long)]
    draw_lots: bool,
}

#[derive(Clone)]
struct Script(Vec<Face>);

fn script(text: &str) -> anyhow::Result<Script> {
    let faces = parse_faces(text)?;
    anyhow::ensure!(!faces.is_empty(), "give at least one face");
    Ok(Script(faces))
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    /// The game's number in the history, or last [default: the last unfinished game]
    id: Option<Id>,
    /// Throw your own dice from here on
    #[arg(long)]
    real_dice: bool,
}

#[derive(clap::Args)]
pub struct PracticeArgs {
    /// Whose mistakes to practise [default: whoever played last]
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    /// The lesson and the drills of one habit; `dicecup lesson` lists them
    #[arg(long, value_name = "NAME")]
    habit: Option<Habit>,
    /// Drill the habit only in this game: yahtzee or yatzy
    #[arg(long, requires = "habit")]
    game: Option<GameKind>,
    /// The same generated puzzles for the same number, in line mode
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn home(plain: bool) -> anyhow::Result<()> {
    open(plain, &app(Store::open_default), Start::Home, LineMode::home)
}

pub fn run(args: Args, plain: bool) -> anyhow::Result<()> {
    let dice = match (args.seed, args.rolls) {
        (Some(seed), _) => DiceSource::Seed(seed),
        (_, Some(Script(faces))) => DiceSource::Script(faces),
        _ if args.real_dice => DiceSource::Real,
        _ => DiceSource::Random,
    };
    let mut setup = Setup::new(args.game.rules()?, args.seats.0, dice)
        .map_err(|error| usage(error.worded(words())))?;
    let app = app(Store::open_default);
    app.settle_names(&mut setup, words()).map_err(usage)?;
    if args.draw_lots {
        app.draw_lots(&mut setup.seats);
    }
    open(plain, &app, Start::New(setup.clone()), |mode| mode.play(setup))
}

pub fn resume(args: ResumeArgs, plain: bool) -> anyhow::Result<()> {
    let app = app(Store::open_to_read);
    let store = app.saved_games(words())?;
    let id = match args.id {
        Some(Id::Number(id)) => id,
        Some(Id::Last) | None => {
            store.last_unfinished()?.with_context(|| say!(words(), "command-none-unfinished"))?
        }
    };
    let mut sitting = Sitting::resume(&app, id, words())?;
    if args.real_dice {
        sitting.switch_to_real_dice()?;
    }
    open(plain, &app, Start::Resume(id), |mode| mode.resume(sitting))
}

pub fn practice(args: PracticeArgs, plain: bool) -> anyhow::Result<()> {
    let PracticeArgs { player, habit, game, seed } = args;
    if let (Some(habit), Some(game)) = (habit, game) {
        super::lesson::expect_habit_of(game, habit)?;
    }
    let (app, course) = (app(Store::open_default), Course { player, habit, game });
    let seed = seed.unwrap_or_else(|| app.fresh_seed());
    open(plain, &app, Start::Practice(course.clone()), |mode| mode.practice(course, seed))
}

pub(super) fn app(open_store: fn() -> Result<Store, StoreError>) -> Arc<App> {
    dicecup_system::app(Coach::default(), move || Ok(open_store()?.into()))
}

/// The full screen on a terminal that can show it, and line mode anywhere else.
pub(super) fn open(
    plain: bool,
    app: &Arc<App>,
    start: Start,
    in_lines: impl FnOnce(&LineMode) -> Result<(), LineError>,
) -> anyhow::Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let farewell = Farewell(app);
    let outcome = if plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        farewell::print_unsaved_on_signal(app);
        in_lines(&LineMode::new(app.clone(), Console::standard(words()))).map_err(Into::into)
    } else {
        dicecup_screen::run(app.clone(), words(), start).map_err(Into::into)
    };
    drop(farewell);
    dicecup_screen::pass_on_signal();
    outcome
}
