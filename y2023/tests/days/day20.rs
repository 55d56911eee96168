use aoc_core::prelude::*;
use fastrand::Rng;

use crate::support::answers;

/// Each module with its prefix, and its outputs.
type Circuit = Vec<(String, Vec<String>)>;

fn counters(periods: &[u32]) -> Circuit {
    let firsts = (0..periods.len()).map(|n| format!("c{n}b0")).collect();
    let mut circuit = vec![("broadcaster".into(), firsts), ("&last".into(), vec!["rx".into()])];
    for (n, period) in periods.iter().enumerate() {
        let (top, is_set) = (period.ilog2(), |bit: u32| period >> bit & 1 == 1);
        for bit in 0..=top {
            let outputs = [
                (bit < top).then(|| format!("c{n}b{}", bit + 1)),
                is_set(bit).then(|| format!("hub{n}")),
            ];
            circuit.push((format!("%c{n}b{bit}"), outputs.into_iter().flatten().collect()));
        }
        let resets =
            (0..=top).filter(|&bit| bit == 0 || !is_set(bit)).map(|bit| format!("c{n}b{bit}"));
        circuit.push((format!("&hub{n}"), resets.chain([format!("not{n}")]).collect()));
        circuit.push((format!("&not{n}"), vec!["last".into()]));
    }
    circuit
}

/// Part 1, and the first of 4,000 pushes to send `rx` a low pulse. `None` if a push does not end.
fn push(circuit: &Circuit) -> Option<[Option<u64>; 2]> {
    let modules: FastMap<_, _> = circuit
        .iter()
        .map(|(name, to)| (name.trim_start_matches(['%', '&']), (&name[..1], to)))
        .collect();
    let (mut on, mut high_wires) = (FastSet::default(), FastSet::default());
    let (mut counts, mut product, mut first) = ([0, 0], None, None);
    for pushes in 1..=4000 {
        let (mut queue, mut budget) = (VecDeque::from([("button", "broadcaster", false)]), 0..2000);
        while let Some((from, name, high)) = queue.pop_front() {
            budget.next()?;
            counts[usize::from(high)] += 1;
            first = first.or((name == "rx" && !high).then_some(pushes));
            _ = if high {
                high_wires.insert((from, name))
            } else {
                high_wires.remove(&(from, name))
            };
            let mut inputs =
                modules.iter().filter(|(_, (_, outputs))| outputs.iter().any(|to| to == name));
            let sent = match modules.get(name) {
                Some(("%", _)) if !high => on.insert(name) || !on.remove(name),
                Some(("&", _)) => !inputs.all(|(&from, _)| high_wires.contains(&(from, name))),
                Some(("b", _)) => high,
                _ => continue,
            };
            queue.extend(modules[name].1.iter().map(|to| (name, to.as_str(), sent)));
        }
        product = product.or((pushes == 1000).then_some(counts[0] * counts[1]));
        if product.and(first).is_some() {
            break;
        }
    }
    Some([product, first])
}

#[test]
fn reading_the_wiring_agrees_with_pushing_and_a_stray_wire_is_never_misread() {
    let (mut rng, mut declined) = (Rng::with_seed(20), 0);
    for round in 0..120 {
        let periods: Vec<u32> = (0..rng.usize(1..4)).map(|_| rng.u32(..16) | 1).collect();
        let mut circuit = counters(&periods);
        let is_sound = round % 3 == 0;
        if !is_sound {
            let [from, to] = [(); 2].map(|()| rng.usize(1..circuit.len()));
            let to = circuit[to].0[1..].to_owned();
            circuit[from].1.retain(|other| *other != to && rng.u8(..4) > 0);
            circuit[from].1.push(to);
        }
        rng.shuffle(&mut circuit);
        circuit.iter_mut().for_each(|(_, outputs)| rng.shuffle(outputs));
        let Some([product, first]) = push(&circuit) else { continue };
        let text: String = circuit
            .iter()
            .map(|(name, outputs)| format!("{name} -> {}\n", outputs.join(", ")))
            .collect();
        let [part1, part2] = answers(20, &text);
        assert_eq!(part1, product, "{text}");
        assert!(
            if is_sound {
                part2.is_some() && part2 == first
            } else {
                part2.is_none() || part2 == first
            },
            "{text}"
        );
        declined += usize::from(part2.is_none());
    }
    assert!(declined > 20);
}

#[test]
fn endless_pulses_meet_the_limit() {
    assert_eq!(answers::<u64>(20, "broadcaster -> a\n&a -> a"), [None, None]);
}
