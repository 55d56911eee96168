//! Numbers that stand in columns, for the fast solvers of days 3 and 22.

/// The largest value that the low halves of three bytes can give.
const LARGEST: usize = 15 * 111;

/// How each number is written in three columns. No text matches the entries past 999.
static WRITTEN: [u32; LARGEST + 1] = {
    let mut all = [u32::MAX; LARGEST + 1];
    let mut number = 0;
    while number < 1000 {
        let hundreds = if number < 100 { b' ' } else { b'0' + (number / 100) as u8 };
        let tens = if number < 10 { b' ' } else { b'0' + (number / 10 % 10) as u8 };
        let ones = b'0' + (number % 10) as u8;
        all[number] = u32::from_le_bytes([hundreds, tens, ones, 0]);
        number += 1;
    }
    all
};

/// The number in the three bytes from `at`, which a fourth must follow. Unless they are digits
/// with spaces before them, this sets some bit of `faults`.
///
/// The low half of a digit is its value, and that of a space is 0. Writing the result out again
/// then checks all three bytes with one comparison.
#[inline(always)]
pub fn three_digits<const N: usize>(row: &[u8; N], at: usize, faults: &mut u32) -> u16 {
    let bytes = u32::from_le_bytes([row[at], row[at + 1], row[at + 2], row[at + 3]]) & 0xff_ffff;
    let number = 100 * (bytes & 15) + 10 * (bytes >> 8 & 15) + (bytes >> 16 & 15);
    *faults |= bytes ^ WRITTEN[number as usize];
    number as u16
}
