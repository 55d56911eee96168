//! Checks that the lesson's recursion will end, and that its counts will fit.

use aoc_core::prelude::*;

/// Takes away the devices that nothing feeds, again and again. Those of a circle are never taken.
pub fn paths_must_be_countable(outputs: &[Vec<usize>], text: &str) -> Result<()> {
    let mut inputs = vec![0; outputs.len()];
    for &output in outputs.iter().flatten() {
        inputs[output] += 1;
    }

    let mut paths_ending_at = vec![1_u128; outputs.len()];
    let mut unfed: Vec<usize> = (0..outputs.len()).filter(|&device| inputs[device] == 0).collect();
    let mut taken = 0;
    while let Some(device) = unfed.pop() {
        taken += 1;
        for &output in &outputs[device] {
            let paths = paths_ending_at[output].checked_add(paths_ending_at[device]);
            paths_ending_at[output] = paths.ok_or_else(|| {
                ParseError::at(text, "the number of paths does not fit in 128 bits")
            })?;

            inputs[output] -= 1;
            if inputs[output] == 0 {
                unfed.push(output);
            }
        }
    }
    ensure!(taken == outputs.len(), ParseError::at(text, "the data can flow in a circle"));
    Ok(())
}
