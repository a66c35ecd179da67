//! A call that is wrong.

/// A wrong call, as opposed to a failure while carrying out a right one.
#[derive(Debug)]
pub struct Usage(String);

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// An error that ends the program with exit code 2.
pub fn usage(reason: impl ToString) -> anyhow::Error {
    Usage(reason.to_string()).into()
}
