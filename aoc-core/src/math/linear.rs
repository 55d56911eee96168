//! Exact solutions of linear equations in whole numbers.

use anyhow::{Context, Result, bail, ensure};

use crate::Integer;

/// Working with remainders by this prime keeps every number small, where fractions would overflow.
const PRIME: i128 = (1 << 61) - 1;

/// The one solution of some linear equations, or `None` if they have none in whole numbers.
///
/// A row has the factor of each unknown, and then the total. There may be more rows than unknowns.
/// It is an error if the rows leave an unknown open. Solutions are found up to ±2⁶⁰, and each is
/// checked against every row, in 128 bits.
///
/// ```
/// use aoc_core::math::solve_linear;
///
/// // 94a + 22b = 8400, and 34a + 67b = 5400
/// assert_eq!(solve_linear(&[[94, 22, 8400], [34, 67, 5400]])?, Some(vec![80, 40]));
/// assert_eq!(solve_linear(&[[2, 0, 1], [0, 1, 5]])?, None);
/// assert!(solve_linear(&[[1, 1, 2], [2, 2, 4]]).is_err());
/// # anyhow::Ok(())
/// ```
pub fn solve_linear<T: Integer>(rows: &[impl AsRef<[T]>]) -> Result<Option<Vec<i64>>> {
    let rows: Vec<Vec<i128>> =
        rows.iter().map(|row| row.as_ref().iter().map(|it| it.widen()).collect()).collect();
    let unknowns =
        rows.first().and_then(|row| row.len().checked_sub(1)).context("there is no equation")?;
    ensure!(rows.iter().all(|row| row.len() == unknowns + 1), "the rows are not equally long");

    let Some(solution) = eliminate(&rows, unknowns)? else { return Ok(None) };
    for row in &rows {
        let add = |sum: i128, (factor, &value): (&i128, &i64)| {
            sum.checked_add(factor.checked_mul(value.into())?)
        };
        if row.iter().zip(&solution).try_fold(0, add) != Some(row[unknowns]) {
            return Ok(None);
        }
    }
    Ok(Some(solution))
}

/// The solution's remainders, as the numbers nearest to 0. It is `None` if the rows contradict each other.
fn eliminate(rows: &[Vec<i128>], unknowns: usize) -> Result<Option<Vec<i64>>> {
    let mut open: Vec<Vec<i128>> =
        rows.iter().map(|row| row.iter().map(|it| it.rem_euclid(PRIME)).collect()).collect();
    let mut solved: Vec<Vec<i128>> = Vec::new();

    for unknown in 0..unknowns {
        let Some(found) = open.iter().position(|row| row[unknown] != 0) else { continue };
        let pivot = open.swap_remove(found);
        let inverse = inverse(pivot[unknown]);
        let pivot: Vec<i128> = pivot.iter().map(|number| number * inverse % PRIME).collect();

        for row in open.iter_mut().chain(&mut solved) {
            let times = row[unknown];
            for (number, taken) in row.iter_mut().zip(&pivot) {
                *number = (*number - times * taken).rem_euclid(PRIME);
            }
        }
        solved.push(pivot);
    }

    if open.iter().any(|row| row[unknowns] != 0) {
        return Ok(None);
    }
    if solved.len() < unknowns {
        bail!("the equations leave an unknown open");
    }
    let nearest_to_zero =
        |remainder: i128| if remainder > PRIME / 2 { remainder - PRIME } else { remainder };
    Ok(Some(solved.iter().map(|row| nearest_to_zero(row[unknowns]) as i64).collect()))
}

/// By Fermat's little theorem, this is `number` to the power `PRIME − 2`.
fn inverse(number: i128) -> i128 {
    (0..61).rev().fold(1, |power, bit| {
        let squared = power * power % PRIME;
        if (PRIME - 2) >> bit & 1 == 1 { squared * number % PRIME } else { squared }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_planted_solution_is_found_though_the_products_outgrow_floats() {
        let mut rng = fastrand::Rng::with_seed(24);
        for unknowns in (1..8).cycle().take(200) {
            let solution: Vec<i64> = (0..unknowns).map(|_| rng.i64(-1 << 50..1 << 50)).collect();
            let mut rows = vec![Vec::new(); unknowns + 1];
            for row in &mut rows {
                row.extend((0..unknowns).map(|_| rng.i128(-1 << 50..1 << 50)));
                row.push(
                    row.iter()
                        .zip(&solution)
                        .map(|(factor, &value)| factor * i128::from(value))
                        .sum(),
                );
            }
            assert_eq!(solve_linear(&rows).unwrap(), Some(solution));

            rows[0][unknowns] += 1;
            assert_eq!(solve_linear(&rows).unwrap(), None);
        }
    }
}
