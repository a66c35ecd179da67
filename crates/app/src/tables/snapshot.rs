//! A table as it was last published.

use std::sync::Arc;

use dicecup_store::GameId;
use dicecup_table::{Device, PartyPlace, Table};
use dicecup_view::{self as view, ChanceFigures, Surroundings};
use dicecup_words::Words;

use crate::described::Described;
use crate::refusal::Trouble;
use crate::to_json;

/// A table at one moment, with what goes on around it. It never changes, so it can be described
/// without holding anything up.
pub struct Snapshot {
    pub(crate) table: Arc<Table>,
    pub(crate) game: Option<GameId>,
    /// The same for every question about this table.
    pub(crate) topic: u64,
    pub(super) around: Around,
    /// Goes up with each snapshot. It starts from the clock, so it does across restarts too.
    pub(super) revision: i64,
    /// The JSON that every screen shares, in each language that has been asked for.
    pub(super) described: Described,
}

/// What a table's screens show that is not stored.
pub(super) struct Around {
    /// By seat.
    pub(super) online: Vec<bool>,
    pub(super) creator_is_away: bool,
    pub(super) trouble: Option<Trouble>,
    pub(super) goes_on_unsaved: bool,
    pub(super) chances: Option<ChanceFigures>,
    pub(super) party: Option<PartyPlace>,
}

impl PartialEq for Around {
    fn eq(&self, other: &Self) -> bool {
        let trouble =
            |it: &Self| it.trouble.as_ref().map(|why| (why.to_string(), it.goes_on_unsaved));
        self.online == other.online
            && self.creator_is_away == other.creator_is_away
            && self.chances == other.chances
            && self.party == other.party
            && trouble(self) == trouble(other)
    }
}

impl Snapshot {
    /// The table as `device` may see it, in JSON.
    pub fn view(&self, device: Option<&Device>, words: Words) -> String {
        let mut you = view::you(words, &self.table, device);
        you.creator |= self.around.party.as_ref().is_some_and(|party| Some(&party.host) == device);
        let (revision, you) = (self.revision, to_json(&you));
        let shared = self.described.in_language(words, || self.shared_view(words));
        format!(r#"{{"revision":{revision},"you":{you},"table":{shared}}}"#)
    }

    pub(crate) fn trouble(&self) -> Option<&Trouble> {
        self.around.trouble.as_ref()
    }

    fn shared_view(&self, words: Words) -> String {
        let Around { online, creator_is_away, trouble, goes_on_unsaved, chances, party } =
            &self.around;
        let surroundings = Surroundings {
            online,
            creator_is_away: *creator_is_away,
            trouble: trouble.as_deref(),
            goes_on_unsaved: *goes_on_unsaved,
            chances: chances.as_ref(),
            party: party.as_ref(),
        };
        to_json(&view::table(words, &self.table, &surroundings))
    }
}
