//! Cards with house rules: the reference values, and seeded random cards against the slow solver.

use std::sync::{Arc, Mutex};

use dicecup_rules::{GameKind, HouseCard, Position, Rules, Scoring};
use dicecup_solver::{
    InstructionSet, PointsTable, Progress, Standings, StandingsError, TargetSolver, WinSolver,
    estimate_target,
};
use rayon::prelude::*;

use crate::chance::Chance;
use crate::reference::{cases, position};
use crate::slow::{self, Slow};

/// Every box on the card, and everything at its highest.
const RICHEST: &str = "rolls=5 upper-target=53 upper-bonus=200 five-alike-bonus=200 joker=free \
    five-alike-is-full-house=true four-alike-is-two-pairs=true one-pair=sum+200 two-pairs=sum+200 \
    three-of-a-kind=sum+200 four-of-a-kind=sum+200 full-house=sum+200 small-straight=200 \
    large-straight=200 yahtzee=sum+200";

/// The fewest boxes, and everything at its lowest.
const POOREST: &str = "rolls=1 upper-target=1 upper-bonus=1 five-alike-bonus=1 one-pair=off \
    two-pairs=off three-of-a-kind=off four-of-a-kind=off full-house=off small-straight=off \
    large-straight=off chance=off yatzy=1";

fn card(game: GameKind, settings: &str) -> HouseCard {
    Rules::from(game).with(settings.split_whitespace()).unwrap().card().unwrap()
}

/// Runs `check` on the extreme cards and on random ones, each with dice of its own.
fn on_many_cards(check: impl Fn(HouseCard, &mut Chance) + Sync) {
    let mut cards = vec![
        card(GameKind::Yahtzee, RICHEST),
        card(GameKind::Yatzy, POOREST),
        card(GameKind::Yahtzee, "order=top-down upper-target=105"),
        card(GameKind::Yahtzee, "rolls=2 upper-target=30 five-alike-bonus=0 full-house=sum"),
    ];
    let mut chance = Chance::new(0);
    let games = [GameKind::Yahtzee, GameKind::Yatzy].repeat(6);
    cards.extend(games.into_iter().filter_map(|game| chance.rules(game).card()));
    let seeded = cards.into_par_iter().enumerate();
    seeded.for_each(|(seed, card)| check(card, &mut Chance::new(seed as u64)));
}

/// The positions of one game, by the number of open boxes. Half of its moves take the most points.
fn random_game(card: HouseCard, chance: &mut Chance) -> Vec<Position> {
    let turn = |position: &Position| {
        let options: Vec<Scoring> = position.options(chance.dice(5)).collect();
        let richest = *options.iter().max_by_key(|scoring| scoring.total())?;
        Some(position.after(if chance.one_in(2) { richest } else { chance.pick(&options) }))
    };
    let mut game: Vec<_> = std::iter::successors(Some(Position::start_with(card)), turn).collect();
    game.reverse();
    game
}

#[test]
fn every_reference_line_has_its_values() {
    let cases = cases(include_str!("data/hint-house.jsonl"));
    assert_eq!(cases.len(), 91);
    for case in cases {
        let table = PointsTable::of(case.card());
        match case.value {
            Some(value) => assert!((table.mean() - value).abs() < 0.002, "{table:?} {value}"),
            None => case.check(&table.turn(case.position("--")), 0.002),
        }
    }
}

#[test]
fn points_agree_with_the_slow_solver() {
    on_many_cards(|card, chance| {
        let (table, mut slow) = (PointsTable::of(card), Slow::default());
        for game in [(); 4].map(|()| random_game(card, chance)) {
            let check = |position: Position, right: f64| {
                for found in [table.value(position), table.turn(position).before_roll()] {
                    let within = 0.0001 + 2e-6 * right;
                    assert!((found - right).abs() < within, "{position:?}: {found}, not {right}");
                }
            };
            check(game[3], slow.points(game[3]));
            // Earlier in a game the slow solver takes one turn, and trusts the table after it.
            for &position in &game[1..] {
                let worth = |it: Scoring| f64::from(it.total()) + table.value(position.after(it));
                check(position, slow::turn(position, worth));
            }
        }
    });
}

#[test]
fn every_instruction_set_gives_the_same_bits() {
    for settings in ["rolls=1 upper-target=20", "rolls=4 upper-bonus=0", "order=top-down"] {
        let card = card(GameKind::Yahtzee, settings);
        for instructions in InstructionSet::available() {
            let mean = PointsTable::build_with(card, instructions).mean();
            assert_eq!(mean, PointsTable::of(card).mean(), "{settings} {instructions}");
        }
    }
}

#[test]
fn totals_agree_with_the_slow_solver() {
    on_many_cards(|card, chance| {
        let (solver, mut slow) = (TargetSolver::with_house(card), Slow::default());
        // With four boxes or more, turns are solved in 16 bits.
        for position in [3, 3, 4].map(|open| random_game(card, chance)[open]) {
            let mean = PointsTable::of(card).value(position);
            for need in [0.4, 1.0, 1.2, 2.0].map(|part| 1 + (part * mean) as u32) {
                let found = solver.chance(position, need, &Progress::new()).unwrap();
                let right = slow.target(position, need.into());
                assert!((found - right).abs() < 0.00005, "{position:?} {need}: {found}, {right}");
            }
        }
    });
}

#[test]
fn wins_agree_with_the_slow_solver() {
    on_many_cards(|card, chance| {
        let (table, mut slow) = (PointsTable::of(card), Slow::default());
        let (mover, rival) = (random_game(card, chance)[2], random_game(card, chance));
        for (rival, ahead) in [(rival[2], 0), (rival[1], -12), (rival[1], 30)] {
            let lead = (table.value(rival) - table.value(mover)) as i64 + ahead;
            let standings = Standings::duel(mover, rival, lead).unwrap();
            let found = WinSolver::new().turn(&standings, &Progress::new()).unwrap().before_roll();
            let right = slow.win(mover, rival, lead);
            assert!((found - right).abs() < 0.00001, "{standings:?}: {found}, not {right}");
        }
    });
}

#[test]
fn estimates_of_the_win_are_even_for_equal_cards_and_grow_with_the_lead() {
    on_many_cards(|card, chance| {
        // Any estimate must fit in what a browser allows for it.
        let curves = TargetSolver::with_house(card).with_memory_limit(40_000_000);
        let solver = WinSolver::new().with_curves(Arc::new(curves));
        for &position in &random_game(card, chance)[5..] {
            let chances = [-9_000, -20, 0, 20, 9_000].map(|lead| {
                let standings = Standings::duel(position, position, lead).unwrap();
                solver.turn(&standings, &Progress::new()).unwrap().before_roll()
            });
            let [lost, _, even, _, won] = chances;
            let is_sane = lost < 1e-9 && (even - 0.5).abs() < 0.05 && won > 1.0 - 1e-9;
            assert!(
                is_sane && chances.is_sorted_by(|a, b| a - b < 1e-9),
                "{position:?} {chances:?}"
            );
        }
    });
}

#[test]
fn the_estimate_of_a_total_is_near_the_exact_chance() {
    let errors = Mutex::new(Vec::new());
    on_many_cards(|card, chance| {
        let (position, solver) = (random_game(card, chance)[7], TargetSolver::with_house(card));
        let mean = PointsTable::of(card).value(position);
        for need in [0.7, 0.9, 1.0, 1.1, 1.3].map(|part| (part * mean) as u32) {
            let estimate = estimate_target(position, need, &Progress::new()).unwrap().before_roll();
            let right = solver.chance(position, need, &Progress::new()).unwrap();
            errors.lock().unwrap().push((estimate - right).abs());
        }
    });
    let errors = errors.into_inner().unwrap();
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    let worst = errors.iter().copied().fold(0.0, f64::max);
    assert!(mean < 0.025 && worst < 0.15, "the mean error is {mean}, and the worst {worst}");
}

#[test]
fn a_table_answers_for_other_house_rules_and_a_game_has_one_set() {
    let cards =
        ["yatzy=100", "yatzy=sum"].map(|it| card(GameKind::Yatzy, &format!("order=top-down {it}")));
    let [fixed, sum] = cards.map(|card| position(card, "yatzy", 0, false));
    assert!((PointsTable::of(cards[1]).value(fixed) - 4.603).abs() < 0.001);
    assert_eq!(Standings::duel(fixed, sum, 0), Err(StandingsError::MixedRules));
}

#[test]
fn tables_stay_within_their_limit_however_many_cards_are_asked_for() {
    // 49,152 sets of boxes, each with a row of 16 values.
    const BYTES: usize = 49_152 * 16 * size_of::<f32>();
    let card =
        |bonus| card(GameKind::Yatzy, &format!("rolls=1 upper-bonus=0 five-alike-bonus={bonus}"));
    let too_many = PointsTable::MEMORY_LIMIT / BYTES + 2;
    let tables: Vec<_> =
        (1..=too_many).map(|it| Arc::downgrade(&PointsTable::of(card(it)))).collect();
    let kept: Vec<bool> = tables.iter().map(|table| table.strong_count() > 0).collect();
    assert!(kept.iter().filter(|&&kept| kept).count() * BYTES <= PointsTable::MEMORY_LIMIT);
    assert!(kept.is_sorted() && kept[too_many - 1], "the oldest go first: {kept:?}");
}
