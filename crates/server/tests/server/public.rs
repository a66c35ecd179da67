//! Sharing one server among guests from anywhere.

use std::net::Ipv4Addr;

use dicecup_server::Limits;
use serde_json::json;

use crate::support::{ANN, BOB, Site};

#[test]
fn each_guest_has_their_own_limits_only_behind_a_named_proxy() {
    for (is_named, expected) in [(true, [200, 503, 200]), (false, [200, 503, 503])] {
        let site = Site::with(|config| {
            config.limits.new_tables = Some(1);
            config.proxies.extend(is_named.then_some(std::net::IpAddr::from(Ipv4Addr::LOCALHOST)));
        });
        let open = |guest: &str| {
            let head = format!(
                "POST /api/tables HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {ANN}\r\n\
                 x-forwarded-for: {guest}\r\ncontent-length: 15"
            );
            site.raw(&head, br#"{"game":"duel"}"#).status
        };
        assert_eq!(["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(open), expected);
        site.post("tables", &site.host, json!({"game": "duel"})).ok();
    }
}

#[test]
fn a_total_of_one_box_passes_one_of_a_whole_card() {
    let site = Site::new();
    let long = json!({"game": "yatzy", "need": 250});
    let job = site.post("advice", ANN, long.clone()).ok()["job"].take();
    let short = json!({"game": "yatzy", "open": ["chance"], "need": 20});
    while site.post("advice", BOB, short.clone()).status == 202 {}
    assert_eq!(site.post("advice", ANN, long).status, 202);
    site.send("DELETE", &format!("jobs/{}", job.as_str().unwrap()), ANN, b"").ok();
}

#[test]
fn a_venue_has_sockets_for_30_tables_of_ten_and_leaves_most_to_others() {
    let site = Site::with(|config| {
        config.limits = Limits::PUBLIC;
        config.proxies.push(Ipv4Addr::LOCALHOST.into());
    });
    let party = site.post("parties", ANN, json!({"game": "mooncake", "tables": 30})).ok();
    let tables = party["party"]["tables"].as_array().unwrap();
    let connect = |guest: usize, address| {
        let table = site.table(tables[guest % 30]["code"].as_str().unwrap());
        let mut socket = table.socket_from(address, json!({}));
        socket.until(|_| true)["table"].is_object().then_some(socket)
    };
    let venue: Vec<_> = (0..2_000).map_while(|guest| connect(guest, "192.0.2.1")).collect();
    assert_eq!((venue.len(), Limits::PUBLIC.sockets), (1_000, 5_000));
    assert!(connect(0, "192.0.2.2").is_some());
}
