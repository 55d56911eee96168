//! The days, through `Year::solve`: on damaged samples, and against slow, plain oracles.

mod support;

mod day01;
mod day09;
mod day11;
mod day13;
mod day16;
mod day18;
mod day19;
mod day21;
mod day22;
mod day24;
mod day25;

macro_rules! withstand_damage {
    ($($day:ident: $number:literal, $rounds:literal;)*) => {
        mod damage {$(
            #[test]
            fn $day() {
                y2016::YEAR.test_damage($number, $rounds).unwrap();
            }
        )*}
    };
}

// Each day's number, and its rounds of damage.
withstand_damage! {
    day01: 1, 300;
    day02: 2, 300;
    day03: 3, 300;
    day04: 4, 300;
    day05: 5, 1;
    day06: 6, 300;
    day07: 7, 300;
    day08: 8, 300;
    day09: 9, 300;
    day10: 10, 300;
    day11: 11, 300;
    day12: 12, 12;
    day13: 13, 20;
    day14: 14, 1;
    day15: 15, 300;
    day16: 16, 300;
    day17: 17, 20;
    day18: 18, 20;
    day19: 19, 300;
    day20: 20, 300;
    day21: 21, 300;
    day22: 22, 300;
    day23: 23, 12;
    day24: 24, 300;
    day25: 25, 2;
}
