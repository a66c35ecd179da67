//! What a server's guest may see of the saved games: those that their device played.

use serde_json::{Value, json};

use crate::world::{GUEST, Host, WORDS, json_of, target_of};

const STRANGER: &str = "cccccccccccccccccccccccccccccccc";

fn ask(host: &Host, token: &str, line: &str, body: Value) -> Value {
    json_of(&host.world, host.send(token, line, body))
}

fn get(host: &Host, token: &str, target: &str) -> Value {
    ask(host, token, &format!("GET {target}"), json!({}))
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

/// The host's Hal and the guest's Ann each throw four 6s into the next box, for some turns.
fn play_together(host: &Host, turns: usize) -> String {
    let options = json!({"game": "yahtzee", "dice": "real", "seats": [{"name": "Hal"}]});
    let table = target_of(&host.ask("POST tables", options));
    ask(host, GUEST, &format!("POST {table}/join"), json!({"name": "Ann"}));
    host.post(&table, "start", json!({}));
    let boxes = dicecup_rules::Variant::YAHTZEE.card_rules().unwrap().categories();
    for category in boxes.iter().take(turns) {
        for (token, dice) in [(&*host.api.host_key(), "55552"), (GUEST, "66661")] {
            for text in [format!("roll {dice}"), format!("score {}", category.name())] {
                let body = json!({"version": host.get(&table)["table"]["version"], "move": text});
                let answer = ask(host, token, &format!("POST {table}/moves"), body);
                assert_eq!(answer.get("error"), None);
            }
        }
    }
    table
}

/// Game 1 is the host's own, of another Ann. The guest played game 2, whose table has closed.
fn evening() -> Host {
    let host = Host::new();
    host.upload(include_str!("../../../../docs/ann-bob.dice"));
    let table = play_together(&host, 13);
    host.ask(&format!("DELETE {table}"), json!({}));
    Host::of(&host.world)
}

#[test]
fn a_guest_has_the_games_and_the_seats_that_their_device_played() {
    let host = evening();
    assert_eq!(column(&host.get("games")["games"], "id"), json!([2, 1]));
    for (query, ids) in [("", json!([2])), ("?player=Ann", json!([2])), ("?player=Bob", json!([]))]
    {
        assert_eq!(column(&get(&host, GUEST, &format!("games{query}"))["games"], "id"), ids);
    }
    assert_eq!(get(&host, GUEST, "players")["players"], json!(["Ann"]));
    assert!(get(&host, GUEST, "games/2/record").as_str().unwrap().contains("player: Ann"));
    assert_eq!(get(&host, GUEST, "games/2/review?quick=true")["finished"], true);
    // The route is open to them, although this game has no prizes.
    assert_eq!(get(&host, GUEST, "games/2/handout")["error"]["code"], "illegal");

    let stats = get(&host, GUEST, "stats")["stats"].take();
    assert_eq!((column(&stats, "name"), &stats[0]["games"]), (json!(["Ann"]), &json!(1)));
    assert_eq!(column(&stats[0]["rivals"], "name"), json!(["Hal"]));
    assert_eq!(host.get("stats?player=Ann")["stats"][0]["games"], 2);
    for other in ["Hal", "Bob"] {
        assert_eq!(get(&host, GUEST, &format!("stats?player={other}"))["stats"], json!([]));
    }
}

#[test]
fn a_guest_is_refused_other_games_and_every_change() {
    let host = evening();
    let renaming = json!({"from": "Ann", "to": "Eve"});
    for line in [
        "GET games/1/record",
        "GET games/1/review",
        "GET games/1/handout",
        "GET games/1/scene?event=1",
        "GET games/99/record",
        "DELETE games/2",
        "POST games/2/table",
        "POST players/rename",
    ] {
        assert_eq!(
            ask(&host, GUEST, line, renaming.clone())["error"]["code"],
            "host-only",
            "{line}"
        );
    }
    let caller = |token| host.api.caller(token, String::new(), WORDS).unwrap();
    assert!(host.api.saved_games(&caller(Some(GUEST))).is_err());

    for list in ["games", "stats", "players"] {
        assert_eq!(get(&host, STRANGER, list)[list], json!([]));
        let request = dicecup_app::api::Request { method: "GET", target: list, body: &[] };
        let tokenless = json_of(&host.world, host.api.handle(&caller(None), request));
        assert_eq!(tokenless["error"]["code"], "host-only");
    }
    assert_eq!(get(&host, STRANGER, "games/2/record")["error"]["code"], "host-only");
}

#[test]
fn a_guest_practises_their_own_mistakes_with_a_tally_of_their_own() {
    let host = evening();
    let first = ask(&host, GUEST, "POST practice", json!({}));
    assert_eq!((&first["player"], &first["source"]), (&json!("Ann"), &json!("from your game 2")));
    assert_eq!(first["own_left"], 13);
    ask(&host, GUEST, "POST practice/answer", json!({"puzzle": first["puzzle"], "move": "keep 6"}));

    let begin = |token: &str, player| ask(&host, token, "POST practice", json!({"player": player}));
    assert_eq!(begin(GUEST, "Ann")["tally"]["answered"], 1);
    assert_eq!(begin(&host.api.host_key(), "Ann")["tally"]["answered"], 0);
    for (token, player) in [(GUEST, "Hal"), (GUEST, "Bob"), (STRANGER, "Ann")] {
        let first = begin(token, player);
        assert_eq!((&first["own_left"], &first["tally"]["answered"]), (&json!(0), &json!(0)));
    }
}

#[test]
fn a_guest_gets_no_advice_on_a_game_in_play_from_its_review_or_from_practice() {
    let host = Host::new();
    play_together(&host, 2);
    assert_eq!(column(&get(&host, GUEST, "games")["games"], "finished"), json!([false]));
    assert_eq!(get(&host, GUEST, "games/1/review")["error"]["code"], "illegal");
    assert_eq!(ask(&host, GUEST, "POST practice", json!({}))["own_left"], 0);
}
