//! The devices round an open table. This is stored, so every later release must read it.

use std::fmt;

use dicecup_dice::Contribution;
use dicecup_rules::Name;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The short code that names an open table.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Code(String);

impl Code {
    /// No vowels, so that no code is a word, and nothing that looks like a digit.
    const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
    const LENGTH: u32 = 5;

    /// The code that a random number picks.
    pub fn from_random(number: u64) -> Self {
        let base = Self::LETTERS.len() as u64;
        let letter = |place| Self::LETTERS[(number / base.pow(place) % base) as usize];
        Self((0..Self::LENGTH).map(letter).map(char::from).collect())
    }

    /// The code that someone meant, whatever its case and spacing. It may name no table.
    pub fn typed(text: &str) -> Self {
        Self(dicecup_rules::fold(text).replace([' ', '-'], "").to_uppercase())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A browser or a program, known by a digest of its token.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Device(pub String);

/// A device's wish to play under a name, which waits for the creator. It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Claim {
    /// No two claims at one table have the same, so an answer cannot reach the wrong one.
    pub number: u32,
    pub device: Device,
    pub name: Name,
}

/// What makes a table open to devices. A game in a terminal has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gathering {
    /// What players type to find the table.
    pub code: Code,
    /// The device that opened it, or that has taken it over.
    pub creator: Device,
    /// The device that asked for it as a rematch, which may start it too.
    #[serde(default)]
    pub starter: Option<Device>,
    /// The devices that were removed from the lobby, each with the name that it sat under.
    #[serde(default)]
    pub removed: Vec<(Device, Name)>,
    /// Who is asking to come back.
    #[serde(default)]
    pub claims: Vec<Claim>,
    /// Recognises a repeat of the request that opened it.
    pub nonce: Option<String>,
    /// The device that has each seat. It keeps the seat while a bot stands in. A seat with neither
    /// bot nor device is anyone's to take.
    pub devices: Vec<Option<Device>>,
    /// What each device has added to the dice key.
    pub contributions: Vec<(Device, Contribution)>,
    /// The devices whose throws the table makes for them.
    pub automatic: Vec<Device>,
    /// The next table of the same players.
    pub rematch: Option<Code>,
    /// When it last changed.
    pub touched: Timestamp,
}

impl Gathering {
    /// A gathering of the creator alone, with no seats yet.
    pub fn new(code: Code, creator: Device, nonce: Option<String>, now: Timestamp) -> Self {
        Self {
            code,
            creator,
            starter: None,
            removed: Vec::new(),
            claims: Vec::new(),
            nonce,
            devices: Vec::new(),
            contributions: Vec::new(),
            automatic: Vec::new(),
            rematch: None,
            touched: now,
        }
    }

    /// Whether `device` opened the table or has a seat at it.
    pub fn includes(&self, device: &Device) -> bool {
        self.creator == *device || self.devices.iter().flatten().any(|own| own == device)
    }

    /// Whether `device` has added to the dice key.
    pub fn has_contributed(&self, device: &Device) -> bool {
        self.contributions.iter().any(|(giver, _)| giver == device)
    }

    /// What has been added to the dice key, in order.
    pub fn key_parts(&self) -> Vec<Contribution> {
        self.contributions.iter().map(|&(_, given)| given).collect()
    }

    /// A device adds to the dice key once; what it sends after that is ignored.
    pub(crate) fn contribute(&mut self, device: &Device, contribution: Contribution) {
        if !self.has_contributed(device) {
            self.contributions.push((device.clone(), contribution));
        }
    }

    /// Otherwise joining and leaving a lobby would grow the dice key without end.
    pub(crate) fn forget_contributions_of_leavers(&mut self) {
        let mut given = std::mem::take(&mut self.contributions);
        given.retain(|(giver, _)| self.includes(giver));
        self.contributions = given;
    }
}
