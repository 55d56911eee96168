//! A day's samples file.

use anyhow::{Context, Result};
use toml_edit::{Item, Table};

use crate::{document, text};

/// One `[[sample]]` of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Normalised, as an input is.
    pub text: String,
    /// The answer of each part, where one is given.
    pub expected: [Option<String>; 2],
    /// The day's own options, as on the command line.
    pub args: Vec<String>,
    /// Why the day need not pass it, if it does not apply.
    pub ignore: Option<String>,
    /// Whether the comment above it starts with "Made up", so that it is not the puzzle's example.
    pub is_made_up: bool,
}

/// The samples of a file. One with no text yet is a placeholder, and is left out.
pub fn parse(file: &str) -> Result<Vec<Sample>> {
    let document = document::parse(&text::decode(file.as_bytes())?)?;
    document::only_keys(document.as_table(), &["version", "sample"])?;
    let mut samples = Vec::new();
    for (number, table) in (1..).zip(document::tables(document.as_table(), "sample")?) {
        let sample = read(number, table).with_context(|| format!("in sample {number}"))?;
        if !sample.text.is_empty() || sample.expected != [None, None] {
            samples.push(sample);
        }
    }
    Ok(samples)
}

fn read(number: usize, table: &Table) -> Result<Sample> {
    document::only_keys(table, &["text", "part1", "part2", "args", "ignore"])?;
    let text = table.get("text").and_then(Item::as_str).context("`text` must be a string")?;
    let strings =
        |item: &Item| item.as_array()?.iter().map(|arg| arg.as_str().map(String::from)).collect();
    let args = table.get("args").map_or(Some(Vec::new()), strings);
    let ignore = table.get("ignore").map(|reason| {
        let reason = reason.as_str().filter(|reason| !reason.trim().is_empty());
        reason.map(String::from).context("`ignore` must be the reason, as a string")
    });
    let comment = table.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
    Ok(Sample {
        is_made_up: comment.trim_start().starts_with("# Made up"),
        number,
        text: text::normalise(text),
        expected: document::answers(table)?,
        args: args.context("`args` must be a list of strings")?,
        ignore: ignore.transpose()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_survive_and_line_ends_do_not_matter() {
        let file =
            "version = 1\n[[sample]]\npart2 = -3\nargs = ['--x']\ntext = '''\n a \n\nb\n'''\n";
        let sample = Sample {
            is_made_up: false,
            number: 1,
            text: " a \n\nb".into(),
            expected: [None, Some("-3".into())],
            args: vec!["--x".into()],
            ignore: None,
        };
        assert_eq!(parse(file).unwrap(), [sample]);
        assert_eq!(
            parse(&format!("\u{feff}{}", file.replace('\n', "\r\n"))).unwrap(),
            parse(file).unwrap()
        );
    }

    #[test]
    fn a_placeholder_is_no_sample() {
        assert_eq!(parse("version = 1\n[[sample]]\npart1 = ''\ntext = '''\n'''").unwrap(), []);
    }

    #[test]
    fn slips_are_errors() {
        for (file, cause) in [
            ("[[sample]]\ntext = '1'", "version = 1"),
            ("version = 2", "version 2"),
            ("version = 1\n[[sample]]\ntext = '1'\npart_1 = 2", "`part_1`"),
            ("version = 1\n[sample]\ntext = '1'", "double-bracketed"),
            ("version = 1\n[[sample]]\ntext = '1'\npart1 = 1.5", "string or an integer"),
        ] {
            assert!(format!("{:#}", parse(file).unwrap_err()).contains(cause), "{file}");
        }
    }
}
