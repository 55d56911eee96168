//! As in real inputs, each branch is a counter of twelve bits whose period is a prime. There are
//! four at every scale, because many programs push the button until they have seen four periods.
//!
//! Real periods are above 3,700. Ours are not, so that no player's answer is given away.

use aoc_core::generate::{LETTERS, Rng, Scale};

const PRIMES: [u32; 20] = [
    3527, 3529, 3533, 3539, 3541, 3547, 3557, 3559, 3571, 3581, 3583, 3593, 3607, 3613, 3617, 3623,
    3631, 3637, 3643, 3659,
];

/// A module's name behind its sign, and its outputs.
pub type Module = (String, Vec<String>);

pub fn input(rng: &mut Rng, _: Scale) -> String {
    let mut periods = PRIMES;
    rng.shuffle(&mut periods);
    let mut circuit = counters(rng, &periods[..4]);
    text(rng, &mut circuit)
}

/// The broadcaster comes first.
pub fn counters(rng: &mut Rng, periods: &[u32]) -> Vec<Module> {
    let mut names = rng.names(200, 2, LETTERS);
    names.retain(|name| name != "rx");
    let mut take = |count: usize| names.split_off(names.len() - count);

    let last = take(1).concat();
    let mut circuit =
        vec![("broadcaster".into(), Vec::new()), (format!("&{last}"), vec!["rx".into()])];
    for &period in periods {
        let bits = take(period.ilog2() as usize + 1);
        let hub = take(1).concat();
        let inverter = take(1).concat();
        circuit[0].1.push(bits[0].clone());

        let mut from_the_hub = vec![inverter.clone()];
        for (place, bit) in bits.iter().enumerate() {
            let is_set = period >> place & 1 == 1;
            let outputs = bits.get(place + 1).into_iter().chain(is_set.then_some(&hub));
            circuit.push((format!("%{bit}"), outputs.cloned().collect()));
            if place == 0 || !is_set {
                from_the_hub.push(bit.clone());
            }
        }
        circuit.push((format!("&{hub}"), from_the_hub));
        circuit.push((format!("&{inverter}"), vec![last.clone()]));
    }
    circuit
}

/// Shuffles the circuit, and writes it out.
pub fn text(rng: &mut Rng, circuit: &mut [Module]) -> String {
    rng.shuffle(circuit);
    let line = |(name, outputs): &mut Module| {
        rng.shuffle(outputs);
        format!("{name} -> {}\n", outputs.join(", "))
    };
    circuit.iter_mut().map(line).collect()
}
