//! What each kind of record does to the saved games.

use std::cell::Cell;
use std::io::Cursor;

use dicecup_dice::{Key, Proof, Secret};
use dicecup_record::{Identity, Origin, Record, RecordId};
use dicecup_rules::{Name, Next};
use dicecup_store::{Filter, GameState, Hidden, Import, ImportError, Report, Store, StoreError};
use jiff::Timestamp;

const ONE_TURN: &str = "game: yatzy\nplayers: Ann, Bob\nAnn: write ones 3\n";
const BOBS_TURN: &str = "Bob: write twos 4\n";

/// With milliseconds, like a time from a clock.
fn now() -> Timestamp {
    "2026-12-25T18:30:00.123Z".parse().unwrap()
}

fn try_import(store: &Store, text: &str) -> Result<Report, ImportError> {
    store.import(Cursor::new(text), Import { encoding: None, errors: &|_| Vec::new(), now: &now })
}

/// Checks each record's game, and whether it changed. Gives the warnings.
#[track_caller]
fn imports(store: &Store, text: &str, due: &[(i64, bool)]) -> String {
    let report = try_import(store, text).unwrap();
    assert_eq!(report.games.iter().map(|it| (it.id, it.added)).collect::<Vec<_>>(), due);
    report.warnings.join("\n")
}

fn store_of(text: &str) -> Store {
    let store = Store::in_memory().unwrap();
    try_import(&store, text).unwrap();
    store
}

fn export(store: &Store) -> String {
    store.ids().unwrap().into_iter().map(|id| store.export(id).unwrap().unwrap()).collect()
}

/// As the first release writes it.
fn without_ids(export: &str) -> String {
    export.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn duel(headers: &str, first: &str, second: &str) -> String {
    format!(
        "game: duel\n{headers}\nplayers: {first}, {second}\nplay one-die\n{first}: roll 6\n{second}: roll 1\nend\n"
    )
}

/// A game of Yatzy with generated dice, played as a table would.
#[derive(Clone)]
struct Played {
    record: Record,
    hidden: Hidden,
}

impl Played {
    fn new() -> Self {
        let mut record =
            dicecup_record::read(b"game: yatzy\nplayer: Ann").unwrap().remove(0).record;
        let secret = Secret::from_seed(1);
        let commitment = secret.commitment();
        record.proof = Some(Proof { commitment, contributions: Vec::new(), secret: None });
        (record.origin, record.date) = (Origin::Random, Some(now()));
        record.identity = Some(Identity::new(RecordId::from_bytes([7; 16]), 0));
        Self { record, hidden: Hidden { secret: Some(secret), ..Hidden::default() } }
    }

    /// Rolls, and scores the box that is `place` from the last.
    fn turn(&mut self, place: usize) -> &mut Self {
        let game = &mut self.record.game;
        let Next::Roll(throw) = game.next() else { panic!("no roll is due") };
        game.apply(Key::new(&self.hidden.secret.unwrap(), &[]).roll(throw)).unwrap();
        let mut scores = game.legal_actions();
        scores.retain(|action| action.to_string().starts_with("score"));
        game.apply(scores[scores.len() - 1 - place]).unwrap();
        self.revised()
    }

    fn undo(&mut self) -> &mut Self {
        self.record.game = self.record.game.at(self.record.game.events().len() - 2);
        self.revised()
    }

    fn revised(&mut self) -> &mut Self {
        self.record.identity.as_mut().unwrap().revision += 1;
        self
    }

    fn try_save(&self, store: &Store) -> Result<i64, StoreError> {
        let state = GameState { record: &self.record, hidden: &self.hidden, errors: &[] };
        store.save(state, self.record.identity.unwrap().revision - 1, now())
    }

    /// Gives the record as it was saved.
    fn save(&self, store: &Store) -> String {
        self.try_save(store).unwrap();
        self.record.to_string()
    }
}

#[test]
fn an_older_record_never_reverts_an_undo_with_or_without_its_id() {
    for assisted in [true, false] {
        let (store, mut game) = (Store::in_memory().unwrap(), Played::new());
        let older = game.turn(0).turn(0).save(&store);
        game.record.assisted = assisted;
        for newer in [game.undo().clone(), game.turn(1).clone()] {
            let newer = newer.save(&store);
            for text in [older.clone(), without_ids(&older)] {
                assert!(imports(&store, &text, &[(1, false)]).contains("has changed since"));
                assert_eq!(export(&store), newer);
            }
        }
    }
}

#[test]
fn a_newer_record_brings_its_undo_and_says_so() {
    let mut game = Played::new();
    let store = store_of(&game.turn(0).turn(0).record.to_string());
    let newer = game.undo().record.to_string();
    assert!(imports(&store, &newer, &[(1, true)]).contains("lacks some of its moves"));
    assert_eq!(export(&store), newer);
}

#[test]
fn a_newer_record_keeps_the_secret_that_we_hold_and_is_checked_against_it() {
    let (store, mut game) = (Store::in_memory().unwrap(), Played::new());
    game.turn(0).save(&store);
    assert_eq!(imports(&store, &game.turn(0).record.to_string(), &[(1, true)]), "");
    let saved = store.load(1).unwrap();
    assert_eq!((&saved.record, &saved.hidden), (&game.record, &game.hidden));

    let forged = export(&store) + "Ann: roll 66666, score sixes\n";
    assert!(imports(&store, &forged, &[(1, true)]).contains("fail their proof"));
    assert!(store.load(1).unwrap().record.assisted && !export(&store).contains("secret"));
}

#[test]
fn a_game_that_was_finished_here_is_never_overwritten() {
    let (store, mut here) = (Store::in_memory().unwrap(), Played::new());
    let mut there = here.turn(0).clone();
    while !here.record.game.is_over() {
        here.turn(0);
    }
    let finished = here.save(&store);
    there.record.identity.as_mut().unwrap().revision = 99;
    assert!(imports(&store, &there.record.to_string(), &[(1, false)]).contains("finished here"));
    assert!(imports(&store, &there.turn(1).record.to_string(), &[(2, true)]).contains("as game 2"));
    assert_eq!(store.export(1).unwrap(), Some(finished));
}

#[test]
fn moves_typed_into_an_export_are_taken_again_and_again() {
    let store = store_of(ONE_TURN);
    let once = export(&store) + BOBS_TURN;
    let twice = once.clone() + "Ann: write sixes 12\n";
    for (text, added) in [(&once, true), (&once, false), (&twice, true), (&once, false)] {
        assert_eq!(imports(&store, text, &[(1, added)]), "");
    }
    assert_eq!(store.load(1).unwrap().record.game.scores(), [15, 4]);

    store.rename(&name("Bob"), &name("Rob")).unwrap();
    imports(&store, &(twice + "Bob: write ones 1\n"), &[(1, true)]);
    assert!(export(&store).contains("Rob: write ones 1"));
}

#[test]
fn equal_revisions_that_differ_are_both_kept_once() {
    let store = store_of(ONE_TURN);
    let original = export(&store);
    let other = original.replace("ones 3", "ones 2");
    assert!(imports(&store, &other, &[(2, true)]).contains("added as game 2"));
    imports(&store, &other, &[(2, false)]);
    imports(&store, &(other + BOBS_TURN), &[(2, true)]);
    imports(&store, &original.replace("yatzy", "yahtzee"), &[(3, true)]);
    let renamed = original.replace("Bob", "Cy");
    assert!(imports(&store, &renamed, &[(1, false)]).contains("other players"));
    assert_eq!(store.export(1).unwrap(), Some(original));
}

#[test]
fn a_deleted_game_is_restored_and_its_open_table_finds_it() {
    let (store, mut game) = (Store::in_memory().unwrap(), Played::new());
    let backup = game.turn(0).save(&store);
    store.delete(&[1]).unwrap();
    imports(&store, &backup, &[(2, true)]);
    assert_eq!(export(&store), backup);
    assert_eq!(game.turn(0).try_save(&store).unwrap(), 2);
}

#[test]
fn a_rename_is_a_revision_that_travels_and_that_an_open_table_notices() {
    let (store, mut game) = (Store::in_memory().unwrap(), Played::new());
    let older = game.turn(0).save(&store);
    let other = store_of(&older);
    store.rename(&name("Ann"), &name("Anne")).unwrap();
    assert!(matches!(game.turn(0).try_save(&store), Err(StoreError::Conflict)));
    imports(&store, &(without_ids(&older) + &older), &[(1, false); 2]);
    imports(&other, &export(&store), &[(1, true)]);
    assert!(export(&other).contains("Anne: roll"));
}

#[test]
fn a_restore_gives_exactly_the_games_that_were_exported() {
    for headers in ["", "dice: real", "date: 2026-12-24"] {
        let duels: String = (0..250).map(|it| duel(headers, &format!("A{it}"), "Bob")).collect();
        let store = store_of(&duels);
        // Renaming makes two games that nothing but their ids tells apart.
        store.rename(&name("A1"), &name("A0")).unwrap();
        let all = export(&store);
        assert_eq!(store.ids().unwrap().len(), 250);
        assert_eq!(export(&store_of(&all)), all);
    }
}

#[test]
fn an_export_without_ids_keeps_its_twins_and_adds_nothing_the_second_time() {
    for date in ["date: 2026-12-24T00:00:00Z", "date: 2026-12-24T10:00:00.5Z"] {
        let twin = duel(date, "Ann", "Bob");
        let all = twin.repeat(5) + &duel(date, "Cy", "Dee");
        // As after an import that was interrupted.
        let store = store_of(&twin.repeat(2));
        imports(&store, &all, &[1, 2, 3, 4, 5, 6].map(|id| (id, id > 2)));
        store.rename(&name("Ann"), &name("Anne")).unwrap();
        for all in [all.clone(), all.replace("Ann", "Anne")] {
            imports(&store, &all, &[1, 2, 3, 4, 5, 6].map(|id| (id, false)));
        }
    }
}

#[test]
fn a_typed_record_is_completed_and_known_after_a_rename_and_a_restore() {
    for date in ["", "date: 2026-12-24 18:30\n"] {
        let half = format!("dicecup 1\n{date}{ONE_TURN}");
        let whole = half.clone() + BOBS_TURN;
        let store = store_of(&half);
        store.rename(&name("Bob"), &name("Rob")).unwrap();
        for store in [store_of(&export(&store)), store] {
            imports(&store, &format!("{whole}{half}{whole}"), &[(1, true), (1, false), (1, false)]);
            assert!(export(&store).contains("Rob: write twos 4"));
            imports(&store, &whole.replace("twos 4", "twos 6"), &[(2, true)]);
        }
    }
}

#[test]
fn each_of_many_games_of_one_day_finds_its_own_beginning() {
    let game = |score: usize, whole: bool| {
        let turns =
            format!("Ann: write chance {}\nBob: write chance {}\n", 5 + score / 20, 5 + score % 20);
        let end = if whole { "Ann: write ones 1\n" } else { "" };
        format!("game: yatzy\ndate: 2026-12-24\nplayers: Ann, Bob\n{turns}{end}")
    };
    let store = store_of(&(0..300).map(|it| game(it, false)).collect::<String>());
    let completed: Vec<_> = (1..=300).map(|id| (id, true)).collect();
    imports(&store, &(0..300).map(|it| game(it, true)).collect::<String>(), &completed);
}

#[test]
fn a_late_fault_imports_nothing_and_an_interrupted_import_is_completed() {
    let duels: String = (0..250).map(|it| duel("", &format!("A{it}"), "Bob")).collect();
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert!(matches!(
        try_import(&store, &(duels.clone() + "game: chess")),
        Err(ImportError::Read(_))
    ));
    assert_eq!(store.last().unwrap(), None);

    let batches = Cell::new(0);
    let stop_at_the_second_batch = || {
        if batches.replace(batches.get() + 1) == 1 {
            store.close().unwrap();
        }
        now()
    };
    let how = Import { encoding: None, errors: &|_| Vec::new(), now: &stop_at_the_second_batch };
    let stopped = store.import(Cursor::new(&duels), how);
    assert!(matches!(stopped, Err(ImportError::Interrupted { done: 100, .. })));
    let due: Vec<_> = (1..=250).map(|id| (id, id > 100)).collect();
    imports(&Store::open(folder.path()).unwrap(), &duels, &due);
}

#[test]
fn typed_names_are_the_known_ones_and_stored_names_restore_as_they_were() {
    let store = store_of(&(duel("", "O'Neil", "Bob") + &duel("", "O’Neil", "Cy")));
    assert_eq!(store.people().unwrap(), ["Bob", "Cy", "O'Neil"].map(name));
    for unseen in ["\u{3164}", "Bo\u{ad}b"] {
        let refused = try_import(&store, &(duel("", "Di", "Ed") + &duel("", unseen, "Cy")));
        assert!(matches!(refused, Err(ImportError::Name { game: 2, .. })), "{refused:?}");
    }
    imports(&store, &duel("date: 2026-12-24T00:00:00Z", "O’Neil", "\u{3164}"), &[(3, true)]);
    assert_eq!(store.people().unwrap().len(), 5);
}

#[test]
fn settings_and_stand_ins_are_stored_and_a_released_stand_in_is_inferred() {
    let (store, mut game) = (Store::in_memory().unwrap(), Played::new());
    game.record.settings.insert("goal".into(), "250".into());
    game.record.players[0].stand_in = vec![0..1, 2..usize::MAX];
    game.turn(0).save(&store);
    assert_eq!(store_of(&export(&store)).load(1).unwrap().record, game.record);

    let store = store_of(
        "game: duel\nassisted: yes\nplayer: Ann\nbot: casual\nplayer: Expert\nbot: expert\n\
         play one-die\nAnn: roll 6\nExpert: roll 1\nend",
    );
    store.rename(&name("Expert"), &name("Robby")).unwrap();
    for store in [store_of(&export(&store)), store] {
        let stats = store.stats(&Filter::default()).unwrap();
        assert_eq!(stats.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Robby"]);
    }
}

#[test]
fn a_person_and_a_bot_of_one_name_are_kept_apart() {
    let against_bot = "game: duel\nplayer: Ann\nplayer: Casual\nbot: casual\n\
                       play one-die\nAnn: roll 6\nCasual: roll 1\nend\n";
    let store = store_of(&(duel("", "Casual", "Bob") + against_bot));
    let casual = Filter { player: Some(name("Casual")), ..Filter::default() };
    let found = || {
        let games = store.history(&casual, 0, 9).unwrap();
        let stats = store.stats(&casual).unwrap();
        (
            games.iter().map(|it| it.id).collect(),
            stats.iter().map(|it| (it.bot, it.games)).collect(),
        )
    };
    assert_eq!(store.stats(&Filter::default()).unwrap().len(), 4);
    assert_eq!(found(), (vec![1], vec![(false, 1)]));
    assert_eq!(store.rename(&name("Casual"), &name("Cass")).unwrap(), 1);
    assert_eq!(found(), (vec![2], vec![(true, 1)]));
    for bots_name in ["casual", "Champion", "Expert 2"] {
        assert!(matches!(
            store.rename(&name("Bob"), &name(bots_name)),
            Err(StoreError::BotsName(_))
        ));
    }
}
