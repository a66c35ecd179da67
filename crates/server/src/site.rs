//! What all requests share, and who may ask for a table.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, header};
use dicecup_app::api::{Api, Caller};
use dicecup_app::{Reason, Refusal};
use dicecup_words::{Words, say};

use crate::limits::Limits;
use crate::places::Places;
use crate::proxy::PublicUrl;
use crate::rate::Allowance;

/// A party that arrives together may use this many seconds' requests at once.
const BURST_SECONDS: u32 = 5;

/// The address that a request comes from: its connection's, until the guard has looked past a proxy.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

/// How the server is reached.
pub(crate) struct Reach {
    /// The names, besides its addresses, that it goes by.
    pub(crate) host_names: Vec<String>,
    pub(crate) public: Option<PublicUrl>,
    pub(crate) proxies: Vec<IpAddr>,
}

pub(crate) struct Site {
    pub(crate) api: Api,
    pub(crate) limits: Limits,
    pub(crate) reach: Reach,
    pub(crate) requests: Allowance,
    pub(crate) sockets: Arc<Places>,
    guesses: Allowance,
}

impl Site {
    pub(crate) fn new(api: Api, limits: Limits, reach: Reach) -> Self {
        let burst = Duration::from_secs(BURST_SECONDS.into());
        Self {
            api,
            limits,
            reach,
            requests: Allowance::new(limits.rate.saturating_mul(BURST_SECONDS), burst),
            sockets: Places::new(limits.sockets, limits.sockets_each),
            guesses: Allowance::new(limits.wrong_codes, Duration::from_secs(60)),
        }
    }

    /// The sender of a request with these headers.
    pub(crate) fn caller(&self, Peer(peer): Peer, headers: &HeaderMap) -> Result<Caller, Refusal> {
        let token = headers.get(header::AUTHORIZATION).map(|value| {
            let parts = value.to_str().unwrap_or_default().split_once(' ');
            let bearer = parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            bearer.map_or("", |(_, token)| token.trim())
        });
        self.api.caller(token, peer.to_string(), language(headers))
    }

    /// Whether asking for the table with this code could be a guess. Those who sit at it, and the
    /// host, are never kept from it.
    pub(crate) fn may_be_guessing(&self, code: &str, caller: &Caller) -> bool {
        !caller.is_host
            && !self.api.is_at_table(code, caller)
            && !self.api.is_at_party(code, caller)
    }

    /// An address that has guessed too often is told nothing, right or wrong.
    pub(crate) fn allow_guess(&self, Peer(peer): Peer, words: Words) -> Result<(), Refusal> {
        if self.guesses.has_room(peer, Instant::now()) {
            return Ok(());
        }
        Err(Reason::TooManyWrongCodes.because(say!(words, "server-too-many-wrong-codes")))
    }

    /// Counts a guess at a code or a host key, if this is the refusal of a wrong one.
    pub(crate) fn count_guess(&self, Peer(peer): Peer, refusal: &Refusal) {
        if matches!(refusal.reason, Reason::NoTable | Reason::HostOnly) {
            self.guesses.take(peer, Instant::now());
        }
    }

    /// Forgets the addresses that have kept within their limits.
    pub(crate) fn tidy(&self) {
        for allowance in [&self.requests, &self.guesses] {
            allowance.tidy(Instant::now());
        }
    }
}

/// The language that a request asks for.
pub(crate) fn language(headers: &HeaderMap) -> Words {
    let list = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    Words::choose(list.unwrap_or_default())
}
