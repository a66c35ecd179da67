//! Why a table refuses a request, in the reader's language.

use dicecup_coach::AdviceError;
use dicecup_table::{Settings, TableError};
use dicecup_words::{Words, say};

use crate::names::shown_name;
use crate::refusal::Worded;

impl Worded for TableError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::Setup(error) => error.worded(words),
            Self::Move(error) => error.worded(words),
            Self::Parse(error) => error.worded(words),
            Self::Stale => say!(words, "table-stale"),
            Self::NotYourTurn => say!(words, "table-not-your-turn"),
            Self::NotTheCreator => say!(words, "table-not-the-creator"),
            Self::CreatorIsHere => say!(words, "table-creator-is-here"),
            Self::Removed => say!(words, "table-removed"),
            Self::NoSuchName(name) => say!(words, "table-no-such-name", name),
            Self::NotAPlayer => say!(words, "table-not-a-player"),
            Self::NotBegun => say!(words, "table-not-begun"),
            Self::AlreadyBegun => say!(words, "table-already-begun"),
            Self::NotOver => say!(words, "table-not-over"),
            Self::Full(rule) => say!(words, "table-full", rule = rule.worded(words)),
            Self::NoSuchSeat(seat) => say!(words, "table-no-such-seat", seat),
            Self::SeatTaken => say!(words, "table-seat-taken"),
            Self::DiceAreGenerated => say!(words, "table-dice-are-generated"),
            Self::DiceAreReal => say!(words, "table-dice-are-real"),
            Self::DiceAreSettled => say!(words, "table-dice-are-settled"),
            Self::OutOfRolls => say!(words, "table-out-of-rolls"),
            Self::NothingToUndo => say!(words, "table-nothing-to-undo"),
            Self::UndoTooLate => say!(words, "table-undo-too-late"),
            Self::DailyIsSettled => say!(words, "daily-is-settled"),
            Self::TryIsUsedUp => say!(words, "contest-is-used-up"),
            Self::ContestIsFixed => say!(words, "contest-is-fixed"),
            Self::NothingToRedo => say!(words, "table-nothing-to-redo"),
            Self::OnlyWithRealDice => say!(words, "table-only-with-real-dice"),
            Self::BotsTurnStands => say!(words, "table-bots-turn-stands"),
            Self::BreaksLaterTurn { player, turn, category: Some(category) } => {
                let name = shown_name(words, &player.name, !player.is_a_persons());
                let title = crate::titles::box_title(words, *category);
                say!(words, "table-breaks-later-box", name, turn, title)
            }
            Self::BreaksLaterTurn { player, turn, .. } => {
                let name = shown_name(words, &player.name, !player.is_a_persons());
                say!(words, "table-breaks-later-throw", name, turn)
            }
            Self::NoSuchPlayer { text, names } => {
                say!(words, "table-no-such-player", text, names = words.either(names))
            }
            Self::NoHints => say!(words, "table-no-hints"),
            Self::NoChoice => AdviceError::NoChoice.worded(words),
            Self::CannotBeAutomatic => say!(words, "table-cannot-be-automatic"),
            Self::GoalTooHigh => say!(words, "table-goal-too-high", most = Settings::HIGHEST_GOAL),
        }
    }
}
