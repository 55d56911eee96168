//! Solves linear equations whose solution is in whole numbers, by Gaussian elimination.
//!
//! As at school, we use one equation to remove an unknown from all the others, and then the next.
//! With fractions, the numbers would soon outgrow any integer type. So we keep only each number's
//! remainder by a large prime. Sums and products of remainders are the remainders of the true sums
//! and products, and with a prime, every remainder but 0 has another that undoes multiplying by it:
//!
//! ```text
//! with the prime 7, solve 3x = 6. Multiplying by 5 undoes the 3, since 3 × 5 = 15 leaves 1.
//! So x = 6 × 5 = 30, which leaves 2.
//! ```
//!
//! The prime here is far larger than any true answer, so the remainder tells which number that is.

pub const UNKNOWNS: usize = 6;
const PRIME: i128 = (1 << 61) - 1;

/// The sum of each factor times its unknown is `total`.
#[derive(Clone, Copy)]
pub struct Equation {
    pub factors: [i128; UNKNOWNS],
    pub total: i128,
}

/// It is `None` if the equations leave an unknown open. If they have no solution in whole numbers,
/// the result is meaningless, so the caller must check it.
pub fn solve(equations: Vec<Equation>) -> Option<[i128; UNKNOWNS]> {
    // Multiplying by 1 changes nothing, but takes the remainders.
    let mut equations: Vec<Equation> = equations.iter().map(|equation| equation.times(1)).collect();

    for unknown in 0..UNKNOWNS {
        // Of the equations not used yet, take one that has this unknown, and make its factor 1.
        let found =
            (unknown..equations.len()).find(|&index| equations[index].factors[unknown] != 0)?;
        equations.swap(unknown, found);
        let chosen = equations[unknown].times(inverse(equations[unknown].factors[unknown]));

        for equation in &mut equations {
            *equation = equation.minus(&chosen.times(equation.factors[unknown]));
        }
        equations[unknown] = chosen;
    }

    // Now each of the first equations has one unknown left. A negative number leaves a large remainder.
    let signed =
        |remainder: i128| if remainder > PRIME / 2 { remainder - PRIME } else { remainder };
    Some(std::array::from_fn(|unknown| signed(equations[unknown].total)))
}

impl Equation {
    fn times(&self, factor: i128) -> Self {
        let scaled = |number: i128| (number * factor).rem_euclid(PRIME);
        Self { factors: self.factors.map(scaled), total: scaled(self.total) }
    }

    fn minus(&self, other: &Self) -> Self {
        let less = |one: i128, other: i128| (one - other).rem_euclid(PRIME);
        let factors =
            std::array::from_fn(|unknown| less(self.factors[unknown], other.factors[unknown]));
        Self { factors, total: less(self.total, other.total) }
    }
}

/// The remainder that gives 1 when it is multiplied by `number`.
///
/// By Fermat's little theorem, that is `number` to the power `PRIME − 2`.
fn inverse(number: i128) -> i128 {
    power(number, PRIME - 2)
}

/// Squaring halves the exponent, so this takes only 61 steps.
fn power(base: i128, exponent: i128) -> i128 {
    if exponent == 0 {
        return 1;
    }
    let even_part = power(base * base % PRIME, exponent / 2);
    if exponent % 2 == 0 { even_part } else { even_part * base % PRIME }
}
