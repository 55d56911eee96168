//! The wrong solvers that players write.

#![cfg(all(feature = "mistakes", not(test)))]

use aoc_core::runner::{Answer, Mistake};

use super::*;

pub const ALL: &[Mistake] = &[
    Mistake::part1(
        "lays the disk out as text, so that an ID of 10 or more takes several blocks",
        |text| {
            let written = blocks(&parse(text)?.files)
                .into_iter()
                .map(|id| id.map_or(".".into(), |id| id.to_string()));
            let mut blocks: VecDeque<Option<u32>> =
                written.collect::<String>().chars().map(|it| it.to_digit(10)).collect();

            let mut packed = Vec::new();
            while let Some(block) = blocks.pop_front() {
                packed.push(
                    block.or_else(|| std::iter::from_fn(|| blocks.pop_back()).flatten().next()),
                );
            }
            checksum(&packed).into_text()
        },
    ),
    Mistake::part1("counts the places from 1", |text| {
        let disk = parse(text)?;
        let ids: u64 = blocks(&disk.files).into_iter().flatten().map(u64::from).sum();
        (part1(&disk) + ids).into_text()
    }),
    Mistake::part2("moves a file into a gap on its right when none on its left fits", |text| {
        moving(text, |gaps, _, length| gaps.iter().position(|gap| gap.length >= length))
    }),
    Mistake::part2("picks the smallest gap that fits, and not the leftmost", |text| {
        moving(text, |gaps, id, length| {
            (0..id).filter(|&at| gaps[at].length >= length).min_by_key(|&at| gaps[at].length)
        })
    }),
    Mistake::part2(
        "never looks at the gap that touches the file, so that a file cannot slide into it",
        |text| {
            moving(text, |gaps, id, length| {
                gaps[..id.saturating_sub(1)].iter().position(|gap| gap.length >= length)
            })
        },
    ),
    Mistake::part2("wants a gap to be longer than the file", |text| {
        moving(text, |gaps, id, length| gaps[..id].iter().position(|gap| gap.length > length))
    }),
    Mistake::part2("gives a free block no place of its own in the checksum", |text| {
        let mut blocks = blocks(&moved(text, |gaps, id, length| {
            gaps[..id].iter().position(|gap| gap.length >= length)
        })?);
        blocks.retain(Option::is_some);
        checksum(&blocks).into_text()
    }),
];

/// It picks a gap for a file, given the file's ID and length.
type Choice = fn(&[Span], usize, usize) -> Option<usize>;

fn moved(text: &str, choose: Choice) -> Result<Vec<Span>> {
    let Disk { mut files, mut gaps } = parse(text)?;
    for (id, file) in files.iter_mut().enumerate().rev() {
        if let Some(at) = choose(&gaps, id, file.length) {
            file.start = gaps[at].start;
            gaps[at] =
                Span { start: file.start + file.length, length: gaps[at].length - file.length };
        }
    }
    Ok(files)
}

fn moving(text: &str, choose: Choice) -> Result<String> {
    checksum(&blocks(&moved(text, choose)?)).into_text()
}
