//! What the coach plays for, and the live chance of it.

use dicecup_coach::{Goal, WinChances};
use dicecup_rules::{Game, Name, excerpt, fold};
use dicecup_table::Settings;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::numbers::short_percent;
use crate::phrases::capitalised;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalChoice {
    /// None for a total that is still to be typed, and read by [`read_total`].
    pub goal: Option<Goal>,
    pub label: String,
}

/// The live chances as the coach works them out, in no language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChanceFigures {
    pub goal: Goal,
    pub chances: Vec<f64>,
    pub exact: bool,
}

/// Each player's chance of the win, or a solo player's chance of their goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChancesView {
    pub chances: Vec<f64>,
    /// False if they are estimates, as the title then says.
    pub exact: bool,
    /// `Win chance (estimate)`, `Chance of 250`.
    pub title: String,
    /// `43%`, `under 0.1%`.
    pub figures: Vec<String>,
    /// `43%`, `<0.1%`.
    pub short_figures: Vec<String>,
    /// The title and the figures, as a sentence.
    pub text: String,
    /// The same, with the goal spelt out.
    pub long_text: String,
}

impl ChanceFigures {
    /// What the coach `found` when it was asked about `goal`. Several players play for the win.
    pub fn new(goal: Goal, found: WinChances) -> Self {
        let goal = if found.chances.len() > 1 { Goal::Win } else { goal };
        Self { goal, chances: found.chances, exact: found.exact }
    }
}

pub fn chances(words: Words, found: &ChanceFigures, names: &[Name]) -> ChancesView {
    let ChanceFigures { goal, ref chances, exact } = *found;
    let figures: Vec<String> = chances.iter().map(|&chance| words.percent(chance)).collect();
    let title = chance_title(words, goal, exact);
    let with_name = |(name, chance)| say!(words, "chances-player", name, chance);
    let (all, long_title) = match goal {
        Goal::Total(total) => (figures.concat(), say!(words, "chances-total-long", total, exact)),
        _ => (words.commas(names.iter().zip(&figures).map(with_name)), title.clone()),
    };
    ChancesView {
        chances: chances.clone(),
        exact,
        short_figures: chances.iter().map(|&chance| short_percent(words, chance)).collect(),
        text: say!(words, "chances-text", title, figures = all),
        long_text: say!(words, "chances-text", title = long_title, figures = all),
        title,
        figures,
    }
}

/// `Chance of 250` for a total, and otherwise `Win chance`. An estimate is labelled.
pub fn chance_title(words: Words, goal: Goal, exact: bool) -> String {
    match goal {
        Goal::Total(total) => say!(words, "chances-total", total, exact),
        _ => say!(words, "chances-win", exact),
    }
}

/// `the most points`, `a total of 250`, `the win`.
pub fn goal_title(words: Words, goal: Goal) -> String {
    match goal {
        Goal::Points => say!(words, "goal-points"),
        Goal::Total(total) => say!(words, "goal-total", total),
        Goal::Win => say!(words, "goal-win"),
    }
}

/// The goals to offer in a game; none unless it has a card. `best` is the player's best score.
pub fn goals(words: Words, game: &Game, best: Option<u32>) -> Vec<GoalChoice> {
    if game.cards().is_none() {
        return Vec::new();
    }
    let plain =
        |goal| GoalChoice { goal: Some(goal), label: capitalised(&goal_title(words, goal)) };
    if game.seats() > 1 {
        return vec![plain(Goal::Points), plain(Goal::Win)];
    }
    let beat = |best: u32| GoalChoice {
        goal: Some(Goal::Total(best + 1)),
        label: say!(words, "goal-beat-best", best),
    };
    let own = GoalChoice { goal: None, label: say!(words, "goal-own-total") };
    [Some(plain(Goal::Points)), best.map(beat), Some(own)].into_iter().flatten().collect()
}

/// Reads `250`, `best`, `win` or `points`, or says why that is no goal in this game.
pub fn read_goal(words: Words, text: &str, game: &Game, best: Option<u32>) -> Result<Goal, String> {
    match fold(text).as_str() {
        _ if game.cards().is_none() => Err(say!(words, "goal-needs-card")),
        "points" => Ok(Goal::Points),
        "win" if game.seats() == 1 => Err(say!(words, "goal-needs-rival")),
        "win" => Ok(Goal::Win),
        "best" => best.map(|best| Goal::Total(best + 1)).ok_or_else(|| say!(words, "goal-no-best")),
        total if total.parse::<u32>().is_ok() => read_total(words, total).map(Goal::Total),
        other => Err(say!(words, "goal-unknown", text = excerpt(other))),
    }
}

/// Reads a final score to aim for.
pub fn read_total(words: Words, text: &str) -> Result<u32, String> {
    let total =
        fold(text).parse().ok().filter(|total| (1..=Settings::HIGHEST_GOAL).contains(total));
    total.ok_or_else(|| say!(words, "goal-out-of-range", highest = Settings::HIGHEST_GOAL))
}
