use std::hash::Hash;

use crate::FastMap;

/// Remembers what a recursive function has worked out, so that it works nothing out twice.
///
/// ```
/// use aoc_core::Memo;
///
/// /// The ways to climb the stairs, one or two at a time.
/// fn ways(stairs: u32, memo: &mut Memo<u32, u64>) -> u64 {
///     if stairs < 2 {
///         return 1;
///     }
///     memo.remember(stairs, |memo| ways(stairs - 1, memo) + ways(stairs - 2, memo))
/// }
///
/// assert_eq!(ways(80, &mut Memo::new()), 37_889_062_373_143_906);
/// ```
#[derive(Clone, Debug)]
pub struct Memo<K, V>(FastMap<K, V>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// One that remembers nothing yet.
    pub fn new() -> Self {
        Self(FastMap::default())
    }

    /// The value for `key`. Only the first time is it worked out, by `work`, which may recurse.
    ///
    /// The key must hold everything that the value depends on.
    #[inline]
    pub fn remember(&mut self, key: K, work: impl FnOnce(&mut Self) -> V) -> V {
        if let Some(known) = self.0.get(&key) {
            return known.clone();
        }
        let value = work(self);
        self.0.insert(key, value.clone());
        value
    }
}

impl<K: Eq + Hash, V: Clone> Default for Memo<K, V> {
    fn default() -> Self {
        Self::new()
    }
}
