//! The full screen of the real binary, in a pseudo-terminal.
#![cfg(unix)]

#[path = "../common/pty.rs"]
mod pty;
pub mod terminal;

use std::process::Command;

use self::terminal::Terminal;
use crate::support::Home;

/// Turns the tumble off and makes the bots instant, in the settings of an open game.
const QUICK: &str = "o\rj\ro";

fn history(home: &Home) -> serde_json::Value {
    home.call("history --json", "").json()["games"].clone()
}

/// Opens the review of a game that has just ended, quits, and checks what was saved.
fn finish(mut terminal: Terminal, home: &Home) {
    terminal.wait_for("Enter for the review").send("\r").wait_for("The verdict").send("q");
    assert_eq!(terminal.wait_for_exit().exit_code(), 0);
    assert_eq!(history(home)[0]["finished"], true);
    home.call("verify last", "").ok();
}

fn play_cards(game: &str, rounds: usize) {
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home, &format!("play {game} --player Ann --bot casual --seed 1"));
    terminal.send(QUICK);
    for round in 1..=rounds {
        terminal.wait_for_all(&[&format!("round {round} of"), "Ann, press space"]).send(" 12  \r");
    }
    finish(terminal, &home);
}

#[test]
fn yahtzee_is_played_to_the_end() {
    play_cards("yahtzee", 13);
}

#[test]
fn yatzy_is_played_to_the_end() {
    play_cards("yatzy", 15);
}

#[test]
fn a_duel_is_played_to_the_end() {
    let home = Home::new();
    let rolls = "61 66661111 111122226666 33 61 61".replace(' ', "");
    let mut terminal =
        Terminal::open(&home, &format!("play duel --player Ann --player Bob --rolls {rolls}"));
    terminal.send(QUICK).send("123yn111").wait_for("Ann wins the match 5 to 0!").send("q");
    assert_eq!(terminal.wait_for_exit().exit_code(), 0);
    assert_eq!(history(&home)[0]["finished"], true);
}

#[test]
fn bobing_is_played_to_the_end() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play bobing --seed 1");
    terminal.send(QUICK).send(&" ".repeat(30));
    finish(terminal, &home);
}

#[test]
fn mooncake_is_played_to_the_end() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play mooncake --seed 1");
    terminal.send(QUICK).send(&" ".repeat(600));
    finish(terminal, &home);
}

#[test]
fn a_game_begun_at_home_is_resumed_by_name() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.send("\r ").wait_for("2 rolls left").send("q").wait_for_exit();
    Terminal::open(&home, "resume")
        .wait_for_all(&["game 1", "2 rolls left"])
        .send("q")
        .wait_for_exit();
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_signals() {
    let home = Home::new();
    assert_eq!(Terminal::open(&home, "").send("\x03").wait_for_exit().exit_code(), 0);
    for signal in ["TERM", "INT", "HUP"] {
        let mut terminal = Terminal::open(&home, "play yatzy");
        let kill = format!("kill -{signal} {}", terminal.process_id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(terminal.wait_for_exit().signal().is_some());
    }
}

#[test]
fn a_signal_prints_the_game_that_could_not_be_saved() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play yahtzee --rolls 23456");
    let db = rusqlite::Connection::open(home.path().join("dicecup.db")).unwrap();
    let fail = "CREATE TRIGGER broken BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'full'); END";
    db.execute_batch(fail).unwrap();
    terminal.send(" ").wait_for("NOT SAVED");
    let kill = format!("kill -TERM {}", terminal.process_id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(terminal.wait_for_exit().signal().is_some());
    terminal.wait_for("Player 1: roll 23456");
}

#[test]
fn the_terminal_is_restored_before_an_error_is_told() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play yahtzee --rolls 123");
    assert_eq!(terminal.send(" ").wait_for_exit().exit_code(), 1);
    terminal.wait_for("--rolls have run out");
}

/// Runs twice: as the test, and inside its terminal as a game in which a thread panics.
#[test]
fn the_terminal_is_restored_after_a_panic() {
    const INSIDE: &str = "DICECUP_TEST_PANICS_AT";
    if let Some(cue) = std::env::var_os(INSIDE) {
        std::thread::spawn(move || {
            while !std::path::Path::new(&cue).exists() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            panic!("a fault in the background");
        });
        let open = || Ok(dicecup_store::Store::open_default()?.into());
        let app = dicecup_system::app(Default::default(), open);
        return dicecup_screen::run(app, Default::default(), dicecup_screen::Start::Home).unwrap();
    }
    let home = Home::new();
    let mut command = pty::command(std::env::current_exe().unwrap(), home.path());
    command.args(["--exact", "screen::the_terminal_is_restored_after_a_panic", "--nocapture"]);
    command.env(INSIDE, home.path().join("cue"));
    command.env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::spawn(command);
    home.write("cue", "");
    assert_eq!(terminal.wait_for_exit().exit_code(), 101);
    terminal.wait_for("a fault in the background");
}

#[test]
fn resizing_and_the_mouse_work_in_mid_turn() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play yahtzee --seed 1");
    terminal.send(" ").wait_for("game 1").resize(40, 10).wait_for("too small");
    terminal.resize(120, 36).wait_for_all(&["Standings", "2 rolls left"]);
    terminal.send("\x1b[<0;79;6M\x1b[<0;79;6m").wait_for("held").send("q").wait_for_exit();
}

#[test]
fn a_plain_terminal_is_sent_only_ascii_and_no_colour() {
    let home = Home::new();
    let mut command = pty::command(crate::support::BINARY, home.path());
    command.args(["play", "mooncake", "--player", "小明"]);
    command.env("LC_ALL", "C");
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::spawn(command);
    terminal.send(" ").wait_for("Player 2, press space").send("q").wait_for_exit();
    let sent = String::from_utf8(terminal.received).unwrap();
    assert!(sent.is_ascii() && !sent.contains("38;5") && !sent.contains("48;5"), "{sent:?}");
}

#[test]
fn line_mode_warns_a_person_before_it_reopens_a_finished_game() {
    for (answer, is_reopened) in [("\r", false), ("y\rquit\r", true)] {
        let home = Home::new();
        home.call("play yatzy --seed 1", "2\nscore chance\ncall off\n").ok();
        let mut command = pty::command(crate::support::BINARY, home.path());
        command.args(["resume", "1", "--plain"]);
        let mut terminal = Terminal::start(command);
        terminal.send("undo\r").wait_for_all(&["best scores", "Reopen the finished game? (y/n)"]);
        terminal.send(answer).wait_for_exit();
        assert_eq!(history(&home)[0]["finished"], !is_reopened);
    }
}
