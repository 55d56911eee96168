//! `stars` and `leaderboard`.

use crate::support::{Player, Reply};

const BOARD: &str = r#"{"event":"2025","owner_id":"1","members":{
 "1":{"id":1,"name":null,"stars":1,"local_score":5,"last_star_ts":1764565500,"completion_day_level":{"1":{"1":{"get_star_ts":1}}}},
 "2":{"id":"2","name":"Line\nbreak \u001b[31m","stars":3,"local_score":17,"last_star_ts":"1764565400",
      "completion_day_level":{"1":{"1":{"get_star_ts":"1"},"2":{"get_star_ts":"2"}},"12":{"1":{"get_star_ts":"3"}}}}}}"#;

#[test]
fn stars_come_from_the_links_and_not_from_the_drawing() {
    let mut player = Player::new();
    assert_eq!(player.run("stars 2024").out, "2024: 3 of 50 stars\n 1 **    2 *.    3 ..\n");
    player.set("AOC_SESSION", "abcd").run("stars 2024").shows(1, &["rejected"]);
}

#[test]
fn a_leaderboard_is_kept_for_a_quarter_of_an_hour() {
    let player = Player::new();
    player.site.script(vec![Reply::text(200, BOARD); 2]);
    let rows = "   1     17      3  *..........+  Line break [31m\n   2      5      1  +...........  (anonymous user #1)\n";
    player.run("leaderboard 2025 1").shows(0, &[rows, "Fetched 0s ago"]);

    let age_by = |seconds: u64| {
        let file = "../home/state/leaderboard-2025-1.json";
        let mut saved: serde_json::Value =
            serde_json::from_str(&player.read(file).unwrap()).unwrap();
        saved["fetched"] = (saved["fetched"].as_u64().unwrap() - seconds).into();
        player.write(file, saved.to_string());
    };
    age_by(600);
    player.run("leaderboard 2025 1").shows(0, &[rows, "Fetched 10m "]);
    assert_eq!(player.site.lines(), ["GET /2025/leaderboard/private/view/1.json"]);
    age_by(300);
    player.run("leaderboard 2025 1").shows(0, &["Fetched 0s ago"]);
    assert_eq!(player.site.requests().len(), 2);
}

#[test]
fn no_access_and_a_dead_cookie_are_told_apart() {
    let mut player = Player::new();
    player.site.script([Reply::text(200, "[]"), Reply::text(400, "")]);
    player.run("leaderboard 2025 8").shows(1, &["unrecognised"]);
    player.run("leaderboard 2025 9").shows(1, &["no access to leaderboard 9"]).never("cookie");
    player.set("AOC_SESSION", "abcd").run("leaderboard 2025 10").shows(1, &["rejected"]);
}

#[test]
fn a_failed_request_is_not_repeated_for_a_quarter_of_an_hour() {
    let mut player = Player::new();
    player.site.script([Reply::text(503, "")]);
    // One that never reached the site does not count.
    player.unset("AOC_CA_CERT").run("leaderboard 2025 1").shows(1, &["unknown issuer"]);
    player.run("leaderboard 2025 1 --ca-cert ../ca.pem").shows(1, &["503", "15 minutes"]);
    player.run("leaderboard 2025 1 --ca-cert ../ca.pem").shows(1, &["failed", "try again in 1"]);
    assert_eq!(player.site.requests().len(), 1);
}

#[test]
fn the_coming_events_leaderboard_is_there_before_its_first_day() {
    let player = Player::new();
    let locked =
        |year: &u16| player.run(&format!("submit {year} 1 1 \x07")).err.contains("still locked");
    let coming = (2025..).find(locked).unwrap();
    player.site.script([Reply::text(200, BOARD)]);
    player.run(&format!("leaderboard {coming} 1")).shows(0, &["anonymous user"]);
}
