//! House rules, as a device meets them.

use serde_json::{Value, json};

use crate::world::Host;

fn fields(form: &Value) -> impl Iterator<Item = &Value> {
    form["groups"].as_array().unwrap().iter().flat_map(|it| it["fields"].as_array().unwrap())
}

#[test]
fn a_table_says_how_its_rules_differ_and_plays_by_them() {
    let host = Host::new();
    let house = json!({"name": "Cabin", "yatzy": 100, "rolls": 2, "upper-bonus": 50});
    let options =
        json!({"game": "yatzy", "house": house, "dice": "final", "seats": [{"name": "Ann"}]});
    let lobby = host.ask("POST tables", options.clone());
    assert_eq!(
        (&lobby["table"]["title"], &lobby["warnings"]),
        (&json!("Yatzy (Cabin)"), &Value::Null)
    );
    assert_eq!(
        lobby["table"]["differences"],
        json!(["Rolls in a turn: 2 (usually 3)", "Yatzy: 100 points (usually 50 points)"])
    );
    let table = host.start(options);
    host.play(&table, "roll 33333");
    let play = &host.play(&table, "score yatzy")["table"]["play"];
    assert_eq!((&play["scores"], &play["board"]["rolls"]), (&json!([100]), &json!(2)));
    let boxes = play["board"]["boxes"].as_array().unwrap();
    let places: Vec<Value> =
        boxes[10..].iter().map(|it| json!([it["name"], it["place"]])).collect();
    let released_order = json!([
        ["full-house", 12],
        ["small-straight", 10],
        ["large-straight", 11],
        ["yatzy", 14],
        ["chance", 13]
    ]);
    assert_eq!(json!(places), released_order);
}

#[test]
fn a_turn_has_rolled_from_its_first_roll_until_its_box() {
    let host = Host::new();
    let seats = json!([{"name": "Ann"}]);
    let table =
        host.start(json!({"game": "yatzy", "house": {"rolls": 5}, "dice": "real", "seats": seats}));
    let has_rolled = ["roll 12346", "keep none", "roll 12346", "score ones"]
        .map(|text| host.play(&table, text)["table"]["play"]["board"]["has_rolled"].take());
    assert_eq!(has_rolled, [true, true, true, false]);
}

#[test]
fn every_choice_of_the_form_sets_its_own_field() {
    let host = Host::new();
    for game in ["yahtzee&rule=two-pairs=sum", "yatzy", "mooncake"] {
        let form = host.get(&format!("rules/form?game={game}"));
        for field in fields(&form) {
            let key = field["key"].as_str().unwrap();
            let choices = field["choices"].as_array().unwrap().iter();
            let mut values: Vec<String> =
                choices.map(|it| it["value"].as_str().unwrap().into()).collect();
            if let Some(prefix) = field["number"]["prefix"].as_str() {
                values.push(format!("{prefix}{}", field["number"]["most"]));
            }
            values.extend(field["longest"].is_u64().then(|| "月饼".into()));
            assert!(!values.is_empty(), "{game}: {key}");
            for value in values {
                let change = format!("{key}={}", value.replace('+', "%2B"));
                let changed = host.get(&format!("rules/form?game={game}&change={change}"));
                let now = fields(&changed).find(|it| it["key"] == key).unwrap();
                assert_eq!(now["value"], value, "{game}: {key}");
            }
        }
    }
}

#[test]
fn the_average_and_the_advice_follow_the_rules() {
    let host = Host::new();
    let average = host.get("rules/average?game=yatzy&rule=order=top-down&rule=upper-target=42");
    assert_eq!(average["text"], "Best play averages 150.2 points.");
    let position = json!({"game": "yatzy", "house": {"rolls": 1}, "open": ["chance"]});
    let advice = host.ask("POST advice", position);
    assert!((advice["value"].as_f64().unwrap() - 17.5).abs() < 1e-4, "{advice}");
    let refused = host.try_to("GET rules?game=yatzy&rule=rols=1", Value::Null);
    assert_eq!(refused["error"]["message"], "yatzy has no rule 'rols': the nearest is rolls");
}

#[test]
fn a_wrong_value_in_a_position_is_quoted_briefly_and_as_plain_text() {
    let refusal = |form| Host::new().try_to("POST advice", form)["error"]["message"].clone();
    let long = refusal(json!({"game": "yatzy", "upper": "骰".repeat(5_000)})).to_string();
    assert!(long.len() < 700 && long.contains("expected u32"), "{long}");
    let steering = refusal(json!({"game": "yatzy", "open": ["\u{1b}[2J"]}));
    assert!(!steering.as_str().unwrap().contains('\u{1b}'), "{steering}");
}

#[test]
fn a_turn_on_a_top_down_card_is_corrected_only_in_its_own_box() {
    let (host, house) = (Host::new(), json!({"order": "top-down"}));
    let seats = json!([{"name": "Ann"}]);
    let table =
        host.start(json!({"game": "yatzy", "house": house, "dice": "real", "seats": seats}));
    host.play(&table, "write ones 3");
    let turn = host.get(&format!("{table}/written?seat=0&box=ones"));
    assert_eq!(turn["written"][0]["boxes"].as_array().unwrap().len(), 1);
}
