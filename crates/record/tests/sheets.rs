//! Score sheets saved from a spreadsheet.

use dicecup_record::{Reader, Record, read};
use dicecup_rules::{Game, Variant};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const SHEET: &str = "Yahtzee at the cabin;;\n;Ann;Bob\nOnes;3;2\nTwos;6;8\nThrees;9;6\nFours;12;12
Fives;15;10\nSixes;18;24\nSum;63;62\nBonus;35;\n3 of a kind;21;17\n4 of a kind;-;26\nFull House;25;25
Sm. Straight;30;30\nLg. Straight;40;x\nYAHTZEE;0;50\nChance;22;19\nTotal;236;229\n";

fn one(text: &str) -> Record {
    let mut found = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(found.len(), 1);
    found.remove(0).record
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    let record = one(SHEET);
    assert_eq!((record.game.variant(), record.game.scores()), (Variant::YAHTZEE, vec![236, 229]));
    assert!(record.game.is_over());
    let rearranged = |arrange: fn(usize, &[&str]) -> String| -> String {
        let rows = SHEET.lines().skip(1).map(|line| line.split(';').collect::<Vec<_>>());
        rows.enumerate().map(|(place, cells)| arrange(place, &cells) + "\n").collect()
    };
    for text in [
        rearranged(|_, cells| [cells[1], cells[0], cells[2]].join(";")),
        rearranged(|_, cells| [cells[1], cells[2], cells[0]].join(";")),
        rearranged(|place, cells| format!("{place};{};remark", cells.join(";"))),
        SHEET.replace(';', ","),
        SHEET.replace(';', "\t").replace('\n', "\r\n"),
        format!("\u{feff}sep=;\n{SHEET};;\n"),
        SHEET.replace('\n', ";\n;;\n\n;"),
        SHEET.replace(";Ann", "Yahtzee;Ann").replace("House", "House (25)"),
        SHEET.replace(";Ann", "Players:;Ann").replace(";12", ";\"12,0\""),
        SHEET.replace("3 of", "Lower section;;\n3 of"),
        SHEET.replace("Total", "Upper total;98;62\nLower total;138;167\nGrand total"),
    ] {
        assert_eq!(one(&text), record, "{text}");
    }
    assert_eq!(read(SHEET.repeat(3).as_bytes()).unwrap().len(), 3);
    let dated = one(&SHEET.replace("Yahtzee at the cabin;", "Date;25.12.2026"));
    assert_eq!(dated.date_as_written.as_deref(), Some("2026-12-25T00:00:00"));
}

#[test]
fn a_fault_in_a_sheet_names_its_line() {
    for (from, to, message) in [
        ("236", "237", "line 18: Ann's 'Total' is 237, but the boxes make 236"),
        ("229", "329", "line 18: Bob's 'Total' is 329, but the boxes make 229; a bonus"),
        ("Sum;63", "\n\nSum;64", "line 11: Ann's 'Sum' is 64"),
        ("Bonus;35;", "Bonus;35;35", "line 10: Bob's 'Bonus' is 35, but the boxes make 0"),
        ("Twos;6", "Twos;7", "line 4: Ann has 7 in twos, which no roll scores"),
        ("Twos;6", "Twos;six", "line 4: 'six' in Ann's column is not a score"),
        ("Ones", "Eins", "line 3: 'Eins' is not a box"),
        ("Twos", "Zwei", "line 4: 'Zwei' is not a box"),
        ("kind;-", "kind;", "line 2: Ann has 12 boxes filled and another player has 13"),
        (";Bob", ";", "line 3: a score stands in a column without a name"),
        ("Total", "Yahtzee bonus;100;\nTotal", "line 18: Ann's boxes cannot have earned"),
    ] {
        let error = read(SHEET.replacen(from, to, 1).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_box_that_says_it_pays_a_sum_is_still_a_box() {
    let printed = SHEET
        .replace("Chance", "Chance (sum of all dice)")
        .replace("3 of a kind", "3 of a kind = total of dice")
        .replace("Total", "Total (all boxes)");
    assert_eq!(one(&printed).game, one(SHEET).game);
}

#[test]
fn an_unfinished_sheet_says_so() {
    let text = SHEET.replace("22;19\nTotal;236;229", ";");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.next().unwrap().unwrap().record.game.scores(), [214, 210]);
    assert!(reader.warnings()[0].contains("unfinished"));
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_sheet_of_any_game_gives_its_cards(
        variant in prop::sample::select(&[Variant::YAHTZEE, Variant::YATZY]),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 20..50),
    ) {
        let mut game = Game::new(variant, 2).unwrap();
        game.apply(dicecup_rules::Event::parse("write 5kind 50", variant).unwrap()).unwrap();
        for choice in choices {
            let cards = game.cards().unwrap();
            let mut entries = cards.cards()[cards.seat()].possible_entries();
            if choice.index(3) == 0 && entries.iter().any(|entry| entry.five_alike_bonus) {
                entries.retain(|entry| entry.five_alike_bonus);
            }
            if !game.is_over() {
                game.apply(*choice.get(&entries)).unwrap();
            }
        }
        let [ann, bob] = game.cards().unwrap().cards() else { unreachable!() };
        let cell = |points: Option<u32>| points.map(|it| it.to_string()).unwrap_or_default();
        let mut text = ",Ann,Bob\n".to_owned();
        for category in variant.card_rules().unwrap().categories().iter() {
            text += &format!("{category},{},{}\n", cell(ann.points(category)), cell(bob.points(category)));
        }
        text += &format!("Yahtzee bonus,{},{}\n", ann.five_alike_bonus(), bob.five_alike_bonus());
        text += &format!("Total,{},{}", ann.total(), bob.total());
        let record = one(&text);
        prop_assert_eq!(record.game.cards().unwrap().cards(), [*ann, *bob]);
        prop_assert_eq!(one(&record.to_string()), record);
    }
}
