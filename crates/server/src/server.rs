//! Listening, and serving each connection.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use dicecup_app::api::{Api, GuestTerms, Hosting};
use dicecup_app::{Coach, Reason, Stores};
use dicecup_store::{Store, StoreError};
use dicecup_words::Words;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use thiserror::Error;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;

use crate::limits::Limits;
use crate::proxy::PublicUrl;
use crate::site::{Peer, Reach, Site};
use crate::{address, routes, stop};

/// How long a connection may take over a request's headers, or stand idle.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_HEADER_BYTES: usize = 32_768;

/// Threads for work that waits. Saving takes turns on one connection, so more would only queue.
const BLOCKING_THREADS: usize = 32;

/// How to serve.
#[non_exhaustive]
pub struct Config {
    /// Opens the saved games. While that fails, tables are told why and play unsaved.
    pub open_store: Box<dyn Fn() -> Result<Store, StoreError> + Send + Sync>,
    /// Where to listen.
    pub address: SocketAddr,
    /// The names, besides its addresses and `localhost`, that the server goes by.
    pub host_names: Vec<String>,
    /// Whether to replace the host key, and forget the devices that used the old one.
    pub new_host_key: bool,
    /// Where an HTTPS proxy offers the server to the world.
    pub public: Option<PublicUrl>,
    /// The proxies that are believed about where a request comes from.
    pub proxies: Vec<IpAddr>,
    /// Whether only the host, and those who have opened the invitation link, may open tables.
    pub by_invitation: bool,
    /// Whether to replace the invitation link, and forget the devices that used the old one.
    pub new_invitation: bool,
    /// What to refuse.
    pub limits: Limits,
}

impl Config {
    /// A free port on loopback, with the default limits.
    pub fn new(open_store: impl Fn() -> Result<Store, StoreError> + Send + Sync + 'static) -> Self {
        let address = (Ipv4Addr::LOCALHOST, 0).into();
        Self {
            open_store: Box::new(open_store),
            address,
            host_names: Vec::new(),
            new_host_key: false,
            public: None,
            proxies: Vec::new(),
            by_invitation: false,
            new_invitation: false,
            limits: Limits::DEFAULT,
        }
    }
}

/// Why the server cannot start.
#[derive(Debug, Error)]
#[allow(missing_docs)]
pub enum ServeError {
    #[error("port {0} is in use: stop the program that has it, or choose another with --port")]
    PortInUse(u16),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot start the server: {0}")]
    Start(String),
}

/// A server that is listening, with the tables of its last run open again.
pub struct Server {
    site: Arc<Site>,
    listener: TcpListener,
    address: SocketAddr,
    lan_urls: Vec<String>,
    stop: Pin<Box<dyn Future<Output = ()> + Send>>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port and restores the tables.
    pub fn bind(config: Config) -> Result<Self, ServeError> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(BLOCKING_THREADS)
            .enable_all()
            .build()
            .map_err(|error| ServeError::Start(error.to_string()))?;
        let _within = runtime.enter();
        let stop =
            Box::pin(stop::requested().map_err(|error| ServeError::Start(error.to_string()))?);
        // Some systems start a program with room for only 256 files. Failing here is no worse.
        let files = config.limits.sockets.saturating_add(config.limits.connections());
        let _ = rlimit::increase_nofile_limit((files as u64).saturating_add(100));

        let (listener, address) = listen(config.address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => ServeError::PortInUse(config.address.port()),
            _ => ServeError::Listen(config.address, error),
        })?;
        let reachable = match address.ip() {
            any if any.is_unspecified() => address::lan_addresses(),
            own if own.is_loopback() => Vec::new(),
            own => vec![own],
        };
        let lan_urls: Vec<String> = reachable.iter().map(|&ip| url(ip, address.port())).collect();
        let site = Arc::new(open_site(config, lan_urls.first().cloned())?);
        Ok(Self { site, listener, address, lan_urls, stop, runtime })
    }

    /// The address for this computer: `http://127.0.0.1:7070/`.
    pub fn local_url(&self) -> String {
        let own = Some(self.address.ip()).filter(|ip| !ip.is_unspecified());
        url(own.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.address.port())
    }

    /// The addresses for other devices, the likeliest first. There are none on loopback.
    pub fn lan_urls(&self) -> &[String] {
        &self.lan_urls
    }

    /// The address at which a proxy offers the server, if one does.
    pub fn public_url(&self) -> Option<String> {
        self.site.reach.public.as_ref().map(PublicUrl::to_string)
    }

    /// The link that makes a browser the host's.
    pub fn host_url(&self) -> String {
        let site = self.public_url().unwrap_or_else(|| self.local_url());
        format!("{site}#host={}", self.site.api.host_key())
    }

    /// The link that lets a browser open tables, if one is needed.
    pub fn invitation_url(&self) -> Option<String> {
        let site = self.public_url().or_else(|| self.lan_urls.first().cloned());
        let site = site.unwrap_or_else(|| self.local_url());
        Some(format!("{site}#invitation={}", self.site.api.invitation_key()?))
    }

    /// The application that is being served.
    pub fn api(&self) -> Api {
        self.site.api.clone()
    }

    /// Serves until Ctrl-C or a request to terminate. Every move is stored before it is answered,
    /// so work that is under way is not waited for.
    pub fn run(self) {
        let Self { site, listener, stop, runtime, .. } = self;
        runtime.spawn(accept(listener, site.clone()));
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                site.tidy();
            }
        });
        runtime.block_on(stop);
        runtime.shutdown_background();
    }
}

fn open_site(config: Config, lan_url: Option<String>) -> Result<Site, ServeError> {
    let Config { open_store, mut host_names, new_host_key, public, proxies, limits, .. } = config;
    let Config { by_invitation, new_invitation, .. } = config;
    host_names.extend(public.as_ref().map(|url| url.host_name().into()));
    let app = dicecup_system::app(Coach::with_memory_limit(limits.coach_memory), move || {
        let moves = open_store()?.with_background_checkpoints()?;
        Ok(Stores { archive: moves.reopen()?, moves })
    });
    let hosting = Hosting {
        standalone: false,
        address: public.as_ref().map(PublicUrl::to_string).or(lan_url),
        new_host_key,
        longest_name: limits.name,
        most_tables: limits.tables,
        largest_upload: limits.upload as u64,
        guests: GuestTerms {
            over_days: public.is_some(),
            by_invitation,
            new_invitation,
            most_stored: limits.disk,
            most_new_tables: limits.new_tables,
        },
    };
    let api = Api::new(app, hosting);
    match api.trouble(Words::ENGLISH) {
        // The old key must not come back at the next start.
        Some(trouble) if new_host_key || new_invitation => Err(ServeError::Start(trouble)),
        _ => Ok(Site::new(api, limits, Reach { host_names, public, proxies })),
    }
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back at once. On Windows it does anyway, and this would let
    // two servers share one.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    // After a restart, every phone comes back in the same moment.
    let listener = socket.listen(4096)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

async fn accept(listener: TcpListener, site: Arc<Site>) {
    let places = Arc::new(Semaphore::new(site.limits.connections().min(Semaphore::MAX_PERMITS)));
    let router = routes::router(site);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, most likely; some will be closed soon.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(place) = places.clone().try_acquire_owned() else {
            let _ = turn_away(stream);
            continue;
        };
        let served = serve(stream, Peer(peer.ip().to_canonical()), router.clone());
        tokio::spawn(async move { (served.await, drop(place)) });
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    // A broken connection is its client's concern.
    let _ = connection.with_upgrades().await;
}

fn turn_away(stream: TcpStream) -> io::Result<()> {
    let body = Reason::TooManySockets.because("the server has too many connections").to_json();
    let head =
        "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json";
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.into_std()?.write_all(answer.as_bytes())
}
