//! The one function that sends a request, and the rules for trying again.

use std::io::Read;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::terminal::notice;
use aoc_common::text::MAX_BYTES;
use reqwest::blocking::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, COOKIE, LOCATION, RETRY_AFTER};
use reqwest::{StatusCode, Url};

use super::faults::{self, Fault};
use super::{proxy, roots, throttle};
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
    proxy: Option<String>,
    timeout: Duration,
    pub cookie: Option<Cookie>,
}

/// A reply that arrived whole.
pub struct Reply {
    pub status: StatusCode,
    pub body: Vec<u8>,
    pub is_html: bool,
    /// The origin that a redirect points to, if it is not the site's.
    pub elsewhere: Option<String>,
    retry_after: Option<Duration>,
}

impl Reply {
    /// How the site turns away someone who is not logged in.
    pub fn is_local_redirect(&self) -> bool {
        self.status.is_redirection() && self.elsewhere.is_none()
    }

    pub fn starts_with(&self, phrase: &str) -> bool {
        self.body.trim_ascii_start().starts_with(phrase.as_bytes())
    }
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

fn timeout() -> Result<Duration> {
    let Some(text) = home::variable("AOC_TIMEOUT") else { return Ok(DEFAULT_TIMEOUT) };
    let seconds = text.trim().parse().ok().filter(|seconds| (1..=600).contains(seconds));
    seconds
        .map(Duration::from_secs)
        .context("AOC_TIMEOUT must be a whole number of seconds from 1 to 600")
}

impl Client {
    pub fn new(
        settings: &Settings,
        ca_cert: Option<&Path>,
        cookie: Option<Cookie>,
    ) -> Result<Self> {
        let (base, timeout) = (address()?, timeout()?);
        let proxy = proxy::for_site(&base)?;
        let contact = settings
            .contact()?
            .map_or("no contact given".into(), |contact| format!("contact: {contact}"));
        let roots =
            roots::extra(ca_cert, settings)?.map(|roots| roots.certificates).unwrap_or_default();
        // Installing fails only if it has been done before.
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, but builds in about half the time"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::blocking::Client::builder()
            .user_agent(format!("aoc-workspace-xtask/{} ({contact})", env!("CARGO_PKG_VERSION")))
            .https_only(true)
            .tls_certs_merge(roots)
            .redirect(reqwest::redirect::Policy::none())
            // Left to itself, the library may send a request again, most often on a reused connection.
            .retry(reqwest::retry::never())
            .pool_max_idle_per_host(0)
            .connect_timeout(CONNECT_TIMEOUT.min(timeout))
            .build()
            .context(
                "cannot set up TLS; install the system's CA certificates, or give --ca-cert FILE",
            )?;
        Ok(Self { http, base, proxy, timeout, cookie })
    }

    /// Tries up to three times, while the fault is of a kind that passes.
    pub fn get(&self, path: &str) -> Result<Reply> {
        let mut pauses = BACK_OFF.into_iter();
        loop {
            let sent = self.send(self.http.get(self.base.join(path)?))?;
            let (cause, asked) = match &sent {
                Ok(reply) if faults::retryable(reply.status) => {
                    (format!("the site answered {}", reply.status), reply.retry_after)
                }
                Err(fault) if fault.retryable => (fault.cause.clone(), None),
                _ => return Ok(sent?),
            };
            if let Some(asked) = asked.filter(|&asked| asked > LONGEST_RETRY_AFTER) {
                bail!(
                    "{cause}, and asks for a pause of {}; try again after that",
                    clock::span(asked)
                );
            }
            let Some(pause) = pauses.next() else { return Ok(sent?) };
            let pause = pause.max(asked.unwrap_or_default());
            notice(format_args!("{cause}; trying again in {}", clock::span(pause)));
            std::thread::sleep(pause);
        }
    }

    /// Tries once, since a lost reply does not mean that the request was lost.
    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Result<Reply> {
        Ok(self.send(self.http.post(self.base.join(path)?).form(form))??)
    }

    /// The outer error is one of our own; the inner is the network's.
    fn send(&self, mut request: RequestBuilder) -> Result<Result<Reply, Fault>> {
        if let Some(cookie) = &self.cookie {
            request = request.header(COOKIE, cookie.header()?);
        }
        let _turn = throttle::wait_for_turn()?;
        let diagnose = |error: &(dyn std::error::Error + 'static)| {
            Fault::of(error, &self.base, self.proxy.as_deref())
        };
        // On the request, unlike on the client, the time-out covers the whole body.
        let response = match request.timeout(self.timeout).send() {
            Ok(response) => response,
            Err(error) => return Ok(Err(diagnose(&error))),
        };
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
        let too_large =
            "the reply is larger than the limit of 16 MiB, so it cannot be the site's; run doctor";
        ensure!(response.content_length().unwrap_or(0) <= MAX_BYTES as u64, too_large);
        if let Err(error) = response.take(MAX_BYTES as u64 + 1).read_to_end(&mut reply.body) {
            return Ok(Err(diagnose(&error)));
        }
        ensure!(reply.body.len() <= MAX_BYTES, too_large);
        Ok(Ok(reply))
    }
}

/// The header holds either seconds or a date.
fn retry_after(text: &str) -> Option<Duration> {
    let until_date =
        || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    text.trim().parse().map(Duration::from_secs).ok().or_else(until_date)
}
