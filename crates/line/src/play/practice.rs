//! Puzzles, one after another.

use dicecup_app::{App, Course, Practice, Preparation, Reason};
use dicecup_coach::{Habit, Puzzle};
use dicecup_rules::Action;
use dicecup_view::{PracticeTally, SplitView, shown_name};
use dicecup_words::{Words, say};

use super::console::{Console, Flow, answer_to};
use super::{answers, boards};
use crate::reports;

/// How a player has left a puzzle.
enum Parting {
    Answered { right: bool, split: Option<Box<SplitView>> },
    Skipped,
    Drill(Habit),
    Quit,
}

pub(super) fn run(app: &App, console: &Console, course: Course, seed: u64) -> Flow {
    let words = console.words;
    let mut practice = begin(app, console, course, seed)?;
    let mut today = PracticeTally::default();
    let mut last_split = None;
    for number in 1.. {
        match pose(app, console, &mut practice, number, last_split.take())? {
            Parting::Answered { right, split } => {
                last_split = split;
                today.right += u32::from(right);
                today.answered += 1;
            }
            Parting::Skipped => {}
            Parting::Drill(habit) => {
                let player = Some(practice.player().clone());
                console.say("")?;
                practice =
                    begin(app, console, Course { player, habit: Some(habit), game: None }, seed)?;
            }
            Parting::Quit => break,
        }
    }
    console.say(say!(
        words,
        "line-practice-tally",
        right = today.right,
        answered = today.answered
    ))?;
    let PracticeTally { right, answered } = practice.tally();
    console.say_all(
        (answered > today.answered).then(|| say!(words, "line-practice-all-time", right, answered)),
    )
}

fn begin(app: &App, console: &Console, course: Course, seed: u64) -> Flow<Practice> {
    let words = console.words;
    let (preparation, question) = Preparation::new(app, course, seed, words)?;
    let practice = preparation.begin(answer_to(&app.ask(question, words))?, words)?;
    console.say_all(practice.lesson().map(|lesson| reports::lesson(lesson) + "\n"))?;
    console.say(say!(
        words,
        "line-practice",
        name = shown_name(words, practice.player(), false),
        own = practice.own_left()
    ))?;
    Ok(practice)
}

/// `last_split` is that of the puzzle before, which the player may still ask for.
fn pose(
    app: &App,
    console: &Console,
    practice: &mut Practice,
    number: usize,
    last_split: Option<Box<SplitView>>,
) -> Flow<Parting> {
    let (words, exercise) = (console.words, practice.view(console.words));
    console.say("")?;
    console.say(say!(words, "line-puzzle", number, source = exercise.source))?;
    console.explain(exercise.puzzle.question)?;
    console.say_all(exercise.puzzle.card.iter().map(|card| boards::offers(words, card)))?;
    let prompt = match &exercise.puzzle.card {
        Some(card) => say!(words, "line-puzzle-ask-card", rolls = card.rerolls),
        None => say!(words, "line-puzzle-ask-duel"),
    };
    loop {
        let typed = console.ask_below(prompt.clone())?;
        match typed.split_once(' ').unwrap_or((&typed, "")) {
            ("quit" | "exit" | "q", "") => return Ok(Parting::Quit),
            ("help" | "?", "") => {
                console.explain(say!(words, "line-puzzle-help"))?;
                console.explain(say!(words, "line-drill-help"))?;
            }
            ("why", "") if last_split.is_some() => {
                console.say_all(last_split.as_deref().map(reports::figures))?;
            }
            ("drill", name) => match name.parse() {
                Ok(habit) => return Ok(Parting::Drill(habit)),
                Err(_) => console.say(reports::habits(words))?,
            },
            _ => match read(words, practice.current().puzzle, &typed) {
                Ok(answer) => {
                    if let Some(parting) = step(app, console, practice, answer)? {
                        return Ok(parting);
                    }
                }
                Err(reason) => console.refuse(reason)?,
            },
        }
    }
}

/// None if the rules refuse the answer.
fn step(
    app: &App,
    console: &Console,
    practice: &mut Practice,
    answer: Option<Action>,
) -> Flow<Option<Parting>> {
    let words = console.words;
    let judged = match answer_to(&app.ask(practice.question(answer), words)) {
        Err(refusal) if refusal.reason == Reason::Illegal => {
            return console.refuse(refusal).map(|()| None);
        }
        judged => judged?,
    };
    let Some(result) = practice.step(judged, words)? else { return Ok(Some(Parting::Skipped)) };
    if let Some(cause) = practice.save_trouble(words) {
        console.report_trouble(&cause);
    }
    let offer = result.split.as_ref().map(|_| say!(words, "line-why-figures"));
    console.explain(words.sentences([result.text].into_iter().chain(offer)))?;
    Ok(Some(Parting::Answered { right: result.right, split: result.split.map(Box::new) }))
}

/// The move that was typed; none for a skip.
fn read(words: Words, puzzle: Puzzle, typed: &str) -> Result<Option<Action>, String> {
    Ok(Some(match (puzzle, typed) {
        (_, "skip") => return Ok(None),
        (Puzzle::Cards { dice, .. }, _) => answers::choice(words, puzzle.rules(), dice, typed)?,
        (_, "reroll" | "y") => Action::Reroll,
        (_, "stay" | "n") => Action::Stay,
        _ => return Err(say!(words, "line-puzzle-wrong-duel")),
    }))
}
