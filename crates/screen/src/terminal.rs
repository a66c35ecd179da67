//! The real terminal: taking it over, waiting on it, and always giving it back.

use std::io::{self, BufWriter, Stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, process, thread};

use dicecup_app::{App, Reason, Refusal};
use dicecup_words::{Words, say};
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, KeyCode, KeyModifiers, MouseEventKind,
};
use ratatui::crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};

use crate::paint::Look;
use crate::stack::{FullScreen, Start};

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// How long a frame may wait for keys typed ahead and for quick jobs, whose progress would flicker.
const GATHER: Duration = Duration::from_millis(3);

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

enum Message {
    Input(io::Result<Event>),
    /// Background work has ended.
    Wake,
    /// The program has been told to end.
    #[cfg(unix)]
    Signal,
}

/// Takes over the terminal until the player quits, or a signal tells the program to end.
pub fn run(app: Arc<App>, words: Words, start: Start) -> Result<(), Refusal> {
    let (sender, messages) = mpsc::channel();
    let waker = sender.clone();
    let wake = move || drop(waker.send(Message::Wake));
    let mut look = Look::from_environment();
    // Other languages need Unicode. An ASCII locale gives English, so this one was asked for.
    look.unicode |= words != Words::ENGLISH;
    let mut screen = FullScreen::new(app, words, start, look, wake)?;
    restore_on_panic();
    let ending = serve(&mut screen, sender, &messages);
    restore();
    ending.unwrap_or_else(|cause| {
        Err(Reason::Internal.because(say!(words, "screen-no-terminal", cause = cause.to_string())))
    })
}

/// If a signal made [`run`] return, ends the program as that signal usually does. Call it once
/// nothing is left to say.
pub fn pass_on_signal() {
    #[cfg(unix)]
    signals::pass_on();
}

fn serve(
    screen: &mut FullScreen,
    sender: Sender<Message>,
    messages: &Receiver<Message>,
) -> io::Result<Result<(), Refusal>> {
    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let mut terminal = take_over()?;
    thread::spawn(move || read_input(&sender));
    screen.advance(Instant::now());
    loop {
        draw(screen, &mut terminal)?;
        let mut message = wait(messages, screen.deadline());
        let frame_due = Instant::now() + GATHER;
        loop {
            match message {
                Some(Message::Input(event)) => take_input(screen, &mut terminal, &event?)?,
                Some(Message::Wake) | None => screen.advance(Instant::now()),
                #[cfg(unix)]
                Some(Message::Signal) => return Ok(Ok(())),
            }
            if let Some(ending) = screen.take_ending() {
                return Ok(ending);
            }
            message = match Instant::now() {
                now if now >= frame_due => None,
                now => wait(messages, Some(if screen.is_working() { frame_due } else { now })),
            };
            if message.is_none() {
                break;
            }
        }
    }
}

/// With no deadline this blocks, so an idle screen uses no CPU.
fn wait(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    match deadline {
        Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
        None => messages.recv().ok(),
    }
}

fn take_input(screen: &mut FullScreen, terminal: &mut Terminal, event: &Event) -> io::Result<()> {
    let chord = event.as_key_press_event().filter(|key| key.modifiers == KeyModifiers::CONTROL);
    match chord.map(|key| key.code) {
        Some(KeyCode::Char('l')) => *terminal = take_over()?,
        #[cfg(unix)]
        Some(KeyCode::Char('z')) => {
            signals::suspend()?;
            *terminal = take_over()?;
        }
        _ => screen.handle(event, Instant::now()),
    }
    Ok(())
}

fn draw(screen: &mut FullScreen, terminal: &mut Terminal) -> io::Result<()> {
    // Another thread may be restoring the terminal, and no frame must land after that.
    let _writing = io::stdout().lock();
    if TAKEN_OVER.load(Ordering::SeqCst) {
        terminal.draw(|frame| screen.draw(frame.buffer_mut()))?;
    }
    Ok(())
}

fn read_input(sender: &Sender<Message>) {
    use MouseEventKind::{Drag, Moved, Up};
    loop {
        let event = event::read();
        if matches!(&event, Ok(Event::Mouse(mouse)) if matches!(mouse.kind, Moved | Drag(_) | Up(_)))
        {
            continue;
        }
        let failed = event.is_err();
        if sender.send(Message::Input(event)).is_err() || failed {
            return;
        }
    }
}

fn take_over() -> io::Result<Terminal> {
    let mut out = io::stdout().lock();
    if !TAKEN_OVER.swap(true, Ordering::SeqCst) {
        enable_raw_mode()?;
        execute!(out, EnterAlternateScreen, EnableMouseCapture)?;
        // Old Windows consoles lack this, and can do without.
        let _ = execute!(out, EnableBracketedPaste);
    }
    execute!(out, Clear(ClearType::All))?;
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))
}

/// Each step is tried even if the last one failed: there is nobody left to tell.
fn restore() {
    let mut out = io::stdout().lock();
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

/// A panic on any thread ends the program, with its message on the ordinary screen.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
        process::exit(101);
    }));
}

#[cfg(unix)]
mod signals {
    use std::sync::OnceLock;
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Message;

    static CAUGHT: OnceLock<i32> = OnceLock::new();

    /// The first signal closes the screen, so that an unsaved game can be printed. A second one
    /// does not wait for that.
    pub(super) fn listen(sender: Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
        thread::spawn(move || {
            for signal in &mut signals {
                if CAUGHT.set(signal).is_ok() {
                    // Nobody listens if the screen has closed already.
                    let _ = sender.send(Message::Signal);
                } else {
                    super::restore();
                    pass_on();
                }
            }
        });
        Ok(())
    }

    pub fn pass_on() {
        if let Some(&signal) = CAUGHT.get() {
            let _ = emulate_default_handler(signal);
        }
    }

    /// Returns when the shell brings the program back.
    pub fn suspend() -> io::Result<()> {
        super::restore();
        raise(SIGTSTP)
    }
}
