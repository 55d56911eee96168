//! Checks that every part comes to an end, and soon enough.

use aoc_core::prelude::*;

use super::{System, Target};

const MOST_RULES_MET: usize = 10_000_000;
const MOST_PARTS_TIMES_RULES: usize = 2_000_000_000;

/// Follows every route through the workflows, whether or not a part could take it.
pub fn must_lead_in_no_circle(system: &System, text: &str) -> Result<()> {
    let mut waiting = vec![system.first];
    let mut rules_met = 0;

    while let Some(target) = waiting.pop() {
        if let Target::Workflow(number) = target {
            let workflow = &system.workflows[number];
            waiting
                .extend(workflow.rules.iter().map(|rule| rule.target).chain([workflow.otherwise]));
            rules_met += workflow.rules.len() + 1;
        }
        if rules_met > MOST_RULES_MET {
            let fault = format!(
                "the limit of {MOST_RULES_MET} rules met is reached; do the workflows lead in a circle?"
            );
            bail!(ParseError::at(text, fault));
        }
    }
    parse::at_most(
        MOST_PARTS_TIMES_RULES,
        "parts multiplied by rules",
        system.parts.len() * rules_met,
        text,
    )
}
