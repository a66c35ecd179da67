//! Which request goes where.

use std::sync::Arc;

use dicecup_store::Store;
use dicecup_table::Code;
use dicecup_view::Worded;
use dicecup_words::Words;
use percent_encoding::percent_decode_str;

use super::call::Call;
use super::hosting::Hosting;
use super::hub::{Hub, Watch};
use super::message::{Caller, Reply, Request};
use super::parties::PartyWatch;
use super::{
    archive, charts, contests, finding, guests, handout, interruptions, parties, practice,
    returning, rules, session, study, tables, tutor,
};
use crate::app::App;
use crate::parties::{HAS_PARTIES, PartySnapshot};
use crate::refusal::{Error, Refusal, Result};
use crate::tables::Snapshot;
use crate::{links, lock};

/// Is given the part of its path that a `*` stands for.
type Handler = fn(&Hub, &Call, &str) -> Result<Reply>;

const ROUTES: &[(&str, &str, Handler)] = &[
    ("GET", "session", session::describe),
    ("GET", "words", session::words),
    ("POST", "host", session::become_host),
    ("POST", "invitation", guests::accept_invitation),
    ("POST", "names", session::current_names),
    ("GET", "tables", finding::list),
    ("POST", "tables", tables::open),
    ("GET", "tables/*", tables::show),
    ("DELETE", "tables/*", tables::close),
    ("POST", "tables/*/join", tables::join),
    ("POST", "tables/*/contribution", tables::contribute),
    ("POST", "tables/*/seats", tables::change_seats),
    ("POST", "tables/*/settings", tables::change_settings),
    ("POST", "tables/*/automatic", tables::set_automatic),
    ("POST", "tables/*/start", tables::start),
    ("POST", "tables/*/moves", tables::play),
    ("GET", "tables/*/written", interruptions::written),
    ("POST", "tables/*/latecomer", interruptions::seat_latecomer),
    ("POST", "tables/*/rematch", tables::rematch),
    ("POST", "tables/*/take-over", returning::take_over),
    ("GET", "tables/*/link", returning::give_link),
    ("POST", "tables/*/link", returning::follow_link),
    ("POST", "tables/*/claim", returning::claim),
    ("POST", "tables/*/answer-claim", returning::answer_claim),
    ("GET", "tables/*/log", returning::log),
    ("GET", "tables/*/record", tables::download),
    ("GET", "tables/*/handout", handout::of_table),
    ("POST", "tables/*/hint", study::hint),
    ("POST", "tables/*/tutor", tutor::check),
    ("GET", "tables/*/review", study::review_table),
    ("GET", "tables/*/scene", study::scene_at_table),
    ("GET", "tables/*/result", contests::result_of_table),
    ("GET", "tables/*/challenge", contests::challenges_of_table),
    ("GET", "games/*/challenge", contests::challenges_of_saved),
    ("POST", "contest", contests::describe),
    ("POST", "contest/table", contests::play),
    ("POST", "contest/result", contests::result),
    ("POST", "advice", study::advise),
    ("POST", "why", tutor::why),
    ("GET", "odds", rules::odds),
    ("GET", "rules", rules::rulebook),
    ("GET", "rules/form", rules::form),
    ("GET", "rules/average", rules::average),
    ("POST", "rules/file", rules::read_file),
    ("DELETE", "jobs/*", study::cancel),
    ("POST", "practice", practice::begin),
    ("POST", "practice/answer", practice::answer),
    ("POST", "charts/open", charts::open),
    ("POST", "charts/read", charts::read),
    ("POST", "charts/run", charts::run),
    ("POST", "charts/check", charts::check),
    ("POST", "charts/export", charts::export),
    ("GET", "charts/stages/*", charts::stage),
    ("GET", "stats", archive::stats),
    ("GET", "games", archive::history),
    ("DELETE", "games/*", archive::delete),
    ("GET", "games/*/record", archive::download),
    ("GET", "games/*/review", study::review_saved),
    ("GET", "games/*/scene", study::saved_scene),
    ("GET", "games/*/table", archive::being_played),
    ("GET", "games/*/handout", handout::of_saved_game),
    ("POST", "games/*/table", tables::resume),
    ("GET", "players", archive::players),
    ("POST", "players/rename", archive::rename),
];

/// These need a server.
const PARTY_ROUTES: &[(&str, &str, Handler)] = &[
    ("GET", "codes/*", finding::find),
    ("POST", "parties", parties::open),
    ("GET", "parties/*", parties::show),
    ("DELETE", "parties/*", parties::close),
    ("POST", "parties/*/join", parties::join),
    ("POST", "parties/*/start", parties::start),
    ("POST", "parties/*/tables", parties::add_tables),
    ("POST", "parties/*/gone-home", parties::mark_gone_home),
    ("POST", "parties/*/advance", parties::advance),
    ("POST", "parties/*/call-off", parties::call_off),
    ("GET", "parties/*/handout", parties::list_prizes),
];

/// The application, offered to devices, with the tables of its last run open again.
#[derive(Clone)]
pub struct Api(Arc<Hub>);

impl Api {
    /// If the saved games cannot be opened, play goes on unsaved until they can.
    pub fn new(app: Arc<App>, hosting: Hosting) -> Self {
        Self(Hub::new(app, hosting))
    }

    /// The application behind it.
    pub fn app(&self) -> &Arc<App> {
        &self.0.app
    }

    /// The key of the host link.
    pub fn host_key(&self) -> String {
        lock(&self.0.hosts).key().into()
    }

    /// The key of the invitation link, if tables can be opened only by invitation.
    pub fn invitation_key(&self) -> Option<String> {
        self.0.invited.as_ref().map(|invited| lock(invited).key().into())
    }

    /// Why nothing could be saved at the start, for as long as that lasts.
    pub fn trouble(&self, words: Words) -> Option<String> {
        lock(&self.0.hosts).trouble().map(|trouble| trouble.worded(words))
    }

    /// The caller who holds `token`, or with none a watcher.
    pub fn caller(
        &self,
        token: Option<&str>,
        address: String,
        words: Words,
    ) -> Result<Caller, Refusal> {
        let device = token.map(links::device).transpose().map_err(|error| error.worded(words))?;
        let is_host = device.as_ref().is_some_and(|device| lock(&self.0.hosts).includes(device));
        Ok(Caller { device, is_host, address, words })
    }

    /// Whether `caller` opened the table with this code, or has a seat at it.
    pub fn is_at_table(&self, code: &str, caller: &Caller) -> bool {
        let (Ok(seen), Some(device)) = (self.0.table(&Code::typed(code)), &caller.device) else {
            return false;
        };
        seen.table.gathering().is_some_and(|gathering| gathering.includes(device))
    }

    /// Whether `caller` opened the party with this code, or has a seat at it.
    pub fn is_at_party(&self, code: &str, caller: &Caller) -> bool {
        let (Ok(seen), Some(device)) = (self.0.party(&Code::typed(code)), &caller.device) else {
            return false;
        };
        seen.party.includes(device, &seen.tables)
    }

    /// The saved games, for a transport that streams them in and out. They are the host's.
    pub fn saved_games(&self, caller: &Caller) -> Result<Store, Refusal> {
        let store = Call::new(caller, "", &[]).expect_host().and_then(|()| self.0.app.archive());
        store.map_err(|error| error.worded(caller.words))
    }

    /// Carries out a request. It may wait for the disk, but never for the coach.
    pub fn handle(&self, caller: &Caller, request: Request<'_>) -> Reply {
        let (path, query) = request.target.split_once('?').unwrap_or((request.target, ""));
        let call = Call::new(caller, query, request.body);
        let routed =
            self.0.hold_to_terms(caller, request).and_then(|()| route(request.method, path));
        match routed.and_then(|(handler, part)| handler(&self.0, &call, &part)) {
            Ok(Reply::Waiting(mut waiting)) => {
                let (warn, reply) = (call.warner(), waiting.reply);
                waiting.reply = Box::new(move || warn(reply()));
                Reply::Waiting(waiting)
            }
            Ok(reply) => call.warner()(reply),
            Err(error) => Reply::Refused(error.worded(caller.words)),
        }
    }

    /// Gives `listener` the table now and after each change, and none when it closes. The
    /// listener must not wait for anything, nor call the application.
    pub fn watch(
        &self,
        code: &str,
        caller: &Caller,
        listener: impl Fn(Option<Arc<Snapshot>>) + Send + 'static,
    ) -> Result<Watch, Refusal> {
        let watch = self.0.watch(Code::typed(code), caller, listener);
        watch.map_err(|error| error.worded(caller.words))
    }

    /// The same for a party, which changes with each of its tables.
    pub fn watch_party(
        &self,
        code: &str,
        caller: &Caller,
        listener: impl Fn(Option<Arc<PartySnapshot>>) + Send + 'static,
    ) -> Result<PartyWatch, Refusal> {
        let watch = parties::watch(&self.0, &Code::typed(code), Box::new(listener));
        watch.map_err(|error| error.worded(caller.words))
    }
}

fn route(method: &str, path: &str) -> Result<(Handler, String)> {
    let mut refusal = Error::NoRoute;
    let party_routes = if HAS_PARTIES { PARTY_ROUTES } else { &[] };
    for &(wanted_method, pattern, handler) in ROUTES.iter().chain(party_routes) {
        let part = match pattern.split_once('*') {
            None => (path == pattern).then_some(""),
            Some((before, after)) => {
                let part = path.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
                part.filter(|part| !part.is_empty() && !part.contains('/'))
            }
        };
        match part {
            Some(part) if method == wanted_method => {
                return Ok((handler, percent_decode_str(part).decode_utf8_lossy().into()));
            }
            Some(_) => refusal = Error::WrongMethod,
            None => {}
        }
    }
    Err(refusal)
}
