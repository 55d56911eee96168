//! The ways to say which characters are wanted.

/// A string of the allowed characters, or a test of one.
///
/// A test takes a `char` or a `&char`, so `char::is_alphabetic`, `char::is_ascii_digit` and
/// `|c: char| c != ','` all serve. `Form` only tells those apart, and is never written out.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not say which characters are wanted",
    note = "give a string such as \".#\", or a test such as `|c: char| c != ','`"
)]
pub trait Wanted<Form> {
    /// Whether this ASCII character is one of them.
    fn has(&mut self, byte: u8) -> bool;
}

impl Wanted<&str> for &str {
    #[inline(always)]
    fn has(&mut self, byte: u8) -> bool {
        self.bytes().any(|allowed| allowed == byte)
    }
}

impl<F: FnMut(char) -> bool> Wanted<char> for F {
    #[inline(always)]
    fn has(&mut self, byte: u8) -> bool {
        self(byte.into())
    }
}

impl<F: FnMut(&char) -> bool> Wanted<&char> for F {
    #[inline(always)]
    fn has(&mut self, byte: u8) -> bool {
        self(&byte.into())
    }
}
