//! What `login` remembers beside the cookie.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use aoc_common::terminal::without_cookies;
use aoc_common::{document, paths, text};
use toml_edit::DocumentMut;

use crate::store::{self, Readers};

const KEYS: [&str; 2] = ["contact", "ca_cert"];
const LONGEST_CONTACT: usize = 200;

/// The file as a document, so that saving keeps the user's comments.
pub struct Settings(DocumentMut);

pub fn path() -> Result<PathBuf> {
    Ok(super::config()?.join("settings.toml"))
}

impl Settings {
    pub fn load() -> Result<Self> {
        let path = path()?;
        let text = text::read_if_present(&path)?.unwrap_or_else(document::blank);
        let read = || {
            let document = document::parse(&text)?;
            document::only_keys(document.as_table(), &[&["version"][..], &KEYS].concat())?;
            for key in KEYS {
                ensure!(
                    document.get(key).is_none_or(toml_edit::Item::is_str),
                    "`{key}` must be a string"
                );
            }
            Ok(Self(document))
        };
        read().with_context(|| format!("{} is damaged; mend it or move it away", path.display()))
    }

    pub fn save(&self) -> Result<()> {
        store::write_text(&path()?, &self.0.to_string(), Readers::Owner)
    }

    pub fn how_to_give_a_contact() -> String {
        format!("set AOC_CONTACT, or run `{} login --contact TEXT`", paths::xtask())
    }

    /// The owner's contact: `AOC_CONTACT`, or else the remembered one.
    pub fn contact(&self) -> Result<Option<String>> {
        let remembered = || self.0.get("contact")?.as_str().map(String::from);
        super::variable("AOC_CONTACT")
            .or_else(remembered)
            .as_deref()
            .map(checked_contact)
            .transpose()
    }

    pub fn set_contact(&mut self, contact: &str) -> Result<()> {
        document::set(&mut self.0, "contact", checked_contact(contact)?);
        Ok(())
    }

    pub fn ca_cert(&self) -> Option<PathBuf> {
        self.0.get("ca_cert")?.as_str().map(PathBuf::from)
    }

    pub fn set_ca_cert(&mut self, file: &std::path::Path) -> Result<()> {
        let file = std::path::absolute(file)?;
        let file = file.to_str().context("the CA file's path is not Unicode; rename it")?;
        document::set(&mut self.0, "ca_cert", file);
        Ok(())
    }
}

/// A contact goes into a header, where only plain ASCII is sure to stay text.
fn checked_contact(contact: &str) -> Result<String> {
    let contact = contact.trim();
    let plain = contact.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
    let advice = Settings::how_to_give_a_contact();
    ensure!(
        plain && contact.len() <= LONGEST_CONTACT,
        "the contact must be one line of at most {LONGEST_CONTACT} ASCII characters; {advice}"
    );
    ensure!(
        without_cookies(contact) == contact,
        "the contact looks like a session cookie, which belongs in `login`; {advice}"
    );
    Ok(contact.to_owned())
}
