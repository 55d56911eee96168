//! The site's endpoints, and what each of their replies means.

mod agent;
mod client;
mod faults;
pub mod pages;
pub mod proxy;
mod reply;
pub mod roots;
mod throttle;
mod tls;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use aoc_common::Part;
use aoc_common::{paths, text};

use self::client::Client;
pub use self::client::{HOME, address};
pub use self::faults::{Fate, Fault};
use self::pages::html::{Page, Visitor};
use self::pages::puzzle::PuzzlePage;
use self::pages::verdict::Verdict;
use self::reply::Reply;
use crate::calendar::{self, Puzzle};
use crate::home::cookie::Cookie;
use crate::home::settings::Settings;

pub struct Site {
    client: Client,
}

/// The site says that a day is locked, although our clock says that it is open.
#[derive(Debug)]
pub struct Locked(Puzzle);

impl std::fmt::Display for Locked {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "the site says that {} is still locked; check this computer's clock, and try again",
            self.0
        )
    }
}

impl std::error::Error for Locked {}

/// What to say when a command needs a cookie and there is none.
pub fn no_cookie() -> anyhow::Error {
    anyhow!("there is no session cookie; run `{} login`, or set AOC_SESSION", paths::xtask())
}

impl Site {
    pub fn new(ca_cert: Option<&Path>, cookie: Option<Cookie>) -> Result<Self> {
        Self::with_settings(&Settings::load()?, ca_cert, cookie)
    }

    pub fn with_settings(
        settings: &Settings,
        ca_cert: Option<&Path>,
        cookie: Option<Cookie>,
    ) -> Result<Self> {
        Ok(Self { client: Client::new(settings, ca_cert, cookie)? })
    }

    /// With the user's cookie, which must exist.
    pub fn as_user(ca_cert: Option<&Path>) -> Result<Self> {
        Self::new(ca_cert, Some(Cookie::find()?.ok_or_else(no_cookie)?))
    }

    pub fn cookie(&self) -> Option<&Cookie> {
        self.client.cookie.as_ref()
    }

    /// Who the site takes us for. Any public page tells, and this one always exists.
    pub fn visitor(&self) -> Result<Visitor> {
        let page = self.page(&self.client.get(&format!("/{}", calendar::FIRST_YEAR))?)?;
        page.visitor().context(
            "the reply is not a page of the site; a proxy or a portal may have answered instead",
        )
    }

    /// Who is logged in. Nobody is an error.
    pub fn user(&self) -> Result<String> {
        match self.visitor()? {
            Visitor::User(name) => Ok(name),
            Visitor::Anonymous => Err(self.rejected()),
        }
    }

    /// A day's input, known to be complete and to be no junk.
    pub fn input(&self, puzzle: Puzzle) -> Result<Vec<u8>> {
        let reply = self.client.get(&format!("/{}/day/{}/input", puzzle.year, puzzle.day))?;
        if reply.is_local_redirect() || reply.starts_with("Puzzle inputs differ by user") {
            return Err(self.rejected());
        }
        Self::must_exist(&reply, puzzle)?;
        let usable = || {
            ensure!(!reply.is_html, text::Junk::Html);
            let input = text::input(&reply.body)?;
            let echoed = self.cookie().is_some_and(|cookie| cookie.is_in(&input));
            ensure!(!echoed, "it repeats the request's login, which no input does");
            Ok(())
        };
        usable().context(
            "the reply was not saved, since a proxy or a portal may have answered for the site",
        )?;
        Ok(reply.body)
    }

    pub fn puzzle(&self, puzzle: Puzzle) -> Result<PuzzlePage> {
        let reply = self.client.get(&format!("/{}/day/{}", puzzle.year, puzzle.day))?;
        Self::must_exist(&reply, puzzle)?;
        PuzzlePage::read(&self.page(&reply)?)
            .context("the reply is unrecognised: it has no puzzle; look at the page in a browser")
    }

    /// Sends an answer, once. [`Fate::of`] tells what became of it after an error.
    pub fn answer(&self, puzzle: Puzzle, part: Part, answer: &str) -> Result<Verdict> {
        let form = [("level", &*part.to_string()), ("answer", answer)];
        let reply =
            self.client.post(&format!("/{}/day/{}/answer", puzzle.year, puzzle.day), &form)?;
        if reply.is_local_redirect() || reply.status == 400 {
            return Err(self.rejected());
        }
        Fault::in_status(&reply)?;
        let verdict = self.own_page(&reply).and_then(|page| Verdict::read(&page));
        verdict.map_err(|cause| match cause.downcast::<Fault>() {
            Ok(fault) => fault.into(),
            Err(cause) => Fault::new(Fate::ReplyLost, format!("{cause:#}"), "").into(),
        })
    }

    /// The stars of each open day.
    pub fn stars(&self, year: u16) -> Result<Vec<(u8, u8)>> {
        let page = self.own_page(&self.client.get(&format!("/{year}"))?)?;
        pages::calendar::stars(&page)
            .context("the reply is unrecognised: it has no calendar; look at the page in a browser")
    }

    /// A private leaderboard's JSON. It is asked for once, since the site rations these requests.
    pub fn leaderboard(&self, year: u16, id: u64) -> Result<String> {
        let reply = self.client.get_once(&format!("/{year}/leaderboard/private/view/{id}.json"))?;
        if reply.is_local_redirect() || matches!(reply.status.as_u16(), 400 | 404) {
            // A dead cookie and a stranger's board get the same reply.
            let cause = match self.user() {
                Ok(user) => format!(
                    "{user} has no access to leaderboard {id}. Check the ID, or join it on the site"
                ),
                Err(cause) => format!("{cause:#}").trim_end_matches('.').to_owned(),
            };
            bail!(Fault::new(Fate::TurnedAway, cause, ""));
        }
        self.text(&reply)
    }

    fn must_exist(reply: &Reply, puzzle: Puzzle) -> Result<()> {
        match reply.status.as_u16() {
            404 if reply.starts_with("Please don't repeatedly request") => {
                Err(Locked(puzzle).into())
            }
            404 => bail!("the site has no {puzzle} (404); check the year and the day"),
            _ => Ok(Fault::in_status(reply)?),
        }
    }

    fn text(&self, reply: &Reply) -> Result<String> {
        Fault::in_status(reply)?;
        let text = String::from_utf8_lossy(&reply.body);
        Ok(self.cookie().map_or_else(|| text.to_string(), |cookie| cookie.hide_in(&text)))
    }

    fn page(&self, reply: &Reply) -> Result<Page> {
        Page::parse(&self.text(reply)?)
    }

    /// A page that is of no use when it is served logged out.
    fn own_page(&self, reply: &Reply) -> Result<Page> {
        let page = self.page(reply)?;
        if page.visitor() == Some(Visitor::Anonymous) { Err(self.rejected()) } else { Ok(page) }
    }

    fn rejected(&self) -> anyhow::Error {
        let turned_away = |cookie: &Cookie| Fault::new(Fate::TurnedAway, cookie.rejection(), "");
        self.cookie().map_or_else(no_cookie, |cookie| turned_away(cookie).into())
    }
}
