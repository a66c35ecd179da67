//! The coach, the tutor, the review and practice.

use dicecup_app::Course;
use dicecup_rules::Variant;
use dicecup_screen::Start;
use dicecup_table::DiceSource::{Real, Seed};

use crate::support::{Folder, Window, game, script, solo};

/// Writes 0 in every box but the last two, Yahtzee and Chance.
fn endgame(folder: &Folder) -> Window {
    let mut window = folder.open(game(Variant::YAHTZEE, &["Ann"], Real));
    window.press(&"↓\n0\n".repeat(11));
    window
}

#[test]
fn advice_marks_the_game_as_assisted_and_can_be_set_up() {
    let folder = Folder::new();
    let mut window = solo(&folder, "61626 66");
    window.press(" ");
    assert!(!folder.last_record().assisted);
    window.press("c").shows("★ Keep 6 6 6");
    assert!(folder.last_record().assisted);
    window.press("a a\n");
    assert_eq!(folder.last_moves(), "roll 61626, keep 666, roll 66, score yahtzee");
}

#[test]
fn the_tutor_speaks_only_before_a_costly_move() {
    let folder = Folder::new();
    let mut window = solo(&folder, "23456 66666");
    window.press("t \n").shows("Total 40");
    assert!(!folder.last_record().assisted);
    window.press(" ↓\n").shows("Are you sure?").press("\n").shows("Total 40");
    assert!(folder.last_record().assisted);
    window.press("\nb").shows("Total 90").press("u↓\ny").shows("Ann scores 30 in Chance");
}

#[test]
fn the_figures_are_a_key_away_from_the_coach_the_tutor_the_review_and_practice() {
    let (folder, figures) = (Folder::new(), "Points to come, on average (estimate)");
    let mut window = solo(&folder, "66666");
    window.press(" ce").shows("Putting 50 in Yahtzee is best").shows(figures).press("\n");
    window.press("↓e").shows("Score Chance").shows(figures).press("\n");
    window.press("t\n").shows("Are you sure?").hides(figures).press("e").shows(figures);
    window.press("y").shows("Total 30");

    let mut window = folder.open(Start::Home);
    window.press("v").press("n").shows("It makes sure").hides(figures).press("e").shows(figures);
    let mut window = folder.open(Start::Practice(Course::default()));
    window.press("↓\n").shows("It makes sure").hides(figures).press("e").shows(figures);
}

#[test]
fn a_solo_goal_changes_the_advice_and_the_bar() {
    let folder = Folder::new();
    let mut window = endgame(&folder);
    window.press("gt9999\n").shows("A goal is a number from 1 to 2000").press("⌫⌫⌫⌫50\n");
    window
        .press("66666cw")
        .shows("playing for a total of 50")
        .shows("Chance of 50")
        .shows("Ann 100%");
    window.press("↑").press("\n").press("11234").shows("★ Keep 1 1");
}

#[test]
fn the_best_score_is_offered_as_a_goal() {
    let folder = Folder::new();
    endgame(&folder)
        .press("↓\n50\n↓\n20\nng")
        .shows("Beating your best score, 70")
        .press("b")
        .shows("a total of 71");
}

#[test]
fn slow_work_shows_progress_and_points_advice_and_can_be_cancelled() {
    let folder = Folder::new();
    let mut window = solo(&folder, "61626");
    // The points advice is in hand before the goal is set, and the frame comes before any result.
    window
        .press(" cgt300")
        .tap("\n")
        .shows("Points meanwhile")
        .shows("Expected score")
        .shows("x cancel");
    window.press("x").shows("playing for the most points").hides("Points meanwhile");
}

#[test]
fn the_coach_can_play_for_the_win() {
    let folder = Folder::new();
    let mut window = folder.open(game(Variant::YAHTZEE, &["Ann", "Bob"], Seed(1)));
    window.press(" cgw").shows("playing for the win").shows("Win chance (estimate)");
}

#[test]
fn the_review_steps_from_error_to_error() {
    let folder = Folder::new();
    solo(&folder, "66666 23456 23456").press(" ↓\n \n ↑↑\ny");
    let mut window = folder.open(Start::Home);
    window.press("v").shows("The game so far").shows("Luck and errors");
    window.press("n").shows("Turn 1, Ann").shows("Blunder").shows("│ Chance ││ Yahtzee │");
    window.press("n").shows("Turn 3, Ann").press("n").shows("No error comes after this.");
    window.press("b").shows("Turn 1, Ann");
}

#[test]
fn a_mistake_returns_in_practice_until_it_is_solved() {
    let folder = Folder::new();
    solo(&folder, "66666").press(" ↓\n");
    let practice = || folder.open(Start::Practice(Course::default()));
    practice().shows("From your game 1").press("↓\n").shows("Not quite.").shows("0 of 1 right");
    practice().shows("One that you missed before").press("\n").shows("Right!");
    practice().shows("A tricky position").shows("1 of 2 right · 0 of your own to go");
}

#[test]
fn the_stats_lead_from_a_habit_to_its_lesson_and_drills() {
    let folder = Folder::new();
    folder.import(include_str!("../../../../docs/ann-bob.dice"));
    let mut window = folder.open(Start::Home);
    window.press("s").shows("Costliest habit: Collecting the wrong number");
    window
        .press("\n")
        .shows("58 of 100")
        .shows("0 won and 1 lost against Bob")
        .shows("15.2 points");
    window.press("\n").shows("Example 1").press("\n").shows("From your game 1");
    window.press("l").shows("Collecting the wrong number").press("\n");
    window.press("d↓\n").shows("Rolling again is free");
}

#[test]
fn a_duel_mistake_is_a_puzzle_too() {
    let folder = Folder::new();
    folder.open(game(Variant::Duel, &["Ann", "Bob"], script("1111 2233"))).press("3nn");
    let mut window =
        folder.open(Start::Practice(Course { player: "ann".parse().ok(), ..Course::default() }));
    window.shows("You have 4 against 10").press("y").shows("Right!");
}

#[test]
fn a_solo_goal_stays_with_its_game() {
    let folder = Folder::new();
    endgame(&folder).press("gt50\n");
    // The next game starts with the remembered goal, and the one after gives it up.
    solo(&folder, "61626").press(" ");
    assert_eq!(folder.last_record().settings["goal"], "50");
    let Start::New(mut yacht) = game(Variant::YAHTZEE, &["Ann"], script("61626")) else { panic!() };
    yacht.rules = dicecup_rules::Preset::Yacht.rules().into();
    folder.open(Start::New(yacht)).press(" ");
    assert!(!folder.last_record().settings.contains_key("goal"));
    solo(&folder, "61626").press(" gp");
    assert!(!folder.last_record().settings.contains_key("goal"));
    folder.open(Start::Resume(1)).press("66666c").shows("playing for a total of 50");
}

#[test]
fn a_gamble_for_a_goal_is_sound_from_the_table_and_from_the_history() {
    let folder = Folder::new();
    let mut window = endgame(&folder);
    // Only a 30 in Chance reaches the goal, so everything but the 6 is thrown again.
    window.press("gt30\n↓\n0\n").press("655551 1111").press(" 1111\n");
    let at_the_table = window.press("\n3⇲↑↑↑↑").shows("Sound gamble").text();
    let mut later = folder.open(Start::Home);
    assert_eq!(later.press("hv3⇲↑↑↑↑").text(), at_the_table);
}

#[test]
fn the_review_labels_a_stand_in() {
    let folder = Folder::new();
    solo(&folder, "66666 23456").press(" \n \n");
    let mut record = folder.last_record();
    folder.store.delete(&[1]).unwrap();
    record.players[0].stand_in.push(2..4);
    folder.import(&record.to_string());
    let mut window = folder.open(Start::Home);
    window.press("hv").shows("A bot stood in for Ann in 1 turn");
    window.press("3").shows("1 Ann roll").shows("2 Ann bot roll").hides("standing in");
    window.press("↓↓").shows("Played by a bot standing in.");
}
