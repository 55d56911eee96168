use fastrand::Rng;

use crate::support::answers;

#[test]
fn any_network_agrees_with_walking_in_step() {
    let names =
        ["AAA", "BBA", "CCA", "ZZZ", "YYZ", "XXZ", "DDD", "EEE", "FFF", "GGG", "HHH", "III"];
    let (mut rng, mut met) = (Rng::with_seed(8), 0);
    for _ in 0..500 {
        let turns: Vec<usize> = (0..rng.usize(1..14)).map(|_| rng.usize(..2)).collect();
        let next = names.map(|_| [(); 2].map(|()| rng.usize(..names.len())));
        let mut text: String =
            turns.iter().map(|&turn| ['L', 'R'][turn]).chain(['\n'; 2]).collect();
        text.extend(names.iter().zip(next).map(|(name, [left, right])| {
            format!("{name} = ({}, {})\n", names[left], names[right])
        }));

        // By then the ghosts have been through every joint state.
        let walk = |mut ghosts: Vec<usize>, goals: std::ops::Range<usize>| {
            let steps =
                turns.iter().cycle().take(turns.len() * names.len().pow(3)).position(|&turn| {
                    ghosts.iter_mut().for_each(|at| *at = next[*at][turn]);
                    ghosts.iter().all(|at| goals.contains(at))
                });
            steps.map(|steps| steps + 1)
        };
        let expected = [walk(vec![0], 3..4), walk(vec![0, 1, 2], 3..6)];
        assert_eq!(answers(8, &text), expected, "{text}");
        met += usize::from(expected[1] > Some(2 * turns.len()));
    }
    assert!(met > 20, "{met}");
}
