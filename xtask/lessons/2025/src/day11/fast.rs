//! The lesson's time goes on hashing names, and on seven separate searches.
//!
//! A real name has three letters, so here it is its own index into a table. One search counts, for
//! each device, the paths to `out` that pass at least none, one and both of `dac` and `fft`.

use aoc_core::fast::Bitmap;

const NAMES: usize = 26 * 26 * 26;
/// A longer chain of devices is left to the lesson. So is a circle, which never ends.
const DEEPEST: usize = 500;

pub struct Rack<'a> {
    /// For each name, one more than the index of its device, or 0.
    devices_by_name: Vec<u16>,
    /// Each device's outputs, with a space before each name. The first device is `out`.
    outputs: Vec<&'a [[u8; 4]]>,
    paths: Vec<Option<Paths>>,
}

/// By how many of the two devices they pass at least. A count that is too large stays at the largest.
type Paths = [u64; 3];

pub fn parse(text: &str) -> Option<Rack<'_>> {
    let bytes = text.as_bytes();
    let lines = Bitmap::of(bytes, |byte| byte == b'\n').gaps();
    let mut rack = Rack {
        devices_by_name: vec![0; NAMES],
        outputs: Vec::with_capacity(lines.len() + 1),
        paths: vec![None; lines.len() + 1],
    };

    rack.add(*b"out", &[])?;
    rack.paths[0] = Some([1, 0, 0]);
    for line in lines {
        let (&[a, b, c, b':'], rest) = bytes[line].split_first_chunk()? else { return None };
        let (outputs, []) = rest.as_chunks() else { return None };
        rack.add([a, b, c], outputs)?;
    }

    let special = [*b"dac", *b"fft"].map(|name| rack.find(name));
    for device in 0..rack.outputs.len() {
        rack.count(device, &special, DEEPEST)?;
    }
    Some(rack)
}

pub fn part1(rack: &Rack) -> Option<u64> {
    rack.exact(*b"you", 0)
}

pub fn part2(rack: &Rack) -> Option<u64> {
    rack.find(*b"dac").and(rack.find(*b"fft"))?;
    rack.exact(*b"svr", 2)
}

#[inline(always)]
fn number(name: [u8; 3]) -> Option<usize> {
    let [a, b, c] = name.map(|letter| usize::from(letter.wrapping_sub(b'a')));
    (a.max(b).max(c) < 26).then_some((26 * a + b) * 26 + c)
}

impl<'a> Rack<'a> {
    fn add(&mut self, name: [u8; 3], outputs: &'a [[u8; 4]]) -> Option<()> {
        self.outputs.push(outputs);
        let before =
            std::mem::replace(&mut self.devices_by_name[number(name)?], self.outputs.len() as u16);
        (before == 0).then_some(())
    }

    #[inline(always)]
    fn find(&self, name: [u8; 3]) -> Option<usize> {
        usize::from(self.devices_by_name[number(name)?]).checked_sub(1)
    }

    fn exact(&self, name: [u8; 3], passed: usize) -> Option<u64> {
        Some(self.paths[self.find(name)?]?[passed]).filter(|&count| count < u64::MAX)
    }

    #[inline(always)]
    fn count(
        &mut self,
        device: usize,
        special: &[Option<usize>; 2],
        depth_left: usize,
    ) -> Option<Paths> {
        self.paths[device].or_else(|| self.count_afresh(device, special, depth_left))
    }

    fn count_afresh(
        &mut self,
        device: usize,
        special: &[Option<usize>; 2],
        depth_left: usize,
    ) -> Option<Paths> {
        let mut paths: Paths = [0; 3];
        for output in self.outputs[device] {
            let &[b' ', a, b, c] = output else { return None };
            let onward = self.count(self.find([a, b, c])?, special, depth_left.checked_sub(1)?)?;
            paths = std::array::from_fn(|passed| paths[passed].saturating_add(onward[passed]));
        }

        if special.contains(&Some(device)) {
            paths = [paths[0], paths[0], paths[1]];
        }
        self.paths[device] = Some(paths);
        Some(paths)
    }
}
