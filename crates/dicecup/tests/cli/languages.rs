//! Choosing a language, and what does and does not follow it.

use std::collections::BTreeSet;
use std::io::Write;

use crate::support::Home;

const GAME: &str = include_str!("../../../../docs/ann-bob.dice");

/// Both outputs of `dicecup ARGS`, with these variables set.
fn output(home: &Home, variables: &[(&str, &str)], args: &str, input: &str) -> String {
    let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
    let mut child = command.envs(variables.iter().copied()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_pipe_gets_english_unless_a_language_is_asked_for() {
    let home = Home::new();
    let rules = |variables, args| output(&home, variables, args, "");
    assert!(rules(&[("LC_ALL", "sv_SE.UTF-8")], "rules yatzy").contains("Full house"));
    assert!(rules(&[("DICECUP_LANG", "sv")], "rules yatzy").contains("Kåk"));
    assert!(rules(&[("DICECUP_LANG", "sv")], "rules yatzy --lang de").contains("Dreierpasch"));
    assert!(
        rules(&[("DICECUP_LANG", "tlh")], "rules yatzy")
            .contains("DICECUP_LANG is 'tlh': choose en, ")
    );
    home.call("--lang tlh rules yatzy", "").fails(2, "choose en, ");
}

#[test]
fn boxes_are_understood_in_any_language_and_written_in_english() {
    let home = Home::new();
    let typed = "2\nscore kåk\n大顺\nscore Dreierpasch\nscore escalera menor\nscore dreierp\n";
    home.call("play yahtzee --seed 1 --lang de", typed).ok();
    let boxes = [
        "score full-house",
        "score large-straight",
        "score three-of-a-kind",
        "score small-straight",
    ];
    home.call("export last --lang zh", "").ok().says(&boxes);
    home.call(
        "import -",
        "game: yatzy\nplayer: Åsa\nÅsa: Två par 22\nÅsa: roll 12345, liten stege",
    )
    .ok();
    home.call("export last", "").ok().says(&["write two-pairs 22", "score small-straight"]);

    let rows = "Einser;3\nZweier;6\nDreier;9\nVierer;12\nFünfer;15\nSechser;18\nBonus;35\nDreierpasch;20\n\
        Viererpasch;0\nFull House;25\nKleine Straße;30\nGroße Straße;40\nKniffel;50\nChance;22\nEndsumme;285";
    home.call("import -", format!(";Jörg\n{rows}")).ok();
    assert_eq!(
        home.call("history --json --lang de --player Jörg", "").json()["games"][0]["players"][0]["score"],
        285
    );
    let english = home.call("hint yatzy --dice 22333 --open full-house,chance --json", "").json();
    let swedish = home.call("hint yatzy --dice 22333 --open kåk,chans --json --lang sv", "").json();
    assert_eq!(english["moves"][0]["move"], swedish["moves"][0]["move"]);
    assert_eq!(english["moves"][0]["move"], "score full-house");
}

#[test]
fn given_names_are_shown_and_understood_in_the_language_and_stored_in_english() {
    let home = Home::new();
    let typed = "2\nwrite chance 20\ncorrect Spieler 1 chance 21\njoin Expert\ncall off\n";
    home.call("play yatzy --player Ann --bot beginner --lang de", "2\nquit\n").ok();
    home.call("play yatzy --real-dice --lang de", typed).ok();
    home.call("export last --lang de", "").ok().says(&[
        "player: Player 1",
        "player: Expert",
        "chance 21",
    ]);
    home.call("history --lang zh", "").ok().says(&["玩家1 21", "Expert 0", "新手 0"]);
    home.call("history --lang de --player Anfänger", "").ok().says(&["Ann 0, Anfänger 0"]);
    let games = home.call("history --lang de --json", "").json()["games"].take();
    assert_eq!(games[1]["players"][1]["name"], "Beginner");
    home.call("rename 玩家1 Bo --lang zh", "").ok();
    home.call("history", "").ok().says(&["Bo 21"]);
}

/// The words that are typed, and the program's name.
const TYPED: &str = "dicecup DICECUP keep reroll score full house card goal win hint chances undo rules quit \
    prizes auto play stay roll write challenge";

/// In the made-up language, whatever is in Latin letters has not come from the catalogue.
#[test]
fn line_mode_has_no_english_left_over() {
    let home = Home::new();
    dicecup_words::check::write_made_up(&home.path().join("languages")).unwrap();
    let made_up = [("DICECUP_LANGUAGES", "languages"), ("DICECUP_LANG", "qaa")];
    let card = dicecup_rules::Variant::YAHTZEE.card_rules().unwrap().categories();
    let turns: String =
        card.iter().map(|it| format!("keep none\nscore {it}\nscore {it}\n")).collect();
    let slips =
        "help\nhint\nhint all\ncard\nrules\nkeep 7\nscore 9\nscore s\n9\nchances\nchances\nundo\n";
    let play = |game: &str| format!("play {game} --seed 1 --player Аня --player Боб");
    let record = |lines: &str| format!("game: yahtzee\nplayer: Аня\n{lines}");
    let calls = [
        (play("yahtzee"), format!("1\n2\n{slips}{turns}3\n")),
        (play("duel"), "1\n2\n3\nhint\nhelp\ny\nn\n4\n9\n5\n".into()),
        (play("bobing"), "1\n2\n".into()),
        (play("mooncake"), "\nhelp\nprizes\nauto\n".into()),
        ("daily --date 2024-02-29 --player Аня".into(), turns.clone()),
        ("play yatzy --seed 1 --bot expert --bot expert".into(), "2\n".into()),
        ("play duel --seed 1".into(), "1\nleave Аня\n5\n".into()),
        ("play bobing --seed 1 --bot casual".into(), "1\n2\n".into()),
        ("review last --steps".into(), String::new()),
        ("daily --date 2024-02-28".into(), "score chance\ncall off\n".into()),
        ("history".into(), String::new()),
        ("stats".into(), String::new()),
        ("simulate yatzy --bot casual --bot beginner --games 2".into(), String::new()),
        ("--plain".into(), "6\n7\n8\n9\n10\nscore chance\n".into()),
        ("review 1 --steps".into(), String::new()),
        ("verify 1".into(), String::new()),
        ("resume".into(), String::new()),
        ("import -".into(), GAME.replace("Ann", "Аня").replace("Bob", "Боб")),
        ("import -".into(), record("Аня: write ones 3\nАня: write ones 3")),
        ("import -".into(), record("Боб: roll 12345")),
        ("import -".into(), record("Аня: roll 12345, score chance 9")),
        ("import -".into(), record("date: 1/2/2026")),
        ("import -".into(), record("date: 2026-12-25 07:30-08:00")),
        ("import -".into(), "Пусто".into()),
    ];
    let mut left_over = BTreeSet::new();
    for (args, input) in calls {
        let text = output(&home, &made_up, &args, &input);
        assert!(text.contains(|letter| ('а'..='я').contains(&letter)), "{args}: {text}");
        // A single letter is a key, and a word with digits in it is a proof or a code.
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let english = words.filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
        let english = english.filter(|word| !TYPED.split_whitespace().any(|typed| typed == *word));
        left_over.extend(english.map(|word| format!("{word} in {args}")));
    }
    assert!(left_over.is_empty(), "{left_over:#?}");
}

#[test]
fn a_missing_file_is_told_of_in_the_language() {
    Home::new()
        .call("import lost.dice --lang de", "")
        .fails(1, "diese Datei oder diesen Ordner gibt es nicht");
}

#[test]
fn an_incomplete_correction_in_a_file_is_refused_in_the_language() {
    let record = "game: mooncake\nplayers: Ann, Bob\nAnn: roll 123456\nAnn: correct throw 1\n";
    let refused = Home::new().call("import - --lang de", record).fails(1, "Zeile 4");
    assert!(!refused.err.contains("needs"), "{}", refused.err);
}
