use anyhow::{Result, ensure};

use super::ParseError;
use crate::FastMap;

/// Gives each name a number, from 0 in the order of first sight, so that a graph can live in arrays.
///
/// ```
/// use aoc_core::parse::Names;
///
/// let mut names = Names::default();
/// assert_eq!(["jqt", "rhn", "jqt"].map(|name| names.number(name)), [0, 1, 0]);
/// assert_eq!((names.all(), names.find("rhn"), names.find("x")), (&["jqt", "rhn"][..], Some(1), None));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Names<'a> {
    all: Vec<&'a str>,
    /// Puzzles' names are short, and those are far quicker to look up as integers.
    short: FastMap<u64, u32>,
    long: FastMap<&'a str, u32>,
}

impl<'a> Names<'a> {
    /// With room for `count` names, which spares growing.
    pub fn with_capacity(count: usize) -> Self {
        let short = FastMap::with_capacity_and_hasher(count, rustc_hash::FxBuildHasher);
        Self { all: Vec::with_capacity(count), short, long: FastMap::default() }
    }

    /// The number of `name`, which is the next free one if it is new.
    ///
    /// # Panics
    ///
    /// If there are 2³² names already.
    #[inline]
    pub fn number(&mut self, name: &'a str) -> usize {
        let add = || {
            self.all.push(name);
            u32::try_from(self.all.len() - 1).expect("there are fewer than 2³² names")
        };
        *match packed(name) {
            Some(key) => self.short.entry(key).or_insert_with(add),
            None => self.long.entry(name).or_insert_with(add),
        } as usize
    }

    /// The number of `name`, if it has one.
    pub fn find(&self, name: &str) -> Option<usize> {
        let number = packed(name).map_or_else(|| self.long.get(name), |key| self.short.get(&key));
        number.map(|&number| number as usize)
    }

    /// What each name is defined as, by number.
    ///
    /// It is a [`ParseError`] if a name is defined twice, or has a number and no definition.
    ///
    /// ```
    /// let mut names = aoc_core::parse::Names::default();
    /// let links = [("a", names.number("b")), ("b", names.number("a"))];
    /// assert_eq!(names.table(links)?, [1, 0]);
    /// assert!(names.table([("a", 0)]).is_err() && names.table([("a", 0), ("b", 0), ("a", 0)]).is_err());
    /// # anyhow::Ok(())
    /// ```
    pub fn table<T>(
        &mut self,
        definitions: impl IntoIterator<Item = (&'a str, T)>,
    ) -> Result<Vec<T>> {
        let mut table: Vec<_> = self.all.iter().map(|_| None).collect();
        for (name, value) in definitions {
            let number = self.number(name);
            table.resize_with(self.all.len(), || None);
            ensure!(
                table[number].replace(value).is_none(),
                ParseError::at(name, format_args!("{name} is defined twice"))
            );
        }
        let defined = |(value, name): (Option<T>, &&str)| {
            value.ok_or_else(|| ParseError::at(name, format_args!("{name} is not defined")))
        };
        Ok(table.into_iter().zip(&self.all).map(defined).collect::<Result<_, _>>()?)
    }

    /// The names by number, each as it was first seen.
    pub fn all(&self) -> &[&'a str] {
        &self.all
    }
}

/// The bytes behind a leading 1, which keeps lengths apart.
#[inline]
fn packed(name: &str) -> Option<u64> {
    (name.len() < 8).then(|| name.bytes().fold(1, |key, byte| key << 8 | u64::from(byte)))
}
