use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_common::terminal::notice;
use aoc_common::{paths, text};

use crate::args::usage_error;
use crate::home::cookie::{self, Cookie, Source};
use crate::home::settings::Settings;
use crate::prompt;
use crate::site::{self, Site};

/// Check a session cookie, and cache it
#[derive(clap::Args, Default)]
#[command(after_help = format!("\
The cookie is read from a hidden prompt, or from standard input.
{}

Examples:
  cargo xtask login
  cargo xtask login < cookie.txt
  cargo xtask login --ca-cert company.pem    Also remember a proxy's CA", cookie::WHERE_TO_FIND_IT))]
pub struct Args {
    /// How the site's owner can reach you, for the User-Agent [env: AOC_CONTACT]
    #[arg(long, value_name = "TEXT")]
    contact: Option<String>,
    /// Without this, the parser would echo a cookie that was given as an argument.
    #[arg(hide = true)]
    stray: Vec<std::ffi::OsString>,
}

pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<()> {
    if !args.stray.is_empty() {
        return Err(usage_error(
            "login takes no argument, since the shell's history would keep it; paste the cookie at the prompt",
        ));
    }
    let mut settings = Settings::load()?;
    // Only here is the file remembered. For any other command it is a one-off.
    if let Some(file) = ca_cert {
        settings.set_ca_cert(file)?;
    }
    log_in(args, settings, ca_cert).map(drop)
}

/// The site as the user. A person at a terminal is asked for a missing cookie.
pub fn site_or_ask(ca_cert: Option<&Path>) -> Result<Site> {
    match Cookie::find()? {
        Some(cookie) => Site::new(ca_cert, Some(cookie)),
        None if prompt::is_possible() => log_in(&Args::default(), Settings::load()?, ca_cert),
        None => Err(site::no_cookie()),
    }
}

fn log_in(args: &Args, mut settings: Settings, ca_cert: Option<&Path>) -> Result<Site> {
    must_be_outside_the_repository(&cookie::cache()?)?;
    // A bad CA file should be known before the user goes looking for the cookie.
    site::roots::extra(ca_cert, &settings)?;
    let cookie = read_cookie(ca_cert.is_some() || args.contact.is_some())?;
    if let Some(contact) = &args.contact {
        settings.set_contact(contact)?;
    } else if settings.contact()?.is_none() && prompt::is_possible() {
        ask_for_contact(&mut settings)?;
    }

    let site = Site::with_settings(&settings, ca_cert, Some(cookie.clone()))?;
    let user = site.user()?;
    settings.save()?;
    say!("Logged in as {user}");
    if cookie.source == Source::Pasted {
        notice(format_args!("the cookie is cached in {}", cookie.save()?.display()));
        if let Some((name, _)) = cookie::from_variable() {
            notice(format_args!(
                "{name} is set, and is hiding the cached cookie until you unset it"
            ));
        }
    }
    Ok(site)
}

/// Giving nothing keeps the present cookie, for someone who came to change a setting.
fn read_cookie(changing_settings: bool) -> Result<Cookie> {
    let present = Cookie::find().ok().flatten();
    let at_terminal = std::io::stdin().is_terminal();
    let pasted = if at_terminal {
        notice(cookie::WHERE_TO_FIND_IT);
        prompt::secret(if present.is_some() {
            "Session cookie (hidden; Enter keeps the present one): "
        } else {
            "Session cookie (hidden): "
        })?
    } else {
        let bytes = text::read_limited(std::io::stdin());
        bytes
            .and_then(|bytes| text::decode(&bytes))
            .context("cannot read a cookie from standard input")?
    };
    match present {
        Some(cookie) if pasted.trim().is_empty() && (at_terminal || changing_settings) => {
            Ok(cookie)
        }
        _ => Cookie::parse(&pasted, Source::Pasted)
            .map_err(|cause| anyhow::anyhow!("{cause}.\n{}", cookie::WHERE_TO_FIND_IT)),
    }
}

fn ask_for_contact(settings: &mut Settings) -> Result<()> {
    notice("the site's owner asks that tools say whom to contact about their traffic");
    let contact = prompt::line("Your e-mail address or repository's URL (Enter for none): ")?;
    if contact.is_empty() { Ok(()) } else { settings.set_contact(&contact) }
}

fn must_be_outside_the_repository(file: &Path) -> Result<()> {
    // The file may not exist yet, so its nearest ancestor that does stands for it.
    let real = |path: &Path| -> Option<PathBuf> {
        std::path::absolute(path).ok()?.ancestors().find_map(|path| path.canonicalize().ok())
    };
    let inside = paths::workspace().and_then(|root| Some(real(file)?.starts_with(real(&root)?)));
    ensure!(
        inside != Some(true),
        "{} is inside the repository, where a cookie could be published; point AOC_HOME elsewhere",
        file.display()
    );
    Ok(())
}
