//! Why something is refused, in the reader's language. A case that is not named here
//! is [retold](Words::retell) from the library's own English.

use dicecup_coach::{AdviceError, PuzzleError, SolveError, StandingsError};
use dicecup_dice::ProofError;
use dicecup_rules::{
    GameKind, MoveError, Name, NameError, NewNameError, ParseError, PositionError, SetupError,
};
use dicecup_store::StoreError;
use dicecup_words::{Words, say};

use crate::phrases::faces;
use crate::proof::ProofStatus;
use crate::titles::game_word;

pub trait Worded {
    /// One line for a player, with no capital or full stop; [`sentence`](crate::sentence) adds them.
    fn worded(&self, words: Words) -> String;
}

impl Worded for MoveError {
    fn worded(&self, words: Words) -> String {
        match *self {
            Self::GameOver => say!(words, "refused-game-over"),
            Self::RollDue => say!(words, "refused-roll-due"),
            Self::ChoiceDue => say!(words, "refused-choice-due"),
            Self::OutOfPlace => say!(words, "refused-out-of-place"),
            Self::DiceCount { expected, found } => {
                say!(words, "refused-dice-count", expected, found)
            }
            Self::DieNotRolled { face, showing } => {
                say!(words, "refused-not-rolled", face, showing)
            }
            Self::KeptAll => say!(words, "refused-kept-all"),
            Self::NoRerolls => say!(words, "refused-no-rerolls"),
            Self::NoSuchBox(it) => {
                say!(words, "refused-no-such-box", category = words.box_word(it))
            }
            Self::BoxFilled(it) => say!(words, "refused-box-filled", category = words.box_word(it)),
            Self::JokerNeedsUpper(it) => {
                say!(words, "refused-joker-upper", category = words.box_word(it))
            }
            Self::OutOfOrder(it) => {
                say!(words, "house-out-of-order", category = words.box_word(it))
            }
            Self::JokerNeedsLower => say!(words, "refused-joker-lower"),
            Self::ImpossibleEntry(entry) => {
                let (points, bonus) = (entry.points, entry.five_alike_bonus);
                say!(
                    words,
                    "refused-entry",
                    points,
                    category = words.box_word(entry.category),
                    bonus
                )
            }
            Self::NoRoom => say!(words, "refused-no-room"),
            Self::TooFewLeft => say!(words, "refused-too-few-left"),
            Self::NotInGame => say!(words, "refused-not-in-game"),
            Self::FixedOrder => say!(words, "refused-fixed-order"),
            Self::IncompleteOrder => say!(words, "refused-incomplete-order"),
            Self::BoxOpen(it) => say!(words, "refused-box-open", category = words.box_word(it)),
            Self::NoSuchThrow(number) => say!(words, "refused-no-such-throw", number),
            Self::AlreadySo => say!(words, "refused-already-so"),
            Self::BreaksLaterTurn { seat: None, .. } => say!(words, "refused-breaks-later-game"),
            Self::TooManyCorrections(most) => say!(words, "refused-too-many-corrections", most),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for ParseError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::Face(text) => say!(words, "refused-face", text),
            Self::TooManyDice(count) => say!(words, "refused-too-many-dice", count),
            Self::Unknown { what, text, choices } => {
                let what = match *what {
                    "a move" => "move",
                    "a box" => "box",
                    "a game" => "game",
                    "a game of the duel" => "duel-game",
                    "a joker rule" => "joker",
                    _ => return words.retell(&self.to_string()),
                };
                say!(
                    words,
                    "refused-unknown-*" = what,
                    text,
                    choices = words.retell_choices(choices)
                )
            }
            Self::Ambiguous { text, choices } => {
                say!(words, "refused-ambiguous", text, choices = words.retell_choices(choices))
            }
            Self::Incomplete(how) => match how.split_once(" needs ") {
                Some((verb @ ("roll" | "keep" | "score" | "write"), _)) => {
                    say!(words, "refused-incomplete-*" = verb)
                }
                _ => words.retell(&self.to_string()),
            },
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for SetupError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::Seats { game: GameKind::BoBing, seats: seats @ 3.. } => {
                say!(words, "refused-seats-bobing", seats)
            }
            Self::Seats { game, seats } => {
                match (game_word(words, *game), game.seats().into_inner()) {
                    (game, (fewest, most)) if fewest < most => {
                        say!(words, "refused-seats-range", game, fewest, most, seats)
                    }
                    (game, (_, most)) => say!(words, "refused-seats", game, most, seats),
                }
            }
            Self::SameName(name) => say!(words, "refused-same-name", name),
            Self::NoJoker(game) => say!(words, "refused-no-joker", game = game_word(words, *game)),
            Self::NoFilipino(game) => {
                say!(words, "refused-no-filipino", game = game_word(words, *game))
            }
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for std::io::Error {
    fn worded(&self, words: Words) -> String {
        match self.kind() {
            std::io::ErrorKind::NotFound => say!(words, "command-no-such-file"),
            std::io::ErrorKind::PermissionDenied => say!(words, "command-not-permitted"),
            _ => self.to_string(),
        }
    }
}

impl Worded for NameError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::Empty => say!(words, "refused-name-empty"),
            Self::TooLong => say!(words, "refused-name-long", longest = Name::LONGEST),
            Self::Control => say!(words, "refused-name-control"),
            Self::Colon => say!(words, "refused-name-colon"),
            Self::Hash => say!(words, "refused-name-hash"),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for NewNameError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::Invisible => say!(words, "refused-name-invisible"),
            Self::LooksLike(name) => say!(words, "refused-name-looks-like", name),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for PositionError {
    fn worded(&self, words: Words) -> String {
        match *self {
            Self::NoSuchBox(category) => MoveError::NoSuchBox(category).worded(words),
            Self::Subtotal(upper) => say!(words, "refused-subtotal", upper),
            Self::YatzyOpen => say!(words, "house-yatzy-open"),
            Self::OutOfOrder { filled, open } => {
                let (filled, open) = (words.box_word(filled), words.box_word(open));
                say!(words, "house-filled-too-soon", filled, open)
            }
            Self::YahtzeeOpen => say!(words, "refused-yahtzee-open"),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for PuzzleError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::DiceCount(count) => say!(words, "refused-puzzle-dice", count),
            Self::Rerolls(count) => say!(words, "refused-puzzle-rerolls", count),
            Self::HouseRerolls { given, most, .. } => {
                say!(words, "house-too-many-rerolls", given, most)
            }
            Self::FullCard => say!(words, "refused-puzzle-full"),
            Self::Total(total) => say!(words, "refused-puzzle-total", total),
            Self::Unreadable(text) => say!(words, "refused-puzzle-unreadable", text),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for AdviceError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::LuckOnly => say!(words, "refused-luck-only"),
            Self::NoChoice => say!(words, "refused-no-choice"),
            Self::Standings(StandingsError::OutOfTurn { earlier, later, fewest, .. }) => {
                let possible = words.either(if fewest == earlier {
                    vec![earlier]
                } else {
                    vec![earlier, fewest]
                });
                say!(words, "refused-out-of-turn", earlier, possible, later)
            }
            Self::Solve(error) => error.worded(words),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for SolveError {
    fn worded(&self, words: Words) -> String {
        const MEGABYTE: usize = 1_000_000;
        match *self {
            Self::Cancelled => say!(words, "refused-cancelled"),
            Self::MemoryLimit { needed, limit } => {
                let (needed, limit) = (needed.div_ceil(MEGABYTE), limit / MEGABYTE);
                say!(words, "refused-memory", needed, limit)
            }
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for StoreError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::NoHome => say!(words, "refused-no-home"),
            Self::Folder { folder, cause } => {
                let (folder, cause) = (folder.display().to_string(), cause.worded(words));
                say!(words, "refused-folder", folder, cause)
            }
            Self::DiskFull => say!(words, "refused-disk-full"),
            Self::WriteRefused => say!(words, "refused-write"),
            Self::ReadOnly => say!(words, "refused-read-only"),
            Self::Damaged(cause) => say!(words, "refused-damaged", cause),
            Self::Newer(format) => say!(words, "refused-newer", format),
            Self::Conflict => say!(words, "refused-conflict"),
            Self::NoGame(id) => say!(words, "refused-no-game", id = id.to_string()),
            Self::NoPlayer(name) => say!(words, "refused-no-player", name),
            Self::BotsName(name) => say!(words, "refused-bots-name", name),
            Self::Closed => say!(words, "refused-stopping"),
            Self::SameTable(first, second) => say!(words, "refused-same-table", first, second),
            _ => words.retell(&self.to_string()),
        }
    }
}

impl Worded for ProofStatus {
    fn worded(&self, words: Words) -> String {
        match *self {
            Self::Sound => say!(words, "verified-sound"),
            Self::Unrevealed => say!(words, "verified-unrevealed"),
            Self::NoProof => say!(words, "verified-no-proof"),
            Self::Unsound(fault) => {
                let fault = match fault {
                    ProofError::WrongSecret => say!(words, "verified-wrong-secret"),
                    ProofError::WrongDice { fell, due, .. } => {
                        say!(words, "verified-wrong-dice", fell = faces(fell), due = faces(due))
                    }
                    ProofError::NoDice { .. } => say!(words, "verified-no-dice"),
                    _ => fault.to_string(),
                };
                say!(words, "verified-unsound", fault)
            }
        }
    }
}
