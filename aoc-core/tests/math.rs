//! Arithmetic, cycles and groups, against brute force.

use aoc_core::prelude::*;
use fastrand::Rng;

#[test]
fn divisors_and_multiples_of_every_small_pair() {
    for (a, b) in
        (-127..=127_i8).flat_map(|a| (i8::MIN..=127).map(move |b| (a, b))).filter(|&(a, _)| a != 0)
    {
        let divides = |d: i8, n: i8| i32::from(n) % i32::from(d) == 0;
        assert_eq!(Some(math::gcd(a, b)), (1..=127).rfind(|&d| divides(d, a) && divides(d, b)));
        let least =
            if b == 0 { Some(0) } else { (1..=127).find(|&m| divides(a, m) && divides(b, m)) };
        assert_eq!(math::lcm(a, b), least);
    }
    assert_eq!((math::gcd(0, 0), math::lcm(0, 0), math::lcm(i128::MAX, 2)), (0, Some(0), None));
}

#[test]
fn remainders_agree_with_counting() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let pairs: Vec<_> =
            (0..rng.usize(..4)).map(|_| (rng.i64(-30..30), rng.i64(1..13))).collect();
        let mut fitting = (0..4000)
            .filter(|n| pairs.iter().all(|(remainder, modulus)| (n - remainder) % modulus == 0));
        let expected = fitting.next().map(|least| (least, fitting.next().unwrap() - least));
        assert_eq!(math::chinese_remainder(pairs).unwrap(), expected);
    }
    for _ in 0..2000 {
        let (n, moduli) = (rng.i64(0..), [rng.i64(1..1 << 31), rng.i64(1..1 << 32)]);
        let (least, spacing) =
            math::chinese_remainder(moduli.map(|modulus| (n, modulus))).unwrap().unwrap();
        assert_eq!((least, Some(spacing)), (n % spacing, math::lcm(moduli[0], moduli[1])));
    }
    assert_eq!(
        math::chinese_remainder([(i64::MIN, i64::MAX)]).unwrap(),
        Some((i64::MAX - 1, i64::MAX))
    );
    assert!(
        math::chinese_remainder([(1, i64::MAX), (0, 2)]).is_err()
            && math::chinese_remainder([(0, 0)]).is_err()
    );
}

#[test]
fn halving_agrees_with_a_scan() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5000 {
        let (start, end, threshold) = (rng.i8(..), rng.i8(..), rng.i16(-130..130));
        let test = |n: i8| i16::from(n) >= threshold;
        assert_eq!(math::first_where(start..end, test), (start..end).find(|&n| test(n)));
        assert_eq!(math::first_where(start..=end, test), (start..=end).find(|&n| test(n)));
        assert_eq!(math::first_where(start.., test), (start..=i8::MAX).find(|&n| test(n)));
    }
    for edge in [i128::MIN, i128::MAX] {
        assert_eq!(math::first_where(i128::MIN.., |n| n >= edge), Some(edge));
    }
}

#[test]
fn skipping_ahead_agrees_with_stepping() {
    let mut rng = Rng::with_seed(3);
    for size in (1..30).cycle().take(2000) {
        let (next, steps) = (Vec::from_iter((0..size).map(|_| rng.usize(..size))), rng.u64(..100));
        assert_eq!(
            cycle::state_after(0, steps, |&at| next[at]),
            (0..steps).fold(0, |at, _| next[at])
        );
    }
    assert_eq!(cycle::state_after(0, u64::MAX, |n| (n + 1) % 10), 5);
    assert_eq!(cycle::state_after(7, 0, |_| panic!("no step is needed")), 7);
    assert_eq!(cycle::nth([0; 0], 0), None);
}

#[test]
fn groups_agree_with_relabelling() {
    let mut rng = Rng::with_seed(4);
    for len in (0..20).cycle().take(400) {
        let (mut groups, mut labels) = (UnionFind::new(len), Vec::from_iter(0..len));
        for _ in 0..len {
            let (a, b) = (rng.usize(..len), rng.usize(..len));
            let (old, new) = (labels[a], labels[b]);
            assert_eq!(
                (groups.root(a) != groups.root(b), groups.join(a, b)),
                (old != new, old != new)
            );
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
            assert_eq!(groups.size(a), labels.iter().filter(|&&label| label == new).count());
        }
        let count = HashSet::<usize>::from_iter(labels).len();
        assert_eq!(
            (groups.count(), groups.sizes().count(), groups.sizes().sum()),
            (count, count, len)
        );
    }
}
