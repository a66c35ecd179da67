//! Reading what a practice begins from.

use dicecup_coach::{Habit, Puzzle};
use dicecup_rules::{GameKind, Name};
use dicecup_store::{Filter, Learner, Store, StoreError, SummarySeat};
use dicecup_table::Device;
use dicecup_view::{PracticeTally, PuzzleSource};
use dicecup_words::Words;

use super::queue::{Exercise, Notebook, Practice};
use super::spacing;
use crate::app::App;
use crate::jobs::{Answer, Opening, PlayedGame, Question};
use crate::names::player_called;
use crate::refusal::{Error, Refusal};

/// How many of the player's latest games are searched for mistakes.
const RECENT_GAMES: u32 = 50;

/// Who practises what.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// By default, the person who played last.
    pub player: Option<Name>,
    /// Only this habit, beginning with its lesson.
    pub habit: Option<Habit>,
    /// For a habit of both Yahtzee and Yatzy, only this one of the two.
    pub game: Option<GameKind>,
}

/// Practice that still waits for the coach to find its puzzles.
pub struct Preparation {
    notebook: Notebook,
    /// The puzzles that have been tried and are due, those missed first.
    due: Vec<Exercise>,
    tried: Vec<Puzzle>,
}

impl Preparation {
    /// Also gives the question to [ask](App::ask). `seed` picks the generated puzzles.
    pub fn new(
        app: &App,
        course: Course,
        seed: u64,
        words: Words,
    ) -> Result<(Self, Question), Refusal> {
        Self::on_device(app, course, None, seed, words)
            .map_err(|error| Error::from(error).worded(words))
    }

    /// A `guest` has only the games that their device played. Without saved games, all the puzzles
    /// are generated ones.
    pub(crate) fn on_device(
        app: &App,
        course: Course,
        guest: Option<Device>,
        seed: u64,
        words: Words,
    ) -> Result<(Self, Question), StoreError> {
        let (Course { player, habit, game }, store) = (course, app.archive().ok());
        let game = game.filter(|game| habit.is_some_and(|habit| habit.games().contains(game)));
        let recent =
            store.as_ref().map(|store| store.players_known_to(guest.as_ref())).transpose()?;
        let latest = recent.into_iter().flatten().next();
        let player = match &store {
            Some(store) => player.map(|typed| player_called(store, typed, words)),
            None => player,
        };
        let learner = Learner { player: player.or(latest).unwrap_or(Name::for_seat(0)), guest };
        let (attempts, games) = match &store {
            Some(store) => (store.attempts(&learner)?, recent_games(store, &learner, game)?),
            None => Default::default(),
        };

        let world = app.services.world.clone();
        let (mut due, mut tried, mut tally) = (Vec::new(), Vec::new(), PracticeTally::default());
        for attempt in attempts {
            tally.right += attempt.right;
            tally.answered += attempt.answered;
            let Ok(puzzle) = attempt.latest.puzzle.parse::<Puzzle>() else { continue };
            tried.push(puzzle);
            if let Some(source) = spacing::due(&attempt, world.now())
                && (habit.is_none() || attempt.latest.habit == habit)
                && game.is_none_or(|game| puzzle.variant().kind() == game)
            {
                due.push(Exercise { puzzle, source, habit: attempt.latest.habit });
            }
        }
        due.sort_by_key(|exercise| exercise.source != PuzzleSource::Missed);

        let game = game.unwrap_or(habit.map_or(GameKind::Yahtzee, |habit| habit.games()[0]));
        let opening = Opening { games, tried: tried.clone(), habit, game, seed };
        let notebook = Notebook { learner, store, world, tally, trouble: None };
        Ok((Self { notebook, due, tried }, Question::Practice(opening)))
    }

    /// Begins, with the answer to the question that came with this.
    pub fn begin(self, answer: Answer, words: Words) -> Result<Practice, Refusal> {
        let Answer::Practice(opened) = answer else { return Err(Error::Failed.worded(words)) };
        Ok(Practice::new(self.notebook, self.due, self.tried, *opened))
    }
}

fn recent_games(
    store: &Store,
    Learner { player, guest }: &Learner,
    game: Option<GameKind>,
) -> Result<Vec<PlayedGame>, StoreError> {
    let filter = Filter { player: Some(player.clone()), game, guest: guest.clone() };
    let mut games = Vec::new();
    for summary in store.history(&filter, 0, RECENT_GAMES)? {
        let own = |seat: &SummarySeat| seat.bot.is_none() && seat.name.key() == player.key();
        let Some(seat) = summary.players.iter().position(own) else { continue };
        // Until a game is over its mistakes are advice, which its table may have ruled out.
        if let Some(device) = guest
            && !(summary.finished && store.seats_played_on(device, summary.id)?.contains(&seat))
        {
            continue;
        }
        // A damaged game only means fewer puzzles.
        if let Ok(saved) = store.load(summary.id) {
            games.push(PlayedGame { id: summary.id, seat, record: saved.record.into() });
        }
    }
    Ok(games)
}
