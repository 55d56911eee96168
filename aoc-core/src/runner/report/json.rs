use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Job, Outcome, Reporter, Source};

pub(super) struct Json;

impl Reporter for Json {
    fn end(&mut self, job: &Job, outcome: &Outcome) -> io::Result<()> {
        let [part1, part2] =
            outcome.solutions.each_ref().map(|solution| solution.as_ref()?.answer());
        let source = match job.source {
            Source::Input => "input",
            Source::File => "file",
            Source::Sample(_) => "sample",
        };
        // A list, since a map would sort the keys.
        let mut fields: Vec<(&str, Value)> = vec![
            ("year", json!(job.year)),
            ("day", json!(job.day.number)),
            ("source", json!(source)),
            ("part1", json!(part1)),
            ("part2", json!(part2)),
            ("nanos", json!(outcome.time.as_nanos() as u64)),
            ("errors", json!(super::errors(outcome, true))),
        ];
        if let Source::Sample(number @ 1..) = job.source {
            fields.push(("sample", json!(number)));
        }
        for (key, expected) in ["expected1", "expected2"].into_iter().zip(&job.expected) {
            fields.extend(expected.as_ref().map(|answer| (key, json!(answer))));
        }
        if let Some(bench) = &outcome.bench {
            fields.push(("min_nanos", json!(bench.minimum.as_nanos() as u64)));
            fields.push(("runs", json!(bench.runs)));
        }
        let fields: Vec<String> =
            fields.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
        writeln!(io::stdout(), "{{{}}}", fields.join(","))?;
        super::print_errors(job, outcome);
        Ok(())
    }
}
