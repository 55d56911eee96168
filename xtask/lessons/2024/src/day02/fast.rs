//! The lesson's time goes on copying a report for each level that it tries to remove.
//!
//! Here all the levels stand in one list, and vectors mark each good step in it as a bit. Only the
//! two levels at a report's first bad step are worth removing. That takes two steps away, and puts
//! a leap over the level in their place, so the good leaps get bits too.

use aoc_core::fast::Bitmap;

/// A report's steps must fit in a word.
const MOST_LEVELS: usize = 60;

#[derive(Default)]
pub struct Counts {
    safe: usize,
    nearly_safe: usize,
}

/// For one direction, the levels from which the next, and the one after it, are a good way off.
struct Good {
    steps: Bitmap,
    leaps: Bitmap,
}

pub fn parse(text: &str) -> Option<Counts> {
    let (levels, separators) = levels_and_separators(text)?;
    let rising = Good::of(&levels, |from, to| to.wrapping_sub(from));
    let falling = Good::of(&levels, |from, to| from.wrapping_sub(to));

    let mut counts = Counts::default();
    for report in Bitmap::of(&separators, |byte| byte == b'\n').gaps() {
        if report.len() >= MOST_LEVELS {
            return None;
        }
        let [up, down] = [&rising, &falling].map(|good| good.judge(report.start, report.len()));
        counts.safe += up.safe | down.safe;
        counts.nearly_safe += up.nearly_safe | down.nearly_safe;
    }
    Some(counts)
}

pub fn part1(counts: &Counts) -> Option<usize> {
    Some(counts.safe)
}

pub fn part2(counts: &Counts) -> Option<usize> {
    Some(counts.nearly_safe)
}

/// Each level has one or two digits. A separator is the byte between a level and the next.
fn levels_and_separators(text: &str) -> Option<(Vec<u8>, Vec<u8>)> {
    let bytes = [b"\n\n", text.as_bytes(), b"\n"].concat();
    let ends = Bitmap::of(&bytes[2..], |byte| !byte.is_ascii_digit()).places();

    let mut levels = vec![0; ends.len()];
    let mut separators = vec![0; ends.len()];
    let mut is_sound = true;
    let mut start = 0;
    for ((level, separator), &end) in levels.iter_mut().zip(&mut separators).zip(&ends) {
        let &[tens, ones, after] = bytes[end as usize..].first_chunk()?;
        let length = end - start;
        is_sound &= (1..=2).contains(&length) & ((after == b' ') | (after == b'\n'));

        *level = 10 * (tens & 15) * u8::from(length == 2) + (ones & 15);
        *separator = after;
        start = end + 1;
    }

    separators.pop();
    is_sound.then_some((levels, separators))
}

impl Good {
    fn of(levels: &[u8], change: impl Fn(u8, u8) -> u8) -> Self {
        let good_after = |distance: usize| {
            let later = levels.get(distance..).unwrap_or_default();
            let changes: Vec<u8> =
                levels.iter().zip(later).map(|(&from, &to)| change(from, to)).collect();
            Bitmap::of(&changes, |change| change.wrapping_sub(1) < 3)
        };
        Self { steps: good_after(1), leaps: good_after(2) }
    }

    /// The counts, each 0 or 1, for the report that has so many steps from the level at `start`.
    #[inline(always)]
    fn judge(&self, start: usize, steps: usize) -> Counts {
        let bad_steps = !self.steps.window(start) & ((1 << steps) - 1);
        let first_bad = bad_steps & bad_steps.wrapping_neg();

        // A level at either end needs no leap over it.
        let removable = self.leaps.window(start) << 1 | 1 | 1 << steps;
        let helps =
            |level: u64| (removable & level != 0) & (bad_steps & !(level | level >> 1) == 0);

        let is_safe = bad_steps == 0;
        let is_nearly_safe = is_safe | helps(first_bad) | helps(first_bad << 1);
        Counts { safe: is_safe.into(), nearly_safe: is_nearly_safe.into() }
    }
}
