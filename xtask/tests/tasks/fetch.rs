use crate::support::{COOKIE, INPUT, Player, Reply, checkout, each};

const FILE: &str = "inputs/2023/day07.txt";

#[test]
fn an_input_is_saved_byte_for_byte_and_fetched_once() {
    let mut player = Player::new();
    player.run("fetch 2023 7").shows(0, &["Saved ", FILE]);
    assert_eq!(player.read(FILE).unwrap(), INPUT);
    assert!(player.site.requests()[0].head.contains(&format!("cookie: session={COOKIE}\r\n")));

    player.unset("AOC_SESSION").run("fetch 2023 7").shows(0, &["Already there"]);
    assert_eq!(player.site.lines(), ["GET /2023/day/7/input"]);
    assert_eq!(std::fs::read_dir(player.path("inputs/2023")).unwrap().count(), 1);
}

#[test]
fn chunked_inputs_and_ones_that_look_like_markup_are_fine() {
    let player = Player::new();
    player.site.script([Reply::Raw(
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n<<\r\n2\r\n>\n\r\n0\r\n\r\n"
            .into(),
    )]);
    player.run("fetch 2023 7").shows(0, &["(4 bytes)"]);
    assert_eq!(player.read(FILE).unwrap(), "<<>\n");
}

#[test]
fn saved_junk_counts_as_missing_and_force_replaces_anything() {
    let cases = [
        ("", ""),
        ("Puzzle inputs differ by user.  Please log in.\n", ""),
        ("<!DOCTYPE html>", ""),
        ("mine", "--force"),
    ];
    each(cases, |(saved, flag)| {
        let player = Player::new();
        player.write(FILE, saved);
        player.run(&format!("fetch 2023 7 {flag}")).shows(0, &["Saved"]);
        assert_eq!(player.read(FILE).unwrap(), INPUT);
    });
}

#[test]
fn locked_and_unreal_days_cost_no_request() {
    let player = Player::new();
    player.run("fetch 9000 3").shows(1, &["still locked", "9000-12-03 05:00 UTC", "--wait"]);
    player.run("fetch 9000").shows(1, &["9000-12-01"]);
    for command in ["read 9000 1", "submit 9000 1 1 5", "stars 9000", "leaderboard 9000 1"] {
        player.run(command).shows(1, &["still locked"]);
    }
    for (call, cause) in [
        ("2025 13", "days 1 to 12"),
        ("2023 26", "days 1 to 25"),
        ("2023 0", "no day 0"),
        ("2014 1", "from 2015"),
        ("23 1", "from 2015"),
    ] {
        player.run(&format!("fetch {call}")).shows(2, &[cause]);
    }
    assert!(player.site.requests().is_empty());
}

#[test]
fn a_year_is_back_filled_resumed_and_stopped_by_a_rejection() {
    let player = Player::new();
    for day in (1..=12).filter(|day| ![2, 5, 12].contains(day)) {
        player.write(&format!("inputs/2025/day{day:02}.txt"), "mine");
    }
    player
        .site
        .script([Reply::text(200, "two"), Reply::text(400, "Puzzle inputs differ by user.")]);
    player.run("fetch 2025").shows(1, &["day02.txt", "stopped at day 5", "rejected the cookie"]);
    player.run("fetch 2025").shows(0, &["day05.txt", "day12.txt"]);
    player.run("fetch 2025").shows(0, &["every open day"]);
    assert_eq!(player.site.lines(), [2, 5, 5, 12].map(|day| format!("GET /2025/day/{day}/input")));
}

#[test]
fn outside_a_checkout_inputs_go_to_the_users_folder() {
    let mut player = Player::new();
    player.unset("AOC_INPUTS").run("fetch 2023 7").shows(0, &["Saved"]);
    assert_eq!(player.read("../home/inputs/2023/day07.txt").unwrap(), INPUT);
    for command in ["new 2023 7", "verify", "submit 2023 7 1"] {
        player.run(command).shows(1, &["needs the workspace"]);
    }
}

/// A file size limit either kills the writer in mid-write, or fails the write as a full disk does.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_leaves_the_old_input_whole() {
    each([("", None), ("trap '' XFSZ;", Some(1))], |(trap, status)| {
        let player = Player::new();
        player.write(FILE, "mine");
        player.site.script([Reply::text(200, "1\n".repeat(50_000))]);
        let script = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" fetch 2023 7 --force");
        let done = crate::support::player::finish(
            player.program("sh").args(["-c", &script, env!("CARGO_BIN_EXE_xtask")]),
            "",
        );
        assert_eq!((done.status, player.site.requests().len()), (status, 1), "{}", done.err);
        assert_eq!(player.read(FILE).unwrap(), "mine");
    });
}

#[test]
fn every_help_has_examples() {
    let player = Player::new();
    for command in [
        "",
        "fetch",
        "login",
        "logout",
        "doctor",
        "new",
        "remove",
        "time",
        "read",
        "samples",
        "submit",
        "verify",
        "stars",
        "leaderboard",
        "completions",
    ] {
        player.run(&format!("{command} --help")).shows(0, &["Examples"]);
    }
    player.run("completions zsh").shows(0, &["#compdef xtask", "leaderboard"]);
}

#[test]
fn output_puts_a_copy_where_it_is_wanted_or_prints_it() {
    let player = Player::new();
    player
        .run("fetch 2023 7 --output day7/input.txt")
        .shows(0, &["Saved ", "input.txt"])
        .never("git");
    assert_eq!(player.read("day7/input.txt").unwrap(), INPUT);
    assert_eq!(player.read(FILE).unwrap(), INPUT);

    assert_eq!(player.run("fetch 2023 7 --output -").shows(0, &[]).out, INPUT);
    assert_eq!(player.site.lines(), ["GET /2023/day/7/input"]);
    player.run("fetch 2023 --output input.txt").shows(2, &["give the DAY too"]);
}

#[test]
fn output_replaces_a_different_file_only_by_force() {
    let player = Player::new();
    player.write("input.txt", "mine");
    player.run("fetch 2023 7 --output input.txt").shows(1, &["holds something else", "--force"]);
    assert_eq!(player.read("input.txt").unwrap(), "mine");

    player.run("fetch 2023 7 --output input.txt --force").shows(0, &["Saved"]);
    assert_eq!(player.read("input.txt").unwrap(), INPUT);

    let saved_on_windows = Vec::from_iter(INPUT.lines()).join("\r\n");
    player.write("input.txt", &saved_on_windows);
    player.run("fetch 2023 7 --output input.txt").shows(0, &["Already there"]);
    assert_eq!(player.read("input.txt").unwrap(), saved_on_windows);

    player.write("input.txt", "");
    player.run("fetch 2023 7 --output input.txt").shows(0, &["Saved"]);
}

#[test]
fn output_warns_if_git_would_commit_the_input() {
    if checkout::lacks_git() {
        return;
    }
    let player = Player::new();
    player.write(".gitignore", "private.txt\n");
    checkout::commit(&player);

    player.run("fetch 2023 7 --output public.txt").shows(0, &["git would commit", ".gitignore"]);
    player.run("fetch 2023 7 --output private.txt").shows(0, &["Saved"]).never("git would");
}
