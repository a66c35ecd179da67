//! The names that dicecup gives, as each language shows them.
//!
//! A bot is stored as `Expert` or `Expert 2`, and a person who gave no name as `Player 1`, whoever
//! set the game up. Only those names are translated: a person who is called Expert stays so.

use dicecup_coach::Level;
use dicecup_record::Record;
use dicecup_rules::Name;
use dicecup_table::Seat;
use dicecup_words::{Words, say};

/// A stored name, as the reader sees it.
pub fn shown_name(words: Words, name: &Name, is_bot: bool) -> Name {
    let (word, number) = name.as_str().split_once(' ').unwrap_or((name.as_str(), ""));
    let translated = match number.parse::<u8>() {
        _ if words == Words::ENGLISH => None,
        Ok(number) if !is_bot && unnamed(number).as_ref() == Some(name) => {
            Some(say!(words, "player-unnamed", number))
        }
        Err(_) if !number.is_empty() => None,
        _ => (Level::ALL.into_iter())
            .find(|&level| is_bot && Seat::bot(level, &[]).name.as_str() == word)
            .map(|level| format!("{} {number}", say!(words, "bot-title-*" = level))),
    };
    translated.and_then(|text| text.parse().ok()).unwrap_or_else(|| name.clone())
}

/// The names of a table's seats, as the reader sees them.
pub fn seat_names(words: Words, seats: &[Seat]) -> Vec<Name> {
    let players: Vec<_> = seats.iter().map(|seat| (&seat.name, !seat.is_a_persons())).collect();
    shown_together(words, &players)
}

/// The names in a record, as the reader sees them.
pub fn player_names(words: Words, record: &Record) -> Vec<Name> {
    seat_names(words, &record.players.iter().map(Seat::of).collect::<Vec<_>>())
}

/// The stored name that the reader sees as `typed`, if that is a translated one.
pub fn stored_name(words: Words, typed: &Name, is_bot: bool) -> Option<Name> {
    let without_spaces = |name: &Name| name.key().replace(' ', "");
    let digits: String = typed.key().chars().filter(char::is_ascii_digit).collect();
    let of_bot = |level| format!("{} {digits}", Seat::bot(level, &[]).name).parse().ok();
    let candidates = match is_bot {
        true => Level::ALL.map(of_bot).into(),
        false => vec![digits.parse().ok().and_then(unnamed)],
    };
    candidates.into_iter().flatten().find(|stored| {
        let shown = shown_name(words, stored, is_bot);
        shown != *stored && without_spaces(&shown) == without_spaces(typed)
    })
}

/// Each name, with whether it is a bot's. One stays as it is stored if its translation is what
/// somebody else is called.
pub(crate) fn shown_together(words: Words, players: &[(&Name, bool)]) -> Vec<Name> {
    let show = |&(name, is_bot): &(&Name, bool)| {
        let shown = shown_name(words, name, is_bot);
        let is_taken =
            shown != *name && players.iter().any(|(other, _)| other.key() == shown.key());
        if is_taken { name.clone() } else { shown }
    };
    players.iter().map(show).collect()
}

fn unnamed(number: u8) -> Option<Name> {
    Some(Name::for_seat(usize::from(number).checked_sub(1)?))
}
