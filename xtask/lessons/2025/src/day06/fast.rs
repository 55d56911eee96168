//! The lesson's time goes on a small grid for each problem, and another for its transpose.
//!
//! Here the operators' places cut the sheet into problems. Vectors read every column's number at
//! once, a row at a time. A number in a row is four bytes, which two multiplications turn into its
//! value. It helps that a space, like a 0, has nothing in its low four bits.

use std::hint::select_unpredictable;
use std::ops::Range;

use aoc_core::fast::{Bitmap, eight_bytes, tuned};

/// A problem has at most so many rows and columns of digits.
const SIDE: usize = 4;
/// A digit has this bit, and a space has not.
const DIGIT_BITS: u32 = 0x1010_1010;

pub struct Sheet {
    /// The rows of digits, each filled up with spaces to the same length and a little more.
    rows: Vec<Vec<u8>>,
    problems: Vec<Problem>,
    /// The number in each column, or 0 for a blank one.
    column_numbers: Vec<u16>,
}

struct Problem {
    columns: Range<usize>,
    is_a_product: bool,
}

#[derive(Clone, Copy)]
struct Results {
    sum: u64,
    product: u64,
}

pub fn parse(text: &str) -> Option<Sheet> {
    let mut lines: Vec<&[u8]> = text.split('\n').map(str::as_bytes).collect();
    let operators = lines.pop()?;
    let width = lines.iter().map(|line| line.trim_ascii_end().len()).max()?;
    let starts = Bitmap::of(operators, |byte| byte != b' ').places();
    if lines.len() > SIDE || starts.first() != Some(&0) {
        return None;
    }

    let rows: Vec<Vec<u8>> =
        lines.iter().map(|line| padded(line, width, starts.len())).collect::<Option<_>>()?;
    let column_numbers = tuned!(column_numbers(&rows));
    let mut ends = Bitmap::of(
        &Vec::from_iter(column_numbers[..=width].iter().map(|&it| u8::from(it == 0))),
        |blank| blank == 1,
    )
    .gaps();

    let mut problems = Vec::with_capacity(starts.len());
    for (&start, columns) in starts.iter().zip(ends.by_ref()) {
        let operator = operators[start as usize];
        if columns.start != start as usize
            || !(1..=SIDE).contains(&columns.len())
            || operator & !1 != b'*'
        {
            return None;
        }
        problems.push(Problem { columns, is_a_product: operator == b'*' });
    }

    let is_whole = problems.len() == starts.len() && ends.len() == 1;
    let sheet = Sheet { rows, problems, column_numbers };
    (is_whole && sheet.has_every_number()).then_some(sheet)
}

pub fn part1(sheet: &Sheet) -> Option<u128> {
    let result = |problem: &Problem| {
        let numbers = sheet.rows.iter().map(|row| value(problem.cells(row)));
        problem.result(numbers.fold(Results::NONE, Results::with))
    };
    Some(sheet.problems.iter().map(result).sum())
}

pub fn part2(sheet: &Sheet) -> Option<u128> {
    let mut total = 0;
    for problem in &sheet.problems {
        let mut results = Results::NONE;
        for (index, &number) in
            sheet.column_numbers[problem.columns.start..][..SIDE].iter().enumerate()
        {
            results = select_unpredictable(
                index < problem.columns.len(),
                results.with(number.into()),
                results,
            );
        }
        total += problem.result(results);
    }
    Some(total)
}

/// The line must have so many numbers, and no 0, which would pass for a space.
fn padded(line: &[u8], width: usize, numbers: usize) -> Option<Vec<u8>> {
    let digits = Bitmap::of(line, |byte| byte.wrapping_sub(b'1') < 9);
    let spaces = Bitmap::of(line, |byte| byte == b' ');
    let is_sound =
        digits.count() + spaces.count() == line.len() && digits.starts_of_runs().count() == numbers;

    let mut row = line.to_vec();
    row.resize(width + 8, b' ');
    is_sound.then_some(row)
}

#[inline(always)]
fn column_numbers(rows: &[Vec<u8>]) -> Vec<u16> {
    let mut numbers = vec![0_u16; rows[0].len()];
    for row in rows {
        for (number, &cell) in numbers.iter_mut().zip(row) {
            let longer = number.wrapping_mul(10).wrapping_add((cell & 15).into());
            *number = if cell == b' ' { *number } else { longer };
        }
    }
    numbers
}

/// Shifting drops the spaces after the number. Each product then joins neighbouring digits.
#[inline(always)]
fn value(cells: u32) -> u64 {
    let spaces_after = (cells & DIGIT_BITS).leading_zeros() / 8;
    let digits = (cells & 0x0f0f_0f0f).wrapping_shl(8 * spaces_after);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
    (pairs.wrapping_mul(100 << 16 | 1) >> 16).into()
}

impl Sheet {
    /// Each row has as many numbers as there are problems, so this shows that each has just one.
    fn has_every_number(&self) -> bool {
        self.rows
            .iter()
            .all(|row| self.problems.iter().all(|problem| problem.cells(row) & DIGIT_BITS != 0))
    }
}

impl Problem {
    /// Its own bytes of the row, in the high end of a word.
    #[inline(always)]
    fn cells(&self, row: &[u8]) -> u32 {
        let unwanted = SIDE.wrapping_sub(self.columns.end.wrapping_sub(self.columns.start));
        (eight_bytes(row, self.columns.start) as u32).wrapping_shl(8 * unwanted as u32)
    }

    fn result(&self, results: Results) -> u128 {
        select_unpredictable(self.is_a_product, results.product, results.sum).into()
    }
}

impl Results {
    const NONE: Self = Self { sum: 0, product: 1 };

    /// Working both out is quicker than a branch on the operator.
    fn with(self, number: u64) -> Self {
        Self { sum: self.sum + number, product: self.product * number }
    }
}
