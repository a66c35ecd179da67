//! Interruptions as people at a terminal type them, with names in place of seats.

use dicecup_rules::{Event, MoveError, Name, Order, excerpt, fold};

use crate::error::{Result, TableError};
use crate::play::Play;

impl Play {
    /// Reads `correct Ann fours 12`, `leave Ann`, `order Bob Ann` or `call off`. There is nothing
    /// if `text` is none of these. The only player of a game need not be named. A player can be
    /// named as they are stored, or as they are `shown`.
    pub fn read_interruption(&self, text: &str, shown: &[Name]) -> Option<Result<Event>> {
        let text = fold(text);
        Some(match text.split_once(' ').unwrap_or((&text, "")) {
            ("correct", rest) => self.read_correction(rest, shown),
            ("leave", name) => match self.split_name(name, shown) {
                Ok((seat, "")) => Ok(Event::Leave(seat)),
                _ => Err(no_such_player(name, shown)),
            },
            ("order", names) => self.read_order(names, shown),
            ("call", "off") => Ok(Event::CallOff),
            _ => return None,
        })
    }

    fn read_correction(&self, text: &str, shown: &[Name]) -> Result<Event> {
        let (seat, change) = match self.split_name(text, shown) {
            Err(_) if self.game().seats() == 1 || text.is_empty() => (0, text),
            found => found?,
        };
        Ok(Event::parse_with(&format!("correct {} {change}", seat + 1), self.game().rules())?)
    }

    fn read_order(&self, mut names: &str, shown: &[Name]) -> Result<Event> {
        let mut seats = Vec::new();
        while !names.is_empty() {
            let (seat, rest) = self.split_name(names, shown)?;
            seats.push(seat);
            names = rest;
        }
        Ok(Event::Order(Order::new(&seats).ok_or(MoveError::IncompleteOrder)?))
    }

    /// The seat of the longest name that `text` starts with, and what follows that.
    fn split_name<'a>(&self, text: &'a str, shown: &[Name]) -> Result<(usize, &'a str)> {
        const GAPS: [char; 3] = [' ', ',', ':'];
        let names = [shown, &self.names()].concat();
        let seat_of = |typed: &str| {
            let is_like =
                |name: &Name| Name::loose_key_of(name.as_str()) == Name::loose_key_of(typed);
            let exact = names.iter().position(|name| name.key() == typed);
            exact.or_else(|| names.iter().position(is_like)).map(|place| place % shown.len())
        };
        let gaps = text.match_indices(GAPS).map(|(place, _)| place).take(Name::LONGEST);
        let ends: Vec<usize> = gaps.chain([text.len()]).collect();
        let split =
            |&end: &usize| Some((seat_of(&text[..end])?, text[end..].trim_start_matches(GAPS)));
        ends.iter().rev().find_map(split).ok_or_else(|| no_such_player(&text[..ends[0]], shown))
    }
}

fn no_such_player(text: &str, shown: &[Name]) -> TableError {
    TableError::NoSuchPlayer { text: excerpt(text), names: shown.into() }
}
