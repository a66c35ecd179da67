//! What the game asks before it goes on.

use dicecup_app::Question;
use dicecup_coach::{Goal, Puzzle};
use dicecup_rules::{Action, Category, Dice, Event, Rules};
use dicecup_table::Command;
use dicecup_view::{self as view, Board, CardRow, TutorView};
use dicecup_words::{Words, say};

use super::state::GameScreen;
use super::topic::Topic;
use super::{coaching, log};
use crate::key::Key;
use crate::shell::{Context, Dialog, Failure, Nav, Prompt, Reply, Screen, Step, open};
use crate::study::{WhyScreen, figures};

impl GameScreen {
    /// Makes a person's move, once the tutor and any question have let it pass.
    pub(super) fn attempt(&mut self, action: Action, cx: &mut Context) -> Step {
        let game = self.sitting.game();
        game.clone().apply(action)?;
        if cx.preferences.tutor && game.next().seat().is_some() {
            self.coaching.check(&self.sitting, action, cx);
            return Ok(Nav::Stay);
        }
        self.confirm(action, cx)
    }

    pub(super) fn hear_tutor(&mut self, cx: &mut Context) -> Step {
        match self.coaching.take_check() {
            Some((_, Some(slip))) => self.speak_up(slip, cx.words),
            Some((action, None)) => self.confirm(action, cx),
            None => Ok(Nav::Stay),
        }
    }

    /// Takes a key while the tutor is still working on `action`.
    pub(super) fn interrupt_tutor(&mut self, action: Action, key: Key, cx: &mut Context) -> Step {
        if matches!(key, Key::Enter | Key::Esc | Key::Char('q' | 'u' | 'x')) {
            self.coaching.stop_checking();
        }
        match key {
            Key::Enter => self.confirm(action, cx),
            Key::Char('q') => Ok(Nav::Pass),
            _ => Ok(Nav::Stay),
        }
    }

    fn speak_up(&mut self, slip: TutorView, words: Words) -> Step {
        self.take_hint()?;
        self.tutor_dialog(slip.text.clone(), slip, words)
    }

    fn tutor_dialog(&mut self, text: String, slip: TutorView, words: Words) -> Step {
        let go_ahead = say!(words, "screen-tutor-go-ahead", played = slip.played.words);
        let mut dialog = Dialog::new(say!(words, "screen-setting-name-tutor"), text)
            .no_or_yes(say!(words, "screen-tutor-take-back"), go_ahead)
            .choice('b', say!(words, "screen-tutor-better", best = slip.best.words));
        if slip.split.is_some() {
            dialog = dialog.choice('e', say!(words, "screen-why-figures"));
        }
        self.ask(Topic::Tutor(slip.into()), dialog)
    }

    /// Sets the best move beside the one being set up, or else beside the next best.
    pub(super) fn explain(&mut self, cx: &Context) -> Step {
        let Some(puzzle) = Puzzle::of(self.sitting.game()) else { return Ok(Nav::Pass) };
        let held = Action::Keep(self.slots().dice(self.hand.held));
        let own = self.hand.pointed.map(Action::Score);
        let own = own.or((held != Action::Keep(Dice::NONE)).then_some(held));
        let played = own.filter(|&own| self.sitting.game().clone().apply(own).is_ok());
        self.take_hint()?;
        open(WhyScreen::new(Question::Why { puzzle, played }, cx))
    }

    fn play_confirmed(&mut self, action: Action, cx: &Context) -> Step {
        self.hand.aim(action, self.slots());
        self.play(Command::Play(action.into()), cx)
    }

    fn confirm(&mut self, action: Action, cx: &Context) -> Step {
        let words = cx.words;
        let dialog = match action {
            Action::End => Some(
                Dialog::new(say!(words, "screen-end-match"), say!(words, "screen-end-match-text"))
                    .no_or_yes(
                        say!(words, "screen-end-match-no"),
                        say!(words, "screen-end-match-yes"),
                    ),
            ),
            Action::Score(category) => self.zero_dialog(category, words),
            _ => None,
        };
        match dialog {
            Some(dialog) => self.ask(Topic::Confirm(action), dialog),
            None => self.play(Command::Play(action.into()), cx),
        }
    }

    /// The box as the view has it, with the scores that can be written there, and the rolls left.
    fn box_row(&self, category: Category, words: Words) -> Option<(CardRow, usize)> {
        let game = view::game(
            words,
            self.sitting.game(),
            &self.names,
            self.prize_names(),
            self.sitting.has_real_dice(),
        );
        let Board::Cards(board) = game.board else { return None };
        let row = board.boxes.into_iter().find(|row| row.name == category)?;
        Some((row, board.rolls_left))
    }

    fn zero_dialog(&self, category: Category, words: Words) -> Option<Dialog> {
        let (row, rolls) = self.box_row(category, words)?;
        if !row.offer?.wastes_roll {
            return None;
        }
        let text = say!(words, "screen-zero-text", title = row.title, rolls);
        let (no, yes) = (say!(words, "screen-zero-no"), say!(words, "screen-zero-yes"));
        Some(Dialog::new(say!(words, "screen-zero"), text).no_or_yes(no, yes))
    }

    pub(super) fn ask_to_reopen(&mut self, words: Words) -> Step {
        let text =
            say!(words, "reopening-costs", has_proof = self.sitting.record().proof.is_some());
        let (no, yes) = (say!(words, "screen-reopen-no"), say!(words, "screen-reopen-yes"));
        self.ask(
            Topic::Reopen,
            Dialog::new(say!(words, "reopening-question"), text).no_or_yes(no, yes),
        )
    }

    pub(super) fn ask_for_goal(&mut self, cx: &Context) -> Step {
        let words = cx.words;
        let best = if self.names.len() == 1 { self.sitting.best_score(0) } else { None };
        let goal = view::goal_title(words, coaching::goal(&self.sitting, cx));
        let text = say!(words, "screen-goal-text", goal);
        let (mut dialog, mut goals) = (Dialog::new(say!(words, "screen-goal"), text), Vec::new());
        for choice in view::goals(words, self.sitting.game(), best) {
            let key = match choice.goal {
                Some(Goal::Points) => 'p',
                Some(Goal::Win) => 'w',
                Some(Goal::Total(_)) => 'b',
                None => 't',
            };
            dialog = dialog.choice(key, choice.label);
            goals.push(choice.goal);
        }
        self.ask(Topic::Goal(goals), dialog)
    }

    pub(super) fn set_goal(&mut self, goal: Goal, cx: &mut Context) -> Step {
        self.coaching.drop_goal();
        cx.inform(say!(cx.words, "screen-goal-set", goal = view::goal_title(cx.words, goal)));
        if self.names.len() == 1 {
            self.sitting.set_goal(goal).inspect_err(|_| self.start_afresh(false))?;
            cx.change_preferences(|it| it.solo_goal = goal);
        } else {
            cx.change_preferences(|it| it.goal = goal);
        }
        Ok(Nav::Stay)
    }

    pub(super) fn ask_for_score(&mut self, category: Category, cx: &Context) -> Step {
        let words = cx.words;
        let Some((row, _)) = self.box_row(category, words) else { return Ok(Nav::Stay) };
        let mut points: Vec<String> = row.entries.iter().map(|it| it.points.to_string()).collect();
        points.dedup();
        let mut note = vec![say!(words, "screen-write-note", scores = points.join(" "))];
        if row.entries.iter().any(|entry| entry.bonus > 0) {
            note.push(say!(words, "screen-write-bonus"));
        }
        let game = self.sitting.game().clone();
        let check = move |text: &str| -> Result<(), Failure> {
            let entry = written(words, category, text, game.rules())?;
            Ok(game.clone().apply(entry)?)
        };
        self.ask(Topic::Score(category), Prompt::new(row.title, words.sentences(note), check))
    }

    pub(super) fn proof_dialog(&self, words: Words) -> Dialog {
        let commitment = log::commitment(self, words).join("\n");
        let secret = log::secret(self, words).join("\n");
        let text = if commitment.is_empty() {
            view::notice(words, &self.sitting).unwrap_or_else(|| say!(words, "screen-proof-none"))
        } else if secret.is_empty() {
            format!("{commitment}\n\n{}", say!(words, "screen-proof-later"))
        } else {
            format!("{commitment}\n\n{secret}")
        };
        Dialog::new(say!(words, "screen-proof"), text)
    }

    pub(super) fn ask(&mut self, topic: Topic, dialog: impl Screen + 'static) -> Step {
        self.topic = Some(topic);
        open(dialog)
    }

    pub(super) fn close_dialog(&mut self, reply: Reply, cx: &mut Context) -> Step {
        let words = cx.words;
        match (self.topic.take(), reply) {
            (Some(Topic::Confirm(action)), Reply::Choice(1)) => self.play_confirmed(action, cx),
            (Some(Topic::Tutor(mut slip)), Reply::Choice(choice)) => {
                match (choice, slip.split.take()) {
                    (1, _) => self.play_confirmed(slip.played.action, cx),
                    (2, _) => self.play_confirmed(slip.best.action, cx),
                    (3, Some(split)) => self.tutor_dialog(figures(&split).join("\n"), *slip, words),
                    _ => Ok(Nav::Stay),
                }
            }
            (Some(Topic::Reopen), Reply::Choice(1)) => self.play(Command::Undo, cx),
            (Some(Topic::Goal(goals)), Reply::Choice(choice)) => match goals[choice] {
                Some(goal) => self.set_goal(goal, cx),
                None => {
                    let (title, note) =
                        (say!(words, "screen-goal"), say!(words, "screen-goal-total"));
                    let check = move |text: &str| view::read_total(words, text);
                    self.ask(Topic::Total, Prompt::new(title, note, check))
                }
            },
            (Some(Topic::Interruption(asked)), reply) => self.go_on_with(asked, reply, cx),
            (Some(Topic::Total), Reply::Text(text)) => {
                self.set_goal(Goal::Total(view::read_total(words, &text)?), cx)
            }
            (Some(Topic::Score(category)), Reply::Text(text)) => {
                let entry = written(words, category, &text, self.sitting.game().rules())?;
                self.play(Command::Play(entry), cx)
            }
            _ => Ok(Nav::Stay),
        }
    }
}

fn written(words: Words, category: Category, text: &str, rules: Rules) -> Result<Event, String> {
    Event::parse_with(&format!("write {category} {text}"), rules)
        .map_err(|_| say!(words, "screen-write-number"))
}
