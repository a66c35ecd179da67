//! The loop that plays any game.

use dicecup_app::{Answer, Reason, Refusal, Sitting};
use dicecup_coach::Goal;
use dicecup_rules::{CardGame, Event, Game, Next, fold};
use dicecup_table::{Command, Due};
use dicecup_view::{self as view, Board, GameView, Handout};
use dicecup_words::{Words, say};

use super::answers::{self, Intent};
use super::coaching::Coaching;
use super::console::{Console, Flow, Stop, answer_to};
use super::tutor::{self, Tutor};
use super::{boards, prompts};
use crate::reports;

/// One game, played in line mode.
pub(super) struct Session<'a> {
    pub(super) sitting: Sitting,
    pub(super) console: &'a Console,
    pub(super) words: Words,
    coaching: Coaching<'a>,
    tutor: Tutor,
    /// Whether the dice roll on without asking.
    auto: bool,
}

impl<'a> Session<'a> {
    pub(super) fn start(console: &'a Console, sitting: Sitting) -> Flow<Self> {
        let words = console.words;
        if let Some(proof) = sitting.record().proof.as_ref().filter(|it| it.secret.is_none()) {
            console.say(say!(words, "line-commitment", digits = proof.commitment.to_string()))?;
        }
        if let Some(notice) = view::notice(words, &sitting) {
            console.explain(notice)?;
        }
        let coaching = Coaching::new(console);
        Ok(Self { sitting, console, words, coaching, tutor: Tutor::default(), auto: false })
    }

    /// Plays to the end, or until the player leaves.
    pub(super) fn play(&mut self) -> Flow {
        while !self.sitting.game().is_over() {
            match self.step() {
                Err(Stop::Left) => {
                    let saved =
                        self.saved_as().map(|id| say!(self.words, "line-saved-to-resume", id));
                    return self.console.say_all(saved).and(Err(Stop::Left));
                }
                outcome => outcome?,
            }
        }
        self.finale()?;
        if let Some(secret) = self.sitting.record().proof.as_ref().and_then(|proof| proof.secret) {
            self.console.say(say!(self.words, "line-secret", digits = secret.to_string()))?;
        }
        let saved = self.saved_as().map(|id| say!(self.words, "line-saved-to-review", id));
        self.console.say_all(saved)
    }

    /// Says where the game stands, for a player who has just resumed it or undone a move.
    pub(super) fn recap(&self) -> Flow {
        self.show_board()?;
        self.console.say_all(view::recap(
            self.words,
            self.sitting.game(),
            &self.sitting.shown_names(),
        ))
    }

    /// Takes back the last step, and says whether there was one.
    fn undo(&mut self) -> Flow<bool> {
        self.auto = false;
        let had_proof = self.sitting.record().proof.is_some();
        let undone = self.send(|sitting| sitting.play(Command::Undo))?;
        if had_proof && self.sitting.record().proof.is_none() {
            self.console.say(say!(self.words, "line-proof-void"))?;
        }
        Ok(undone)
    }

    /// Takes `undo` or a correction after the end of the game, and plays on from there. False if
    /// the answer is neither.
    pub(super) fn reopen(&mut self, answer: &str) -> Flow<bool> {
        let changed = match answer {
            "undo" if !self.is_sure_to_reopen()? => Some(Ok(false)),
            "undo" => Some(self.undo()),
            _ if answer.starts_with("correct") => self.interrupt(answer),
            _ => None,
        };
        match changed.transpose()? {
            Some(true) => self.play().and(Ok(true)),
            changed => Ok(changed.is_some()),
        }
    }

    /// A person is warned first. A script is not asked, since its next line is no answer.
    fn is_sure_to_reopen(&self) -> Flow<bool> {
        if !self.console.interactive || !self.sitting.can_undo() {
            return Ok(true);
        }
        let (words, has_proof) = (self.words, self.sitting.record().proof.is_some());
        self.console.explain(say!(words, "reopening-costs", has_proof))?;
        let answer = self.console.ask_beside(say!(words, "reopening-question") + " (y/n)")?;
        Ok(["y", "yes"].contains(&answer.as_str()))
    }

    fn step(&mut self) -> Flow {
        if matches!(self.sitting.due(), Due::Bot(_)) {
            return self.bots_step();
        }
        let Some(prompt) = prompts::prompt(self.words, &self.sitting).filter(|_| !self.auto) else {
            return self.send(|sitting| sitting.play(Command::Roll)).map(drop);
        };
        self.console.say_all(prompts::lead_in(self.words, &self.sitting))?;
        self.coaching.show_chances(&self.sitting)?;
        while !self.answer(&self.console.ask_as_typed(&prompt)?)? {}
        Ok(())
    }

    fn bots_step(&mut self) -> Flow {
        let choice = self.sitting.bots_question().map(|question| self.sitting.ask(question));
        if !self.auto {
            self.console.pause();
        }
        let command = match choice.as_ref().map(answer_to).transpose()? {
            Some(Answer::Move(action)) => Command::Play(action.into()),
            _ => Command::Roll,
        };
        self.send(|sitting| sitting.play_for_bot(command)).map(drop)
    }

    /// Acts on an answer, and says whether the prompt is done with.
    fn answer(&mut self, typed: &str) -> Flow<bool> {
        if let Some(outcome) = self.interrupt(typed) {
            return outcome;
        }
        let (console, words, answer) = (self.console, self.words, &*fold(typed));
        match answer {
            "quit" | "exit" | "q" => {
                console.say(say!(words, "line-thanks"))?;
                return Err(Stop::Left);
            }
            "undo" | "u" => return self.undo(),
            "redo" => {
                console.say_all(self.sitting.can_redo().then(|| say!(words, "line-redone")))?;
                return self.send(|sitting| sitting.play(Command::Redo));
            }
            "help" | "?" | "help all" => {
                let all = console.interactive || answer == "help all";
                console.say(prompts::help(words, &self.sitting, all))?;
            }
            "rules" => console.say(reports::rules(words, self.sitting.record().named_rules()))?,
            "hint" | "hint all" => return self.hint(answer == "hint all"),
            "tutor" if !self.sitting.game().variant().is_luck_only() => {
                self.tutor.toggle(console)?
            }
            _ if answer.starts_with("why") => return self.why(answer["why".len()..].trim()),
            "chances" => self.coaching.toggle_chances(&self.sitting)?,
            "cancel" => return self.aim(Goal::Points),
            _ if answer.starts_with("goal") => {
                let goal = self.coaching.read_goal(&self.sitting, answer["goal".len()..].trim())?;
                return goal.map_or(Ok(false), |goal| self.aim(goal));
            }
            _ => match answers::read(words, &self.sitting, answer) {
                Ok(Intent::Do(command)) => return self.attempt(command),
                Ok(Intent::Board) => self.show_board()?,
                Ok(Intent::Tally) => {
                    console.say_all(view::tally(
                        words,
                        self.sitting.game(),
                        &self.sitting.shown_names(),
                    ))?;
                    return console.say("").and(Ok(true));
                }
                Ok(Intent::Auto) => self.auto = true,
                Err(reason) => console.refuse(reason)?,
            },
        }
        Ok(self.auto)
    }

    fn aim(&mut self, goal: Goal) -> Flow<bool> {
        match self.sitting.set_goal(goal) {
            Ok(()) => self.coaching.aim(&self.sitting, goal).and(Ok(false)),
            Err(refusal) => self.refused(refusal),
        }
    }

    fn hint(&mut self, all: bool) -> Flow<bool> {
        self.assist(|session| session.coaching.hint(&session.sitting, all))
    }

    fn why(&mut self, typed: &str) -> Flow<bool> {
        match self.tutor.question(self.words, self.sitting.game(), typed) {
            Ok(question) => self.assist(|it| tutor::tell_why(it.console, &it.sitting, question)),
            Err(reason) => self.console.refuse(reason).and(Ok(false)),
        }
    }

    /// Takes a person's step, unless the tutor speaks up.
    fn attempt(&mut self, command: Command) -> Flow<bool> {
        if let Command::Play(Event::Act(action)) = command
            && let Some(slip) =
                self.tutor.check(&self.sitting, self.coaching.goal(&self.sitting), action)
        {
            let text = self.words.sentences([slip.text, say!(self.words, "line-why-insist")]);
            return self.assist(|session| session.console.explain(text));
        }
        self.send(|sitting| sitting.play(command))
    }

    /// Marks the game as assisted, and gives the help. True if the game turns out to have moved on
    /// in another window.
    fn assist(&mut self, help: impl FnOnce(&mut Self) -> Flow) -> Flow<bool> {
        match self.sitting.take_hint() {
            Ok(()) => self.report_saving(),
            Err(refusal) => return self.refused(refusal),
        }
        help(self).and(Ok(false))
    }

    /// Makes a change and tells of it, or says why not. True if the game has changed.
    pub(super) fn send(
        &mut self,
        change: impl FnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Flow<bool> {
        let before = self.sitting.game().clone();
        match change(&mut self.sitting) {
            Ok(()) => self.report_saving(),
            Err(refusal) => return self.refused(refusal),
        }
        if self.sitting.game().events().len() < before.events().len() {
            self.console.say(say!(self.words, "line-undone"))?;
            self.recap()?;
        } else {
            self.tell_since(&before)?;
        }
        Ok(true)
    }

    fn refused(&self, refusal: Refusal) -> Flow<bool> {
        match refusal.reason {
            Reason::Stale => self.console.refuse(refusal).and_then(|()| self.recap()).and(Ok(true)),
            Reason::Illegal => self.console.refuse(refusal).and(Ok(false)),
            _ => Err(refusal.into()),
        }
    }

    fn tell_since(&self, before: &Game) -> Flow {
        let (game, names, seats) =
            (self.sitting.game(), self.sitting.shown_names(), self.sitting.seats());
        let mut next = before.next();
        for events in before.events().len() + 1..=game.events().len() {
            let now = game.at(events);
            let by_person = next.seat().is_some_and(|seat| seats[seat].bot.is_none());
            let is_choice = matches!(next, Next::Choice(_));
            let typed = by_person && (is_choice || self.sitting.has_real_dice());
            self.console.say_all(view::transcript(
                self.words,
                &now,
                &names,
                &self.sitting.record().rule_names,
                typed,
            ))?;
            next = now.next();
        }
        let is_interrupted = game.events().last().is_some_and(|event| !event.is_move());
        if is_interrupted && !game.is_over() && game.cards().and_then(CardGame::dice).is_some() {
            self.console.say_all(view::recap(self.words, game, &names))?;
        }
        self.console.say_all(view::doubt_about_bonus(self.words, game))
    }

    fn finale(&self) -> Flow {
        let (words, names, game) = (self.words, self.sitting.shown_names(), self.view());
        if let Some(board) = boards::board(words, &game, &names) {
            self.console.say_all([String::new(), board])?;
        }
        if matches!(game.board, Board::Cards(_)) {
            self.console.say("")?;
            self.console
                .say_all((names.len() > 1).then(|| boards::ranking(words, &game, &names)))?;
        }
        self.console.say_all(view::finale(words, self.sitting.game(), &names))?;
        // Without names for the prizes, the board above is the list already.
        let handout = view::handout(words, self.sitting.record()).filter(Handout::names_prizes);
        self.console.say_all(handout.map(|it| format!("\n{}", reports::handout(words, &it))))
    }

    fn show_board(&self) -> Flow {
        self.console.say_all(boards::board(self.words, &self.view(), &self.sitting.shown_names()))
    }

    fn view(&self) -> GameView {
        let record = self.sitting.record();
        view::game(self.words, &record.game, &self.sitting.shown_names(), &record.rule_names, false)
    }

    fn report_saving(&self) {
        match self.sitting.save_trouble() {
            Some(cause) => self.console.report_trouble(&cause),
            None if self.sitting.id().is_some() => self.console.report_saved(),
            None => {}
        }
    }

    /// The game's number, if it is saved as it stands.
    fn saved_as(&mut self) -> Option<String> {
        self.sitting.refresh();
        self.report_saving();
        let id = self.sitting.id().filter(|_| self.sitting.save_trouble().is_none());
        id.map(|id| id.to_string())
    }
}
