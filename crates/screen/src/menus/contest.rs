//! The way into the daily game or a challenge.

use dicecup_app::Tries;
use dicecup_rules::Name;
use dicecup_table::{Challenge, Contest};
use dicecup_view::{ContestState, ContestView, Worded, shown_name};
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::key::{Hint, Key, applying, hint};
use crate::paint::text::wrap;
use crate::paint::{Canvas, centered, theme};
use crate::play::GameScreen;
use crate::shell::{Context, Failure, Nav, Prompt, Reply, Screen, Step, open};
use crate::study::ResultScreen;

pub struct ContestScreen {
    tries: Tries,
    about: ContestView,
    /// Whether the open prompt asks for a link, and not for a name.
    wants_link: bool,
}

impl ContestScreen {
    pub fn new(tries: Tries, words: Words) -> Self {
        Self { about: tries.view(words), tries, wants_link: false }
    }

    pub fn today(cx: &Context) -> Result<Self, Failure> {
        Self::load(Contest::Daily(dicecup_system::today()), None, cx)
    }

    fn load(contest: Contest, player: Option<Name>, cx: &Context) -> Result<Self, Failure> {
        Ok(Self::new(cx.tries(contest, player)?, cx.words))
    }

    fn play(&self, cx: &Context) -> Step {
        match self.tries.unfinished() {
            Some(id) => open(GameScreen::resume(id, cx)?),
            None => open(GameScreen::start(self.tries.setup(), cx)?),
        }
    }
}

fn read_link(text: &str, words: Words) -> Result<Contest, String> {
    text.parse::<Challenge>().map(Contest::from).map_err(|error| error.worded(words))
}

impl Screen for ContestScreen {
    fn title(&self, _: Words) -> Option<String> {
        Some(self.about.title.clone())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        const WIDTH: u16 = 70;
        let mut lines = wrap(&self.about.status, WIDTH, theme::STRONG);
        let tutor =
            cx.preferences.tutor.then(|| (say!(cx.words, "contest-tutor-is-on"), theme::WARNING));
        let about = self.about.about.iter().map(|text| (text.clone(), theme::PLAIN));
        for (text, style) in about.chain(tutor) {
            lines.push(Line::default());
            lines.extend(wrap(text, WIDTH, style));
        }
        let area = centered(area, WIDTH + 6, lines.len() as u16 + 4);
        let inner = canvas.panel(area, &self.about.title).inner(Margin::new(1, 1));
        canvas.lines(inner, lines);
        canvas.spot(area, Key::Enter);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let state = self.about.state;
        applying([
            (state == ContestState::Untried, hint("enter", "play")),
            (state == ContestState::Playing, hint("enter", "resume")),
            (state == ContestState::Played, hint("enter", "contest-result")),
            (state == ContestState::Played, hint("n", "play-again")),
            (true, hint("p", "contest-player")),
            (true, hint("a", "contest-accept")),
            (true, hint("esc", "back")),
        ])
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        let words = cx.words;
        // Another window may have played since, or the day may have ended.
        self.refresh(cx)?;
        self.wants_link = key == Key::Char('a');
        let finished = self.tries.finished().filter(|_| self.tries.unfinished().is_none());
        match (key, finished) {
            (Key::Enter, Some(id)) => {
                open(ResultScreen::new(&self.tries, &cx.store()?.load(id)?.record, Some(id), cx))
            }
            (Key::Enter | Key::Char('n'), _) => self.play(cx),
            (Key::Char('p'), _) => {
                let title = say!(words, "contest-who-plays");
                let note = say!(words, "contest-who-plays-note");
                let known = cx.app.recent_players();
                let offered = known.iter().map(|name| shown_name(words, name, false));
                open(Prompt::for_name(title, note, Vec::new()).offering(offered))
            }
            (Key::Char('a'), _) => {
                let title = say!(words, "contest-menu-challenge");
                let check = move |text: &str| read_link(text, words);
                let prompt = Prompt::new(title, say!(words, "contest-paste"), check);
                open(prompt.up_to(Challenge::LONGEST_LINK + 1))
            }
            _ => Ok(Nav::Pass),
        }
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        let Reply::Text(text) = reply else { return Ok(Nav::Stay) };
        let (contest, player) = match self.wants_link {
            true => (read_link(&text, cx.words)?, self.tries.player().clone()),
            false => (self.tries.contest().clone(), text.parse()?),
        };
        *self = Self::load(contest, Some(player), cx)?;
        Ok(Nav::Stay)
    }

    fn refresh(&mut self, cx: &mut Context) -> Step {
        *self = Self::load(self.tries.contest().clone(), Some(self.tries.player().clone()), cx)?;
        Ok(Nav::Stay)
    }
}
