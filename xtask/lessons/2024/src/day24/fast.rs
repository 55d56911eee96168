//! The lesson's time goes on hashing names, and on trying every pair of gates for each swap.
//!
//! Here each wire gets a number once, and knows the gates that read it. In an adder, no wire is
//! read by two gates of one kind, so a bit's five gates can be found from its inputs and its carry.
//! A real swap lies within those five, which leaves ten pairs to try.

use aoc_core::fast::Cursor;
use aoc_core::prelude::*;

use super::{MOST_GATES, Operation, SWAPS};

type Name = [u8; 3];

#[derive(Clone, Copy)]
struct Gate {
    inputs: [usize; 2],
    operation: Operation,
}

#[derive(Clone, Copy, Default)]
struct Wire {
    name: Name,
    first_value: Option<bool>,
    driver: Option<u16>,
    /// The gate of each operation that reads it.
    readers: [Option<u16>; 3],
}

#[derive(Default)]
pub struct Circuit {
    numbers: FastMap<u32, u16>,
    wires: Vec<Wire>,
    gates: Vec<Gate>,
    /// The wire that each gate drives.
    outputs: Vec<usize>,
    first_values: usize,
}

/// The gates of one bit that its inputs and its carry lead to.
struct FullAdder {
    half_sum: usize,
    both: usize,
    sum: usize,
    passed_on: usize,
    z: usize,
}

pub fn parse(text: &str) -> Option<Circuit> {
    let mut circuit = Circuit::default();
    circuit.numbers.reserve(text.len() / 12);
    circuit.wires.reserve(text.len() / 12);

    let mut cursor = Cursor::new(text);
    while circuit.first_values == 0 || !cursor.eat(b"\n") {
        let wire = circuit.read_wire(&mut cursor)?;
        let &[b':', b' ', value @ (b'0' | b'1'), b'\n'] = cursor.bytes()? else { return None };
        circuit.wires[wire].first_value.replace(value == b'1').is_none().then_some(())?;
        circuit.first_values += 1;
    }
    while !cursor.is_done() {
        circuit.read_gate(&mut cursor)?;
    }
    (1..=MOST_GATES).contains(&circuit.gates.len()).then_some(circuit)
}

pub fn part1(circuit: &Circuit) -> Option<u128> {
    let mut values: Vec<Option<bool>> = circuit.wires.iter().map(|wire| wire.first_value).collect();
    let mut number = 0;
    for (index, wire) in circuit.wires.iter().enumerate() {
        let value = circuit.value(index, &mut values, circuit.gates.len())?;
        if let [b'z', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] = wire.name {
            number |= u128::from(value) << (10 * (tens - b'0') + ones - b'0');
        }
    }
    Some(number)
}

pub fn part2(circuit: &Circuit) -> Option<Vec<String>> {
    let bits = Some(circuit.first_values / 2)
        .filter(|&bits| bits < 100 && 5 * bits == circuit.gates.len() + 3)?;
    let mut outputs = circuit.outputs.clone();
    let [half_sum, both] = circuit.half_adder(0)?;
    if outputs[half_sum] != circuit.find(b'z', 0)? {
        return None;
    }

    let mut carry = outputs[both];
    let mut swapped = Vec::new();
    for bit in 1..bits {
        let adder = circuit.full_adder(bit, carry)?;
        if circuit.carry_out(&adder, &outputs).is_none() {
            swapped.extend(circuit.mend(&adder, &mut outputs)?);
        }
        carry = circuit.carry_out(&adder, &outputs)?;
    }

    let mut names: Vec<String> =
        swapped.iter().map(|&wire| circuit.wires[wire].name.escape_ascii().to_string()).collect();
    names.sort_unstable();
    (carry == circuit.find(b'z', bits)? && names.len() == 2 * SWAPS).then_some(names)
}

fn key([first, second, third]: Name) -> u32 {
    u32::from_le_bytes([first, second, third, 0])
}

/// Reading it.
impl Circuit {
    #[inline(always)]
    fn read_wire(&mut self, cursor: &mut Cursor) -> Option<usize> {
        let name: Name = *cursor.bytes()?;
        let number =
            *self.numbers.entry(key(name)).or_insert(u16::try_from(self.wires.len()).ok()?);
        if usize::from(number) == self.wires.len() {
            name.iter().all(u8::is_ascii_alphanumeric).then_some(())?;
            self.wires.push(Wire { name, ..Wire::default() });
        }
        Some(number.into())
    }

    fn read_gate(&mut self, cursor: &mut Cursor) -> Option<()> {
        let one = self.read_wire(cursor)?;
        let operation = match cursor.bytes()? {
            b" OR " => Operation::Or,
            b" AND" if cursor.eat(b" ") => Operation::And,
            b" XOR" if cursor.eat(b" ") => Operation::Xor,
            _ => return None,
        };
        let other = self.read_wire(cursor)?;
        cursor.expect(b" -> ")?;
        let output = self.read_wire(cursor)?;
        cursor.end_line()?;

        let gate = self.gates.len() as u16;
        let mut is_sound = self.wires[output].first_value.is_none()
            && self.wires[output].driver.replace(gate).is_none();
        for input in [one, other] {
            is_sound &= self.wires[input].readers[operation as usize].replace(gate).is_none();
        }
        self.gates.push(Gate { inputs: [one, other], operation });
        self.outputs.push(output);
        is_sound.then_some(())
    }
}

/// Running and mending it.
impl Circuit {
    /// A way through more gates than there are goes round in a circle.
    fn value(&self, wire: usize, values: &mut [Option<bool>], gates_left: usize) -> Option<bool> {
        if values[wire].is_none() {
            let gate = self.gates[usize::from(self.wires[wire].driver?)];
            let one = self.value(gate.inputs[0], values, gates_left.checked_sub(1)?)?;
            let other = self.value(gate.inputs[1], values, gates_left - 1)?;
            values[wire] = Some([one & other, one | other, one ^ other][gate.operation as usize]);
        }
        values[wire]
    }

    fn find(&self, letter: u8, bit: usize) -> Option<usize> {
        let name = [letter, b'0' + (bit / 10) as u8, b'0' + (bit % 10) as u8];
        self.numbers.get(&key(name)).map(|&number| number.into())
    }

    fn reader(&self, wire: usize, operation: Operation) -> Option<usize> {
        self.wires[wire].readers[operation as usize].map(usize::from)
    }

    fn gate_on(&self, one: usize, operation: Operation, other: usize) -> Option<usize> {
        self.reader(one, operation)
            .filter(|&gate| one != other && self.reader(other, operation) == Some(gate))
    }

    fn half_adder(&self, bit: usize) -> Option<[usize; 2]> {
        let [x, y] = [self.find(b'x', bit)?, self.find(b'y', bit)?];
        Some([self.gate_on(x, Operation::Xor, y)?, self.gate_on(x, Operation::And, y)?])
    }

    fn full_adder(&self, bit: usize, carry: usize) -> Option<FullAdder> {
        let [half_sum, both] = self.half_adder(bit)?;
        let sum = self.reader(carry, Operation::Xor)?;
        let other_input = self.gates[sum].inputs.into_iter().find(|&wire| wire != carry)?;
        let passed_on = self.gate_on(carry, Operation::And, other_input)?;

        let carry_is_apart = self.gates[half_sum].inputs.iter().all(|&wire| wire != carry);
        carry_is_apart
            .then_some(FullAdder { half_sum, both, sum, passed_on, z: self.find(b'z', bit)? })
            .filter(|it| it.sum != half_sum)
    }

    /// It is `None` unless the bit's gates are wired up rightly.
    fn carry_out(&self, adder: &FullAdder, outputs: &[usize]) -> Option<usize> {
        let last = self.gate_on(outputs[adder.both], Operation::Or, outputs[adder.passed_on])?;
        let adds = outputs[adder.sum] == adder.z
            && self.reader(outputs[adder.half_sum], Operation::Xor) == Some(adder.sum);
        adds.then_some(outputs[last])
    }

    /// Swaps two outputs among the bit's own gates, so that it adds, and gives those wires.
    fn mend(&self, adder: &FullAdder, outputs: &mut [usize]) -> Option<[usize; 2]> {
        let mut gates = vec![adder.half_sum, adder.both, adder.sum, adder.passed_on];
        gates.push(gates.iter().find_map(|&gate| self.reader(outputs[gate], Operation::Or))?);

        for (index, &one) in gates.iter().enumerate() {
            for &other in &gates[..index] {
                outputs.swap(one, other);
                if self.carry_out(adder, outputs).is_some() {
                    return Some([outputs[one], outputs[other]]);
                }
                outputs.swap(one, other);
            }
        }
        None
    }
}
