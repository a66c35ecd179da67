//! The full screen in a pseudo-terminal, for what it stores.

use std::path::Path;

use regex_lite::Regex;

use crate::pty::{self, Pty};

pub struct Screen(Pty);

impl Screen {
    pub fn open(binary: &Path, home: &Path) -> Self {
        let mut screen = Self(Pty::spawn(pty::open(), pty::command(binary, home)));
        screen.wait_for(r"\? help");
        screen
    }

    /// Takes `"KEYS" until PATTERN`, with the keys as a JSON string.
    pub fn press(&mut self, step: &str) {
        let (keys, pattern) = step.split_once(" until ").unwrap();
        self.0.send(&serde_json::from_str::<String>(keys).unwrap());
        self.wait_for(pattern);
    }

    fn wait_for(&mut self, pattern: &str) {
        let wanted = Regex::new(pattern).unwrap();
        while !wanted.is_match(&self.0.contents()) {
            assert!(self.0.read().is_some(), "no {pattern} in:\n{}", self.0.contents());
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.0.child.kill();
        let _ = self.0.child.wait();
    }
}
