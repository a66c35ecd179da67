//! The `dicecup` program: arguments and wiring.

mod commands;
mod farewell;
mod language;
mod output;
mod progress;
mod qr;
mod spreadsheet;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::usage::{Usage, usage};

/// glibc's allocator keeps what each thread frees, so a server that had worked on many totals would
/// hold several times the coach's memory limit.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const WRONG_CALL: u8 = 2;

fn main() -> ExitCode {
    survive_file_size_limits();
    let prepared = language::prepare();
    let arguments = match commands::Cli::command().try_get_matches() {
        Ok(arguments) => arguments,
        // The message quotes the argument, which may hold control characters.
        Err(error) if error.use_stderr() => {
            let _ = write!(io::stderr(), "{}", output::inert(error.render()));
            return ExitCode::from(WRONG_CALL);
        }
        Err(help) => help.exit(),
    };
    let run = |()| {
        language::settle(&arguments)?;
        commands::Cli::from_arg_matches(&arguments).map_err(usage)?.run()
    };
    match prepared.and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::from(if error.is::<Usage>() { WRONG_CALL } else { 1 })
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// A write past a size limit would end the process. Caught, it fails like one to a full disk.
fn survive_file_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
