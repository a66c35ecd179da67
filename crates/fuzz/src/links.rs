//! Links to rules and to positions, as a page hands them to the application. What was accepted
//! means the same when it is sent again as the application wrote it.

use std::sync::{Arc, LazyLock, Mutex};

use dicecup_app::api::{Api, GuestTerms, Hosting, Reply, Request};
use dicecup_app::{App, Job, Stores, World};
use dicecup_store::{Store, StoreError};
use dicecup_view::RulesForm;
use dicecup_words::Words;
use jiff::Timestamp;
use serde_json::Value;

use crate::seeds::as_bytes;
use crate::shown::check_message;

pub fn rules() -> Vec<Vec<u8>> {
    as_bytes([
        "game=yatzy&rule=yatzy%3D100&rule=name%3DStugan+p%C3%A5+%C3%B6n&change=rolls%3D4",
        "game=yahtzee&joker=none&rule=name=Kniffel&rule=five-alike-bonus=50&rule=full-house=sum%2B5",
        "game=mooncake&filipino=true&rule=yixiu-prize=月饼&rule=rounds=3&change=sijin=0",
        "game=duel",
    ])
}

pub fn check_rules(input: &[u8]) -> Option<()> {
    let form = rules_form(str::from_utf8(input).ok()?)?;
    let rules = form.rules.pairs().into_iter().map(|(key, it)| ("rule", format!("{key}={it}")));
    let query: Vec<_> =
        [("game", form.rules.kind().to_string())].into_iter().chain(rules).collect();
    assert_eq!(rules_form(&serde_urlencoded::to_string(query).unwrap()), Some(form));
    Some(())
}

fn rules_form(query: &str) -> Option<RulesForm> {
    match send(Request { method: "GET", target: &format!("rules/form?{query}"), body: &[] })? {
        Reply::Json(200, json) => Some(serde_json::from_str(&json).unwrap()),
        _ => panic!("a form is given at once"),
    }
}

pub fn positions() -> Vec<Vec<u8>> {
    as_bytes([
        r#"{"game":"yahtzee","joker":"free","open":["ones","chance"],"upper":60,
            "yahtzee_scored":true,"dice":[1,2,3,4,6],"rerolls":1,"need":40,"estimate":true}"#,
        r#"{"game":"yatzy","house":{"rolls":4,"order":"top-down"},"open":["chance","yatzy"],
            "upper":0,"rival":{"open":["yatzy"],"upper":63},"lead":-12}"#,
        r#"{"game":"duel","totals":[13,12],"first_rerolls":false}"#,
    ])
}

pub fn check_position(input: &[u8]) -> Option<()> {
    let position = position_asked(input)?;
    assert!(position.is_object());
    assert_eq!(position_asked(position.to_string().as_bytes()), Some(position));
    Some(())
}

/// The position as the coach would get it.
fn position_asked(body: &[u8]) -> Option<Value> {
    let Reply::Waiting(waiting) = send(Request { method: "POST", target: "advice", body })? else {
        panic!("advice is left to the coach");
    };
    let job = JOB.lock().unwrap().take().expect("the coach was asked");
    let task = serde_json::to_value(job.task()).unwrap();
    // Ending the job and fetching its reply leaves nothing open for the next input.
    drop(job);
    waiting.reply();
    Some(task["question"]["Position"].clone())
}

/// The reply, or none once the refusal has been checked.
fn send(request: Request<'_>) -> Option<Reply> {
    let caller = API.caller(None, String::new(), Words::ENGLISH).unwrap();
    match API.handle(&caller, request) {
        Reply::Refused(refusal) => {
            check_message(&refusal.message);
            None
        }
        reply => Some(reply),
    }
}

static API: LazyLock<Api> = LazyLock::new(|| {
    let hosting = Hosting {
        standalone: true,
        address: None,
        new_host_key: false,
        longest_name: 24,
        most_tables: 1,
        largest_upload: 0,
        guests: GuestTerms::TRUSTING,
    };
    Api::new(Arc::new(App::new(Arc::new(WorldWithoutCoach))), hosting)
});

/// What the coach was last asked.
static JOB: Mutex<Option<Job>> = Mutex::new(None);

struct WorldWithoutCoach;

impl World for WorldWithoutCoach {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH
    }

    fn random(&self) -> [u8; 32] {
        [0; 32]
    }

    fn open_stores(&self) -> Result<Stores, StoreError> {
        Ok(Store::in_memory()?.into())
    }

    fn start(&self, job: Job) {
        *JOB.lock().unwrap() = Some(job);
    }

    fn wake(&self, _: Timestamp) {}
}
