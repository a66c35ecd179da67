//! Whatever a record or a spreadsheet is read as, its clean form is read as the same.

use dicecup_record::{Reader, Record};

use crate::seeds::as_bytes;
use crate::shown::check_message;

pub fn sheets() -> Vec<Vec<u8>> {
    let yahtzee = "Yahtzee at the cabin;;\nDate;25.12.2026\n;Ann;Bob\nOnes;3;2\nTwos;6;8\n\
        Threes;9;6\nFours;12;12\nFives;15;10\nSixes;18;24\nSum;63;62\nBonus;35;\n\
        3 of a kind;21;17\n4 of a kind;-;26\nFull House;25;25\nSm. Straight;30;30\n\
        Lg. Straight;40;x\nYAHTZEE;0;50\nChance;22;19\nYahtzee bonus;;100\nTotal;236;329\n";
    let yatzy = "rule: yatzy=100\n,\"Søren, Jr\",Notes\nEttor,3,\nTvåor,6,\nTreor,9,\nFyror,12,\n\
        Femmor,15,\nSexor,18,\nOne pair,12,\nTwo pairs,22,\nThree of a kind,\"18,0\",good\n\
        Four of a kind,,\nSmall straight,15,\nLarge straight,20,\nFull house,28,\nChance,,\n\
        Yatzy,100,\n";
    let no_bonus = yahtzee.replace("Yahtzee bonus;;100\nTotal;236;329\n", "");
    let utf16 = format!("\u{feff}{}", no_bonus.replace(';', "\t"));
    let mut seeds = as_bytes([&no_bonus.repeat(2), yatzy]);
    seeds.push(utf16.encode_utf16().flat_map(u16::to_le_bytes).collect());
    seeds.push(no_bonus.replace("Chance;22;19", "Chance;22;20\nYahtzee bonus;;100").into());
    seeds
}

/// The fixture's records one by one, and more of what only format 2 holds.
pub fn records() -> Vec<Vec<u8>> {
    let fixture =
        dicecup_record::read(include_bytes!("../../dicecup/tests/fixtures/format-3.dice"));
    let mut seeds = as_bytes([
        "dicecup 2\ngame: yahtzee\nrule: rolls=4\nrule: joker=none\nplayer: Ann\nplayer: Bob\n\
         player: Cy\nplayer: Dee\nlatecomer: yes\n\nAnn: roll 12346, keep 1234, roll 12345, \
         score large-straight\norder 3 2 1\nCy: write fours 8\nDee: join\nCy: correct fours 12\n\
         Bob: leave\ncall off\n",
        "dicecup 2\ngame: mooncake\nrule: rounds=2\nrule: yixiu=1\nplayer: 小明\nplayer: Mei\n\n\
         小明: roll 441256\nMei: pass\n小明: roll 444411\nMei: roll 123456\n",
    ]);
    seeds.extend(fixture.unwrap().iter().map(|found| found.record.to_string().into_bytes()));
    seeds
}

pub fn check(input: &[u8]) -> Option<()> {
    let mut reader = Reader::new(input);
    let all: Result<Vec<_>, _> = reader.by_ref().collect();
    reader.warnings().iter().for_each(|warning| check_message(warning));
    for found in all.map_err(|error| check_message(&error.to_string())).ok()? {
        assert_eq!(found.lines.len(), found.record.game.events().len());
        check_round_trip(&found.record);
    }
    Some(())
}

pub fn check_round_trip(record: &Record) {
    let text = record.to_string();
    let again = dicecup_record::read(text.as_bytes()).expect(&text);
    let again: Vec<&Record> = again.iter().map(|found| &found.record).collect();
    assert_eq!(again, [record], "{text}");
}
