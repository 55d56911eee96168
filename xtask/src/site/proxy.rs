//! Which proxy the HTTP library will choose, for messages, and whether its setting makes sense.

use anyhow::{Result, ensure};
use hyper_util::client::proxy::matcher::Matcher;
use reqwest::Url;

/// The proxy's host and port, never its login.
pub fn for_site(site: &Url) -> Result<Option<String>> {
    let site = site.as_str().parse()?;
    // The library passes over a setting that it cannot read, and then connects directly.
    let first_set = |names: [&'static str; 2]| {
        let (name, value) =
            names.into_iter().find_map(|name| Some((name, std::env::var(name).ok()?)))?;
        (!value.is_empty()).then_some((name, value))
    };
    if let Some((name, value)) =
        first_set(["HTTPS_PROXY", "https_proxy"]).or(first_set(["ALL_PROXY", "all_proxy"]))
    {
        let after_scheme = value.split_once("://").map_or(&*value, |(_, rest)| rest);
        let login = after_scheme.rsplit_once('@').map_or("", |(login, _)| login);
        let readable = Matcher::builder().https(&value).build().intercept(&site).is_some();
        ensure!(
            readable && !login.contains(['@', '/', '?', '#']),
            "{name} is not a proxy's address. Write http://USER:PASSWORD@HOST:PORT, with special characters in the login %-escaped (@ is %40)"
        );
    }
    let Some(proxy) = Matcher::from_system().intercept(&site) else { return Ok(None) };
    let uri = proxy.uri();
    ensure!(
        matches!(uri.scheme_str(), Some("http" | "https")),
        "SOCKS proxies are not supported; set HTTPS_PROXY to an HTTP proxy"
    );
    let port = uri.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
    Ok(Some(format!("{}{port}", uri.host().unwrap_or_default())))
}
