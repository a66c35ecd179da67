//! Times the real program's launch and reports, on an empty store and on a large one.
//!
//! `GAMES` sets the size of the large store (100,000). `KEEP` names a new folder to leave it in.

use std::io::{BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use dicecup_coach::{Bot, Level};
use dicecup_dice::Key;
use dicecup_record::{Player, Record};
use dicecup_rules::{Game, Name, Variant};
use dicecup_store::Store;

fn main() -> anyhow::Result<()> {
    let games: usize = std::env::var("GAMES").map_or(Ok(100_000), |games| games.parse())?;
    let scratch = tempfile::tempdir()?;
    let large = std::env::var_os("KEEP").map_or(scratch.path().join("large"), PathBuf::from);
    fill(&Store::open(&large)?, games)?;
    let bytes = large.join("dicecup.db").metadata()?.len();
    println!(
        "{games} games take {} MB. Medians, to the first prompt or to the end:",
        bytes / 1_000_000
    );

    let new_folder = |run| scratch.path().join(format!("new-{run}"));
    report("first launch ever", 21, |run| time(&new_folder(run), "play yahtzee", "Type 1"))?;
    for (label, home) in [("no games", new_folder(0)), ("large store", large)] {
        for (args, runs, last_words) in [
            ("--plain", 21, "Type 1"),
            ("play duel", 21, "->"),
            ("play yahtzee", 21, "Type 1"),
            ("history", 21, ""),
            ("stats", 5, ""),
        ] {
            report(&format!("{label}: {args}"), runs, |_| time(&home, args, last_words))?;
        }
    }
    Ok(())
}

/// Two-player games of every kind among six people: 200 different ones, at many dates.
fn fill(store: &Store, games: usize) -> anyhow::Result<()> {
    let samples = (0..200).map(sample).collect::<anyhow::Result<Vec<_>>>()?;
    let mut file = BufWriter::new(store.scratch_file()?);
    for number in 0..games {
        let mut record = samples[number % samples.len()].clone();
        record.date = jiff::Timestamp::from_second(1_600_000_000 + 60 * number as i64).ok();
        writeln!(file, "{record}")?;
    }
    let mut file = file.into_inner()?;
    file.rewind()?;
    dicecup_system::import(&store.for_import()?, file, None)?;
    Ok(())
}

fn sample(seed: usize) -> anyhow::Result<Record> {
    let game = Game::new(Variant::ALL[seed % Variant::ALL.len()], 2)?;
    let mut bot = Bot::new(Level::Casual, seed as u64);
    let game = Key::from_seed(seed as u64).play_out(game, |game| bot.choose(game))?;
    let players = [seed % 3, 3 + seed / 3 % 3].map(|seat| Player::new(Name::for_seat(seat), None));
    Ok(Record::new(game, players.into()))
}

/// From launch until `last_words` are printed, or without any until the output ends.
fn time(home: &Path, args: &str, last_words: &str) -> anyhow::Result<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicecup"));
    command
        .args(args.split(' '))
        .env("DICECUP_HOME", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn()?;
    let (mut text, mut chunk) = (String::new(), [0; 65_536]);
    while last_words.is_empty() || !text.contains(last_words) {
        match child.stdout.as_mut().expect("it is piped").read(&mut chunk)? {
            0 => break,
            read => text += &String::from_utf8_lossy(&chunk[..read]),
        }
    }
    let elapsed = start.elapsed();
    anyhow::ensure!(child.wait()?.success() && text.contains(last_words), "{args} failed: {text}");
    Ok(elapsed)
}

fn report(
    label: &str,
    runs: usize,
    run: impl Fn(usize) -> anyhow::Result<Duration>,
) -> anyhow::Result<()> {
    let mut times = (0..runs).map(run).collect::<anyhow::Result<Vec<_>>>()?;
    times.sort_unstable();
    println!("{label:<28}{:>9.1} ms", times[runs / 2].as_secs_f64() * 1e3);
    Ok(())
}
