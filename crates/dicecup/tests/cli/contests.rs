//! `dicecup daily` and `challenge`, in line mode.

use dicecup_rules::Variant;

use crate::support::Home;

const DAILY: &str = "daily 2024-02-29 --player Ann";

/// Fills these of the boxes in order, each from a first roll.
fn turns(boxes: std::ops::Range<usize>) -> String {
    let card = Variant::YAHTZEE.card_rules().unwrap().categories().iter();
    card.take(boxes.end).skip(boxes.start).map(|name| format!("score {name}\n")).collect()
}

#[test]
fn a_daily_game_is_left_resumed_shown_again_and_sent_to_a_friend() {
    let (home, friend) = (Home::new(), Home::new());
    home.call(DAILY, turns(0..5))
        .ok()
        .says(&["Daily game, 2024-02-29", "anyone could work them out"]);
    let ending = [
        "Turn by turn",
        "Expert",
        "Errors",
        "Streak",
        "This try counts",
        "dicecup daily 2024-02-29",
    ];
    home.call(DAILY, turns(5..13)).ok().says(&ending);
    home.call(DAILY, "").ok().says(&ending).says(&["Type again"]);
    home.call(DAILY, format!("again\n{}", turns(0..13))).ok().says(&["only practice", "Try 2."]);
    home.call("verify 1", "").ok();

    let sent = home.call("challenge 1", "").ok().says(&["Ann scored"]).out;
    let command = sent.lines().last().unwrap().strip_prefix("dicecup ").unwrap();
    let accepted = friend.call(&format!("{command} --player Bob"), turns(0..13));
    accepted.ok().says(&["Ann's challenge", "Turn by turn", "Bob and Ann both scored"]);
    friend.call(&command[..60], "").fails(2, "cut off");
    home.call("challenge --site https://a.test/dice/", "")
        .ok()
        .says(&["https://a.test/dice/#/challenge/dcx"]);
}

#[test]
fn a_try_keeps_its_dice_and_undoing_a_roll_makes_it_practice() {
    let home = Home::new();
    home.call(DAILY, "keep none\nundo\n").ok();
    home.call("resume --real-dice", "").fails(1, "its own dice");
    home.call("resume", turns(0..13)).ok().says(&["had help", "With help."]);
    home.call("daily --date 2999-01-01", "").fails(2, "not yet 2999-01-01");
    home.call("daily --date soon", "").fails(2, "'soon' is not a date");
}
