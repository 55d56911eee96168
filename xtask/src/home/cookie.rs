//! The session cookie: where it comes from, and the forms that it is pasted in.

use std::fmt::{self, Debug, Display};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_common::{paths, text};

use crate::store::{self, Readers};

pub const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

pub const WHERE_TO_FIND_IT: &str = "\
Log in at https://adventofcode.com, open the browser's developer tools, and copy the value of the
cookie named `session` (under Application in Chrome and Edge, Storage in Firefox and Safari).";

/// Hex digits that are a password. It has no `Display`, and its `Debug` hides them.
#[derive(Clone)]
pub struct Cookie {
    hex: String,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Pasted,
    Variable(&'static str),
    Cache(PathBuf),
    OtherTool(&'static str, PathBuf),
}

impl Cookie {
    /// Takes the bare value, `session=…` or a whole `Cookie:` header, in quotes or not.
    pub fn parse(pasted: &str, source: Source) -> Result<Self> {
        let padding = |c: char| c.is_whitespace() || "\"'`“”‘’\u{feff}".contains(c);
        let mut rest = pasted.trim_matches(padding);
        for header in ["cookie:", "set-cookie:"] {
            if rest.get(..header.len()).is_some_and(|start| start.eq_ignore_ascii_case(header)) {
                rest = &rest[header.len()..];
            }
        }
        let named = rest.split(';').filter_map(|pair| pair.split_once(['=', ':']));
        let session = named.into_iter().find(|(name, _)| name.trim_matches(padding) == "session");
        let hex =
            session.map_or(rest.trim_end_matches(';'), |(_, value)| value).trim_matches(padding);
        let advice = format!("Copy it again, and run `{} login`", paths::xtask());
        ensure!(!hex.is_empty(), "{source} is empty. {advice}");
        ensure!(
            hex.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "{source} is not a session cookie, which has only hex digits. {advice}"
        );
        Ok(Self { hex: hex.to_owned(), source })
    }

    /// The cookie of the first source that has one.
    pub fn find() -> Result<Option<Self>> {
        if let Some((name, value)) = from_variable() {
            return Self::parse(&value, Source::Variable(name)).map(Some);
        }
        let mut files = vec![(None, cache()?)];
        // AOC_HOME promises that nothing outside it is read.
        if let (None, Some(user)) = (paths::from_variable("AOC_HOME"), directories::BaseDirs::new())
        {
            files.push((Some("aoc-cli"), user.home_dir().join(".adventofcode.session")));
            files.push((Some("aocd"), user.home_dir().join(".config").join("aocd").join("token")));
        }
        for (tool, path) in files {
            if let Some(saved) =
                text::read_if_present(&path)?.filter(|saved| !saved.trim().is_empty())
            {
                let source =
                    tool.map_or(Source::Cache(path.clone()), |tool| Source::OtherTool(tool, path));
                return Self::parse(&saved, source).map(Some);
            }
        }
        Ok(None)
    }

    pub fn save(&self) -> Result<PathBuf> {
        let path = cache()?;
        remove_drafts()?;
        store::write(&path, format!("{}\n", self.hex), Readers::OwnerAlways)?;
        Ok(path)
    }

    pub fn header(&self) -> Result<reqwest::header::HeaderValue> {
        let mut value: reqwest::header::HeaderValue =
            format!("session={}", self.hex).parse().context("the cookie fits no header")?;
        value.set_sensitive(true);
        Ok(value)
    }

    /// Whether a reply echoes the cookie, or a good part of it. A short one would match innocent text.
    pub fn is_in(&self, text: &str) -> bool {
        let (text, hex) = (text.to_ascii_lowercase(), self.hex.to_ascii_lowercase());
        hex.len() >= 16 && text.contains(&hex[..hex.len().min(32)])
    }

    /// `text` without the cookie, in case a reply echoes it.
    pub fn hide_in(&self, text: &str) -> String {
        if self.is_in(text) { text.replace(&self.hex, "[cookie]") } else { text.to_owned() }
    }

    /// Whether it comes from a variable, although there is a cached one.
    pub fn hides_the_cached_one(&self) -> bool {
        matches!(self.source, Source::Variable(_)) && cache().is_ok_and(|path| has_text(&path))
    }

    /// What to say when the site does not know this cookie.
    pub fn rejection(&self) -> String {
        let login = format!("`{} login`", paths::xtask());
        let advice = match self.source {
            Source::Variable(name) if self.hides_the_cached_one() => {
                format!("{name} is hiding the cookie that {login} cached; unset it to use that one")
            }
            Source::Variable(name) => {
                format!("Give {name} a fresh one, or unset it and run {login}")
            }
            Source::Pasted => {
                "Nothing was saved. Log in afresh in the browser, and copy all of the value".into()
            }
            _ => format!("Cookies last about a month; get a fresh one and run {login}"),
        };
        format!("the site rejected {}. {advice}", self.source)
    }
}

fn has_text(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

/// The variable that holds a cookie, and its value.
pub fn from_variable() -> Option<(&'static str, String)> {
    VARIABLES.into_iter().find_map(|name| Some((name, super::variable(name)?)))
}

pub fn cache() -> Result<PathBuf> {
    Ok(super::config()?.join("session"))
}

/// Forgets the cached cookie, and says whether there was one.
pub fn forget() -> Result<bool> {
    remove_drafts()?;
    let path = cache()?;
    if !paths::exists(&path)? {
        return Ok(false);
    }
    if !path.is_symlink() {
        std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        return Ok(true);
    }

    // The cookie is in the link's target. Emptying that keeps the link for the next `login`.
    let saved = text::read_if_present(&path)?.unwrap_or_default();
    if saved.trim().is_empty() {
        return Ok(false);
    }
    ensure!(
        Cookie::parse(&saved, Source::Cache(path.clone())).is_ok(),
        "{} links to a file that is not a cookie, so it is left alone; remove the link yourself",
        path.display()
    );
    store::write(&path, "", Readers::OwnerAlways)?;
    Ok(true)
}

/// Removes the cookies that an interrupted `login` left in temporary files.
fn remove_drafts() -> Result<()> {
    for draft in store::drafts_beside(&cache()?) {
        let bytes = text::read_bytes(&draft);
        if bytes.is_ok_and(|bytes| bytes.trim_ascii().iter().all(u8::is_ascii_hexdigit)) {
            std::fs::remove_file(&draft)
                .with_context(|| format!("cannot remove {}", draft.display()))?;
        }
    }
    Ok(())
}

impl Debug for Cookie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cookie").field("source", &self.source).finish_non_exhaustive()
    }
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pasted => write!(f, "the cookie that you gave"),
            Self::Variable(name) => write!(f, "the cookie in {name}"),
            Self::Cache(path) => write!(f, "the cached cookie ({})", path.display()),
            Self::OtherTool(tool, path) => write!(f, "{tool}'s cookie ({})", path.display()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_output_hides_the_cookie() {
        let cookie = Cookie::parse("c0ffee15900d", Source::Pasted).unwrap();
        assert!(
            !format!("{cookie:?} {cookie:#?} {:?}", cookie.header().unwrap()).contains("c0ffee")
        );
    }
}
