//! Each player's record in each game, over finished games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dicecup_rules::{GameKind, Name, NamedRules};
use jiff::Timestamp;
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};

use crate::columns::{from_json, named_rules, text, time};
use crate::error::{GameId, Result, StoreError};
use crate::habits::{HabitCost, HabitSums};
use crate::history::Filter;
use crate::rivals::{Finish, Meetings, Rival};
use crate::store::Store;

const BEST_SCORES: usize = 5;
const PERIODS: usize = 10;

/// One player's finished games under one set of rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stats {
    /// The player, as last spelled.
    pub name: Name,
    /// Whether this is a bot, which is never pooled with a person of the same name.
    pub bot: bool,
    /// The game.
    pub game: GameKind,
    /// Its rules. House rules have the names that they were last given.
    pub rules: NamedRules,
    /// How many were finished.
    pub games: usize,
    /// Those won outright against somebody.
    pub wins: usize,
    /// Those in which first place was shared.
    pub ties: usize,
    /// The mean score; 0 if the only game has been reopened.
    pub mean: f64,
    /// The five best scores of unaided games.
    pub best: Vec<Best>,
    /// What errors cost in a game, on average, over the games in which that is known.
    pub errors: Option<f64>,
    /// The same over time: up to ten runs of games, oldest first.
    pub errors_over_time: Vec<Period>,
    /// What each habit costs of `errors`, the costliest first, and last what is unsorted.
    pub habits: Vec<HabitCost>,
    /// From errors alone: 100 for none. See [`dicecup_coach::skill`].
    pub skill: Option<f64>,
    /// The record against each opponent, the most often met first.
    pub rivals: Vec<Rival>,
    /// How the dice fell.
    pub faces: Faces,
}

impl Stats {
    /// Whether its game alone does not say enough: it has house rules or a name for them, or
    /// among `all` this player has the game by other rules too.
    pub fn needs_its_rules(&self, all: &[Self]) -> bool {
        let is_twin = |other: &Self| {
            (other.game, other.bot) == (self.game, self.bot)
                && other.rules.rules != self.rules.rules
                && other.name.key() == self.name.key()
        };
        !self.rules.rules.is_usual() || self.rules.names.name().is_some() || all.iter().any(is_twin)
    }
}

/// One of a player's best scores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Best {
    pub score: u32,
    pub id: GameId,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub date: Timestamp,
}

/// A run of consecutive games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Period {
    /// When the first began.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub from: Timestamp,
    /// How many there are.
    pub games: usize,
    /// What errors cost in each, on average.
    pub errors: f64,
}

/// The dice that a player threw, against a fair die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Faces {
    /// How often each face fell, from 1 to 6.
    pub counts: [u64; 6],
    /// The chance that a fair die falls at least this unevenly, by the chi-squared test. None
    /// under 30 dice, where that test does not hold.
    pub fair_chance: Option<f64>,
}

/// One seat of one finished game.
struct Outing {
    started: Timestamp,
    score: u32,
    errors: Option<f64>,
    habits: Option<Vec<u8>>,
    finish: Finish,
}

/// The player's key and whether they are a bot, and the text of the game with its rules.
type Whose = ((String, bool), String);

#[derive(Default)]
struct Tally {
    name: String,
    /// The game to read the rules from: the last that names them, or else the first.
    rules_of: Option<GameId>,
    outings: Vec<Outing>,
    /// The scores that may count among the best. Those of reopened games have no outing.
    candidates: Vec<Best>,
    wins: usize,
    ties: usize,
    faces: [u64; 6],
}

impl Store {
    /// The stats of each player under each set of rules, by name and then by game, the usual
    /// rules first.
    pub fn stats(&self, filter: &Filter) -> Result<Vec<Stats>> {
        self.read(|db| {
            let mut meetings = Meetings::default();
            let tallies = tallies(db, filter, &mut meetings)?.into_iter();
            tallies.map(|(((_, bot), _), tally)| tally.into_stats(db, bot, &meetings)).collect()
        })
    }
}

fn tallies(
    db: &Connection,
    filter: &Filter,
    meetings: &mut Meetings,
) -> Result<BTreeMap<Whose, Tally>> {
    // The join order and the + make this one pass over the seats in their stored order.
    // Every column is paid for in each row, so the rules are only told apart here, and read later.
    // A bot that stood in for a person kept their name, but its play is not theirs.
    let mut query = db.prepare(
        "SELECT player, games.game || house || iif(filipino, '+', ifnull(nullif(joker, 'forced'), '')),
                name, id, started, score, errors,
                CASE WHEN finished AND NOT called_off AND unaided THEN score ELSE earned END,
                coalesce(faces, '[0,0,0,0,0,0]'),
                CASE WHEN finished AND place = 1 THEN
                    (SELECT min(place) FROM seats rival WHERE rival.game = id AND rival.seat != seats.seat)
                END,
                is_bot, rule_names != '', habits, iif(finished AND NOT called_off, place, NULL),
                (?2 IS NULL OR player = ?2 AND is_bot = ?3) AND (?4 IS NULL OR EXISTS (
                    SELECT 1 FROM played_on WHERE (game, seat, device) = (id, seats.seat, ?4)))
         FROM seats CROSS JOIN games ON id = seats.game
         WHERE (finished AND NOT called_off OR earned IS NOT NULL) AND NOT has_left
           AND stand_in IS NULL AND (?1 IS NULL OR games.game = ?1)
           AND (?2 IS NULL OR +seats.game IN (SELECT game FROM seats WHERE player = ?2 AND is_bot = ?3))
           AND (?4 IS NULL OR +seats.game IN (SELECT game FROM played_on WHERE device = ?4))",
    )?;
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    let mut rows = query.query(filter.params(db)?)?;
    while let Some(row) = rows.next()? {
        let (id, player, name) = (row.get(3)?, (row.get(0)?, row.get(10)?), text(row, 2)?);
        // The seats that the filter leaves out are still somebody's rivals.
        let place: Option<u32> = row.get(13)?;
        let finish = place.map(|place| meetings.add(id, &player, name, place));
        if row.get(14)? {
            tallies.entry((player, row.get(1)?)).or_default().add(row, id, name, finish)?;
        }
    }
    Ok(tallies)
}

impl Tally {
    fn add(&mut self, row: &Row<'_>, id: GameId, name: &str, finish: Option<Finish>) -> Result<()> {
        name.clone_into(&mut self.name);
        if self.rules_of.is_none() || row.get(11)? {
            self.rules_of = Some(id);
        }
        let (started, candidate): (_, Option<u32>) = (time(row.get(4)?)?, row.get(7)?);
        self.candidates.extend(candidate.map(|score| Best { score, id, date: started }));
        let Some(finish) = finish else { return Ok(()) };
        let (score, errors, habits) = (row.get(5)?, row.get(6)?, row.get(12)?);
        self.outings.push(Outing { started, score, errors, habits, finish });
        let faces: [u64; 6] = from_json(text(row, 8)?)?;
        self.faces = std::array::from_fn(|face| self.faces[face] + faces[face]);
        let best_rival_of_winner: Option<u32> = row.get(9)?;
        match best_rival_of_winner {
            Some(1) => self.ties += 1,
            Some(_) => self.wins += 1,
            None => {}
        }
        Ok(())
    }

    fn into_stats(mut self, db: &Connection, bot: bool, meetings: &Meetings) -> Result<Stats> {
        let mut game = db.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let mut rules = game.query_row([self.rules_of], |row| Ok(named_rules(row)))??;
        if rules.rules == rules.kind().into() {
            rules = rules.kind().into();
        }
        self.outings.sort_by_key(|outing| outing.started);
        let judged: Vec<(Timestamp, f64)> = self
            .outings
            .iter()
            .filter_map(|outing| Some((outing.started, outing.errors?)))
            .collect();
        let period = |run: &[(Timestamp, f64)]| Period {
            from: run[0].0,
            games: run.len(),
            errors: run.iter().map(|(_, errors)| errors).sum::<f64>() / run.len() as f64,
        };
        let mut best = self.candidates;
        best.sort_by_key(|best| (Reverse(best.score), best.date));
        best.truncate(BEST_SCORES);
        let games = self.outings.len();
        let game = rules.kind();
        let errors = (!judged.is_empty()).then(|| period(&judged).errors);
        let run_length = judged.len().div_ceil(PERIODS).max(1);
        let packed = self.outings.iter().filter_map(|it| Some((it.errors?, it.habits.as_deref())));
        let habits = HabitSums::in_runs(packed, run_length);
        Ok(Stats {
            name: self.name.parse().map_err(StoreError::damaged)?,
            bot,
            game,
            rules,
            games,
            wins: self.wins,
            ties: self.ties,
            mean: self.outings.iter().map(|outing| f64::from(outing.score)).sum::<f64>()
                / games.max(1) as f64,
            best,
            errors,
            errors_over_time: judged.chunks(run_length).map(period).collect(),
            habits: errors.map(|errors| habits.costs(errors)).unwrap_or_default(),
            skill: habits.skill(game),
            rivals: meetings.rivals(self.outings.iter().map(|outing| outing.finish))?,
            faces: Faces { counts: self.faces, fair_chance: fair_chance(self.faces) },
        })
    }
}

fn fair_chance(counts: [u64; 6]) -> Option<f64> {
    let expected = counts.iter().sum::<u64>() as f64 / 6.0;
    let x: f64 = counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    // The upper tail of chi-squared with five degrees of freedom, in closed form.
    let tail = libm::erfc((x / 2.0).sqrt())
        + (2.0 * x / std::f64::consts::PI).sqrt() * (-x / 2.0).exp() * (1.0 + x / 3.0);
    (expected >= 5.0).then_some(tail.min(1.0))
}

#[cfg(test)]
mod tests {
    use super::fair_chance;

    #[test]
    fn the_chance_of_a_fair_die_matches_the_chi_squared_table() {
        assert_eq!(fair_chance([10; 6]), Some(1.0));
        assert_eq!(fair_chance([4; 6]), None);
        // Chi-squared is 11.07 here, the table's 5% point.
        let chance = fair_chance([10_235, 9_765, 10_018, 9_982, 10_000, 10_000]).unwrap();
        assert!((chance - 0.05).abs() < 0.002, "{chance}");
    }
}
