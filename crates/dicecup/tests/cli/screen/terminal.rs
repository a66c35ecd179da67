//! The program in a pseudo-terminal, which it must leave as it found it.

use portable_pty::{CommandBuilder, ExitStatus, MasterPty, PtySize};

use super::pty::{self, Pty, cells, command};
use crate::support::{BINARY, Home};

pub struct Terminal {
    /// Every byte that the program has written.
    pub received: Vec<u8>,
    pty: Pty,
    first_modes: String,
}

/// The line discipline's settings: echo, raw mode and the like.
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

impl Terminal {
    /// Runs `dicecup ARGS` at 80x24, until its first frame.
    pub fn open(home: &Home, args: &str) -> Self {
        let mut command = command(BINARY, home.path());
        command.args(args.split_whitespace());
        Self::spawn(command)
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let mut terminal = Self::start(command);
        terminal.wait_for("? help");
        assert!(terminal.pty.parser.screen().alternate_screen());
        assert_ne!(modes(terminal.pty.master.as_ref()), terminal.first_modes);
        terminal
    }

    /// Runs a command that need not open the full screen.
    pub fn start(command: CommandBuilder) -> Self {
        let pair = pty::open();
        let first_modes = modes(pair.master.as_ref());
        Self { received: Vec::new(), pty: Pty::spawn(pair, command), first_modes }
    }

    pub fn process_id(&self) -> u32 {
        self.pty.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty.send(keys);
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.pty.parser.set_size(cells(rows), cells(cols));
        self.pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Takes in more output, unless the program has ended.
    #[track_caller]
    fn read(&mut self) -> bool {
        self.pty.read().map(|bytes| self.received.extend(bytes)).is_some()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_for_all(&[text])
    }

    #[track_caller]
    pub fn wait_for_all(&mut self, texts: &[&str]) -> &mut Self {
        loop {
            let screen = self.pty.contents();
            if texts.iter().all(|text| screen.contains(text)) {
                return self;
            }
            assert!(self.read(), "it ended without {texts:?}:\n{screen}");
        }
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        while self.read() {}
        let screen = self.pty.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes(self.pty.master.as_ref()), self.first_modes);
        self.pty.child.wait().unwrap()
    }
}
