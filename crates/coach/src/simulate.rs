//! Bots playing each other, through the real rules and dice.

use std::ops::Range;

use dicecup_dice::Key;
use dicecup_rules::{Game, Next, Rules, SetupError, Variant};
use rayon::prelude::*;
use serde::Serialize;

use crate::bots::Quirks;
use crate::{Bot, Level};

/// A win, in parts that any number of players up to twelve can share evenly.
const WHOLE_WIN: u64 = 27_720;

/// What a run of games between bots showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The game that was played.
    #[serde(skip)]
    pub variant: Variant,
    /// The same, with its house rules.
    #[serde(flatten)]
    pub rules: Rules,
    /// How many times.
    pub games: u64,
    /// The seed that repeats the run.
    pub seed: u64,
    /// The bots, in the order given.
    pub players: Vec<BotResult>,
}

/// How one bot did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BotResult {
    /// The level's name, numbered if several bots have it.
    pub name: String,
    /// The bot's level.
    pub level: Level,
    /// Its mean score.
    pub mean: f64,
    /// The 95% interval of the mean; none until two sets of dice have been played.
    pub mean_interval: Option<[f64; 2]>,
    /// The part of the games that it won, a shared win counting in part.
    pub share: f64,
    /// The 95% interval of the share.
    pub share_interval: Option<[f64; 2]>,
}

/// Plays `games` games on all cores, telling `played` how many more are done as it goes.
///
/// Each set of dice is played once for every rotation of the seats, so that each bot meets the
/// luck of every other. The result depends on `seed`, and not on the number of threads.
///
/// ```
/// use dicecup_coach::{Level, simulate};
/// use dicecup_rules::Variant;
///
/// let result = simulate(Variant::Duel, &[Level::Expert, Level::Beginner], 400, 1, |_| {})?;
/// assert!(result.players[0].share > 0.5);
/// # Ok::<(), dicecup_rules::SetupError>(())
/// ```
pub fn simulate(
    variant: Variant,
    bots: &[Level],
    games: u64,
    seed: u64,
    played: impl Fn(u64) + Sync,
) -> Result<Simulation, SetupError> {
    simulate_with(variant.into(), bots, games, seed, played)
}

/// Like [`simulate`], under house rules.
pub fn simulate_with(
    rules: Rules,
    bots: &[Level],
    games: u64,
    seed: u64,
    played: impl Fn(u64) + Sync,
) -> Result<Simulation, SetupError> {
    let start = Game::with_rules(rules, bots.len())?;
    build_tables(&start, bots);
    let seats = bots.len() as u64;
    let play_set = |mut tallies: Vec<[Tally; 2]>, set: u64| {
        let rotations = 0..seats.min(games - set * seats);
        let sums = play_rotations(&start, bots, Quirks::new(seed, set), rotations.clone());
        for (tally, sum) in tallies.iter_mut().flatten().zip(sums.into_iter().flatten()) {
            *tally = tally.merge(Tally::of_set(sum, rotations.end));
        }
        played(rotations.end);
        tallies
    };
    let nothing = || vec![[Tally::default(); 2]; bots.len()];
    let merge = |left: Vec<[Tally; 2]>, right: Vec<[Tally; 2]>| {
        left.iter().zip(right).map(|(a, b)| [a[0].merge(b[0]), a[1].merge(b[1])]).collect()
    };
    let sets = (0..games.div_ceil(seats)).into_par_iter();
    let tallies = sets.fold(nothing, play_set).reduce(nothing, merge);

    let result = |(bot, [scores, wins]): (usize, [Tally; 2])| BotResult {
        name: name(bots, bot),
        level: bots[bot],
        mean: scores.mean(),
        mean_interval: scores.interval().map(|ends| ends.map(|end| end.max(0.0))),
        share: wins.mean() / WHOLE_WIN as f64,
        share_interval: wins
            .interval()
            .map(|ends| ends.map(|end| (end / WHOLE_WIN as f64).clamp(0.0, 1.0))),
    };
    let players = tallies.into_iter().enumerate().map(result).collect();
    Ok(Simulation { variant: rules.variant(), rules, games, seed, players })
}

/// Asks each bot for a first move. A table that it needs is built here on all cores, where within
/// a game it would get only one.
fn build_tables(start: &Game, bots: &[Level]) {
    let mut game = start.clone();
    if let Next::Roll(throw) = game.next()
        && game.apply(Key::from_seed(0).roll(throw)).is_ok()
    {
        for bot in bots {
            bot.choose(&game, 0);
        }
    }
}

/// Each bot's total score and total wins, over these rotations of the seats on one set of dice.
fn play_rotations(
    start: &Game,
    levels: &[Level],
    mut seeds: Quirks,
    rotations: Range<u64>,
) -> Vec<[u64; 2]> {
    let key = Key::from_seed(seeds.next());
    let mut sums = vec![[0; 2]; levels.len()];
    for rotation in rotations {
        let bot_at = |seat: usize| (seat + rotation as usize) % levels.len();
        let mut bots: Vec<Bot> =
            (0..levels.len()).map(|seat| Bot::new(levels[bot_at(seat)], seeds.next())).collect();
        let game = play(start.clone(), &key, &mut bots);
        let winners = game.winners();
        for (seat, score) in game.scores().into_iter().enumerate() {
            sums[bot_at(seat)][0] += u64::from(score);
        }
        for &seat in &winners {
            sums[bot_at(seat)][1] += WHOLE_WIN / winners.len() as u64;
        }
    }
    sums
}

/// Plays a game to its end, with a bot in every seat.
pub(crate) fn play(game: Game, key: &Key, bots: &mut [Bot]) -> Game {
    let choose = |game: &Game| bots[game.next().seat().unwrap_or(0)].choose(game);
    key.play_out(game, choose).expect("bots make legal moves")
}

fn name(bots: &[Level], bot: usize) -> String {
    let alike = |among: &[Level]| among.iter().filter(|&&level| level == bots[bot]).count();
    match alike(bots) {
        1 => bots[bot].to_string(),
        _ => format!("{} {}", bots[bot], alike(&bots[..=bot])),
    }
}

/// Sums over sets of dice. They are whole numbers, so the order of adding does not matter.
///
/// Games on one set are not independent, so the interval is taken over sets.
#[derive(Clone, Copy, Default)]
struct Tally {
    sets: u64,
    games: u128,
    sum: u128,
    games_squared: u128,
    sum_by_games: u128,
    sum_squared: u128,
}

impl Tally {
    fn of_set(sum: u64, games: u64) -> Self {
        let (sum, games) = (u128::from(sum), u128::from(games));
        let (games_squared, sum_by_games, sum_squared) = (games * games, sum * games, sum * sum);
        Self { sets: 1, games, sum, games_squared, sum_by_games, sum_squared }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            sets: self.sets + other.sets,
            games: self.games + other.games,
            sum: self.sum + other.sum,
            games_squared: self.games_squared + other.games_squared,
            sum_by_games: self.sum_by_games + other.sum_by_games,
            sum_squared: self.sum_squared + other.sum_squared,
        }
    }

    fn mean(self) -> f64 {
        self.sum as f64 / self.games.max(1) as f64
    }

    fn interval(self) -> Option<[f64; 2]> {
        let (mean, sets) = (self.mean(), self.sets as f64);
        let squared_misses = self.sum_squared as f64 - 2.0 * mean * self.sum_by_games as f64
            + mean * mean * self.games_squared as f64;
        let error = (squared_misses.max(0.0) * sets / (sets - 1.0)).sqrt() / self.games as f64;
        let margin = student(self.sets.checked_sub(1).filter(|&free| free > 0)?) * error;
        Some([mean - margin, mean + margin])
    }
}

/// The standard errors to either side that hold 95%: Student's t, to within 1%.
fn student(degrees_of_freedom: u64) -> f64 {
    let free = degrees_of_freedom as f64;
    match degrees_of_freedom {
        1 => 12.706,
        2 => 4.303,
        3 => 3.182,
        _ => 1.96 + 2.372 / free + 2.823 / (free * free) + 2.556 / (free * free * free),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn single_games_get_the_textbook_interval() {
        let sets = [2, 4, 4, 4, 5, 5, 7, 9].map(|score| Tally::of_set(score, 1));
        let [low, high] = sets.into_iter().reduce(Tally::merge).unwrap().interval().unwrap();
        // A mean of 5, a standard error of 0.7559, and t = 2.3646.
        assert!((low - 3.2125).abs() < 0.002 && (high - 6.7875).abs() < 0.002, "{low} {high}");
    }

    #[test]
    fn one_set_of_dice_gives_no_interval() {
        assert_eq!(Tally::of_set(500, 2).interval(), None);
    }
}
