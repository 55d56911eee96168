//! The one place where bytes become the text that a day's parser sees.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::paths::{self, Blocked};

/// The most bytes that any input may have.
pub const MAX_BYTES: usize = 16 << 20;

/// How the site's refusals begin. Other tools are known to save them as the input.
const SITE_ERRORS: [&str; 4] = [
    "Puzzle inputs differ by user",
    "Please don't repeatedly request this endpoint",
    "404 Not Found",
    "500 Internal Server Error",
];

/// Why a readable text cannot be anyone's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Junk {
    /// Nothing but white space.
    Empty,
    /// One of the site's refusals.
    SiteError,
    /// A page, such as that of a proxy.
    Html,
}

impl Junk {
    fn of(text: &str) -> Option<Self> {
        let text = text.trim_start();
        // Real inputs can start with `<`, so only whole tag names count.
        let opens_with =
            |tag: &str| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag));
        let tags = [
            "<!doctype",
            "<html",
            "<head>",
            "<body",
            "<?xml",
            "<title>",
            "<meta ",
            "<script",
            "<!-- ",
        ];
        if text.is_empty() {
            Some(Self::Empty)
        } else if SITE_ERRORS.iter().any(|error| text.starts_with(error)) {
            Some(Self::SiteError)
        } else {
            tags.into_iter().any(opens_with).then_some(Self::Html)
        }
    }
}

impl std::fmt::Display for Junk {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Empty => "it is empty",
            Self::SiteError => "it holds the site's error message, not a puzzle input",
            Self::Html => "it holds an HTML page, not a puzzle input",
        })
    }
}

impl std::error::Error for Junk {}

/// Reads to the end, but never far past the limit.
pub fn read_limited(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, "it is larger than the limit of 16 MiB");
    Ok(bytes)
}

/// The bytes of a stored file, which must exist.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    paths::must_not_be_a_pipe(path)?;
    read_file_or_pipe(path)
}

/// The same for a path that the user has named, who may well mean to wait for a pipe.
pub fn read_file_or_pipe(path: &Path) -> Result<Vec<u8>> {
    ensure!(paths::exists(path)?, "there is no such file");
    ensure!(!path.is_dir(), "it is a folder, not a file");
    read_limited(File::open(path)?)
}

/// The decoded text of a file, or `None` if there is no such file.
pub fn read_if_present(path: &Path) -> Result<Option<String>> {
    let read = || paths::exists(path)?.then(|| decode(&read_bytes(path)?)).transpose();
    read().with_context(|| format!("cannot read {}", paths::shown(path)))
}

/// The text of a puzzle input: decoded, normalised, and known not to be [`Junk`].
pub fn input(bytes: &[u8]) -> Result<String> {
    let text = normalise(&decode(bytes)?);
    match Junk::of(&text) {
        Some(junk) => Err(junk.into()),
        None => Ok(text),
    }
}

/// Refuses a file that starts as git-crypt's do.
pub fn must_be_unlocked(start: &[u8]) -> Result<(), Blocked> {
    if start.starts_with(b"\0GITCRYPT") { Err(Blocked::Encrypted) } else { Ok(()) }
}

/// Decodes UTF-8 or UTF-16, and drops the byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    must_be_unlocked(bytes)?;
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let Some(text) = text else {
        bail!("it holds binary data, or text in an encoding other than UTF-8 and UTF-16");
    };
    // Ctrl-Z ends a file that was typed into a Windows console.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    let is_binary = |c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t');
    if let Some(offset) = text.find(is_binary) {
        let line = text[..offset].matches('\n').count() + 1;
        bail!("it holds binary data, not text (line {line} has a control character)");
    }
    Ok(text.to_owned())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<_, _>>().ok()
}

/// Ends every line but the last with `\n`, and undoes what copying from a web page does to spaces.
///
/// No space is dropped, since some puzzles need them.
pub fn normalise(text: &str) -> String {
    const NON_BREAKING: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
    const ZERO_WIDTH: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];
    let text = text.replace(NON_BREAKING, " ").replace(ZERO_WIDTH, "");

    let text = text.trim_end_matches(['\r', '\n']);
    // Two carriage returns are what a second conversion to CRLF leaves.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let saved: [Vec<u8>; 11] = [
            "\u{a0}a\u{202f}\n\u{200b}b\t".into(),
            " a \nb\t".into(),
            " a \nb\t\n\n".into(),
            " a \r\nb\t\r\n".into(),
            " a \r\r\nb\t\r\r\n".into(),
            " a \rb\t\r".into(),
            " a \r\nb\t\r\n\x1a".into(),
            "\u{feff} a \nb\t\n".into(),
            utf16("\u{feff} a \r\nb\t\r\n", u16::to_le_bytes),
            utf16("\u{feff} a \nb\t", u16::to_be_bytes),
            utf16(" a \nb\t", u16::to_le_bytes),
        ];
        for bytes in saved {
            assert_eq!(input(&bytes).unwrap(), " a \nb\t", "{bytes:?}");
        }
    }

    #[test]
    fn what_is_no_input_is_named() {
        let cases: [(&[u8], &str); 8] = [
            (b"", "empty"),
            (b"\xef\xbb\xbf \r\n", "empty"),
            (b"\x89PNG\r\n", "binary"),
            (b"12\n3\x004", "line 2"),
            (b"\xff\xfe1\x002", "binary"),
            (b"Puzzle inputs differ by user.  Please log in.\n", "site's error"),
            (b"\n<!DOCTYPE html>\n<html>", "HTML"),
            (b"<HTML><body>Blocked", "HTML"),
        ];
        for (bytes, cause) in cases {
            assert!(input(bytes).unwrap_err().to_string().contains(cause), "{bytes:?}");
        }
    }

    #[test]
    fn inputs_may_start_like_markup() {
        for text in ["<<><>>", "<x=1, y=2>", "{{<!>}}", "[1,2]", "404"] {
            assert_eq!(input(text.as_bytes()).unwrap(), text);
        }
    }

    #[test]
    fn an_endless_stream_is_refused_and_the_limit_itself_is_not() {
        assert!(read_limited(std::io::repeat(b'1')).unwrap_err().to_string().contains("16 MiB"));
        assert!(read_limited(std::io::repeat(b'1').take(MAX_BYTES as u64)).is_ok());
    }
}
