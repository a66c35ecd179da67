//! Names, renames and stand-ins.

use dicecup_app::App;
use dicecup_app::api::Request;
use dicecup_words::Words;
use serde_json::{Value, json};

use crate::world::{Host, WORDS, json_of, names, target_of};

fn ann_and(other: Value) -> Value {
    json!({"game": "bobing", "seats": [{"name": "Ann"}, other]})
}

#[test]
fn a_rename_reaches_the_open_table_its_rematch_and_remembered_names() {
    let host = Host::new();
    let table = host.start(ann_and(json!({"name": "Bob"})));
    host.play_out(&table);
    let lobby = target_of(&host.ask("POST tables", ann_and(json!({"name": "Bob"}))));
    host.ask("POST players/rename", json!({"from": "bob", "to": "Rob"}));

    assert_eq!(names(&host.get(&lobby)), ["Ann", "Rob"]);
    let rematch = host.ask(&format!("POST {table}/rematch"), json!({}));
    assert_eq!(names(&rematch), ["Rob", "Ann"]);
    host.post(&target_of(&rematch), "start", json!({}));
    host.play_out(&target_of(&rematch));
    assert_eq!(host.players_in_stats(), ["Ann", "Rob"]);

    let current = |since| host.ask("POST names", json!({"names": ["Bob"], "renames": since}));
    assert_eq!(current(0), json!({"names": ["Rob"], "renames": 1}));
    assert_eq!(current(1)["names"], json!(["Bob"]), "a Bob who came later is somebody else");
}

#[test]
fn a_rename_in_another_window_makes_no_move_stale_and_is_not_undone_by_one() {
    let host = Host::new();
    let table = host.start(ann_and(json!({"name": "Bob"})));
    let version = host.play(&table, "roll")["table"]["version"].take();
    let lobby = target_of(&host.ask("POST tables", ann_and(json!({"name": "Bob"}))));
    let terminal = App::new(host.world.clone());
    terminal.rename(&"Bob".parse().unwrap(), "Rob".parse().unwrap(), WORDS).unwrap();

    let moved =
        host.ask(&format!("POST {table}/moves"), json!({"version": version, "move": "roll"}));
    assert_eq!(names(&moved), ["Ann", "Rob"]);
    assert_eq!(host.get("games")["games"][0]["players"][1]["name"], "Rob");
    assert_eq!(names(&host.post(&lobby, "start", json!({}))), ["Ann", "Rob"]);
}

#[test]
fn a_game_with_a_hint_stays_in_the_stats_when_its_bot_is_renamed() {
    let host = Host::new();
    let seats = json!([{"name": "Ann"}, {"bot": "expert"}]);
    let table = host.start(json!({"game": "yatzy", "hints": true, "seats": seats}));
    host.play(&table, "roll");
    host.post(&table, "hint", json!({}));
    assert_eq!(host.play_out(&table)["table"]["play"]["assisted"], true);
    host.ask("POST players/rename", json!({"from": "Expert", "to": "Robot"}));
    assert_eq!(host.players_in_stats(), ["Ann", "Robot (bot)"]);
}

#[test]
fn a_stand_ins_play_is_labelled_in_the_review_and_is_not_the_persons() {
    let host = Host::new();
    let table = host.start(json!({"game": "yatzy", "seats": [{"name": "Ann"}, {"name": "Bob"}]}));
    for step in ["roll", "score chance", "roll", "score chance"] {
        host.play(&table, step);
    }
    host.post(&table, "seats", json!({"action": "to-bot", "seat": 1, "bot": "beginner"}));
    host.play_out(&table);
    assert_eq!(host.players_in_stats(), ["Ann"]);

    let review = host.get("games/1/review?quick=true");
    for step in review["steps"].as_array().unwrap() {
        assert_eq!(step["stand_in"], step["seat"] == 1 && step["turn"] != 1, "{step}");
    }
    assert!(
        review["players"][0]["stand_in"].is_null() && review["players"][1]["stand_in"].is_string()
    );
}

#[test]
fn a_person_is_never_pooled_with_a_bot() {
    let host = Host::new();
    host.play_out(&host.start(ann_and(json!({"bot": "casual"}))));
    host.play_out(&host.start(ann_and(json!({"name": "Bob"}))));
    let refused = host.try_to("POST players/rename", json!({"from": "Bob", "to": "Casual"}));
    assert_eq!(refused["error"], json!({"code": "illegal", "message": "Casual is a bot's name"}));
    host.play_out(&host.start(ann_and(json!({"name": "Casual"}))));
    assert_eq!(host.players_in_stats(), ["Ann", "Bob", "Casual", "Casual (bot)"]);
    assert_eq!(host.get("stats")["stats"][3]["title"], "Bo Bing (the bot)");
}

#[test]
fn a_new_name_is_a_known_one_or_can_be_told_from_them_all() {
    let host = Host::new();
    host.start(ann_and(json!({"name": "O'Neil"})));
    let open = |name: &str| host.try_to("POST tables", ann_and(json!({"name": name})));
    assert_eq!(names(&open("O’Neil")), ["Ann", "O'Neil"]);
    for (name, cause) in [
        ("\u{2060}", "a character that can be seen"),
        ("O'Ne\u{2060}il", "only by invisible characters"),
        ("An\u{ad}n", "only by invisible characters"),
        ("ann", "two players"),
    ] {
        let message = open(name)["error"]["message"].take();
        assert!(message.as_str().is_some_and(|it| it.contains(cause)), "{name}: {message}");
    }
}

#[test]
fn each_device_sees_given_names_in_its_own_language_and_a_persons_as_it_is() {
    let host = Host::new();
    let seats = json!([{"name": "Player 1"}, {"name": "Casual"}, {"name": "Anfänger"},
        {"bot": "expert"}, {"bot": "expert"}, {"bot": "beginner"}]);
    let table = host.start(json!({"game": "mooncake", "seats": seats}));
    host.post(&table, "seats", json!({"action": "to-bot", "seat": 1, "bot": "casual"}));
    host.play(&table, "roll");
    let get = |tag: &str, target: &str| {
        let caller = host.api.caller(Some(&host.api.host_key()), String::new(), Words::choose(tag));
        let request = Request { method: "GET", target, body: &[] };
        json_of(&host.world, host.api.handle(&caller.unwrap(), request))
    };
    for (tag, shown) in [
        ("en", ["Player 1", "Casual", "Anfänger", "Expert", "Expert 2", "Beginner"]),
        ("zh", ["玩家1", "Casual", "Anfänger", "高手", "高手 2", "新手"]),
        // The beginner would look like somebody else.
        ("de", ["Spieler 1", "Casual", "Anfänger", "Experte", "Experte 2", "Beginner"]),
    ] {
        assert_eq!(names(&get(tag, &table)), shown);
        assert_eq!(get(tag, "tables")["tables"][0]["players"], json!(shown));
        let players = get(tag, "games")["games"][0]["players"].take();
        assert!(players.as_array().unwrap().iter().map(|it| &it["name"]).eq(shown), "{players}");
        assert_eq!(get(tag, &format!("{table}/record")), get("en", &format!("{table}/record")));
    }
    assert_eq!(get("es", "games?player=Experto%202")["games"][0]["id"], 1);
}
