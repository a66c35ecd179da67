//! How long the coach takes, and how much memory. Name parts to run only those:
//! `cargo bench -p dicecup-coach --bench speed -- hint split review simulate odds`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use dicecup_coach::{Adviser, Goal, Level, Progress, Puzzle, odds, review, simulate};
use dicecup_dice::Key;
use dicecup_rules::{Game, Next, Variant};
use dicecup_solver::{InstructionSet, PointsTable};

const CARD_GAMES: [Variant; 2] = [Variant::YAHTZEE, Variant::YATZY];

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let run = |name: &str, part: fn(Variant)| {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            CARD_GAMES.into_iter().for_each(part);
        }
    };
    // Peak memory only rises, so the parts that need the least come first.
    run("hint", hints);
    run("split", splits);
    run("simulate", games);
    run("review", reviews);
    run("odds", whole_odds);
}

fn hints(variant: Variant) {
    let (adviser, progress) = (Adviser::new(), Progress::new());
    let mut choices = Vec::new();
    for seed in 0..20 {
        played(variant, 1, seed).replay(|game, _| {
            choices.extend(matches!(game.next(), Next::Choice(_)).then(|| game.clone()));
        });
    }
    let advise = |game: &Game| adviser.advise(game, Goal::Points, &progress).unwrap();
    advise(&choices[0]);
    println!("{variant}: table and first hint, peak memory {}", peak_memory());
    println!("{variant}: hint, every move ranked: {:.1?}", each(&choices, 100, advise));
    let explain = |game: &Game| {
        let advice = advise(game);
        advice.facts(advice.best().action)
    };
    println!("{variant}: hint with the best move's facts: {:.1?}", each(&choices, 100, explain));
}

/// The best move against the next, and against the worst, in every choice of three games.
fn splits(variant: Variant) {
    let (mut times, mut fewest_boxes_sampled) = (Vec::new(), usize::MAX);
    for seed in 0..3 {
        played(variant, 1, seed).replay(|game, _| {
            let Some(puzzle @ Puzzle::Cards { position, .. }) = Puzzle::of(game) else { return };
            let moves = puzzle.advice().moves;
            for other in moves.get(1).into_iter().chain(moves.last()) {
                let split = || {
                    if puzzle.split(moves[0].action, other.action).is_some_and(|it| !it.exact) {
                        fewest_boxes_sampled = fewest_boxes_sampled.min(position.open().len());
                    }
                };
                times.push(timed(split).1);
            }
        });
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{variant}: {} splits: median {median:.0?}, slowest {slowest:.0?} of CPU",
        times.len()
    );
    println!("{variant}: sampled from {fewest_boxes_sampled} open boxes on");
    assert!(slowest < Duration::from_millis(300), "a split must take under 0.3 s");
}

fn games(variant: Variant) {
    const GAMES: u64 = 50_000;
    let play = |games| simulate(variant, &[Level::Expert], games, 1, |_| {});
    play(1).unwrap();
    let (_, cpu) = timed(|| play(GAMES));
    println!("{variant}: expert, {:.0} games a second per core", GAMES as f64 / cpu.as_secs_f64());
}

fn reviews(variant: Variant) {
    for seats in [2, 8] {
        let games: Vec<Game> = (0..10).map(|seed| played(variant, seats, seed)).collect();
        println!("{variant}: review of {seats} players: {:.2?}", each(&games, 10, review));
    }
    let games: Vec<Game> = (0..10).map(|seed| played(variant, 2, seed)).collect();
    let in_full = |game: &Game| Adviser::new().review(game, Goal::Win, &Progress::new());
    println!("{variant}: review of 2 with win chances: {:.2?} of CPU", each(&games, 1, in_full));
}

fn whole_odds(variant: Variant) {
    let rules = variant.card_rules().unwrap();
    let build = || timed(|| PointsTable::build(rules, InstructionSet::widest())).1;
    let table = (0..5).map(|_| build()).min().unwrap();
    PointsTable::shared(rules);
    let (wall, cpu) = timed(|| odds(variant, |_| {}));
    println!("{variant}: odds in {wall:.2?} ({cpu:.2?} of CPU), peak memory {}", peak_memory());
    let tables = (table + cpu).div_duration_f64(table);
    println!("{variant}: with the table, that is {tables:.1} times the table's {table:.2?}");
}

/// A whole game between casual players.
fn played(variant: Variant, seats: usize, seed: u64) -> Game {
    let game = Game::new(variant, seats).unwrap();
    Key::from_seed(seed).play_out(game, |game| Level::Casual.choose(game, seed)).unwrap()
}

/// The mean CPU time of `work` on one game, once the tables are built.
fn each<T>(games: &[Game], passes: u32, work: impl Fn(&Game) -> T) -> Duration {
    work(&games[0]);
    let pass = || games.iter().for_each(|game| drop(black_box(work(black_box(game)))));
    timed(|| (0..passes).for_each(|_| pass())).1 / passes / games.len() as u32
}

/// Wall time and CPU time.
fn timed<T>(work: impl FnOnce() -> T) -> (Duration, Duration) {
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    black_box(work());
    (wall.elapsed(), cpu.elapsed())
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = kilobytes.and_then(|text| text.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.map_or("unknown here".into(), |size| format!("{:.0} MB", size * 1024.0 / 1e6))
}
