//! A disk that fails, and a table that travels as its record.

use std::sync::Arc;

use dicecup_app::{App, Sitting};
use dicecup_rules::Variant;
use dicecup_table::{Command, DiceSource, Setup};
use serde_json::{Value, json};

use crate::world::{GUEST, Host, TestWorld, WORDS, json_of, target_of};

fn bobing() -> Value {
    json!({"game": "bobing", "seats": [{"name": "Ann"}, {"name": "Bob"}]})
}

#[test]
fn a_game_that_ends_on_a_full_disk_is_saved_without_waiting_for_a_move() {
    let host = Host::new();
    let table = host.start(bobing());
    host.world.fill_the_disk(true);
    host.post(&table, "settings", json!({"unsaved": true}));
    assert_eq!(host.play_out(&table)["table"]["trouble"]["unsaved"], true);
    host.wait(5);
    assert_eq!(host.get("games")["games"][0]["finished"], false);

    host.world.fill_the_disk(false);
    host.wait(1);
    assert_eq!(host.get("games")["games"][0]["finished"], true);
    assert_eq!(host.get(&table)["table"]["trouble"], Value::Null);
}

#[test]
fn the_notice_of_a_refused_move_goes_when_saving_works_again() {
    let host = Host::new();
    let table = host.start(bobing());
    host.world.fill_the_disk(true);
    let roll = json!({"version": host.get(&table)["table"]["version"], "move": "roll"});
    assert_eq!(
        host.try_to(&format!("POST {table}/moves"), roll.clone())["error"]["code"],
        "storage"
    );
    host.wait(1);
    assert_eq!(host.get(&table)["table"]["trouble"]["unsaved"], false);
    host.world.fill_the_disk(false);
    host.wait(1);
    assert_eq!(host.get(&table)["table"]["trouble"], Value::Null);
    assert_eq!(host.ask(&format!("POST {table}/moves"), roll)["table"]["play"]["events"], 1);
}

#[test]
fn a_terminals_game_is_saved_even_after_it_is_left_and_is_given_up_if_it_cannot_be() {
    let world = TestWorld::new();
    let app = Arc::new(App::new(world.clone()));
    let setup = Setup::new(Variant::BoBing, Vec::new(), DiceSource::Seed(1)).unwrap();
    let mut sitting = Sitting::begin(&app, setup, WORDS).unwrap();
    sitting.play(Command::Roll).unwrap();
    world.fill_the_disk(true);
    while !sitting.game().is_over() {
        sitting.play(Command::Roll).unwrap();
    }
    let finished = sitting.record().clone();
    assert!(sitting.save_trouble().unwrap().contains("no room"));
    drop(sitting);
    assert_eq!(*Sitting::resume(&app, 1, WORDS).unwrap().record(), finished);
    assert_eq!(app.unsaved_records(), std::slice::from_ref(&finished));

    world.fill_the_disk(false);
    world.wait(&app, 1);
    assert_eq!(world.store().load(1).unwrap().record, finished);
    assert_eq!(app.unsaved_records(), []);
}

#[test]
fn a_server_that_starts_on_a_full_disk_says_so_and_begins_saving() {
    let earlier = Host::new();
    let (world, old_table, old_key) =
        (&earlier.world, earlier.start(bobing()), earlier.api.host_key());
    world.refuse_to_open(true);
    let host = Host::of(world);
    let printed_key = host.api.host_key();
    assert_eq!(host.get("session")["trouble"], "the disk is full");
    let table = host.start(bobing());
    host.play_out(&table);

    world.refuse_to_open(false);
    host.wait(1);
    assert_eq!(
        (host.api.trouble(WORDS), host.get(&table)["table"]["trouble"].take()),
        (None, Value::Null)
    );
    assert_eq!(host.get(&old_table)["table"]["phase"], "playing");
    for (token, is_host) in [(printed_key.as_str(), true), (&old_key, true), (GUEST, false)] {
        assert_eq!(json_of(world, host.send(token, "GET session", json!({})))["host"], is_host);
    }
    assert_eq!(Host::of(world).get(&table)["table"]["phase"], "over");
}

#[test]
fn a_downloaded_deleted_and_uploaded_game_resumes_at_the_same_table() {
    for (dice, moves, loses_proof) in [
        ("rolled", &["roll", "score chance"][..], true),
        ("real", &["write chance 20"], false),
        ("final", &[], false),
    ] {
        let host = Host::new();
        let table = host.start(json!({
            "game": "yahtzee", "seats": [{"name": "Ann"}],
            "dice": dice, "goal": 250, "hints": true, "chances": true, "pace": "fast",
        }));
        moves.iter().for_each(|step| drop(host.play(&table, step)));
        let (before, record) = (host.get(&table)["table"].take(), host.get("games/1/record"));
        assert!(before["notice"].is_null() && record.as_str().unwrap().starts_with("dicecup 1\n"));
        host.ask("DELETE games/1", json!({}));

        let id = host.upload(record.as_str().unwrap());
        let resumed = host.ask(&format!("POST games/{id}/table"), json!({}));
        let after = &Host::of(&host.world).get(&target_of(&resumed))["table"];
        assert_eq!((&after["settings"], &after["play"]), (&before["settings"], &before["play"]));
        let notice = after["notice"].as_str().unwrap_or_default();
        assert_eq!(notice.contains("without a proof"), loses_proof, "{dice}");
    }
}

#[test]
fn an_idle_table_closes_and_its_game_stays() {
    let host = Host::new();
    let table = host.start(bobing());
    host.wait(29 * 24 * 3600);
    host.play(&table, "roll");
    host.wait(29 * 24 * 3600);
    host.get(&table);
    host.wait(24 * 3600);
    assert_eq!(host.try_to(&format!("GET {table}"), json!({}))["error"]["code"], "no-table");
    assert_eq!(host.ask("POST games/1/table", json!({}))["table"]["play"]["events"], 1);
}

#[test]
fn a_rename_waits_until_its_players_moves_are_saved() {
    let host = Host::new();
    let table = host.start(bobing());
    host.world.fill_the_disk(true);
    host.post(&table, "settings", json!({"unsaved": true}));
    host.play(&table, "roll");
    let rename = || host.try_to("POST players/rename", json!({"from": "Ann", "to": "Anna"}));
    assert_eq!(rename()["error"]["code"], "storage");
    host.world.fill_the_disk(false);
    host.wait(1);
    assert_eq!(rename()["error"], Value::Null);
    assert_eq!(host.get(&table)["table"]["play"]["events"], 1);
}

#[test]
fn a_goal_that_finds_the_game_played_on_elsewhere_says_so() {
    let world = TestWorld::new();
    let [here, there] = [(); 2].map(|()| Arc::new(App::new(world.clone())));
    let setup = Setup::new(Variant::YATZY, Vec::new(), DiceSource::Seed(1)).unwrap();
    let mut sitting = Sitting::begin(&here, setup, WORDS).unwrap();
    sitting.play(Command::Roll).unwrap();
    let score = Command::parse("score chance", Variant::YATZY).unwrap();
    Sitting::resume(&there, 1, WORDS).unwrap().play(score).unwrap();
    let refusal = sitting.set_goal(dicecup_coach::Goal::Total(250)).unwrap_err();
    assert_eq!(refusal.reason, dicecup_app::Reason::Stale);
}
