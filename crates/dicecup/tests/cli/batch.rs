//! Many questions and many games at once, for programs.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::support::{Home, dicecup};

const GAME: &str = include_str!("../../../../docs/ann-bob.dice");

fn lines_of_json(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn batch(input: impl AsRef<[u8]>) -> Vec<Value> {
    lines_of_json(&Home::new().call("hint --batch", input).ok().out)
}

#[test]
fn each_line_is_answered_as_a_call_of_its_own_is() {
    let questions = [
        "yahtzee --open sixes,chance --upper 45 --dice 23346 --all",
        "yahtzee --open sixes,chance --upper 45 --need 60",
        "yatzy --open fours,chance --upper 51 --need 80 --json",
        "yatzy --open fours,chance --upper 51 --dice 44123 --why",
        "yatzy --rules yacht --rule rolls=4 --rule chance=off --open fours,yatzy --need 30",
        "duel --totals 13,12 --first stay --all",
    ];
    let alone = |line: &str| dicecup(&format!("hint {} --json", line.replace("--json", ""))).json();
    assert_eq!(batch(questions.join("\n")), questions.map(alone));
}

#[test]
fn a_move_has_its_reasons_only_if_they_are_asked_for() {
    let line = "yahtzee --open 'full house, chance' --dice \"2 3 3 4 6\"";
    let answers = batch(format!("\u{feff}{line}\r\n{line} --all\r\n"));
    let [plain, explained] = [0, 1].map(|at| answers[at]["moves"][0].as_object().unwrap());
    assert!(plain.keys().eq(["cost", "move", "value"]));
    assert!(plain.iter().all(|(key, value)| explained[key] == *value));
    assert!(explained["why"].is_string());
}

#[test]
fn a_bad_line_gets_its_cause_and_the_batch_goes_on() {
    let long = "yahtzee ".repeat(5_000);
    let bad: [(&[u8], &str); 10] = [
        (b"", "the line is empty"),
        (b"poker", "'poker'"),
        (b"--dice 12345", "<GAME>"),
        (b"yahtzee --dice 123", "five dice, not 3"),
        (b"yahtzee --output file", "'--output'"),
        (b"yahtzee --help", "'--help'"),
        (b"yahtzee --open 'chance", "not closed"),
        (b"yahtzee --dice 12345 --why 'keep 66'", "6"),
        (b"yahtzee \xff", "not UTF-8"),
        (long.as_bytes(), "at most 10000 bytes"),
    ];
    let mut input = bad.map(|(line, _)| line).join(&b'\n');
    input.extend(b"\nduel --totals 13,12");
    let answers = batch(input);
    for (at, (_, cause)) in bad.into_iter().enumerate() {
        assert!(answers[at]["error"].as_str().unwrap().contains(cause), "{}", answers[at]);
        assert_eq!(answers[at]["line"], at + 1);
    }
    assert_eq!(answers[bad.len()]["moves"][0]["move"], "reroll");
    assert_eq!(answers.len(), bad.len() + 1);
}

#[test]
fn a_batch_takes_no_position_of_its_own() {
    dicecup("hint --batch yahtzee").fails(2, "cannot be used with");
    dicecup("hint --batch --dice 12345").fails(2, "cannot be used with");
    dicecup("hint").fails(2, "<GAME>");
}

#[test]
fn an_answer_comes_before_the_next_question() {
    let home = Home::new();
    let mut coach = home.command(&["hint", "--batch"]).spawn().unwrap();
    let mut answers = BufReader::new(coach.stdout.take().unwrap()).lines();
    for (question, answer) in [("duel --totals 13,12", "reroll"), ("duel", "error")] {
        writeln!(coach.stdin.as_ref().unwrap(), "{question}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer));
    }
    assert!(coach.wait().unwrap().success());
}

#[test]
fn review_takes_a_file_of_many_games() {
    let solo = "dicecup 1\ngame: yatzy\nplayer: Cy\nCy: roll 66666, score ones\n";
    let (home, both) = (Home::new(), format!("{solo}{GAME}"));
    let alone = [solo, GAME].map(|game| home.call("review - --json", game).json());
    assert_eq!(lines_of_json(&home.call("review - --json", &both).ok().out), alone);

    let told =
        ["Game 1 of 2: Cy", "You took a zero in Ones.", "Game 2 of 2: Ann and Bob", "Ann kept 3."];
    let reviews = home.call("review -", &both).ok();
    let unwrapped = reviews.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(told.iter().all(|it| unwrapped.contains(it)), "{unwrapped}");
    assert!(!unwrapped.contains("98.77%"), "that gamble gains less than the estimate's error");
    home.call("review - --goal 200", &both).fails(2, "solo game");
    home.call("review - --figures", solo).ok().says(&["(estimate)", "Gain", "Total"]);
}

#[cfg(unix)]
#[test]
fn the_manuals_program_grades_its_agent() {
    let program = include_str!("../../../../docs/examples/grade_agent.py");
    let (home, binary) = (Home::new(), std::path::Path::new(crate::support::BINARY));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut python = std::process::Command::new("python3");
    python.args(["-c", &format!("import random; random.seed(1)\n{program}")]);
    let output = python.env("PATH", path).env("DICECUP_HOME", home.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let text = String::from_utf8(output.stdout).unwrap();
    let figures: Vec<f64> = text.split_whitespace().filter_map(|it| it.parse().ok()).collect();
    let [keeps, boxes, score, luck, errors] = figures[..] else { panic!("{text}") };
    assert!(errors > 10.0 && (keeps + boxes - errors).abs() < 0.16, "{text}");
    assert!((248.44 + luck - errors - score).abs() < 0.16, "{text}");
}
