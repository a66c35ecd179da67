//! What paper allows, in line mode and in records.

use crate::support::Home;

const THREE: &str = "play yahtzee --real-dice --player Ann --player Bob --player Cy";

#[test]
fn an_evening_with_a_slip_a_latecomer_and_a_leaver_is_called_off_and_exported() {
    let home = Home::new();
    let typed = "2\nones 3\nfours 8\ntwos 4\nthrees 3\nchance 20\ncorrect\ncorrect BOB fours 12\n\
        correct bob fours to chance 14\ncorrect Zed ones 1\nundo\nredo\njoin Mary Ann\nleave Cy\n\
        order Mary Ann, Bob, Ann\nsixes 18\ncall off\ncorrect Mary Ann sixes 6 6 6 6 1\n3\n";
    home.call(THREE, typed).ok().says(&[
        "Bob  Fours, turn 1   8 points",
        "Corrected: Bob has 12 in Fours, not 8.",
        "Bob's turn 2, in Chance, would become illegal, so nothing was changed.",
        "'zed' is not one of the players: choose Ann, Bob",
        "Redone.",
        "Mary Ann joins, and makes up 1 turn at the end of this round.",
        "Cy has left the game.",
        "The order of play is now Mary Ann, Bob, Ann.",
        "Cy (left)",
        "The game was called off.",
        "Corrected: Mary Ann has 24 in Sixes, not 18.",
    ]);
    let record = home.call("export 1", "").ok().says(&[
        "dicecup 2\n",
        "player: Mary Ann\nlatecomer: yes\n",
        "Bob: correct fours 12\nMary Ann: join\nCy: leave\norder 4 2 1\n",
        "call off\nMary Ann: correct sixes 66661\n",
    ]);
    home.write("evening.dice", record.out);
    home.call("verify evening.dice", "").ok().says(&["the moves are legal"]);
    home.call("history", "").ok().says(&["called off"]);
    home.call("review 1", "").ok().says(&["called off", "as it was corrected", "Cy left early"]);
    assert_eq!(home.call("stats --json", "").json()["players"], serde_json::json!([]));
}

#[test]
fn a_throw_of_mooncake_is_forfeited_and_corrected() {
    let typed = "pass\n441235\ncorrect Ann throw 1 444412\ncorrect Bob 1 pass\nprizes\nquit\n";
    Home::new().call("play mooncake --real-dice --player Ann --player Bob", typed).ok().says(&[
        "Ann forfeits the throw.",
        "Corrected: Ann's throw 1 was 4 4 4 4 1 2, and not forfeited.",
        "Corrected: Bob's throw 1, 4 4 1 2 3 5, was forfeited.",
        "Top prize: Ann",
    ]);
}

#[test]
fn a_correction_typed_into_a_proven_game_fails_its_proof() {
    let home = Home::new();
    home.call("play bobing --seed 1 --player Ann --player Bob", "1\n2\n").ok();
    let record = home.call("export 1", "").ok().out;
    home.write("forged.dice", record + "Ann: correct throw 5 66\n");
    home.call("verify forged.dice", "").fails(1, "were 6 6, but the secret gives 1 5");
}

#[test]
fn a_latecomer_in_a_typed_record_must_be_declared_and_must_join() {
    let home = Home::new();
    let header = "game: yatzy\nplayer: Ann\nplayer: Bob\n";
    let faults = [
        ("\nBob: join\n", "'latecomer: yes'"),
        ("latecomer: yes\n\nAnn: ones 3\n", "no line says 'Bob: join'"),
        ("latecomer: yes\nplayer: Cy\n\nAnn: ones 3\n", "latecomers come last"),
    ];
    for (rest, fault) in faults {
        home.call("import -", format!("{header}{rest}")).fails(1, fault);
    }
}

#[test]
fn a_goal_holds_only_for_as_many_players_as_it_was_set_for() {
    let typed = "2\ngoal 99999\ngoal 30\njoin Bob\ngoal\ngoal win\nundo\ngoal\n";
    let outcome = Home::new().call("play yahtzee --player Ann --seed 1", typed).ok();
    assert!(!outcome.out.contains("total of 99"), "{}", outcome.out);
    outcome.says(&["a total of 30", "the most points", "the win", "the most points"]);
}
