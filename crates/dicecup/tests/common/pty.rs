//! A pseudo-terminal, and the screen that a real one would show.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A program that runs at 80x24.
pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    /// Dropping it hangs up.
    #[allow(dead_code)]
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

pub fn command(program: impl AsRef<OsStr>, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.env("DICECUP_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("NO_COLOR");
    command
}

pub fn open() -> PtyPair {
    native_pty_system().openpty(PtySize::default()).unwrap()
}

pub fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

impl Pty {
    pub fn spawn(PtyPair { master, slave }: PtyPair, command: CommandBuilder) -> Self {
        let child = slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..read].to_vec());
            }
        });
        let parser = vt100::Parser::new(cells(24), cells(80), 0);
        Self { child, keys: master.take_writer().unwrap(), master, parser, output }
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn contents(&self) -> String {
        self.parser.screen().contents()
    }

    /// Takes in more output and gives it, unless the program has ended.
    #[track_caller]
    pub fn read(&mut self) -> Option<Vec<u8>> {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                Some(bytes)
            }
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => panic!("stuck at:\n{}", self.contents()),
        }
    }
}
