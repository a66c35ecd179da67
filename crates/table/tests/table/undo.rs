//! What an undo takes back, where bots, latecomers and corrections have come between.

use dicecup_coach::Level;
use dicecup_rules::Variant;
use dicecup_table::{
    Command, DiceMode, Phase, Request, SeatChange, Sender, Settings, TableError, earned_scores,
};

use crate::evening::{Evening, fresh};

const MOONCAKE: Variant = Variant::Mooncake { filipino: false };

fn real_dice() -> Settings {
    Settings { dice: DiceMode::Real, ..Settings::default() }
}

fn at_terminal(evening: &mut Evening, text: &str) -> Result<(), TableError> {
    let command = Command::parse(text, evening.0.variant())?;
    let request = Request::Move { version: evening.0.version(), command };
    evening.0 = evening.0.next(&Sender::Terminal, request, &fresh())?;
    Ok(())
}

#[test]
fn a_correction_stays_once_the_game_that_it_reopened_has_a_new_order() {
    let mut evening = Evening::begun(MOONCAKE, real_dice());
    let throws = ["444412", "123456", "444123", "222213", "441223", "412233"];
    for dice in throws.iter().flat_map(|dice| [dice; 32]) {
        if evening.0.phase() != Phase::Over {
            at_terminal(&mut evening, &format!("roll {dice}")).unwrap();
        }
    }
    assert_eq!(evening.0.phase(), Phase::Over);
    let last = evening.0.play().unwrap().correctable().pop().unwrap();
    evening.play("Ann", &format!("correct {} {} 122356", last.seat + 1, last.number)).unwrap();
    evening.reseat("Ann", SeatChange::MoveUp { seat: 1 });
    assert_eq!(evening.play("Ann", "undo"), Err(TableError::NothingToUndo));
}

#[test]
fn a_finished_game_of_luck_is_not_undone_back_to_its_latecomer() {
    let mut evening = Evening::begun(MOONCAKE, Settings::default());
    at_terminal(&mut evening, "roll").unwrap();
    evening.ask("Ann", Request::Latecomer("Cy".parse().unwrap())).unwrap();
    while evening.0.phase() != Phase::Over {
        at_terminal(&mut evening, "roll").unwrap();
    }
    assert_eq!(at_terminal(&mut evening, "undo"), Err(TableError::NothingToUndo));
}

#[test]
fn a_turn_stays_its_players_after_a_bot_has_taken_the_seat() {
    let mut evening = Evening::begun(Variant::YATZY, real_dice());
    evening.play("Ann", "write ones 3").unwrap();
    evening.play("Bob", "write yatzy 50").unwrap();
    evening.reseat("Bob", SeatChange::ToBot { seat: 1, bot: Level::Beginner });
    assert_eq!(evening.play("Ann", "undo"), Err(TableError::NothingToUndo));
}

#[test]
fn a_score_that_was_kept_through_an_undo_goes_when_it_is_corrected() {
    let mut evening = Evening::begun(Variant::YATZY, real_dice());
    evening.play("Ann", "write chance 20").unwrap();
    evening.play("Bob", "write chance 10").unwrap();
    for category in Variant::YATZY.card_rules().unwrap().categories().iter() {
        for who in ["Ann", "Bob"] {
            // Chance is refused, since it is filled.
            let _ = evening.play(who, &format!("write {category} 0"));
        }
    }
    evening.play("Bob", "undo").unwrap();
    evening.reseat("Bob", SeatChange::ToBot { seat: 1, bot: Level::Beginner });
    evening.take_own_steps();
    assert_eq!(evening.0.phase(), Phase::Over);
    assert_eq!(earned_scores(evening.record()), [Some(20), None]);
    evening.play("Ann", "correct 1 chance 12").unwrap();
    assert_eq!(earned_scores(evening.record()), [None, None]);
}
