//! The catalogue holds exactly the messages that the sources say, in every language.

mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use dicecup_rules::{Category, Variant};
use dicecup_words::{Words, check};
use sources::{Call, files, page_calls, rust_calls};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// Each message's arguments, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn folder(words: Words) -> PathBuf {
    Path::new(CRATE).join("languages").join(words.tag())
}

fn english(for_pages: bool) -> Messages {
    let (messages, _) = check::messages(&folder(Words::ENGLISH), for_pages).unwrap();
    messages.into_iter().map(|(id, message)| (id, message.arguments)).collect()
}

/// A message answers to its own id, and to the narrowest family that it fits.
fn faults(messages: &Messages, calls: &[Call]) -> Vec<String> {
    let family_of = |id: &str| {
        let fits = |family: &&str| {
            family
                .split_once('*')
                .is_some_and(|(start, end)| id.starts_with(start) && id.ends_with(end))
        };
        calls.iter().map(|call| call.id.as_str()).filter(fits).max_by_key(|family| family.len())
    };
    let families: BTreeMap<_, _> = messages.keys().map(|id| (id, family_of(id))).collect();
    let mut unused: BTreeSet<&String> = messages.keys().collect();
    let mut faults = Vec::new();
    for Call { id, arguments } in calls {
        let meant: Vec<&String> =
            messages.keys().filter(|&it| it == id || families[it] == Some(id)).collect();
        let taken: BTreeSet<String> = meant.iter().flat_map(|&it| messages[it].clone()).collect();
        if meant.is_empty() {
            faults.push(format!("{id} is missing"));
        } else if taken != *arguments {
            faults.push(format!("{id} takes {taken:?} and is given {arguments:?}"));
        }
        unused.retain(|it| !meant.contains(it));
    }
    faults.extend(unused.iter().map(|id| format!("{id} is unused")));
    faults
}

fn assert_in_step(ending: &str, find: fn(&str) -> Vec<Call>, for_pages: bool) {
    let sources = files(&Path::new(CRATE).join("../.."), ending).into_iter();
    let calls: Vec<Call> = sources.flat_map(|it| find(&fs::read_to_string(it).unwrap())).collect();
    let mut messages = english(for_pages);
    messages.retain(|id, _| !id.starts_with("library-"));
    let faults = faults(&messages, &calls);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_program_says_what_the_catalogue_holds() {
    assert_in_step(".rs", rust_calls, false);
}

#[test]
fn the_pages_say_what_the_catalogue_holds() {
    assert_in_step(".js", page_calls, true);
}

/// Nothing names these messages: they are known by their English, so that must be the libraries'.
#[test]
fn the_libraries_say_what_the_catalogue_holds_for_them() {
    let sources = files(&Path::new(CRATE).join(".."), ".rs").into_iter();
    let code: String = sources.map(|it| fs::read_to_string(it).unwrap()).collect();
    let code = code.split("\\\n").map(str::trim_start).collect::<String>();
    let catalogue = fs::read_to_string(folder(Words::ENGLISH).join("library.ftl")).unwrap();
    for (id, text) in catalogue.lines().filter_map(|line| line.split_once(" = ")) {
        for piece in text.split(['{', '}']).step_by(2) {
            let piece = piece.trim_matches(|mark: char| !mark.is_alphanumeric());
            assert!(code.contains(piece), "{id} is unused: no library says {piece:?}");
        }
    }
}

#[test]
fn every_language_has_the_messages_and_arguments_of_english() {
    let mut report = Vec::new();
    for words in Words::all() {
        let faults = check::faults(&folder(words)).unwrap();
        let first = faults.iter().take(10).map(|fault| format!("\n  {fault}")).collect::<String>();
        report.extend(
            (!faults.is_empty()).then(|| format!("{words:?} has {} faults:{first}", faults.len())),
        );
    }
    assert!(report.is_empty(), "{}", report.join("\n"));
}

#[test]
fn each_way_in_which_a_language_can_differ_is_found() {
    let languages = tempfile::tempdir().unwrap();
    let choice = |case: &str| format!("{{ $on ->\n [{case}] yes\n *[false] no\n }}");
    let english = format!("gone = a\nwon = {{ $name }}\nswitch = {}\ntwice = a\n", choice("true"));
    let other = format!(
        "won = {{ $namn }}\nswitch = {}\ntwice = a\ntwice = b\nidle = {{ won }}\n!",
        choice("sant")
    );
    for (tag, text) in [("en", english), ("sv", other)] {
        fs::create_dir(languages.path().join(tag)).unwrap();
        fs::write(languages.path().join(tag).join("a.ftl"), text).unwrap();
    }
    let faults = check::faults(&languages.path().join("sv")).unwrap();
    assert!(faults[0].starts_with("a.ftl, line 9: "), "{faults:?}");
    let expected = [
        "a.ftl: gone is missing",
        "a.ftl: idle is unused",
        "a.ftl: idle may hold only text, arguments and selections",
        "a.ftl: switch has the case [sant], which English lacks",
        "a.ftl: twice is there twice",
        r#"a.ftl: won takes {"namn"}, not {"name"}"#,
    ];
    assert_eq!(faults[1..], expected);
}

#[test]
fn every_title_of_a_box_is_understood_as_that_box() {
    dicecup_words::understand_box_names();
    for card in [Variant::YAHTZEE, Variant::YATZY].map(|it| it.card_rules().unwrap().categories()) {
        for (words, category) in Words::all().flat_map(|it| card.iter().map(move |of| (it, of))) {
            assert_eq!(card.find(&words.box_word(category)), Ok(category), "{words:?}");
        }
        assert_eq!(card.find("GROSSE STRASSE"), Ok(Category::LargeStraight));
        assert_eq!(card.find("triss"), Ok(Category::ThreeOfAKind));
        assert!(card.find("dreierp").is_err());
    }
}

#[test]
fn numbers_and_lists_follow_the_language() {
    let said = |tag| {
        let words = Words::choose(tag);
        [words.list(["A", "B", "C"]), words.percent(0.043), words.grouped(46_656), words.ordinal(2)]
    };
    assert_eq!(said("de-AT"), ["A, B und C", "4,3\u{a0}%", "46.656", "2."]);
    assert_eq!(said("sv"), ["A, B och C", "4,3\u{a0}%", "46\u{a0}656", "2:a"]);
    assert_eq!(said("zh-Hans-CN"), ["A、B和C", "4.3%", "46,656", "第2"]);
}

#[test]
fn only_german_titles_keep_their_capitals_inside_a_sentence() {
    let said = [("en", "Full house"), ("sv", "Kåk"), ("de", "Große Straße")]
        .map(|(tag, title)| Words::choose(tag).mid_sentence(title));
    assert_eq!(said, ["full house", "kåk", "Große Straße"]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let takes = |id: &str, names: &[&str]| (id.into(), names.iter().map(|&it| it.into()).collect());
    let messages = [takes("box-ones", &[]), takes("idle", &[]), takes("won", &["name"])];
    let calls = rust_calls(r#"say!(w, "box-*" = it); say!(w, "won", who); say!(w, "lost")"#);
    assert_eq!(
        faults(&messages.into(), &calls),
        [r#"won takes {"name"} and is given {"who"}"#, "lost is missing", "idle is unused"]
    );
}

#[test]
fn spanish_lists_follow_the_sound_of_their_last_item() {
    let spanish = Words::choose("es");
    let with = ["Inés", "Hilda", "Hierro", "Óscar"].map(|last| spanish.list(["Ana", last]));
    assert_eq!(with, ["Ana e Inés", "Ana e Hilda", "Ana y Hierro", "Ana y Óscar"]);
    assert_eq!(spanish.either(["Ana", "Óscar"]), "Ana u Óscar");
}
