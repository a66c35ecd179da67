//! A table that the tests make requests of.

use dicecup_dice::Secret;
use dicecup_record::RecordId;
use dicecup_rules::Variant;
use dicecup_table::{
    Code, Command, Device, Fresh, Gathering, Lobby, OwnStep, Request, SeatChange, Sender, Settings,
    Table, TableError,
};
use jiff::Timestamp;

pub fn fresh() -> Fresh {
    let id = RecordId::from_bytes([7; 16]);
    Fresh { now: Timestamp::UNIX_EPOCH, secret: Secret::from_seed(1), id }
}

fn device(name: &str) -> Sender {
    Sender::Device(Device(name.into()))
}

pub fn gathering(creator: &str) -> Gathering {
    Gathering::new(Code::from_random(1), Device(creator.into()), None, fresh().now)
}

/// A game of Ann's and Bob's, each on a device of their own name.
pub struct Evening(pub Table);

impl Evening {
    pub fn lobby(variant: Variant, settings: Settings) -> Self {
        let lobby = Lobby::new(variant, settings, fresh().secret);
        let mut evening = Self(Table::open(lobby, gathering("Ann")));
        for (name, digits) in [("Ann", "ab"), ("Bob", "cd")] {
            let contribution = digits.repeat(16).parse().ok();
            evening.ask(name, Request::Join { name: name.parse().unwrap(), contribution }).unwrap();
        }
        evening
    }

    pub fn begun(variant: Variant, settings: Settings) -> Self {
        let mut evening = Self::lobby(variant, settings);
        evening.start();
        evening
    }

    pub fn start(&mut self) {
        self.ask("Ann", Request::Start { version: self.0.version() }).unwrap();
    }

    pub fn ask(&mut self, who: &str, request: Request) -> Result<(), TableError> {
        self.0 = self.0.next(&device(who), request, &fresh())?;
        Ok(())
    }

    pub fn play(&mut self, who: &str, text: &str) -> Result<(), TableError> {
        let command = Command::parse(text, self.0.variant())?;
        self.ask(who, Request::Move { version: self.0.version(), command })
    }

    pub fn reseat(&mut self, who: &str, change: SeatChange) {
        self.ask(who, Request::Seats { version: self.0.version(), change }).unwrap();
    }

    pub fn take_own_steps(&mut self) {
        while let Some(step) = self.0.own_step() {
            let command = match step {
                OwnStep::Ready(command) => command,
                OwnStep::Choice(bot) => {
                    let game = self.0.play().unwrap().game();
                    Command::Play(bot.level.choose(game, bot.quirk_seed).into())
                }
            };
            let request = Request::Move { version: self.0.version(), command };
            self.0 = self.0.next(&Sender::Table, request, &fresh()).unwrap();
        }
    }

    pub fn record(&self) -> &dicecup_record::Record {
        self.0.play().unwrap().record()
    }
}
