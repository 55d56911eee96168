//! The grids that the page may load.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;
use aoc_common::text;
use y2023::day17::{self, City};

use crate::replies::ListedCity;

pub const LONGEST_SIDE: usize = 500;

/// A grid from any file or paste, read just as the day reads its input.
pub fn read(bytes: &[u8]) -> Result<City> {
    let city = day17::parse(&text::input(bytes)?)?;
    let (width, height) = (city.blocks().width(), city.blocks().height());
    ensure!(
        width.max(height) <= LONGEST_SIDE,
        "it is {width} × {height}, and the router takes at most {LONGEST_SIDE} × {LONGEST_SIDE}"
    );
    Ok(city)
}

/// The grids that have a button on the page.
pub struct Catalogue {
    /// The given file and the samples, with the one to show first at the front.
    fixed: Vec<(&'static str, Result<City>)>,
    own_path: PathBuf,
    /// The user's input, from the first time that it could be read.
    own: OnceLock<City>,
}

impl Catalogue {
    pub fn new(given: Option<&Path>) -> Result<Self> {
        let mut fixed = Vec::new();
        if let Some(path) = given {
            fixed.push(("Given file", Ok(open(path)?)));
        }
        for (name, sample) in ["Sample", "Corridor"].into_iter().zip(day17::DAY.samples()?) {
            fixed.push((name, read(sample.text.as_bytes())));
        }

        let own_path = Inputs::locate()?.input(2023, 17);
        let catalogue = Self { fixed, own_path, own: OnceLock::new() };

        // Having no input yet is usual, but a damaged one is worth a line in the terminal.
        if let Err(cause) = catalogue.own_input()
            && !catalogue.own_is_absent()
        {
            notice(format_args!("{cause:#}"));
        }
        Ok(catalogue)
    }

    /// Each name with its grid, or with the reason why it has none.
    pub fn list(&self) -> Vec<ListedCity> {
        let mut listed = Vec::new();
        for (name, city) in &self.fixed {
            listed.push(ListedCity::new(name, city));
        }
        listed.push(ListedCity::new("Your input", &self.own_input()));
        listed
    }

    /// A missing or damaged input is tried again each time, so that a fetch needs no restart.
    fn own_input(&self) -> Result<City> {
        if let Some(city) = self.own.get() {
            return Ok(city.clone());
        }
        ensure!(
            !self.own_is_absent(),
            "There is no input of yours yet. Run\n{} fetch 2023 17\nand press Your input again.",
            paths::xtask()
        );

        let city = open(&self.own_path)?;
        Ok(self.own.get_or_init(|| city).clone())
    }

    fn own_is_absent(&self) -> bool {
        matches!(paths::exists(&self.own_path), Ok(false))
    }
}

fn open(path: &Path) -> Result<City> {
    text::read_bytes(path)
        .and_then(|bytes| read(&bytes))
        .with_context(|| format!("cannot use {}", path.display()))
}
