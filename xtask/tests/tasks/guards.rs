//! A right answer is never blocked, and a known wrong one is never sent.

use crate::support::pages::{self, verdict};
use crate::support::player::finish;
use crate::support::{Player, checkout, each, utf16};

const ANSWERS: &str = "inputs/2023/answers.toml";

fn with_answers(day: &str) -> Player {
    let player = Player::new();
    player.write(ANSWERS, format!("version = 1\n[day03]\n{day}"));
    player
}

fn wrong(answer: &str, hint: &str) -> String {
    format!("[[day03.wrong]]\npart = 1\nanswer = '{answer}'\nhint = '{hint}'\n")
}

#[test]
fn a_bound_from_another_account_yields_to_force_until_it_is_confirmed() {
    let player = Player::new();
    let too_high = "That's not the right answer; your answer is too high.";
    player.site.script([
        verdict(&format!("{too_high}  Curiously, it's the right answer for someone else.")),
        verdict(too_high),
    ]);
    player.run("submit 2023 3 1 30").shows(1, &["too high, and someone else's", "one account"]);
    for answer in [30, 41] {
        player
            .run(&format!("submit 2023 3 1 {answer}"))
            .shows(1, &["not sent", "--force", ANSWERS]);
    }
    player.run("submit 2023 3 1 50 --force").shows(1, &["50 is wrong: too high."]);
    player.run("submit 2023 3 1 51 --force").shows(1, &["not sent", "50 was too high"]);
    player.run("submit 2023 3 1 41 --force").shows(0, &["41 is right"]);
}

#[test]
fn a_bound_holds_however_the_number_is_written() {
    let player = with_answers(&(wrong("5000", "too high") + &wrong(" -7 ", "too low")));
    let huge = "9".repeat(45);
    let beyond = [
        "6000.0",
        "5000.0",
        "+5000",
        "\u{feff}6000",
        "60\u{200b}00",
        &huge,
        "-7.5",
        &format!("-{huge}"),
    ];
    for answer in beyond {
        player
            .run(&format!("submit 2023 3 1 --force -- {answer}"))
            .shows(1, &["cannot be right", ANSWERS]);
    }
    for answer in ["41.5", "60,00", "0x29"] {
        player
            .run(&format!("submit 2023 3 1 {answer}"))
            .shows(1, &["not written as a whole", ANSWERS]);
    }
    assert!(player.site.requests().is_empty());
    player.run("submit 2023 3 1 \u{feff}41").shows(0, &["41 is right"]);
}

#[test]
fn the_mended_form_of_a_wrong_answer_is_sent() {
    each([("41.0", "41"), ("1100", "01100")], |(before, mended)| {
        let player = with_answers(&wrong(before, "too low"));
        player.site.script([verdict(pages::RIGHT)]);
        player.run(&format!("submit 2023 3 1 {mended}")).shows(0, &["is right"]);
    });
}

#[test]
fn a_hand_typed_answer_matches_and_every_refusal_names_the_file() {
    let player = with_answers("part1 = '812 '");
    player.run("submit 2023 3 1 812").shows(0, &["812 is right", ANSWERS]);
    player.run("submit 2023 3 1 813").shows(1, &["with 812,", ANSWERS]);
    player.run("submit 2023 3 2 812").shows(1, &["part 1's answer", ANSWERS]);
}

#[test]
fn another_accounts_page_teaches_nothing() {
    each([("read 2023 3", 0), ("submit 2023 3 2 5", 1)], |(command, status)| {
        let player = with_answers("part1 = 111");
        let before = player.read(ANSWERS);
        player.site.set_stars(2);
        player
            .run(command)
            .shows(status, &["another account", ANSWERS, "AOC_INPUTS"])
            .never("is wrong");
        assert_eq!((player.read(ANSWERS), player.read("inputs/2023/day03.html")), (before, None));
    });
}

#[test]
fn a_whole_number_that_is_written_as_a_float_needs_force() {
    let player = Player::new();
    for float in ["1234.0", "1.234e3"] {
        player.run(&format!("submit 2023 3 1 {float}")).shows(1, &["Send 1234,", "--force"]);
    }
    player.run("submit 2023 3 1 1.2345678901234568e+17").shows(1, &["lost its last digits"]);
    assert!(player.site.requests().is_empty());

    player.run("submit 2023 3 1 1234.0 --force").shows(1, &["1234.0 is wrong"]);
}

#[test]
fn a_verdict_keeps_the_files_line_ends() {
    let player = Player::new();
    player.write(ANSWERS, "version = 1\r\n# Mine.\r\n");
    player.run("submit 2023 3 1 41").shows(0, &[]);

    let answers = player.read(ANSWERS).unwrap();
    assert_eq!(answers.matches('\n').count(), answers.matches("\r\n").count(), "{answers:?}");
}

#[test]
fn a_programs_slip_needs_force() {
    let player = Player::new();
    for (answer, advice) in [
        ("None", "no answer"),
        ("nan", "no answer"),
        ("undefined", "no answer"),
        ("-Infinity", "no answer"),
        ("[]", "no answer"),
        ("Some(None)", ". Add --force"),
        ("np.int64(1234)", "Send 1234,"),
        ("np.float64(1234.0)", "Send 1234,"),
        ("Some(1234)", "Send 1234,"),
        ("1234n", "Send 1234,"),
        ("1_234", "Send 1234,"),
        ("+1234", "Send 1234,"),
        ("[1234]", "Send 1234,"),
        ("Part 1: 1234", "Send 1234,"),
        ("sum=1234", "Send 1234,"),
        ("Just 1234", "Send 1234,"),
        ("b'abc'", "Send abc,"),
        ("(6, 1)", "Send 6,1,"),
        ("817 925", "Send 817,"),
        ("./day17.py", "file's name"),
        ("day17.py", "file's name"),
    ] {
        let done = finish(player.command("submit 2023 3 1 --").arg(answer), "");
        done.shows(1, &["not sent", advice, "--force"]);
    }
    assert!(player.site.requests().is_empty());
    player.run("submit 2023 3 1 None --force").shows(1, &["None is wrong"]);
}

#[test]
fn answers_of_every_real_shape_are_sent() {
    let answers =
        ["4,6,3", "co,de,ka", "2=-1=0", "EFEYKFRFIJ", "-5", "7,674", "5DB3", "18e47a30", "01100"];
    each(answers, |answer| {
        let player = Player::new();
        player.site.script([verdict(pages::RIGHT)]);
        player.run(&format!("submit 2023 3 1 -- {answer}")).shows(0, &["is right"]);
    });
}

#[test]
fn thousands_are_refused_where_the_part_wants_a_number() {
    let player = with_answers(&wrong("50", "too low"));
    player.run("submit 2023 3 1 7,674").shows(1, &["Send 7674,"]);

    let player = Player::new();
    checkout::bare(&player);
    let samples = "version = 1\n[[sample]]\ntext = 'x'\npart1 = 22\npart2 = '6,1'";
    player.write("y2023/samples/day03.toml", samples);
    player.run("submit 2023 3 1 7,674").shows(1, &["Send 7674,"]);
    player.site.script([verdict(pages::RIGHT)]);
    player.run("submit 2023 3 2 7,674").shows(0, &["is right"]);
}

#[test]
fn a_dash_reads_the_answer_from_standard_input() {
    let player = Player::new();
    for (printed, cause) in [("", "empty"), ("41\n7\n", "several lines"), ("None\n", "no answer")] {
        player.run_with("submit 2023 3 1 -", printed).shows(1, &["not sent", cause]);
    }
    assert!(player.site.requests().is_empty());
    player.run_with("submit 2023 3 1 -", utf16("41\r\n")).shows(0, &["41 is right"]);
}
