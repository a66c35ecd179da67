//! How the application is offered to devices.

/// How the application is offered to devices.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// Whether it runs inside one browser, with no server for other devices to reach.
    pub standalone: bool,
    /// Where phones reach the server, if they can.
    pub address: Option<String>,
    /// Whether to replace the host key, and forget the devices that used the old one.
    pub new_host_key: bool,
    /// The most characters in a player's name.
    pub longest_name: usize,
    /// The most tables that are open at once.
    pub most_tables: usize,
    /// The most bytes in an uploaded file. The transport sees to this; pages are told of it.
    pub largest_upload: u64,
    /// The terms for everyone but the host.
    pub guests: GuestTerms,
}

/// The terms for everyone but the host.
#[derive(Clone, Copy, Debug)]
pub struct GuestTerms {
    /// Whether tables are kept for players who take a day or more over a turn.
    pub over_days: bool,
    /// Whether only those who have opened the invitation link may open tables.
    pub by_invitation: bool,
    /// Whether to replace that link, and forget the devices that used the old one.
    pub new_invitation: bool,
    /// The size of the database, in bytes, at which guests can add nothing to it.
    pub most_stored: Option<u64>,
    /// How many tables one address may open in an hour, apart from rematches, heats and finals.
    pub most_new_tables: Option<usize>,
}

impl GuestTerms {
    /// For a network that the host trusts.
    pub const TRUSTING: Self = Self {
        over_days: false,
        by_invitation: false,
        new_invitation: false,
        most_stored: None,
        most_new_tables: None,
    };
}
