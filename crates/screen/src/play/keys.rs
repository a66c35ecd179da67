//! The keys of a game.

use dicecup_coach::{AdviceError, Goal};
use dicecup_rules::{Action, Dice, Event, Face, MoveError, State, Throw};
use dicecup_table::{Command, Due};
use dicecup_words::say;

use super::handout::HandoutScreen;
use super::state::GameScreen;
use super::{coaching, duel};
use crate::board::Hand;
use crate::key::{Hint, Key, applying, hint};
use crate::rulebook::RulebookScreen;
use crate::settings::SettingsScreen;
use crate::shell::{Context, Nav, Step, open};
use crate::study::{ChallengeScreen, ResultScreen, ReviewScreen};

impl GameScreen {
    pub(super) fn take_key(&mut self, key: Key, cx: &mut Context) -> Step {
        // A key that skips the tumble must not also spend a roll or a box on dice not yet seen.
        let commits = matches!(key, Key::SPACE | Key::Enter | Key::Char('y' | 'n'))
            || (self.sitting.game().cards().is_none()
                && (key.digit().is_some() || matches!(key, Key::Item(_))));
        if (self.tumble.take().is_some() && commits) || self.fast_forward.take().is_some() {
            return Ok(Nav::Stay);
        }
        if let Some(action) = self.coaching.checking() {
            return self.interrupt_tutor(action, key, cx);
        }
        let step = match self.sitting.due() {
            Due::Roll(_) if key == Key::SPACE => self.play(Command::Roll, cx),
            Due::Roll(_) if key == Key::Enter && self.is_luck_only() => {
                self.play(Command::Roll, cx)
            }
            Due::Roll(_) if Hand::takes(key) && !matches!(key, Key::Up | Key::Down) => {
                Err(MoveError::RollDue.into())
            }
            Due::RealRoll(throw) => self.enter_dice(throw, key, cx),
            Due::Choice(_) | Due::Pick => self.choose(key, cx),
            Due::Over => self.after_the_end(key, cx),
            Due::Roll(_) | Due::Bot(_) => Ok(Nav::Pass),
        };
        if matches!(step, Ok(Nav::Pass)) { self.at_any_time(key, cx) } else { step }
    }

    fn choose(&mut self, key: Key, cx: &mut Context) -> Step {
        let (game, slots) = (self.sitting.game(), self.slots());
        let action = match game.cards() {
            _ if key == Key::Char('a') && self.coaching.is_open => {
                if let Some(advice) = self.coaching.advice(&self.sitting, cx) {
                    let best = advice.moves[0].played.action;
                    self.hand.aim(best, slots);
                    self.rerolls.at =
                        game.legal_actions().iter().position(|&it| it == best).unwrap_or(0);
                }
                None
            }
            Some(_) if key == Key::Char('e') && self.coaching.is_open => return self.explain(cx),
            Some(cards) if Hand::takes(key) => {
                self.hand.press(key, cards.position(), slots, cards.rolls_left())
            }
            Some(_) => return Ok(Nav::Pass),
            None => {
                let (actions, picking) = (game.legal_actions(), self.sitting.due() == Due::Pick);
                let menu = if picking { &mut self.games } else { &mut self.rerolls };
                let chosen = match key {
                    Key::Item(item) => Some(item),
                    _ => actions.iter().position(|&it| Key::Char(duel::key(it)) == key),
                };
                match chosen {
                    Some(item) => menu.at = item,
                    None => match menu.follow(key, actions.len()) {
                        Some(Key::Enter) => {}
                        Some(Key::SPACE) if picking => {}
                        Some(_) => return Ok(Nav::Pass),
                        None => return Ok(Nav::Stay),
                    },
                }
                actions.get(menu.at).copied()
            }
        };
        action.map_or(Ok(Nav::Stay), |action| self.attempt(action, cx))
    }

    fn enter_dice(&mut self, throw: Throw, key: Key, cx: &mut Context) -> Step {
        let whole_turn =
            self.sitting.game().cards().filter(|_| throw.roll == 0).map(|it| it.position());
        match (key, key.digit(), whole_turn) {
            (_, Some(pips), _) => self.typed.push(Face::try_from(pips as u8)?),
            (Key::Backspace | Key::Delete, ..) => drop(self.typed.pop()),
            (Key::Up | Key::Down, _, Some(position)) => {
                self.hand.point(key, position, self.hand.pointed)
            }
            (Key::Item(_) | Key::Enter, _, Some(position)) => {
                if let Some(Action::Score(category)) =
                    self.hand.press(key, position, self.slots(), 0)
                {
                    return self.ask_for_score(category, cx);
                }
            }
            _ => return Ok(Nav::Pass),
        }
        if self.typed.len() < throw.count {
            return Ok(Nav::Stay);
        }
        let dice: Dice = self.typed.drain(..).collect();
        self.play(Command::Play(dice.into()), cx)
    }

    fn after_the_end(&mut self, key: Key, cx: &mut Context) -> Step {
        let record = self.sitting.record();
        if let Some(contest) = self.sitting.contest().filter(|_| key == Key::Enter) {
            let tries = cx.tries(contest.clone(), record.names().pop())?;
            return open(ResultScreen::new(&tries, record, self.sitting.id(), cx));
        }
        match key {
            Key::Char('s') => open(ChallengeScreen::new(record, cx.words)?),
            Key::Enter | Key::Char('v') => {
                let ask = |question| cx.watch(self.sitting.ask(question));
                open(ReviewScreen::new(self.sitting.record(), cx.words, ask))
            }
            Key::Char('n') => self.play_again(cx),
            Key::Char('u') if self.sitting.can_undo() => self.ask_to_reopen(cx.words),
            Key::Char('i') => match dicecup_view::handout(cx.words, self.sitting.record()) {
                Some(list) => {
                    open(HandoutScreen::new(list, self.sitting.id().map(|id| id.to_string())))
                }
                None => Ok(Nav::Pass),
            },
            _ => Ok(Nav::Pass),
        }
    }

    fn at_any_time(&mut self, key: Key, cx: &mut Context) -> Step {
        match key {
            Key::Char('u') => return self.play(Command::Undo, cx),
            Key::Char('z') => return self.play(Command::Redo, cx),
            Key::Char('m') => return self.offer_interruptions(cx.words),
            Key::Char('-') if self.sitting.can_pass() => {
                return self.play(Command::Play(Event::Pass), cx);
            }
            Key::Char('r') => {
                return open(RulebookScreen::new(self.sitting.record().named_rules()));
            }
            Key::Char('o') => return open(SettingsScreen::default()),
            Key::Char('p') => return open(self.proof_dialog(cx.words)),
            Key::Char('g') if self.sitting.game().cards().is_some() => {
                return self.ask_for_goal(cx);
            }
            Key::Char('c' | 't') if self.is_luck_only() => {
                return Err(AdviceError::LuckOnly.into());
            }
            Key::Char('c') => self.coaching.is_open = !self.coaching.is_open,
            Key::Char('x') if self.coaching.progress().is_some() => {
                if self.names.len() == 1 || self.coaching.is_working_on_goal() {
                    return self.set_goal(Goal::Points, cx);
                }
                cx.change_preferences(|it| it.win_bar = false);
            }
            Key::Char('t') => {
                cx.inform(say!(cx.words, "tutor-switched", on = !cx.preferences.tutor));
                cx.change_preferences(|it| it.tutor = !it.tutor);
            }
            Key::Char('w') => {
                let is_aimless = coaching::goal(&self.sitting, cx) == Goal::Points;
                if self.names.len() == 1 && is_aimless && !cx.preferences.win_bar {
                    cx.inform(say!(cx.words, "screen-bar-needs-goal"));
                }
                cx.change_preferences(|it| it.win_bar = !it.win_bar);
            }
            Key::Char('f') => {
                self.fast_forward = Some(cx.now);
                self.bot.hurry(cx.now);
            }
            Key::Left | Key::Right | Key::Char('h' | 'l') => {
                let step = if matches!(key, Key::Left | Key::Char('h')) { -1 } else { 1 };
                self.first_column
                    .update(|first| Some(first.unwrap_or(0).saturating_add_signed(step)));
            }
            _ => return Ok(Nav::Pass),
        }
        Ok(Nav::Stay)
    }
}

pub fn hints(screen: &GameScreen, cx: &Context) -> Vec<Hint> {
    if screen.fast_forward.is_some() {
        return vec![hint("space", "stop")];
    }
    if screen.coaching.checking().is_some() {
        return vec![hint("enter", "play-it-unchecked"), hint("esc", "take-it-back")];
    }
    let (game, cards) = (screen.sitting.game(), screen.sitting.game().cards());
    let mut hints = match (screen.sitting.due(), cards) {
        (Due::Roll(_), Some(_)) => vec![hint("space", "roll")],
        (Due::Roll(_), None) => vec![hint("space", "throw"), hint("f", "fast-forward")],
        (Due::RealRoll(throw), Some(_)) if throw.roll == 0 => {
            vec![hint("1-6", "dice"), hint("bksp", "erase"), hint("↑↓", "or-write-a-score")]
        }
        (Due::RealRoll(_), _) => vec![hint("1-6", "dice"), hint("bksp", "erase")],
        (Due::Choice(_), Some(cards)) => applying([
            (cards.rolls_left() > 0, hint("1-5", "hold")),
            (cards.rolls_left() > 0, hint("space", "roll")),
            (true, hint("↑↓", "box")),
            (true, hint("enter", "score")),
            (screen.coaching.is_open, hint("e", "why")),
        ]),
        (Due::Choice(_), None) => vec![hint("y", "reroll"), hint("n", "stay")],
        (Due::Pick, _) => vec![hint("1-3", "pick-a-game"), hint("space", "play")],
        (Due::Bot(_), _) => vec![hint("f", "fast-forward")],
        (Due::Over, _) if screen.sitting.contest().is_some() => {
            vec![hint("enter", "contest-result"), hint("v", "review"), hint("esc", "leave")]
        }
        (Due::Over, _) => {
            vec![hint("enter", "review"), hint("n", "play-again"), hint("esc", "leave")]
        }
    };
    let coached = !screen.is_luck_only() && !game.is_over();
    let more = [
        (screen.sitting.can_pass(), hint("-", "pass")),
        (game.is_over() && game.rules().mooncake().is_some(), hint("i", "handout")),
        (screen.sitting.can_undo(), hint("u", "undo")),
        (screen.sitting.can_redo(), hint("z", "redo")),
        (screen.sitting.has_real_dice() && screen.sitting.is_under_way(), hint("m", "correct")),
        (coached, hint("c", "coach")),
        (coached && cards.is_some(), hint("g", "goal")),
        (!game.is_over() && (game.seats() > 1 || cx.preferences.win_bar), hint("w", "win-bar")),
        (coached, hint("t", "tutor")),
        (game.is_over(), hint("p", "proof")),
        (true, hint("r", "rules")),
        (true, hint("q", "quit")),
        (game.is_over() && cards.is_some(), hint("s", "contest-send")),
    ];
    hints.extend(applying(more));
    hints
}

pub fn help(screen: &GameScreen) -> Vec<Hint> {
    let state = screen.sitting.game().state();
    let (cards, duel) = (matches!(state, State::Cards(_)), matches!(state, State::Duel(_)));
    let has_choices = !screen.is_luck_only();
    let has_rerolls = screen.sitting.game().rules().card().is_some_and(|card| card.rerolls() > 0);
    applying([
        (screen.sitting.has_real_dice(), hint("1-6", "game-dice")),
        (has_rerolls, hint("1-5", "game-hold")),
        (cards, hint("space", "game-roll")),
        (cards, hint("↑↓", "game-box")),
        (duel, hint("1-3", "game-pick")),
        (duel, hint("y n", "game-reroll")),
        (!has_choices, hint("space", "throw")),
        (screen.names.len() > 2, hint("←→", "game-others")),
        (screen.sitting.can_pass(), hint("-", "game-pass")),
        (true, hint("u", "game-undo")),
        (true, hint("z", "game-redo")),
        (true, hint("m", "game-edit")),
        (!has_choices, hint("f", "game-to-the-end")),
        (has_choices, hint("f", "game-past-the-bots")),
        (has_choices, hint("c", "game-coach")),
        (has_choices, hint("a", "game-aim")),
        (cards, hint("e", "why-help")),
        (cards, hint("g", "game-goal")),
        (has_choices, hint("t", "game-tutor")),
        (true, hint("w", "game-bar")),
        (true, hint("p", "game-proof")),
        (true, hint("r o", "game-rules")),
        (true, hint("v n", "game-end")),
        (cards && screen.sitting.game().is_over(), hint("s", "contest-send")),
        (matches!(state, State::Mooncake(_)), hint("i", "game-handout")),
    ])
}
