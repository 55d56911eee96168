//! The grids that the page may load.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use aoc_common::paths::{self, Inputs};
use aoc_common::terminal::notice;
use aoc_common::text;
use y2023::day17::{self, City};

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

/// A grid with its name, or the reason why that name has none.
pub type Named = (&'static str, Result<City>);

/// The named grids, with the one to show first at the front. Files are read now, and never later.
pub fn at_start(given: Option<&Path>) -> Result<Vec<Named>> {
    let open = |path: &Path| {
        text::read_bytes(path)
            .and_then(|bytes| read(&bytes))
            .with_context(|| format!("cannot use {}", path.display()))
    };
    let mut cities = Vec::new();
    if let Some(path) = given {
        cities.push(("Given file", Ok(open(path)?)));
    }
    for (name, sample) in ["Sample", "Corridor"].into_iter().zip(day17::DAY.samples()?) {
        cities.push((name, read(sample.text.as_bytes())));
    }
    let own = Inputs::locate()?.input(2023, 17);
    let city = if matches!(paths::exists(&own), Ok(false)) {
        Err(anyhow!(
            "There is no input of yours yet. Run\n{} fetch 2023 17\nand start the router again.",
            paths::xtask()
        ))
    } else {
        open(&own).inspect_err(|cause| notice(format_args!("{cause:#}")))
    };
    cities.push(("Your input", city));
    Ok(cities)
}
