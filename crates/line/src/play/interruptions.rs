//! The commands that can be given out of turn: correcting, joining, leaving and their like.

use dicecup_rules::{Name, fold};
use dicecup_table::Command;
use dicecup_view::{self as view, Worded};
use dicecup_words::say;

use super::console::Flow;
use super::session::Session;
use crate::layout::Grid;

/// How many of the latest entries `correct` lists.
const LISTED: usize = 12;

impl Session<'_> {
    /// Acts on `typed` if it is such a command, and then says whether the game has changed.
    pub(super) fn interrupt(&mut self, typed: &str) -> Option<Flow<bool>> {
        let (console, words) = (self.console, self.words);
        let refuse = |why: String| console.refuse(why).and(Ok(false));
        let typed = typed.trim();
        let (verb, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        Some(match (fold(verb).as_str(), rest) {
            ("correct", "") if self.sitting.has_real_dice() => self.list_entries().and(Ok(false)),
            ("join", name) => match name.parse::<Name>() {
                Ok(name) => self.send(|sitting| sitting.seat_latecomer(name)),
                Err(error) => refuse(error.worded(words)),
            },
            _ => match self.sitting.read_interruption(typed, &self.sitting.shown_names())? {
                Ok(event) => self.send(|sitting| sitting.play(Command::Play(event))),
                Err(error) => refuse(error.worded(words)),
            },
        })
    }

    fn list_entries(&self) -> Flow {
        let (words, names) = (self.words, self.sitting.shown_names());
        let mut grid = Grid::new("l");
        for it in view::written(words, &self.sitting, None).written.into_iter().take(LISTED).rev() {
            grid.row([format!("  {}", names[it.seat]), it.title, it.text]);
        }
        let has_cards = self.sitting.game().cards().is_some();
        self.console.say(format!("{grid}{}", say!(words, "line-how-to-correct", has_cards)))
    }
}
