use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::{BAD, printable, status, without_cookies};
use aoc_common::text;

use crate::home;
use crate::home::cookie::Cookie;
use crate::home::settings::Settings;
use crate::site::pages::html::Visitor;
use crate::site::{self, Site, proxy, roots};

/// Goes on past each fault, so that one run shows them all.
pub fn run(ca_cert: Option<&Path>) -> Result<ExitCode> {
    let shown = |path: &Path| path.display().to_string();
    let checks: [(&str, &dyn Fn() -> Result<String>); 9] = [
        ("Workspace", &|| {
            Ok(paths::workspace().map_or("none around this folder".into(), |root| shown(&root)))
        }),
        ("Inputs", &|| inputs().map(|inputs| shown(inputs.folder()))),
        ("Settings", &|| Settings::load().and(home::config()).map(|folder| shown(&folder))),
        ("State", &|| {
            home::state().and_then(|folder| paths::exists(&folder).map(|_| shown(&folder)))
        }),
        ("Contact", &|| {
            let contact = Settings::load()?.contact()?;
            Ok(contact.unwrap_or_else(|| format!("none; {}", Settings::how_to_give_a_contact())))
        }),
        ("Cookie", &cookie_in_use),
        ("Proxy", &|| {
            Ok(proxy::for_site(&site::address()?)?.map_or("none".into(), |proxy| proxy.to_string()))
        }),
        ("Trust", &|| trust(ca_cert)),
        ("Site", &|| visit(ca_cert)),
    ];
    let safe = |text: &str| without_cookies(&printable(text));
    let mut healthy = true;
    for (name, check) in checks {
        match check() {
            Ok(finding) => say!("{name:<10} {}", safe(&finding)),
            Err(cause) => {
                healthy = false;
                say!(
                    "{name:<10} {BAD}problem:{BAD:#} {}",
                    safe(&format!("{cause:#}")).replace('\n', "\n           ")
                );
            }
        }
    }
    Ok(status(healthy))
}

/// The inputs folder, if no dangling link or locked file is in the way.
fn inputs() -> Result<Inputs> {
    let inputs = Inputs::locate()?;
    for year in inputs.years()? {
        let folder = inputs.folder().join(year.to_string());
        paths::exists(&folder)?;
        for file in folder.read_dir().into_iter().flatten().flatten() {
            match text::read_if_present(&file.path()) {
                Err(cause) if cause.is::<paths::Blocked>() => return Err(cause),
                _ => {}
            }
        }
    }
    Ok(inputs)
}

fn cookie_in_use() -> Result<String> {
    let cookie = Cookie::find()?.ok_or_else(site::no_cookie)?;
    let hiding =
        if cookie.hides_the_cached_one() { ", which is hiding the cached one" } else { "" };
    Ok(format!("{}{hiding}", cookie.source))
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
        (Visitor::User(user), _) => {
            Ok(format!("{address} answers over verified TLS, and you are logged in as {user}"))
        }
        (Visitor::Anonymous, None) => Ok(format!("{address} answers over verified TLS")),
        (Visitor::Anonymous, Some(cookie)) => {
            Err(anyhow!("TLS is verified, but {}", cookie.rejection()))
        }
    }
}
