//! The daily game and challenges. The test world's clock starts at 18:30 UTC on 2026-12-25.

use serde_json::{Value, json};

use crate::world::{GUEST, Host, json_of, target_of};

const DAY: i64 = 24 * 60 * 60;

fn ann() -> Value {
    json!({"player": "Ann"})
}

fn begin(host: &Host, form: Value) -> String {
    target_of(&host.ask("POST contest/table", form))
}

fn result_of(host: &Host, table: &str) -> Value {
    host.get(&format!("{table}/result"))
}

fn play(host: &Host, form: Value) -> Value {
    let table = begin(host, form);
    host.play_out(&table);
    result_of(host, &table)
}

fn record_of(host: &Host, table: &str) -> String {
    host.get(&format!("{table}/record")).as_str().unwrap().into()
}

fn turns_of(record: &str) -> Vec<&str> {
    let turns = record.lines().filter(|line| line.contains(": roll "));
    turns.map(|line| line.split_once(": ").unwrap().1).collect()
}

fn refusal(host: &Host, form: Value) -> String {
    host.try_to("POST contest", form)["error"]["message"].as_str().unwrap().into()
}

/// They are what the first release rolls for `--seed 120261225`.
#[test]
fn a_date_means_the_same_dice_in_every_release() {
    let host = Host::new();
    let table = begin(&host, ann());
    for step in ["roll", "keep none", "keep none", "score chance", "roll"] {
        host.play(&table, step);
    }
    assert_eq!(
        turns_of(&record_of(&host, &table)),
        ["roll 55253, keep none, roll 63142, keep none, roll 31652, score chance", "roll 52455"]
    );
}

#[test]
fn the_first_unaided_try_counts_and_its_lines_give_nothing_away() {
    let host = Host::new();
    let helped = begin(&host, ann());
    host.post(&helped, "settings", json!({"hints": true}));
    host.play(&helped, "roll");
    host.ask(&format!("POST {helped}/hint"), json!({}));
    host.play_out(&helped);
    let result = result_of(&host, &helped);
    assert_eq!((&result["counts"], &result["streak"]), (&json!(false), &json!(0)));
    assert_eq!(result["share"][3], "With help.");

    let counted = play(&host, ann());
    assert_eq!((&counted["counts"], &counted["streak"]), (&json!(true), &json!(1)));
    let share: Vec<String> = serde_json::from_value(counted["share"].clone()).unwrap();
    let (score, errors) = (&counted["score"], counted["errors"].as_f64().unwrap());
    assert_eq!(
        share[..2],
        ["dicecup daily 2026-12-25".into(), format!("Score {score}, errors {errors:.1}")]
    );
    assert_eq!(share[2].chars().filter(|square| "🟩🟨🟥".contains(*square)).count(), 13);
    assert_eq!(share[3..], ["Try 2. Streak: 1 day."]);
    assert_eq!(counted["games"][1]["turns"][12]["total"], counted["expert"]);

    assert_eq!(play(&host, ann())["counts"], false);
    assert_eq!(host.ask("POST contest/result", ann()), counted);
}

#[test]
fn the_expert_is_the_bot_of_that_name_on_the_same_dice() {
    let host = Host::new();
    let table = begin(&host, ann());
    host.post(&table, "seats", json!({"action": "to-bot", "seat": 0, "bot": "expert"}));
    host.play_out(&table);
    let result = result_of(&host, &table);
    assert_eq!(result["games"][0]["turns"], result["games"][1]["turns"]);
    assert!(result["errors"].as_f64().unwrap() < 0.01);
    assert_eq!(result["share"][2], "🟩".repeat(13));
    assert_eq!(result["counts"], false);
}

#[test]
fn a_streak_goes_by_the_players_own_days() {
    let host = Host::new();
    let on = |today: &str| json!({"player": "Ann", "today": today});
    let streak = |today| host.ask("POST contest", on(today))["streak"].clone();
    // It is finished after midnight, and still belongs to the day that it was begun on.
    let table = begin(&host, on("2026-12-25"));
    host.play(&table, "roll");
    host.wait(DAY / 2);
    host.play_out(&table);
    assert_eq!(streak("2026-12-26"), 1);
    assert_eq!(play(&host, on("2026-12-26"))["streak"], 2);

    host.wait(2 * DAY);
    // West of the date line it is still the 27th.
    assert_eq!([streak("2026-12-27"), streak("2026-12-28")], [2, 0]);
    let late = play(&host, json!({"player": "Ann", "today": "2026-12-28", "date": "2026-12-27"}));
    assert_eq!((&late["counts"], streak("2026-12-28")), (&json!(true), json!(0)));
    assert_eq!(late["share"][3], "Played on a later day.");
}

#[test]
fn a_try_that_midnight_interrupted_is_still_offered_for_the_streak() {
    let host = Host::new();
    let table = begin(&host, ann());
    host.play(&table, "roll");
    host.wait(DAY);
    let of = |date: &str| {
        host.ask("POST contest", json!({"player": "Ann", "today": "2026-12-26", "date": date}))
    };
    let says = |part: &Value, text: &str| part.to_string().contains(text);
    assert!(says(&of("today")["status"], "Yesterday's game is unfinished"));
    assert_eq!(host.get("games")["games"][0]["title"], "Daily game, 2026-12-25");
    assert!(!says(&of("yesterday")["about"], "adds nothing to a streak"));
    assert!(says(&of("2026-12-24")["about"], "adds nothing to a streak"));
    host.play_out(&table);
    assert_eq!(of("today")["status"], "Ann has not played it yet. Streak: 1 day.");
}

#[test]
fn a_day_can_be_played_once_it_has_come_somewhere() {
    let host = Host::new();
    let of = |date: &str| json!({"player": "Ann", "date": date});
    assert_eq!(host.ask("POST contest", of("2026-12-26"))["state"], "untried");
    assert!(refusal(&host, of("2026-12-27")).contains("not yet 2026-12-27"));
    assert!(refusal(&host, of("2026-02-30")).contains("is not a date"));
    let wrong_clock = host.ask("POST contest", json!({"player": "Ann", "today": "2031-01-01"}));
    assert_eq!(wrong_clock["date"], "2026-12-26");
}

#[test]
fn a_try_goes_on_with_its_own_dice_after_a_backup() {
    let (host, other) = (Host::new(), Host::new());
    let table = begin(&host, ann());
    host.play(&table, "roll");
    assert_eq!(begin(&host, ann()), table);
    other.upload(&record_of(&host, &table));
    assert_eq!(other.ask("POST contest", ann())["state"], "playing");
    assert_eq!(play(&other, ann()), play(&host, ann()));

    let restored = Host::new();
    restored.upload(&record_of(&host, &table));
    assert_eq!(restored.ask("POST contest", ann())["streak"], 1);
    let undo = json!({"move": "undo", "version": host.get(&table)["table"]["version"]});
    let refused = host.try_to(&format!("POST {table}/moves"), undo);
    assert_eq!(refused["error"]["message"], "a finished daily game cannot be reopened");
}

#[test]
fn each_name_and_each_guest_has_their_own_tries() {
    let host = Host::new();
    play(&host, ann());
    assert_eq!(host.ask("POST contest", json!({"player": "ann"}))["state"], "played");
    assert_eq!(host.ask("POST contest", json!({"player": "Bob"}))["state"], "untried");
    let as_guest = |token: &str, line: &str| json_of(&host.world, host.send(token, line, ann()));
    assert_eq!(as_guest(GUEST, "POST contest")["state"], "untried");
    let table = target_of(&as_guest(GUEST, "POST contest/table"));
    as_guest(GUEST, &format!("DELETE {table}"));
    assert_eq!(as_guest(GUEST, "POST contest")["state"], "playing");
    assert_eq!(as_guest(&"c".repeat(32), "POST contest")["state"], "untried");
}

#[test]
fn a_challenge_carries_its_house_rules() {
    let (host, friend) = (Host::new(), Host::new());
    let rules = json!({"rolls": 4, "full-house": "sum"});
    let table = host.start(json!({"game": "yahtzee", "house": rules, "seats": [{"name": "Ann"}]}));
    let played = host.play_out(&table);
    let code = host.get(&format!("{table}/challenge"))["challenges"][0]["code"].take();
    let answer = begin(&friend, json!({"player": "Cy", "link": code}));
    assert_eq!(friend.play_out(&answer)["table"]["variant"], played["table"]["variant"]);
    assert!(record_of(&friend, &answer).contains("rule: rolls=4"));
    assert_eq!(turns_of(&record_of(&friend, &answer)), turns_of(&record_of(&host, &table)));
}

/// A finished game of Yatzy between Ann and Bob, and the code of Bob's challenge.
fn bobs_challenge(host: &Host) -> (String, String) {
    let table = host.start(json!({"game": "yatzy", "seats": [{"name": "Ann"}, {"name": "Bob"}]}));
    let too_soon = host.try_to(&format!("GET {table}/challenge"), json!({}));
    assert_eq!(too_soon["error"]["message"], "a game makes a challenge once it is finished");
    host.play_out(&table);
    let challenges = host.get(&format!("{table}/challenge"));
    (table, challenges["challenges"][1]["code"].as_str().unwrap().into())
}

#[test]
fn a_challenge_carries_a_seats_dice_to_another_device_and_back() {
    let (host, friend) = (Host::new(), Host::new());
    let (table, code) = bobs_challenge(&host);
    let answer = begin(&friend, json!({"player": "Cy", "link": code}));
    friend.play_out(&answer);
    // Both made the last legal move each time.
    let bobs: Vec<String> = turns_of(&record_of(&host, &table))
        .into_iter()
        .skip(1)
        .step_by(2)
        .map(Into::into)
        .collect();
    assert_eq!(turns_of(&record_of(&friend, &answer)), bobs);
    let result = result_of(&friend, &answer);
    assert_eq!(result["headline"], format!("Cy and Bob both scored {}.", result["score"]));
    assert_eq!(result["games"][1]["turns"].as_array().unwrap().len(), 15);

    let back = play(&host, json!({"player": "Di", "link": result["challenge"]["code"]}));
    assert_eq!(back["games"][1], result["games"][0]);
}

#[test]
fn a_challenge_from_a_daily_game_is_that_days_try() {
    let host = Host::new();
    let link = play(&host, ann())["challenge"]["code"].take();
    let bobs = play(&host, json!({"player": "Bob", "link": link}));
    assert_eq!((&bobs["games"][1]["name"], &bobs["streak"]), (&json!("Ann"), &json!(1)));
    assert_eq!(host.ask("POST contest", json!({"player": "Bob"}))["state"], "played");
}

#[test]
fn a_link_is_read_however_it_arrives_or_is_refused_with_its_fault() {
    let host = Host::new();
    let (_, code) = bobs_challenge(&host);
    let form = |link: &str| json!({"player": "Cy", "link": link});
    let (start, end) = code.split_at(70);
    for link in [
        format!("<https://a.test/#/challenge/{start}\r\n{end}>."),
        format!("{} beat", code.to_uppercase()),
    ] {
        assert_eq!(host.ask("POST contest", form(&link))["title"], "Bob's challenge");
    }
    for length in "dcx".len()..code.len() {
        assert!(refusal(&host, form(&code[..length])).contains("cut off"), "{length}");
    }
    for place in "dcx010000".len()..code.len() {
        let mut mangled = code.clone();
        mangled.replace_range(place..=place, if &code[place..=place] == "0" { "1" } else { "0" });
        assert!(refusal(&host, form(&mangled)).contains("changed on its way"), "{place}");
    }
    assert!(refusal(&host, form("https://a.test/")).contains("not a challenge"));
    assert!(refusal(&host, form(&code.repeat(100))).contains("too long"));
}

#[test]
fn a_link_of_the_first_format_opens_in_every_release() {
    let link = "dcx010068010070203cf98e498c884d344bda923351f08afaf0f0de78f6413aaee19f288293a61f100880108\
        1108210048310088408851088080489108a10048b108c108d088f6469636563757020310a67616d653a20796\
        168747a65650a706c617965723a2053c3b872656e21d5e68a";
    let about = Host::new().ask("POST contest", json!({"player": "Cy", "link": link}));
    assert_eq!(about["about"][0], "Søren scored 30 at Yahtzee. Beat that with the same dice.");
}

#[test]
fn real_dice_make_no_challenge() {
    let host = Host::new();
    let turns = "Ann: write ones 1\nAnn: write twos 2\nAnn: write threes 3\nAnn: write fours 4\nAnn: write fives 5\nAnn: write sixes 6\nAnn: write 3x 0\nAnn: write 4x 0\nAnn: write house 0\nAnn: write small 0\nAnn: write large 0\nAnn: write yahtzee 0\nAnn: write chance 20";
    let id = host.upload(&format!("game: yahtzee\nplayer: Ann\n{turns}"));
    let refused = host.try_to(&format!("GET games/{id}/challenge"), json!({}));
    assert!(refused["error"]["message"].as_str().unwrap().contains("cannot throw its dice again"));
}

#[test]
fn a_try_that_is_called_off_is_used_up() {
    let host = Host::new();
    let played = host.start(json!({"game": "yatzy", "seats": [{"name": "Bob"}]}));
    host.play_out(&played);
    let code = host.get(&format!("{played}/challenge"))["challenges"][0]["code"].take();
    for (form, has_help) in [(ann(), false), (json!({"player": "Ann", "link": code}), true)] {
        let table = begin(&host, form.clone());
        host.post(&table, "settings", json!({"hints": true}));
        assert_eq!(host.play(&table, "roll")["table"]["play"]["can_call_off"], true);
        if has_help {
            host.ask(&format!("POST {table}/hint"), json!({}));
        }
        host.play(&table, "score chance");
        assert_eq!(host.play(&table, "call off")["you"]["can_undo"], false);
        let result = result_of(&host, &table);
        assert_eq!(result["headline"], "Ann called it off.");
        assert_eq!((&result["share"], &result["challenge"]), (&json!([]), &Value::Null));

        let again = play(&host, form.clone());
        assert_eq!(again["counts"], false);
        assert!(again["notes"][0].as_str().unwrap().contains("was called off"));
        let restored = Host::new();
        restored.upload(&record_of(&host, &table));
        for host in [&host, &restored] {
            let standing = host.ask("POST contest", form.clone());
            assert_eq!(
                (&standing["status"], &standing["streak"]),
                (&result["headline"], &json!(0))
            );
        }
    }
}

#[test]
fn a_try_that_cannot_count_is_not_offered_for_the_streak() {
    let host = Host::new();
    let first = begin(&host, ann());
    host.post(&first, "settings", json!({"hints": true}));
    host.play(&first, "roll");
    host.ask(&format!("POST {first}/hint"), json!({}));
    host.play(&first, "call off");
    host.play(&begin(&host, ann()), "roll");
    host.wait(DAY);
    let today = host.ask("POST contest", json!({"player": "Ann", "today": "2026-12-26"}));
    assert_eq!(today["status"], "Ann has not played it yet.");
}
