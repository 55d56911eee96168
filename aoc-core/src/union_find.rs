/// The numbers below some length, in groups that can be joined.
///
/// Each call takes nearly constant time, and panics on a number that is not below the length.
///
/// ```
/// use aoc_core::UnionFind;
///
/// let mut circuits = UnionFind::new(4);
/// assert!(circuits.join(0, 1) && circuits.join(1, 3) && !circuits.join(3, 0));
/// assert_eq!(circuits.root(0), circuits.root(3));
/// assert_eq!((circuits.count(), circuits.size(1)), (2, 3));
/// ```
#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<usize>,
    /// Zero for all but roots.
    sizes: Vec<usize>,
    count: usize,
}

impl UnionFind {
    /// Each of `0..len` in a group of its own.
    pub fn new(len: usize) -> Self {
        Self { parents: (0..len).collect(), sizes: vec![1; len], count: len }
    }

    /// The member that stands for the group of `item`, until the next join.
    pub fn root(&mut self, mut item: usize) -> usize {
        while self.parents[item] != item {
            self.parents[item] = self.parents[self.parents[item]];
            item = self.parents[item];
        }
        item
    }

    /// Makes one group of those of `a` and `b`, and says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large;
            self.sizes[large] += std::mem::take(&mut self.sizes[small]);
            self.count -= 1;
        }
        a != b
    }

    /// How many are in the group of `item`.
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.root(item);
        self.sizes[root]
    }

    /// The size of each group, in no set order.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.sizes.iter().copied().filter(|&size| size > 0)
    }

    /// How many groups there are.
    pub fn count(&self) -> usize {
        self.count
    }
}
