//! Checks that data never flows in a circle, where the lesson's recursion would not end.

/// Takes away the devices that nothing feeds, again and again. Those of a circle are never taken.
pub fn are_none(outputs: &[Vec<usize>]) -> bool {
    let mut inputs = vec![0; outputs.len()];
    for &output in outputs.iter().flatten() {
        inputs[output] += 1;
    }

    let mut unfed: Vec<usize> = (0..outputs.len()).filter(|&device| inputs[device] == 0).collect();
    let mut taken = 0;
    while let Some(device) = unfed.pop() {
        taken += 1;
        for &output in &outputs[device] {
            inputs[output] -= 1;
            if inputs[output] == 0 {
                unfed.push(output);
            }
        }
    }
    taken == outputs.len()
}
