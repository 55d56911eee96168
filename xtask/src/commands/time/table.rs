//! The table of times, as Markdown. What was not timed again stays as it was written.

use std::collections::BTreeMap;
use std::time::Duration;

use aoc_common::timing;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::{Finding, Row};
use crate::markdown::escaped;

const HEADING: &str = "| Year | Day | Puzzle | Stars | Time |\n| --- | ---: | --- | --- | ---: |";
const METHOD: &str = "Medians of parsing and both parts, in a release build on ";
const BETWEEN_CPUS: &str = " and on ";

#[derive(Default)]
pub struct Table {
    /// By year and day.
    lines: BTreeMap<(u16, u8), Line>,
    /// Where the times were taken.
    cpus: Vec<String>,
    /// What the player has written between the markers.
    remarks: Vec<String>,
}

struct Line {
    markdown: String,
    stars: usize,
    time: Option<Duration>,
    is_fresh: bool,
}

impl Table {
    /// Reads what stands between the markers.
    pub fn read(markdown: &str) -> Self {
        let mut table = Self::default();
        for line in markdown.lines().filter(|line| !line.trim().is_empty()) {
            let cells = cells(line);
            if let Some((puzzle, line)) = Line::read(line, &cells) {
                table.lines.insert(puzzle, line);
            } else if let Some(cpus) = line.strip_prefix(METHOD) {
                let cpus = cpus.trim_end().trim_end_matches('.').split(BETWEEN_CPUS);
                table.cpus.extend(cpus.map(String::from));
            } else if !is_heading_or_total(&cells) {
                table.remarks.push(line.to_owned());
            }
        }
        table
    }

    /// Puts `rows` in. `root` is the start of a link to the workspace.
    pub fn update(&mut self, rows: &[Row], root: &str) {
        for row in rows {
            let puzzle = (row.puzzle.year, row.puzzle.day);
            let had_a_time = self.lines.get(&puzzle).is_some_and(|old| old.time.is_some());
            if had_a_time && matches!(row.finding, Finding::Skipped(_)) {
                continue;
            }
            self.lines.insert(puzzle, Line::new(row, root));
        }

        if self.lines.values().all(|line| line.is_fresh || line.time.is_none()) {
            self.cpus.clear();
        }
        let cpu = this_cpu();
        if !self.cpus.contains(&cpu) {
            self.cpus.push(cpu);
        }
    }

    pub fn markdown(&self) -> String {
        let mut years: BTreeMap<u16, Vec<&Line>> = BTreeMap::new();
        for (&(year, _), line) in &self.lines {
            years.entry(year).or_default().push(line);
        }

        let mut lines = vec![HEADING.to_owned()];
        for (year, days) in &years {
            lines.extend(days.iter().map(|day| day.markdown.clone()));
            lines.push(total(&year.to_string(), days));
        }
        if years.len() > 1 {
            lines.push(total("All", &self.lines.values().collect::<Vec<_>>()));
        }

        lines.push(format!("\n{METHOD}{}.", self.cpus.join(BETWEEN_CPUS)));
        if !self.remarks.is_empty() {
            lines.push(format!("\n{}", self.remarks.join("\n")));
        }
        lines.join("\n") + "\n"
    }
}

impl Line {
    fn new(row: &Row, root: &str) -> Self {
        let (year, day) = (row.puzzle.year, row.puzzle.day);
        let link = format!("[{}](<{root}{}>)", escaped(&row.title), row.source);
        let stars = "★".repeat(row.stars);
        let markdown = format!("| {year} | {day} | {link} | {stars} | {} |", row.finding.words());
        Self { markdown, stars: row.stars, time: row.finding.time(), is_fresh: true }
    }

    fn read(markdown: &str, cells: &[String]) -> Option<((u16, u8), Self)> {
        let [year, day, _title, stars, time, ..] = cells else { return None };
        let puzzle = (year.parse().ok()?, day.parse().ok()?);
        let line = Self {
            markdown: markdown.to_owned(),
            stars: stars.matches('★').count(),
            time: timing::read(time),
            is_fresh: false,
        };
        Some((puzzle, line))
    }
}

/// The cells of a table's line, or none for any other line.
fn cells(line: &str) -> Vec<String> {
    let Some(line) = line.trim().strip_prefix('|') else { return Vec::new() };
    let without_escapes = line.replace(r"\\", "").replace(r"\|", "");
    without_escapes.split('|').map(|cell| cell.trim().to_owned()).collect()
}

fn is_heading_or_total(cells: &[String]) -> bool {
    let Some(first) = cells.first() else { return false };
    first == "Year" || first.contains("---") || first.starts_with("**")
}

fn total(label: &str, lines: &[&Line]) -> String {
    let stars: usize = lines.iter().map(|line| line.stars).sum();
    let times = lines.iter().filter_map(|line| line.time);
    let time = times.fold(Duration::ZERO, Duration::saturating_add);
    format!("| **{label}** | | | **{stars}** | **{}** |", timing::shown(time))
}

fn this_cpu() -> String {
    let only_cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    let system = System::new_with_specifics(only_cpus);
    let brand = system.cpus().first().map(|cpu| cpu.brand().trim());
    escaped(brand.filter(|brand| !brand.is_empty()).unwrap_or(std::env::consts::ARCH))
}
