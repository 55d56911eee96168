//! The manual is true: its days compile and pass their samples, and its links lead somewhere.

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::Player;
use crate::support::checkout::{self, cargo};

#[derive(Default)]
struct Page {
    links: Vec<String>,
    anchors: Vec<String>,
    /// Each fenced block's language and text.
    blocks: Vec<(String, String)>,
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let readmes = ["README.md", "inputs/README.md"].map(|name| root.join(name));
    docs.chain(readmes).filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

fn read(path: &Path) -> Page {
    let (mut page, mut text) = (Page::default(), String::new());
    let mut language = String::new();
    for event in Parser::new_ext(&std::fs::read_to_string(path).unwrap(), Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                page.links.push(dest_url.to_string());
            }
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                language = name.to_string();
                text.clear();
            }
            Event::Text(more) | Event::Code(more) => text.push_str(&more),
            Event::End(TagEnd::Heading(_)) => {
                text.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                page.anchors.push(text.to_lowercase().replace(' ', "-"));
            }
            Event::End(TagEnd::CodeBlock) => page.blocks.push((language.clone(), text.clone())),
            _ => {}
        }
    }
    page
}

#[test]
#[ignore = "follows links into the shipped years, which a player may remove"]
fn links_lead_somewhere() {
    let mut followed = 0;
    for path in pages() {
        for link in read(&path).links.iter().filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let leads = target.exists()
                && (anchor.is_empty() || read(&target).anchors.iter().any(|it| it == anchor));
            assert!(leads, "{}: {link} leads nowhere", path.display());
            followed += 1;
        }
    }
    assert!(followed > 50, "only {followed} links were found");
}

/// Every Rust block is a whole day. A TOML block straight after it is its sample file.
#[test]
#[ignore = "builds a copy of the workspace"]
fn days_compile_and_pass_their_samples() {
    let mut player = Player::new();
    checkout::copy(&mut player, &[]);
    let (mut day, mut sampled) = (0, Vec::new());
    for blocks in pages().iter().map(|path| read(path).blocks) {
        for (at, (_, code)) in blocks.iter().enumerate().filter(|(_, block)| block.0 == "rust") {
            day += 1;
            player.run(&format!("new 2022 {day}")).shows(0, &[]);
            let written = code.split_once("day: ").unwrap().1.split_once(',').unwrap().0;
            let code = code
                .replacen(&format!("day: {written},"), &format!("day: {day},"), 1)
                .replacen(&format!("day{written:0>2}.toml"), &format!("day{day:02}.toml"), 1);
            player.write(&format!("y2022/src/day{day:02}.rs"), code);
            if let Some((_, samples)) = blocks.get(at + 1).filter(|block| block.0 == "toml") {
                player.write(&format!("y2022/samples/day{day:02}.toml"), samples);
                sampled.push(format!("day{day:02}"));
            }
        }
    }
    assert!(sampled.len() > 1, "the manual's samples were not found");
    let names: Vec<&str> = sampled.iter().map(String::as_str).collect();
    cargo(&player, "test -p y2022 --test samples").shows(0, &names);
}
