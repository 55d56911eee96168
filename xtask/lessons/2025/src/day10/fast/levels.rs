//! Finds the fewest presses that reach a machine's levels.
//!
//! Bareiss's elimination never makes a fraction, and its numbers stay far below what a float holds
//! exactly. So floats serve as whole numbers here, because vectors can divide them.

use super::{MOST_BUTTONS, MOST_COUNTERS, Machine};

/// A number for each counter's equation.
type Column = [f64; MOST_COUNTERS];

/// A machine with more choices than this suits the lesson better.
const MOST_CHOICES: f64 = 1e7;

#[derive(Clone, Copy, Default)]
struct Button {
    column: Column,
    /// It can be pressed no more often than its lowest counter allows.
    most: u16,
}

/// The buttons that do not follow from others are free. Each equation gives one of the others: its
/// presses times `divisor` are the level, less the free buttons' presses times their columns.
struct Search<'a> {
    free: &'a [Button],
    divisor: f64,
    /// Times `divisor`, as all counts of presses are here.
    fewest: f64,
}

#[inline(always)]
pub fn fewest_presses(machine: &Machine) -> Option<u64> {
    let mut all = [Button::default(); MOST_BUTTONS];
    let buttons = &mut all[..machine.button_count];
    fill_in(machine, buttons);

    let mut levels = machine.levels.map(f64::from);
    let (free_count, divisor) = eliminate(buttons, &mut levels)?;
    let free = &buttons[..free_count];

    let choices: f64 = free.iter().skip(1).map(|button| f64::from(button.most) + 1.0).product();
    if choices > MOST_CHOICES {
        return None;
    }

    let mut search = Search { free, divisor, fewest: f64::INFINITY };
    search.try_all(levels);
    search.fewest.is_finite().then_some((search.fewest / divisor) as u64)
}

/// Those that can be pressed most often come first, so that the free ones have few choices.
#[inline(always)]
fn fill_in(machine: &Machine, buttons: &mut [Button]) {
    let mut order = [(0, 0); MOST_BUTTONS];
    for (entry, &wires) in order.iter_mut().zip(machine.buttons()) {
        let wired_level =
            |counter: usize| machine.levels[counter] | (wires >> counter & 1).wrapping_sub(1);
        *entry = ((0..MOST_COUNTERS).map(wired_level).fold(u16::MAX, u16::min), wires);
    }
    let order = &mut order[..buttons.len()];
    order.sort_unstable_by_key(|&(most, _)| !most);

    for (button, &mut (most, wires)) in buttons.iter_mut().zip(order) {
        button.most = most;
        for (counter, entry) in button.column.iter_mut().enumerate() {
            *entry = f64::from(i32::from(wires) >> counter & 1);
        }
    }
}

/// Moves the free buttons to the front, and gives their number and the divisor, which is positive.
#[inline(always)]
fn eliminate(buttons: &mut [Button], levels: &mut Column) -> Option<(usize, f64)> {
    let mut unused_rows = (1_u32 << MOST_COUNTERS) - 1;
    let mut free_count = 0;
    let mut divisor = 1.0;

    for index in 0..buttons.len() {
        let pivots = buttons[index].column;
        let candidates = nonzero_rows(&pivots) & unused_rows;
        if candidates == 0 {
            buttons[free_count] = buttons[index];
            free_count += 1;
            continue;
        }

        let row = candidates.trailing_zeros() as usize;
        unused_rows ^= 1 << row;
        let step = Step::new(pivots, row, divisor);
        for other in (0..free_count).chain(index + 1..buttons.len()) {
            step.apply(&mut buttons[other].column);
        }
        step.apply(levels);
        divisor = pivots[row].abs();
    }
    (nonzero_rows(levels) & unused_rows == 0).then_some((free_count, divisor))
}

#[inline(always)]
fn nonzero_rows(column: &Column) -> u32 {
    (0..MOST_COUNTERS).fold(0, |rows, row| rows | u32::from(column[row] != 0.0) << row)
}

/// Takes one button out of every equation but that of `row`.
struct Step {
    row: usize,
    scale: f64,
    multiples: Column,
    old_divisor: f64,
}

impl Step {
    #[inline(always)]
    fn new(pivots: Column, row: usize, old_divisor: f64) -> Self {
        let sign = pivots[row].signum();
        let scale = pivots[row].abs();

        // This leaves the row itself as it is, but for its sign.
        let mut multiples = pivots.map(|pivot| pivot * sign);
        multiples[row] = scale - sign * old_divisor;
        Self { row, scale, multiples, old_divisor }
    }

    #[inline(always)]
    fn apply(&self, column: &mut Column) {
        let in_the_row = column[self.row];
        for (entry, multiple) in column.iter_mut().zip(self.multiples) {
            *entry = *entry * self.scale - multiple * in_the_row;
        }
        if self.old_divisor != 1.0 {
            column.iter_mut().for_each(|entry| *entry /= self.old_divisor);
        }
    }
}

impl Search<'_> {
    /// Counts through the presses of all the free buttons but the first, like an odometer.
    #[inline(always)]
    fn try_all(&mut self, mut levels: Column) {
        let Some((first, others)) = self.free.split_first() else {
            return self.settle(&Button::default(), &levels, 0.0);
        };

        let mut presses = [0; MOST_BUTTONS];
        let mut spent = 0.0;
        'choices: loop {
            self.settle(first, &levels, spent);

            for (count, button) in presses.iter_mut().zip(others) {
                let is_full = *count == button.most;
                let change = if is_full { -f64::from(button.most) } else { 1.0 };
                *count = if is_full { 0 } else { *count + 1 };

                levels = less(&levels, button, change);
                spent += change * self.divisor;
                if !is_full {
                    continue 'choices;
                }
            }
            return;
        }
    }

    /// The last free button needs no counting. Each equation bounds it on one side, and the total
    /// only rises or only falls with it, so we start at the better bound.
    #[inline(always)]
    fn settle(&mut self, button: &Button, levels: &Column, spent: f64) {
        let mut lows = [0.0; MOST_COUNTERS];
        let mut highs = [f64::from(button.most); MOST_COUNTERS];
        for row in 0..MOST_COUNTERS {
            // A negative level over 0 is minus infinity, which rules everything out, as it should.
            let entry = button.column[row] + 0.0;
            let bound = (levels[row] + 0.5) / entry;
            lows[row] = if entry < 0.0 { bound } else { 0.0 };
            highs[row] = if entry < 0.0 { highs[row] } else { bound };
        }
        let low = combined(lows, |a, b| if a > b { a } else { b }).max(0.0).ceil();
        let high =
            combined(highs, |a, b| if a < b { a } else { b }).min(button.most.into()).floor();
        if low > high {
            return;
        }

        let base = spent + combined(*levels, |a, b| a + b);
        let slope = self.divisor - combined(button.column, |a, b| a + b);
        let (mut presses, change) = if slope < 0.0 { (high, -1.0) } else { (low, 1.0) };

        // The remainders come round again after `divisor` presses.
        for _ in 0..(high - low + 1.0).min(self.divisor) as u32 {
            let total = base + slope * presses;
            if total >= self.fewest {
                return;
            }
            let others = less(levels, button, presses).map(|level| level / self.divisor);
            if nonzero_rows(&others.map(|count| count - count.floor())) == 0 {
                self.fewest = total;
            }
            presses += change;
        }
    }
}

#[inline(always)]
fn less(levels: &Column, button: &Button, presses: f64) -> Column {
    std::array::from_fn(|row| levels[row] - presses * button.column[row])
}

/// Folds in an order that suits vectors of four.
#[inline(always)]
fn combined(column: Column, join: impl Fn(f64, f64) -> f64) -> f64 {
    let four: [f64; 4] =
        std::array::from_fn(|lane| join(join(column[lane], column[lane + 4]), column[lane + 8]));
    join(join(four[0], four[2]), join(four[1], four[3]))
}
