//! The menu of what can be done out of turn.

use dicecup_rules::Variant;
use dicecup_table::DiceSource::Real;

use crate::support::{Folder, MOONCAKE, game};

#[test]
fn an_earlier_turn_is_corrected_while_dice_lie_on_the_table() {
    let folder = Folder::new();
    let mut window = folder.open(game(Variant::YAHTZEE, &["Ann", "Bob"], Real));
    window.press("12345\n66666\n12346mc1").shows("Large straight, turn 1: 40 points");
    window.press("1ones 7\n").shows("No roll scores 7 in ones");
    window.press("⌫⌫\n").shows("Corrected: Ann has 1 in Ones, not 40");
    window.press("u").hides("Corrected").press("z").shows("Corrected").press("1 ");
    assert!(folder.last_moves().ends_with("correct 1 large-straight to ones, keep 1"));
}

#[test]
fn people_come_and_go_and_the_game_is_called_off() {
    let folder = Folder::new();
    let mut window = folder.open(game(MOONCAKE, &["Ann", "Bob"], Real));
    window.press("-").shows("Ann forfeits the throw.");
    window.press("maCy\n").shows("Cy joins the game.");
    window.press("mo31").shows("The order of play is now Cy, Ann, Bob.");
    window.press("mg2y").shows("Ann has left the game.");
    window.press("mxy").shows("The game was called off.");
    assert_eq!(folder.last_moves(), "pass, join, order 3 1 2, leave 1, call off");
    window.press("n-");
    assert_eq!(folder.last_record().names(), ["Cy", "Bob"].map(|name| name.parse().unwrap()));
}

#[test]
fn a_wide_review_shows_the_card_as_it_was_before_a_latecomer() {
    let folder = Folder::new();
    let mut window = folder.open(game(Variant::YAHTZEE, &["Ann"], Real));
    window.size = (160, 48);
    window.press("12345\nmaCy\n").shows("Cy joins");
    window.press("⎋v3").shows("Large straight").shows("Rolled 1 2 3 4 5");
}
