//! No command harms what the user has stored.

use aoc_common::samples;

use crate::support::player::finish;
use crate::support::{COOKIE, Player, Reply, checkout, each};

const ENCRYPTED: &str = "\0GITCRYPT\0\x01\x02 and so on";
const SAMPLES: &str = "y2023/samples/day03.toml";

#[test]
fn a_file_that_cannot_be_read_is_reported_and_stays() {
    let cases = [
        ("day03.html", ENCRYPTED, "read 2023 3", 1, "git-crypt unlock"),
        ("day03.html", ENCRYPTED, "read 2023 3 --refresh", 1, "git-crypt unlock"),
        ("day03.md", ENCRYPTED, "read 2023 3", 0, "git-crypt unlock"),
        ("day03.txt", ENCRYPTED, "fetch 2023 3 --force", 1, "git-crypt unlock"),
        ("day03.txt", ENCRYPTED, "doctor", 1, "git-crypt unlock"),
        ("answers.toml", ENCRYPTED, "submit 2023 3 1 41", 1, "git-crypt unlock"),
        ("day03.html", "\0\x01", "read 2023 3", 1, "binary"),
        ("day03.html", "my notes", "read 2023 3", 1, "move it away"),
        ("day03.md", "\0\x01", "read 2023 3", 0, "binary"),
        ("day03.txt", "\0\x01", "fetch 2023 3", 1, "--force"),
    ];
    each(cases, |(name, content, command, status, cause)| {
        let (player, file) = (Player::new(), format!("inputs/2023/{name}"));
        player.write(&file, content);
        player.run(command).shows(status, &[name, cause]);
        assert_eq!(player.read(&file).unwrap(), content);
    });
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_named_as_one() {
    let cases = [
        ("inputs", &["fetch 2023 3", "read 2023 3", "submit 2023 3 1 41", "verify"][..]),
        ("inputs/2023", &["fetch 2023"]),
        ("inputs/2023/day03.txt", &["fetch 2023 3", "fetch 2023 3 --force"]),
        ("inputs/2023/answers.toml", &["submit 2023 3 1 41"]),
        ("../home/settings.toml", &["stars 2023"]),
    ];
    each(cases, |(link, commands)| {
        let player = Player::new();
        checkout::bare(&player);
        std::fs::create_dir_all(player.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("unmounted/private", player.path(link)).unwrap();
        for command in commands {
            player
                .run(command)
                .shows(1, &["is a dangling link to unmounted/private"])
                .never("space");
        }
        assert!(player.site.requests().is_empty() && player.path(link).is_symlink());
        player.run("doctor").shows(1, &["is a dangling link"]);
    });
}

#[cfg(unix)]
#[test]
fn a_rewrite_keeps_permissions_but_the_cookie_stays_private() {
    use std::os::unix::fs::PermissionsExt;

    let player = Player::new();
    let files = [
        ("inputs/2023/answers.toml", "version = 1", 0o600, 0o600),
        ("inputs/2023/day03.txt", "", 0o666, 0o666),
        ("../home/settings.toml", "version = 1", 0o640, 0o640),
        ("../home/session", "abcd", 0o644, 0o600),
    ];
    for (name, text, mode, _) in files {
        std::fs::set_permissions(player.write(name, text), PermissionsExt::from_mode(mode))
            .unwrap();
    }
    for command in ["submit 2023 3 1 41", "fetch 2023 3", "login --contact me"] {
        player.run_with(command, COOKIE).shows(0, &[]);
    }
    for (name, text, _, mode) in files {
        assert_ne!(player.read(name).unwrap(), text);
        assert_eq!(
            player.path(name).metadata().unwrap().permissions().mode() & 0o777,
            mode,
            "{name}"
        );
    }
}

#[test]
fn a_changed_value_keeps_its_comment() {
    let player = Player::new();
    checkout::bare(&player);
    player.write("y2023/src/day03.rs", "");
    let files = [
        ("inputs/2023/answers.toml", "[day03]\npart1", "submit 2023 3 1 41"),
        ("../home/settings.toml", "contact", "login --contact 41"),
        (SAMPLES, "[[sample]]\ntext = 'x'\npart1", "samples 2023 3 --text x --part1 41"),
    ];
    for (name, key, command) in files {
        player.write(name, format!("version = 1\n# above\n{key} = \"\"  # beside\n"));
        player.run_with(command, COOKIE).shows(0, &[]);
        assert_eq!(
            player.read(name).unwrap(),
            format!("version = 1\n# above\n{key} = \"41\"  # beside\n")
        );
    }
}

#[test]
fn samples_saved_at_once_are_all_kept() {
    let player = Player::new();
    checkout::bare(&player);
    player.write("y2023/src/day03.rs", "");
    each(1..=12, |n| {
        finish(&mut player.command(&format!("samples 2023 3 --text {n}")), "").shows(0, &[]);
    });
    assert_eq!(samples::parse(&player.read(SAMPLES).unwrap()).unwrap().len(), 12);
}

#[test]
fn a_new_year_that_fails_leaves_no_folder() {
    let player = Player::anonymous();
    checkout::bare(&player);
    player.write("xtask/templates/day.rs.tmpl", "\0");
    player.run("new 2022 1").shows(1, &["day.rs.tmpl"]);
    assert!(!player.path("y2022").exists());

    // The file size limit kills the command as it writes the day, after the rest of the crate.
    #[cfg(unix)]
    {
        player.write("xtask/templates/day.rs.tmpl", "// long\n".repeat(9000));
        let script = "ulimit -c 0; ulimit -f 8; exec \"$0\" new 2022 1";
        let done =
            finish(player.program("sh").args(["-c", script, env!("CARGO_BIN_EXE_xtask")]), "");
        assert!(done.status.is_none() && !player.path("y2022").exists());
        player.run("new 2022 2").shows(0, &["y2022/Cargo.toml"]);
        assert!(!player.path("y2022/samples/day01.toml").exists());
    }
}

#[test]
fn a_cookie_in_the_wrong_place_is_neither_shown_nor_sent() {
    // Every run checks that its output lacks the cookie.
    each(
        ["session = #", "session = '#'", "#", "# = 1", "contact = '#'", "ca_cert = '#'"],
        |line| {
            let mut player = Player::new();
            player.unset("AOC_CA_CERT").write(
                "../home/settings.toml",
                format!("version = 1\n{}\n", line.replace('#', COOKIE)),
            );
            player.run("doctor").shows(1, &["problem"]);
            player.run("fetch 2023 3").shows(1, &[]);
            player.run(&format!("fetch {COOKIE}")).shows(2, &["never an argument"]);
            assert!(player.site.requests().is_empty());
        },
    );
}

#[test]
fn logout_finds_what_an_interrupted_login_left() {
    let player = Player::anonymous();
    let others = [".tmpkeep", ".tmpAb12Cd", ".xtask-draft-notes"].map(|it| format!("../home/{it}"));
    for command in ["login", "logout"] {
        player.write("../home/.xtask-draftAb12Cd", format!("{COOKIE}\n"));
        for other in &others {
            player.write(other, "");
        }

        player.run_with(command, COOKIE).shows(0, &[]);
        assert_eq!(player.read("../home/.xtask-draftAb12Cd"), None);
        assert!(others.iter().all(|other| player.path(other).exists()), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn logout_empties_a_cookie_behind_a_link_and_nothing_else() {
    let player = Player::anonymous();
    let target = player.write("../vault/cookie", COOKIE);
    std::fs::create_dir(player.path("../home")).unwrap();
    std::os::unix::fs::symlink(target, player.path("../home/session")).unwrap();

    player.run("logout").shows(0, &["forgotten"]);
    assert_eq!(player.read("../vault/cookie").unwrap(), "");
    player.run("logout").shows(0, &["No cookie"]);
    player.run_with("login", COOKIE).shows(0, &[]);
    assert_eq!(player.read("../vault/cookie").unwrap().trim(), COOKIE);

    player.write("../vault/cookie", "my notes");
    player.run("logout").shows(1, &["not a cookie"]);
    assert_eq!(player.read("../vault/cookie").unwrap(), "my notes");
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let cases = [
        ("inputs/2023/day03.txt", "fetch 2023 3 --force"),
        ("inputs/2023/answers.toml", "submit 2023 3 1 41"),
        (SAMPLES, "samples 2023 3 --text x --part1 41"),
        ("y2023/src/lib.rs", "new 2023 4"),
        ("y2023/src/lib.rs", "remove 2023 3"),
    ];
    each(cases, |(file, command)| {
        let player = Player::new();
        checkout::bare(&player);
        player.run("new 2023 3").shows(0, &[]);
        player.write("inputs/2023/answers.toml", "version = 1");
        let before = player.read(file);

        let mut permissions = player.path(file).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(player.path(file), permissions).unwrap();

        player.run(command).shows(1, &[file, "read-only"]);
        assert_eq!(player.read(file), before);
        assert!(player.read("y2023/src/day03.rs").is_some(), "{command}");
        assert!(player.read("y2023/src/day04.rs").is_none(), "{command}");
    });
}

#[test]
fn a_block_page_that_echoes_the_cookie_is_no_input() {
    each([COOKIE.to_owned(), COOKIE[..40].to_uppercase()], |echo| {
        let player = Player::new();
        player.site.script([Reply::text(200, format!("Blocked.\nCookie: session={echo}\n"))]);
        player.run("fetch 2023 3").shows(1, &["was not saved"]);
        assert_eq!(player.read("inputs/2023/day03.txt"), None);
    });
}
