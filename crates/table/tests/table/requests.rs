//! What a table makes of each request, and whose it refuses.

use dicecup_coach::Level;
use dicecup_rules::{Name, Variant};
use dicecup_table::{
    Command, Device, DiceMode, Pace, Phase, Request, SeatChange, Settings, SettingsChange,
    TableError,
};

use crate::evening::{Evening, fresh, gathering};

#[test]
fn a_device_moves_only_for_its_seat_and_never_names_generated_dice() {
    let mut evening = Evening::begun(Variant::YATZY, Settings::default());
    assert_eq!(evening.play("Bob", "roll"), Err(TableError::NotYourTurn));
    assert_eq!(evening.play("Ann", "roll 66666"), Err(TableError::DiceAreGenerated));
    assert_eq!(evening.play("Ann", "write yatzy 50"), Err(TableError::DiceAreGenerated));
    assert_eq!(evening.record().game.events().len(), 0);
}

#[test]
fn a_repeated_move_is_stale_but_a_change_of_settings_makes_none_so() {
    let mut evening = Evening::begun(Variant::Mooncake { filipino: false }, Settings::default());
    let roll = Request::Move { version: evening.0.version(), command: Command::Roll };
    let before = evening.0.revision();
    let change = SettingsChange { pace: Some(Pace::Fast), ..SettingsChange::default() };
    evening.ask("Ann", Request::Settings(change)).unwrap();
    assert_eq!(evening.record().identity.unwrap().revision, before + 1);
    evening.ask("Ann", roll.clone()).unwrap();
    assert_eq!(evening.ask("Ann", roll), Err(TableError::Stale));
}

#[test]
fn a_device_undoes_its_own_move_until_the_next_roll() {
    let mut evening = Evening::begun(Variant::YATZY, Settings::default());
    for step in ["roll", "score ones", "undo", "score twos"] {
        evening.play("Ann", step).unwrap();
    }
    assert_eq!(evening.play("Bob", "undo"), Err(TableError::NothingToUndo));
    evening.play("Bob", "roll").unwrap();
    assert_eq!(evening.play("Ann", "undo"), Err(TableError::UndoTooLate));
    assert!(evening.record().is_unaided());
}

#[test]
fn final_dice_wait_for_their_box_and_only_the_score_is_kept() {
    let settings = Settings { dice: DiceMode::Final, ..Settings::default() };
    let mut evening = Evening::begun(Variant::YATZY, settings);
    evening.play("Ann", "roll 22555").unwrap();
    assert!(evening.play("Ann", "keep 555").is_err());
    evening.play("Ann", "score full house").unwrap();
    assert_eq!(evening.record().game.events()[0].to_string(), "write full-house 19");
    evening.play("Ann", "undo").unwrap();
    assert_eq!(evening.0.play().unwrap().final_dice(), "22555".parse().ok());
}

#[test]
fn the_record_says_which_events_a_stand_in_played() {
    let mut evening = Evening::begun(Variant::YATZY, Settings::default());
    evening.play("Ann", "roll").unwrap();
    evening.play("Ann", "score chance").unwrap();
    evening.reseat("Bob", SeatChange::ToBot { seat: 1, bot: Level::Beginner });
    evening.take_own_steps();
    let returned = evening.record().game.events().len();
    evening.reseat("Bob", SeatChange::Take { seat: 1 });
    assert_eq!(evening.record().players[1].stand_in, vec![2..returned]);
    assert!(evening.record().assisted && evening.record().players[0].stand_in.is_empty());
}

#[test]
fn bots_finish_abandoned_seats_and_the_rematch_gives_them_back() {
    let mut evening = Evening::lobby(Variant::YAHTZEE, Settings::default());
    evening.reseat("Bob", SeatChange::ToBot { seat: 1, bot: Level::Beginner });
    evening.start();
    evening.reseat("Ann", SeatChange::ToBot { seat: 0, bot: Level::Beginner });
    evening.take_own_steps();
    assert_eq!(evening.0.phase(), Phase::Over);
    assert!(evening.0.seats().iter().all(|seat| seat.stand_in));

    let mut proof = evening.record().proof.clone().unwrap();
    assert_eq!(proof.check(&evening.record().game), Ok(()));
    proof.contributions.pop();
    assert!(proof.check(&evening.record().game).is_err());

    let next = evening.0.rematch(gathering("Ann"), &fresh());
    assert_eq!(next.names(), ["Bob", "Ann"].map(|name| name.parse::<Name>().unwrap()));
    assert_eq!(next.seats_played_by(&Device("Bob".into())), [0]);
}

#[test]
fn a_record_carries_every_setting() {
    let all = Settings {
        dice: DiceMode::Final,
        hints: true,
        chances: true,
        pace: Pace::Instant,
        goal: Some(250),
    };
    let mut evening = Evening::begun(Variant::YATZY, all);
    for dice in [DiceMode::Final, DiceMode::Real] {
        let change = SettingsChange { dice: Some(dice), ..SettingsChange::default() };
        evening.ask("Ann", Request::Settings(change)).unwrap();
        evening.play(if dice == DiceMode::Final { "Ann" } else { "Bob" }, "write ones 3").unwrap();
        let text = evening.record().to_string();
        let read = dicecup_record::read(text.as_bytes()).unwrap().remove(0).record;
        assert!(text.starts_with("dicecup 1\n"));
        assert_eq!(Settings::of(&read), Settings { dice, ..all });
    }
}
