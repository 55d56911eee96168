use super::Bitmap;

/// A text that is a rectangle of cells, read where it lies. A place is an index into the text.
///
/// ```
/// let map = aoc_core::fast::Rectangle::of("..#\n#..", |cell| (cell == b'.') | (cell == b'#')).unwrap();
/// assert_eq!((map.width, map.height, map.stride()), (3, 2, 4));
/// assert_eq!(map.rows().last(), Some(&b"#.."[..]));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rectangle<'a> {
    /// The rows, with a line end between each two.
    pub bytes: &'a [u8],
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl<'a> Rectangle<'a> {
    /// It is `None` unless `is_cell`, which is as for [`Bitmap::of`], accepts every cell.
    #[inline]
    pub fn of(text: &'a str, is_cell: impl Fn(u8) -> bool) -> Option<Self> {
        let bytes = text.as_bytes();
        let width = text.find('\n').unwrap_or(text.len());
        if width == 0 || !(bytes.len() + 1).is_multiple_of(width + 1) {
            return None;
        }
        let height = (bytes.len() + 1) / (width + 1);

        let others = Bitmap::of(bytes, |byte| !is_cell(byte)).count();
        let mut line_ends = bytes.iter().skip(width).step_by(width + 1);
        let is_sound = others == height - 1 && line_ends.all(|&byte| byte == b'\n');
        is_sound.then_some(Self { bytes, width, height })
    }

    /// How far the places of two rows are apart.
    #[inline]
    pub fn stride(&self) -> usize {
        self.width + 1
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &'a [u8]> + ExactSizeIterator + use<'a> {
        let width = self.width;
        self.bytes.chunks(self.stride()).map(move |line| &line[..width])
    }
}
