//! The coach under house rules for a score card.

use dicecup_coach::{
    Adviser, Facts, Goal, Hand, Level, Odds, Progress, Puzzle, PuzzleError, best_mean, odds_with,
    review, simulate_with,
};
use dicecup_rules::{Action, Event, Face, GameKind, Position, Preset, Rules};
use serde_json::json;

use crate::chance::Chance;
use crate::review::assert_adds_up;
use crate::support::{near, played};

fn rules(game: GameKind, settings: &str) -> Rules {
    Rules::from(game).with(settings.split_whitespace()).unwrap()
}

fn random_rules() -> impl Iterator<Item = (u64, Rules)> {
    let mut chance = Chance::new(1);
    (0..).zip(
        [GameKind::Yahtzee, GameKind::Yatzy].repeat(4).into_iter().map(move |it| chance.rules(it)),
    )
}

#[test]
fn every_bot_finishes_and_the_sums_meet_the_score() {
    for (seed, rules) in random_rules() {
        println!("{rules}");
        let game = played(rules, &Level::ALL, seed);
        assert_adds_up(&game);
        assert_adds_up(&game.at(game.events().len() / 2));
        let review = review(&game);
        assert_eq!(review.rules, rules);
        near(review.players[2].expected, best_mean(rules.card().unwrap()), 1e-9);
        near(review.players[2].errors, 0.0, 1e-6);
    }
}

#[test]
fn a_choice_reads_back_from_its_text() {
    for (seed, rules) in random_rules() {
        played(rules, &[Level::Casual], seed).replay(|game, _| {
            if let Some(puzzle) = Puzzle::of(game) {
                assert_eq!((puzzle.to_string().parse(), puzzle.rules()), (Ok(puzzle), rules));
            }
        });
    }
}

#[test]
fn a_choice_has_no_more_rerolls_than_the_house_allows() {
    let choice = |rolls, rerolls| {
        let card = rules(GameKind::Yatzy, rolls).card().unwrap();
        Puzzle::cards(Position::start_with(card), "12346".parse().unwrap(), rerolls)
    };
    assert!(choice("rolls=5", 4).is_ok());
    assert!(matches!(
        choice("rolls=2", 2),
        Err(PuzzleError::HouseRerolls { given: 2, most: 1, .. })
    ));
}

#[test]
fn from_the_top_down_a_keep_aims_only_at_the_box_that_is_due() {
    let position = Position::start_with(Preset::ForcedYatzy.rules().card().unwrap());
    let advice = Puzzle::cards(position, "11266".parse().unwrap(), 2).unwrap().advice();
    let hands = |kept: &str| match advice.facts(Action::Keep(kept.parse().unwrap())) {
        Some(Facts::Keep(facts)) => facts.hands.iter().map(|it| it.hand).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    let face = Face::ALL[0];
    assert_eq!(hands("11"), [3, 4, 5].map(|count| Hand::Alike { face, count }));
    assert_eq!(hands("66"), []);
}

#[test]
fn the_expert_averages_what_each_preset_promises() {
    let known = [245.870775, 166.955068, 191.774369, 150.216797];
    for (preset, known) in Preset::ALL.iter().zip(known) {
        near(best_mean(preset.rules().card().unwrap()), known, 0.0005);
        let result = simulate_with(preset.rules(), &[Level::Expert], 2_000, 7, |_| {}).unwrap();
        let [low, high] = result.players[0].mean_interval.unwrap();
        assert!((low..=high).contains(&known), "{preset}: {low} to {high}");
    }
}

#[test]
fn the_levels_keep_their_order() {
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    let others = ["straights=fixed two-pairs=100", "rolls=5 large-straight=200"];
    for rules in presets.chain(others.map(|settings| rules(GameKind::Yahtzee, settings))) {
        let levels = [Level::Beginner, Level::Casual, Level::Expert];
        let result = simulate_with(rules, &levels, 300, 7, |_| {}).unwrap();
        let means: Vec<f64> = result.players.iter().map(|bot| bot.mean).collect();
        assert!(means.is_sorted() && means[1] > 0.8 * means[2], "{rules}: {means:?}");
    }
}

#[test]
fn a_simulation_and_a_review_name_their_house_rules() {
    let rules = Preset::ForcedYatzy.rules();
    let simulation = simulate_with(rules, &[Level::Casual], 1, 0, |_| {}).unwrap();
    for json in [json!(simulation), json!(review(&played(rules, &[Level::Casual], 0)))] {
        assert_eq!((&json["game"], &json["house"]["order"]), (&json!("yatzy"), &json!("top-down")));
    }
}

#[test]
fn odds_have_the_mean_of_best_play() {
    let few_boxes = "one-pair=off two-pairs=off three-of-a-kind=off four-of-a-kind=off \
                     small-straight=off large-straight=off chance=off";
    for (game, settings) in [
        (GameKind::Yatzy, "order=top-down upper-target=42".to_owned()),
        (GameKind::Yahtzee, "order=top-down rolls=5 yahtzee=sum+200 full-house=64".to_owned()),
        (GameKind::Yatzy, format!("{few_boxes} five-alike-bonus=200 upper-target=80 rolls=4")),
        (GameKind::Yahtzee, format!("{few_boxes} upper-bonus=0 rolls=1 full-house=sum+110")),
        (GameKind::Yahtzee, format!("{few_boxes} upper-bonus=200 upper-target=20 joker=none")),
    ] {
        let rules = rules(game, &settings);
        let Odds::Cards(odds) = odds_with(rules, |_| {}) else { unreachable!() };
        let card = rules.card().unwrap();
        let boxes: f64 = odds.boxes.iter().map(|(_, mean)| mean).sum();
        let bonuses = odds.upper_bonus * f64::from(card.upper_bonus()) + odds.five_alike_bonus;
        near(odds.totals.mean, best_mean(card), 0.002);
        near(boxes + bonuses, best_mean(card), 0.002);
    }
}

#[test]
fn the_chance_of_a_total_holds_through_each_keep_of_a_long_turn() {
    let rules = rules(GameKind::Yatzy, "order=top-down rolls=5");
    let (adviser, goal, progress) = (Adviser::new(), Goal::Total(220), Progress::new());
    let mut keeps = 0;
    played(rules, &[Level::Expert], 0).replay(|game, event| {
        let mut after = game.clone();
        after.apply(event).unwrap();
        if let Event::Act(action @ Action::Keep(_)) = event {
            let advice = adviser.advise(game, goal, &progress).unwrap();
            let chance = adviser.chances(&after, goal, &progress).unwrap().unwrap().chances[0];
            near(chance, advice.find(action).unwrap().value, 1e-9);
            keeps += 1;
        }
    });
    assert!(keeps > 30);
}
