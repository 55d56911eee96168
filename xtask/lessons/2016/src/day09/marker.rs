//! Reads a marker, and says where it stands in the input if it is broken.

use std::ops::Range;

use aoc_core::prelude::*;

use super::{File, Marker};

impl File<'_> {
    /// Reads the marker that `stretch` starts with.
    pub(super) fn marker(&self, stretch: Range<usize>) -> Result<Marker> {
        let mut scanner = Scanner::new(&self.data[stretch.clone()]);
        let Ok([characters, times]) = marker_numbers(&mut scanner) else {
            return Err(self.error(stretch.start, "expected a marker such as (3x2)"));
        };

        let available = scanner.rest().len();
        if characters as usize > available {
            return Err(
                self.error(stretch.start, "this marker reaches past the data that it is in")
            );
        }
        let start = stretch.end - available;
        Ok(Marker { repeated: start..start + characters as usize, times: times.into() })
    }

    /// An error at a place of the data, shown where that character stands in the input.
    fn error(&self, at: usize, message: &str) -> Error {
        let mut characters = self.text.match_indices(|c: char| !c.is_whitespace());
        let offset = characters.nth(at).map_or(0, |(offset, _)| offset);
        ParseError::at(&self.text[offset..], message).into()
    }
}

fn marker_numbers(scanner: &mut Scanner) -> Result<[u32; 2]> {
    scanner.expect("(")?;
    let numbers = scanner.integers("x")?;
    scanner.expect(")")?;
    Ok(numbers)
}
