//! A game's exact odds.

use dicecup_coach::{BoBingOdds, CardOdds, DuelOdds, MooncakeOdds, Odds, Totals};
use dicecup_rules::{HouseCard, NamedRules, Rank};
use dicecup_words::{Fixed, Words, say};
use serde::{Deserialize, Serialize};

use crate::house::rules_title;
use crate::numbers::exact_percent;
use crate::phrases::sentence;
use crate::report::{Block, TextTable};
use crate::titles::{box_title, duel_title, rank_in_full, rank_throw, rank_title};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OddsView {
    pub title: String,
    /// What the odds take for granted.
    pub note: String,
    /// Each with its label.
    pub figures: Vec<(String, Cell)>,
    pub spread: Option<Spread>,
    pub tables: Vec<OddsTable>,
    /// On a card, the indexes of the rows of its table, in the order to show them.
    #[serde(default)]
    pub box_order: Vec<usize>,
    /// The same odds, ready to print.
    pub report: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Count(u32),
    Number(f64),
    Chance { chance: f64 },
}

/// The chance of each total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spread {
    pub title: String,
    /// The width of a bar.
    pub step: u32,
    pub median: u32,
    /// The chance of at least each total, indexed by the total.
    pub at_least: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OddsTable {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

pub fn odds(words: Words, rules: impl Into<NamedRules>, odds: &Odds) -> OddsView {
    let named = rules.into();
    let (title, variant) = (rules_title(words, &named), named.rules.variant());
    let view = match odds {
        Odds::Cards(odds) => cards(words, &title, named.rules.card(), odds),
        Odds::Duel(odds) => duel(words, odds),
        Odds::BoBing(odds) => bobing(words, odds),
        Odds::Mooncake(odds) => mooncake(words, &title, odds, variant.is_filipino()),
    };
    OddsView { title, ..view }
}

fn cards(words: Words, game: &str, card: Option<HouseCard>, odds: &CardOdds) -> OddsView {
    let row = |(&(name, mean), &(_, chance))| {
        vec![Cell::Text(box_title(words, name)), Cell::Number(mean), Cell::Chance { chance }]
    };
    let rows: Vec<Vec<Cell>> = odds.boxes.iter().zip(&odds.zeros).map(row).collect();
    let columns = |zero| vec![say!(words, "odds-box"), say!(words, "odds-mean"), zero];
    let mut box_order: Vec<usize> = (0..rows.len()).collect();
    box_order.sort_by_key(|&row| card.map(|card| card.place(odds.boxes[row].0)));
    let in_order: Vec<Vec<Cell>> = box_order.iter().map(|&row| rows[row].clone()).collect();
    let mut figures =
        figures(words, &odds.totals, say!(words, "odds-upper-bonus"), odds.upper_bonus);
    let mut bonuses =
        vec![say!(words, "odds-upper-earned", chance = exact_percent(words, odds.upper_bonus))];
    if card.is_some_and(|card| card.upper_bonus() == 0) {
        figures.pop();
        bonuses = vec![sentence(words, say!(words, "house-no-upper-bonus"))];
    }
    if odds.five_alike_bonus > 0.0 {
        let points = Fixed(odds.five_alike_bonus, 2);
        bonuses.push(match card.map(|card| card.five_alike_box()) {
            Some(dicecup_rules::Category::Yatzy) => say!(words, "odds-five-alike-yatzy", points),
            _ => say!(words, "odds-five-alike", points),
        });
    }
    let report = vec![
        Block::Paragraphs(vec![say!(words, "odds-cards", game), middle(words, &odds.totals)]),
        histogram(words, say!(words, "odds-final-score"), &odds.totals, &bands(&odds.totals)),
        Block::Table(printed(words, 1, columns(say!(words, "odds-zero")), &in_order)),
        Block::Paragraphs(vec![words.sentences(bonuses)]),
    ];
    let columns = columns(say!(words, "odds-ends-as-zero"));
    OddsView {
        note: say!(words, "odds-note-cards"),
        figures,
        box_order,
        spread: Some(spread(say!(words, "odds-final-score"), &odds.totals, 10)),
        tables: vec![OddsTable { title: say!(words, "odds-boxes"), columns, rows }],
        report,
        ..OddsView::default()
    }
}

fn duel(words: Words, odds: &DuelOdds) -> OddsView {
    let tie = |&(game, chance)| vec![Cell::Text(duel_title(words, game)), Cell::Chance { chance }];
    let ties: Vec<Vec<Cell>> = odds.tie.iter().map(tie).collect();
    let rerolls = |range: &dyn Fn(u32, u32) -> String| -> Vec<Vec<Cell>> {
        let row = |alike: &[(u32, u32)]| {
            let ((low, up_to), (high, _)) = (alike[0], alike[alike.len() - 1]);
            let shown = if low == high { low.to_string() } else { range(low, high) };
            vec![Cell::Text(shown), Cell::Count(up_to)]
        };
        odds.reroll_up_to.chunk_by(|first, second| first.1 == second.1).map(row).collect()
    };
    let by_seat = vec![say!(words, "odds-second-shows"), say!(words, "odds-first-rerolls")];
    let report = vec![
        Block::Paragraphs(vec![say!(words, "odds-duel")]),
        Block::Table(printed(
            words,
            1,
            vec![say!(words, "odds-game"), say!(words, "odds-tie")],
            &ties,
        )),
        histogram(words, say!(words, "odds-four-dice"), &odds.four_dice, &each(&odds.four_dice)),
        Block::Table(printed(words, 0, by_seat, &rerolls(&|low, high| format!("{low}-{high}")))),
    ];
    let tables = vec![
        OddsTable {
            title: say!(words, "odds-ties"),
            columns: vec![say!(words, "odds-game"), say!(words, "odds-chance")],
            rows: ties,
        },
        OddsTable {
            title: say!(words, "odds-when-to-reroll"),
            columns: vec![say!(words, "odds-other-has"), say!(words, "odds-reroll-up-to")],
            rows: rerolls(&|low, high| say!(words, "range-in-words", low, high)),
        },
    ];
    let spread = Some(spread(say!(words, "odds-four-dice-total"), &odds.four_dice, 1));
    OddsView { note: say!(words, "odds-note-duel"), spread, tables, report, ..OddsView::default() }
}

fn bobing(words: Words, odds: &BoBingOdds) -> OddsView {
    let row =
        |&(pays, chance): &(u32, f64)| vec![Cell::Text(pays.to_string()), Cell::Chance { chance }];
    let rows: Vec<Vec<Cell>> = odds.throw.iter().map(row).collect();
    let columns = |pays| vec![pays, say!(words, "odds-chance")];
    let [win, tie] = [(1.0 - odds.tie) / 2.0, odds.tie].map(|it| exact_percent(words, it));
    let report = vec![
        Block::Paragraphs(vec![say!(words, "odds-bobing", win, tie), middle(words, &odds.totals)]),
        Block::Table(printed(words, 0, columns(say!(words, "odds-throw-pays")), &rows)),
        histogram(words, say!(words, "odds-final-score"), &odds.totals, &each(&odds.totals)),
    ];
    let columns = columns(say!(words, "odds-pays"));
    OddsView {
        note: say!(words, "odds-note-bobing"),
        figures: figures(words, &odds.totals, say!(words, "odds-tied-games"), odds.tie),
        spread: Some(spread(say!(words, "odds-final-score"), &odds.totals, 100)),
        tables: vec![OddsTable { title: say!(words, "odds-one-throw"), columns, rows }],
        report,
        ..OddsView::default()
    }
}

fn mooncake(words: Words, game: &str, odds: &MooncakeOdds, filipino: bool) -> OddsView {
    let (mut rows, mut with_prizes, mut chances) = (Vec::new(), Vec::new(), Vec::new());
    for (&(rank, ways), &(_, prizes)) in odds.throws.iter().zip(&odds.prizes) {
        let chance = f64::from(ways) / f64::from(odds.out_of);
        let throw = Cell::Text(rank_throw(words, rank, filipino));
        let often = [Cell::Count(ways), Cell::Chance { chance }];
        let prizes = match rank {
            Rank::Nothing => Cell::Text(say!(words, "odds-no-prizes")),
            _ => Cell::Count(prizes),
        };
        rows.push([&[Cell::Text(rank_in_full(words, rank)), throw.clone()], &often[..]].concat());
        with_prizes
            .push([&[Cell::Text(rank_title(words, rank)), throw, prizes], &often[..]].concat());
        chances.push(chance);
    }
    let columns = |middle: &[String]| {
        let start = [say!(words, "odds-rank"), say!(words, "odds-throw")];
        [&start, middle, &[say!(words, "odds-chance")]].concat()
    };
    let in_print = columns(&[say!(words, "odds-prizes"), say!(words, "odds-throws")]);
    let by_house = mooncake_by_house(words, odds);
    let opening = say!(words, "odds-mooncake", game, ways = odds.out_of);
    let report = vec![
        Block::Paragraphs([&[opening], &by_house[..]].concat()),
        Block::Table(printed(words, 2, in_print, &with_prizes).with_bars(&chances)),
    ];
    let columns = columns(&[say!(words, "odds-ways")]);
    OddsView {
        note: words.sentences(
            [vec![say!(words, "odds-note-mooncake", ways = odds.out_of)], by_house].concat(),
        ),
        tables: vec![OddsTable { title: say!(words, "odds-one-throw"), columns, rows }],
        report,
        ..OddsView::default()
    }
}

/// What a house's customs and limit make of those odds.
fn mooncake_by_house(words: Words, odds: &MooncakeOdds) -> Vec<String> {
    let mut sentences = Vec::new();
    for (&(rank, own), &(_, ways)) in odds.throws.iter().zip(&odds.winning) {
        if ways > own {
            let chance = words.percent_to(f64::from(ways) / f64::from(odds.out_of), 2);
            sentences.push(say!(
                words,
                "odds-by-custom",
                ways,
                rank = rank_title(words, rank),
                chance
            ));
        }
    }
    if let Some((rounds, chance)) = odds.rounds.zip(odds.top_hand_in_limit) {
        sentences.push(say!(
            words,
            "odds-top-hand-in-limit",
            rounds,
            chance = words.percent_to(chance, 2)
        ));
    }
    sentences
}

/// The figures of the final score, and the chance of one more thing.
fn figures(words: Words, totals: &Totals, thing: String, chance: f64) -> Vec<(String, Cell)> {
    vec![
        (say!(words, "odds-mean"), Cell::Number(totals.mean)),
        (say!(words, "odds-median"), Cell::Count(totals.median)),
        (say!(words, "odds-deviation"), Cell::Number(totals.deviation)),
        (thing, Cell::Chance { chance }),
    ]
}

fn middle(words: Words, totals: &Totals) -> String {
    let (mean, deviation) = (Fixed(totals.mean, 2), Fixed(totals.deviation, 2));
    say!(words, "odds-middle", mean, deviation, median = totals.median)
}

fn spread(title: String, totals: &Totals, step: u32) -> Spread {
    Spread { title, step, median: totals.median, at_least: totals.at_least.clone() }
}

fn printed(
    words: Words,
    word_columns: usize,
    columns: Vec<String>,
    rows: &[Vec<Cell>],
) -> TextTable {
    let text = |cell: &Cell| match *cell {
        Cell::Text(ref text) => text.clone(),
        Cell::Count(count) => count.to_string(),
        Cell::Number(number) => words.decimal(number, 2),
        Cell::Chance { chance } => exact_percent(words, chance),
    };
    TextTable::new(
        word_columns,
        columns,
        rows.iter().map(|row| row.iter().map(text).collect()).collect(),
    )
}

/// A row for each band of totals, from its lowest to its highest.
fn histogram(words: Words, heading: String, totals: &Totals, bands: &[(u32, u32)]) -> Block {
    let (mut rows, mut chances) = (Vec::new(), Vec::new());
    for &(low, high) in bands {
        let label = match (low, high) {
            _ if low == high => low.to_string(),
            (0, _) => say!(words, "odds-up-to", high),
            (_, u32::MAX) => say!(words, "odds-or-more", low),
            _ => format!("{low}-{high}"),
        };
        let chance = totals.between(low, high);
        rows.push(vec![
            label,
            exact_percent(words, chance),
            exact_percent(words, totals.reaching(low)),
        ]);
        chances.push(chance);
    }
    let columns = vec![heading, say!(words, "odds-chance"), say!(words, "odds-at-least")];
    Block::Table(TextTable::new(0, columns, rows).with_bars(&chances))
}

/// Each total that can occur, as a band of its own.
fn each(totals: &Totals) -> Vec<(u32, u32)> {
    let all = (0..totals.at_least.len() as u32).map(|total| (total, total));
    all.filter(|&(total, _)| totals.between(total, total) > 0.0).collect()
}

/// Bands of one width, with the thin tails gathered at both ends.
fn bands(totals: &Totals) -> Vec<(u32, u32)> {
    const TAIL: f64 = 0.004;
    let width = if totals.deviation > 50.0 { 20 } else { 10 };
    let edges = (0..totals.at_least.len() as u32).step_by(width);
    let inner = edges.filter(|&edge| (TAIL..1.0 - TAIL).contains(&totals.reaching(edge)));
    let lows: Vec<u32> = [0].into_iter().chain(inner).collect();
    let highs = lows[1..].iter().map(|next| next - 1).chain([u32::MAX]);
    lows.iter().copied().zip(highs).collect()
}
