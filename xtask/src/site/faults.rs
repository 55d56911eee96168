//! Tells faults apart, so that each gets its own next step.

use std::error::Error;
use std::fmt::{self, Display};
use std::io;

use anyhow::{Result, bail};
use aoc_common::paths;
use reqwest::{StatusCode, Url};
use rustls::CertificateError as Certificate;

use super::client::Reply;

const PROXY_LOGIN: &str =
    "Put it in HTTPS_PROXY as http://USER:PASSWORD@HOST:PORT, with special characters %-escaped.";

/// Why no whole reply came.
#[derive(Debug)]
pub struct Fault {
    pub cause: String,
    advice: String,
    /// Whether trying again could help.
    pub retryable: bool,
}

impl Fault {
    pub fn of(error: &(dyn Error + 'static), site: &Url, proxy: Option<&str>) -> Self {
        let causes: Vec<_> = std::iter::successors(Some(error), |&error| below(error)).collect();
        let request = || causes.iter().filter_map(|cause| cause.downcast_ref::<reqwest::Error>());
        // The errors of tunnels and of name look-ups have no public types.
        let says = |phrase: &str| causes.iter().any(|cause| cause.to_string().contains(phrase));
        let detail = causes.last().map(ToString::to_string).unwrap_or_default();
        let host = site.host_str().unwrap_or_default();
        let peer = proxy.map_or(host.to_owned(), |proxy| format!("the proxy {proxy}"));
        let network = match proxy {
            Some(_) => "Check HTTPS_PROXY and NO_PROXY, and that you are on the proxy's network.",
            None => "Check the network. If it needs a proxy, set HTTPS_PROXY.",
        };

        let (cause, advice, retryable) = if let Some(tls) =
            causes.iter().find_map(|cause| cause.downcast_ref())
        {
            return Self::of_tls(tls, host);
        } else if says("proxy authorization required") {
            (format!("{peer} wants a login, or refused the one given (407)"), PROXY_LOGIN, false)
        } else if says("tunnel error: unsuccessful") {
            (
                format!("{peer} refused to connect to {host}"),
                "It may be blocking the site, or unable to reach it; try a browser, and then whoever runs it.",
                false,
            )
        } else if says("dns error") {
            (format!("DNS has no address for {peer}"), network, false)
        } else if request().any(reqwest::Error::is_timeout) {
            (
                format!("the request to {peer} timed out"),
                "Try again later; AOC_TIMEOUT=SECONDS allows longer.",
                true,
            )
        } else if request().any(reqwest::Error::is_connect) {
            (format!("cannot connect to {peer}: {detail}"), network, true)
        } else {
            (format!("the reply from {host} broke off: {detail}"), "Try again.", true)
        };
        Self { cause, advice: advice.into(), retryable }
    }

    fn of_tls(error: &rustls::Error, host: &str) -> Self {
        let inspected = format!(
            "A company proxy may be inspecting the traffic. Get its CA certificate from whoever runs it, and\n\
             trust it with `{} login --ca-cert FILE`, or set AOC_CA_CERT. See docs/proxy.md.",
            paths::xtask()
        );
        let (cause, advice) = match error {
            rustls::Error::InvalidCertificate(fault) => match by_platform_code(fault) {
                Certificate::UnknownIssuer | Certificate::BadSignature => (
                    format!("the certificate for {host} comes from an unknown issuer"),
                    &*inspected,
                ),
                Certificate::NotValidForName | Certificate::NotValidForNameContext { .. } => (
                    format!("the certificate is for another host name than {host}"),
                    "Something else is answering for the site, such as a Wi-Fi login page.",
                ),
                Certificate::Expired | Certificate::ExpiredContext { .. } => (
                    format!("the certificate for {host} has expired"),
                    "Check this computer's clock.",
                ),
                Certificate::NotValidYet | Certificate::NotValidYetContext { .. } => (
                    format!("the certificate for {host} is not valid yet"),
                    "Check this computer's clock.",
                ),
                other => {
                    (format!("the certificate for {host} is not trusted: {other}"), &*inspected)
                }
            },
            other => (
                format!("the TLS connection to {host} failed: {other}"),
                "Check HTTPS_PROXY: a proxy's own address usually starts with http://.",
            ),
        };
        Self { cause, advice: advice.into(), retryable: false }
    }
}

/// The verifiers of macOS and Windows report some common faults only as a code in their text.
fn by_platform_code(fault: &Certificate) -> Certificate {
    let Certificate::Other(other) = fault else { return fault.clone() };
    let codes = [
        ("-67843", Certificate::UnknownIssuer), // errSecNotTrusted
        ("-67818", Certificate::Expired),       // errSecCertificateExpired
        ("-67819", Certificate::NotValidYet),   // errSecCertificateNotValidYet
        ("-2146762486", Certificate::UnknownIssuer), // CERT_E_CHAINING
    ];
    let known = codes.into_iter().find(|(code, _)| other.to_string().contains(code));
    known.map_or_else(|| fault.clone(), |(_, meaning)| meaning)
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
        write!(f, "{}.\n{}", self.cause, self.advice)
    }
}

impl Error for Fault {}

pub fn retryable(status: StatusCode) -> bool {
    matches!(status.as_u16(), 408 | 429 | 500 | 502..=504)
}

/// Explains any status but 200. Bodies are never quoted, since a proxy's page may echo our headers.
pub fn must_be_ok(reply: &Reply) -> Result<()> {
    let status = reply.status;
    match (status.as_u16(), &reply.elsewhere) {
        (200, _) => Ok(()),
        (300..400, Some(origin)) => {
            bail!(
                "the reply redirects to {origin}, which is not followed. A proxy or a Wi-Fi portal may want a login in the browser"
            )
        }
        (403, _) => bail!(
            "the site or a proxy refused the request ({status}). See whether it opens in a browser, and set AOC_CONTACT"
        ),
        (407, _) => bail!("the proxy wants a login ({status}). {PROXY_LOGIN}"),
        (429, _) => bail!("the site is limiting requests ({status}); wait a few minutes"),
        (500, _) => bail!(
            "the site failed ({status}); try again later. If it persists, log in again: a cookie that was cut short can cause it too"
        ),
        (501..600, _) => bail!("the site is in trouble ({status}); try again later"),
        _ => bail!("the reply is unrecognised ({status}); see whether the page opens in a browser"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn platform_codes_get_the_same_messages() {
        for (text, cause) in [
            ("not trusted: -67843", "unknown issuer"),
            ("no: -67818", "has expired"),
            ("(os error -2146762486)", "unknown issuer"),
            ("no: -1", "is not trusted"),
        ] {
            let other = rustls::OtherError(std::sync::Arc::new(io::Error::other(text)));
            assert!(
                Fault::of_tls(&Certificate::Other(other).into(), "host").cause.contains(cause),
                "{text}"
            );
        }
    }
}
