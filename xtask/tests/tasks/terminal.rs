//! The prompts, on a real pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::support::{COOKIE, INPUT, Player, checkout};

fn start(player: &Player, args: &str) -> PtySession {
    let mut command = player.command(args);
    command.env("TERM", "xterm").env("NO_COLOR", "1");
    spawn_command(command, Some(60_000)).unwrap()
}

fn reply(terminal: &mut PtySession, question: &str, answer: &str) {
    terminal.exp_string(question).unwrap();
    terminal.send_line(answer).unwrap();
}

#[test]
fn fetch_asks_for_a_missing_cookie_and_a_contact() {
    let player = Player::anonymous();
    let mut terminal = start(&player, "fetch 2023 7");
    terminal.exp_string("developer tools").unwrap();
    reply(&mut terminal, "(hidden): ", COOKIE);
    reply(&mut terminal, "(Enter for none): ", "the owner");
    assert!(terminal.exp_eof().unwrap().contains("Logged in as Test Player"));
    assert_eq!(player.read("inputs/2023/day07.txt").unwrap(), INPUT);
    assert!(player.read("../home/settings.toml").unwrap().contains("contact = \"the owner\""));
}

#[test]
fn a_back_fill_draws_a_progress_bar() {
    let player = Player::new();
    for day in 3..=12 {
        player.write(&format!("inputs/2025/day{day:02}.txt"), "mine");
    }
    assert!(start(&player, "fetch 2025").exp_eof().unwrap().contains("1/2 2025 day 2"));
}

#[test]
fn a_guessed_answer_needs_a_yes() {
    let player = Player::new();
    checkout::bare(&player);
    player.write("y2023/src/day03.rs", "");
    let mut terminal = start(&player, "samples 2023 3");
    for (block, answer) in [("2", "n"), ("1", "Yes"), ("2", "")] {
        reply(&mut terminal, "(Enter to finish): ", block);
        reply(&mut terminal, "(y for 9, Enter for none): ", answer);
    }
    reply(&mut terminal, "(Enter to finish): ", "");
    terminal.exp_eof().unwrap();
    let saved =
        aoc_common::samples::parse(&player.read("y2023/samples/day03.toml").unwrap()).unwrap();
    assert_eq!(
        saved.into_iter().map(|sample| sample.expected).collect::<Vec<_>>(),
        [[None, None], [Some("9".into()), None]]
    );
}
