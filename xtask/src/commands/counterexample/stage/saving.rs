//! How a player saved their input. Their program may rely on that.

use aoc_common::text;

#[derive(Clone, Copy)]
pub struct Saving {
    has_crlf: bool,
    final_line_ends: usize,
    encoding: Encoding,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf8WithMark,
    /// As Windows PowerShell's `>` writes it.
    Utf16,
}

impl Saving {
    /// As the site sends it.
    pub const USUAL: Self = Self { has_crlf: false, final_line_ends: 1, encoding: Encoding::Utf8 };
    /// As it is after copying from the browser.
    pub const PASTED: Self = Self { final_line_ends: 0, ..Self::USUAL };

    pub fn of(bytes: &[u8]) -> Self {
        let encoding = match bytes {
            [0xef, 0xbb, 0xbf, ..] => Encoding::Utf8WithMark,
            [0xff, 0xfe, ..] => Encoding::Utf16,
            _ => Encoding::Utf8,
        };
        let Ok(text) = text::decode(bytes) else { return Self::USUAL };

        let ending = &text[text.trim_end_matches(['\r', '\n']).len()..];
        let final_line_ends = ending.matches('\n').count();
        Self { has_crlf: text.contains("\r\n"), final_line_ends, encoding }
    }

    /// `input`, saved in this way.
    pub fn bytes(self, input: &str) -> Vec<u8> {
        let mut text = input.trim_end_matches('\n').to_owned() + &"\n".repeat(self.final_line_ends);
        if self.has_crlf {
            text = text.replace('\n', "\r\n");
        }

        let marked = format!("\u{feff}{text}");
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf8WithMark => marked.into_bytes(),
            Encoding::Utf16 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}
