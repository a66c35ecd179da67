//! `dicecup serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use dicecup_app::api::Api;
use dicecup_rules::Name;
use dicecup_server::{Config, Limits, PublicUrl, Server};
use dicecup_store::Store;

use crate::language::words;

const MEGABYTE: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Let phones and computers on your network join
    #[arg(long)]
    lan: bool,
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 7070)]
    port: u16,
    /// Listen on this address alone
    #[arg(long, value_name = "ADDRESS", conflicts_with = "lan")]
    listen: Option<IpAddr>,
    /// A name that the server also goes by, such as laptop.local (repeatable)
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    allow_host: Vec<String>,
    /// Print a new host link, and forget the browsers that opened the old one
    #[arg(long)]
    new_host_link: bool,
    #[command(flatten)]
    public: PublicArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Behind an HTTPS proxy")]
struct PublicArgs {
    /// The address at which the proxy offers this server, such as https://dice.example.org
    #[arg(long, value_name = "URL", requires = "proxy")]
    public: Option<PublicUrl>,
    /// The address that the proxy connects from, such as 127.0.0.1 (repeatable)
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// Print an invitation link, and let only those who have opened it open tables
    #[arg(long)]
    by_invitation: bool,
    /// Print a new invitation link, and forget the browsers that opened the old one
    #[arg(long, requires = "by_invitation")]
    new_invitation: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// Bytes in a request's body
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.body, value_parser = up_to::<usize>(50_000_000))]
    max_body: usize,
    /// Bytes in an uploaded file of records
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.upload, value_parser = up_to::<usize>(usize::MAX))]
    max_upload: usize,
    /// Characters in a player's name
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.name, value_parser = up_to::<usize>(Name::LONGEST))]
    max_name: usize,
    /// Tables open at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.tables, value_parser = up_to::<usize>(1_000_000))]
    max_tables: usize,
    /// Screens connected at once
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.sockets, value_parser = up_to::<usize>(1_000_000))]
    max_sockets: usize,
    /// Requests a second from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rate, value_parser = up_to::<u32>(1_000_000))]
    max_rate: u32,
    /// Wrong table codes a minute from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.wrong_codes, value_parser = up_to::<u32>(1_000_000))]
    max_wrong_codes: u32,
    /// Megabytes that the coach may hold to play for a total
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.coach_memory / MEGABYTE, value_parser = up_to::<usize>(4_000))]
    max_coach_memory: usize,
    /// Megabytes of saved games, past which guests can add nothing [default with --public: 1000]
    #[arg(long, value_name = "N", value_parser = up_to::<u64>(1_000_000_000))]
    max_disk: Option<u64>,
    /// Tables that one address may open in an hour [default with --public: 60]
    #[arg(long, value_name = "N", value_parser = up_to::<usize>(1_000_000))]
    max_new_tables: Option<usize>,
    /// Screens connected at once from one address [default with --public: a fifth of --max-sockets]
    #[arg(long, value_name = "N", value_parser = up_to::<usize>(1_000_000))]
    max_sockets_each: Option<usize>,
}

fn up_to<T: TryFrom<u64>>(most: usize) -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

fn host_name(text: &str) -> Result<String, &'static str> {
    let is_name = !text.is_empty() && !text.contains([':', '/', ' ']);
    is_name.then(|| text.into()).ok_or("give the name alone, without http:// or a port")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut config = Config::new(Store::open_default);
    let usual = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    config.address = (args.listen.unwrap_or(usual.into()), args.port).into();
    config.host_names = args.allow_host;
    config.new_host_key = args.new_host_link;
    let usual = if args.public.public.is_some() { Limits::PUBLIC } else { Limits::DEFAULT };
    config.public = args.public.public;
    config.proxies = args.public.proxy;
    config.by_invitation = args.public.by_invitation;
    config.new_invitation = args.public.new_invitation;
    config.limits.disk = args.limits.max_disk.map(|most| most * MEGABYTE as u64).or(usual.disk);
    config.limits.new_tables = args.limits.max_new_tables.or(usual.new_tables);
    let share = usual.sockets_each.map(|_| Limits::share_of(args.limits.max_sockets));
    config.limits.sockets_each = args.limits.max_sockets_each.or(share);
    config.limits.body = args.limits.max_body;
    config.limits.upload = args.limits.max_upload;
    config.limits.name = args.limits.max_name;
    config.limits.tables = args.limits.max_tables;
    config.limits.sockets = args.limits.max_sockets;
    config.limits.rate = args.limits.max_rate;
    config.limits.wrong_codes = args.limits.max_wrong_codes;
    config.limits.coach_memory = args.limits.max_coach_memory * MEGABYTE;

    let server = Server::bind(config)?;
    let api = server.api();
    let trouble = api.trouble(words());
    // A script may read the address and close the pipe. That is no reason to stop serving.
    let _ = io::stdout().write_all(welcome(&server, args.lan, trouble.is_none()).as_bytes());
    if let Some(trouble) = trouble {
        let _ = writeln!(
            io::stderr(),
            "dicecup: {trouble}; games will not be saved until that is mended"
        );
        let api = api.clone();
        std::thread::spawn(move || announce_saving(&api));
    }
    server.run();
    crate::farewell::print_unsaved(api.app());
    match api.app().saved_games(words()) {
        Ok(store) => Ok(store.close()?),
        Err(_) => Ok(()),
    }
}

fn announce_saving(api: &Api) {
    while api.trouble(words()).is_some() {
        std::thread::sleep(Duration::from_millis(200));
    }
    let _ = writeln!(io::stderr(), "dicecup: saving works now, and every move is saved");
}

fn welcome(server: &Server, wants_lan: bool, is_saving: bool) -> String {
    let public = server.public_url();
    let address = match (&public, server.lan_urls()) {
        (Some(url), _) => {
            format!("{url}\nThe proxy must pass requests on to {}", server.local_url())
        }
        (_, []) if wants_lan => format!(
            "{}\nThis computer is on no network, so phones cannot join yet.",
            server.local_url()
        ),
        (_, []) => format!(
            "{}\nOnly this computer can open it. For phones, add --lan.",
            server.local_url()
        ),
        (_, [url, others @ ..]) => {
            let others: String = others.iter().map(|url| format!("\nAlso at {url}")).collect();
            format!("{url}\nScan the code or type the address, on the same Wi-Fi.{others}")
        }
    };
    let saving = if is_saving { "Every move is saved." } else { "Games are not being saved." };
    // The code comes last, so that none of it scrolls out of a small window.
    let for_phones = public.as_ref().or(server.lan_urls().first());
    let code = for_phones.map(|url| crate::qr::for_stdout(url)).unwrap_or_default();
    let invite = |link| format!("The invitation link, for those who may open tables:\n{link}\n\n");
    let invitation = server.invitation_url().map(invite).unwrap_or_default();
    format!(
        "{address}\n\nThe host link, for you alone. Open it once for your history, stats and practice:\n\
         {}\n\n{invitation}{saving} Ctrl-C stops the server.\n{code}",
        server.host_url()
    )
}
