//! Sorting errors into habits.

use dicecup_coach::{Advice, Errors, Habit, Level, Puzzle, review, skill};
use dicecup_dice::Key;
use dicecup_rules::{
    Action, Category, Dice, DuelGame, Face, Game, GameKind, Position, Rules, Variant,
};

use crate::support::{near, played};

const CARDS: [Variant; 2] = [Variant::YAHTZEE, Variant::YATZY];

/// One choice, as a bot with a habit sees it.
struct Choice {
    position: Position,
    dice: Dice,
    rerolls: usize,
    advice: Advice,
}

impl Choice {
    fn is_open(&self, category: Category) -> bool {
        self.position.open().contains(category)
    }

    fn pays(&self, category: Category) -> u32 {
        self.position.scoring(category, self.dice).map_or(0, |it| it.points)
    }

    fn count(&self, face: Face) -> u8 {
        self.dice.counts()[face.index()]
    }

    /// The best box of those that the bot `considers`, if the expert would fill one now.
    fn box_among(&self, considers: impl Fn(Category) -> bool) -> Option<Action> {
        let Action::Score(_) = self.advice.best().action else { return None };
        self.best_box(considers)
    }

    fn best_box(&self, considers: impl Fn(Category) -> bool) -> Option<Action> {
        let mut moves = self.advice.moves.iter().map(|it| it.action);
        moves.find(|action| matches!(action, Action::Score(category) if considers(*category)))
    }

    /// What the expert would keep, if it would roll on.
    fn experts_keep(&self) -> Option<Dice> {
        let Action::Keep(kept) = self.advice.best().action else { return None };
        Some(kept)
    }

    fn keep(&self, wanted: impl Fn(Face) -> bool) -> Option<Action> {
        self.experts_keep()?;
        Some(Action::Keep(self.dice.iter().copied().filter(|&face| wanted(face)).collect()))
    }

    /// One die of each face from `low` to `high`, if exactly one of them is missing.
    fn all_but_one(&self, low: u8, high: u8) -> Option<Action> {
        let showing = |face: &Face| (low..=high).contains(&face.get()) && self.count(*face) > 0;
        let kept: Dice = Face::ALL.into_iter().filter(showing).collect();
        (kept.len() == usize::from(high - low)).then_some(Action::Keep(kept))
    }
}

/// A habit as a rule of thumb, written without a look at how errors are sorted. Where the rule is
/// silent, the bot plays as the expert does.
fn rule_of_thumb(habit: Habit, it: &Choice) -> Option<Action> {
    use Category::*;

    let commonest = Face::ALL.into_iter().max_by_key(|&face| it.count(face))?;
    match habit {
        Habit::StoppingEarly => it.best_box(|category| it.rerolls == 1 && it.pays(category) >= 15),
        Habit::RollingOn if it.rerolls > 0 && it.experts_keep().is_none() => {
            Some(Action::Keep(it.dice.iter().copied().filter(|&face| face == commonest).collect()))
        }
        Habit::SpendingChance => match it.box_among(|_| true)? {
            Action::Score(best) if it.pays(best) < 9 => Some(Action::Score(Chance)),
            _ => None,
        },
        Habit::HoardingChance => it.box_among(|category| category != Chance),
        Habit::NeglectingTheBonus => match it.box_among(|_| true)? {
            Action::Score(best) if best.face().is_some() => it.best_box(|category| {
                matches!(category, ThreeOfAKind | FourOfAKind) && it.pays(category) > 0
            }),
            _ => None,
        },
        Habit::ShortUpperBox if it.count(commonest) == 2 => it.box_among(|category| {
            let is_poor = it.best_box(|other| other != Chance && it.pays(other) >= 15).is_none();
            is_poor && category.face().is_some_and(|face| face.get() > 3 && it.count(face) == 2)
        }),
        Habit::CheapLowerBox => match it.box_among(|_| true)? {
            Action::Score(best) if it.pays(best) < 3 => it.best_box(|category| {
                matches!(category, OnePair | TwoPairs | ThreeOfAKind) && it.pays(category) > 0
            }),
            _ => None,
        },
        Habit::OverlookingAHand => {
            it.box_among(|category| category != FullHouse || it.pays(category) == 0)
        }
        Habit::WrongZero => match it.box_among(|_| true)? {
            Action::Score(best) if it.pays(best) < 3 => it.best_box(|category| {
                matches!(category, FullHouse | Sixes) && it.pays(category) == 0
            }),
            _ => None,
        },
        Habit::ChasingAStraight if it.is_open(LargeStraight) => {
            it.experts_keep().and(it.all_but_one(2, 6).or(it.all_but_one(3, 6)))
        }
        Habit::IgnoringAStraight if it.experts_keep()?.counts().iter().all(|&count| count < 2) => {
            it.keep(|face| face == commonest).filter(|_| it.experts_keep().unwrap().len() > 2)
        }
        Habit::HoldingTwoPairs => {
            let pairs = Face::ALL.into_iter().filter(|&face| it.count(face) == 2);
            it.keep(|face| it.count(face) == 2).filter(|_| pairs.count() == 2)
        }
        Habit::WrongFace => {
            let kept = it.experts_keep()?;
            let highest = *it.dice.iter().max()?;
            it.keep(|face| face == highest).filter(|_| kept.len() < 3)
        }
        Habit::KeepingTooMany => {
            let kept = it.experts_keep()?;
            let spare = it.dice.without(kept).ok()?.iter().copied().max()?;
            Some(Action::Keep(kept.iter().copied().chain([spare]).collect()))
        }
        Habit::KeepingTooFew => {
            Some(Action::Keep(it.experts_keep()?.iter().copied().skip(1).collect()))
        }
        _ => None,
    }
}

fn choose(habit: Habit, puzzle: Puzzle) -> Action {
    let advice = puzzle.advice();
    let wanted = match puzzle {
        Puzzle::Cards { position, dice, rerolls, .. } => {
            rule_of_thumb(habit, &Choice { position, dice, rerolls, advice: advice.clone() })
        }
        Puzzle::Duel { totals, first_rerolls, .. } => {
            let own = totals[usize::from(first_rerolls.is_some())];
            match habit {
                Habit::TimidStay => (own > 10).then_some(Action::Stay),
                _ => (own < 18).then_some(Action::Reroll),
            }
        }
    };
    wanted.and_then(|action| advice.find(action)).unwrap_or(advice.best()).action
}

fn played_with(habit: Habit, game: Game, seed: u64) -> Game {
    let step = |game: &Game| match Puzzle::of(game) {
        Some(puzzle) => choose(habit, puzzle),
        None => Action::Pick(DuelGame::Reroll),
    };
    Key::from_seed(seed).play_out(game, step).unwrap()
}

/// The players' errors in some games, added up.
#[derive(Debug, Default)]
struct Sums {
    total: f64,
    turns: u64,
    /// The costliest first.
    habits: Vec<(Habit, f64)>,
}

fn sums(games: impl Iterator<Item = Game>) -> Sums {
    let mut sums = Sums { habits: Habit::all().map(|it| (it, 0.0)).collect(), ..Sums::default() };
    let reviews = games.map(|game| review(&game));
    for errors in reviews.flat_map(|it| [0, 1].map(|seat| Errors::of(&it, seat))).flatten() {
        sums.total += errors.total;
        sums.turns += u64::from(errors.turns);
        for (habit, cost) in errors.habits {
            sums.habits[habit as usize].1 += cost;
        }
    }
    sums.habits.sort_by(|a, b| b.1.total_cmp(&a.1));
    sums
}

fn games_of(habit: Habit) -> Vec<Variant> {
    match habit {
        Habit::TimidStay | Habit::RashReroll => vec![Variant::Duel],
        // In Yahtzee the bot's rule is seldom wrong: it is mostly about the pairs.
        Habit::CheapLowerBox => vec![Variant::YATZY],
        _ => CARDS.into(),
    }
}

#[test]
fn a_bot_with_one_habit_is_diagnosed_with_it_first() {
    for habit in Habit::all() {
        for variant in games_of(habit) {
            let start = Game::new(variant, *variant.kind().seats().start()).unwrap();
            let found = sums((0..30).map(|seed| played_with(habit, start.clone(), seed)));
            let (first, cost) = found.habits[0];
            assert!(first == habit && cost > found.total / 2.0, "{habit} in {variant}: {found:?}");
        }
    }
}

#[test]
fn little_of_what_the_weaker_bots_lose_is_unsorted_and_their_skill_is_as_stated() {
    for variant in [Variant::YAHTZEE, Variant::YATZY, Variant::Duel] {
        for level in [Level::Beginner, Level::Casual] {
            let levels = vec![level; *variant.kind().seats().start()];
            let found = sums((0..300).map(|seed| played(variant, &levels, seed)));
            let unsorted = 1.0 - found.habits.iter().map(|it| it.1).sum::<f64>() / found.total;
            let measured = skill(variant.kind(), found.total, found.turns);
            assert!((-1e-9..0.15).contains(&unsorted), "{level} in {variant}: {unsorted}");
            near(measured, level.skill(variant.kind()).unwrap().into(), 2.5);
        }
    }
}

#[test]
fn habits_and_drills_hold_under_house_rules() {
    for (game, settings) in [
        (GameKind::Yahtzee, "rolls=4 upper-bonus=0 chance=off"),
        (GameKind::Yatzy, "order=top-down upper-target=42"),
    ] {
        let rules = Rules::from(game).with(settings.split(' ')).unwrap();
        for level in [Level::Beginner, Level::Casual] {
            let found = sums((0..60).map(|seed| played(rules, &[level], seed)));
            let sorted: f64 = found.habits.iter().map(|it| it.1).sum();
            assert!(sorted > 0.85 * found.total, "{level} with {settings}: {sorted} of {found:?}");
        }
        for habit in [Habit::StoppingEarly, Habit::KeepingTooMany] {
            let start = Game::with_rules(rules, 1).unwrap();
            let found = sums((0..20).map(|seed| played_with(habit, start.clone(), seed)));
            assert_eq!(found.habits[0].0, habit, "{settings}");
            assert_eq!(habit.drills(rules, 1).next().unwrap().puzzle.rules(), rules);
        }
        for habit in [Habit::SpendingChance, Habit::NeglectingTheBonus] {
            assert_eq!(habit.drills(rules, 1).next(), None, "{habit} with {settings}");
        }
    }
}

#[test]
fn skill_starts_at_100_and_halves_with_every_three_points_a_turn() {
    let expert = sums((0..3).map(|seed| played(Variant::YAHTZEE, &[Level::Expert], seed)));
    near(skill(GameKind::Yahtzee, expert.total, expert.turns), 100.0, 1e-3);
    near(skill(GameKind::Yahtzee, 39.0, 13), 50.0, 1e-9);
    near(skill(GameKind::Duel, 0.6, 5), 25.0, 1e-9);
}

#[test]
fn well_known_errors_get_their_names() {
    for (dice, rerolls, played, habit) in [
        ("33346", 0, "score three-of-a-kind", Habit::NeglectingTheBonus),
        ("12346", 2, "score small-straight", Habit::StoppingEarly),
        ("12566", 2, "keep 125", Habit::ChasingAStraight),
        ("11256", 0, "score chance", Habit::SpendingChance),
        ("11256", 0, "score large-straight", Habit::WrongZero),
        ("22333", 0, "score threes", Habit::OverlookingAHand),
        ("22556", 2, "keep 2255", Habit::HoldingTwoPairs),
    ] {
        let position = Position::start(Variant::YAHTZEE.card_rules().unwrap());
        let puzzle = Puzzle::cards(position, dice.parse().unwrap(), rerolls).unwrap();
        let dicecup_rules::Event::Act(played) =
            dicecup_rules::Event::parse(played, Variant::YAHTZEE).unwrap()
        else {
            panic!("{played} is no move");
        };
        assert_eq!(Habit::of(puzzle, played, puzzle.advice().best().action), Some(habit), "{dice}");
    }
}

#[test]
fn every_habit_has_drills_that_tempt_into_it() {
    for habit in Habit::all() {
        for variant in habit.games().iter().map(|&game| Variant::from(game)) {
            let drills: Vec<_> = habit.drills(variant.into(), 1).take(4).collect();
            assert_eq!(drills.len(), 4, "{habit} in {variant}");
            for drill in drills {
                let judgement = drill.puzzle.judge(drill.tempting).unwrap();
                let best = judgement.advice.best().action;
                assert!(judgement.verdict.is_error());
                assert_eq!(Habit::of(drill.puzzle, drill.tempting, best), Some(habit));
            }
        }
    }
    assert_eq!(Habit::TimidStay.drills(Variant::YAHTZEE.into(), 1).next(), None);
}

#[test]
fn the_numbers_that_databases_hold_for_habits_never_change() {
    let names: Vec<_> = Habit::all().map(Habit::name).collect();
    let stored = "stopping-early rolling-on spending-chance hoarding-chance neglecting-the-bonus \
        short-upper-box cheap-lower-box overlooking-a-hand wrong-zero chasing-a-straight \
        ignoring-a-straight holding-two-pairs wrong-face keeping-too-many keeping-too-few \
        timid-stay rash-reroll";
    assert!(names.join(" ").starts_with(stored));
    assert!(Habit::all().enumerate().all(|(place, habit)| habit as usize == place));
    assert_eq!("Wrong Zero".parse(), Ok(Habit::WrongZero));
}
