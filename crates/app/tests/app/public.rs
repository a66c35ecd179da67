//! A server that strangers can reach, and games that take days.

use std::sync::Arc;

use dicecup_app::api::{GuestTerms, Reply, Request};
use serde_json::{Value, json};

use crate::world::{GUEST, Host, TestWorld, WORDS, json_of, target_of};

const DAY: i64 = 24 * 3600;

fn as_guest(host: &Host, line: &str, body: Value) -> Value {
    json_of(&host.world, host.send(GUEST, line, body))
}

/// A host whose guests may begin games until the database has grown by `bytes`, and its limit.
fn with_room_for(bytes: u64, world: &Arc<TestWorld>) -> (Host, u64) {
    let most = (world.store().size().unwrap() + bytes) / 9 * 10;
    (Host::on_terms(world, GuestTerms { most_stored: Some(most), ..GuestTerms::TRUSTING }), most)
}

fn open_table(host: &Host) -> Value {
    as_guest(host, "POST tables", json!({"game": "duel", "seats": [{"name": "Bob"}]}))
}

#[test]
fn only_the_invited_open_tables_and_anybody_with_a_code_joins() {
    let (world, terms) =
        (TestWorld::new(), GuestTerms { by_invitation: true, ..GuestTerms::TRUSTING });
    let host = Host::on_terms(&world, terms);
    assert_eq!(open_table(&host)["error"]["code"], "not-allowed");
    assert_eq!(
        as_guest(&host, "POST tables?x", json!({"game": "duel"}))["error"]["code"],
        "not-allowed"
    );
    let table = target_of(&host.ask("POST tables", json!({"game": "duel"})));
    assert_eq!(
        as_guest(&host, &format!("POST {table}/join"), json!({"name": "Bob"}))["you"]["seats"],
        json!([0])
    );

    let invitation = json!({"key": host.api.invitation_key()});
    assert_eq!(as_guest(&host, "POST host", invitation.clone())["error"]["code"], "host-only");
    as_guest(&host, "POST invitation", invitation.clone());
    assert_eq!(open_table(&Host::on_terms(&world, terms))["table"]["phase"], "lobby");

    let renewed = Host::on_terms(&world, GuestTerms { new_invitation: true, ..terms });
    assert_eq!(as_guest(&renewed, "POST invitation", invitation)["error"]["code"], "not-allowed");
    assert_eq!(as_guest(&renewed, "GET session", json!({}))["may_open_tables"], false);
}

#[test]
fn guests_stop_at_the_disks_limit_and_new_tables_stop_first() {
    let world = TestWorld::new();
    let (host, most) = with_room_for(20_000, &world);
    let first = target_of(&open_table(&host));
    let refusal = (0..100).map(|_| open_table(&host)).find(|answer| answer["error"].is_object());
    assert_eq!(refusal.unwrap()["error"]["code"], "storage");
    assert!(world.store().size().unwrap() < most);
    let change = || as_guest(&host, &format!("POST {first}/settings"), json!({"hints": true}));
    assert_eq!(change()["table"]["settings"]["hints"], true);

    world.store().set_note("test", "filler", &" ".repeat(most as usize)).unwrap();
    assert_eq!(change()["error"]["code"], "storage");
    assert_eq!(as_guest(&host, &format!("GET {first}"), json!({}))["table"]["phase"], "lobby");
    let daily = as_guest(&host, "POST contest", json!({"player": "Bob", "today": "2026-12-25"}));
    assert_eq!(daily["error"], Value::Null, "it stores nothing");
    host.ask("POST tables", json!({"game": "duel"}));
}

#[test]
fn tables_wait_for_players_who_take_days_and_tell_them_what_they_missed() {
    let host =
        Host::on_terms(&TestWorld::new(), GuestTerms { over_days: true, ..GuestTerms::TRUSTING });
    let game = host.start(
        json!({"game": "yatzy", "dice": "real", "seats": [{"name": "Ann"}, {"name": "Bob"}]}),
    );
    for text in ["write chance 20", "roll 12666", "score sixes", "roll 11111"] {
        host.play(&game, text);
    }
    let lobby = target_of(&open_table(&host));
    host.wait(6 * DAY);
    host.get(&lobby);
    // No number of new tables pushes the game out.
    (0..200).for_each(|_| drop(open_table(&host)));
    let missed = |since: usize| host.get(&format!("{game}/log?since={since}"))["entries"].take();
    assert_eq!(
        missed(1),
        json!([{"seat": 1, "dice": [1, 2, 6, 6, 6], "text": "Bob scores 18 in Sixes."}])
    );
    assert_eq!(missed(99), json!([]));
}

#[test]
fn a_guest_who_asks_for_200_totals_leaves_the_coach_to_the_others() {
    let host = Host::new();
    let is_taken = |device: usize, address: &str, need: Option<usize>| {
        let caller =
            host.api.caller(Some(&format!("{device:032}")), address.into(), WORDS).unwrap();
        let body = json!({"game": "yatzy", "dice": [1, 2, 6, 6, 6], "need": need}).to_string();
        let request = Request { method: "POST", target: "advice", body: body.as_bytes() };
        matches!(host.api.handle(&caller, request), Reply::Waiting(_))
    };
    assert_eq!((100..300).filter(|&need| is_taken(0, "here", Some(need))).count(), 4);
    assert!(is_taken(0, "here", Some(100)) && is_taken(0, "here", None));
    assert_eq!((1..200).filter(|&device| is_taken(device, "here", Some(250))).count(), 16);
    assert!(is_taken(1, "there", Some(250)) && is_taken(1, "there", None));
}

#[test]
fn practice_counts_against_a_devices_share_of_the_coach() {
    let host = Host::new();
    let begin = |token| host.send(token, "POST practice", json!({}));
    let waiting: Vec<_> = (0..4).map(|_| begin(GUEST)).collect();
    assert_eq!(json_of(&host.world, begin(GUEST))["error"]["code"], "busy");
    assert!(matches!(begin(&host.api.host_key()), Reply::Waiting(_)));

    let first = waiting.into_iter().map(|reply| json_of(&host.world, reply)).last().unwrap();
    let skip = || host.send(GUEST, "POST practice/answer", json!({"puzzle": first["puzzle"]}));
    let skips: Vec<_> = (0..10).map(|_| skip()).collect();
    assert_eq!(skips.iter().filter(|reply| matches!(reply, Reply::Waiting(_))).count(), 4);
}

#[test]
fn live_chances_and_bots_wait_for_room_in_the_share_of_whoever_plays() {
    let host = Host::new();
    let watch = |token: &str, form: &Value| {
        let lobby = json_of(&host.world, host.send(token, "POST tables", form.clone()));
        let (table, version) = (target_of(&lobby), &lobby["table"]["version"]);
        host.send(token, &format!("POST {table}/start"), json!({"version": version}));
        host.send(token, &format!("GET {table}?polling=true"), json!({}));
    };
    let solo = json!({"game": "yatzy", "chances": true, "goal": 250, "seats": [{"name": "Ann"}]});
    (0..6).for_each(|_| watch(GUEST, &solo));
    let totals = host.world.take_jobs();
    assert_eq!(totals.len(), 4);
    let asked = as_guest(&host, "POST advice", json!({"game": "yatzy", "need": 250}));
    assert_eq!(asked["error"]["code"], "busy");
    watch(&host.api.host_key(), &solo);
    assert_eq!(host.world.take_jobs().len(), 1);
    drop(totals);
    host.api.app().advance();
    assert_eq!(host.world.take_jobs().len(), 2);

    let bots = json!({"game": "yatzy", "seats": [{"bot": "champion"}, {"name": "Ann"}]});
    (0..6).for_each(|_| watch(GUEST, &bots));
    host.wait(2);
    assert_eq!(host.world.take_jobs().len(), 4);
}

fn open_party(host: &Host, tables: usize) -> Value {
    as_guest(
        host,
        "POST parties",
        json!({"game": "mooncake", "tables": tables, "nonce": tables.to_string()}),
    )
}

#[test]
fn each_table_of_a_party_counts_against_the_hours_limit() {
    let terms = GuestTerms { most_new_tables: Some(10), ..GuestTerms::TRUSTING };
    let host = Host::on_terms(&TestWorld::new(), terms);
    assert_eq!(open_party(&host, 11)["error"]["code"], "too-many-tables");
    // A refusal and a request that is sent again take nothing.
    let code = open_party(&host, 8)["party"]["code"].take();
    assert_eq!(open_party(&host, 8)["party"]["code"], code);
    let line = format!("POST parties/{}/tables", code.as_str().unwrap());
    let grows_to =
        |tables: usize| as_guest(&host, &line, json!({"tables": tables}))["error"].is_null();
    assert_eq!([11, 10, 10, 11].map(grows_to), [false, true, true, false]);
    assert_eq!(open_table(&host)["error"]["code"], "too-many-tables");
    host.ask("POST parties", json!({"game": "mooncake", "tables": 30}));
    host.wait(3600);
    assert!(grows_to(20));
}

#[test]
fn a_party_opens_only_if_the_disk_has_room_for_all_its_games() {
    let world = TestWorld::new();
    let (host, _) = with_room_for(100_000, &world);
    assert_eq!(open_party(&host, 30)["error"]["code"], "storage");
    let code = open_party(&host, 5)["party"]["code"].take();
    let line = format!("POST parties/{}/tables", code.as_str().unwrap());
    assert_eq!(as_guest(&host, &line, json!({"tables": 30}))["error"]["code"], "storage");
}

#[test]
fn the_hosts_own_game_stays_listed_however_many_tables_are_newer() {
    let host = Host::new();
    let own = host.start(json!({"game": "yatzy", "seats": [{"name": "Ann"}]}));
    host.wait(1);
    (0..50).for_each(|_| drop(open_table(&host)));
    let first = host.get("tables")["tables"][0]["code"].take();
    assert_eq!(format!("tables/{}", first.as_str().unwrap()), own);
}

#[test]
fn a_party_that_finds_no_room_closes_no_table_and_uses_up_no_allowance() {
    let terms = GuestTerms { most_new_tables: Some(4), ..GuestTerms::TRUSTING };
    let host = Host::with_most_tables(&TestWorld::new(), terms, 6);
    let idle = target_of(&host.ask("POST tables", json!({"game": "duel"})));
    for _ in 0..5 {
        host.start(json!({"game": "yatzy", "seats": [{"name": "Ann"}]}));
    }
    host.wait(600);
    for _ in 0..2 {
        assert_eq!(open_party(&host, 2)["error"]["code"], "too-many-tables");
    }
    assert_eq!(host.get(&idle)["table"]["phase"], "lobby");
    assert_eq!(open_table(&host)["table"]["phase"], "lobby");
}
