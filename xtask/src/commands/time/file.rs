//! The Markdown file that holds the table. Every byte outside its two markers stays as it is.

use std::ops::Range;
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::{paths, text};
use pulldown_cmark::{Event, Parser, Tag};

use super::Row;
use super::table::Table;
use crate::store::{self, Readers};
use crate::workspace::Workspace;

const START: &str = "<!-- times: start -->";
const END: &str = "<!-- times: end -->";
const EXTENSIONS: [&str; 5] = ["md", "markdown", "mdown", "mkd", "mkdn"];

struct Page {
    /// With the markers, which are added at the end if the file lacks them.
    bytes: Vec<u8>,
    between_markers: Range<usize>,
    newline: &'static str,
}

pub fn must_be_writable(file: &Path) -> Result<()> {
    open(file)?;
    store::must_be_writable(file)
}

pub fn write(file: &Path, workspace: &Workspace, rows: &[Row]) -> Result<()> {
    let _lock = workspace.lock()?;
    let Page { mut bytes, between_markers, newline } = open(file)?;

    let mut table = Table::read(&String::from_utf8_lossy(&bytes[between_markers.clone()]));
    table.update(rows, &link_to_root(file, workspace)?);

    let markdown = format!("\n{}\n", table.markdown()).replace('\n', newline);
    bytes.splice(between_markers, markdown.into_bytes());
    store::write(file, bytes, Readers::Anyone)
}

fn open(file: &Path) -> Result<Page> {
    read(file).with_context(|| format!("cannot put the table into {}", paths::shown(file)))
}

fn read(file: &Path) -> Result<Page> {
    let link_target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    ensure!(is_markdown(&link_target), "it is not Markdown; name a file that ends in .md");
    let mut bytes = if paths::exists(file)? { text::read_bytes(file)? } else { Vec::new() };
    text::must_be_unlocked(&bytes)?;
    ensure!(!bytes.contains(&0), "it is binary data or UTF-16; save it as UTF-8");

    let newline = if bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    if markers(&bytes).is_empty() {
        let gap = match bytes.last() {
            None => "",
            Some(b'\n') => "\n",
            Some(_) => "\n\n",
        };
        bytes.extend(format!("{gap}{START}\n{END}\n").replace('\n', newline).bytes());
    }

    let between_markers = match &markers(&bytes)[..] {
        [(START, first_line), (END, last_line)] => first_line.end..last_line.start,
        [] => bail!("its last code fence is never closed; close it"),
        _ => bail!("it needs one line `{START}` and then one line `{END}`, or neither"),
    };
    Ok(Page { bytes, between_markers, newline })
}

fn is_markdown(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Each marker with the place of its line. One in a code block is only an example.
fn markers(bytes: &[u8]) -> Vec<(&'static str, Range<usize>)> {
    // Markdown's structure is all in ASCII, and this keeps every offset whatever the encoding.
    let as_ascii = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { '?' };
    let mut page: String = bytes.iter().map(as_ascii).collect();
    if bytes.starts_with("\u{feff}".as_bytes()) {
        page.replace_range(..3, "\n\n\n");
    }

    let events = Parser::new(&page).into_offset_iter();
    let code = events.filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))));
    let code: Vec<Range<usize>> = code.map(|(_, place)| place).collect();

    let mut markers = Vec::new();
    let mut start = 0;
    for line in page.split_inclusive('\n') {
        let place = start..start + line.len();
        start = place.end;
        if let Some(marker) = [START, END].into_iter().find(|&marker| marker == line.trim())
            && !code.iter().any(|block| block.start < place.end && place.start < block.end)
        {
            markers.push((marker, place));
        }
    }
    markers
}

/// The way from the file's folder to the workspace, as the start of a link.
fn link_to_root(file: &Path, workspace: &Workspace) -> Result<String> {
    let folder = std::path::absolute(file)?.parent().context("it has no folder")?.canonicalize()?;
    let root = workspace.root().canonicalize()?;

    let shared = folder.components().zip(root.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let down = root.components().skip(shared);
    Ok(up.chain(down).map(|step| percent_encoded(step) + "/").collect())
}

fn percent_encoded(step: Component) -> String {
    let encode = |&byte: &u8| match byte {
        b'.' | b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    step.as_os_str().as_encoded_bytes().iter().map(encode).collect()
}
