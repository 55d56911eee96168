/// One in each of eight bytes.
const ONES: u64 = u64::MAX / 255;

/// The eight bytes from `at` on, the first of them lowest. Past the end there are zeros.
///
/// ```
/// assert_eq!(aoc_core::fast::eight_bytes(b"abc", 1), u64::from_le_bytes(*b"bc\0\0\0\0\0\0"));
/// ```
#[inline(always)]
pub fn eight_bytes(bytes: &[u8], at: usize) -> u64 {
    #[cold]
    fn near_the_end(bytes: &[u8], at: usize) -> u64 {
        let rest = bytes.iter().skip(at);
        rest.rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }
    match bytes.get(at..at.wrapping_add(8)).and_then(|eight| eight.try_into().ok()) {
        Some(eight) => u64::from_le_bytes(eight),
        None => near_the_end(bytes, at),
    }
}

/// A place in a text, for reading it exactly as real inputs are written.
///
/// Unlike a [`Scanner`](crate::parse::Scanner) it skips no spaces, and anything unexpected is `None`.
/// It reads eight digits at once, so a number's length costs no branch.
///
/// ```
/// let mut cursor = aoc_core::fast::Cursor::new("move 12 by -3\n");
/// assert!(cursor.eat(b"move "));
/// assert_eq!(cursor.short_number(), Some(12));
/// assert_eq!(cursor.expect(b" by "), Some(()));
/// assert_eq!((cursor.signed_number(), cursor.end_line()), (Some(-3), Some(())));
/// assert!(cursor.is_done());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// At the start of `text`.
    #[inline(always)]
    pub fn new(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    /// At this byte of `text`.
    #[inline(always)]
    pub fn at(text: &'a str, at: usize) -> Self {
        Self { bytes: text.as_bytes(), at }
    }

    /// How many bytes are behind it.
    #[inline(always)]
    pub fn position(&self) -> usize {
        self.at
    }

    /// Whether nothing is left.
    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.at >= self.bytes.len()
    }

    /// The next byte, or 0 at the end.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.bytes.get(self.at).copied().unwrap_or(0)
    }

    /// The next [`eight_bytes`].
    #[inline(always)]
    pub fn peek_eight(&self) -> u64 {
        eight_bytes(self.bytes, self.at)
    }

    /// Moves on by `count` bytes, whatever they are.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        self.at = self.at.wrapping_add(count);
    }

    /// Takes the next byte, which is 0 at the end.
    #[inline(always)]
    pub fn byte(&mut self) -> u8 {
        let byte = self.peek();
        self.skip(1);
        byte
    }

    /// Takes the next `N` bytes, if there are so many.
    #[inline(always)]
    pub fn bytes<const N: usize>(&mut self) -> Option<&'a [u8; N]> {
        let bytes = self.bytes.get(self.at..)?.first_chunk()?;
        self.skip(N);
        Some(bytes)
    }

    /// Takes `literal` if it is next, and says whether it was.
    #[inline(always)]
    pub fn eat<const N: usize>(&mut self, literal: &[u8; N]) -> bool {
        let is_next = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk) == Some(literal);
        self.skip(N * usize::from(is_next));
        is_next
    }

    /// Takes `literal`, which must be next.
    #[inline(always)]
    pub fn expect<const N: usize>(&mut self, literal: &[u8; N]) -> Option<()> {
        (self.bytes()? == literal).then_some(())
    }

    /// Takes a line end, which must be next unless the text is over.
    #[inline(always)]
    pub fn end_line(&mut self) -> Option<()> {
        let is_over = self.at == self.bytes.len();
        (self.byte() == b'\n' || is_over).then_some(())
    }

    /// Takes a number of one to seven digits.
    #[inline(always)]
    pub fn short_number(&mut self) -> Option<u64> {
        let (value, length) = leading_digits(self.peek_eight());
        self.skip(length);
        (1..8).contains(&length).then_some(value)
    }

    /// Takes a number of one to fifteen digits.
    #[inline(always)]
    pub fn number(&mut self) -> Option<u64> {
        const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

        let (high, length) = leading_digits(self.peek_eight());
        self.skip(length);
        if length < 8 {
            return (length > 0).then_some(high);
        }
        let (low, length) = leading_digits(self.peek_eight());
        self.skip(length);
        Some(high.wrapping_mul(*POWERS.get(length)?).wrapping_add(low))
    }

    /// Takes a [`number`](Self::number) that may have a minus.
    #[inline(always)]
    pub fn signed_number(&mut self) -> Option<i64> {
        let is_negative = self.eat(b"-");
        let size = self.number()? as i64;
        Some(if is_negative { size.wrapping_neg() } else { size })
    }
}

/// The value of the digits that eight bytes start with, and how many there are.
#[inline(always)]
fn leading_digits(eight: u64) -> (u64, usize) {
    let digits = eight ^ (0x30 * ONES);
    // A byte above 9 has its top bit set, or sets it when 118 is added.
    let others = (digits | digits.wrapping_add(118 * ONES)) & (0x80 * ONES);
    let length = others.trailing_zeros() / 8;

    // Shifting drops what follows the number.
    (value_of(digits.unbounded_shl(64 - 8 * length)), length as usize)
}

/// The number that is written in the last `length` of [`eight_bytes`], from 1 to 8.
///
/// Nothing checks that they are digits, so use it where a [`Bitmap`](super::Bitmap) has shown that.
///
/// ```
/// use aoc_core::fast::{eight_bytes, trailing_number};
///
/// assert_eq!(trailing_number(eight_bytes(b"x=1, 407", 0), 3), 407);
/// ```
#[inline(always)]
pub fn trailing_number(eight: u64, length: usize) -> u64 {
    let unwanted_bits = (length as u32).wrapping_mul(8).wrapping_neg();
    value_of(eight & (15 * ONES).wrapping_shl(unwanted_bits))
}

/// Each product joins neighbouring groups of digits, whose first is in the lowest byte.
#[inline(always)]
fn value_of(digits: u64) -> u64 {
    let twos = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
