//! Holds the program to what its releases answered. README.md in this folder describes the scripts.

mod answer;
mod json;
#[path = "../common/pty.rs"]
mod pty;
mod screen;
mod script;
mod server;
mod stage;
mod stored;
mod tables;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use answer::Views;
use script::Script;
use stage::Stage;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");

macro_rules! scripts {
    ($($name:ident),*) => {
        $(#[test] fn $name() { run(concat!(stringify!($name), ".txt")) })*
    };
}

scripts!(
    cli_coach,
    cli_estimates,
    cli_flags,
    cli_odds,
    cli_saved,
    line_cards,
    line_menus,
    line_others,
    stored,
    web_archive,
    web_coach,
    web_errors,
    web_lobby,
    web_real,
    web_rolled,
    web_socket,
    web_unsaved
);

fn run(name: &str) {
    if let Some(binary) = std::env::var_os("DICECUP_RECORD") {
        return record(Path::new(&binary), name);
    }
    let releases = fs::read_dir(RELEASES).unwrap().map(|folder| folder.unwrap().path());
    let releases: Vec<PathBuf> = releases.filter(|folder| folder.join(name).exists()).collect();
    assert!(!releases.is_empty(), "no release has {name}");
    releases.iter().for_each(|release| check(release, name));
}

fn check(release: &Path, name: &str) {
    let path = release.join(name);
    let mut stage = Stage::new(Path::new(env!("CARGO_BIN_EXE_dicecup")), release);
    let (mut views, mut failed) = (Views::default(), 0);
    for step in Script::read(&path).steps {
        let place = format!("{}:{}: {:.200}", path.display(), step.line, step.text);
        let _blame = Blame(&place);
        let faults = match stage.perform(&step.text) {
            Some(answer) => answer.departures_from(&step.answer, &mut views),
            None => Vec::new(),
        };
        if !faults.is_empty() {
            eprintln!("{place}\n    {}", faults[..faults.len().min(8)].join("\n    "));
            failed += 1;
        }
    }
    assert!(failed == 0, "{failed} steps of {name} are not answered as the release did");
}

fn record(binary: &Path, name: &str) {
    assert!(binary.is_absolute(), "DICECUP_RECORD takes the full path of a released binary");
    let version = Command::new(binary).arg("--version").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let release = Path::new(RELEASES).join(version.split_whitespace().last().unwrap());
    let mut script = Script::read(&release.join(name));
    let (mut stage, mut views) = (Stage::new(binary, &release), Views::default());
    stage.is_recording = true;
    for step in &mut script.steps {
        let _blame = Blame(&step.text);
        let answer = stage.perform(&step.text);
        step.answer = answer.map(|answer| answer.lines(&mut views)).unwrap_or_default();
    }
    script.write(&release.join(name));
}

/// Names the step that could not be carried out.
struct Blame<'a>(&'a str);

impl Drop for Blame<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("stopped at {}", self.0);
        }
    }
}
