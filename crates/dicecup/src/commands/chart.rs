//! `dicecup chart`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use dicecup_flowchart::{
    AtBreakpoint, Chart, DICE_GAME, Error, Finding, Function, MAX_FILE_BYTES, Problem, RunOptions,
    Stage, Verdict,
};
use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::output::Destination;
use crate::usage::usage;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Run a chart in this terminal
    Run {
        #[command(flatten)]
        source: Source,
        /// Give the same random numbers on every run
        #[arg(long, value_name = "N", conflicts_with = "rolls")]
        seed: Option<u64>,
        /// Use these faces in this order, as in "3 2 6", for each Random(6) + 1
        #[arg(long, value_name = "FACES")]
        rolls: Option<String>,
        /// End at a breakpoint and show the variables [default: pause on a terminal, else go on]
        #[arg(long)]
        stop_at_breakpoints: bool,
    },
    /// Check that a chart does what the duel asks
    Check {
        /// The Flowgorithm file (.fprg) or pseudocode to check [default: the bundled dice game]
        file: Option<PathBuf>,
        /// Check only as far as this stage of the tutorial, 1 to 6
        #[arg(long, value_name = "N", default_value_t = Stage::LAST)]
        stage: Stage,
        /// Take a breakpoint for the end of the chart
        #[arg(long)]
        stop_at_breakpoints: bool,
    },
    /// Print a chart as textbook pseudocode
    Pseudocode(Selection),
    /// Print a chart as an SVG picture
    Draw(Selection),
    /// Print a chart or pseudocode as a Flowgorithm file; save the dice game with --output dice-game.fprg
    Export {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        output: Destination,
    },
}

#[derive(clap::Args)]
struct Source {
    /// The Flowgorithm file (.fprg) or pseudocode to read [default: the bundled dice game]
    file: Option<PathBuf>,
    /// Take the dice game as it is at this stage of the tutorial, 1 to 6
    #[arg(long, value_name = "N", conflicts_with = "file")]
    stage: Option<Stage>,
}

#[derive(clap::Args)]
struct Selection {
    #[command(flatten)]
    source: Source,
    /// Show only this function
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    #[command(flatten)]
    output: Destination,
}

type Random = Box<dyn FnMut(u64) -> Result<u64, String>>;

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.action {
        Action::Run { source, seed, rolls, stop_at_breakpoints } => {
            let random = match rolls {
                Some(rolls) => scripted(&rolls)?,
                None => generated(seed)?,
            };
            let (input, output) = (io::stdin().lock(), io::stdout().lock());
            let echoes = input.is_terminal() && output.is_terminal();
            let at_breakpoint = match (stop_at_breakpoints, echoes) {
                (true, _) => AtBreakpoint::Stop,
                (false, true) => AtBreakpoint::Pause,
                (false, false) => AtBreakpoint::Pass,
            };
            let options = RunOptions::default().input_echoes(echoes).at_breakpoint(at_breakpoint);
            let outcome = source.load()?.run(input, output, random, options);
            outcome.map_err(|error| source.blame(error))
        }
        Action::Check { file, stage, stop_at_breakpoints } => {
            check(&Source { file, stage: Some(stage) }, stage, stop_at_breakpoints)
        }
        Action::Pseudocode(selection) => selection.show(Chart::pseudocode, Function::pseudocode),
        Action::Draw(selection) => selection.show(Chart::svg, Function::svg),
        Action::Export { source, output } => {
            let chart = source.load()?;
            // Flowgorithm may yet run what cannot be run here.
            if let Err(error) = chart.warnings() {
                source.warn(&error.into());
            }
            output.text(chart.xml())
        }
    }
}

fn check(source: &Source, stage: Stage, stop_at_breakpoints: bool) -> anyhow::Result<()> {
    let report = source.load()?.check(stage, stop_at_breakpoints, |_| true);
    let report = report.map_err(|error| source.blame(error))?;
    let findings: String = report.findings.iter().map(finding).collect();
    let (name, scope) = match stage {
        Stage::LAST => (source.name(), "the duel".to_owned()),
        _ => (source.name(), format!("stage {stage}")),
    };
    let summary = match report.verdict() {
        Verdict::Right => format!("\n{name} does what {scope} asks.\n"),
        Verdict::Unsure => format!(
            "\nNo fault was found, but the check could not tell whether {name} does all that {scope} asks.\n"
        ),
        Verdict::Fault => String::new(),
    };
    // A closed pipe must not hide a fault from the exit code.
    let printed = crate::output::text(findings + &summary);
    ensure!(report.verdict() != Verdict::Fault, "{name} does not yet do what {scope} asks");
    printed
}

fn finding(Finding { subject, verdict, reason, example, .. }: &Finding) -> String {
    let mut text = match verdict {
        Verdict::Right => format!("{subject}: right\n"),
        Verdict::Unsure => format!("{subject}: could not tell\n    {reason}\n"),
        Verdict::Fault => format!("{subject}: FAULT\n    {reason}\n"),
    };
    if let Some(example) = example {
        text += &format!("    To see it: {example}\n");
        if let Some(rolls) = example.rolls() {
            text += &format!("    Give `chart run` those dice with --rolls \"{rolls}\"\n");
        }
    }
    text
}

impl Source {
    /// Reads the chart, and warns of its unfinished parts.
    fn load(&self) -> anyhow::Result<Chart> {
        let bytes = match (&self.file, self.stage) {
            (Some(path), _) => dicecup_system::read_file(path, MAX_FILE_BYTES)
                .with_context(|| format!("cannot read {}", self.name()))?,
            (None, Some(stage)) if stage != Stage::LAST => stage.pseudocode().into(),
            (None, _) => DICE_GAME.into(),
        };
        let chart = Chart::parse(&bytes).map_err(|error| self.blame(error))?;
        chart.warnings().iter().flatten().for_each(|warning| self.warn(warning));
        Ok(chart)
    }

    fn warn(&self, warning: &Problem) {
        let _ = writeln!(io::stderr(), "dicecup: warning: {}, {warning}", self.name());
    }

    fn name(&self) -> String {
        let path = self.file.as_deref().unwrap_or(Path::new("dice-game.fprg"));
        path.to_string_lossy().replace(char::is_control, "\u{fffd}")
    }

    fn blame(&self, error: Error) -> anyhow::Error {
        match error {
            Error::Io(_) => error.into(),
            Error::AtLine { .. } => anyhow!("{}, {error}", self.name()),
            _ => anyhow!("{}: {error}", self.name()),
        }
    }
}

impl Selection {
    fn show(&self, all: fn(&Chart) -> String, one: fn(&Function) -> String) -> anyhow::Result<()> {
        let chart = self.source.load()?;
        self.output.text(match &self.function {
            Some(name) => one(chart.function(name).map_err(usage)?),
            None => all(&chart),
        })
    }
}

fn scripted(rolls: &str) -> anyhow::Result<Random> {
    let faces = dicecup_rules::parse_faces(rolls);
    let mut faces = faces.map_err(|error| usage(format!("--rolls: {error}")))?.into_iter();
    Ok(Box::new(move |below| {
        if below != 6 {
            return Err(format!("--rolls answers only Random(6), not Random({below}); use --seed"));
        }
        let face = faces.next().ok_or("the faces given with --rolls have run out")?;
        Ok(u64::from(face.get()) - 1)
    }))
}

fn generated(seed: Option<u64>) -> anyhow::Result<Random> {
    let seed = seed.map_or_else(getrandom::u64, Ok);
    let seed = seed.map_err(|error| anyhow!("the system gave no random numbers: {error}"))?;
    let mut generator = ChaCha12Rng::seed_from_u64(seed);
    Ok(Box::new(move |below| {
        // Draws past the last whole multiple of `below` would favour the low numbers.
        let fair = u64::MAX - u64::MAX % below;
        loop {
            let draw = generator.next_u64();
            if draw < fair {
                return Ok(draw % below);
            }
        }
    }))
}
