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
