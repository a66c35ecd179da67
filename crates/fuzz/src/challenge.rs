//! A challenge that was accepted is a finished solo game, whose own code is read as the same.

use dicecup_table::Challenge;
use sha2::{Digest, Sha256};

use crate::shown::accepted;

/// Bodies of codes, in which every turn fills the next box, and then links.
pub fn seeds() -> Vec<Vec<u8>> {
    let boxes = || (128..134).chain([136, 137, 138, 139, 140, 141, 143]);
    let body = |dice: &[u8], moves: Vec<u8>, heading: &str| {
        [dice, &[moves.len() as u8], &moves, heading.as_bytes()].concat()
    };
    let of_a_seat = [&[1, 1][..], &[7; 32], &[9; 16]].concat();
    let mut seeds = vec![
        body(b"\xff2026-12-25", boxes().collect(), "dicecup 1\ngame: yahtzee\nplayer: Ann"),
        body(
            &of_a_seat,
            boxes().flat_map(|filled| [0b101, filled]).collect(),
            "dicecup 2\ngame: yahtzee\nrule: rolls=4\nrule: yahtzee=99\nplayer: 小明\nassisted: yes",
        ),
    ];
    seeds.push(format!("Beat me! https://dice.example/#/daily?{}%0A.", code(&seeds[0])).into());
    seeds
}

/// The input is tried as a link, and also as a code's body, since no fuzzer can guess a checksum.
pub fn check(input: &[u8]) -> Option<()> {
    let as_link = str::from_utf8(input).ok().and_then(check_link);
    check_link(&code(input)).or(as_link)
}

fn check_link(link: &str) -> Option<()> {
    let challenge: Challenge = accepted(link.parse())?;
    assert!(challenge.game().is_over() && challenge.game().seats() == 1);
    assert_eq!(challenge.to_string().parse().as_ref(), Ok(&challenge));
    Some(())
}

fn code(body: &[u8]) -> String {
    let checked = [&[1][..], &(body.len() as u16).to_be_bytes(), body].concat();
    format!("dcx{}{}", hex::encode(&checked), hex::encode(&Sha256::digest(&checked)[..4]))
}
