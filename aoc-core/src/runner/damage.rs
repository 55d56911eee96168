//! Holds a day to its promise on bad input, by damaging its samples.

use anyhow::{Result, bail, ensure};
use fastrand::Rng;

use super::{Day, Panic, Part, Year};
use crate::parse::ParseError;

const TITLE: &str = "--- My input, for a day of December ---";
const STRAYS: [&str; 12] = ["", " ", "\n", "\n\n", "0", "9", "-", ".", "#", "a", "Z", "é"];
/// Around the ends of each integer type.
const HUGE: [&str; 9] = [
    "0",
    "255",
    "65535",
    "2147483647",
    "4294967295",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "340282366920938463463374607431768211456",
];

impl Year {
    /// Tries `day` on `rounds` seeded sets of damaged samples, for a test.
    ///
    /// A sample is cut short, has a character changed, a number replaced by a huge one, or a line
    /// repeated or lost. The other days' samples are tried too. It is an error if the day panics,
    /// refuses a text without a line and a column, or accepts a title above the text.
    pub fn test_damage(&self, day: u8, rounds: usize) -> Result<()> {
        let day = Day::find(&self.days(), day)?;
        let (samples, mut rng) = (day.samples()?, Rng::with_seed(day.number().into()));
        ensure!(!samples.is_empty(), "there is no sample to damage");
        for sample in samples.iter().cycle().take(rounds) {
            for text in damaged(&sample.text, &mut rng) {
                self.is_accepted(day, &text, &sample.args)?;
            }
        }
        for other in self.days().iter().filter(|other| other.number() != day.number()) {
            for sample in other.samples().unwrap_or_default().iter().take(1) {
                self.is_accepted(day, &sample.text, &samples[0].args)?;
            }
        }
        let titled = format!("{TITLE}\n{}", samples[0].text);
        ensure!(!self.is_accepted(day, &titled, &samples[0].args)?, "a title is accepted");
        Ok(())
    }

    fn is_accepted(&self, day: Day, text: &str, args: &[String]) -> Result<bool> {
        if text.trim().is_empty() {
            return Ok(false);
        }
        let args: Vec<&str> = args.iter().map(String::as_str).collect();
        match self.solve(day.number(), text, &Part::BOTH, &args) {
            Ok(parts) => {
                match parts.into_iter().filter_map(Result::err).find(anyhow::Error::is::<Panic>) {
                    Some(panic) => bail!("{panic} on:\n{text}"),
                    None => Ok(true),
                }
            }
            Err(error) if error.downcast_ref().and_then(ParseError::position).is_some() => {
                Ok(false)
            }
            Err(error) => bail!("an error with no line and column, `{error:#}`, on:\n{text}"),
        }
    }
}

fn damaged(text: &str, rng: &mut Rng) -> Vec<String> {
    let chars: Vec<String> = text.chars().map(String::from).collect();
    let lines: Vec<String> = text.split_inclusive('\n').map(String::from).collect();
    let is_digit = |c: &String| c.bytes().all(|byte| byte.is_ascii_digit());
    let tokens: Vec<String> =
        chars.chunk_by(|a, b| is_digit(a) && is_digit(b)).map(<[_]>::concat).collect();
    let replaced = |pieces: &[String], at: usize, new: &str| {
        pieces[..at].concat() + new + &pieces[at + 1..].concat()
    };

    let (at, line) = (rng.usize(..chars.len()), rng.usize(..lines.len()));
    let mut all = vec![
        chars[..at].concat(),
        replaced(&chars, at, STRAYS[rng.usize(..STRAYS.len())]),
        replaced(&chars, at, &chars[rng.usize(..chars.len())]),
        replaced(&lines, line, ""),
        replaced(&lines, line, &format!("{}\n{}", lines[line].trim_end(), lines[line])),
    ];
    let numbers: Vec<usize> = (0..tokens.len()).filter(|&at| is_digit(&tokens[at])).collect();
    all.extend(rng.choice(numbers).map(|at| replaced(&tokens, at, HUGE[rng.usize(..HUGE.len())])));
    all
}
