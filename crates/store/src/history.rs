//! Lists of saved games.

use dicecup_rules::{GameKind, Name, NamedRules};
use dicecup_table::Device;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};

use crate::columns::{named_rules, origin, parsed, time};
use crate::error::{GameId, Result};
use crate::store::Store;
use crate::{players, tries};

/// Which games to look at. The default is all of them.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Only this player's: the person of this name, or if there is none, the bot.
    pub player: Option<Name>,
    /// Only this game.
    pub game: Option<GameKind>,
    /// Only the games that this device played; in stats, only its own seats at them.
    pub guest: Option<Device>,
}

/// One line of the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Summary {
    pub id: GameId,
    #[serde(flatten)]
    pub rules: NamedRules,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub date: Timestamp,
    /// The day whose daily game it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub daily: Option<Date>,
    pub finished: bool,
    /// Whether it finished without a result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub called_off: bool,
    /// `random`, `seeded`, `scripted`, `real` or `unknown`.
    pub dice: String,
    pub assisted: bool,
    pub players: Vec<SummarySeat>,
}

/// One player in a [`Summary`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct SummarySeat {
    pub name: Name,
    pub bot: Option<String>,
    /// Whether that bot only stood in for a person.
    #[serde(skip)]
    pub stand_in: bool,
    pub score: u32,
    pub place: u32,
}

impl Summary {
    /// When it began, by this computer's clock: `2026-12-25 18:30`.
    pub fn local_date(&self) -> String {
        TimeZone::system().to_datetime(self.date).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

impl Store {
    /// Up to `limit` games, newest first, after skipping `skip`.
    pub fn history(&self, filter: &Filter, skip: u32, limit: u32) -> Result<Vec<Summary>> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT * FROM games
                 WHERE (?1 IS NULL OR game = ?1)
                   AND (?2 IS NULL OR EXISTS
                       (SELECT 1 FROM seats WHERE seats.game = id AND player = ?2 AND is_bot = ?3))
                 AND (?4 IS NULL OR id IN (SELECT game FROM played_on WHERE device = ?4))
                 ORDER BY started DESC, id DESC LIMIT ?5 OFFSET ?6",
            )?;
            let (game, player, is_bot, guest) = filter.params(db)?;
            query
                .query_and_then((game, player, is_bot, guest, limit, skip), |row| summary(db, row))?
                .collect()
        })
    }
}

type Params<'a> = (Option<&'static str>, Option<String>, bool, Option<&'a str>);

impl Filter {
    /// The game, the player's key, whether that player is a bot, and the guest's device.
    pub(crate) fn params(&self, db: &Connection) -> Result<Params<'_>> {
        let is_bot = match &self.player {
            Some(name) => !players::is_person(db, name)?,
            None => false,
        };
        let guest = self.guest.as_ref().map(|device| device.0.as_str());
        Ok((self.game.map(GameKind::name), self.player.as_ref().map(Name::key), is_bot, guest))
    }
}

fn summary(db: &Connection, row: &Row<'_>) -> Result<Summary> {
    let id = row.get("id")?;
    let mut seats = db.prepare_cached("SELECT * FROM seats WHERE game = ? ORDER BY seat")?;
    let players = seats.query_and_then([id], |seat| {
        let bot: Option<String> = seat.get("bot")?;
        Ok(SummarySeat {
            name: parsed(seat, "name")?,
            stand_in: bot.is_some() && !seat.get::<_, bool>("is_bot")?,
            bot,
            score: seat.get("score")?,
            place: seat.get("place")?,
        })
    })?;
    Ok(Summary {
        id,
        rules: named_rules(row)?,
        date: time(row.get("started")?)?,
        daily: tries::day_of(db, id)?,
        finished: row.get("finished")?,
        called_off: row.get("called_off")?,
        dice: origin(row)?.name().into(),
        assisted: row.get("assisted")?,
        players: players.collect::<Result<_>>()?,
    })
}
