//! The User-Agent, which tells the site's owner whom to reach about this tool.

use aoc_common::terminal::without_cookies;
use aoc_common::{paths, text};
use reqwest::Url;
use toml_edit::DocumentMut;

const LONGEST_REPOSITORY: usize = 200;

pub struct Agent {
    pub header: String,
    pub names_nobody: bool,
}

impl Agent {
    pub fn new(contact: Option<String>) -> Self {
        let contact = contact.map(|contact| format!("contact: {contact}"));
        let ways: Vec<String> = repository().into_iter().chain(contact).collect();

        let names_nobody = ways.is_empty();
        let comment = if names_nobody { "no contact given".into() } else { ways.join("; ") };
        let header = format!("aoc-workspace-xtask/{} ({comment})", env!("CARGO_PKG_VERSION"));
        Self { header, names_nobody }
    }
}

/// The `repository` of the workspace's manifest, or else of xtask's own.
fn repository() -> Option<String> {
    let written = of_the_workspace();
    let written = written.as_deref().unwrap_or(env!("CARGO_PKG_REPOSITORY"));

    // As a URL it is plain ASCII. A token that was pasted with it must not travel.
    let mut url = Url::parse(written).ok()?;
    url.set_username("").ok()?;
    url.set_password(None).ok()?;
    url.set_query(None);
    Some(without_cookies(url.as_str())).filter(|url| url.len() <= LONGEST_REPOSITORY)
}

fn of_the_workspace() -> Option<String> {
    let manifest = text::read_if_present(&paths::workspace()?.join("Cargo.toml")).ok()??;
    let manifest: DocumentMut = manifest.parse().ok()?;
    let repository = manifest.get("workspace")?.get("package")?.get("repository")?;
    repository.as_str().map(String::from)
}
