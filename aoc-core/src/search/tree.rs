//! Walks over a tree, where no node can come twice and a visited set would be wasted.
//!
//! Both walks are lazy iterators that keep their pending nodes on the heap. So depth cannot
//! overflow the call stack, and `take` limits the work on an endless tree. `children` is called
//! for a node just before it is yielded.

use std::collections::VecDeque;

/// Every node, level by level, each level in the order of `roots` and `children`.
///
/// ```
/// use aoc_core::search::tree;
///
/// let longer = |word: &String| ["a", "b"].map(|letter| word.clone() + letter);
/// let words: Vec<String> = tree::breadth_first([String::new()], longer).take(5).collect();
/// assert_eq!(words, ["", "a", "b", "aa", "ab"]);
/// ```
pub fn breadth_first<N, I: IntoIterator<Item = N>>(
    roots: impl IntoIterator<Item = N>,
    mut children: impl FnMut(&N) -> I,
) -> impl Iterator<Item = N> {
    let mut pending = VecDeque::from_iter(roots);
    std::iter::from_fn(move || pending.pop_front().inspect(|node| pending.extend(children(node))))
}

/// Every node before its children, and all that is below a node before its next sibling.
///
/// ```
/// use aoc_core::search::tree;
///
/// let below = |&n: &u32| [2 * n, 2 * n + 1].into_iter().filter(|&child| child < 7);
/// assert!(tree::depth_first([1], below).eq([1, 2, 4, 5, 3, 6]));
/// ```
pub fn depth_first<N, I: IntoIterator<Item = N>>(
    roots: impl IntoIterator<Item = N>,
    mut children: impl FnMut(&N) -> I,
) -> impl Iterator<Item = N> {
    let mut pending = Vec::from_iter(roots);
    pending.reverse();
    std::iter::from_fn(move || {
        let node = pending.pop()?;
        let older = pending.len();
        pending.extend(children(&node));
        pending[older..].reverse();
        Some(node)
    })
}
