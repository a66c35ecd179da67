//! Yahtzee and Yatzy.

use dicecup_rules::{
    Card, CardGame, CardRules, Category, Dice, Entry, Event, Face, HouseCard, Scoring,
};
use dicecup_words::Words;
use serde::{Deserialize, Serialize};

use crate::joker;
use crate::phrases::{five_alike_title, upper_progress};
use crate::titles::box_title;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CardsBoard {
    /// Whose turn it is; 0 once the game is over.
    pub seat: usize,
    pub round: usize,
    pub rounds: usize,
    /// How many dice the game is played with.
    pub dice_count: usize,
    /// How many rolls a turn has.
    pub rolls: usize,
    pub rolls_left: usize,
    /// Whether the turn has had a roll. A score can then no longer be written without dice.
    pub has_rolled: bool,
    /// The dice on the table, the kept ones first; none while a roll is due.
    pub dice: Option<Dice>,
    pub kept: Dice,
    /// Whether the dice on the table all show one face.
    pub five_alike: bool,
    /// Where the dice may go and why, if they are a joker.
    pub joker: Option<String>,
    pub upper_target: u32,
    pub has_upper_bonus: bool,
    pub has_five_alike_bonus: bool,
    /// `Yahtzee bonus`.
    pub five_alike_title: String,
    pub boxes: Vec<CardRow>,
    pub cards: Vec<CardSums>,
    pub last: Option<LastFilled>,
}

/// One box, across all cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CardRow {
    pub name: Category,
    pub title: String,
    /// Its place on the printed card, which is the order to show the boxes in.
    pub place: usize,
    /// The face that an upper box counts.
    pub face: Option<Face>,
    pub points: Vec<Option<u32>>,
    /// What the dice on the table would earn here, if they may go here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// The scores that can be written here without dice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<EntryOffer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offer {
    pub points: u32,
    /// All the bonuses that come with it.
    pub bonus: u32,
    /// The part of `bonus` that is the upper bonus.
    pub upper_bonus: u32,
    /// Whether it earns nothing while a roll is left, so that the player should be asked first.
    pub wastes_roll: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EntryOffer {
    #[serde(rename = "move")]
    pub event: Event,
    pub points: u32,
    pub bonus: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CardSums {
    pub upper: u32,
    /// None while it is neither earned nor out of reach.
    pub upper_bonus: Option<u32>,
    /// `18 more for the 35 bonus`.
    pub upper_progress: String,
    pub five_alike_bonus: u32,
}

/// The box that was filled last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LastFilled {
    pub seat: usize,
    #[serde(rename = "box")]
    pub category: Category,
}

impl CardsBoard {
    /// The boxes in the order to show them.
    pub fn printed(&self) -> Vec<&CardRow> {
        let mut rows: Vec<&CardRow> = self.boxes.iter().collect();
        rows.sort_by_key(|row| row.place);
        rows
    }
}

pub(super) fn cards_board(words: Words, game: &CardGame, with_entries: bool) -> CardsBoard {
    let (options, rolls_left, house) = (game.options(), game.rolls_left(), game.house());
    let entries =
        if with_entries { game.cards()[game.seat()].possible_entries() } else { Vec::new() };
    let row = |name: Category| CardRow {
        name,
        title: box_title(words, name),
        place: house.place(name),
        face: name.face(),
        points: game.cards().iter().map(|card| card.points(name)).collect(),
        offer: options.iter().find(|it| it.category == name).map(|&it| offer(it, rolls_left)),
        entries: entries
            .iter()
            .filter(|entry| entry.category == name)
            .map(|entry| entry_offer(entry, house))
            .collect(),
    };
    CardsBoard {
        seat: game.seat(),
        round: game.round(),
        rounds: house.categories().len(),
        dice_count: CardRules::DICE,
        rolls: house.rolls(),
        rolls_left,
        has_rolled: rolls_left < house.rolls(),
        dice: game.dice(),
        kept: game.kept(),
        five_alike: game.dice().is_some_and(|dice| dice.iter().all(|&face| face == dice[0])),
        joker: game.dice().and_then(|dice| joker::ruling(words, game.position(), dice)),
        upper_target: house.upper_target(),
        has_upper_bonus: house.upper_bonus() > 0,
        has_five_alike_bonus: house.five_alike_bonus() > 0,
        five_alike_title: five_alike_title(words, house),
        boxes: house.categories().iter().map(row).collect(),
        cards: game.cards().iter().map(|card| sums(words, card)).collect(),
        last: game.last_scoring().map(|(seat, it)| LastFilled { seat, category: it.category }),
    }
}

pub(crate) fn offer(scoring: Scoring, rolls_left: usize) -> Offer {
    Offer {
        points: scoring.points,
        bonus: scoring.total() - scoring.points,
        upper_bonus: scoring.upper_bonus,
        wastes_roll: scoring.total() == 0 && rolls_left > 0,
    }
}

pub(crate) fn entry_offer(&entry: &Entry, house: HouseCard) -> EntryOffer {
    let bonus = if entry.five_alike_bonus { house.five_alike_bonus() } else { 0 };
    EntryOffer { event: entry.into(), points: entry.points, bonus }
}

fn sums(words: Words, card: &Card) -> CardSums {
    let position = card.position();
    CardSums {
        upper: position.upper(),
        upper_bonus: (!position.upper_bonus_at_stake()).then(|| card.upper_bonus()),
        upper_progress: upper_progress(words, position),
        five_alike_bonus: card.five_alike_bonus(),
    }
}
