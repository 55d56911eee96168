use crate::support::{COOKIE, Player, Reply, checkout, each, pages, utf16};

const CACHE: &str = "../home/session";

#[test]
fn it_is_taken_however_it_was_pasted() {
    let texts = [
        "#",
        " #\r\n",
        "\u{feff}#\n",
        "session=#",
        "session=#;",
        "\"#\"",
        "'session=#'",
        "session:\"#\"",
        "Cookie: _ga=GA1.2; session=#; x=1",
        "cookie:session=\"#\"",
    ];
    let mut forms: Vec<Vec<u8>> = texts.map(|text| text.replace('#', COOKIE).into()).into();
    forms.push(utf16(&format!("{COOKIE}\r\n")));
    each(forms, |form| {
        let player = Player::anonymous();
        player.run_with("login", &form).shows(0, &["Logged in as Test Player\n"]);
        assert_eq!(player.read(CACHE).unwrap().trim(), COOKIE);
        player.write(CACHE, &form);
        player.run("fetch 2023 7").shows(0, &["Saved"]);
    });
}

#[test]
fn what_is_not_hex_is_refused_unseen() {
    let mut player = Player::anonymous();
    player
        .run_with("login", "hunter2")
        .shows(1, &["only hex digits", "developer tools"])
        .never("hunter2");
    player.run_with("login", format!("{COOKIE}\r\nX-Other: 1")).shows(1, &["only hex digits"]);
    player.run_with("login", "\n").shows(1, &["is empty"]);
    player.run(&format!("login {COOKIE}")).shows(2, &["takes no argument"]);
    player.run("fetch 2023 7").shows(1, &["no session cookie", "xtask login"]);
    player
        .set("AOC_SESSION", "hunter2")
        .run("fetch 2023 7")
        .shows(1, &["AOC_SESSION"])
        .never("hunter2");
    assert!(player.site.requests().is_empty());
}

#[test]
fn a_rejected_one_does_not_replace_a_good_one() {
    let player = Player::anonymous();
    player.run_with("login", COOKIE).shows(0, &["cached in"]);
    player.run_with("login", "abcdef").shows(1, &["rejected the cookie that you gave"]);
    player.site.script([Reply::html("<html>Welcome to the hotel</html>")]);
    player.run_with("login", "abcdef").shows(1, &["not a page of the site"]).never("rejected");
    assert_eq!(player.read(CACHE).unwrap().trim(), COOKIE);

    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(player.path(CACHE).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    player.run("logout").shows(0, &["forgotten"]);
    player.run("logout").shows(0, &["No cookie"]);
    player.run("fetch 2023 7").shows(1, &["no session cookie"]);
}

#[test]
fn a_name_is_shown_as_text() {
    let player = Player::anonymous();
    player.site.script([Reply::html(
        pages::page(false, "")
            .replace("<header>", "<header><div class=\"user\">a&lt;b\x1b[2J\n c</div>"),
    )]);
    player.run_with("login", COOKIE).shows(0, &["Logged in as a<b[2J c\n"]);
}

#[test]
fn a_rejection_names_the_source_and_what_it_hides() {
    let mut player = Player::new();
    player.write(CACHE, "cccc");
    player.set("AOC_SESSION", "aaaa").set("ADVENT_OF_CODE_SESSION", "bbbb");
    player
        .run("fetch 2023 7")
        .shows(1, &["rejected the cookie in AOC_SESSION", "is hiding the cookie"]);
    player
        .set("AOC_SESSION", "")
        .run("doctor")
        .shows(1, &["ADVENT_OF_CODE_SESSION, which is hiding", "TLS is verified, but"]);
    player.site.script([Reply::redirect("/2023/auth/login")]);
    player
        .unset("ADVENT_OF_CODE_SESSION")
        .run("fetch 2023 7")
        .shows(1, &["rejected the cached cookie", "home/session"]);
    for (request, sent) in player.site.requests().iter().zip(["aaaa", "bbbb", "cccc"]) {
        assert!(request.head.contains(&format!("session={sent}\r\n")));
    }
}

/// On Windows no variable moves the user's folders, so this would touch the real ones.
#[cfg(unix)]
#[test]
fn other_tools_files_come_last_and_never_under_aoc_home() {
    let mut player = Player::anonymous();
    player.write("../user/.config/aocd/token", COOKIE);
    player.run("doctor").shows(1, &["no session cookie"]);
    player.unset("AOC_HOME").run("doctor").shows(0, &["aocd's cookie"]);
    player.write("../user/.adventofcode.session", "abcd\n");
    player.run("fetch 2023 7").shows(1, &["rejected aoc-cli's cookie"]);
    player.run_with("login", COOKIE).shows(0, &["/user/"]);
    player.run("logout").shows(0, &["aoc-cli's cookie", "still in use"]);
}

#[test]
fn it_is_never_cached_inside_the_repository() {
    let mut player = Player::anonymous();
    checkout::bare(&player);
    player
        .set("AOC_HOME", "secrets/aoc")
        .run_with("login", COOKIE)
        .shows(1, &["inside the repository"]);
    assert!(!player.path("secrets").exists());
}

#[test]
fn damaged_settings_are_reported_and_kept() {
    let player = Player::anonymous();
    player.write("../home/settings.toml", "version = 1\ncontact = 5");
    player.run_with("login", COOKIE).shows(1, &["settings.toml is damaged"]);
    assert!(player.read("../home/settings.toml").unwrap().ends_with("= 5"));
}
