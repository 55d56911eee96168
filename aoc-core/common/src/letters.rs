//! The capital letters that some puzzles draw as their answer.

use anyhow::{Result, anyhow};

/// The letters, and their glyphs side by side with a space between.
const FONTS: [(&str, &[&str]); 2] = [
    (
        "ABCEFGHIJKLOPRSUYZ",
        &[
            ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
            "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
            "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
            "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
            "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
            "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
        ],
    ),
    (
        "ABCEFGHJKLNPRXZ",
        &[
            "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
            ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
            "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
            "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
            "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
            "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
            "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
            "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
            "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
            "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
        ],
    ),
];

/// Reads the letters of a picture in the puzzles' font of 6 rows, or in that of 10.
///
/// Spaces, `.`, `0`, `_`, `-`, `·`, `░` and `⬛` are background, and anything else is ink. Margins
/// do not matter. A shape that is not exactly a known letter is an error that shows the picture.
pub fn read(picture: &str) -> Result<String> {
    let unreadable = |cause: &str| anyhow!("cannot read the picture's letters: {cause}\n{picture}");
    let has_ink = |row: &&str| row.chars().any(is_ink);
    let mut rows: Vec<&str> = picture.lines().skip_while(|row| !has_ink(row)).collect();
    rows.truncate(rows.iter().rposition(has_ink).map_or(0, |last| last + 1));
    let Some(&(letters, font)) = FONTS.iter().find(|(_, font)| font.len() == rows.len()) else {
        return Err(unreadable(&format!("they are {} rows high, not 6 or 10", rows.len())));
    };

    let (all, mut text) = (columns(&rows), String::new());
    let sheet = columns(font);
    let glyphs = || letters.chars().zip(sheet.split(|&column| column == 0));
    let mut rest = &all[..];
    while let Some(start) = rest.iter().position(|&column| column != 0) {
        let (letter, after) = glyphs()
            .find_map(|(letter, glyph)| {
                let after = rest[start..].strip_prefix(glyph)?;
                // Only Y is wide enough to touch the next letter.
                (letter == 'Y' || after.first().is_none_or(|&gap| gap == 0))
                    .then_some((letter, after))
            })
            .ok_or_else(|| unreadable(&format!("number {} is unknown", text.len() + 1)))?;
        text.push(letter);
        rest = after;
    }
    Ok(text)
}

fn is_ink(c: char) -> bool {
    !matches!(c, ' ' | '.' | '0' | '_' | '-' | '·' | '░' | '⬛')
}

/// Each column's ink, one bit a row.
fn columns(rows: &[&str]) -> Vec<u16> {
    let mut columns = vec![0; rows.iter().map(|row| row.len()).max().unwrap_or(0)];
    for (y, row) in rows.iter().enumerate() {
        for (column, c) in columns.iter_mut().zip(row.chars()) {
            *column |= u16::from(is_ink(c)) << y;
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Letters set as the puzzles set them, in cells of 5 or 8 columns.
    fn draw(word: &str, (letters, font): (&str, &[&str]), margin: usize) -> Vec<String> {
        let pitch = if font.len() == 6 { 5 } else { 8 };
        let row = |row: &&str| {
            let glyph = |letter| row.split(' ').nth(letters.find(letter).unwrap()).unwrap();
            let cells = word.chars().map(|letter| format!("{:.<pitch$}", glyph(letter)));
            ".".repeat(margin) + &cells.collect::<String>()
        };
        let blank = vec![".".repeat(margin); margin];
        [blank.clone(), font.iter().map(row).collect(), blank].concat()
    }

    #[test]
    fn any_word_reads_back_and_a_stray_dot_is_never_a_letter() {
        let mut rng = fastrand::Rng::with_seed(12);
        for font in FONTS.into_iter().cycle().take(1000) {
            let letters: Vec<char> = font.0.chars().collect();
            let word: String =
                (0..rng.usize(1..9)).map(|_| rng.choice(&letters).unwrap()).collect();
            let margin = rng.usize(..3);
            let mut rows = draw(&word, font, margin);
            assert_eq!(read(&rows.join("\n")).unwrap(), word);
            let blocks = rows
                .iter()
                .map(|row| row.trim_end_matches('.').replace('#', "█").replace('.', " "));
            assert_eq!(read(&blocks.collect::<Vec<_>>().join("\n")).unwrap(), word);

            let row = &mut rows[margin + rng.usize(..font.1.len())];
            let x = rng.usize(..row.len());
            row.replace_range(x..=x, if &row[x..=x] == "#" { "." } else { "#" });
            let picture = rows.join("\n");
            assert!(read(&picture).unwrap_err().to_string().ends_with(&picture));
        }
    }

    #[test]
    fn nothing_and_one_cell_are_no_letters() {
        assert!(["", "...\n...", "#"].into_iter().all(|picture| read(picture).is_err()));
    }
}
