//! How much of each score was luck, and how much the player's own choices.

mod ledger;
mod report;
mod story;

use std::collections::VecDeque;

use dicecup_rules::{Event, Game, Variant};
use dicecup_solver::{Progress, SolveError};

pub use report::{Decision, PlayerReview, Review, Standing, Step, StepKind, Unit};
pub use story::{Moment, Story, TurningPoint};

use crate::{Adviser, Goal, Verdict, WinChances};

/// Reviews a game for points, which takes under a millisecond once the table is built.
///
/// [`Adviser::review`](crate::Adviser::review) adds the win chances, and knows a sound gamble.
///
/// ```
/// use dicecup_rules::{Action, Category, Dice, Game, Variant};
///
/// let mut game = Game::new(Variant::YAHTZEE, 1)?;
/// game.apply("6 6 6 6 6".parse::<Dice>()?)?;
/// game.apply(Action::Score(Category::Chance))?;
/// let player = &dicecup_coach::review(&game).players[0];
/// assert!(player.luck > 50.0 && player.errors > 50.0);
/// assert!((player.expected + player.luck - player.errors - 30.0).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game) -> Review {
    let mut review = ledger::review(game);
    review.grade();
    review
}

impl Adviser {
    /// The [`review`](crate::review) of a game, with its [`Story`] and its sound gambles marked.
    /// It can take seconds.
    ///
    /// With several players the story is of the win, whatever `goal` is. A player alone has one
    /// only if `goal` is a total.
    pub fn review(
        &self,
        game: &Game,
        goal: Goal,
        progress: &Progress,
    ) -> Result<Review, SolveError> {
        let mut review = review(game);
        let goal = match goal {
            _ if game.seats() > 1 => Goal::Win,
            Goal::Total(_) => goal,
            Goal::Points | Goal::Win => return Ok(review),
        };
        let shared_turns = game.variant() == Variant::Duel;
        let whose = |step: &Step| (step.turn, Some(step.seat).filter(|_| !shared_turns));
        let mut now = Replay::of(game);
        let mut moments = vec![self.moment(&now, goal, (0, None), progress)?];
        // In the game's own order, so that each question can reuse the work of the one before.
        for turn in review.steps.chunk_by_mut(|a, b| whose(a) == whose(b)) {
            for step in turn.iter_mut() {
                now.catch_up(step.event);
                if let StepKind::Decision(it) = &mut step.kind
                    && it.verdict.is_error()
                {
                    it.chances = self.gamble(&now.game, goal, it.played, it.best, progress)?;
                    it.verdict = it.chances.map_or(it.verdict, |_| Verdict::Gamble);
                }
                now.catch_up(step.event + 1);
            }
            moments.push(self.moment(&now, goal, whose(&turn[0]), progress)?);
        }
        let turns = moments.len();
        // A leaver or a forfeit can end a game, and neither is a step.
        if game.is_over() && matches!(now.to_come.back(), Some((_, Event::Leave(_) | Event::Pass)))
        {
            now.catch_up(game.events().len());
            moments.push(self.moment(&now, goal, (moments[turns - 1].turn, None), progress)?);
        }
        // A latecomer had no chance before they came.
        moments.iter_mut().for_each(|moment| moment.chances.resize(game.seats(), 0.0));
        // The swing from somebody's coming or going is not the next turn's doing.
        let is_plain_turn = |moment: usize| {
            let events = &game.events()[moments[moment - 1].events..moments[moment].events];
            moment < turns && !events.iter().any(|it| matches!(it, Event::Join | Event::Leave(_)))
        };
        let turning_point = story::turning_point(&moments, is_plain_turn);
        review.story = Some(Story { goal, moments, turning_point });
        review.grade();
        Ok(review)
    }

    fn moment(
        &self,
        now: &Replay,
        goal: Goal,
        (turn, seat): (usize, Option<usize>),
        progress: &Progress,
    ) -> Result<Moment, SolveError> {
        let unrivalled = WinChances { chances: vec![1.0], exact: true };
        let WinChances { chances, exact } =
            self.chances(&now.game, goal, progress)?.unwrap_or(unrivalled);
        Ok(Moment { events: now.events, turn, seat, chances, exact })
    }
}

/// A game as it has been corrected, played through a step at a time.
struct Replay {
    game: Game,
    /// How many of the events that were entered it has come past.
    events: usize,
    to_come: VecDeque<(usize, Event)>,
}

impl Replay {
    fn of(game: &Game) -> Self {
        let mut to_come = VecDeque::new();
        game.replay_corrected(|_, index, event| to_come.push_back((index, event)));
        Self { game: game.at(0), events: 0, to_come }
    }

    fn catch_up(&mut self, events: usize) {
        while let Some(&(_, event)) = self.to_come.front().filter(|(index, _)| *index < events) {
            self.game.apply(event).expect("an accepted event replays");
            self.to_come.pop_front();
        }
        self.events = events;
    }
}
