//! What stands around a game: its opening menu, and the way back into a saved one.

use std::sync::Arc;

use dicecup_app::{App, Sitting};
use dicecup_rules::{GameKind, Rank, Variant};
use dicecup_table::Setup;
use dicecup_view as view;
use dicecup_words::say;

use super::console::{Console, Flow, option};
use super::contest;
use super::session::Session;
use crate::reports;

pub(super) fn run(app: &Arc<App>, console: &Console, setup: Setup) -> Flow {
    let (words, variant) = (console.words, setup.rules.rules.variant());
    dicecup_coach::warm_up_with(setup.rules.rules);
    if setup.seats.iter().all(|seat| seat.bot.is_some()) {
        console.say(say!(words, "line-only-bots"))?;
    }
    let mut series = Series { app, console, setup, last: None };
    match variant.kind() {
        GameKind::Duel => {
            series.play_next()?;
            console.say(say!(words, "line-game-over"))
        }
        GameKind::Yahtzee | GameKind::Yatzy => cards_menu(series),
        GameKind::BoBing => bobing_menu(series),
        GameKind::Mooncake => {
            let game = view::rules_title(words, &series.setup.rules).to_uppercase();
            let rules = series.setup.rules.rules.mooncake();
            let prizes: u32 =
                rules.iter().flat_map(|it| Rank::ALL.map(|rank| it.prizes(rank))).sum();
            console.say(say!(words, "line-mooncake-welcome", game, prizes))?;
            series.play_next()
        }
    }
}

pub(super) fn resume(app: &App, console: &Console, sitting: Sitting) -> Flow {
    let (words, variant) = (console.words, sitting.game().variant());
    let (game, names) = (
        view::rules_title(words, &sitting.record().named_rules()),
        words.list(sitting.shown_names()),
    );
    let id = sitting.id().unwrap_or_default().to_string();
    console.say(say!(words, "line-resumed", id, game, names))?;
    let mut session = Session::start(console, sitting)?;
    if let Some(contest) = session.sitting.contest().cloned() {
        if !session.sitting.game().is_over() {
            session.recap()?;
        }
        session.play()?;
        return contest::show_result(app, console, contest, &session.sitting);
    }
    if session.sitting.game().is_over() {
        session.play()?;
        let before = session.sitting.record().identity;
        session.reopen(&console.ask_beside(say!(words, "line-reopen"))?)?;
        if session.sitting.record().identity == before {
            return Ok(());
        }
    } else {
        session.recap()?;
        session.play()?;
    }
    console.say_all((variant == Variant::Duel).then(|| say!(words, "line-game-over")))
}

/// The games played from one menu, by the same players.
struct Series<'a> {
    app: &'a Arc<App>,
    console: &'a Console,
    setup: Setup,
    last: Option<Session<'a>>,
}

impl Series<'_> {
    fn play_next(&mut self) -> Flow {
        if let Some(mut last) = self.last.take() {
            last.sitting.prepare_next_game(&mut self.setup);
        }
        let sitting = Sitting::begin(self.app, self.setup.clone(), self.console.words)?;
        self.last.insert(Session::start(self.console, sitting)?).play()
    }

    /// Takes `undo` or a correction for the game just finished. False if the answer is neither.
    fn reopen(&mut self, answer: &str) -> Flow<bool> {
        self.last.as_mut().map_or(Ok(false), |last| last.reopen(answer))
    }
}

fn cards_menu(mut series: Series<'_>) -> Flow {
    let (console, words, rules) =
        (series.console, series.console.words, series.setup.rules.clone());
    let game = if rules == rules.rules.variant().into() {
        view::game_title(words, rules.kind())
    } else {
        view::rules_title(words, &rules)
    };
    loop {
        console.say(say!(words, "line-cards-menu", game, capitals = game.to_uppercase()))?;
        let can_undo = series.last.is_some();
        let answer = console.ask_beside(say!(words, "line-cards-choose", can_undo))?;
        match (option(&answer), answer.as_str()) {
            (Some(1), _) => {
                console.clear()?;
                console.say(reports::rules(words, rules.clone()))?;
            }
            (Some(2), _) => {
                console.clear()?;
                series.play_next()?;
            }
            (Some(3), _) | (_, "quit" | "exit") => return console.say(say!(words, "line-thanks")),
            _ if series.reopen(&answer)? => {}
            _ => drop(console.ask(&say!(words, "line-cards-wrong"))?),
        }
        console.say("")?;
    }
}

fn bobing_menu(mut series: Series<'_>) -> Flow {
    let (console, words) = (series.console, series.console.words);
    loop {
        console.say(say!(words, "line-bobing-menu"))?;
        loop {
            let answer = console.ask_beside(say!(words, "line-bobing-choose"))?;
            match (option(&answer), answer.as_str()) {
                (Some(1), _) => {
                    console.say(say!(words, "line-bobing-starts"))?;
                    break series.play_next()?;
                }
                (Some(2), _) | (_, "quit" | "exit") => {
                    return console.say(say!(words, "line-thanks"));
                }
                _ if series.reopen(&answer)? => break,
                _ => console.refuse(say!(words, "line-bobing-wrong"))?,
            }
        }
        console.say("")?;
    }
}
