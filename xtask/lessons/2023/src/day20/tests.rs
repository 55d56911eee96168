use aoc_core::generate::Rng;
use aoc_core::runner::Part;

use super::*;

/// Part 1, and the first of 4,000 pushes to send `rx` a low pulse. `None` if a push does not end.
fn push(circuit: &[generate::Module]) -> Option<[Option<u64>; 2]> {
    let modules: FastMap<_, _> = circuit
        .iter()
        .map(|(name, to)| (name.trim_start_matches(['%', '&']), (&name[..1], to)))
        .collect();
    let mut on = FastSet::default();
    let mut high_wires = FastSet::default();
    let mut counts = [0, 0];
    let [mut product, mut first] = [None; 2];

    for pushes in 1..=4000 {
        let mut queue = VecDeque::from([("button", "broadcaster", false)]);
        let mut budget = 0..2000;
        while let Some((from, name, high)) = queue.pop_front() {
            budget.next()?;
            counts[usize::from(high)] += 1;
            first = first.or((name == "rx" && !high).then_some(pushes));
            high_wires.remove(&(from, name));
            high_wires.extend(high.then_some((from, name)));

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
fn timing_the_branches_agrees_with_pushing_and_a_stray_wire_is_never_misread() {
    let mut rng = Rng::new(20);
    let mut refused = 0;
    for round in 0..120 {
        let periods: Vec<u32> = (0..rng.range(1..4)).map(|_| rng.range(0..16) | 1).collect();
        let mut circuit = generate::counters(&mut rng, &periods);
        let is_sound = round % 3 == 0;
        if !is_sound {
            let [from, to] = [(); 2].map(|()| rng.range(1..circuit.len()));
            let to = circuit[to].0[1..].to_owned();
            circuit[from].1.retain(|other| *other != to && !rng.one_in(4));
            circuit[from].1.push(to);
        }
        let text = generate::text(&mut rng, &mut circuit);
        let Some([product, first]) = push(&circuit) else { continue };

        let [part1, part2] = DAY.test_answers(&text);
        assert_eq!(part1, product, "{text}");
        assert!(if part2.is_some() { part2 == first } else { !is_sound }, "{text}");
        refused += usize::from(part2.is_none());
    }
    assert!(refused > 20);
}

#[test]
fn endless_pulses_and_a_very_long_list_of_outputs_meet_the_limit() {
    assert_eq!(DAY.test_answers::<u64>("broadcaster -> a\n&a -> a"), [None, None]);

    let outputs: Vec<String> = (0..200_000).map(|number| format!("m{number}")).collect();
    DAY.test_refusal(Part::One, &format!("broadcaster -> {}", outputs.join(",")), "limit");
}
