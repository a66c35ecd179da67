//! A bot's step, decided in the background and shown at a pace that people can follow.

use std::time::{Duration, Instant};

use dicecup_app::Answer;
use dicecup_rules::Event;
use dicecup_table::{Command, Due};

use super::state::{BotStep, FAST_STEP, GameScreen};
use crate::shell::{Context, Nav, Step};

const RETRY: Duration = Duration::from_millis(500);

impl GameScreen {
    pub(super) fn bot_deadline(&self, cx: &Context) -> Option<Instant> {
        match self.bot {
            BotStep::Decided(_, until) | BotStep::Showing(_, until) => Some(until),
            BotStep::Thinking(..) => None,
            // Only after a refused step, as when another window has played on.
            BotStep::Idle => matches!(self.awaited(), Some(Due::Bot(_))).then(|| cx.now + RETRY),
        }
    }

    pub(super) fn drive_bot(&mut self, cx: &Context) -> Step {
        let until = cx.now + self.bot_pause(cx);
        self.bot = match std::mem::replace(&mut self.bot, BotStep::Idle) {
            BotStep::Idle if matches!(self.awaited(), Some(Due::Bot(_))) => {
                match self.sitting.bots_question() {
                    Some(question) => {
                        BotStep::Thinking(cx.watch(self.sitting.ask(question)), until)
                    }
                    None => BotStep::Decided(Command::Roll, until),
                }
            }
            BotStep::Thinking(ticket, due) => match ticket.outcome().cloned().transpose()? {
                Some(Answer::Move(action)) => BotStep::Decided(Command::Play(action.into()), due),
                _ => BotStep::Thinking(ticket, due),
            },
            BotStep::Decided(command, due) if due <= cx.now => match command {
                Command::Play(Event::Act(action)) => {
                    self.hand.aim(action, self.slots());
                    BotStep::Showing(command, until)
                }
                // Pause again, so that the last throw can be read before this one replaces it.
                _ if self.is_luck_only() => BotStep::Showing(command, until),
                _ => BotStep::Showing(command, due),
            },
            BotStep::Showing(command, due) if due <= cx.now => {
                self.play(command, cx)?;
                self.fast_forward = self.fast_forward.map(|_| cx.now + FAST_STEP);
                return self.drive_bot(cx);
            }
            waiting => waiting,
        };
        Ok(Nav::Stay)
    }
}
