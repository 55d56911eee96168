//! `read`, and `samples`, which picks from the same page.

use aoc_common::samples;

use crate::support::{Player, Reply, checkout, each, pages};

const ANSWERS: &str = "inputs/2023/answers.toml";

#[test]
fn a_puzzle_is_shown_wrapped_and_saved_as_markdown() {
    let player = Player::new();
    let done = player.run("read 2023 3");
    let phrases = [
        "--- Day 3: Lantern Ledger ---",
        "a ledger of lanterns & wicks, where 2 > 1",
        "  - A gain is 5.\n\n    - Even",
        "\n  2\n3 \n4\n",
    ];
    done.shows(0, &phrases).never("alert").never("color").never("Your input");
    assert!(done.out.lines().all(|line| line.len() <= 100));

    let markdown = player.read("inputs/2023/day03.md").unwrap();
    for piece in [
        "## Day 3: Lantern Ledger\n",
        "[ledger](<https://adventofcode.com/2015/day/1>)",
        "**one night**.  \nMind the \\*stars\\*",
        "**`9`**",
        "```text\n  2\n3 \n4\n```",
        "````text",
    ] {
        assert!(markdown.contains(piece), "{piece:?} in {markdown}");
    }
    assert_eq!(player.run("read 2023 3 --part 1").out, done.out);
    player.run("read 2023 3 --part 2").shows(1, &["--refresh"]);
    assert_eq!((player.site.requests().len(), player.read(ANSWERS)), (1, None));
}

#[test]
fn stars_from_the_browser_are_learnt() {
    let player = Player::new();
    player.site.set_stars(1);
    player.run("read 2023 3 --part 2").shows(0, &["Now multiply"]).never("elves");
    assert_eq!(player.read(ANSWERS).unwrap(), "version = 1\n\n[day03]\npart1 = \"41\"\n");
    player.site.set_stars(2);
    player.run("read 2023 3 --refresh").shows(0, &["elves", "Now multiply"]);
    player.site.script([pages::last_day("<p>You don't have enough stars.</p>")]);
    player.run("read 2023 25").shows(0, &[]);
    assert!(
        player.read(ANSWERS).unwrap().ends_with("part2 = \"-2100\"\n\n[day25]\npart1 = \"41\"\n")
    );
}

#[test]
fn part_2_appears_once_part_1_is_accepted() {
    let player = Player::new();
    player.run("read 2023 3").shows(0, &[]).never("multiply");
    player.run("submit 2023 3 1 41").shows(0, &["part 2 is open"]);
    player.run("read 2023 3").shows(0, &["Now multiply"]);
    assert!(player.read("inputs/2023/day03.md").unwrap().contains("## Part Two"));
}

#[test]
fn a_logged_out_or_strange_page_is_never_saved() {
    let mut player = Player::anonymous();
    player.run("read 2023 3").shows(0, &["elves", "public page"]);
    player.set("AOC_SESSION", "abcd").run("read 2023 3").shows(1, &["rejected"]);
    player.site.script([Reply::html(pages::page(true, "<p>Back soon</p>"))]);
    player.run("read 2023 3").shows(1, &["unrecognised"]);
    assert!(!player.path("inputs").exists());
}

#[test]
fn terminal_commands_are_stripped() {
    let player = Player::new();
    let page = pages::puzzle(0)
        .replace("elves", "el\x1b]0;x\x07v&#27;es\u{9b}")
        .replace("/2015/day/1", "javascript:x");
    player.site.script([Reply::html(pages::page(true, &page))]);
    player.run("read 2023 3").shows(0, &["el]0;xves keep"]);
    let markdown = player.read("inputs/2023/day03.md").unwrap();
    assert!(!markdown.contains(['\x1b', '\x07']) && !markdown.contains("javascript"));
}

#[test]
fn samples_are_listed_and_saved_only_when_picked() {
    let player = Player::new();
    checkout::bare(&player);
    player.site.set_stars(1);
    player.run("samples 2023 3 --block 1").shows(1, &["cargo xtask new 2023 3"]);
    player.run("new 2023 3").shows(0, &[]);
    let file = "y2023/samples/day03.toml";
    let saved = || samples::parse(&player.read(file).unwrap()).unwrap();

    let listing = [
        "Block 1 (in part 1)\n  |   2\n",
        "Block 2",
        "answers to part 1:\n  9\n  5\n  total\n",
        "answers to part 2:\n  24\n",
        "nothing is saved",
    ];
    player.run("samples 2023 3").shows(0, &listing);
    assert_eq!(saved(), []);

    player.run("samples 2023 3 --block 1 --part1 9").shows(0, &["sample 1"]);
    player.run("samples 2023 3 --block 1 --part2 -24").shows(0, &["sample 1"]);
    player.run("samples 2023 3 --block 2").shows(0, &["sample 2", "checks nothing"]);
    assert_eq!(
        (&*saved()[0].text, &saved()[0].expected),
        ("  2\n3 \n4", &[Some("9".into()), Some("-24".into())])
    );
    assert_eq!((&*saved()[1].text, &saved()[1].expected), ("\"\"\"'''\\ ```\tx", &[None, None]));

    player.run("samples 2023 3 --block 1 --part1 10").shows(1, &["already expects 9"]);
    player.run("samples 2023 3 --block 3").shows(2, &["no block 3"]);
    let edited = player.read(file).unwrap().replace("  2\n", "200\n");
    player.write(file, &edited);
    player.run("samples 2023 3 --block 1 --part1 9").shows(0, &["sample 3"]);
    assert!(player.read(file).unwrap().starts_with(&edited));
}

#[test]
fn a_saved_part_1_is_read_while_the_site_is_down() {
    let player = Player::new();
    player.run("read 2023 3").shows(0, &[]);
    player.run("submit 2023 3 1 41").shows(0, &[]);
    player.site.script(vec![Reply::text(403, ""); 3]);
    player.run("read 2023 3 --part 1").shows(0, &["The elves keep"]);
    assert_eq!(player.site.requests().len(), 2);
    player.run("read 2023 3").shows(0, &["The elves keep", "only the saved part 1", "403"]);
    player.run("read 2023 3 --part 2").shows(1, &["403"]);
    player.run("read 2023 3 --refresh").shows(1, &["403"]);
}

#[test]
fn a_page_past_a_limit_is_refused() {
    let cases = [
        ("<div>", 28_000, "deeper than the limit of 200"),
        ("<br>", 100_000, "100000 tags"),
        ("x", 3 << 20, "2 MiB"),
    ];
    each(cases, |(piece, times, limit)| {
        let player = Player::new();
        player
            .site
            .script([Reply::html(pages::page(true, &(pages::puzzle(0) + &piece.repeat(times))))]);
        player.run("read 2023 3").shows(1, &[limit]);
    });
}

#[test]
fn parameters_travel_with_a_sample_and_need_not_be_repeated() {
    let player = Player::new();
    checkout::bare(&player);
    player.write("y2023/src/day03.rs", "");
    let file = "y2023/samples/day03.toml";
    player.write(file, "version = 1\n[[sample]]\nargs = ['--size', '7']\ntext = 'a'");
    for (flags, said) in [
        ("--text a --part1 22", "sample 1"),
        ("--text a --set fallen_bytes=-12", "sample 1"),
        ("--text a --set size=7 --part2 6,1", "sample 1"),
        ("--text a --set size=9 --part2 5", "sample 2"),
        ("--text -b --set size=7", "sample 3"),
    ] {
        player.run(&format!("samples 2023 3 {flags}")).shows(0, &[said]);
    }
    player.run("samples 2023 3 --text a --part1 4").shows(1, &["samples 1 and 2", "--set"]);
    player.run("samples 2023 3 --text a --set size").shows(2, &["size=7"]);
    let saved = samples::parse(&player.read(file).unwrap()).unwrap();
    let args: Vec<_> = saved.iter().map(|sample| sample.args.join(" ")).collect();
    assert_eq!(args, ["--size 7 --fallen-bytes=-12", "--fallen-bytes=-12 --size=9", "--size=7"]);
    assert_eq!(saved[0].expected, [Some("22".into()), Some("6,1".into())]);
    player.run_with("samples 2023 3 --text - --part1 3", "1\r\n2\r\n").shows(0, &["sample 4"]);
    assert_eq!(samples::parse(&player.read(file).unwrap()).unwrap()[3].text.trim_end(), "1\n2");
    assert!(player.site.requests().is_empty());
}

#[test]
fn part_of_a_block_can_be_a_sample() {
    let player = Player::new();
    checkout::bare(&player);
    player.run("new 2023 3").shows(0, &[]);
    let texts = || {
        let file = player.read("y2023/samples/day03.toml").unwrap();
        let samples = aoc_common::samples::parse(&file).unwrap();
        samples.into_iter().map(|sample| sample.text).collect::<Vec<_>>()
    };

    let picture = "Before:  After:\n#é.      .é#\n #       ##\n";
    player.run("samples 2023 3 --block 1 --lines -2 --part1 5").shows(0, &["sample 1"]);
    player.run_with("samples 2023 3 --text - --lines 2- --columns 1-5", picture).shows(0, &[]);
    player.run_with("samples 2023 3 --text - --lines 2 --columns 10-", picture).shows(0, &[]);
    assert_eq!(texts(), ["  2\n3 ", "#é.\n #", ".é#"]);

    for (flags, cause) in [
        ("--lines 2-4", "only 3"),
        ("--columns 9-", "only 3"),
        ("--lines 0-2", "counts from 1"),
        ("--lines 3-2", "as in 2-5"),
    ] {
        player.run(&format!("samples 2023 3 --block 1 {flags}")).shows(2, &[cause]);
    }
    assert_eq!(texts().len(), 3);
}

#[test]
fn a_saved_page_that_lacks_part_2_names_refresh() {
    let player = Player::new();
    player.run("read 2023 3").shows(0, &[]).never("--refresh");
    player.site.set_stars(1);

    for (command, status) in
        [("read 2023 3", 0), ("samples 2023 3", 0), ("samples 2023 3 --block 3", 2)]
    {
        player.run(command).shows(status, &["only part 1", "--refresh"]);
    }
    player.run("read 2023 3 --part 1").shows(0, &[]).never("--refresh");
    player.run("samples 2023 3 --refresh").shows(0, &["answers to part 2"]).never("only part 1");
}
