use dicecup_coach::{Adviser, Goal, Progress};
use dicecup_rules::{Event, Game, Next, Variant};
use dicecup_view as view;

use crate::support::{WORDS, assert_survives_json, game, played, record};

#[test]
fn a_review_survives_json_with_each_played_move_in_its_ranking() {
    for variant in [Variant::Duel, Variant::YATZY, Variant::BoBing] {
        let game = played(variant).at(40);
        let found = Adviser::new().review(&game, Goal::Win, &Progress::new()).unwrap();
        let review = view::review(WORDS, &found, &record(&game));
        assert_survives_json(&review);
        for decision in review.steps.iter().filter_map(|step| step.decision()) {
            assert!(decision.ranking.moves.iter().any(|it| it.played == decision.played));
        }
        let highlights = &review.players[0].highlights;
        assert!(!highlights.is_empty() && review.steps_at(highlights).len() == highlights.len());
    }
}

#[test]
fn a_stand_ins_steps_and_account_are_labelled() {
    let events = "roll 12345, score chance, roll 22234, score twos, roll 66612, score sixes";
    let mut record = record(&game(Variant::YATZY, 2, events));
    record.players[0].stand_in.push(2..usize::MAX);
    let review = view::review(WORDS, &dicecup_coach::review(&record.game), &record);

    let labelled: Vec<bool> = review.steps.iter().map(|step| step.stand_in).collect();
    assert_eq!(labelled, [false, false, false, false, true, true]);
    assert!(review.steps[4].text.starts_with("Played by a bot standing in. Rolled 6 6 6 1 2"));
    let note = "A bot stood in for Ann in 1 turn, and its play is counted here.";
    assert_eq!(review.players[0].stand_in.as_deref(), Some(note));
    assert_eq!(review.players[1].stand_in, None);
}

fn reviewed(game: &Game) -> view::ReviewView {
    let found = Adviser::new().review(game, Goal::Win, &Progress::new()).unwrap();
    view::review(WORDS, &found, &record(game))
}

#[test]
fn leaving_early_is_not_playing_better() {
    let ann = "roll 66665, score chance";
    let bob = "roll 66665, score fives";
    let mut game = game(Variant::YATZY, 2, &format!("{ann}, {bob}, leave 2"));
    let key = dicecup_dice::Key::from_seed(3);
    game = key.play_out(game, |game| dicecup_coach::Level::Casual.choose(game, 0)).unwrap();
    let review = dicecup_coach::review(&game);
    assert!(review.players[0].errors > review.players[1].errors, "{:?}", review.players);
    assert!(view::review(WORDS, &review, &record(&game)).summary.starts_with("Ann played better."));
}

#[test]
fn a_leaver_is_no_turning_point_and_the_story_ends_with_the_winner() {
    let whole = played(Variant::YATZY);
    let leader = whole.winners()[0];
    let starts_of_turns = (0..whole.events().len()).filter(|&events| {
        matches!(whole.at(events).next(), Next::Roll(throw) if throw.roll == 0 && throw.seat == 1)
    });
    // The leader leaves with two turns to come, and then with only the last.
    for events in starts_of_turns.rev().take(2) {
        let mut game = whole.at(events);
        game.apply(Event::Leave(leader)).unwrap();
        let key = dicecup_dice::Key::from_seed(11);
        let game = key.play_out(game, |game| dicecup_coach::Level::Expert.choose(game, 0)).unwrap();
        let story = reviewed(&game).story.unwrap();
        assert_eq!(story.moments.last().unwrap().chances[1 - leader], 1.0);
        assert!(story.moments[story.turning_point.unwrap().moment].events <= events);
    }
}

#[test]
fn play_that_was_not_seen_is_not_called_perfect() {
    let game = game(Variant::YATZY, 1, "roll 66666, score yatzy, write ones 3");
    assert!(reviewed(&game).summary.ends_with("That is only in the turns with dice on record."));
    assert!(!reviewed(&game.at(1)).summary.contains("perfect"));
}
