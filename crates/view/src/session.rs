//! What a page needs before anything else.

use serde::{Deserialize, Serialize};

use crate::games::{BotInfo, GameInfo};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Session {
    /// Whether the caller is the host.
    pub host: bool,
    /// False for a guest who needs an invitation, and has none.
    pub may_open_tables: bool,
    /// Whether dicecup runs inside this browser, with no server for other devices to reach.
    pub standalone: bool,
    /// Where phones reach the server, if they can.
    pub address: Option<String>,
    /// Why games cannot be saved, if they cannot.
    pub trouble: Option<String>,
    pub limits: Limits,
    /// How many renames there have been.
    pub renames: usize,
    pub games: Vec<GameInfo>,
    pub bots: Vec<BotInfo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Limits {
    /// Characters in a name.
    pub name: usize,
    /// Bytes in an uploaded file.
    pub upload: u64,
    /// The highest total that can be a goal.
    pub goal: u32,
    /// Games on one page of the history.
    pub history_page: u32,
    /// Bytes in a challenge's link.
    pub link: usize,
}
