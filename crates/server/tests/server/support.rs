//! A server in this process, and plain clients for it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};

use dicecup_server::{Config, Server};
use dicecup_store::Store;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub const ANN: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
pub const BOB: &str = "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb";
pub const EVE: &str = "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee";

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Site {
    pub address: String,
    /// The host's key, which serves as a token.
    pub host: String,
    pub home: std::sync::Arc<TempDir>,
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{} {}", self.status, self.body);
        serde_json::from_str(&self.body).unwrap_or(Value::String(self.body))
    }

    /// Asserts a refusal, and gives its message.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> String {
        let error = &serde_json::from_str::<Value>(&self.body).expect(&self.body)["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{}", self.body);
        error["message"].as_str().unwrap().into()
    }
}

impl Site {
    pub fn new() -> Self {
        Self::with(|_| ())
    }

    pub fn with(configure: impl FnOnce(&mut Config)) -> Self {
        Self::in_folder(TempDir::new().unwrap().into(), configure)
    }

    /// Another server on the same data folder, which knows only what this one has stored.
    pub fn restarted(&self, configure: impl FnOnce(&mut Config)) -> Self {
        Self::in_folder(self.home.clone(), configure)
    }

    fn in_folder(home: std::sync::Arc<TempDir>, configure: impl FnOnce(&mut Config)) -> Self {
        let folder = home.path().to_owned();
        let mut config = Config::new(move || Store::open(&folder));
        config.limits.rate = 100_000;
        configure(&mut config);
        let server = Server::bind(config).unwrap();
        let link = server.host_url();
        let (address, host) = link.trim_start_matches("http://").split_once("/#host=").unwrap();
        std::thread::spawn(|| server.run());
        Self { address: address.into(), host: host.into(), home }
    }

    pub fn folder(&self) -> &Path {
        self.home.path()
    }

    /// Sends a request's first line and headers as they are, and then `body`.
    pub fn raw(&self, head: &str, body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let head = format!("{head}\r\nconnection: close\r\n\r\n");
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut answer = Vec::new();
        // After a refusal that left the body unread, the connection may end in a reset.
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8(answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn send(&self, method: &str, path: &str, token: &str, body: &[u8]) -> Answer {
        let bearer =
            if token.is_empty() { "".into() } else { format!("\r\nauthorization: Bearer {token}") };
        let (host, length) = (&self.address, body.len());
        self.raw(
            &format!(
                "{method} /api/{path} HTTP/1.1\r\nhost: {host}\r\ncontent-length: {length}{bearer}"
            ),
            body,
        )
    }

    pub fn get(&self, path: &str, token: &str) -> Answer {
        self.send("GET", path, token, b"")
    }

    pub fn post(&self, path: &str, token: &str, body: Value) -> Answer {
        self.send("POST", path, token, body.to_string().as_bytes())
    }

    /// A lobby that Ann has opened and sits in.
    pub fn lobby(&self, mut options: Value) -> Table<'_> {
        options["pace"] = "instant".into();
        options.as_object_mut().unwrap().entry("seats").or_insert(json!([{"name": "Ann"}]));
        let view = self.post("tables", ANN, options).ok();
        self.table(view["table"]["code"].as_str().unwrap())
    }

    /// A game that Ann has started, with Bob on a device of his own.
    pub fn game_of_two(&self, options: Value) -> Table<'_> {
        let table = self.lobby(options);
        table.ask(BOB, "join", json!({"name": "Bob"})).ok();
        table.started()
    }

    pub fn table(&self, code: &str) -> Table<'_> {
        Table { site: self, code: code.into() }
    }
}

pub struct Table<'a> {
    site: &'a Site,
    pub code: String,
}

impl Table<'_> {
    pub fn get(&self, token: &str, what: &str) -> Answer {
        self.site.get(format!("tables/{}/{what}", self.code).trim_end_matches('/'), token)
    }

    #[track_caller]
    pub fn view(&self, token: &str) -> Value {
        self.get(token, "").ok()
    }

    /// Posts `body`, with the present version unless it has one.
    pub fn ask(&self, token: &str, what: &str, mut body: Value) -> Answer {
        let version = || self.view(ANN)["table"]["version"].take();
        body.as_object_mut().unwrap().entry("version").or_insert_with(version);
        self.site.post(&format!("tables/{}/{what}", self.code), token, body)
    }

    pub fn started(self) -> Self {
        self.ask(ANN, "start", json!({})).ok();
        self
    }

    pub fn play(&self, token: &str, text: &str) -> Answer {
        self.ask(token, "moves", json!({"move": text}))
    }

    /// Makes the first legal move for Ann and Bob until the game ends.
    pub fn play_out(&self) -> Value {
        let mut tokens = [ANN, BOB].into_iter().cycle();
        eventually(|| {
            let token = tokens.next()?;
            let mut view = self.view(token);
            while view["you"]["may_move"] == true {
                view = self.play(token, view["table"]["play"]["moves"][0].as_str()?).ok();
            }
            (view["table"]["phase"] == "over").then_some(view)
        })
    }

    pub fn socket(&self, greeting: Value) -> Socket {
        self.socket_from("127.0.0.1", greeting)
    }

    /// As a proxy would open it for a guest at `address`.
    pub fn socket_from(&self, address: &str, greeting: Value) -> Socket {
        let stream = TcpStream::connect(&self.site.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://{}/api/tables/{}/socket", self.site.address, self.code);
        let mut request = tungstenite::client::IntoClientRequest::into_client_request(url).unwrap();
        request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, stream).unwrap();
        socket.send(Message::text(greeting.to_string())).unwrap();
        Socket(socket)
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The next message that `wanted` picks.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| {
            serde_json::from_slice(&self.0.read().unwrap().into_data()).ok().filter(&wanted)
        })
    }

    pub fn refusal(&mut self) -> Value {
        self.until(|message| message["error"].is_object())["error"]["code"].take()
    }
}

#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// The answer to a question that may take a while.
#[track_caller]
pub fn answered(ask: impl Fn() -> Answer) -> Answer {
    eventually(|| Some(ask()).filter(|answer| answer.status != 202))
}
