use std::path::Path;

use anyhow::{Result, anyhow};
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::{BAD, printable};

use crate::home;
use crate::home::cookie::{self, Cookie, Source};
use crate::home::settings::Settings;
use crate::site::{self, Site, proxy, roots};

/// Goes on past each fault, so that one run shows them all.
pub fn run(ca_cert: Option<&Path>) -> Result<bool> {
    let shown = |path: &Path| path.display().to_string();
    let checks: [(&str, &dyn Fn() -> Result<String>); 9] = [
        ("Workspace", &|| {
            Ok(paths::workspace().map_or("none around this folder".into(), |root| shown(&root)))
        }),
        ("Inputs", &|| Ok(shown(Inputs::locate()?.folder()))),
        ("Settings", &|| Settings::load().and(home::config()).map(|folder| shown(&folder))),
        ("State", &|| Ok(shown(&home::state()?))),
        ("Contact", &|| {
            Ok(Settings::load()?
                .contact()?
                .unwrap_or("none; set AOC_CONTACT, or run login --contact TEXT".into()))
        }),
        ("Cookie", &cookie_in_use),
        ("Proxy", &|| Ok(proxy::for_site(&site::address()?)?.unwrap_or("none".into()))),
        ("Trust", &|| trust(ca_cert)),
        ("Site", &|| visit(ca_cert)),
    ];
    let mut healthy = true;
    for (name, check) in checks {
        match check() {
            Ok(finding) => say!("{name:<10} {}", printable(&finding)),
            Err(cause) => {
                healthy = false;
                say!(
                    "{name:<10} {BAD}problem:{BAD:#} {}",
                    printable(&format!("{cause:#}")).replace('\n', "\n           ")
                );
            }
        }
    }
    Ok(healthy)
}

fn cookie_in_use() -> Result<String> {
    let source = Cookie::find()?.ok_or_else(site::no_cookie)?.source;
    let hiding = matches!(source, Source::Variable(_)) && cookie::cache()?.is_file();
    Ok(format!("{source}{}", if hiding { ", which is hiding the cached one" } else { "" }))
}

fn trust(ca_cert: Option<&Path>) -> Result<String> {
    let mut finding = String::from("the system's roots");
    if cfg!(all(unix, not(target_vendor = "apple"))) {
        for name in ["SSL_CERT_FILE", "SSL_CERT_DIR"]
            .into_iter()
            .filter(|name| home::variable(name).is_some())
        {
            finding += &format!(", as {name} sets them");
        }
    }
    if let Some(extra) = roots::extra(ca_cert, &Settings::load()?)? {
        finding += &format!(
            ", and {} more from {} (named by {})",
            extra.certificates.len(),
            extra.file.display(),
            extra.source
        );
    }
    Ok(finding)
}

/// With no usable cookie, the way to the site is still worth trying.
fn visit(ca_cert: Option<&Path>) -> Result<String> {
    let site = Site::new(ca_cert, Cookie::find().ok().flatten())?;
    let address = site::address()?.origin().ascii_serialization();
    match (site.visitor()?, site.cookie()) {
        (Some(user), _) => {
            Ok(format!("{address} answers over verified TLS, and you are logged in as {user}"))
        }
        (None, None) => Ok(format!("{address} answers over verified TLS")),
        (None, Some(cookie)) => Err(anyhow!("TLS is verified, but {}", cookie.rejection())),
    }
}
