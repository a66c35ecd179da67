//! People who come and go at a table.

use serde_json::{Value, json};

use crate::world::{Host, WORDS, json_of, names, target_of};

const ANN: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
const BOB: &str = "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb";
/// A device that has not been at the table.
const OTHER: &str = "cccccccccccccccccccccccccccccccc";

/// A table that Ann has opened, and Bob has joined.
struct Evening {
    host: Host,
    table: String,
}

impl Evening {
    fn new(mut options: Value) -> Self {
        let host = Host::new();
        options["seats"] = json!([{"name": "Ann"}]);
        let table = target_of(&json_of(&host.world, host.send(ANN, "POST tables", options)));
        let evening = Self { host, table };
        evening.post(BOB, "join", json!({"name": "Bob"}));
        evening
    }

    fn begun(options: Value) -> Self {
        let evening = Self::new(options);
        evening.post(ANN, "start", json!({}));
        evening
    }

    fn get(&self, token: &str, rest: &str) -> Value {
        let line = format!("GET {}{rest}", self.table);
        json_of(&self.host.world, self.host.send(token, &line, json!({})))
    }

    fn shared(&self) -> Value {
        self.get(OTHER, "")["table"].take()
    }

    fn post(&self, token: &str, what: &str, mut body: Value) -> Value {
        body["version"] = self.shared()["version"].take();
        let line = format!("POST {}/{what}", self.table);
        json_of(&self.host.world, self.host.send(token, &line, body))
    }

    /// Gives the final scores.
    fn play_out(&self) -> Value {
        loop {
            let play = self.shared()["play"].take();
            let Some(seat) = play["turn"]["seat"].as_u64() else { return play["scores"].clone() };
            let last = play["moves"].as_array().unwrap().last().unwrap();
            self.post([ANN, BOB][seat as usize], "moves", json!({"move": last}));
        }
    }

    fn answer_claim(&self, token: &str, agree: bool) -> Value {
        let number = self.shared()["claims"][0]["number"].take();
        self.post(token, "answer-claim", json!({"number": number, "agree": agree}))
    }
}

fn refusal(answer: &Value) -> &str {
    answer["error"]["code"].as_str().unwrap_or("none")
}

fn best_scores(host: &Host) -> Value {
    let stats = host.get("stats");
    stats["stats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["name"], it["best"][0]["score"]]))
        .collect()
}

#[test]
fn a_player_takes_over_once_the_creator_has_been_away_for_a_minute() {
    let evening = Evening::new(json!({"game": "yatzy"}));
    let (host, code) = (&evening.host, evening.table.strip_prefix("tables/").unwrap());
    let (sender, told) = std::sync::mpsc::channel();
    let caller = |token| host.api.caller(Some(token), String::new(), WORDS).unwrap();
    let _bob = host.api.watch(code, &caller(BOB), move |now| drop(sender.send(now))).unwrap();
    let ann = host.api.watch(code, &caller(ANN), |_| ()).unwrap();
    host.wait(600);
    drop(ann);
    host.wait(59);
    assert_eq!(refusal(&evening.post(BOB, "take-over", json!({}))), "not-allowed");

    host.wait(1);
    let last = told.try_iter().last().flatten().unwrap();
    assert!(last.view(None, WORDS).contains(r#""creator_is_away":true"#));
    assert_eq!(refusal(&evening.post(OTHER, "take-over", json!({}))), "not-allowed");
    let view = evening.post(BOB, "take-over", json!({}));
    assert_eq!(
        (&view["you"]["creator"], &view["table"]["creator_is_away"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(refusal(&evening.post(ANN, "start", json!({}))), "not-allowed");
    assert_eq!(evening.post(BOB, "start", json!({}))["table"]["phase"], "playing");
}

#[test]
fn a_player_who_polls_is_here_until_they_stop() {
    let evening = Evening::new(json!({"game": "yatzy"}));
    for _ in 0..40 {
        evening.get(ANN, "?polling=true");
        evening.host.wait(2);
    }
    let table = evening.shared();
    assert_eq!(
        (&table["seats"][0]["online"], &table["creator_is_away"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(table["seats"][1]["online"], false);
    evening.host.wait(5);
    assert_eq!(evening.shared()["seats"][0]["online"], false);
}

#[test]
fn a_rematch_keeps_its_creator_and_pace_and_whoever_asked_may_start_it() {
    let mut evening = Evening::begun(json!({"game": "bobing", "pace": "fast"}));
    evening.play_out();
    let next = evening.post(BOB, "rematch", json!({}));
    assert_eq!((&next["you"]["creator"], &next["you"]["may_start"]), (&json!(false), &json!(true)));
    assert_eq!(next["table"]["settings"]["pace"], "fast");

    evening.table = target_of(&next);
    assert_eq!(evening.get(ANN, "")["you"]["creator"], true);
    assert_eq!(refusal(&evening.post(BOB, "settings", json!({"hints": true}))), "not-allowed");
    assert_eq!(evening.post(BOB, "start", json!({}))["table"]["phase"], "playing");
}

#[test]
fn somebody_who_is_removed_is_told_and_needs_the_creator_to_come_back() {
    let mut evening = Evening::new(json!({"game": "yatzy"}));
    evening.post(BOB, "seats", json!({"action": "remove", "seat": 1}));
    assert_eq!(names(&evening.post(BOB, "join", json!({"name": "Bob"}))), ["Ann", "Bob"]);

    evening.post(ANN, "seats", json!({"action": "remove", "seat": 1}));
    evening.host = Host::of(&evening.host.world);
    assert_eq!(evening.get(BOB, "")["you"]["removed"], "Bob");
    assert_eq!(refusal(&evening.post(BOB, "join", json!({"name": "Rob"}))), "not-allowed");
    evening.post(BOB, "claim", json!({"name": "Bob"}));
    assert_eq!(names(&evening.answer_claim(ANN, false)), ["Ann"]);
    evening.post(BOB, "claim", json!({"name": "Bob"}));
    assert_eq!(names(&evening.answer_claim(ANN, true)), ["Ann", "Bob"]);
    assert_eq!(evening.get(BOB, "")["you"]["removed"], Value::Null);
}

#[test]
fn a_link_moves_a_players_part_to_another_browser_once() {
    let evening = Evening::begun(json!({"game": "yatzy"}));
    assert_eq!(refusal(&evening.get(OTHER, "/link")), "not-allowed");
    assert_eq!(
        refusal(&evening.post(OTHER, "link", json!({"key": "0".repeat(32)}))),
        "not-allowed"
    );
    let (before, link) = (evening.get(ANN, "")["you"].take(), evening.get(ANN, "/link"));
    for _ in 0..2 {
        assert_eq!(evening.post(OTHER, "link", link.clone())["you"], before);
    }
    assert_eq!(evening.get(ANN, "")["you"]["seats"], json!([]));
    assert_eq!(refusal(&evening.post(&"d".repeat(32), "link", link)), "not-allowed");
}

#[test]
fn the_creator_alone_approves_a_returning_name() {
    let evening = Evening::begun(json!({"game": "yatzy"}));
    let version = evening.shared()["version"].take();
    // A new name would be a latecomer's, and a duel has no room for one.
    let duel = Evening::begun(json!({"game": "duel"}));
    assert_eq!(refusal(&duel.post(OTHER, "claim", json!({"name": "Cy"}))), "illegal");
    for _ in 0..2 {
        evening.post(OTHER, "claim", json!({"name": " bob"}));
    }
    let table = evening.shared();
    assert_eq!((table["claims"].as_array().unwrap().len(), &table["version"]), (1, &version));
    assert_eq!(refusal(&evening.answer_claim(OTHER, true)), "not-allowed");
    evening.answer_claim(ANN, true);
    assert_eq!(
        [OTHER, BOB].map(|it| evening.get(it, "")["you"]["seats"].take()),
        [json!([1]), json!([])]
    );
}

#[test]
fn an_undo_at_the_end_costs_nobody_else_their_best_score() {
    let evening = Evening::begun(json!({"game": "yatzy"}));
    let scores = evening.play_out();
    assert_eq!(best_scores(&evening.host), json!([["Ann", scores[0]], ["Bob", scores[1]]]));
    assert_eq!(evening.post(BOB, "moves", json!({"move": "undo"}))["table"]["phase"], "playing");
    assert_eq!(best_scores(&evening.host), json!([["Ann", scores[0]]]));
    assert_eq!(evening.host.get("stats")["stats"][0]["games"], 0, "the game is unfinished");
    evening.post(ANN, "moves", json!({"move": "call off"}));
    assert_eq!(best_scores(&evening.host), json!([["Ann", scores[0]]]));
    evening.post(BOB, "moves", json!({"move": "undo"}));

    evening.play_out();
    let kept = json!([["Ann", scores[0]], ["Bob", null]]);
    assert_eq!(best_scores(&evening.host), kept);
    let elsewhere = Host::new();
    elsewhere.upload(evening.get(ANN, "/record").as_str().unwrap());
    assert_eq!(best_scores(&elsewhere), kept);
}

#[test]
fn an_undo_at_the_end_gives_no_best_score_to_a_game_with_hints() {
    let evening = Evening::begun(json!({"game": "yatzy", "hints": true}));
    evening.post(ANN, "moves", json!({"move": "roll"}));
    evening.post(ANN, "hint", json!({}));
    evening.play_out();
    evening.post(BOB, "moves", json!({"move": "undo"}));
    evening.play_out();
    assert_eq!(best_scores(&evening.host), json!([["Ann", null], ["Bob", null]]));
}

#[test]
fn a_game_that_is_being_played_says_by_whom() {
    let evening = Evening::begun(json!({"game": "bobing"}));
    let code = evening.table.strip_prefix("tables/").unwrap();
    let playing = || evening.host.get("games/1/table")["playing"].take();
    assert_eq!(playing(), format!("Ann and Bob are playing it at table {code}."));
    evening.play_out();
    assert_eq!(playing(), Value::Null);
}

#[test]
fn a_duels_scenes_have_the_total_to_beat_and_its_stats_count_matches() {
    let host = Host::new();
    let table = host.start(
        json!({"game": "duel", "dice": "real", "seats": [{"name": "Ann"}, {"name": "Bob"}]}),
    );
    for text in [
        "play four-dice-with-reroll",
        "roll 1112",
        "roll 3334",
        "reroll",
        "reroll",
        "roll 6661",
        "roll 2222",
        "end",
    ] {
        host.play(&table, text);
    }
    let to_beat =
        |event: usize| host.get(&format!("games/1/scene?event={event}"))["to_beat"].take();
    let total = |total: u32| json!(format!("The total to beat is {total}."));
    assert_eq!(
        [1, 2, 3, 4, 6].map(to_beat),
        [Value::Null, total(5), total(13), Value::Null, total(19)]
    );
    assert_eq!(refusal(&host.try_to("GET games/1/scene?event=8", json!({}))), "not-found");

    let stats = host.get("stats")["stats"][0].take();
    assert_eq!(
        (&stats["games_title"], &stats["report"][0][1]),
        (&json!("Matches"), &json!("1 match, 1 win, 0 ties"))
    );
}
