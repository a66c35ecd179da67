//! Why a request is refused: first as a case, and then in the words of whoever asked.

use std::sync::Arc;

use dicecup_coach::{AdviceError, PuzzleError, SolveError};
use dicecup_rules::{MoveError, NameError, NewNameError, PositionError, SetupError};
use dicecup_store::StoreError;
use dicecup_table::{ChallengeError, PartyError, TableError};
use dicecup_view::Worded;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why the saved games cannot be used. Every screen that is told of it shares it.
pub(crate) type Trouble = Arc<StoreError>;

/// The kinds of refusal. Programs rely on each one's code, which is its name, and on its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Reason {
    BadRequest,
    NoToken,
    WrongHost,
    WrongOrigin,
    NotAllowed,
    NotYourTurn,
    HostOnly,
    NotFound,
    NoTable,
    WrongMethod,
    TooSlow,
    Stale,
    Cancelled,
    TooLarge,
    Illegal,
    /// The faces of a scripted game have run out, which only a terminal's can.
    OutOfRolls,
    TooMuchMemory,
    TooFast,
    TooManyWrongCodes,
    Internal,
    Storage,
    TooManyTables,
    TooManySockets,
    Busy,
}

impl Reason {
    /// The HTTP status.
    pub fn status(self) -> u16 {
        match self {
            Self::BadRequest => 400,
            Self::NoToken => 401,
            Self::WrongHost | Self::WrongOrigin => 403,
            Self::NotAllowed | Self::NotYourTurn | Self::HostOnly => 403,
            Self::NotFound | Self::NoTable => 404,
            Self::WrongMethod => 405,
            Self::TooSlow => 408,
            Self::Stale | Self::Cancelled => 409,
            Self::TooLarge => 413,
            Self::Illegal | Self::OutOfRolls | Self::TooMuchMemory => 422,
            Self::TooFast | Self::TooManyWrongCodes => 429,
            Self::Internal => 500,
            Self::Storage | Self::TooManyTables | Self::TooManySockets | Self::Busy => 503,
        }
    }

    /// A refusal of this kind. `message` is one line for a player.
    pub fn because(self, message: impl ToString) -> Refusal {
        Refusal { reason: self, message: message.to_string() }
    }
}

/// A request that was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// Its kind.
    #[serde(rename = "code")]
    pub reason: Reason,
    /// One line for a player.
    pub message: String,
}

impl Refusal {
    /// The refusal that a failure of the saved games comes to.
    pub fn of_store(error: StoreError, words: Words) -> Self {
        Error::from(error).worded(words)
    }

    /// The body of an answer: `{"error": {"code": ..., "message": ...}}`.
    pub fn to_json(&self) -> String {
        format!(r#"{{"error":{}}}"#, crate::to_json(self))
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// A refusal that has not been worded yet.
#[derive(Clone, Debug)]
pub(crate) enum Error {
    Table(TableError),
    Party(PartyError),
    NoParty,
    TooManyPartyTables(usize),
    /// A list of prizes was asked of another game than mooncake.
    NoPrizes,
    Store(Trouble),
    Advice(AdviceError),
    Puzzle(PuzzleError),
    Position(PositionError),
    RivalsPosition(PositionError),
    Name(NameError),
    NewName(NewNameError),
    NameTooLong(usize),
    /// A change was not made, because it could not be stored.
    NotSaved(Trouble),
    /// The table has caught up with another window.
    Overtaken,
    NoTable,
    OldSeatLink,
    TooManyTables(usize),
    ReviewTooSoon,
    OtherPuzzle,
    Challenge(ChallengeError),
    DayToCome(jiff::civil::Date),
    NoToken,
    BadToken,
    HostOnly,
    WrongHostKey,
    NotInvited,
    WrongInvitation,
    NoRoomForGuests,
    NoRoute,
    WrongMethod,
    Busy,
    TooManyQuestions,
    TooManyNewTables(usize),
    Cancelled,
    Failed,
    /// What only a program can send. The text is for its author, and stays English.
    Malformed(String),
    /// It has its words already.
    Refused(Refusal),
}

impl Error {
    /// serde quotes a wrong value whole and as it came, so a long `why` loses its middle.
    pub(crate) fn malformed(why: impl ToString) -> Self {
        const KEPT: usize = 300;
        let mut why = why.to_string().replace(char::is_control, "?");
        if why.len() > 2 * KEPT {
            let start = (0..=KEPT).rfind(|&at| why.is_char_boundary(at)).unwrap_or(0);
            let end = (why.len() - KEPT..).find(|&at| why.is_char_boundary(at)).unwrap_or(start);
            why = format!("{}...{}", &why[..start], &why[end..]);
        }
        Self::Malformed(why)
    }

    pub(crate) fn worded(self, words: Words) -> Refusal {
        let (reason, message) = match self {
            Self::Table(error) => (table_reason(&error), error.worded(words)),
            Self::Party(PartyError::Table(error)) => return Self::Table(error).worded(words),
            Self::Party(error) => (party_reason(&error), error.worded(words)),
            Self::NoParty => (Reason::NoTable, say!(words, "party-not-found")),
            Self::TooManyPartyTables(most) => {
                (Reason::TooManyTables, say!(words, "party-too-many-tables", most))
            }
            Self::NoPrizes => (Reason::Illegal, dicecup_view::no_handout(words)),
            Self::Store(error) => (store_reason(&error), error.without_path().worded(words)),
            Self::Advice(error) => (advice_reason(&error), error.worded(words)),
            Self::Puzzle(error) => (Reason::Illegal, error.worded(words)),
            Self::Position(error) => (Reason::Illegal, error.worded(words)),
            Self::RivalsPosition(error) => {
                (Reason::Illegal, say!(words, "app-rivals-card", fault = error.worded(words)))
            }
            Self::Name(error) => (Reason::Illegal, error.worded(words)),
            Self::NewName(error) => (Reason::Illegal, error.worded(words)),
            Self::NameTooLong(most) => (Reason::Illegal, say!(words, "app-name-too-long", most)),
            Self::NotSaved(error) => (
                Reason::Storage,
                say!(words, "app-not-done", cause = error.without_path().worded(words)),
            ),
            Self::Overtaken => (Reason::Stale, say!(words, "app-overtaken")),
            Self::NoTable => (Reason::NoTable, say!(words, "app-no-table")),
            Self::OldSeatLink => (Reason::NotAllowed, say!(words, "app-old-seat-link")),
            Self::TooManyTables(most) => {
                (Reason::TooManyTables, say!(words, "app-too-many-tables", most))
            }
            Self::ReviewTooSoon => (Reason::Illegal, say!(words, "app-review-too-soon")),
            Self::OtherPuzzle => (Reason::Stale, say!(words, "app-other-puzzle")),
            Self::Challenge(error) => (Reason::Illegal, error.worded(words)),
            Self::DayToCome(day) => (
                Reason::Illegal,
                say!(words, "daily-to-come", date = dicecup_view::date(words, day)),
            ),
            Self::NoToken => (Reason::NoToken, say!(words, "app-no-token")),
            Self::BadToken => (Reason::NoToken, say!(words, "app-bad-token")),
            Self::HostOnly => (Reason::HostOnly, say!(words, "app-host-only")),
            Self::WrongHostKey => (Reason::HostOnly, say!(words, "app-wrong-host-key")),
            Self::NotInvited => (Reason::NotAllowed, say!(words, "app-not-invited")),
            Self::WrongInvitation => (Reason::NotAllowed, say!(words, "app-wrong-invitation")),
            Self::NoRoomForGuests => (Reason::Storage, say!(words, "app-no-room-for-guests")),
            Self::NoRoute => (Reason::NotFound, say!(words, "app-no-route")),
            Self::WrongMethod => (Reason::WrongMethod, say!(words, "app-wrong-method")),
            Self::Busy => (Reason::Busy, say!(words, "app-busy")),
            Self::TooManyNewTables(most) => {
                (Reason::TooManyTables, say!(words, "app-too-many-new-tables", most))
            }
            Self::TooManyQuestions => (Reason::Busy, say!(words, "app-too-many-questions")),
            Self::Cancelled => (Reason::Cancelled, SolveError::Cancelled.worded(words)),
            Self::Failed => (Reason::Internal, say!(words, "app-failed")),
            Self::Malformed(why) => (Reason::BadRequest, why),
            Self::Refused(refusal) => return refusal,
        };
        Refusal { reason, message }
    }
}

fn table_reason(error: &TableError) -> Reason {
    match error {
        TableError::Stale => Reason::Stale,
        TableError::NotYourTurn => Reason::NotYourTurn,
        TableError::NotTheCreator | TableError::NotAPlayer => Reason::NotAllowed,
        TableError::SeatTaken | TableError::NoHints => Reason::NotAllowed,
        TableError::CreatorIsHere | TableError::Removed => Reason::NotAllowed,
        TableError::OutOfRolls => Reason::OutOfRolls,
        _ => Reason::Illegal,
    }
}

fn party_reason(error: &PartyError) -> Reason {
    match error {
        PartyError::Stale => Reason::Stale,
        PartyError::NotTheHost => Reason::NotAllowed,
        _ => Reason::Illegal,
    }
}

fn store_reason(error: &StoreError) -> Reason {
    match error {
        StoreError::NoGame(_) | StoreError::NoPlayer(_) => Reason::NotFound,
        StoreError::SameTable(..) | StoreError::BotsName(_) => Reason::Illegal,
        _ => Reason::Storage,
    }
}

fn advice_reason(error: &AdviceError) -> Reason {
    match error {
        AdviceError::Solve(SolveError::Cancelled) => Reason::Cancelled,
        AdviceError::Solve(_) => Reason::TooMuchMemory,
        _ => Reason::Illegal,
    }
}

macro_rules! causes {
    ($($cause:ty => $make:expr,)+) => {
        $(impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                $make(cause.into())
            }
        })+
    };
}

causes! {
    TableError => Self::Table,
    PartyError => Self::Party,
    MoveError => Self::Table,
    SetupError => Self::Table,
    StoreError => Self::Store,
    Arc<StoreError> => Self::Store,
    AdviceError => Self::Advice,
    SolveError => Self::Advice,
    Refusal => Self::Refused,
}
