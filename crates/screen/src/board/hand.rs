//! Five dice that stay in their places, and the move being made with them.

use std::cmp::Reverse;
use std::collections::HashMap;

use dicecup_rules::{Action, CardRules, Category, Dice, Event, Face, Game, Position};
use dicecup_words::say;
use ratatui::layout::Rect;

use crate::key::Key;
use crate::paint::dice::{self, Die};
use crate::paint::text::line;
use crate::paint::{Canvas, split_top, theme};
use crate::shell::cycle;

/// A cloth with a line of text, the dice, and a line for their keys.
pub const TRAY_HEIGHT: u16 = dice::HEIGHT + 5;

/// The least width beside the card: five dice on their cloth.
pub const SIDE: u16 = 43;

pub type Held = [bool; CardRules::DICE];

/// The dice by place. The rules list kept dice first, but on a table they do not move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots {
    pub faces: [Option<Face>; CardRules::DICE],
    /// Those that were kept from the roll before.
    pub kept: Held,
}

impl Slots {
    pub fn of(dice: Dice) -> Self {
        Self::default().filled(&dice)
    }

    /// The turn in play. `holds` says, by event, which of several equal dice were held.
    pub fn in_game(game: &Game, holds: &HashMap<usize, Held>) -> Self {
        let mut slots = Self::default();
        for (at, &event) in game.events().iter().enumerate() {
            slots = match event {
                Event::Roll(thrown) => slots.filled(&thrown),
                Event::Act(Action::Keep(dice)) => {
                    let kept = slots.find(dice, holds.get(&at).copied().unwrap_or(slots.kept));
                    let faces = std::array::from_fn(|at| slots.faces[at].filter(|_| kept[at]));
                    Self { faces, kept }
                }
                Event::Leave(seat) if game.at(at).next().seat() == Some(seat) => Self::default(),
                _ if !event.is_move() => slots,
                _ => Self::default(),
            };
        }
        slots
    }

    /// With these faces in the first empty places.
    pub fn filled(mut self, faces: &[Face]) -> Self {
        let empty = self.faces.iter_mut().filter(|slot| slot.is_none());
        empty.zip(faces).for_each(|(slot, &face)| *slot = Some(face));
        self
    }

    /// Places that hold `dice`, chosen from those `preferred` where there is a choice.
    pub fn find(self, dice: Dice, preferred: Held) -> Held {
        let mut found = Held::default();
        for &face in dice.iter() {
            let free = (0..found.len()).filter(|&at| !found[at] && self.faces[at] == Some(face));
            if let Some(at) = free.min_by_key(|&at| !preferred[at]) {
                found[at] = true;
            }
        }
        found
    }

    pub fn dice(self, which: Held) -> Dice {
        self.faces.into_iter().zip(which).filter_map(|(face, it)| face.filter(|_| it)).collect()
    }

    pub fn all(self) -> Dice {
        self.faces.into_iter().flatten().collect()
    }
}

/// The dice being held, and the box being pointed at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub held: Held,
    /// None until the player moves the cursor.
    pub pointed: Option<Category>,
}

impl Hand {
    /// The box under the cursor, which starts on the one that pays most.
    pub fn cursor(self, position: Position, dice: Dice) -> Option<Category> {
        let richest = || position.options(dice).min_by_key(|it| Reverse(it.total()));
        self.pointed.or_else(|| richest().map(|scoring| scoring.category))
    }

    /// Gets ready to make `action`.
    pub fn aim(&mut self, action: Action, slots: Slots) {
        match action {
            Action::Keep(dice) => self.held = slots.find(dice, self.held),
            Action::Score(category) => {
                *self = Self { held: Held::default(), pointed: Some(category) }
            }
            _ => {}
        }
    }

    /// Whether `key` is one of those that [`press`](Self::press) takes.
    pub fn takes(key: Key) -> bool {
        matches!(key, Key::Char('1'..='5' | ' ') | Key::Up | Key::Down | Key::Enter | Key::Item(_))
    }

    /// Follows a key, and gives the move if it makes one. The rules may still refuse it.
    pub fn press(
        &mut self,
        key: Key,
        position: Position,
        slots: Slots,
        rerolls: usize,
    ) -> Option<Action> {
        let cursor = self.cursor(position, slots.all());
        match key {
            Key::SPACE => return Some(Action::Keep(slots.dice(self.held))),
            Key::Enter => return cursor.map(Action::Score),
            Key::Item(item) => {
                let clicked = *Category::ALL.get(item)?;
                if self.pointed.replace(clicked) == Some(clicked) {
                    return Some(Action::Score(clicked));
                }
            }
            Key::Up | Key::Down => self.point(key, position, cursor),
            _ if rerolls > 0 => {
                let place = key.digit()?.checked_sub(1)?;
                let held = self.held.get_mut(place)?;
                *held = !*held;
            }
            _ => {}
        }
        None
    }

    /// Moves the cursor to the open box above or below `from`.
    pub fn point(&mut self, key: Key, position: Position, from: Option<Category>) {
        let boxes = position.house().printed().filter(|&it| position.fillable().contains(it));
        let open: Vec<_> = boxes.map(Some).collect();
        self.pointed = cycle(&open, from, key);
    }
}

/// Draws a row of dice, each with its key. A held one is raised and labelled, which needs no
/// colour.
pub fn draw_dice(
    canvas: &mut Canvas<'_>,
    area: Rect,
    dice: [Die; CardRules::DICE],
    with_keys: bool,
) {
    for ((die, place), key) in dice.into_iter().zip(dice::places(area, dice.len())).zip('1'..) {
        die.draw(canvas, split_top(place, u16::from(!die.held)).1);
        if die.held {
            let label = say!(canvas.words, "screen-held");
            canvas.line(place, dice::HEIGHT, line(label, theme::CLOTH_GOLD).centered());
        }
        if with_keys {
            canvas.line(place, dice::HEIGHT + 1, line(key, theme::CLOTH_FAINT).centered());
            canvas.spot(place, Key::Char(key));
        }
    }
}
