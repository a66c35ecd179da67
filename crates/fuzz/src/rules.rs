//! Rules that were accepted come back from every form that they are written in, and can be played.

use dicecup_record::{Player, Record, RulesFile};
use dicecup_rules::{Game, GameKind, NamedRules, Preset};

use crate::records::check_round_trip;
use crate::seeds::as_bytes;
use crate::shown::accepted;

pub fn files() -> Vec<Vec<u8>> {
    let presets: Vec<_> = Preset::ALL.iter().map(|&it| RulesFile::write(&it.into())).collect();
    let typed = [
        "\u{feff}# At the cabin\r\nname = “Stugan på ön” # ours\r\nYatzy = sum+50\r\nrolls=0x4\r\n",
        "game = 'mooncake'\n\"yixiu-prize\" = \"月饼 \\\"\\u00e9\\\"\"\nsijin = 1_0\nrounds = off\n",
        "joker = free\nfive-alike-bonus = +50\nstraights = \"\"\"fixed\"\"\"\nchance = off",
    ];
    as_bytes(presets.iter().map(String::as_str).chain(typed))
}

pub fn check_file(input: &[u8]) -> Option<()> {
    let file = accepted(RulesFile::read(input))?;
    check_in_every_game(|game| accepted(file.rules(game, &[])))
}

/// Each line is what follows one `--rule`.
pub fn words() -> Vec<Vec<u8>> {
    as_bytes([
        "rolls=5\norder=top-down\nupper-target=42\nupper-bonus=0\nname=Omas Regeln",
        "joker=none\nfive-alike-bonus=50\nfull-house=matching+5\nyahtzee=sum+50\nstraights=fixed",
        "Two Pairs = sum\nfour-alike-is-two-pairs=yes\none-pair=off\nsmall-straight=２０",
        "five-alike-is-full-house=true\nthree-of-a-kind=off\nfour-of-a-kind=40\nlarge-straight=off",
        "zhuangyuan-prize=大月饼\nduitang=0\nyixiu=999\nrounds=3\nfilipino=true",
        "flower-takes-duitang=true\nlatest-top-hand-counts=true\nsijin-wins-fours=true",
    ])
}

pub fn check_words(input: &[u8]) -> Option<()> {
    let text = str::from_utf8(input).ok()?;
    check_in_every_game(|game| accepted(NamedRules::from(game).with(text.split('\n'))))
}

fn check_in_every_game(read: impl FnMut(GameKind) -> Option<NamedRules>) -> Option<()> {
    let all: Vec<NamedRules> = GameKind::ALL.into_iter().filter_map(read).collect();
    all.iter().for_each(check_rules);
    all.first().map(drop)
}

fn check_rules(named: &NamedRules) {
    let game = named.kind();

    let file = RulesFile::write(named);
    let from_file = RulesFile::read(file.as_bytes()).and_then(|file| file.rules(game, &[]));
    assert_eq!(from_file.as_ref(), Ok(named), "{file}");

    let words: Vec<_> = named.pairs().iter().map(|(key, value)| format!("{key}={value}")).collect();
    let from_words = NamedRules::from(game).with(words.iter().map(String::as_str));
    assert_eq!(from_words.as_ref(), Ok(named), "{words:?}");

    let json = serde_json::to_string(named).unwrap();
    assert_eq!(&serde_json::from_str::<NamedRules>(&json).expect(&json), named);

    let players = ["Ann", "Bob"].map(|name| Player::new(name.parse().unwrap(), None));
    let mut record = Record::new(Game::with_rules(named.rules, 2).unwrap(), players.into());
    record.rule_names = named.names.clone();
    check_round_trip(&record);
}
