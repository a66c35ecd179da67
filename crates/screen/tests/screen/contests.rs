//! The daily game and challenges.

use dicecup_screen::Start;
use ratatui::crossterm::event::Event;

use crate::support::Folder;

#[test]
fn the_history_calls_a_daily_game_by_its_name() {
    let folder = Folder::new();
    folder.open(Start::Home).press("d\n ");
    folder.open(Start::Home).press("h").shows("Daily game,").hides("Yahtzee");
}

#[test]
fn a_daily_game_ends_in_its_result_and_makes_a_challenge_for_another_player() {
    let folder = Folder::new();
    let mut window = folder.open(Start::Home);
    window.press("d").shows("Player 1 has not played it yet.").shows("The dice are no secret");
    window.press("\n").play_turns(13);
    window.press("u").shows("A finished daily game cannot be reopened.");
    window.press("\n").shows("This try counts.").shows("Streak: 1 day.");
    window.press("\t").shows("Turn by turn").shows("Player 1 Expert");
    let sent = window.press("s").text();
    let (_, link) = sent.split_once("dicecup challenge").unwrap();

    window.press("⎋⎋⎋").shows("Player 1 scored");
    window.press("pBob\n").shows("Bob has not played it yet.");
    window.press("a").send(Event::Paste(link[..50].into())).press("\n").shows("cut off");
    window.send(Event::Paste(link[50..].into())).press("\n").shows("Player 1's challenge");
    window.press("\n").play_turns(13);
    window.press("\n").shows("Bob and Player 1 both scored").shows("Bob Player 1");
}
