//! What the server refuses to exceed.

/// The limits of one server. The defaults suit a large party behind one address.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes in a request's body, uploads apart.
    pub body: usize,
    /// Bytes in an uploaded file of records.
    pub upload: usize,
    /// Characters in a player's name.
    pub name: usize,
    /// Tables open at once.
    pub tables: usize,
    /// WebSockets open at once.
    pub sockets: usize,
    /// API requests a second from one address. Five seconds' worth may come at once.
    pub rate: u32,
    /// Wrong table codes and host keys a minute from one address.
    pub wrong_codes: u32,
    /// Bytes that the coach may hold to play for a total.
    pub coach_memory: usize,
    /// Bytes in the database, past which guests can add nothing.
    pub disk: Option<u64>,
    /// Tables that the guests at one address may open in an hour, with each of a party's counted.
    /// Rematches, heats and finals are not.
    pub new_tables: Option<usize>,
    /// WebSockets open at once from one address.
    pub sockets_each: Option<usize>,
}

impl Limits {
    /// The limits of a server that is told nothing else.
    pub const DEFAULT: Self = Self {
        body: 16_000,
        upload: 4_000_000_000,
        name: 24,
        tables: 2_000,
        sockets: 5_000,
        rate: 500,
        wrong_codes: 60,
        coach_memory: dicecup_app::Coach::USUAL_MEMORY,
        disk: None,
        new_tables: None,
        sockets_each: None,
    };

    /// The limits of a server that strangers can reach.
    pub const PUBLIC: Self = Self {
        disk: Some(1_000_000_000),
        new_tables: Some(60),
        sockets_each: Some(Self::share_of(Self::DEFAULT.sockets)),
        ..Self::DEFAULT
    };

    /// How many of so many sockets one address may have on a public server. The usual share has
    /// room for a venue's party of 30 tables of ten, with three sockets for each guest.
    pub const fn share_of(sockets: usize) -> usize {
        sockets.div_ceil(5)
    }

    /// Plain HTTP connections open at once. A browser opens up to six while it loads a page.
    pub(crate) fn connections(self) -> usize {
        self.sockets.saturating_add(1_000)
    }
}
