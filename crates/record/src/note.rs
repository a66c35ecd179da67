//! What a record says in comments, so that every reader of format 1 can still take it.
//!
//! ```text
//! # dicecup id: 000102030405060708090a0b0c0d0e0f revision 3
//! # dicecup name: yixiu-prize=A bar of soap
//! # dicecup setting: goal=250
//! # dicecup stand-in: seat 2 from 14 to 30
//! ```

use std::collections::BTreeMap;
use std::fmt::{self, Formatter, Write};
use std::ops::Range;

use hex::FromHex;

use crate::error::Reason;
use crate::identity::Identity;
use crate::record::{Player, Record};

const MARK: &str = "# dicecup ";

/// The most bytes of notes in one record, which bounds the reader's memory.
const MOST_BYTES: usize = 1_000_000;

/// The notes of one record, as far as they have been read.
#[derive(Default)]
pub(crate) struct Notes {
    identity: Option<Identity>,
    settings: BTreeMap<String, String>,
    names: Vec<String>,
    stand_ins: Vec<(usize, Range<usize>)>,
    bytes: usize,
}

impl Notes {
    /// Takes a comment. One that is not exactly a note is only a comment.
    pub(crate) fn take(&mut self, comment: &str) -> Result<(), Reason> {
        let Some((kind, value)) = comment.strip_prefix(MARK).and_then(|it| it.split_once(": "))
        else {
            return Ok(());
        };
        match kind {
            "id" => match (self.identity, identity(value)) {
                (Some(_), Some(_)) => return Err("this game already has an id".into()),
                (old, new) => self.identity = old.or(new),
            },
            "setting" => self.settings.extend(setting(value)),
            "name" => self.names.push(value.into()),
            "stand-in" => self.stand_ins.extend(stand_in(value)),
            _ => return Ok(()),
        }
        self.bytes += comment.len();
        if self.bytes > MOST_BYTES {
            return Err("a game can have at most 1 MB of settings".into());
        }
        Ok(())
    }

    pub(crate) fn add_to(self, record: &mut Record) {
        record.identity = self.identity;
        record.settings = self.settings;
        for name in &self.names {
            if let Ok(named) = record.named_rules().with([name.as_str()]) {
                record.rule_names = named.names;
            }
        }
        for (seat, events) in self.stand_ins {
            if let Some(player) = record.players.get_mut(seat) {
                player.stand_in.push(events);
            }
        }
    }
}

pub(crate) fn write(record: &Record, f: &mut Formatter<'_>) -> fmt::Result {
    for (key, name) in record.rule_names.pairs() {
        writeln!(f, "{MARK}name: {key}={name}")?;
    }
    if let Some(Identity { id, revision, first_read }) = record.identity {
        write!(f, "{MARK}id: {id} revision {revision}")?;
        if let Some(digest) = first_read {
            write!(f, " first-read {}", hex::encode(digest))?;
        }
        writeln!(f)?;
    }
    for (key, value) in &record.settings {
        writeln!(f, "{MARK}setting: {}={}", Escaped(key), Escaped(value))?;
    }
    for (seat, player) in (1..).zip(&record.players) {
        for events in &player.stand_in {
            write!(f, "{MARK}stand-in: seat {seat} from {}", events.start)?;
            if events.end != Player::STILL_PLAYING {
                write!(f, " to {}", events.end)?;
            }
            writeln!(f)?;
        }
    }
    Ok(())
}

fn identity(text: &str) -> Option<Identity> {
    let (id, rest) = text.split_once(" revision ")?;
    let (revision, first_read) = match rest.split_once(" first-read ") {
        Some((revision, digest)) => (revision, Some(FromHex::from_hex(digest).ok()?)),
        None => (rest, None),
    };
    Some(Identity { id: id.parse().ok()?, revision: revision.parse().ok()?, first_read })
}

fn setting(text: &str) -> Option<(String, String)> {
    let (key, value) = text.split_once('=')?;
    Some((unescape(key)?, unescape(value)?))
}

fn stand_in(text: &str) -> Option<(usize, Range<usize>)> {
    let (seat, events) = text.strip_prefix("seat ")?.split_once(" from ")?;
    let (start, end) = match events.split_once(" to ") {
        Some((start, end)) => (start, end.parse().ok()?),
        None => (events, Player::STILL_PLAYING),
    };
    Some((seat.parse::<usize>().ok()?.checked_sub(1)?, start.parse().ok()?..end))
}

/// Text with all but letters, digits and plain punctuation written as in a URL: `%0A`.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            if c.is_alphanumeric() || (c.is_ascii_punctuation() && c != '%' && c != '=') {
                f.write_char(c)?;
            } else {
                for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                    write!(f, "%{byte:02X}")?;
                }
            }
        }
        Ok(())
    }
}

fn unescape(text: &str) -> Option<String> {
    let mut parts = text.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (digits, rest) = part.split_at_checked(2)?;
        bytes.extend(hex::decode(digits).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}
