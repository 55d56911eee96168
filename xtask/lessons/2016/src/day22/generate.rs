//! As in real grids, the full nodes form one wall that reaches the right edge but not the left, the
//! top two rows are clear, and the hole is under the wall. The sizes are those of real nodes.

use aoc_core::generate::{Rng, Scale};

pub const HEADING: &str =
    "root@ebhq-gridcenter# df -h\nFilesystem              Size  Used  Avail  Use%\n";

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let width = scale.side(3, 35) + rng.range(0..=1);
    let height = scale.side(4, 28);
    let wall_x = rng.range(1..width);
    let wall_y = rng.range(2..height - 1);
    let hole = (rng.range(wall_x..width), rng.range(wall_y + 1..height));

    let mut text = String::from(HEADING);
    for x in 0..width {
        for y in 0..height {
            let is_full = x >= wall_x && y == wall_y;
            let size: u32 = if is_full { rng.range(501..=510) } else { rng.range(85..=94) };
            let load = if is_full { rng.range(490..=499) } else { rng.range(64..=73) };
            let used = if (x, y) == hole { 0 } else { load };

            let name = format!("/dev/grid/node-x{x}-y{y}");
            let available = size - used;
            let percent = 100 * used / size;
            text += &format!("{name:<23}{size:>4}T{used:>5}T{available:>6}T{percent:>5}%\n");
        }
    }
    text
}
