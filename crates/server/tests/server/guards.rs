//! What is refused, and what is never told.

use serde_json::json;

use crate::support::{ANN, BOB, EVE, Site, eventually};

#[test]
fn other_names_and_other_sites_are_refused() {
    let site = Site::with(|config| config.host_names = vec!["laptop.local".into()]);
    let ask = |path, headers: &str| site.raw(&format!("GET {path} HTTP/1.1\r\n{headers}"), b"");
    for host in ["localhost:1", "LAPTOP.local:7070", "192.168.1.20:7070", "[::1]:7070"] {
        ask("/api/session", &format!("host: {host}\r\norigin: http://{host}")).ok();
    }
    for host in ["other.test", "localhost.other.test", "127.0.0.1.other.test", "a@localhost", ""] {
        ask("/", &format!("host: {host}")).refused(403, "wrong-host");
    }
    for origin in ["http://other.test", "null", "http://localhost:2", "ftp://localhost:1"] {
        for path in ["/api/session", "/api/tables/BCDFG/socket"] {
            ask(path, &format!("host: localhost:1\r\norigin: {origin}"))
                .refused(403, "wrong-origin");
        }
    }
}

#[test]
fn pages_come_with_a_strict_policy_and_only_from_the_binary() {
    let site = Site::new();
    let ask = |path| site.raw(&format!("GET {path} HTTP/1.1\r\nhost: localhost"), b"");
    for path in ["/", "/t/BCDFG", "/js/main.js", "/api/session", "/api/nothing"] {
        let head = ask(path).head;
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self'"));
        assert!(head.contains("nosniff") && !head.contains("unsafe"), "{head}");
    }
    for path in ["/../Cargo.toml", "/js/%2e%2e/%2e%2e/build.rs", "/dicecup.db", "/api/nothing"] {
        ask(path).refused(404, "not-found");
    }
    let head = ask("/js/main.js").head;
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let again = format!("GET /js/main.js HTTP/1.1\r\nhost: localhost\r\nif-none-match: {tag}");
    assert_eq!(site.raw(&again, b"").status, 304);
    site.send("PUT", "tables", ANN, b"").refused(405, "wrong-method");
}

#[test]
fn the_page_has_its_notices_in_the_browsers_language() {
    let site = Site::new();
    let ask = |more: &str| site.raw(&format!("GET / HTTP/1.1\r\nhost: localhost\r\n{more}"), b"");
    let swedish = ask("accept-language: fr, sv-SE;q=0.8");
    assert!(swedish.head.contains("vary: accept-encoding, accept-language"));
    assert!(swedish.body.contains("<html lang=\"sv\">"));
    assert!(swedish.body.contains(">dicecup behöver JavaScript.</p></noscript>"));
    let tag = swedish.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(ask(&format!("if-none-match: {tag}")).body.contains(">dicecup needs JavaScript.<"));
}

#[test]
fn no_answer_tells_a_token_the_host_key_or_a_running_games_secret() {
    let site = Site::new();
    let table = site.lobby(json!({"game": "bobing"}));
    let mut told = table.ask(BOB, "join", json!({"name": "Bob"})).body;
    let table = table.started();
    for token in ["", ANN, BOB, EVE, &site.host] {
        told += &(table.get(token, "").body
            + &table.get(token, "record").body
            + &table.get(token, "review").body);
        for path in ["session", "tables", "games", "games/1/record", "games/1/review", "records"] {
            told += &site.get(path, token).body;
        }
    }
    told += &table.socket(json!({"token": ANN})).until(|_| true).to_string();
    let proof = table.play_out()["table"]["proof"].take();
    assert!(told.contains(proof["commitment"].as_str().unwrap()));
    for secret in [proof["secret"].as_str().unwrap(), ANN, BOB, &site.host] {
        assert!(!told.contains(secret), "{secret}");
    }
}

#[test]
fn a_guest_sees_only_their_own_tables_until_they_have_the_host_key() {
    let site = Site::new();
    site.game_of_two(json!({"game": "yatzy"}));
    let tables = |token| site.get("tables", token).ok()["tables"].as_array().unwrap().len();
    assert_eq!([BOB, EVE, "", &site.host].map(tables), [1, 0, 0, 1]);
    for request in [
        "GET games/2/record",
        "GET games/2/review",
        "GET records",
        "POST records",
        "POST games/1/table",
        "POST players/rename",
        "DELETE games/1",
    ] {
        let (method, path) = request.split_once(' ').unwrap();
        site.send(method, path, BOB, b"").refused(403, "host-only");
    }
    let games = |token| site.get("games", token).ok()["games"].as_array().unwrap().len();
    assert_eq!([BOB, EVE].map(games), [1, 0]);
    site.get("games/1/record", EVE).refused(403, "host-only");
    assert_eq!(site.post("practice", EVE, json!({})).ok()["player"], "Player 1");

    site.post("host", BOB, json!({"key": EVE})).refused(403, "host-only");
    site.post("host", BOB, json!({"key": site.host})).ok();
    assert_eq!(site.restarted(|_| ()).get("session", BOB).ok()["host"], true);
    let renewed = site.restarted(|config| config.new_host_key = true);
    for token in [BOB, &site.host] {
        renewed.get("records", token).refused(403, "host-only");
    }
}

#[test]
fn bodies_and_names_have_limits() {
    let site = Site::with(|config| {
        (config.limits.body, config.limits.name, config.limits.upload) = (200, 5, 50)
    });
    let head =
        format!("POST /api/tables HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {ANN}");
    // Refused by what it announces, before any of it is sent.
    site.raw(&format!("{head}\r\ncontent-length: 60000000"), b"").refused(413, "too-large");
    let chunks = format!("12c\r\n{}\r\n0\r\n\r\n", " ".repeat(300));
    site.raw(&format!("{head}\r\ntransfer-encoding: chunked"), chunks.as_bytes())
        .refused(413, "too-large");
    site.send("POST", "records", &site.host, &[b' '; 51]).refused(413, "too-large");
    for body in
        [&b""[..], b"{", b"\xff", br#"{"game": "chess"}"#, br#"{"game": "duel", "joker": "free"}"#]
    {
        site.send("POST", "tables", ANN, body).refused(400, "bad-request");
    }

    let table = site.lobby(json!({"game": "duel"}));
    let join = |name| table.ask(BOB, "join", json!({"name": name}));
    assert!(join("Bobbie").refused(422, "illegal").contains("at most 5"));
    for name in ["", "ANN", "a:b", "a\u{1b}b"] {
        join(name).refused(422, "illegal");
    }
    join("状元<b>").ok();
    assert!(join("Cy").refused(422, "illegal").contains("full"));
}

#[test]
fn tables_and_sockets_have_limits_and_places_come_free() {
    let site = Site::with(|config| (config.limits.tables, config.limits.sockets) = (1, 1));
    let table = site.game_of_two(json!({"game": "duel"}));
    site.post("tables", EVE, json!({"game": "duel"})).refused(503, "too-many-tables");
    let mut first = table.socket(json!({}));
    first.until(|view| view["table"].is_object());
    assert_eq!(table.socket(json!({})).refusal(), "too-many-sockets");
    drop(first);
    eventually(|| table.socket(json!({})).until(|_| true).get("table").map(drop));

    table.play(ANN, "end").ok();
    eventually(|| (site.post("tables", EVE, json!({"game": "duel"})).status == 200).then_some(()));
}

#[test]
fn requests_have_a_rate_that_spares_the_pages() {
    let site = Site::with(|config| config.limits.rate = 1);
    let answer = eventually(|| Some(site.get("session", "")).filter(|answer| answer.status != 200));
    assert!(answer.head.contains("retry-after: 1"));
    answer.refused(429, "too-fast");
    site.raw("GET / HTTP/1.1\r\nhost: localhost", b"").ok();
}

#[test]
fn guessing_codes_shuts_out_the_guesser_but_not_those_seated() {
    let site = Site::with(|config| config.limits.wrong_codes = 2);
    let table = site.game_of_two(json!({"game": "duel"}));
    site.get(&format!("tables/%20{}", table.code.to_lowercase()), EVE).ok();
    site.get("tables/AAAAA", EVE).refused(404, "no-table");
    assert_eq!(site.table("AAAAA").socket(json!({})).refusal(), "no-table");
    table.get(EVE, "").refused(429, "too-many-wrong-codes");
    site.post("host", EVE, json!({"key": site.host})).refused(429, "too-many-wrong-codes");
    table.play(BOB, "play one-die").ok();
}

#[test]
fn a_port_in_use_is_named() {
    let site = Site::new();
    let mut config = dicecup_server::Config::new(dicecup_store::Store::in_memory);
    config.address = site.address.parse().unwrap();
    let port = config.address.port();
    let error = dicecup_server::Server::bind(config).err().unwrap().to_string();
    assert!(error.starts_with(&format!("port {port} is in use")), "{error}");
}
