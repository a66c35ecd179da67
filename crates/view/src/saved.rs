//! Saved games, and each player's record in them.

use std::fmt::Display;
use std::iter::repeat;

use dicecup_rules::{Face, GameKind, Name};
use dicecup_store::{Rival, Stats, Summary};
use dicecup_table::{Code, Contest};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::contest::contest_title;
use crate::habits::{self, HabitLine, SkillView, error_figure, errors_each};
use crate::house::{rule_differences, rules_title};
use crate::names::{shown_name, shown_together};
use crate::phrases::sentence;
use crate::titles::game_title;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HistoryView {
    /// Newest first.
    pub games: Vec<HistoryLine>,
    /// Whether older games follow.
    pub more: bool,
    /// What to show in place of no games.
    pub if_empty: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HistoryLine {
    #[serde(flatten)]
    pub summary: Summary,
    pub title: String,
    /// `finished`, `unfinished` or `called off`.
    pub state: String,
    /// `Ann 212, Bob 180`.
    pub scores: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StatsView {
    pub stats: Vec<PlayerStats>,
    /// What to show in place of no stats.
    pub if_empty: String,
    /// While the errors of some games are still being counted, a sentence that says so.
    pub counting: Option<String>,
}

/// One player's record in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayerStats {
    #[serde(flatten)]
    pub stats: Stats,
    /// The game.
    pub title: String,
    /// What was played: `Games`, or for the duel `Matches`.
    pub games_title: String,
    /// How its rules differ from the usual.
    pub differences: Vec<String>,
    /// `21.4 points a game`.
    pub errors_text: Option<String>,
    /// A figure for each run of `errors_over_time`.
    pub error_figures: Vec<String>,
    pub habit_lines: Vec<HabitLine>,
    pub skill_view: Option<SkillView>,
    /// A line for each of `rivals`.
    pub rival_lines: Vec<String>,
    /// What the player's dice say, as a sentence.
    pub fairness: String,
    /// What to show in place of no best scores.
    pub if_no_best: String,
    /// The whole record ready to print, as labels and what stands beside them.
    pub report: Vec<(String, String)>,
}

pub fn history(words: Words, games: &[Summary], more: bool) -> HistoryView {
    let line = |game: &Summary| {
        let game = with_shown_names(words, game);
        let scores = game.players.iter().map(|seat| format!("{} {}", seat.name, seat.score));
        HistoryLine {
            title: match game.daily {
                Some(day) => contest_title(words, &Contest::Daily(day)),
                None => rules_title(words, &game.rules),
            },
            state: match game.called_off {
                true => say!(words, "saved-called-off"),
                false => say!(words, "saved-state", finished = game.finished),
            },
            scores: words.commas(scores),
            summary: game,
        }
    };
    HistoryView { games: games.iter().map(line).collect(), more, if_empty: no_games(words) }
}

fn with_shown_names(words: Words, game: &Summary) -> Summary {
    let stored: Vec<_> =
        game.players.iter().map(|it| (&it.name, it.bot.is_some() && !it.stand_in)).collect();
    let mut shown = game.clone();
    for (seat, name) in shown.players.iter_mut().zip(shown_together(words, &stored)) {
        seat.name = name;
    }
    shown
}

/// `No games yet.`
pub fn no_games(words: Words) -> String {
    say!(words, "saved-none")
}

/// What to know before deleting a game: `Ann and Bob are playing it at table BCDFG.`
pub fn being_played(words: Words, code: &Code, people: &[Name]) -> String {
    let names = words.list(people.iter().map(|name| shown_name(words, name, false)));
    let count = people.len();
    say!(words, "saved-being-played", names, count, code = code.to_string())
}

/// The warning that play is not being saved.
pub fn not_saved(words: Words, cause: impl Display) -> String {
    say!(words, "saved-not", cause = cause.to_string())
}

/// What is said when saving works again after [`not_saved`].
pub fn saved_again(words: Words) -> String {
    say!(words, "saved-again")
}

pub fn stats(words: Words, all: &[Stats]) -> StatsView {
    let stored: Vec<_> = all.iter().map(|stats| (&stats.name, stats.bot)).collect();
    let describe = |(stats, name): (&Stats, Name)| {
        let mut described = player_stats(
            words,
            &Stats { name, rivals: shown_rivals(words, stats), ..stats.clone() },
        );
        if !stats.needs_its_rules(all) {
            described.title = game_title(words, stats.game);
        }
        let name = &described.stats.name;
        if stats.bot && all.iter().any(|other| !other.bot && other.name.key() == name.key()) {
            described.title = say!(words, "record-of-bot", game = described.title);
        }
        described
    };
    let stats = all.iter().zip(shown_together(words, &stored)).map(describe).collect();
    StatsView { stats, if_empty: say!(words, "record-none"), counting: None }
}

fn shown_rivals(words: Words, stats: &Stats) -> Vec<Rival> {
    let stored: Vec<_> = stats.rivals.iter().map(|rival| (&rival.name, rival.bot)).collect();
    let named = stats.rivals.iter().zip(shown_together(words, &stored));
    named.map(|(rival, name)| Rival { name, ..rival.clone() }).collect()
}

fn player_stats(words: Words, stats: &Stats) -> PlayerStats {
    let is_duel = stats.game == GameKind::Duel;
    let figure = |errors| error_figure(words, stats.game, errors);
    let errors_text = stats.errors.map(|errors| errors_each(words, stats.game, errors));
    let error_figures: Vec<_> =
        stats.errors_over_time.iter().map(|run| figure(run.errors)).collect();
    let fairness = match stats.faces.fair_chance {
        None => say!(words, "record-dice-too-few"),
        Some(chance @ 0.01..) => {
            say!(words, "record-dice-normal", chance = words.percent_to(chance, 0))
        }
        Some(_) => say!(words, "record-dice-unusual"),
    };
    let no_best = say!(words, "record-no-best");

    let (games, wins, ties) = (stats.games, stats.wins, stats.ties);
    let best =
        stats.best.iter().map(|it| say!(words, "record-best-score", score = it.score, id = it.id));
    let best = if stats.best.is_empty() { no_best.clone() } else { words.commas(best) };
    let played = match is_duel {
        true => say!(words, "record-matches", matches = games, wins, ties),
        false => say!(words, "record-games", games, wins, ties),
    };
    let mut report = vec![
        (say!(words, "record-played"), played),
        (say!(words, "record-mean"), words.decimal(stats.mean, 1)),
        (say!(words, "record-best"), best),
    ];
    let differences = match stats.rules.rules {
        rules if rules.is_usual() => Vec::new(),
        rules => rule_differences(words, rules),
    };
    let labels = [say!(words, "house-stats-rules")].into_iter().chain(repeat(String::new()));
    report.splice(..0, labels.zip(differences.clone()));
    report.extend(errors_text.clone().map(|text| (say!(words, "record-errors"), text)));
    if error_figures.len() > 1 {
        let runs = say!(words, "record-oldest-first", figures = error_figures.join(" "));
        report.push((say!(words, "record-over-time"), runs));
    }
    report.extend(habits::report(words, stats));
    if stats.faces.counts != [0; 6] {
        let fell =
            |face: Face| say!(words, "record-face", face, count = stats.faces.counts[face.index()]);
        report.push((say!(words, "record-dice"), words.commas(Face::ALL.map(fell))));
        report.push((String::new(), fairness.clone()));
    }
    PlayerStats {
        stats: stats.clone(),
        games_title: say!(words, "record-games-title", is_duel),
        title: rules_title(words, &stats.rules),
        differences,
        errors_text,
        error_figures,
        habit_lines: habits::habit_lines(words, stats),
        skill_view: habits::skill(words, stats),
        rival_lines: habits::rival_lines(words, stats),
        fairness: sentence(words, fairness),
        if_no_best: sentence(words, no_best),
        report,
    }
}
