//! A party, from its first guest to its list of prizes, and what can go wrong on the way.

use serde_json::{Value, json};

use crate::world::{GUEST, Host, json_of};

const NOTHING: &str = "122356";
const YIXIU: &str = "412256";
const TOP_HAND: &str = "444412";

/// A party with real dice, whose tables play one round. Guest `2b` is the second at table 2.
struct Evening {
    host: Host,
    path: String,
}

impl Evening {
    fn open(tables: usize) -> Self {
        let host = Host::new();
        let house = json!({"rounds": "1", "yixiu-prize": "=Soap, large"});
        let plan = json!({"game": "mooncake", "house": house, "tables": tables, "dice": "real", "final_prize": "Rice cooker"});
        let code = host.ask("POST parties", plan)["party"]["code"].take();
        Self { path: format!("parties/{}", code.as_str().unwrap()), host }
    }

    /// With two guests at each table, and started.
    fn begin(tables: usize) -> Self {
        let evening = Self::open(tables);
        for (table, letter) in (1..=tables).flat_map(|table| [(table, 'a'), (table, 'b')]) {
            evening.join(&format!("{table}{letter}"), Some(table));
        }
        evening.post("start", json!({}));
        evening
    }

    fn party(&self) -> Value {
        self.host.get(&self.path)["party"].take()
    }

    fn post(&self, what: &str, body: Value) -> Value {
        self.host.ask(&format!("POST {}/{what}", self.path), body)["party"].take()
    }

    fn refusal(&self, what: &str, body: Value) -> Value {
        self.host.try_to(&format!("POST {}/{what}", self.path), body)["error"]["message"].take()
    }

    /// A guest's device goes by their name.
    fn as_guest(&self, name: &str, line: &str, body: Value) -> Value {
        let token = format!("{:0>32}", hex::encode(name));
        json_of(&self.host.world, self.host.send(&token, line, body))
    }

    /// The title of the table that the guest gets, or the refusal.
    fn join(&self, name: &str, table: Option<usize>) -> Value {
        let line = format!("POST {}/join", self.path);
        let mut answer = self.as_guest(name, &line, json!({"name": name, "table": table}));
        match answer.get("error") {
            Some(error) => error["message"].clone(),
            None => answer["you"]["tables"][0]["title"].take(),
        }
    }

    /// `table` points into the party's view: `/tables/0`.
    fn target(&self, table: &str) -> String {
        format!("tables/{}", self.party().pointer(table).unwrap()["code"].as_str().unwrap())
    }

    fn move_as(&self, name: &str, table: &str, text: &str) {
        let target = self.target(table);
        let body = json!({"version": self.host.get(&target)["table"]["version"], "move": text});
        let answer = self.as_guest(name, &format!("POST {target}/moves"), body);
        assert!(answer.get("error").is_none(), "{name}, {text}: {answer}");
    }

    /// Each throw comes from the device of the guest whose turn it is.
    fn throw(&self, table: &str, throws: &[&str]) {
        for dice in throws {
            let shown = self.party().pointer(table).unwrap().clone();
            let name = &shown["players"][shown["turn"].as_u64().unwrap() as usize]["name"];
            self.move_as(name.as_str().unwrap(), table, &format!("roll {dice}"));
        }
    }

    /// `1a, top-hand`.
    fn champion(&self, table: &str) -> String {
        let shown = self.party().pointer(table).unwrap().clone();
        let name = &shown["players"][shown["champion"]["seat"].as_u64().unwrap() as usize]["name"];
        format!("{}, {}", name.as_str().unwrap(), shown["champion"]["merit"].as_str().unwrap())
    }

    fn advance(&self, phase: &str) -> Value {
        self.post("advance", json!({"phase": phase, "dice": "real"}))
    }

    fn restart(self) -> Self {
        let (world, path) = (self.host.world.clone(), self.path.clone());
        drop(self);
        Self { host: Host::of(&world), path }
    }
}

fn players(table: &Value) -> Vec<&str> {
    table["players"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn champions_by_top_hand_most_prizes_and_lot_meet_in_a_final_through_restarts() {
    let evening = Evening::begin(3);
    evening.throw("/tables/0", &[YIXIU, TOP_HAND]);
    evening.throw("/tables/1", &[YIXIU, NOTHING]);
    assert_eq!(
        evening.refusal("advance", json!({"phase": "tables"})),
        "one table has not finished"
    );
    evening.throw("/tables/2", &[YIXIU, YIXIU]);
    assert_eq!(evening.champion("/tables/0"), "1b, top-hand");
    assert_eq!(evening.champion("/tables/1"), "2a, most-prizes");
    assert_eq!(evening.party()["tables"][0]["left"], json!([0, 2, 4, 8, 16, 31]));
    let by_lot = evening.champion("/tables/2");
    let third = by_lot.strip_suffix(", lot").unwrap();

    let evening = evening.restart();
    assert_eq!(players(&evening.advance("tables")["final_table"]), ["1b", "2a", third]);
    evening.throw("/final_table", &[YIXIU, "123456", NOTHING, TOP_HAND, "555551"]);

    let evening = evening.restart();
    assert_eq!(evening.party()["phase"], "final");
    let place = evening.host.get(&evening.target("/tables/1"))["table"]["party"].take();
    assert_eq!(place["onward"]["code"], evening.party()["final_table"]["code"]);
    evening.throw("/final_table", &[NOTHING]);
    assert_eq!(evening.party()["headline"], "2a is the champion of champions!");
    let csv = evening.host.get(&format!("{}/handout?csv=true", evening.path));
    let expected = [
        "table,player,rank,prize,count",
        "1,'1a,yixiu,\"'=Soap, large\",1",
        "1,'1b,zhuangyuan,,1",
        "2,'2a,final,Rice cooker,1",
        "2,'2a,yixiu,\"'=Soap, large\",1",
        "3,'3a,yixiu,\"'=Soap, large\",1",
        "3,'3b,yixiu,\"'=Soap, large\",1",
    ];
    assert_eq!(csv.as_str().unwrap().lines().collect::<Vec<_>>(), expected);
}

#[test]
fn thirteen_champions_play_heats_and_the_lot_favours_no_seat() {
    let evening = Evening::begin(13);
    (0..13).for_each(|table| evening.throw(&format!("/tables/{table}"), &[NOTHING, NOTHING]));
    let party = evening.advance("tables");
    let heats = [players(&party["heats"][0]), players(&party["heats"][1])];
    assert_eq!((heats[0].len(), heats[1].len()), (7, 6));
    assert!(['a', 'b'].iter().all(|&seat| heats.concat().iter().any(|name| name.ends_with(seat))));
    assert_eq!(
        evening.refusal("advance", json!({"phase": "tables"})),
        "the party has moved on, so look again"
    );

    evening.throw("/heats/0", &[&[TOP_HAND][..], &[NOTHING; 6]].concat());
    evening.throw("/heats/1", &[&[NOTHING; 5][..], &[TOP_HAND]].concat());
    assert_eq!(players(&evening.advance("heats")["final_table"]), [heats[0][0], heats[1][5]]);
    evening.throw("/final_table", &[NOTHING, TOP_HAND]);
    let list = evening.host.get(&format!("{}/handout", evening.path));
    let seat = usize::from(heats[1][5].ends_with('b'));
    let shares = &list["tables"][11]["people"][seat]["shares"];
    assert_eq!(shares[0]["text"], "1 × Rice cooker (Champion of champions)");
}

#[test]
fn guests_are_spread_evenly_may_pick_and_move_and_come_late() {
    let evening = Evening::open(3);
    let given = ["Ann", "Bob", "Cy", "Ann"].map(|name| evening.join(name, None));
    assert_eq!(given, ["Table 1", "Table 2", "Table 3", "Table 1"]);
    assert_eq!(evening.join("Cy", Some(1)), "Table 1");
    assert_eq!(evening.join("Dee", Some(4)), "the party has no table 4");
    assert!(evening.join("ANN", None).as_str().unwrap().starts_with("somebody at table 1"));

    let party = evening.post("start", json!({}));
    let phases = [0, 1, 2].map(|table| party["tables"][table]["phase"].clone());
    assert_eq!(phases, ["playing", "lobby", "lobby"]);
    assert_eq!(evening.join("Ann", Some(2)), "you are playing at table 1 already");
    assert_eq!(evening.join("Dee", None), "Table 2");
    evening.post("start", json!({"table": 2}));
    assert_eq!(evening.join("Eve", None), "Table 1");
    assert_eq!(evening.join("Eve", None), "Table 1");
    evening.throw("/tables/0", &[NOTHING, NOTHING, TOP_HAND]);
    assert_eq!(evening.champion("/tables/0"), "Eve, top-hand");
}

#[test]
fn a_champion_who_has_gone_home_keeps_the_prize_and_is_replaced() {
    let evening = Evening::begin(2);
    evening.throw("/tables/0", &[TOP_HAND, NOTHING]);
    evening.throw("/tables/1", &[TOP_HAND, NOTHING]);
    let gone = |table: usize, seat: usize| {
        let code = evening.party()["tables"][table]["code"].take();
        evening.post("gone-home", json!({"code": code, "seat": seat, "gone": true}));
    };
    gone(0, 0);
    assert_eq!(evening.champion("/tables/0"), "1b, most-prizes");
    gone(1, 0);
    gone(1, 1);
    assert_eq!(evening.advance("tables")["winner"], "1b");
    let list = evening.host.get(&format!("{}/handout", evening.path));
    assert_eq!(list["tables"][0]["people"][0]["shares"][0]["text"], "1 × Zhuangyuan");
}

#[test]
fn an_undo_changes_the_champion_and_the_final_can_be_seated_again() {
    let evening = Evening::begin(2);
    evening.throw("/tables/0", &[YIXIU, TOP_HAND]);
    evening.throw("/tables/1", &[YIXIU, NOTHING]);
    evening.advance("tables");
    let first_final = evening.target("/final_table");
    evening.move_as("1b", "/tables/0", "undo");
    evening.throw("/tables/0", &[NOTHING]);
    assert_eq!(
        evening.party()["notices"],
        json!(["Table 1 sent 1b on, but its champion is now 1a."])
    );

    evening.post("call-off", json!({"phase": "final"}));
    assert_eq!(
        evening.host.try_to(&format!("GET {first_final}"), json!({}))["error"]["code"],
        "no-table"
    );
    let party = evening.advance("tables");
    assert_eq!((players(&party["final_table"]), &party["notices"]), (vec!["1a", "2a"], &json!([])));
}

#[test]
fn a_final_that_is_called_off_at_its_table_has_no_winner() {
    let evening = Evening::begin(2);
    evening.throw("/tables/0", &[YIXIU, TOP_HAND]);
    evening.throw("/tables/1", &[YIXIU, NOTHING]);
    evening.advance("tables");
    evening.host.play(&evening.target("/final_table"), "call off");
    assert_eq!(evening.party()["headline"], "The final has ended without a winner.");
    let csv = evening.host.get(&format!("{}/handout?csv=true", evening.path));
    assert!(!csv.as_str().unwrap().contains("Rice cooker"), "{csv}");

    evening.post("call-off", json!({"phase": "over"}));
    assert_eq!(players(&evening.advance("tables")["final_table"]), ["1b", "2a"]);
}

#[test]
fn the_final_need_not_wait_for_a_stalled_table_or_an_empty_one() {
    let evening = Evening::begin(2);
    evening.post("tables", json!({"tables": 3}));
    evening.throw("/tables/0", &[NOTHING, YIXIU]);
    evening.throw("/tables/1", &[YIXIU]);
    assert_eq!(evening.party()["next"], json!({"champions": 2, "heats": 0, "unfinished": 1}));
    let body = json!({"phase": "tables", "dice": "real", "early": true, "here": true});
    assert_eq!(players(&evening.post("advance", body)["final_table"]), ["1b", "2a"]);
    for dice in [TOP_HAND, NOTHING] {
        evening.host.play(&evening.target("/final_table"), &format!("roll {dice}"));
    }
    assert_eq!(evening.party()["winner"], "1b");
    assert!(evening.host.get(&format!("{}/handout", evening.path))["note"].is_string());
}

#[test]
fn champions_of_one_name_are_told_apart() {
    let evening = Evening::open(2);
    for (table, other) in [("/tables/0", "Ann"), ("/tables/1", "Bob")] {
        for name in ["Wei", other] {
            evening.as_guest(
                name,
                &format!("POST {}/join", evening.target(table)),
                json!({"name": name}),
            );
        }
        evening.post("start", json!({}));
        evening.throw(table, &[TOP_HAND, NOTHING]);
    }
    assert_eq!(players(&evening.advance("tables")["final_table"]), ["Wei (1)", "Wei (2)"]);
}

#[test]
fn only_the_host_runs_the_party_and_its_tables_last_as_long_as_it_does() {
    let evening = Evening::begin(2);
    for (what, body) in [
        ("start", json!({})),
        ("tables", json!({"tables": 3})),
        ("advance", json!({"phase": "tables"})),
    ] {
        let answer = evening.as_guest("1a", &format!("POST {}/{what}", evening.path), body);
        assert_eq!(answer["error"]["code"], "not-allowed", "{what}");
    }
    let (host, table) = (&evening.host, evening.target("/tables/0"));
    evening.throw("/tables/0", &[NOTHING, NOTHING]);
    assert_eq!(host.try_to(&format!("DELETE {table}"), json!({}))["error"]["code"], "illegal");
    let listed = host.get("tables");
    assert_eq!(
        (&listed["tables"], &listed["parties"][0]["code"]),
        (&json!([]), &evening.party()["code"])
    );

    host.wait(13 * 24 * 3600);
    assert_eq!(host.get(&table)["table"]["party"]["title"], "Table 1");
    host.wait(2 * 24 * 3600);
    let evening = evening.restart();
    for target in [&table, &evening.path] {
        assert_eq!(
            evening.host.try_to(&format!("GET {target}"), json!({}))["error"]["code"],
            "no-table"
        );
    }
}

#[test]
fn a_party_is_opened_once_and_within_its_limits() {
    let host = Host::new();
    let open = |body| json_of(&host.world, host.send(GUEST, "POST parties", body));
    let plan = json!({"game": "mooncake", "tables": 2, "nonce": "once"});
    let code = open(plan.clone())["party"]["code"].take();
    assert_eq!(open(plan)["party"]["code"], code);
    let typed = code.as_str().unwrap().to_lowercase();
    assert_eq!(host.get(&format!("codes/{typed}")), json!({"kind": "party", "code": code}));
    for (body, why) in [
        (json!({"game": "yatzy", "tables": 2}), "a party plays mooncake"),
        (json!({"game": "mooncake", "tables": 0}), "a party has from 1 to 100 tables"),
        (json!({"game": "mooncake", "tables": 101}), "a party has from 1 to 100 tables"),
        (json!({"game": "mooncake", "tables": 49}), "parties can have 50 tables in all"),
    ] {
        assert!(open(body)["error"]["message"].as_str().unwrap().starts_with(why), "{why}");
    }
}
