//! The one function that sends a request, and the rules for trying again.

use std::io::Read;
use std::path::Path;
use std::sync::Once;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::terminal::notice;
use aoc_common::text::MAX_BYTES;
use reqwest::Url;
use reqwest::blocking::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, COOKIE, LOCATION, RETRY_AFTER};

use super::agent::Agent;
use super::faults::{Fate, Fault};
use super::proxy::{self, Proxy};
use super::reply::Reply;
use super::{roots, throttle};
use crate::home::cookie::Cookie;
use crate::home::settings::Settings;
use crate::{clock, home};

pub const HOME: &str = "https://adventofcode.com";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// The pauses before the second and the third try.
const BACK_OFF: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(2)];
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(30);

pub struct Client {
    http: reqwest::blocking::Client,
    base: Url,
    proxy: Option<Proxy>,
    timeout: Duration,
    agent: Agent,
    pub cookie: Option<Cookie>,
}

/// The site, or a stand-in for tests. Only loopback is allowed, so the cookie cannot be led elsewhere.
pub fn address() -> Result<Url> {
    let Some(text) = home::variable("AOC_BASE_URL") else { return Ok(Url::parse(HOME)?) };
    let is_loopback = |host: &str| {
        host == "localhost"
            || host
                .trim_matches(['[', ']'])
                .parse()
                .is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    };
    let allowed = |url: &Url| {
        url.scheme() == "https"
            && url.host_str().is_some_and(is_loopback)
            && !url.authority().contains('@')
    };
    Url::parse(&text)
        .ok()
        .filter(allowed)
        .context("AOC_BASE_URL is for tests, and must be https:// on a loopback host; unset it")
}

/// The limits on connecting, and on a whole request.
fn timeouts(setting: Option<&str>) -> Result<(Duration, Duration)> {
    let Some(text) = setting else {
        return Ok((CONNECT_TIMEOUT, DEFAULT_TIMEOUT));
    };
    let seconds = text.trim().parse().ok().filter(|seconds| (1..=600).contains(seconds));
    let whole = seconds
        .map(Duration::from_secs)
        .context("AOC_TIMEOUT must be a whole number of seconds from 1 to 600")?;
    // Connecting gives up first, so that a request that never left is known as one.
    let head_start = (whole / 2).min(Duration::from_secs(2));
    Ok((whole.saturating_sub(head_start), whole))
}

impl Client {
    pub fn new(
        settings: &Settings,
        ca_cert: Option<&Path>,
        cookie: Option<Cookie>,
    ) -> Result<Self> {
        let base = address()?;
        let (connect_timeout, timeout) = timeouts(home::variable("AOC_TIMEOUT").as_deref())?;
        let proxy = proxy::for_site(&base)?;
        let agent = Agent::new(settings.contact()?);
        let roots =
            roots::extra(ca_cert, settings)?.map(|roots| roots.certificates).unwrap_or_default();
        let mut builder = reqwest::blocking::Client::builder().no_proxy();
        if let Some(proxy) = &proxy {
            builder = builder.proxy(proxy.for_requests()?);
        }
        let http = builder
            .user_agent(&agent.header)
            .https_only(true)
            .tls_certs_merge(roots)
            .redirect(reqwest::redirect::Policy::none())
            // Left to itself, the library may send a request again, most often on a reused connection.
            .retry(reqwest::retry::never())
            .pool_max_idle_per_host(0)
            .connect_timeout(connect_timeout)
            .build()
            .context(
                "cannot set up TLS; install the system's CA certificates, or give --ca-cert FILE",
            )?;
        Ok(Self { http, base, proxy, timeout, agent, cookie })
    }

    /// Tries up to three times, while the fault is of a kind that passes.
    pub fn get(&self, path: &str) -> Result<Reply> {
        let mut pauses = BACK_OFF.into_iter();
        loop {
            let sent = self.get_once(path);
            let (cause, asked) = match &sent {
                Ok(reply) if Fault::in_status(reply).is_err_and(|fault| fault.retryable) => {
                    (format!("the site answered {}", reply.status), reply.retry_after)
                }
                Err(error) => match error.downcast_ref::<Fault>() {
                    Some(fault) if fault.retryable => (fault.cause.clone(), None),
                    _ => return sent,
                },
                Ok(_) => return sent,
            };
            if let Some(asked) = asked.filter(|&asked| asked > LONGEST_RETRY_AFTER) {
                bail!(
                    "{cause}, and asks for a pause of {}; try again after that",
                    clock::span(asked)
                );
            }
            let Some(pause) = pauses.next() else { return sent };
            let pause = pause.max(asked.unwrap_or_default());
            notice(format_args!("{cause}; trying again in {}", clock::span(pause)));
            std::thread::sleep(pause);
        }
    }

    pub fn get_once(&self, path: &str) -> Result<Reply> {
        self.send(self.http.get(self.base.join(path)?))
    }

    /// Tries once, since a lost reply does not mean that the request was lost.
    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Result<Reply> {
        self.send(self.http.post(self.base.join(path)?).form(form))
    }

    /// An error is a [`Fault`], unless it came before anything was sent.
    fn send(&self, mut request: RequestBuilder) -> Result<Reply> {
        if self.agent.names_nobody {
            ask_for_a_contact();
        }
        if let Some(cookie) = &self.cookie {
            request = request.header(COOKIE, cookie.header()?);
        }
        let _turn = throttle::wait_for_turn()?;
        let diagnose = |error: &(dyn std::error::Error + 'static)| {
            Fault::of(error, &self.base, self.proxy.as_ref())
        };
        // On the request, unlike on the client, the time-out covers the whole body.
        let response = request.timeout(self.timeout).send().map_err(|error| diagnose(&error))?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let target = header(LOCATION)
            .and_then(|location| self.base.join(location).ok())
            .map(|url| url.origin());
        let mut reply = Reply {
            status: response.status(),
            body: Vec::new(),
            is_html: header(CONTENT_TYPE)
                .is_some_and(|kind| kind.to_ascii_lowercase().contains("html")),
            elsewhere: target
                .filter(|origin| *origin != self.base.origin())
                .map(|origin| origin.ascii_serialization()),
            retry_after: header(RETRY_AFTER).and_then(retry_after),
        };
        let too_large = || {
            let cause = "the reply is larger than the limit of 16 MiB, so it cannot be the site's";
            Fault::new(Fate::ReplyLost, cause, "Run doctor.")
        };
        ensure!(response.content_length().unwrap_or(0) <= MAX_BYTES as u64, too_large());
        let mut body = response.take(MAX_BYTES as u64 + 1);
        body.read_to_end(&mut reply.body).map_err(|error| diagnose(&error))?;
        ensure!(reply.body.len() <= MAX_BYTES, too_large());
        Ok(reply)
    }
}

/// Says it once, however many clients a command makes.
fn ask_for_a_contact() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        let advice = Settings::how_to_give_a_contact();
        notice(format_args!("the site's owner asks tools to give a contact; {advice}"));
    });
}

/// The header holds either seconds or a date.
fn retry_after(text: &str) -> Option<Duration> {
    let until_date =
        || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    text.trim().parse().map(Duration::from_secs).ok().or_else(until_date)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_time_out_gives_connecting_longer_too() {
        let (connecting, whole) = timeouts(Some("120")).unwrap();
        assert!(Duration::from_secs(100) < connecting && connecting < whole);
    }
}
