//! Puzzles, and how they were answered.

use dicecup_coach::{Judgement, Puzzle};
use dicecup_rules::{Action, Category, Dice, Face, Payout, Position};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use super::advice::{AdviceView, advice};
use super::split::SplitView;
use super::why::why;
use crate::board::{Offer, offer};
use crate::house::rules_title;
use crate::joker;
use crate::phrases::{faces, five_alike_title, upper_progress};
use crate::titles::box_title;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleView {
    pub puzzle: Puzzle,
    /// The game that it is from.
    pub title: String,
    /// The whole puzzle in words: the card, the dice and what is asked.
    pub question: String,
    /// Only what is asked: `Which box is best?`
    pub ask: String,
    /// None in the duel.
    pub card: Option<PuzzleCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleCard {
    pub dice: Dice,
    pub rerolls: usize,
    pub upper: u32,
    pub upper_target: u32,
    /// None while it is neither earned nor out of reach.
    pub upper_bonus: Option<u32>,
    pub upper_progress: String,
    pub has_upper_bonus: bool,
    pub has_five_alike_bonus: bool,
    /// `Yahtzee bonus`.
    pub five_alike_title: String,
    /// `Yahtzee holds 50.`
    pub five_alike_note: Option<String>,
    /// What the box for five alike pays, if that is a fixed number.
    pub five_alike_points: Option<u8>,
    /// Whether that box holds its points.
    pub yahtzee_scored: bool,
    pub joker: Option<String>,
    pub boxes: Vec<PuzzleBox>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleBox {
    pub name: Category,
    pub title: String,
    /// Its place on the printed card, which is the order to show the boxes in.
    pub place: usize,
    pub face: Option<Face>,
    pub open: bool,
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleResult {
    pub right: bool,
    /// Whether it was right, and why.
    pub text: String,
    /// The figures behind the reason, if it has any.
    pub split: Option<SplitView>,
    pub played: Action,
    pub advice: AdviceView,
}

impl PuzzleCard {
    /// The boxes in the order to show them.
    pub fn printed(&self) -> Vec<&PuzzleBox> {
        let mut rows: Vec<&PuzzleBox> = self.boxes.iter().collect();
        rows.sort_by_key(|row| row.place);
        rows
    }
}

pub fn puzzle(words: Words, puzzle: Puzzle) -> PuzzleView {
    let (setting, ask, card) = match puzzle {
        Puzzle::Cards { position, dice, rerolls, .. } => {
            let hand = say!(words, "puzzle-hand", dice = faces(dice), rerolls);
            let setting = words.sentences([card_in_words(words, position), hand]);
            let card = card(words, position, dice, rerolls);
            (setting, say!(words, "puzzle-ask-card", rerolls), Some(card))
        }
        Puzzle::Duel { totals: [first, second], first_rerolls, .. } => {
            let setting = match first_rerolls {
                None => say!(words, "puzzle-duel-first", own = first, other = second),
                Some(rerolls) => {
                    say!(words, "puzzle-duel-second", own = second, other = first, rerolls)
                }
            };
            (setting, say!(words, "puzzle-ask-duel"), None)
        }
    };
    let question = words.sentences([setting, ask.clone()]);
    PuzzleView { puzzle, title: rules_title(words, &puzzle.rules().into()), question, ask, card }
}

/// Takes as long as [`why`].
pub fn puzzle_result(words: Words, answer: &Judgement) -> PuzzleResult {
    let (right, played) = (answer.is_right(), answer.played.action);
    let why = why(words, answer);
    let text = words.sentences([say!(words, "puzzle-answered", right), why.text]);
    PuzzleResult { right, text, split: why.split, played, advice: advice(words, &answer.advice, 0) }
}

fn card(words: Words, position: Position, dice: Dice, rerolls: usize) -> PuzzleCard {
    let rules = position.house();
    let row = |name: Category| PuzzleBox {
        name,
        title: box_title(words, name),
        place: rules.place(name),
        face: name.face(),
        open: position.open().contains(name),
        offer: position.scoring(name, dice).ok().map(|scoring| offer(scoring, rerolls)),
    };
    let earned = if position.upper_needed() == 0 { rules.upper_bonus() } else { 0 };
    PuzzleCard {
        dice,
        rerolls,
        upper: position.upper(),
        upper_target: rules.upper_target(),
        has_upper_bonus: rules.upper_bonus() > 0,
        upper_bonus: (!position.upper_bonus_at_stake()).then_some(earned),
        upper_progress: upper_progress(words, position),
        has_five_alike_bonus: rules.five_alike_bonus() > 0,
        five_alike_title: five_alike_title(words, rules),
        five_alike_note: five_alike_note(words, position),
        five_alike_points: five_alike_points(position),
        yahtzee_scored: position.yahtzee_scored(),
        joker: joker::ruling(words, position, dice),
        boxes: rules.categories().iter().map(row).collect(),
    }
}

fn five_alike_points(position: Position) -> Option<u8> {
    match position.house().payout(position.house().five_alike_box()) {
        Payout::Fixed(points) => Some(points),
        _ => None,
    }
}

fn five_alike_note(words: Words, position: Position) -> Option<String> {
    let title = box_title(words, position.house().five_alike_box());
    position.yahtzee_scored().then(|| match five_alike_points(position) {
        Some(points) => say!(words, "house-five-alike-holds", title, points),
        None => say!(words, "house-five-alike-scored", title),
    })
}

fn card_in_words(words: Words, position: Position) -> String {
    let filled = position.house().categories().minus(position.open());
    if filled.is_empty() {
        return say!(words, "puzzle-card-empty");
    }
    let boxes = if filled.len() < position.open().len() {
        let printed = position.house().printed().filter(|&it| filled.contains(it));
        let boxes = words.list(printed.map(|category| box_title(words, category)));
        say!(words, "puzzle-open-but", boxes)
    } else {
        open_boxes(words, position)
    };
    let progress = upper_progress(words, position);
    let mut sentences =
        vec![boxes, say!(words, "puzzle-upper", upper = position.upper(), progress)];
    sentences.extend(five_alike_note(words, position));
    words.sentences(sentences)
}

/// `Open: Sixes and Chance.`
pub(crate) fn open_boxes(words: Words, position: Position) -> String {
    let open = position.house().printed().filter(|&it| position.open().contains(it));
    let boxes = words.list(open.map(|category| box_title(words, category)));
    say!(words, "puzzle-open", boxes)
}
