use serde_json::{Value, json};

use crate::support::{Home, dicecup};

const REFERENCE: &str = include_str!("../../../solver/tests/solver/data/hint-house.jsonl");

/// Nothing but the box for five alike is worth much, and a turn has one roll.
const CABIN: &str =
    "name = \"Cabin\"\nrolls = 1\nyatzy = 100\nupper-bonus = 0\none-pair = \"off\"\n";

fn assert_agrees<'a>(lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = dicecup(&format!("hint {} --json", case["args"].as_str().unwrap())).json();
        let is_near = |found: &Value, due: &Value| {
            (found.as_f64().unwrap() - due.as_f64().unwrap()).abs() < 0.002
        };
        let Some(due) = case["moves"].as_object() else {
            assert!(is_near(&answer["value"], &case["value"]), "{line}: {answer}");
            continue;
        };
        let moves = answer["moves"].as_array().unwrap();
        assert_eq!(moves.len(), due.len(), "{line}");
        for it in moves {
            assert!(is_near(&it["value"], &due[it["move"].as_str().unwrap()]), "{line}: {it}");
        }
    }
}

/// The solver's own tests go through every line; here each one costs a launch and a table.
#[test]
fn hints_agree_with_the_reference() {
    assert_agrees(REFERENCE.lines().step_by(8));
}

#[test]
#[ignore = "launches the program 91 times"]
fn all_hints_agree_with_the_reference() {
    assert_agrees(REFERENCE.lines());
}

#[test]
fn a_rule_overrides_a_file_and_the_rulebook_follows_both() {
    let home = Home::new();
    home.write("cabin.toml", CABIN);
    let book = home.call("rules yatzy --rules cabin.toml --rule yatzy=sum+50", "").ok();
    assert!(!book.out.contains("22661") && !book.out.contains("2 2 6 6 1"));
    book.says(&[
        "Yatzy (Cabin)",
        "Rolls in a turn: 1 (usually 3)",
        "Roll five dice once",
        "After 14 turns",
        "Small straight",
        "Full house",
        "Chance",
        "five alike: all five + 50",
        "6 6 6 6 6 = 80",
        "There is none",
    ]);
    assert_eq!(dicecup("rules yacht").ok().out, dicecup("rules yatzy --rules yacht").ok().out);
}

#[test]
fn wrong_rules_get_their_cause_and_the_nearest_word() {
    let home = Home::new();
    home.write("slip.toml", "rolls = 4\nupper-bonsu = 0\n");
    for (args, reason) in [
        ("rules yatzy --rules slip.toml", "slip.toml: line 2: yatzy has no rule 'upper-bonsu'"),
        ("odds yatzy --rule rolls=6", "it takes 1 to 5; the nearest is 5"),
        ("simulate yatzy --rules yaht", "the nearest preset is yacht"),
        ("play yatzy --rules kniffel", "these are rules for yahtzee, not for yatzy"),
        ("hint yahtzee --joker free --rule joker=none", "joker is given twice"),
        ("hint yahtzee --rule rolls=2 --dice 12345 --rerolls 2", "reroll"),
        ("hint forced-yatzy --open ones", "twos cannot be filled while ones is open"),
    ] {
        home.call(args, "").fails(2, reason);
    }
}

#[test]
fn a_game_keeps_its_rules_and_its_stats_are_apart_by_rules_but_not_by_names() {
    let home = Home::new();
    home.write("cabin.toml", CABIN);
    let boxes = "ones twos threes fours fives sixes two-pairs three-of-a-kind four-of-a-kind \
        small-straight large-straight full-house";
    let zeros: String = boxes.split_whitespace().map(|it| format!("write {it} 0\n")).collect();
    let play = |flags: &str, last: &str| {
        let args = format!("play yatzy --player Ann --real-dice {flags}");
        home.call(&args, format!("2\n{zeros}write chance 5\n{last}\n3\n")).ok()
    };
    play("--rules cabin.toml", "6 6 6 6 6\nkeep 6\nscore yatzy")
        .says(&["No rolls are left", "105"]);
    play("--rules cabin.toml --rule name=Hut", "write yatzy");
    play("--rule yatzy=50", "write one-pair 0\nwrite yatzy");

    let stats = home.call("stats --json", "").json();
    let of =
        |it: &Value| json!([it["games"], it["best"][0]["score"], it["rules"]["house"]["name"]]);
    let found: Vec<Value> = stats["players"].as_array().unwrap().iter().map(of).collect();
    assert_eq!(found, [json!([1, 55, null]), json!([2, 105, "Hut"])]);
    home.call("history --csv", "").ok().says(&["place,rules\n", ",rolls=1 upper-bonus=0"]);

    let export = home.call("export 1", "").ok().says(&["dicecup 2", "name=Cabin", "yatzy=100"]);
    let elsewhere = Home::new();
    elsewhere.write("game.dice", &export.out);
    elsewhere.call("import game.dice", "").ok();
    assert_eq!(elsewhere.call("export 1", "").ok().out, export.out);
    elsewhere.call("history", "").ok().says(&["Yatzy (Cabin)"]);
    let mean = home.call("hint yatzy --rules cabin.toml --json", "").json()["value"].as_f64();
    elsewhere.call("review 1", "").ok().says(&[&format!("105 = {:.1} expected", mean.unwrap())]);
}

#[test]
fn odds_and_bots_follow_a_preset() {
    let odds = dicecup("odds forced-yatzy --json").json();
    assert!((odds["mean"].as_f64().unwrap() - 150.2168).abs() < 0.01, "{odds}");
    let run = dicecup("simulate forced-yatzy --games 200 --seed 1 --json").json();
    assert_eq!(run["house"], json!({"order": "top-down", "upper-target": "42"}));
    assert!((run["players"][0]["mean"].as_f64().unwrap() - 150.2).abs() < 10.0, "{run}");
}

#[test]
fn a_joker_is_said_to_pay_only_in_the_boxes_that_need_it() {
    dicecup("rules yahtzee --joker free --rule five-alike-is-full-house=true")
        .says(&["it also scores as", "Small straight or Large straight."]);
    let none = "--rule full-house=off --rule small-straight=off --rule large-straight=off";
    let rules = dicecup(&format!("rules yahtzee {none} --json")).json().to_string();
    assert!(rules.contains("Forced joker") && !rules.contains("straights"), "{rules}");
}

#[test]
fn reports_use_the_names_of_the_rules_and_of_their_boxes() {
    let cabin = "yatzy --rule name=Cabin --rule rolls=1 --rule five-alike-bonus=200";
    dicecup(&format!("simulate {cabin} --games 2")).says(&["Yatzy (Cabin)"]);
    dicecup(&format!("odds {cabin}")).says(&["Yatzy (Cabin)", "further Yatzys"]);
}

#[test]
fn the_pace_for_the_upper_bonus_follows_its_target() {
    let position = "yatzy --rule upper-target=42 --dice 11236 --rerolls 0";
    let hint = dicecup(&format!("hint {position} --json")).json();
    let moves = hint["moves"].as_array().unwrap();
    let ones = moves.iter().find(|it| it["move"] == "score ones").unwrap();
    assert_eq!(ones["facts"]["upper"]["keeps_pace"], 1.0, "{ones}");
}

#[test]
fn help_offers_only_the_moves_that_the_rules_have() {
    let play = "play yahtzee --player Ann --seed 1 --rule rolls=1 --rule full-house=off";
    let out = Home::new().call(play, "2\nhelp\n").ok().says(&["score fours"]).out;
    assert!(!out.contains("keep 6 6") && !out.contains("reroll 1 2 3"), "{out}");
}
