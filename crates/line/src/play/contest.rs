//! The daily game, or a challenge.

use std::sync::Arc;

use dicecup_app::{Answer, App, Sitting, Tries};
use dicecup_record::Record;
use dicecup_store::GameId;
use dicecup_table::Contest;
use dicecup_words::say;

use super::console::{Console, Flow, answer_to};
use super::session::Session;
use crate::reports;

/// Goes on with an unfinished try, shows the result of a finished one, or begins the first.
pub(super) fn run(app: &Arc<App>, console: &Console, tries: &Tries) -> Flow {
    let (words, about) = (console.words, tries.view(console.words));
    console.say(&about.title)?;
    about.about.into_iter().try_for_each(|text| console.explain(text))?;
    console.explain(about.status)?;
    console.say(say!(words, "contest-playing-as", name = about.player))?;
    console.say("")?;
    let sitting = match (tries.unfinished(), tries.finished()) {
        (Some(id), _) => Sitting::resume(app, id, words)?,
        (None, Some(id)) => {
            show(app, console, tries, &app.saved_games(words)?.load(id)?.record, Some(id))?;
            if console.ask_beside(say!(words, "contest-again"))? != "again" {
                return Ok(());
            }
            Sitting::begin(app, tries.setup(), words)?
        }
        (None, None) => Sitting::begin(app, tries.setup(), words)?,
    };
    let mut session = Session::start(console, sitting)?;
    if session.sitting.is_under_way() {
        session.recap()?;
    }
    session.play()?;
    show_result(app, console, tries.contest().clone(), &session.sitting)
}

/// The result of the try that has just ended at `sitting`.
pub(super) fn show_result(
    app: &App,
    console: &Console,
    contest: Contest,
    sitting: &Sitting,
) -> Flow {
    let player = sitting.names().into_iter().next();
    let tries = app.tries(contest, player, dicecup_system::today(), console.words)?;
    console.say("")?;
    show(app, console, &tries, sitting.record(), sitting.id())
}

fn show(app: &App, console: &Console, tries: &Tries, record: &Record, id: Option<GameId>) -> Flow {
    let words = console.words;
    if let Answer::Contest(result) = answer_to(&app.ask(tries.question(record, id), words))? {
        console.say(reports::contest_result(words, &result))?;
    }
    let id = id.filter(|_| !record.game.is_called_off());
    console.say_all(id.map(|id| say!(words, "contest-make-challenge", id = id.to_string())))
}
