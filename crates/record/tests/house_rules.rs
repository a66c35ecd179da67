//! House rules in records, score sheets and files of their own.

use dicecup_record::{Reader, Record, RulesFile, read};
use dicecup_rules::{GameKind, NamedRules, Preset};

fn named(game: GameKind, settings: &[&str]) -> NamedRules {
    NamedRules::from(game).with(settings.iter().copied()).unwrap()
}

fn one(text: &str) -> Record {
    let mut reader = Reader::new(text.as_bytes());
    let record = reader.next().unwrap().unwrap_or_else(|error| panic!("{error}\n{text}")).record;
    assert_eq!(reader.warnings(), [""; 0], "{text}");
    record
}

fn from_file(bytes: &[u8]) -> Result<NamedRules, String> {
    let rules = RulesFile::read(bytes).and_then(|file| file.rules(GameKind::Yatzy, &[]));
    rules.map_err(|error| error.to_string())
}

#[test]
fn a_record_carries_its_rules_however_they_are_typed() {
    let turns = "player: Ann\nAnn: roll 66666, score yatzy";
    for header in [
        "game: yatzy\nrule: yatzy=100\nrule: rolls=1",
        "Rules: Yatzy = 100, rolls = 1 # as at the cabin\ngame: yatzy",
        "game: yatzy --rule yatzy=100 --rule rolls=1",
        "House rules: yatzy=100 rolls=1\ngame: yatzy",
    ] {
        let record = one(&format!("{header}\n{turns}"));
        assert_eq!(record.named_rules(), named(GameKind::Yatzy, &["yatzy=100", "rolls=1"]));
        assert_eq!(record.game.scores(), [100]);
        let text = record.to_string();
        assert!(text.starts_with("dicecup 2\ngame: yatzy\nrule: rolls=1\nrule: yatzy=100\n"));
        assert_eq!(one(&text), record);
    }
    for header in ["game: Yacht", "game: yatzy\nrules: yacht", "Yacht rules\ngame: yatzy"] {
        assert_eq!(one(&format!("{header}\n{turns}")).game.rules(), Preset::Yacht.rules());
    }
    assert!(one(&format!("Rules: as ever\ngame: yatzy\n{turns}")).game.rules().is_usual());
    let refusal = read(format!("game: yatzy\nrule: rols=1\n{turns}").as_bytes()).unwrap_err();
    assert_eq!(refusal.to_string(), "line 2: yatzy has no rule 'rols': the nearest is rolls");
}

#[test]
fn names_alone_leave_a_record_in_the_first_format() {
    let record =
        one("game: mooncake\nrule: yixiu-prize=Soap #1, 香皂\nrule: yixiu=32\nplayers: A, B");
    assert_eq!(record.named_rules(), named(GameKind::Mooncake, &["yixiu-prize=Soap #1, 香皂"]));
    assert!(record.to_string().starts_with("dicecup 1\n"));
    assert_eq!(one(&record.to_string()), record);
}

#[test]
fn a_sheet_takes_its_rules_from_a_row_above_the_boxes() {
    let boxes = ",Ann\nOnes,3\nTwos,6\nThrees,9\nFours,12\nFives,15\nSixes,18\nFour of a kind,24
Small straight,30\nLarge straight,30\nFull house,0\nChance,25\n";
    let yacht = one(&format!("Yacht,\n{boxes}Yacht,50\nTotal,222\n"));
    assert_eq!((yacht.game.rules(), yacht.game.scores()), (Preset::Yacht.rules(), vec![222]));
    let richer = one(&format!("Yacht,\nRules,yatzy=100\n{boxes}Yatzy,100\nTotal,272\n"));
    assert_eq!(richer.game.rules(), Preset::Yacht.rules().with(["yatzy=100"]).unwrap());
}

#[test]
fn a_rules_file_reads_the_same_however_it_was_saved() {
    let clean = "name = \"Åsa's #1\"\nrolls = 4\nyatzy = \"sum+50\"\norder = \"top-down\"\n";
    let rules =
        named(GameKind::Yatzy, &["name=Åsa's #1", "rolls=4", "yatzy=sum+50", "order=top-down"]);
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed =
        "# Ours\n Name=“Åsa's #1” # “ours”\nROLLS\u{a0}= +4\nyatzy = sum + 50\n'order'＝top-down";
    for bytes in [
        clean.as_bytes().to_vec(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        utf16,
        typed.into(),
        RulesFile::write(&rules).into(),
    ] {
        assert_eq!(from_file(&bytes).as_ref(), Ok(&rules), "{}", String::from_utf8_lossy(&bytes));
    }
    let awkward = named(GameKind::Yatzy, &[r#"name=“1” = "a\b""#]);
    assert_eq!(from_file(RulesFile::write(&awkward).as_bytes()), Ok(awkward));
}

#[test]
fn a_fault_in_a_rules_file_is_told_with_its_line() {
    for (text, refusal) in [
        ("\n\nrolls: 4", "line 3: 'rolls: 4' is not a rule"),
        ("name = \"Cabin", "line 1: 'name = \"Cabin' is not a rule"),
        ("rolls = 2\nnmae = 'x'", "line 2: yatzy has no rule 'nmae': the nearest is name"),
        ("rolls = 0", "line 1: rolls cannot be '0': it takes 1 to 5; the nearest is 1"),
        ("rolls = 2\nrolls = 3", "rolls is given twice"),
        ("game = 'yahtzee'", "these are rules for yahtzee, not for yatzy"),
        ("name = \"\\u001b[2J\"", "line 1: name cannot hold a control character"),
    ] {
        let found = from_file(text.as_bytes()).unwrap_err();
        assert!(found.starts_with(refusal), "{text}: {found}");
    }
}

#[test]
fn a_name_pasted_with_marks_of_no_width_is_the_same_name() {
    let named = |name: &str| NamedRules::from(GameKind::Yatzy).with_pairs(&[("name", name)]);
    for pasted in ["Cabin\u{feff}", "\u{feff} Cabin \u{200b}", "Ca\u{200b}bin"] {
        assert_eq!(named(pasted), named("Cabin"), "{pasted:?}");
    }
}
