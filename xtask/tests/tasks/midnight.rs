use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::SystemTime;

use crate::support::{Player, Reply, checkout, each};

#[test]
fn waiting_checks_the_cookie_first() {
    let mut player = Player::new();
    checkout::bare(&player);
    player.set("AOC_SESSION", "abcd").run("fetch 9000 1 --wait").shows(1, &["rejected"]);
    player.run("new 9000 1 --wait").shows(1, &["rejected", "y9000/src/day01.rs"]);
    assert_eq!(player.site.lines(), ["GET /2015"; 2]);
}

#[test]
fn the_count_down_ends_at_the_same_moment_in_every_time_zone() {
    each(["Pacific/Kiritimati", "America/Los_Angeles"], |zone| {
        let mut player = Player::new();
        player
            .set("AOC_CONTACT", "me")
            .set("TZ", zone)
            .run("fetch 9000 1")
            .shows(1, &["at 9000-12-01 05:00 UTC"]);
        let hours_left = || {
            let opening = httpdate::parse_http_date("Mon, 01 Dec 9000 05:00:00 GMT").unwrap();
            (opening.duration_since(SystemTime::now()).unwrap().as_secs() + 1) / 3600
        };
        let before = hours_left();
        let mut child =
            player.command("fetch 9000 1 --wait").stderr(Stdio::piped()).spawn().unwrap();
        let notices: Vec<String> = BufReader::new(child.stderr.take().unwrap())
            .lines()
            .take(2)
            .map(Result::unwrap)
            .collect();
        assert!(child.try_wait().unwrap().is_none());
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(notices[0].contains("logged in as Test Player"));
        let told =
            |hours| notices[1].ends_with(&format!("opens in {}d {}h", hours / 24, hours % 24));
        assert!(told(before) || told(hours_left()), "{}", notices[1]);
    });
}

#[test]
fn a_fast_clock_is_outwaited_and_then_new_does_the_rest() {
    let player = Player::new();
    checkout::bare(&player);
    player.site.script([Reply::text(
        404,
        "Please don't repeatedly request this endpoint before it unlocks!",
    )]);
    player
        .run("new 2023 3 --wait")
        .shows(0, &["clock is behind ours", "Saved", "The elves keep", "Wrote y2023/src/day03.rs"]);
    assert_eq!(
        player.site.lines(),
        ["GET /2023/day/3/input", "GET /2023/day/3/input", "GET /2023/day/3"]
    );
}
