//! What must hold for any message that quotes the input.

use dicecup_view::Worded;
use dicecup_words::Words;

const LONGEST_MESSAGE: usize = 1_000;

/// A message is one short line, with nothing in it that could steer a terminal.
pub fn check_message(message: &str) {
    assert!(!message.is_empty() && message.chars().count() <= LONGEST_MESSAGE, "{message:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// The value, or none once the refusal has been checked in every language.
pub fn accepted<T>(result: Result<T, impl Worded>) -> Option<T> {
    if let Err(error) = &result {
        Words::all().for_each(|words| check_message(&error.worded(words)));
    }
    result.ok()
}
