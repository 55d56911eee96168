use crate::support::pages::{self, verdict};
use crate::support::player::finish;
use crate::support::server::listen;
use crate::support::{COOKIE, Player, Reply, checkout, each};

const ANSWERS: &str = "inputs/2023/answers.toml";
const LOCKOUT: &str = "../home/state/lockout.toml";

#[test]
fn a_right_answer_is_recorded_and_later_ones_are_compared_with_it() {
    let player = Player::new();
    player.run("submit 2023 3 1 41").shows(0, &["41 is right"]);
    player.run("submit 2023 3 2 -2100").shows(0, &["-2100 is right"]);
    player.run("submit 2023 3 1 41").shows(0, &["solved already"]);
    player.run("submit 2023 3 2 7 --force").shows(1, &["solved already, with -2100"]);
    let bodies: Vec<_> = player.site.requests().into_iter().map(|request| request.body).collect();
    assert_eq!(bodies, ["level=1&answer=41", "level=2&answer=-2100"]);
}

#[test]
fn each_wrong_verdict_is_remembered_with_its_lock_out() {
    let cases = [
        (
            "That's not the right answer.  Please wait one minute before trying again.",
            "50 is wrong.",
            60,
            None,
        ),
        (
            "That's not the right\nanswer; your answer is too high.  So please wait 5 minutes before trying again.",
            "too high",
            300,
            Some("51"),
        ),
        (pages::TOO_LOW, "too low", 60, Some("-7")),
        (
            "That's not the right answer.  Curiously, it's the right answer for someone else; please wait 15 minutes.",
            "someone else's",
            900,
            None,
        ),
    ];
    each(cases, |(message, words, seconds, ruled_out)| {
        let player = Player::new();
        player.site.script([verdict(message)]);
        player.run("submit 2023 3 1 50").shows(1, &[words]);
        assert!(player.read(LOCKOUT).unwrap().contains(&format!("seconds = {seconds}\n")));
        player
            .run("submit 2023 3 1 letters --force")
            .shows(1, &["not sent: the lock-out has", "--wait"]);

        std::fs::remove_file(player.path(LOCKOUT)).unwrap();
        let (force, reason) = if words == "someone else's" {
            ("", "--force")
        } else {
            ("--force", "cannot be right")
        };
        for answer in ["50"].into_iter().chain(ruled_out) {
            player
                .run(&format!("submit 2023 3 1 {answer} {force}"))
                .shows(1, &["not sent", reason]);
        }
        assert_eq!(player.site.requests().len(), 1);
        player.site.script([verdict(pages::RIGHT)]);
        player
            .run(&format!("submit 2023 3 1 {}", if ruled_out == Some("51") { 49 } else { 51 }))
            .shows(0, &[]);
    });
}

#[test]
fn too_soon_is_no_verdict_and_wait_outlasts_it() {
    let player = Player::new();
    let too_soon = |left| {
        verdict(&format!(
            "You gave an answer too recently; you have to wait.  You have {left} left to wait."
        ))
    };
    player.site.script([too_soon("4m 38s"), too_soon("2s")]);
    player.run("submit 2023 3 1 41").shows(1, &["not judged", "4m 38s"]);
    // As if the clock had been set back since.
    player.write(LOCKOUT, "version = 1\nsince_ms = 99999999999999\nseconds = 278");
    player.run("submit 2023 3 1 41").shows(1, &["not judged"]);
    assert_eq!(player.read(ANSWERS), None);
    player.run("submit 2023 3 1 41 --wait").shows(0, &["41 is right"]);
    let requests = player.site.requests();
    assert!((requests[2].arrived - requests[1].arrived).as_millis() >= 1990);
}

#[test]
fn a_reply_with_no_verdict_records_none_and_is_not_retried() {
    let (refused, lost) = ("did not count", "may have counted");
    let logged_out = pages::page(false, "<article>That's not the right answer</article>");
    let novel = format!("Something new about the right answer and {COOKIE}\x1b");
    let cases = [
        (Reply::redirect("/2023/day/3"), "rejected", refused),
        (Reply::text(400, ""), "rejected", refused),
        (Reply::html(logged_out), "rejected", refused),
        (Reply::text(403, ""), "refused the request", refused),
        (Reply::text(503, ""), "in trouble", refused),
        (verdict(&novel), "unrecognised: \"Something new", lost),
        (Reply::text(504, ""), "in trouble", lost),
        (Reply::Raw(Vec::new()), "broke off", lost),
    ];
    each(cases, |(reply, cause, fate)| {
        let player = Player::new();
        player.site.script([reply]);
        let done = player.run("submit 2023 3 1 41");
        done.shows(1, &[cause, fate]).never(if fate == lost { "Try again" } else { lost });
        assert_sent_once_and_not_recorded(&player);
    });
}

#[test]
fn a_reply_that_is_too_slow_records_no_verdict_and_is_not_retried() {
    // A busy machine can spend a whole time-out on connecting. Then a longer one is tried.
    // Each is shorter than the drip, which is shorter than the default.
    for seconds in ["2", "4", "8"] {
        let mut player = Player::new();
        player.site.script([Reply::Drip]);
        let done = player.set("AOC_TIMEOUT", seconds).run("submit 2023 3 1 41");
        if player.site.requests().is_empty() {
            continue;
        }

        done.shows(1, &["timed out", "may have counted"]).never("Try again");
        assert_sent_once_and_not_recorded(&player);
        return;
    }
    panic!("the answer never reached the site");
}

fn assert_sent_once_and_not_recorded(player: &Player) {
    assert_eq!(player.site.requests().len(), 1);
    assert_eq!(player.read(ANSWERS), None);
    assert_eq!(player.read(LOCKOUT), None);
}

#[test]
fn at_the_wrong_level_the_page_tells_why() {
    each(
        [
            (0, "2 5", 1, "part 1 must be solved first"),
            (1, "1 41", 0, "solved already"),
            (2, "2 5", 1, "with -2100"),
        ],
        |(stars, call, status, words)| {
            let player = Player::new();
            player.site.set_stars(stars);
            player.run(&format!("submit 2023 3 {call}")).shows(status, &[words]);
            assert!(!player.read(ANSWERS).unwrap_or_default().contains("wrong"));
        },
    );
}

#[test]
fn the_last_star_is_claimed() {
    let done =
        pages::last_day(r#"<p class="day-success">Both parts of this puzzle are complete!</p>"#);
    let lacking = "You don't have enough stars to finish.";
    let cases = [
        (
            vec![verdict("Congratulations!  You've finished every puzzle this year.")],
            0,
            "2025 is complete",
        ),
        (vec![verdict(lacking)], 1, "needs all the others"),
        (vec![verdict(pages::WRONG_LEVEL), pages::last_day(lacking)], 1, "needs all the others"),
        (vec![verdict(pages::WRONG_LEVEL), done], 0, "yours already"),
    ];
    each(cases, |(replies, status, words)| {
        let player = Player::new();
        player.site.script(replies);
        player.run("submit 2025 12 2").shows(status, &[words]);
        assert_eq!(player.site.requests()[0].body, "level=2&answer=0");
        assert!(!player.read("inputs/2025/answers.toml").unwrap_or_default().contains("part2"));
    });
}

#[test]
fn slips_cost_no_request_and_force_passes_only_guesses() {
    let player = Player::new();
    checkout::bare(&player);
    player.write(ANSWERS, "version = 1\n[day03]\npart1 = 41 # by hand\n");
    player.write("y2023/samples/day03.toml", "version = 1\n[[sample]]\npart2 = 24\ntext = '1'");
    player.write("y2023/src/day03.rs", "");
    for (answer, cause) in [
        (" ", "empty"),
        ("#.\n.#", "several lines"),
        ("a\x07", "control"),
        (&"1".repeat(1001), "limit"),
    ] {
        finish(player.command("submit 2023 3 2 --force").arg(answer), "")
            .shows(1, &["not sent", cause]);
    }
    player.run("submit 2023 3 2 41").shows(1, &["part 1's answer", "--force"]);
    player.run("submit 2023 3 2 24").shows(1, &["a sample's answer", "--force"]);
    player.run("submit 2023 3 2 --force").shows(1, &["answer for a sample"]);
    for call in ["2023 3", "2023 3 3 5", "2023 x 1", "2023 25 2 5"] {
        player.run(&format!("submit {call}")).shows(2, &[]);
    }
    assert!(player.site.requests().is_empty());

    player.site.script([verdict(pages::RIGHT)]);
    player.run("submit 2023 3 2 41 --force").shows(0, &[]);
    assert_eq!(
        player.read(ANSWERS).unwrap(),
        "version = 1\n[day03]\npart1 = 41 # by hand\npart2 = \"41\"\n"
    );
}

#[test]
fn an_answer_stays_one_field() {
    let player = Player::new();
    player.run("submit 2023 3 1 a&level=2,\"b\" --force").shows(1, &["is wrong"]);
    assert_eq!(player.site.requests()[0].body, "level=1&answer=a%26level%3D2%2C%22b%22");
    player.run("submit 2023 3 1 a&level=2,\"b\"").shows(1, &["not sent", "cannot be right"]);
}

#[test]
fn a_damaged_file_is_reported_and_never_overwritten() {
    each(
        ["version = 1\n[day03", "version = 2", "version = 1\n[day03]\npart_1 = 4", ""],
        |damaged| {
            let player = Player::new();
            player.write(ANSWERS, damaged);
            player.run("submit 2023 3 1 41").shows(1, &["answers.toml is damaged"]);
            player.site.set_stars(1);
            player.run("read 2023 3").shows(0, &["elves", "answers.toml is damaged"]);
            assert_eq!(
                (player.site.lines(), &*player.read(ANSWERS).unwrap()),
                (vec!["GET /2023/day/3".to_owned()], damaged)
            );
        },
    );
}

#[test]
fn many_writers_at_once_lose_nothing() {
    let player = Player::new();
    player.site.set_stars(2);
    // Separate homes, so that the throttle does not put them in a row.
    each(1..=12, |day| {
        let mut command = player.command(&format!("read 2023 {day}"));
        finish(command.env("AOC_HOME", player.path(&format!("../home{day}"))), "").shows(0, &[]);
    });
    let records = aoc_common::verdicts::load(&player.path(ANSWERS)).unwrap();
    assert!(
        records.len() == 12
            && records.values().all(|record| record.accepted.iter().all(Option::is_some))
    );
}

#[test]
fn an_answer_that_never_left_is_said_not_to_have() {
    let silent = listen(|mut stream| std::io::copy(&mut stream, &mut std::io::sink()).map(drop));
    type Inject<'a> = &'a (dyn Fn(&mut Player) + Sync);
    let faults: [(&str, Inject); 4] = [
        ("unknown issuer", &|player| _ = player.unset("AOC_CA_CERT")),
        ("no session cookie", &|player| _ = player.unset("AOC_SESSION")),
        ("timed out", &|player| _ = player.point_at(silent.port).set("AOC_TIMEOUT", "4")),
        ("could not be recorded", &|player| {
            std::fs::create_dir_all(player.path("inputs/2023/.answers.lock")).unwrap();
        }),
    ];
    each(faults, |(cause, inject)| {
        let mut player = Player::new();
        inject(&mut player);
        player.run("submit 2023 3 1 41").shows(1, &["not sent", cause]).never("counted");
        assert!(player.site.requests().is_empty());
    });
}
