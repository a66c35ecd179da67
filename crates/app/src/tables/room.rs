//! One table in play: the path of a request, the table's own steps, and who is told.

use std::sync::Arc;

use dicecup_store::{GameId, Place, StoreError};
use dicecup_table::{
    Command, Device, OwnStep, PartyPlace, Phase, Request, Sender, Table, TableError,
};
use jiff::Timestamp;

use super::chances::LiveChances;
use super::presence::Presence;
use super::saving::{RETRY, Saving};
use super::snapshot::{Around, Snapshot};
use crate::jobs::{Answer, Asker, Question, Ticket};
use crate::refusal::{Error, Result};
use crate::services::Services;

/// Is given each new snapshot, and none when the table closes. It must not wait for anything.
pub(crate) type Listener = Box<dyn Fn(Option<Arc<Snapshot>>) + Send>;

struct Watcher {
    number: u64,
    device: Option<Device>,
    listener: Listener,
}

/// A step that the table is about to take by itself.
struct Pending {
    /// The table's version and pause that it was planned for.
    planned_for: (u32, std::time::Duration),
    at: Timestamp,
    /// A bot's choice, which is worked out during the pause.
    choice: Option<Ticket>,
}

/// A table, with what surrounds it while it is in play. Only the table is ever stored.
pub(crate) struct Room {
    table: Arc<Table>,
    services: Arc<Services>,
    /// Whether devices play here. A terminal paces its own bots, and shows its own chances.
    is_served: bool,
    /// Whether a change that cannot be stored is made all the same.
    goes_on_unsaved: bool,
    saving: Saving,
    pending: Option<Pending>,
    chances: LiveChances,
    party: Option<PartyPlace>,
    watchers: Vec<Watcher>,
    presence: Presence,
    published: Option<Arc<Snapshot>>,
    /// Tells the coach which questions are about this table, so that it can reuse its work.
    topic: u64,
    /// Whoever last played or watched, out of whose share the bots and the chances are worked out.
    asker: Asker,
}

impl Room {
    /// A room for `table`, which is stored at `place` if anywhere.
    pub(crate) fn new(
        table: Table,
        place: Option<Place>,
        is_served: bool,
        services: Arc<Services>,
    ) -> Self {
        let mut room = Self {
            table: Arc::new(table),
            is_served,
            goes_on_unsaved: !is_served || services.storage.moves().is_err(),
            saving: place.map(Saving::at).unwrap_or_default(),
            pending: None,
            chances: LiveChances::default(),
            party: None,
            watchers: Vec::new(),
            presence: Presence::new(services.world.now()),
            published: None,
            topic: services.world.random_number(),
            asker: Asker::default(),
            services,
        };
        // A table that cannot be stored opens all the same, to say so and offer to go on unsaved.
        if room.is_unsaved() {
            room.save_again();
        }
        room.warm_up_coach();
        room.settle();
        room
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn game(&self) -> Option<GameId> {
        self.saving.game()
    }

    pub(crate) fn is_at_a_party(&self) -> bool {
        self.party.is_some()
    }

    pub(crate) fn set_party(&mut self, place: PartyPlace) {
        self.party = Some(place);
        self.settle();
    }

    pub(crate) fn set_asker(&mut self, asker: Asker) {
        self.asker = asker;
    }

    pub(crate) fn is_served(&self) -> bool {
        self.is_served
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.screens().next().is_some()
    }

    pub(crate) fn creator_is_away(&self) -> bool {
        self.creator_away_at().is_some_and(|at| at <= self.services.world.now())
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saving.is_behind(&self.table)
    }

    pub(crate) fn holds_unsaved_game(&self) -> bool {
        self.is_unsaved() && self.table.play().is_some_and(|play| play.is_under_way())
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        self.published.clone().expect("a room is published as it opens")
    }

    /// The one path of every change: decide it, store it, and only then show it.
    pub(crate) fn request(&mut self, sender: &Sender, request: Request) -> Result<()> {
        let outcome = self.decide_and_store(sender, request);
        if let Sender::Device(device) | Sender::Host(device) = sender {
            self.hear(Some(device));
        }
        // Even a refusal can bring news: trouble with saving, or a move made in another window.
        self.settle();
        outcome
    }

    /// Takes over what has been stored in another window, such as a terminal.
    pub(crate) fn catch_up(&mut self) {
        self.reload();
        self.settle();
    }

    /// Catches up for a device that asks to see the table. One that `polls` counts as connected.
    pub(crate) fn visit(&mut self, device: Option<&Device>, polls: bool) {
        self.hear(device);
        if polls {
            let is_member = |it: &&Device| self.table.gathering().is_some_and(|g| g.includes(it));
            self.presence.note_poll(device.filter(is_member), self.services.world.now());
        }
        self.catch_up();
    }

    pub(crate) fn go_on_unsaved(&mut self, sender: &Sender) -> Result<()> {
        self.table.expect_creator(&self.empowered(sender))?;
        self.goes_on_unsaved = true;
        self.settle();
        Ok(())
    }

    pub(crate) fn watch(&mut self, number: u64, device: Option<Device>, listener: Listener) {
        self.reload();
        let before = self.snapshot();
        self.watchers.push(Watcher { number, device, listener });
        self.settle();
        if let Some(newcomer) =
            self.watchers.last().filter(|_| Arc::ptr_eq(&before, &self.snapshot()))
        {
            (newcomer.listener)(Some(before));
        }
    }

    pub(crate) fn stop_watching(&mut self, number: u64) {
        if let Some(place) = self.watchers.iter().position(|watcher| watcher.number == number) {
            let leaver = self.watchers.remove(place);
            self.hear(leaver.device.as_ref());
        }
        self.settle();
    }

    pub(crate) fn close(mut self) {
        if self.is_unsaved() {
            self.save_again();
        }
        self.saving.close(&self.services);
        self.watchers.iter().for_each(|watcher| (watcher.listener)(None));
    }

    /// Whether the room is waiting for a time or for a job, and so must be advanced.
    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some() || self.alarm().is_some() || self.chances.is_working()
    }

    /// When to advance the room, unless a job wakes it first.
    pub(crate) fn alarm(&self) -> Option<Timestamp> {
        let step = self.pending.as_ref().filter(|pending| !pending.is_being_chosen());
        let step_at = step.map(|pending| pending.at);
        [step_at, self.saving.retry_at(), self.presence_changes_at()].into_iter().flatten().min()
    }

    /// Does what the time and finished jobs call for.
    pub(crate) fn advance(&mut self, now: Timestamp) {
        if self.saving.retry_at().is_some_and(|at| at <= now) {
            self.save_again();
            self.settle();
        }
        if let Some(pending) = self.pending.take_if(|it| it.at <= now && !it.is_being_chosen()) {
            self.take_own_step(pending, now);
        }
        if self.chances.has_news() || self.presence_changes_at().is_some_and(|at| at <= now) {
            self.settle();
        }
    }

    /// Stores the table as it stands. That also shows whether a refused change could now be stored.
    pub(crate) fn save_again(&mut self) {
        self.reload();
        // A failure is kept by `saving`, and shown from there.
        let _ = self.saving.write(&self.table, &self.services);
    }

    fn decide_and_store(&mut self, sender: &Sender, request: Request) -> Result<()> {
        let seen = self.table.version();
        self.reload();
        let sender = &self.empowered(sender);
        let next = match self.table.next(sender, request, &self.services.world.fresh()) {
            Err(TableError::Stale) if self.table.version() != seen => Err(Error::Overtaken),
            decided => decided.map_err(Error::from),
        }?;
        if next.revision() != self.table.revision() && self.saving.is_behind(&next) {
            match self.saving.write(&next, &self.services) {
                Err(trouble) if matches!(*trouble, StoreError::Conflict) => {
                    self.reload();
                    return Err(Error::Overtaken);
                }
                Err(trouble) if !self.goes_on_unsaved => return Err(Error::NotSaved(trouble)),
                _ => {}
            }
        }
        let was_lobby = self.table.lobby().is_some();
        self.table = Arc::new(next);
        if was_lobby {
            self.warm_up_coach();
        }
        Ok(())
    }

    fn empowered(&self, sender: &Sender) -> Sender {
        self.party.as_ref().map_or_else(|| sender.clone(), |party| party.empowered(sender))
    }

    /// A game's last move counts its errors. Every table would wait if that had to solve the card.
    fn warm_up_coach(&self) {
        if self.table.phase() == Phase::Playing {
            dicecup_coach::warm_up_with(self.table.rules());
        }
    }

    fn reload(&mut self) {
        if let Some(stored) = self.saving.changed_elsewhere(&self.services) {
            self.table = Arc::new(stored.replacing(&self.table));
        }
    }

    fn take_own_step(&mut self, pending: Pending, now: Timestamp) {
        let chosen = pending.choice.as_ref().and_then(Ticket::outcome);
        let command = match (self.table.own_step(), chosen) {
            (Some(OwnStep::Ready(command)), _) => Some(command),
            (_, Some(Ok(Answer::Move(action)))) => Some(Command::Play((*action).into())),
            _ => None,
        };
        let (version, _) = pending.planned_for;
        if let Some(command) = command {
            // A refusal is either stale, or shown as the table's trouble.
            let _ = self.decide_and_store(&Sender::Table, Request::Move { version, command });
        }
        self.settle();
        if let Some(again) = self.pending.as_mut().filter(|_| self.table.version() == version) {
            again.at = now + RETRY;
        }
    }

    /// Brings the room's own plans and its screens up to date with the table.
    fn settle(&mut self) {
        self.presence.forget_old_polls(self.services.world.now());
        if self.is_served {
            self.plan_own_step();
            let is_watched = self.is_watched();
            self.chances.follow(&self.table, is_watched, &self.services, self.topic, &self.asker);
        }
        self.publish();
    }

    fn plan_own_step(&mut self) {
        let (Some(step), Some(play)) = (self.table.own_step(), self.table.play()) else {
            self.pending = None;
            return;
        };
        let planned_for = (self.table.version(), self.table.pause());
        if self.pending.as_ref().is_some_and(|pending| pending.planned_for == planned_for) {
            return;
        }
        let choice = match step {
            OwnStep::Ready(_) => None,
            OwnStep::Choice(turn) => {
                let question = Question::Move { game: play.game().clone(), turn };
                Some(self.services.ask_for_table(question, self.topic, &self.asker))
            }
        };
        let at = self.services.world.now() + self.table.pause();
        self.pending = Some(Pending { planned_for, at, choice });
    }

    fn publish(&mut self) {
        let around = Around {
            online: self.online_seats(),
            creator_is_away: self.creator_is_away(),
            trouble: self.saving.trouble().cloned(),
            goes_on_unsaved: self.goes_on_unsaved,
            chances: self.chances.latest().cloned(),
            party: self.party.clone(),
        };
        let revision = match &self.published {
            Some(last) if last.table == self.table && last.around == around => return,
            Some(last) => last.revision + 1,
            None => self.services.world.now().as_microsecond(),
        };
        let (table, game) = (self.table.clone(), self.game());
        let snapshot = Arc::new(Snapshot {
            table,
            game,
            topic: self.topic,
            around,
            revision,
            described: Default::default(),
        });
        self.watchers.iter().for_each(|watcher| (watcher.listener)(Some(snapshot.clone())));
        self.published = Some(snapshot);
    }

    fn online_seats(&self) -> Vec<bool> {
        let devices = self.table.gathering().map_or(&[][..], |gathering| &gathering.devices);
        devices.iter().map(|device| device.as_ref().is_some_and(|it| self.is_online(it))).collect()
    }

    /// The device of each screen that is connected, or polling.
    fn screens(&self) -> impl Iterator<Item = &Option<Device>> {
        self.watchers.iter().map(|watcher| &watcher.device).chain(self.presence.pollers())
    }

    fn is_online(&self, device: &Device) -> bool {
        self.screens().flatten().any(|other| other == device)
    }

    fn hear(&mut self, device: Option<&Device>) {
        if let (Some(gathering), Some(device)) = (self.table.gathering(), device) {
            self.presence.hear(gathering, device, self.services.world.now());
        }
    }

    fn creator_away_at(&self) -> Option<Timestamp> {
        // A party's tables wait for its host to start them, however long that takes.
        if self.is_at_a_party() && self.table.lobby().is_some() {
            return None;
        }
        let creator = &self.table.gathering()?.creator;
        (!self.is_online(creator)).then(|| self.presence.creator_away_at())
    }

    /// When the screens must next be told that somebody has gone, if nothing is heard before.
    fn presence_changes_at(&self) -> Option<Timestamp> {
        let is_told = self.published.as_ref().is_some_and(|last| last.around.creator_is_away);
        let away_at = self.creator_away_at().filter(|_| self.is_watched() && !is_told);
        away_at.into_iter().chain(self.presence.poll_ends_at()).min()
    }
}

impl Pending {
    fn is_being_chosen(&self) -> bool {
        self.choice.as_ref().is_some_and(|ticket| ticket.outcome().is_none())
    }
}
