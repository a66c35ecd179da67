//! Why a table refuses.

use dicecup_rules::{Category, MoveError, Name, ParseError, SetupError};

use crate::seat::Seat;

pub(crate) type Result<T> = std::result::Result<T, TableError>;

/// Why a request was not carried out. The words for each case are in the catalogue.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum TableError {
    Setup(SetupError),
    Move(MoveError),
    Parse(ParseError),
    /// The request was made before the last move or change of seats.
    Stale,
    NotYourTurn,
    NotTheCreator,
    /// The creator has not been away for long enough to be replaced.
    CreatorIsHere,
    /// The device was removed from the lobby.
    Removed,
    NoSuchName(Name),
    NotAPlayer,
    NotBegun,
    AlreadyBegun,
    NotOver,
    Full(SetupError),
    NoSuchSeat(usize),
    SeatTaken,
    DiceAreGenerated,
    DiceAreReal,
    /// A change of settings cannot switch between real dice and generated ones.
    DiceAreSettled,
    /// The faces of a scripted game have run out.
    OutOfRolls,
    NothingToUndo,
    UndoTooLate,
    /// Reopening it would make it practice, and cost its player the day.
    DailyIsSettled,
    /// A daily game or a challenge would no longer be like everyone else's.
    ContestIsFixed,
    TryIsUsedUp,
    NothingToRedo,
    OnlyWithRealDice,
    /// A bot's dice are generated, and cannot be corrected.
    BotsTurnStands,
    /// A correction would make this player's later turn illegal.
    BreaksLaterTurn {
        player: Seat,
        turn: usize,
        category: Option<Category>,
    },
    /// What was typed, and the names that it could have been.
    NoSuchPlayer {
        text: String,
        names: Vec<Name>,
    },
    NoHints,
    NoChoice,
    CannotBeAutomatic,
    GoalTooHigh,
}

impl From<SetupError> for TableError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<MoveError> for TableError {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}

impl From<ParseError> for TableError {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}
