//! The menu of what can be done out of turn: correcting, joining, leaving and their like.

use dicecup_rules::{Event, Order};
use dicecup_table::{Command, Play};
use dicecup_view::{self as view, Worded, WrittenView};
use dicecup_words::{Words, say};

use super::state::GameScreen;
use super::topic::{Interruption, Item, Topic};
use crate::paint::text::short_names;
use crate::shell::{Context, Dialog, Failure, Nav, Prompt, Reply, Screen, Step};

/// The keys of a list's items. They leave out j, k and q, which move the cursor or quit.
const KEYS: &str = "123456789abcdef";

impl GameScreen {
    pub(super) fn offer_interruptions(&mut self, words: Words) -> Step {
        let play = &self.sitting;
        let items = [
            (
                !play.correctable().is_empty(),
                Item::Correct,
                'c',
                say!(words, "screen-edit-correct"),
            ),
            (play.takes_latecomers(), Item::Latecomer, 'a', say!(words, "screen-edit-latecomer")),
            (play.can_spare_a_player(), Item::Leaver, 'g', say!(words, "screen-edit-leaver")),
            (play.can_reorder(), Item::Order, 'o', say!(words, "screen-edit-order")),
            (play.can_call_off(), Item::CallOff, 'x', say!(words, "screen-edit-call-off")),
        ];
        let mut dialog = Dialog::new(say!(words, "screen-edit"), say!(words, "screen-edit-text"));
        let mut offered = Vec::new();
        for (_, item, key, label) in items.into_iter().filter(|(applies, ..)| *applies) {
            dialog = dialog.choice(key, label);
            offered.push(item);
        }
        if offered.is_empty() {
            return Err(say!(words, "screen-edit-nothing").into());
        }
        self.ask_about(Interruption::Which(offered), dialog)
    }

    pub(super) fn go_on_with(&mut self, asked: Interruption, reply: Reply, cx: &Context) -> Step {
        let words = cx.words;
        match (asked, reply) {
            (Interruption::Which(items), Reply::Choice(item)) => self.begin(items[item], words),
            (Interruption::Whose(seats), Reply::Choice(at)) => self.ask_for_entry(seats[at], words),
            (Interruption::WhichEntry(entries), Reply::Choice(at)) => {
                self.ask_for_correction(&entries[at], words)
            }
            (Interruption::Correction(start), Reply::Text(text)) => {
                self.play(correction(&self.sitting, &start, &text)?, cx)
            }
            (Interruption::Latecomer, Reply::Text(text)) => {
                self.sitting.seat_latecomer(text.parse()?)?;
                self.names = short_names(self.sitting.shown_names());
                Ok(Nav::Stay)
            }
            (Interruption::Leaver, Reply::Choice(at)) => {
                let seat = self.sitting.order()[at];
                let text = say!(words, "screen-leave-text", name = self.names[seat]);
                self.ask_if_sure(Event::Leave(seat), say!(words, "screen-edit-leaver"), text, words)
            }
            (Interruption::Order(mut order), Reply::Choice(at)) => {
                let mut rest = self.not_in(&order);
                order.push(rest.remove(at));
                if rest.len() > 1 {
                    return self.ask_for_order(order, words);
                }
                let order = Order::new(&[order, rest].concat()).expect("these are a game's seats");
                self.play(Command::Play(Event::Order(order)), cx)
            }
            (Interruption::Confirm(event), Reply::Choice(1)) => self.play(Command::Play(event), cx),
            _ => Ok(Nav::Stay),
        }
    }

    fn begin(&mut self, item: Item, words: Words) -> Step {
        match item {
            Item::Correct => {
                let mut seats: Vec<_> =
                    self.sitting.correctable().iter().map(|it| it.seat).collect();
                seats.sort_unstable();
                seats.dedup();
                if let [seat] = seats[..] {
                    return self.ask_for_entry(seat, words);
                }
                let (title, text) =
                    (say!(words, "screen-edit-correct"), say!(words, "screen-whose"));
                let dialog = self.players(title, text, &seats);
                self.ask_about(Interruption::Whose(seats), dialog)
            }
            Item::Latecomer => {
                let title = say!(words, "screen-edit-latecomer");
                let note = say!(words, "screen-latecomer-text");
                let prompt = Prompt::for_name(title, note, self.sitting.names());
                self.ask_about(Interruption::Latecomer, prompt)
            }
            Item::Leaver => {
                let (title, text) = (say!(words, "screen-edit-leaver"), say!(words, "screen-who"));
                self.ask_about(
                    Interruption::Leaver,
                    self.players(title, text, &self.sitting.order()),
                )
            }
            Item::Order => self.ask_for_order(Vec::new(), words),
            Item::CallOff => {
                let title = say!(words, "screen-edit-call-off");
                let cost = self.sitting.contest().map(|_| say!(words, "contest-call-off-costs"));
                let text = [say!(words, "screen-call-off-text"), cost.unwrap_or_default()];
                self.ask_if_sure(Event::CallOff, title, words.sentences(text), words)
            }
        }
    }

    fn ask_for_entry(&mut self, seat: usize, words: Words) -> Step {
        let mut entries = view::written(words, &self.sitting, None).written;
        entries.retain(|entry| entry.seat == seat);
        let labels = entries
            .iter()
            .map(|entry| say!(words, "after-colon", label = entry.title, text = entry.text));
        let dialog = list(self.names[seat].to_string(), say!(words, "screen-which-entry"), labels);
        self.ask_about(Interruption::WhichEntry(entries), dialog)
    }

    fn ask_for_correction(&mut self, entry: &WrittenView, words: Words) -> Step {
        let how = match entry.category {
            Some(_) => say!(words, "screen-correct-box", now = entry.text),
            None => {
                say!(words, "screen-correct-throw", now = entry.text, can_pass = entry.can_pass)
            }
        };
        let (play, start) = (Play::clone(&self.sitting), entry.correct.clone());
        let check = move |text: &str| -> Result<(), Failure> {
            let Command::Play(event) = correction(&play, &start, text)? else { return Ok(()) };
            Ok(play.would_take(event).map_err(|error| error.worded(words))?)
        };
        let prompt = Prompt::new(entry.title.clone(), how, check);
        self.ask_about(Interruption::Correction(entry.correct.clone()), prompt)
    }

    fn ask_for_order(&mut self, order: Vec<usize>, words: Words) -> Step {
        let text = match order.last() {
            Some(&seat) => say!(words, "screen-order-next", name = self.names[seat]),
            None => say!(words, "screen-order-first"),
        };
        let dialog = self.players(say!(words, "screen-edit-order"), text, &self.not_in(&order));
        self.ask_about(Interruption::Order(order), dialog)
    }

    fn ask_if_sure(&mut self, event: Event, title: String, text: String, words: Words) -> Step {
        let (no, yes) = (say!(words, "screen-edit-no"), say!(words, "screen-edit-yes"));
        self.ask_about(Interruption::Confirm(event), Dialog::new(title, text).no_or_yes(no, yes))
    }

    fn not_in(&self, order: &[usize]) -> Vec<usize> {
        self.sitting.order().into_iter().filter(|seat| !order.contains(seat)).collect()
    }

    fn players(&self, title: String, text: String, seats: &[usize]) -> Dialog {
        list(title, text, seats.iter().map(|&seat| self.names[seat].to_string()))
    }

    fn ask_about(&mut self, asked: Interruption, dialog: impl Screen + 'static) -> Step {
        self.ask(Topic::Interruption(asked), dialog)
    }
}

/// Items past the last key are reached with the cursor.
fn list(title: String, text: String, labels: impl Iterator<Item = String>) -> Dialog {
    let keys = KEYS.chars().chain(std::iter::repeat(' '));
    keys.zip(labels).fold(Dialog::new(title, text), |dialog, (key, it)| dialog.choice(key, it))
}

fn correction(play: &Play, start: &str, typed: &str) -> Result<Command, Failure> {
    Ok(Command::Play(Event::parse_with(&format!("{start} {typed}"), play.game().rules())?))
}
