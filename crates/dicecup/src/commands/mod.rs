//! The command line: one module for each command, and a few for the arguments that they share.

mod chart;
mod contest;
mod game_args;
mod handout;
mod hint;
mod history;
mod lesson;
mod manual;
mod odds;
mod play;
mod records;
mod review;
mod rules;
mod seats;
mod serve;
mod simulate;
mod source;

use clap::{Parser, Subcommand};

use clap::CommandFactory;

const AFTER_HELP: &str = "\
Without a command, dicecup opens its home screen.
Games are saved in the platform's data folder, or in DICECUP_HOME.";

/// Yahtzee, Yatzy, Bo Bing and a dice duel, with an exact coach
#[derive(Parser)]
#[command(name = "dicecup", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Use line mode, as for a screen reader, in place of the full screen
    #[arg(long, global = true, display_order = 100)]
    plain: bool,
    /// The language, such as zh, sv, de, es or en [default: DICECUP_LANG; on a terminal, the locale's]
    #[arg(long, global = true, value_name = "TAG", display_order = 101, value_parser = crate::language::named)]
    lang: Option<dicecup_words::Words>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game
    Play(play::Args),
    /// Go on with a saved game
    Resume(play::ResumeArgs),
    /// Play the day's game, on the same dice as everyone else
    Daily(contest::DailyArgs),
    /// Make a challenge of a finished game, or accept one
    Challenge(contest::ChallengeArgs),
    /// Serve tables to browsers and phones
    Serve(serve::Args),
    /// Show a game's rules, with examples
    Rules(rules::Args),
    /// Rank every legal move in a position
    Hint(hint::Args),
    /// Show a game's exact odds
    Odds(odds::Args),
    /// Let bots play each other
    Simulate(simulate::Args),
    /// Show each player's luck and errors in a game
    Review(review::Args),
    /// List what to hand out to whom after a game of mooncake
    Handout(handout::Args),
    /// Solve puzzles made from your own mistakes
    Practice(play::PracticeArgs),
    /// Show the lesson on a habit, or list the habits
    Lesson(lesson::Args),
    /// List saved games, newest first
    History(history::Args),
    /// Show each player's record in each game
    Stats(history::StatsArgs),
    /// Delete saved games
    Delete(history::DeleteArgs),
    /// Rename a player in all saved games
    Rename(history::RenameArgs),
    /// Write game records to standard output
    Export(records::ExportArgs),
    /// Add game records to the saved games
    Import(records::ImportArgs),
    /// Check a game's moves and dice
    Verify(records::VerifyArgs),
    /// Run, check, print or draw a Flowgorithm chart
    Chart(chart::Args),
    /// Print a shell's completion script
    Completions(manual::CompletionsArgs),
    /// Write the man pages into a folder
    Man(manual::ManArgs),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        let Some(command) = self.command else { return play::home(self.plain) };
        match command {
            Command::Play(args) => play::run(args, self.plain),
            Command::Resume(args) => play::resume(args, self.plain),
            Command::Daily(args) => contest::daily(args, self.plain),
            Command::Challenge(args) => contest::challenge(args, self.plain),
            Command::Serve(args) => serve::run(args),
            Command::Rules(args) => rules::run(args),
            Command::Hint(args) => hint::run(args),
            Command::Odds(args) => odds::run(args),
            Command::Simulate(args) => simulate::run(args),
            Command::Review(args) => review::run(args),
            Command::Handout(args) => handout::run(args),
            Command::Practice(args) => play::practice(args, self.plain),
            Command::Lesson(args) => lesson::run(args),
            Command::History(args) => history::run(args),
            Command::Stats(args) => history::stats(args),
            Command::Delete(args) => history::delete(args),
            Command::Rename(args) => history::rename(args),
            Command::Export(args) => records::export(args),
            Command::Import(args) => records::import(args),
            Command::Verify(args) => records::verify(args),
            Command::Chart(args) => chart::run(args),
            Command::Completions(args) => manual::completions(args, Self::command()),
            Command::Man(args) => manual::man(args, Self::command()),
        }
    }
}
