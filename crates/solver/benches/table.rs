//! How fast the points table is built and read, beside the `yatzy-solver` crate, and how fast
//! it is built under house rules.
//!
//! `cargo bench -p dicecup-solver --bench table [-- compare=false games=N game=yatzy]`

mod support;

use dicecup_rules::{CardRules, Categories, HouseCard, Position};
use dicecup_solver::{InstructionSet, PointsTable};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use support::{Expert, card, chosen_games, fastest, mean_and_margin, play, setting, timed};
use yatzy_solver::{Solver, Variant};

/// The most time for each position and roll, beside that of the usual card.
const MOST_HOUSE_COST: f64 = 1.5;

/// The most payouts that a card can have, and the most subtotals that matter.
const BUSIEST: &str = "upper-target=53, five-alike-bonus=200, one-pair=sum, two-pairs=sum, \
    three-of-a-kind=sum, four-of-a-kind=sum, full-house=sum, four-alike-is-two-pairs=true";

const SMALLEST: &str = "one-pair=off, two-pairs=off, three-of-a-kind=off, four-of-a-kind=off, \
    full-house=off, small-straight=off, large-straight=off, chance=off";

fn main() {
    for (name, rules) in chosen_games() {
        println!("{name}");
        builds(rules);
        house_builds(rules);
        hint(rules);
        games(rules, setting("games").unwrap_or(1_000_000));
    }
}

fn builds(rules: CardRules) {
    // Inside a pool of one thread, both solvers work alone.
    let one_thread = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let id = if rules == CardRules::Yatzy { "yatzy-scandinavian" } else { "american+forced-joker" };
    let variant = Variant::by_id(id).unwrap();
    let theirs = setting("compare").unwrap_or(true).then(|| {
        let build = || timed(|| Solver::build(&variant)).1;
        (one_thread.install(build), build())
    });

    let threads = rayon::current_num_threads();
    if let Some((one, all)) = theirs {
        let (one, all) = (one.cpu * 1e3, all.wall * 1e3);
        println!("  yatzy-solver  1 thread {one:7.1} ms          {threads} threads {all:7.1} ms");
    }
    for instructions in InstructionSet::available() {
        // Ours is built once, as theirs is: the best of several runs would flatter it.
        let build = || timed(|| PointsTable::build(rules, instructions)).1;
        let (one, all) = (one_thread.install(build).cpu, build().wall);
        let ratios = theirs.map(|theirs| [theirs.0.cpu / one, theirs.1.wall / all]);
        let [one_ratio, all_ratio] =
            ratios.map(|r| r.map(|r| format!("{r:.0}x"))).unwrap_or_default();
        let (one, all) = (one * 1e3, all * 1e3);
        println!(
            "  {instructions:12}  1 thread {one:7.1} ms {one_ratio:>5}    \
             {threads} threads {all:7.1} ms {all_ratio:>5}"
        );
    }
}

fn house_builds(rules: CardRules) {
    let one_thread = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let cost = |card: HouseCard| {
        let build = || PointsTable::build_with(card, InstructionSet::widest());
        one_thread.install(|| fastest(3, build)).cpu / (positions(card) * card.rolls()) as f64
    };
    println!("  time for each position and roll, beside the usual card's");
    let mut dearest: f64 = 0.0;
    for (name, settings) in [
        ("one roll", "rolls=1"),
        ("five rolls", "rolls=5"),
        ("top-down", "order=top-down"),
        ("no upper bonus", "upper-bonus=0"),
        ("a target of 42", "upper-target=42"),
        ("seven boxes", SMALLEST),
        ("the busiest card", BUSIEST),
        ("the same, one roll", &format!("{BUSIEST}, rolls=1")),
    ] {
        // The usual card is timed again for each, in case the machine has slowed down meanwhile.
        let times = cost(card(rules, settings)) / cost(rules.into());
        println!("    {name:18} {times:.2}");
        dearest = dearest.max(times);
    }
    assert!(dearest <= MOST_HOUSE_COST, "a card costs {dearest:.2} times the usual");
}

/// Counts the sets of open boxes, with each upper subtotal and with the five-alike bonus or not.
fn positions(card: HouseCard) -> usize {
    let count = |open: Categories| {
        let states = (0..=105).flat_map(|upper| [(upper, false), (upper, true)]);
        let matters = |&(_, scored): &(u32, bool)| !scored || card.five_alike_bonus() > 0;
        let exists = |&(upper, scored): &_| Position::with_house(card, open, upper, scored).is_ok();
        states.filter(matters).filter(exists).count()
    };
    (1..=u16::MAX).map(Categories::from_bits).map(count).sum()
}

/// The dearest hint: every box open, and five different faces.
fn hint(rules: CardRules) {
    const HINTS: usize = 10_000;
    let (table, start) = (PointsTable::shared(rules), Position::start(rules));
    let dice = "12356".parse().unwrap();
    let hint = |_| table.turn(std::hint::black_box(start)).ranked(dice, 2)[0].value;
    let time = fastest(5, || (0..HINTS).map(hint).sum::<f64>());
    println!("  a hint on an empty card: {:.1} µs", time.cpu * 1e6 / HINTS as f64);
}

fn games(rules: CardRules, games: u64) {
    let score = |seed| {
        let mut expert = Expert::default();
        f64::from(play(rules, 1, seed, |game| expert.choose(game)).scores()[0])
    };
    let (scores, time) = timed(|| (0..games).into_par_iter().map(score).collect::<Vec<_>>());
    let (mean, margin) = mean_and_margin(&scores);
    let expected = PointsTable::shared(rules).value(Position::start(rules));
    println!(
        "  {games} games for points: mean {mean:.3} ± {margin:.3} (table: {expected:.3}), \
         {:.0} games a second per core",
        games as f64 / time.cpu
    );
}
