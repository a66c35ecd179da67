//! What can be corrected, and what has been.

use dicecup_rules::{
    Amendment, Category, Corrected, Correction, Dice, Entry, Event, GameKind, Name, Written,
};
use dicecup_table::Play;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::board::{EntryOffer, entry_offer};
use crate::games::dice_count;
use crate::phrases::faces;
use crate::titles::box_title;

/// A correction that has been made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CorrectionView {
    pub seat: usize,
    /// Which of that player's turns or throws it changed, from 1.
    pub number: usize,
    /// The box that it left filled, on a card.
    #[serde(rename = "box")]
    pub category: Option<Category>,
    /// `Corrected: Bob has 12 in Fours, not 8.`
    pub text: String,
}

/// What people have entered, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WrittenList {
    pub written: Vec<WrittenView>,
}

/// A finished turn on a card, or a throw in any other game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WrittenView {
    pub seat: usize,
    /// Which of that player's turns or throws it is, from 1.
    pub number: usize,
    #[serde(rename = "box")]
    pub category: Option<Category>,
    /// None for a score alone, or a forfeited throw.
    pub dice: Dice,
    /// How many dice a correction gives.
    pub dice_count: usize,
    /// `Fours, turn 2`, or `Throw 3`.
    pub title: String,
    /// `8 points, from 4 4 1 2 3`.
    pub text: String,
    /// The move that corrects it, without its last words: a box, a score, dice or `pass`.
    pub correct: String,
    pub can_pass: bool,
    /// The boxes that the turn could have filled. They are listed only for a single turn.
    pub boxes: Vec<BoxToCorrect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoxToCorrect {
    pub name: Category,
    pub title: String,
    /// What the turn's dice make here, if they are known.
    pub from_dice: Option<u32>,
    /// Each score that it can hold, with the move that writes it.
    pub entries: Vec<EntryOffer>,
}

/// All that can be corrected, or with `only` the turn that filled that seat's box.
pub fn written(words: Words, play: &Play, only: Option<(usize, Category)>) -> WrittenList {
    let place = |it: &Written| Some((it.seat, it.entry?.category));
    let mut written = play.correctable();
    written.retain(|it| only.is_none() || place(it) == only);
    let describe = |it: &Written| WrittenView {
        boxes: if only.is_some() { boxes(words, play, it) } else { Vec::new() },
        ..describe(words, play, it)
    };
    WrittenList { written: written.iter().rev().map(describe).collect() }
}

fn describe(words: Words, play: &Play, written: &Written) -> WrittenView {
    let &Written { seat, number, dice, entry, .. } = written;
    let kind = play.game().variant().kind();
    let (title, target) = match entry {
        Some(Entry { category, .. }) => {
            let title = box_title(words, category);
            (say!(words, "written-box", title, number), category.to_string())
        }
        None => (say!(words, "written-throw", number), format!("throw {number}")),
    };
    let text = match (entry, dice) {
        (Some(entry), Dice::NONE) => say!(words, "written-points", points = entry.points),
        (Some(entry), _) => {
            say!(words, "written-points-and-dice", points = entry.points, dice = faces(dice))
        }
        (None, Dice::NONE) => say!(words, "written-pass"),
        (None, _) => faces(dice),
    };
    WrittenView {
        seat,
        number,
        category: entry.map(|entry| entry.category),
        dice,
        dice_count: if dice.is_empty() { dice_count(kind) } else { dice.len() },
        title,
        text,
        correct: format!("correct {} {target} to", seat + 1),
        can_pass: kind == GameKind::Mooncake && !dice.is_empty(),
        boxes: Vec::new(),
    }
}

fn boxes(words: Words, play: &Play, turn: &Written) -> Vec<BoxToCorrect> {
    let then = play.game().corrected_at(turn.event);
    let (Some(then), Some(Entry { category: from, .. })) = (then.cards(), turn.entry) else {
        return Vec::new();
    };
    let entries = then.cards()[turn.seat].possible_entries();
    let offer = |entry: &Entry| {
        let with = Amendment::Points(entry.points, entry.five_alike_bonus);
        let correction = Correction::Box { from, to: entry.category, with };
        EntryOffer {
            event: Event::Correct(turn.seat, correction),
            ..entry_offer(entry, then.house())
        }
    };
    let describe = |name: Category| BoxToCorrect {
        name,
        title: box_title(words, name),
        from_dice: then.position().scoring(name, turn.dice).ok().map(|it| it.points),
        entries: entries.iter().filter(|entry| entry.category == name).map(offer).collect(),
    };
    let open = then.position().fillable();
    then.house().printed().filter(|&name| open.contains(name)).map(describe).collect()
}

pub(crate) fn correction(words: Words, corrected: Corrected, names: &[Name]) -> CorrectionView {
    let Corrected { before, after, .. } = corrected;
    let (name, number) = (&names[after.seat], after.number);
    let (dice, old_dice) = (faces(after.dice), faces(before.dice));
    let text = match (before.entry, after.entry) {
        (Some(old), Some(new)) => {
            let (points, title) = (new.points, box_title(words, new.category));
            if old.category != new.category {
                let (old, old_title) = (old.points, box_title(words, old.category));
                say!(words, "corrected-box", name, points, title, old, old_title)
            } else if old.points != new.points {
                say!(words, "corrected-points", name, points, title, old = old.points)
            } else if old != new {
                say!(words, "corrected-bonus", name, title, earned = new.five_alike_bonus)
            } else {
                say!(words, "corrected-dice", name, title)
            }
        }
        _ if after.dice.is_empty() => say!(words, "corrected-to-pass", name, number, old_dice),
        _ if before.dice.is_empty() => say!(words, "corrected-from-pass", name, number, dice),
        _ => say!(words, "corrected-throw", name, number, dice, old_dice),
    };
    let category = after.entry.map(|entry| entry.category);
    CorrectionView { seat: after.seat, number, category, text }
}
