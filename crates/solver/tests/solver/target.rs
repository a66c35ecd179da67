use dicecup_rules::{Action, CardRules, Category, Joker, Position};
use dicecup_solver::{InstructionSet, Progress, SolveError, TargetSolver, estimate_target};

use crate::reference::{cases, position};
use crate::slow::Slow;

#[test]
fn every_reference_move_has_its_chance() {
    for case in cases(include_str!("data/hint-target.jsonl")) {
        let (position, need) = (case.position("--"), case.flag("--need").unwrap());
        let turn = TargetSolver::new(position.rules()).turn(position, need, &Progress::new());
        case.check(&turn.unwrap(), 0.00005);
    }
}

const YAHTZEE: CardRules = CardRules::Yahtzee(Joker::Forced);

fn chance(solver: &TargetSolver, position: Position, need: u32) -> f64 {
    solver.chance(position, need, &Progress::new()).unwrap()
}

#[test]
fn every_instruction_set_agrees_with_the_slow_solver() {
    let positions = [
        position(YAHTZEE, "fours,large-straight,yahtzee", 51, false),
        position(CardRules::Yahtzee(Joker::Free), "twos,sixes,full-house", 43, true),
        position(CardRules::Yahtzee(Joker::None), "ones,yahtzee,chance", 60, false),
        position(CardRules::Yatzy, "fives,two-pairs,three-of-a-kind", 47, false),
        // With four boxes or more, turns are solved in 16 bits.
        position(
            YAHTZEE,
            "sixes,four-of-a-kind,full-house,large-straight,yahtzee,chance",
            44,
            false,
        ),
        position(CardRules::Yatzy, "twos,fives,one-pair,small-straight,yatzy", 43, false),
    ];
    for position in positions {
        let mut slow = Slow::default();
        for need in (1..400).step_by(7) {
            let right = slow.target(position, need.into());
            let solve = |set| {
                chance(&TargetSolver::new(position.rules()).with_instructions(set), position, need)
            };
            let found: Vec<f64> = InstructionSet::available().into_iter().map(solve).collect();
            assert!((found[0] - right).abs() < 0.00005, "{position:?} {need}: {found:?}, {right}");
            assert!(found.iter().all(|&other| other == found[0]), "{position:?} {need}");
        }
    }
}

#[test]
fn earlier_and_simultaneous_questions_change_no_answer() {
    let positions = [
        position(YAHTZEE, "threes,sixes,full-house,yahtzee,chance", 36, false),
        position(YAHTZEE, "threes,sixes,chance", 36, true),
        position(YAHTZEE, "threes,sixes,full-house,chance", 20, true),
        position(YAHTZEE, "sixes,full-house,yahtzee", 45, false),
    ];
    // Far apart, so that gaps between the needs solved must be filled.
    for needs in [[3, 600, 90, 250], [480, 1, 200, 60], [70, 71, 69, 330]] {
        let questions: Vec<_> =
            needs.iter().flat_map(|&need| positions.map(|p| (p, need))).collect();
        let fresh = |&(p, need): &(Position, u32)| chance(&TargetSolver::new(YAHTZEE), p, need);
        let right: Vec<f64> = questions.iter().map(fresh).collect();

        let solver = TargetSolver::new(YAHTZEE);
        let found: Vec<f64> = questions.iter().map(|&(p, need)| chance(&solver, p, need)).collect();
        assert_eq!(found, right, "{needs:?}");

        let solver = &TargetSolver::new(YAHTZEE);
        let found: Vec<f64> = std::thread::scope(|scope| {
            let ask = |&(p, need): &(Position, u32)| scope.spawn(move || chance(solver, p, need));
            let threads: Vec<_> = questions.iter().map(ask).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        assert_eq!(found, right, "{needs:?} at once");
    }
}

#[test]
fn the_rest_of_a_game_needs_no_new_work() {
    let start = position(YAHTZEE, "twos,fives,four-of-a-kind,small-straight,yahtzee", 42, false);
    let solver = TargetSolver::new(YAHTZEE);
    chance(&solver, start, 130);
    // A cancelled handle makes any new work fail.
    let no_work = Progress::new();
    no_work.cancel();
    for rolls in [["55555"; 5], ["12346"; 5], ["22255", "66666", "11111", "23456", "55561"]] {
        let (mut position, mut need) = (start, 130u32);
        for dice in rolls.map(|dice| dice.parse().unwrap()) {
            let worst =
                *solver.turn(position, need, &no_work).unwrap().ranked(dice, 0).last().unwrap();
            let Action::Score(category) = worst.action else { unreachable!() };
            let scoring = position.scoring(category, dice).unwrap();
            (position, need) = (position.after(scoring), need.saturating_sub(scoring.total()));
        }
    }
}

#[test]
fn nothing_needed_and_too_much_take_no_work() {
    for (rules, most) in [(YAHTZEE, 1575), (CardRules::Yatzy, 374)] {
        let (solver, start) = (TargetSolver::new(rules), Position::start(rules));
        assert_eq!(chance(&solver, start, 0), 1.0);
        assert_eq!(chance(&solver, start, most + 1), 0.0);
        assert_eq!(chance(&solver, start, u32::MAX), 0.0);
        assert_eq!(solver.memory(), 0);

        // With nothing to choose between chances, it plays for points.
        let dice = "23456".parse().unwrap();
        for need in [0, most + 1] {
            let turn = solver.turn(start, need, &Progress::new()).unwrap();
            assert_eq!(turn.best(dice, 2), Action::Score(Category::LargeStraight));
        }
    }
}

#[test]
fn the_last_point_within_reach_has_a_chance() {
    let (solver, last) = (TargetSolver::new(YAHTZEE), position(YAHTZEE, "sixes,chance", 33, true));
    // Five sixes twice, with a bonus each time, and the upper bonus.
    let five_sixes = (1.0 - (5.0f64 / 6.0).powi(3)).powi(5);
    assert!((chance(&solver, last, 295) / five_sixes.powi(2) - 1.0).abs() < 0.01);
    assert_eq!(chance(&solver, last, 296), 0.0);
    let full = position(YAHTZEE, "none", 63, false);
    assert_eq!((chance(&solver, full, 0), chance(&solver, full, 1)), (1.0, 0.0));
}

#[test]
fn a_question_past_the_memory_limit_is_refused_before_any_work() {
    // These are the largest questions of each game.
    for (rules, need) in [(YAHTZEE, 800), (CardRules::Yatzy, 190)] {
        let solver = TargetSolver::new(rules).with_memory_limit(20_000_000);
        let error = solver.turn(Position::start(rules), need, &Progress::new()).unwrap_err();
        let SolveError::MemoryLimit { needed, limit: 20_000_000 } = error else {
            panic!("{error}")
        };
        assert!(needed < TargetSolver::MEMORY_LIMIT, "{error}");
        assert!(error.to_string().contains("the limit is 20 MB"), "{error}");
        assert_eq!(solver.memory(), 0);
    }
}

#[test]
fn old_work_makes_room_for_new() {
    const LIMIT: usize = 70_000;
    let (limited, free) =
        (TargetSolver::new(YAHTZEE).with_memory_limit(LIMIT), TargetSolver::new(YAHTZEE));
    for open in
        ["ones,twos,fours,chance", "threes,fives,sixes,full-house", "ones,fives,sixes,chance"]
    {
        let position = position(YAHTZEE, open, if open.contains("fours") { 42 } else { 27 }, true);
        assert_eq!(chance(&limited, position, 200), chance(&free, position, 200));
        assert!(limited.memory() <= LIMIT);
    }
    assert!(free.memory() > LIMIT, "{}", free.memory());
}

#[test]
fn a_long_question_shows_progress_and_can_be_cancelled() {
    let (solver, progress) = (TargetSolver::new(YAHTZEE), Progress::new());
    std::thread::scope(|scope| {
        let question = scope.spawn(|| solver.chance(Position::start(YAHTZEE), 300, &progress));
        while progress.fraction() == 0.0 && !question.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        assert_eq!(question.join().unwrap(), Err(SolveError::Cancelled));
    });
    assert!(progress.fraction() < 1.0);

    let (late, progress) = (position(YAHTZEE, "fives,yahtzee,chance", 48, false), Progress::new());
    let right = chance(&TargetSolver::new(YAHTZEE), late, 80);
    assert_eq!(solver.chance(late, 80, &progress), Ok(right));
    assert_eq!(progress.fraction(), 1.0);
}

#[test]
fn a_listener_hears_each_percent_at_most_once_and_in_order() {
    let (sender, heard) = std::sync::mpsc::channel();
    let progress = Progress::with_listener(move |fraction| sender.send(fraction).unwrap());
    let start = position(YAHTZEE, "twos,fives,four-of-a-kind,small-straight,yahtzee", 42, false);
    TargetSolver::new(YAHTZEE).chance(start, 130, &progress).unwrap();
    let percents: Vec<u8> = heard.try_iter().map(|fraction| (100.0 * fraction) as u8).collect();
    assert!(percents.len() > 10 && percents.is_sorted_by(|a, b| a < b), "{percents:?}");
    assert_eq!((percents[0], percents[percents.len() - 1]), (0, 100));
}

#[test]
fn the_estimate_from_an_empty_card_is_within_three_percent() {
    // The exact solver's answers, which take it seconds each.
    let yahtzee = [(200, 0.91076), (250, 0.54186), (300, 0.17602), (400, 0.04926)];
    let yatzy = [(200, 0.94566), (250, 0.56029), (300, 0.13725)];
    for (rules, known) in [(YAHTZEE, &yahtzee[..]), (CardRules::Yatzy, &yatzy[..])] {
        for &(need, right) in known {
            let turn = estimate_target(Position::start(rules), need, &Progress::new()).unwrap();
            assert!((turn.before_roll() - right).abs() < 0.03, "{rules:?} {need}: {turn:?}");
        }
    }
}

#[test]
fn the_estimate_is_near_the_exact_chance_in_the_middle_of_a_game() {
    let (free, none) = (CardRules::Yahtzee(Joker::Free), CardRules::Yahtzee(Joker::None));
    let positions = [
        position(YAHTZEE, "ones,twos,fours,full-house,large-straight,yahtzee,chance", 42, false),
        position(YAHTZEE, "ones,twos,threes,fours,fives,sixes,four-of-a-kind", 0, false),
        position(
            free,
            "ones,sixes,three-of-a-kind,four-of-a-kind,full-house,small-straight,chance",
            42,
            true,
        ),
        position(
            none,
            "twos,fives,four-of-a-kind,full-house,small-straight,large-straight,yahtzee",
            20,
            false,
        ),
        position(
            CardRules::Yatzy,
            "ones,threes,one-pair,two-pairs,small-straight,large-straight,full-house,yatzy",
            51,
            false,
        ),
    ];
    let mut errors = Vec::new();
    for position in positions {
        let solver = TargetSolver::new(position.rules());
        for need in (10..=250).step_by(10) {
            let turn = estimate_target(position, need, &Progress::new()).unwrap();
            errors.push((turn.before_roll() - chance(&solver, position, need)).abs());
        }
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    let worst = errors.into_iter().fold(0.0, f64::max);
    assert!(mean < 0.02 && worst < 0.1, "the mean error is {mean}, and the worst {worst}");
}

#[test]
fn the_estimate_is_exact_when_that_is_as_quick() {
    let late = position(YAHTZEE, "fives,yahtzee,chance", 48, false);
    let start = Position::start(YAHTZEE);
    for (position, need) in [(late, 60), (start, 0), (start, 1576), (start, u32::MAX)] {
        let estimate = estimate_target(position, need, &Progress::new()).unwrap().before_roll();
        assert_eq!(estimate, chance(&TargetSolver::new(YAHTZEE), position, need));
    }
}
