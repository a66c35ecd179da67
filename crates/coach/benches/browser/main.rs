//! The coach as WebAssembly in Chromium, beside the native build on one thread. Name a part to run
//! only that: `cargo bench -p dicecup-coach --bench browser -- table memory`.
//!
//! It needs Chromium and `rustup target add wasm32-unknown-unknown`.

mod chromium;
mod questions;

use std::path::Path;
use std::process::Command;

use chromium::{Chromium, Time};
use cpu_time::ThreadTime;
use dicecup_rules::{CardRules, Joker, Variant};

/// The table may take this many times as long in Chromium as in the native plain build.
const BOUND: f64 = 1.5;
const ROUNDS: usize = 21;

const GAMES: [CardRules; 2] = [CardRules::Yahtzee(Joker::Forced), CardRules::Yatzy];

type Question = extern "C" fn(usize) -> f64;

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let module = build_module();
    if wanted("memory") {
        memory(&module);
    }
    if wanted("table") {
        let ratios = GAMES.map(|rules| table(&module, rules));
        assert!(ratios.iter().all(|&ratio| ratio <= BOUND), "the bound is {BOUND} times");
    }
}

fn build_module() -> Vec<u8> {
    const TARGET: &str = "wasm32-unknown-unknown";
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("browser");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "-p", "dicecup-coach", "--example", "browser_questions"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&folder)
        // No question draws a random secret.
        .env("RUSTFLAGS", r#"-C target-feature=+simd128 --cfg getrandom_backend="unsupported""#)
        .status()
        .unwrap();
    assert!(status.success(), "the module did not build");
    std::fs::read(folder.join(TARGET).join("release/examples/browser_questions.wasm")).unwrap()
}

/// Builds the table natively and in a new browser by turns. A machine's speed drifts, so each build
/// is compared with its neighbour, and the median of those ratios is taken.
fn table(module: &[u8], rules: CardRules) -> f64 {
    let round = |_| {
        let mut browser = Chromium::with_module(module);
        let (found, time) = browser.call("build_table", place(rules));
        drop(browser);
        let (right, native) = natively(questions::build_table, rules);
        assert_eq!(found, right, "the tables differ");
        (time, native)
    };
    let rounds: Vec<(Time, f64)> = (0..ROUNDS).map(round).collect();
    let of = |figure: fn(&(Time, f64)) -> f64| median(rounds.iter().map(figure).collect());
    let ratio = of(|(time, native)| time.running / native);
    println!(
        "{}: table in {:.3} s of CPU, native plain {:.3} s: {ratio:.2} times \
         ({:.2} with the compiler's threads)",
        Variant::Cards(rules),
        of(|(time, _)| time.running),
        of(|(_, native)| *native),
        of(|(time, native)| time.with_compiler / native)
    );
    ratio
}

/// Asks one module every slow question of both games, as a long visit would.
fn memory(module: &[u8]) {
    let asked: [(&str, Question); 5] = [
        ("first_hint", questions::first_hint),
        ("estimate", questions::estimate),
        ("win_chances", questions::win_chances),
        ("odds", questions::odds),
        ("total", questions::total),
    ];
    let mut browser = Chromium::with_module(module);
    for (name, question) in asked {
        for rules in GAMES {
            let (found, Time { running: seconds, .. }) = browser.call(name, place(rules));
            let (right, native) = natively(question, rules);
            assert!((found - right).abs() < 1e-6, "{name}: {found}, and natively {right}");
            println!(
                "{}: {name} is {found:.5} in {seconds:.2} s of CPU (native {native:.2} s), \
                 memory so far {:.0} MB",
                Variant::Cards(rules),
                browser.megabytes()
            );
        }
    }
}

/// The answer and its seconds of CPU. Inside a pool of one thread, the coach works alone.
fn natively(question: Question, rules: CardRules) -> (f64, f64) {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    one_thread.install(|| {
        let start = ThreadTime::now();
        (question(place(rules)), start.elapsed().as_secs_f64())
    })
}

fn place(rules: CardRules) -> usize {
    CardRules::ALL.iter().position(|&listed| listed == rules).unwrap()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
