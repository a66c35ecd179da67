//! What the stats say of how a player chooses: their habits, their skill, and their rivals.

use dicecup_coach::{Habit, Level, Unit};
use dicecup_rules::GameKind;
use dicecup_store::{HabitCost, Rival, Stats};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::numbers::amount;
use crate::titles::level_word;

/// How many habits, and how many rivals, a printed record has.
const PRINTED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HabitInfo {
    pub name: Habit,
    pub title: String,
}

/// One of a player's `habits`, in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HabitLine {
    /// None for the errors that are unsorted.
    pub habit: Option<Habit>,
    pub title: String,
    pub points: f64,
    /// `4.1 points a game`.
    pub cost: String,
    pub over_time: Vec<Option<f64>>,
    /// A figure for each of those runs.
    pub figures: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SkillView {
    /// Rounded.
    pub skill: u32,
    /// `72 of 100, between the casual (59) and expert (100) bots`.
    pub text: String,
    /// Under house rules, a warning that the bots' figures are for the usual rules.
    pub note: Option<String>,
}

/// Every habit that has a lesson and drills.
pub fn habits(words: Words) -> Vec<HabitInfo> {
    Habit::all().map(|name| HabitInfo { name, title: habit_title(words, name.name()) }).collect()
}

/// What to say beside the stats while the errors of some games are still to be counted.
pub fn counting(words: Words, games: u32) -> Option<String> {
    (games > 0).then(|| say!(words, "record-counting", games))
}

pub(crate) fn habit_title(words: Words, name: &str) -> String {
    say!(words, "habit-*" = name)
}

/// A mean of errors, in the game's unit.
pub(crate) fn error_figure(words: Words, game: GameKind, errors: f64) -> String {
    amount(words, errors, if game == GameKind::Duel { Unit::Wins } else { Unit::Points })
}

/// `21.4 points a game`.
pub(crate) fn errors_each(words: Words, game: GameKind, errors: f64) -> String {
    let (is_duel, errors) = (game == GameKind::Duel, error_figure(words, game, errors));
    say!(words, "record-errors-each", is_duel, errors)
}

/// The costliest first. Those that would show as nothing are left out.
pub(crate) fn habit_lines(words: Words, stats: &Stats) -> Vec<HabitLine> {
    let figure = |errors| error_figure(words, stats.game, errors);
    let line = |cost: &HabitCost| HabitLine {
        habit: cost.name.parse().ok(),
        title: habit_title(words, &cost.name),
        points: cost.points,
        over_time: cost.over_time.clone(),
        cost: errors_each(words, stats.game, cost.points),
        figures: cost.over_time.iter().map(|run| run.map_or_else(|| "-".into(), figure)).collect(),
    };
    stats.habits.iter().filter(|cost| figure(cost.points) != figure(0.0)).map(line).collect()
}

pub(crate) fn skill(words: Words, stats: &Stats) -> Option<SkillView> {
    let skill = stats.skill?.round() as u32;
    let bots = Level::ALL
        .into_iter()
        .filter_map(|bot| Some((level_word(words, bot), bot.skill(stats.game)?)));
    let (above, above_skill) = bots.clone().find(|&(_, other)| other >= skill)?;
    let text = match bots.rev().find(|&(_, other)| other < skill) {
        _ if above_skill == skill => say!(words, "skill-level", skill, bot = above),
        Some((below, below_skill)) => {
            say!(words, "skill-between", skill, below, below_skill, above, above_skill)
        }
        None => say!(words, "skill-below", skill, above, above_skill),
    };
    let note = (!stats.rules.rules.is_usual()).then(|| say!(words, "skill-house"));
    Some(SkillView { skill, text, note })
}

pub(crate) fn rival_lines(words: Words, stats: &Stats) -> Vec<String> {
    let line = |Rival { name, wins, losses, ties, .. }: &Rival| {
        say!(words, "record-rival", name, wins, losses, ties)
    };
    stats.rivals.iter().map(line).collect()
}

/// The rows that these add to a printed record.
pub(crate) fn report(words: Words, stats: &Stats) -> Vec<(String, String)> {
    let mut habits = Vec::new();
    for line in habit_lines(words, stats).iter().filter(|it| it.habit.is_some()).take(PRINTED) {
        habits.push(say!(words, "record-habit", habit = line.title, cost = line.cost));
        if line.figures.len() > 1 {
            let runs = say!(words, "record-oldest-first", figures = line.figures.join(" "));
            habits.push(format!("  {runs}"));
        }
    }
    let skill = skill(words, stats).into_iter().flat_map(|it| [Some(it.text), it.note]);
    let sections = [
        (say!(words, "record-skill"), skill.flatten().collect()),
        (say!(words, "record-habits"), habits),
        (
            say!(words, "record-rivals"),
            rival_lines(words, stats).into_iter().take(PRINTED).collect(),
        ),
    ];
    let mut rows = Vec::new();
    for (mut label, texts) in sections {
        rows.extend(texts.into_iter().map(|text| (std::mem::take(&mut label), text)));
    }
    rows
}
