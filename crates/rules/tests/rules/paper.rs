//! Corrections, latecomers, leavers, a new order, forfeits and calling off.

use dicecup_rules::{Category, Event, Game, MoveError, Next, Rules, Variant};

use crate::{play, played};

const MOONCAKE: Variant = Variant::Mooncake { filipino: false };

/// Why `event` is refused, which must change nothing.
#[track_caller]
fn refusal(game: &Game, event: &str) -> MoveError {
    let mut tried = game.clone();
    let error = tried.apply(Event::parse(event, game.variant()).unwrap()).unwrap_err();
    assert_eq!(&tried, game);
    error
}

/// Who plays each of the next `turns` throws of mooncake.
fn throwers(game: &Game, turns: usize) -> Vec<usize> {
    let mut game = game.clone();
    let throw = |_| {
        let seat = game.next().seat().unwrap();
        play(&mut game, "roll 112235");
        seat
    };
    (0..turns).map(throw).collect()
}

#[test]
fn a_corrected_score_leaves_later_turns_and_the_dice_on_the_table() {
    let scores = "write ones 3,write fours 8,write twos 6,write chance 20,write sixes 18";
    let mut game = played(Variant::YAHTZEE, 4, &format!("{scores},roll 12346"));
    let before = game.clone();
    play(&mut game, "correct 2 fours 12");
    assert_eq!(game.scores(), [21, 12, 6, 20]);
    assert_eq!((game.next(), game.legal_actions()), (before.next(), before.legal_actions()));
    game.undo();
    assert_eq!(game, before);
}

#[test]
fn the_box_or_the_dice_can_be_corrected_and_the_rolls_stay_if_they_fit() {
    let turn = "roll 44123,keep 44,roll 412,score fours";
    let stands = |correction: &str| {
        let game = played(Variant::YAHTZEE, 1, &format!("{turn},correct 1 {correction}"));
        let mut events = Vec::new();
        game.replay_corrected(|_, _, event| events.push(event.to_string()));
        events.join(",")
    };
    assert_eq!(stands("fours to chance"), "roll 44123,keep 44,roll 412,score chance");
    assert_eq!(stands("Fours to Chance 15"), "roll 44123,keep 44,roll 412,score chance");
    assert_eq!(stands("fours 4 4 4 4 2"), "roll 44123,keep 44,roll 442,score fours");
    assert_eq!(stands("fours to sixes 66612"), "write sixes 18");
    assert_eq!(stands("fours to 16"), "write fours 16");
}

#[test]
fn bonuses_follow_a_correction() {
    let mut game = played(Variant::YAHTZEE, 1, "write sixes 24,write fives 20,write fours 16");
    play(&mut game, "correct 1 fours 20");
    assert_eq!(game.scores(), [64 + 35]);

    let mut game = played(Variant::YAHTZEE, 1, "write yahtzee 50,write ones 5,write chance 5");
    assert_eq!(game.scores(), [260]);
    play(&mut game, "correct 1 yahtzee 0");
    assert_eq!(game.scores(), [10]);
    play(&mut game, "correct 1 yahtzee 50");
    assert_eq!(game.scores(), [260]);
}

#[test]
fn a_correction_that_breaks_a_later_turn_names_it() {
    let game = played(Variant::YAHTZEE, 1, "write fours 12,write ones 2,write chance 20");
    let category = Some(Category::Chance);
    let later = MoveError::BreaksLaterTurn { seat: Some(0), turn: 3, category };
    assert_eq!(refusal(&game, "correct 1 fours to chance 14"), later);
    assert_eq!(refusal(&game, "correct 1 ones to fours 8"), MoveError::BoxFilled(Category::Fours));
    assert_eq!(refusal(&game, "correct 1 twos 4"), MoveError::BoxOpen(Category::Twos));
    assert_eq!(refusal(&game, "correct 1 fours 12"), MoveError::AlreadySo);
    assert!(matches!(refusal(&game, "correct 1 fours 13"), MoveError::ImpossibleEntry(_)));

    // The other player would have started.
    let game = played(Variant::BoBing, 2, "roll 5,roll 3,roll 23");
    let later = MoveError::BreaksLaterTurn { seat: Some(0), turn: 1, category: None };
    assert_eq!(refusal(&game, "correct 2 throw 1 6"), later);
}

#[test]
fn throws_are_corrected_and_the_prizes_follow() {
    let mut game = played(Variant::BoBing, 2, "roll 5,roll 3,roll 23,roll 15");
    play(&mut game, "correct 1 throw 2 33");
    assert_eq!(game.scores(), [400, 0]);

    let mut game = played(MOONCAKE, 2, "roll 444466,roll 444423,pass");
    assert_eq!(game.scores(), [1, 0]);
    play(&mut game, "correct 1 throw 1 pass");
    assert_eq!(game.scores(), [0, 1]);
    play(&mut game, "correct 1 throw 2 412235");
    assert_eq!((game.scores(), game.next().seat()), (vec![1, 1], Some(1)));
    assert_eq!(refusal(&game, "correct 2 throw 2 412235"), MoveError::NoSuchThrow(2));
}

#[test]
fn a_turn_is_corrected_whatever_interrupted_it() {
    for interruption in ["join", "order 3 1 2", "leave 1"] {
        let turns = "write ones 1,write ones 2,roll 12346";
        let mut game = played(Variant::YAHTZEE, 3, &format!("{turns},{interruption},score ones"));
        play(&mut game, "write twos 2");
        let next = game.next();
        play(&mut game, "correct 3 ones 4");
        assert_eq!((game.scores()[2] >= 4, game.next()), (true, next), "{interruption}");
    }
}

#[test]
fn a_latecomer_catches_up_at_the_end_of_the_round() {
    let game = played(MOONCAKE, 2, "pass,pass,pass,join");
    assert_eq!((game.seats(), game.starting_seats()), (3, 2));
    assert_eq!(game.rota().unwrap().rest_of_round(), [1, 2, 2]);
    assert_eq!(throwers(&game, 7), [1, 2, 2, 0, 1, 2, 0]);
    assert_eq!(refusal(&Game::new(Variant::YAHTZEE, 8).unwrap(), "join"), MoveError::NoRoom);
    assert_eq!(refusal(&Game::new(Variant::Duel, 2).unwrap(), "join"), MoveError::NoRoom);
}

#[test]
fn a_leaver_throws_no_more_and_keeps_what_they_won() {
    let game = played(MOONCAKE, 3, "roll 412235,leave 1");
    assert_eq!((throwers(&game, 4), game.scores()), (vec![1, 2, 1, 2], vec![1, 0, 0]));
    assert_eq!(refusal(&game, "leave 1"), MoveError::NotInGame);
    assert_eq!(refusal(&game, "leave 2"), MoveError::TooFewLeft);

    let game = played(Variant::YAHTZEE, 2, "write yahtzee 50,write ones 1,roll 12346,leave 1");
    assert_eq!((game.cards().unwrap().dice(), game.next().seat()), (None, Some(1)));
    assert_eq!(game.places(), [2, 1]);
}

#[test]
fn a_new_order_gives_nobody_an_extra_turn() {
    let game = played(MOONCAKE, 3, "pass,order 1 3 2");
    assert_eq!(throwers(&game, 5), [2, 1, 0, 2, 1]);
    let game = played(MOONCAKE, 3, "pass,order 3 1 2");
    assert_eq!(throwers(&game, 5), [2, 1, 2, 0, 1]);
    assert_eq!(refusal(&game, "order 1 1 2"), MoveError::IncompleteOrder);
}

#[test]
fn a_game_called_off_and_a_duel_without_a_game_have_no_winner() {
    let game = played(Variant::YATZY, 2, "write ones 3,call off");
    assert_eq!((game.next(), game.places(), game.winners()), (Next::Over, vec![1, 2], vec![]));
    let unplayed = played(Variant::Duel, 2, "end");
    assert!(unplayed.is_called_off() && unplayed.winners().is_empty());
    let level = played(Variant::Duel, 2, "play one-die,roll 3,roll 3,end");
    assert_eq!((level.is_called_off(), level.winners()), (false, vec![0, 1]));
}

#[test]
fn these_events_read_back_as_they_print() {
    let cards = [
        "correct 2 fours 12",
        "correct 1 fours to chance",
        "correct 1 fours to three-of-a-kind 44412",
        "correct 8 chance 20 bonus",
        "join",
        "leave 3",
        "order 2 1 3",
        "call off",
    ];
    let throws = ["pass", "correct 12 throw 3 441256", "correct 1 throw 1 pass"];
    for (variant, texts) in [(Variant::YAHTZEE, &cards[..]), (MOONCAKE, &throws[..])] {
        for &text in texts {
            assert_eq!(Event::parse(text, variant).unwrap().to_string(), text);
        }
    }
}

#[test]
fn a_five_alike_that_moves_to_another_box_keeps_its_bonus() {
    for turn in ["roll 44444,score chance", "write chance 20 bonus"] {
        let game = played(Variant::YAHTZEE, 1, &format!("write yahtzee 50,write fours 12,{turn}"));
        for (correction, total) in
            [("to three-of-a-kind 20", 182), ("to three-of-a-kind 21", 83), ("20", 82)]
        {
            let mut game = game.clone();
            play(&mut game, &format!("correct 1 chance {correction}"));
            assert_eq!(game.scores(), [total], "{turn}, then {correction}");
        }
    }
}

#[test]
fn the_round_is_played_out_when_a_latecomer_takes_the_last_prize() {
    let one_prize = ["duitang=0", "sanhong=0", "sijin=0", "erju=0", "yixiu=1"];
    let mut game = Game::with_rules(Rules::from(MOONCAKE).with(one_prize).unwrap(), 2).unwrap();
    for event in ["roll 444423", "roll 223356", "join", "order 3 1 2", "roll 412235"] {
        play(&mut game, event);
    }
    assert_eq!(throwers(&game, 3), [2, 0, 1]);
}
