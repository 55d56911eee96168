//! As in real inputs, the circuit is a ripple-carry adder with one swap of each of four kinds. Each
//! lies within one bit's gates, makes no loop, and is in neither the first bit nor the last, nor
//! beside another. That takes at least 10 bits.

use aoc_core::generate::{Rng, Scale};

/// A bit's gates, in the order of `gates_of`. The first swap leaves z alone, and the others move it.
const SWAPS: [[usize; 2]; 4] = [[0, 1], [2, 1], [2, 3], [2, 4]];

struct Gate {
    inputs: [String; 2],
    operation: &'static str,
    output: String,
}

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let bits = scale.up_to(10, 45);
    let mut names = rng.names(4 * bits, 3, "bcdfghjkmnpqrstvw");

    // Spreading the picks out keeps a bit between each two.
    let mut picks: Vec<usize> = (2..bits - SWAPS.len()).collect();
    rng.shuffle(&mut picks);
    picks.truncate(SWAPS.len());
    picks.sort_unstable();
    let mut swapped_bits: Vec<usize> =
        picks.iter().enumerate().map(|(earlier, pick)| pick + earlier).collect();
    rng.shuffle(&mut swapped_bits);

    let mut carry = names.remove(0);
    let mut gates = vec![gate("x00", "XOR", "y00", "z00"), gate("x00", "AND", "y00", &carry)];
    for bit in 1..bits {
        let mut wires = names.split_off(names.len() - 4);
        if bit == bits - 1 {
            wires[3] = format!("z{bits:02}");
        }
        let mut own = gates_of(bit, &carry, &wires);
        if let Some(kind) = swapped_bits.iter().position(|&swapped| swapped == bit) {
            let [one, other] = own.get_disjoint_mut(SWAPS[kind]).expect("the two gates differ");
            std::mem::swap(&mut one.output, &mut other.output);
        }
        gates.extend(own);
        carry = wires.remove(3);
    }
    rng.shuffle(&mut gates);

    let mut text = String::new();
    for letter in ['x', 'y'] {
        text.extend((0..bits).map(|bit| {
            format!("{letter}{bit:02}: {}\n", u8::from(bit == bits - 1 || rng.one_in(2)))
        }));
    }
    for Gate { mut inputs, operation, output } in gates {
        rng.shuffle(&mut inputs);
        text += &format!("\n{} {operation} {} -> {output}", inputs[0], inputs[1]);
    }
    text
}

fn gates_of(bit: usize, carry: &str, wires: &[String]) -> [Gate; 5] {
    let [x, y, z] = ['x', 'y', 'z'].map(|letter| format!("{letter}{bit:02}"));
    let [sum, both, passed_on, next_carry] = [0, 1, 2, 3].map(|index| &wires[index]);
    [
        gate(&x, "XOR", &y, sum),
        gate(&x, "AND", &y, both),
        gate(sum, "XOR", carry, &z),
        gate(sum, "AND", carry, passed_on),
        gate(both, "OR", passed_on, next_carry),
    ]
}

fn gate(one: &str, operation: &'static str, other: &str, output: &str) -> Gate {
    Gate { inputs: [one.into(), other.into()], operation, output: output.into() }
}
