//! Background work, and what a request says in vain.

use dicecup_app::api::Reply;
use dicecup_app::{Answer, Question};
use dicecup_rules::Variant;
use serde_json::{Value, json};

use crate::world::{GUEST, Host, TestWorld, WORDS};

/// What a caller is told while nobody has done the work.
fn progress(host: &Host, body: &Value) -> Value {
    let Reply::Waiting(waiting) = host.send(GUEST, "POST advice", body.clone()) else { panic!() };
    let Reply::Json(202, json) = waiting.reply() else { panic!("it was answered") };
    serde_json::from_str(&json).unwrap()
}

#[test]
fn a_question_is_one_job_that_tells_its_progress_until_it_is_cancelled_or_abandoned() {
    let (host, body) = (Host::new(), json!({"game": "yahtzee", "need": 250}));
    let id = progress(&host, &body)["job"].take();
    let job = host.world.take_jobs().remove(0);
    job.report(0.4);
    assert_eq!(progress(&host, &body), json!({"job": id, "progress": 0.4}));
    assert!(host.world.take_jobs().is_empty() && !job.progress().is_cancelled());
    host.ask(&format!("DELETE jobs/{}", id.as_str().unwrap()), json!({}));
    assert!(job.progress().is_cancelled());

    progress(&host, &body);
    let job = host.world.take_jobs().remove(0);
    host.wait(9);
    assert!(!job.progress().is_cancelled());
    host.wait(1);
    assert!(job.progress().is_cancelled());
}

#[test]
fn a_job_whose_worker_ends_tells_whoever_asked() {
    let host = Host::new();
    let ticket = host.api.app().ask(Question::Odds(Variant::Duel.into()), WORDS);
    drop(host.world.take_jobs());
    assert!(ticket.outcome().unwrap().is_err());
}

#[test]
fn the_odds_of_a_card_are_worked_out_once() {
    let host = Host::new();
    let Answer::Odds(odds) =
        serde_json::from_value(json!({"Odds": host.get("odds?game=duel")})).unwrap()
    else {
        panic!()
    };
    let _ticket = host.api.app().ask(Question::Odds(Variant::YATZY.into()), WORDS);
    // Any odds will do for the answer, and the duel's take no time.
    host.world.take_jobs().remove(0).finish(Ok(Answer::Odds(odds.clone())));

    let again = Host::of(&host.world).api.app().ask(Question::Odds(Variant::YATZY.into()), WORDS);
    assert_eq!(again.outcome(), Some(&Ok(Answer::Odds(odds))));
    assert!(host.world.take_jobs().is_empty());
}

#[test]
fn a_bot_waits_for_its_pause_and_an_undo_calls_its_step_off() {
    let host = Host::new();
    let table =
        host.start(json!({"game": "yatzy", "seats": [{"name": "Ann"}, {"bot": "champion"}]}));
    let events = || host.get(&table)["table"]["play"]["events"].take();
    host.play(&table, "roll");
    host.play(&table, "score chance");
    host.wait(1);
    host.play(&table, "undo");
    host.wait(5);
    assert_eq!(events(), 1);
    host.play(&table, "score ones");
    host.wait(2);
    assert_eq!(events(), 3);
}

#[test]
fn on_a_slow_device_the_errors_are_counted_when_the_stats_need_them() {
    let errors = |is_slow| {
        let host = Host::of(&TestWorld::with_speed(is_slow));
        host.play_out(&host.start(json!({"game": "yatzy", "seats": [{"name": "Ann"}]})));
        let waiting = host.world.store().uncounted_games().unwrap();
        assert_eq!(waiting, u32::from(is_slow));
        host.get("stats")["stats"][0]["errors"].as_f64().unwrap()
    };
    assert_eq!(errors(true), errors(false));
}

#[test]
fn a_misspelt_field_is_ignored_as_before_and_named_in_the_warnings() {
    let host = Host::new();
    let mut form = json!({"game": "yatzy", "joker": null, "dice": [1, 2, 3, 4, 6], "rerolls": 2});
    let clean = host.ask("POST advice", form.clone());
    form["rolls_left"] = 0.into();
    let mut warned = host.ask("POST advice", form);
    let warnings = warned.as_object_mut().unwrap().remove("warnings").unwrap();
    assert_eq!(warnings, json!(["'rolls_left' is not a field of this request, and was ignored"]));
    assert_eq!(warned, clean);

    let card = json!({"game": "yahtzee", "open": ["chance"], "rival": {"open": [], "uper": 3}});
    for (line, body, field) in [
        ("POST advice", card, "'rival.uper'"),
        ("POST tables", json!({"game": "duel", "hint": true}), "'hint'"),
        ("GET rules?game=duel&jokers=free", json!({}), "'jokers'"),
    ] {
        assert!(host.ask(line, body)["warnings"][0].as_str().unwrap().starts_with(field), "{line}");
    }
}

#[test]
fn advice_for_points_that_an_estimate_is_to_replace_has_no_reasons_to_wait_for() {
    let host = Host::new();
    let best = |estimate: bool, need: Option<u32>| {
        let (open, dice) = (["sixes", "chance"], [6, 6, 6, 1, 2]);
        let form = json!({"game": "yatzy", "open": open, "dice": dice, "need": need, "estimate": estimate});
        host.ask("POST advice", form)["moves"][0].take()
    };
    let has_reason = |it: Value| it["reason"].as_str().is_some_and(|text| !text.is_empty());
    assert_eq!(best(true, None)["value"], best(false, None)["value"]);
    let reasons = [best(true, None), best(false, None), best(true, Some(40))].map(has_reason);
    assert_eq!(reasons, [false, true, true]);
}
