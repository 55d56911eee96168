//! Tells faults apart, so that each gets its own next step.

use std::error::Error;
use std::fmt::{self, Display};
use std::io;

use reqwest::Url;

use super::proxy::Proxy;
use super::reply::Reply;
use super::tls;

const PROXY_LOGIN: &str =
    "Put it in HTTPS_PROXY as http://USER:PASSWORD@HOST:PORT, with special characters %-escaped.";

const DIRECT: &str = "Check the network. No proxy was used: a SOCKS proxy or a PAC file in the \
                      system's settings is not followed. If the network needs a proxy, set \
                      HTTPS_PROXY to an HTTP one.";

/// Why a request brought nothing of use.
#[derive(Debug)]
pub struct Fault {
    pub cause: String,
    advice: String,
    pub retryable: bool,
    pub fate: Fate,
}

/// What became of a request that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    NotSent,
    /// It was sent, and the reply says that nothing was done with it.
    TurnedAway,
    /// The site may have acted on it.
    ReplyLost,
}

impl Fate {
    /// Every failure from the moment of sending on is a [`Fault`].
    pub fn of(error: &anyhow::Error) -> Self {
        error.downcast_ref::<Fault>().map_or(Self::NotSent, |fault| fault.fate)
    }
}

impl Fault {
    pub fn new(fate: Fate, cause: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { cause: cause.into(), advice: advice.into(), retryable: false, fate }
    }

    /// Why no whole reply came.
    pub fn of(error: &(dyn Error + 'static), site: &Url, proxy: Option<&Proxy>) -> Self {
        let causes: Vec<_> = std::iter::successors(Some(error), |&error| below(error)).collect();
        let request = || causes.iter().filter_map(|cause| cause.downcast_ref::<reqwest::Error>());
        // The errors of tunnels and of name look-ups have no public types.
        let says = |phrase: &str| causes.iter().any(|cause| cause.to_string().contains(phrase));
        let detail = causes.last().map(ToString::to_string).unwrap_or_default();
        let host = site.host_str().unwrap_or_default();
        let peer = proxy.map_or(host.to_owned(), |proxy| format!("the proxy {proxy}"));
        let network = match proxy {
            Some(_) => "Check HTTPS_PROXY and NO_PROXY, and that you are on the proxy's network.",
            None => DIRECT,
        };
        let connecting = request().any(reqwest::Error::is_connect);
        let fate = if connecting { Fate::NotSent } else { Fate::ReplyLost };

        if let Some(error) = causes.iter().find_map(|cause| cause.downcast_ref()) {
            let (cause, advice) = tls::explain(error, host);
            return Self::new(fate, cause, advice);
        }
        let (cause, advice, retryable) = if says("proxy authorization required") {
            (format!("{peer} wants a login, or refused the one given (407)"), PROXY_LOGIN, false)
        } else if says("tunnel error: unsuccessful") {
            let advice = "It may be blocking the site, or unable to reach it; try a browser, and \
                          then whoever runs it.";
            (format!("{peer} refused to connect to {host}"), advice, false)
        } else if says("dns error") {
            (format!("DNS has no address for {peer}"), network, false)
        } else if request().any(reqwest::Error::is_timeout) {
            // A firewall that wants a proxy often just drops a direct connection.
            let network = if connecting { network } else { "" };
            let advice = format!("Try again later; AOC_TIMEOUT=SECONDS allows longer. {network}");
            let fault = Self::new(fate, format!("the request to {peer} timed out"), advice);
            return Self { retryable: true, ..fault };
        } else if connecting {
            (format!("cannot connect to {peer}: {detail}"), network, true)
        } else {
            (format!("the reply from {host} broke off: {detail}"), "Try again.", true)
        };
        Self { retryable, ..Self::new(fate, cause, advice) }
    }

    /// Explains any status but 200. Bodies are never quoted, since a proxy's page may echo our headers.
    pub fn in_status(reply: &Reply) -> Result<(), Self> {
        let (status, code) = (reply.status, reply.status.as_u16());
        let (cause, advice) = match (code, &reply.elsewhere) {
            (200, _) => return Ok(()),
            (300..400, Some(origin)) => (
                format!("the reply redirects to {origin}, which is not followed"),
                "A proxy or a Wi-Fi portal may want a login in the browser.",
            ),
            (403, _) => (
                format!("the site or a proxy refused the request ({status})"),
                "See whether it opens in a browser, and set AOC_CONTACT.",
            ),
            (407, _) => (format!("the proxy wants a login ({status})"), PROXY_LOGIN),
            (429, _) => {
                (format!("the site is limiting requests ({status})"), "Wait a few minutes.")
            }
            (500, _) => (
                format!("the site failed ({status})"),
                "Try again later. If it persists, log in again: a cookie that was cut short can \
                 cause it too.",
            ),
            (501..600, _) => (format!("the site is in trouble ({status})"), "Try again later."),
            _ => (
                format!("the reply is unrecognised ({status})"),
                "See whether the page opens in a browser.",
            ),
        };
        // Other failures of a server or a gateway can come after the work is done.
        let fate = if matches!(code, 300..500 | 503) { Fate::TurnedAway } else { Fate::ReplyLost };
        let retryable = matches!(code, 408 | 429 | 500 | 502..=504);
        Err(Self { retryable, ..Self::new(fate, cause, advice) })
    }
}

/// An I/O error's `source` skips the error that it wraps, which is where TLS errors are.
fn below<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a (dyn Error + 'static)> {
    match error.downcast_ref::<io::Error>().and_then(io::Error::get_ref) {
        Some(wrapped) => Some(wrapped),
        None => error.source(),
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{}.\n{}", self.cause, self.advice).trim_end())
    }
}

impl Error for Fault {}
