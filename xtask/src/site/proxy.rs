//! The one place that chooses a proxy, for requests and for `doctor`.

use std::fmt::{self, Display};

use anyhow::{Context, Result, ensure};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use reqwest::Url;
use reqwest::header::HeaderValue;

use crate::home;

/// The first of these that is not empty names the proxy.
const VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
const NO_SOCKS: &str = "SOCKS proxies are not supported; set HTTPS_PROXY to an HTTP proxy";

/// It shows as its host and port, never its login.
pub struct Proxy {
    scheme: &'static str,
    address: String,
    login: Option<HeaderValue>,
}

/// The proxy that leads to `site`: that of the variables, or else the system's.
pub fn for_site(site: &Url) -> Result<Option<Proxy>> {
    let site = site.as_str().parse()?;
    let exempt = home::variable("NO_PROXY").or(home::variable("no_proxy")).unwrap_or_default();
    // The library applies the list only to a proxy that it can read, so any such one stands in.
    let listed = Matcher::builder().all("http://proxy").no(&exempt).build().intercept(&site);
    if listed.is_none() || exempt.trim() == "*" {
        return Ok(None);
    }
    let set = VARIABLES.into_iter().find_map(|name| Some((name, home::variable(name)?)));
    let Some((name, value)) = set else {
        return Matcher::from_system().intercept(&site).as_ref().map(of_the_system).transpose();
    };

    let (scheme, rest) = value.trim().split_once("://").unwrap_or(("http", value.trim()));
    let scheme = scheme.to_ascii_lowercase();
    ensure!(!scheme.starts_with("socks"), "{name} names a SOCKS proxy. {NO_SOCKS}");
    let login = rest.rsplit_once('@').map_or("", |(login, _)| login);
    let found = Matcher::builder().all(format!("{scheme}://{rest}")).build().intercept(&site);
    let found = found.filter(|_| !login.contains(['@', '/', '?', '#'])).with_context(|| {
        format!(
            "{name} is not a proxy's address. Write http://USER:PASSWORD@HOST:PORT, with special \
             characters in the login %-escaped (@ is %40)"
        )
    })?;
    Ok(Some(Proxy::new(if scheme == "https" { "https" } else { "http" }, &found)))
}

/// In Windows's `https=host:port`, `https` is the traffic that goes there. The proxy itself speaks
/// plain HTTP, although the library gives it that scheme.
fn of_the_system(found: &Intercept) -> Result<Proxy> {
    ensure!(matches!(found.uri().scheme_str(), Some("http" | "https")), NO_SOCKS);
    Ok(Proxy::new("http", found))
}

impl Proxy {
    fn new(scheme: &'static str, found: &Intercept) -> Self {
        let address = found.uri().authority().map(ToString::to_string).unwrap_or_default();
        Self { scheme, address, login: found.basic_auth().cloned() }
    }

    pub fn for_requests(&self) -> Result<reqwest::Proxy> {
        let proxy = reqwest::Proxy::all(format!("{}://{}", self.scheme, self.address)).ok();
        let proxy = proxy.context("the proxy's host or port is not valid; check HTTPS_PROXY")?;
        Ok(self.login.iter().cloned().fold(proxy, reqwest::Proxy::custom_http_auth))
    }
}

impl Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The registry is the user's own, so the library's reading of it is given here.
    #[test]
    fn the_systems_proxy_for_https_speaks_plain_http() {
        let site = "https://127.0.0.1".parse().unwrap();
        let read = |setting| Matcher::builder().https(setting).build().intercept(&site).unwrap();
        let proxy = of_the_system(&read("https://127.0.0.1:8080/")).unwrap();
        assert_eq!((proxy.scheme, &*proxy.address), ("http", "127.0.0.1:8080"));
        assert!(of_the_system(&read("socks5://127.0.0.1:1080")).is_err());
    }
}
