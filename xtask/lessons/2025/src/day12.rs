//! # [Christmas Tree Farm](https://adventofcode.com/2025/day/12)
//!
//! Presents have shapes of 3 × 3, and may be turned and flipped. Each region has a size, and a list
//! of how many of each shape it must hold. We count the regions that can hold theirs.
//!
//! Packing shapes is one of the hard problems: no method is known that is quick on every case, and
//! a search of a real region would never end. But two cases need no search, and they give a lower
//! and an upper bound:
//!
//! ```text
//! ###      this shape has 7 cells
//! #..      4 × 3 cannot hold two, since 14 cells are more than 12
//! ###      6 × 3 can hold two, since each gets a whole 3 × 3 box
//! ```
//!
//! The surprise is that every region of a real input is one of these. So the lesson of the day is
//! to look at the input before you write the hard thing.
//!
//! Only the example has regions in between. They are small, and `packing.rs` searches those.

mod fast;
mod generate;
mod mistakes;
mod packing;

use aoc_core::prelude::*;

day! {
    day: 12,
    title: "Christmas Tree Farm",
    samples: "../samples/day12.toml",
    parts: 1,
    fast: fast,
    generator: generate::input,
    cuts: generate::keeps_promises,
    mistakes: mistakes::ALL,
    test_cost: 10,
}

const BOX: usize = 3;
const MOST_SHAPES: usize = 20;

struct Farm {
    /// Whether each cell of a shape's box belongs to it.
    shapes: Vec<Grid<bool>>,
    regions: Vec<Region>,
}

struct Region {
    width: usize,
    height: usize,
    /// How many of each shape it must hold.
    presents: Vec<usize>,
}

fn parse(text: &str) -> Result<Farm> {
    let mut scanner = Scanner::new(text);
    let mut shapes = Vec::new();
    while scanner.has_more()
        && shapes.len() < MOST_SHAPES
        && scanner.eat(&format!("{}:", shapes.len()))
    {
        scanner.end_line()?;
        shapes.push(shape(&mut scanner)?);
    }
    ensure!(!shapes.is_empty(), scanner.error("expected shape 0"));
    ensure!(scanner.has_more(), scanner.error("expected the regions"));

    let regions = parse::lines(scanner.rest(), |line| {
        let [width, height] = line.integers::<u16, 2>("x")?.map(usize::from);
        line.expect(":")?;
        let presents =
            shapes.iter().map(|_| line.integer::<u16>().map(usize::from)).collect::<Result<_>>()?;
        Ok(Region { width, height, presents })
    })?;
    Ok(Farm { shapes, regions })
}

fn shape(scanner: &mut Scanner) -> Result<Grid<bool>> {
    let start = *scanner;
    let rows = scanner.block(|line| line.characters("# or .", "#."))?;

    let is_a_box = rows.len() == BOX && rows.iter().all(|row| row.len() == BOX);
    ensure!(
        is_a_box && rows.concat().contains('#'),
        start.error("expected a shape of three rows of three")
    );
    Ok(Grid::from_fn(BOX, BOX, |at| rows[at.y as usize].as_bytes()[at.x as usize] == b'#'))
}

fn part1(farm: &Farm) -> Result<usize> {
    let mut count = 0;
    for (number, region) in (1..).zip(&farm.regions) {
        let cells = region.cells_needed(&farm.shapes);
        let presents: usize = region.presents.iter().sum();
        debugln!(
            "region {number} needs {cells} of its {} cells, and has {} boxes for {presents} presents",
            region.area(),
            region.boxes()
        );

        let fits = if cells > region.area() {
            false
        } else if presents <= region.boxes() {
            true
        } else {
            packing::is_possible(region, &farm.shapes)
                .with_context(|| format!("region {number} needs a search"))?
        };
        count += usize::from(fits);
    }
    Ok(count)
}

impl Region {
    fn area(&self) -> usize {
        self.width * self.height
    }

    /// How many whole boxes fit side by side.
    fn boxes(&self) -> usize {
        (self.width / BOX) * (self.height / BOX)
    }

    fn cells_needed(&self, shapes: &[Grid<bool>]) -> usize {
        let cells = |shape: &Grid<bool>| shape.find_all(|&is_part| is_part).count();
        shapes.iter().zip(&self.presents).map(|(shape, count)| cells(shape) * count).sum()
    }
}
