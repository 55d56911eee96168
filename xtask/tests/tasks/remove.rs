//! `remove`, on workspaces that are never built.

use crate::support::player::finish;
use crate::support::{Player, checkout, each};

const LIBRARY: &str = "y2022/src/lib.rs";
const MANIFEST: &str = "y2022/Cargo.toml";

fn with_days(days: &[u8]) -> Player {
    let player = Player::anonymous();
    checkout::bare(&player);
    for day in days {
        player.run(&format!("new 2022 {day}")).shows(0, &[]).never("afresh");
    }
    player
}

#[test]
fn an_untouched_scaffold_needs_no_git_and_inputs_stay() {
    let player = with_days(&[1]);
    let library = player.read("y2022/src/lib.rs");
    player.write("inputs/2022/day02.txt", "mine");
    player.run("new 2022 2").shows(0, &[]);
    player
        .run("remove 2022 2")
        .shows(0, &["Removed y2022/src/day02.rs", "Removed y2022/samples/day02.toml"]);
    player.run("remove 2022 2").shows(1, &["nothing of 2022 day 2"]);
    player.run("remove 2022 1").shows(0, &["Changed y2022/src/lib.rs"]);
    player.run("new 2022 1").shows(0, &[]);
    assert_eq!(player.read("y2022/src/lib.rs"), library);
    player.run("remove 2022").shows(0, &["Removed y2022\n"]);
    assert!(!player.path("y2022").exists() && player.read("inputs/2022/day02.txt").is_some());
    player.run("remove 2022 26").shows(2, &["no day 26"]);
}

#[test]
fn work_that_git_lacks_needs_force() {
    if checkout::lacks_git() {
        return;
    }
    let mut player = with_days(&[1, 2]);
    player.write("y2022/src/day01.rs", "// mine");
    player.run("remove 2022 1").shows(1, &["y2022/src/day01.rs", "--force"]);
    player.write("y2022/package.json", "{}");
    player.write(".gitignore", "*.log\nnode_modules");
    checkout::commit(&player);
    player.write("y2022/src/day02.rs", "// changed since");
    player.write("y2022/notes.log", "ignored, but mine");
    player.write("y2022/node_modules/left", "by a build");
    player
        .run("remove 2022")
        .shows(1, &["day02.rs", "notes.log"])
        .never("day01")
        .never("node_modules");
    player.run("remove 2022 1").shows(0, &[]);

    player.write("y2022/data/2022/day01.txt", "mine");
    player
        .set("AOC_INPUTS", "y2022/data")
        .run("remove 2022 --force")
        .shows(1, &["your inputs are inside"]);
    player.unset("AOC_INPUTS").run("remove 2022 --force").shows(0, &["Removed y2022"]);
}

fn edit(player: &Player, file: &str, old: &str, new: &str) {
    let text = player.read(file).unwrap();
    assert!(text.contains(old), "{text}");
    player.write(file, text.replace(old, new));
}

#[test]
fn an_edit_that_git_is_told_to_overlook_is_still_work() {
    if checkout::lacks_git() {
        return;
    }
    let settings = [
        "update-index --assume-unchanged y2022/src/day01.rs",
        "update-index --skip-worktree y2022/src/day01.rs",
        "-c core.ignoreStat=true add --renormalize y2022/src/day01.rs",
    ];
    each(settings, |setting| {
        let player = with_days(&[1]);
        checkout::commit(&player);
        finish(player.program("git").args(setting.split(' ')), "").shows(0, &[]);
        player.write("y2022/src/day01.rs", "// mine");
        player.run("remove 2022 1").shows(1, &["y2022/src/day01.rs", "--force"]);
    });
}

#[test]
fn what_stands_beside_a_days_lines_is_not_lost() {
    if checkout::lacks_git() {
        return;
    }
    let player = with_days(&[1, 2]);
    checkout::commit(&player);
    edit(&player, LIBRARY, "mod day01;", "/// My notes.\nmod day01; mod mine; // for later");
    edit(&player, LIBRARY, "day01::DAY,", "day01::DAY, // slow");
    player.run("remove 2022 1").shows(1, &[LIBRARY, "--force"]);

    checkout::commit(&player);
    player.run("remove 2022 1").shows(0, &[]);
    let library = player.read(LIBRARY).unwrap();
    assert!(library.contains("\n\nmod mine; // for later\nmod day02;"), "{library}");
    assert!(library.contains("    // slow\n    day02::DAY,"), "{library}");
}

/// Days 1 and 2 share a module, and day 2 has a benchmark.
fn with_extras() -> Player {
    let player = with_days(&[1, 2, 3]);
    edit(&player, LIBRARY, "mod day03;", "mod day03;\n/// Shared.\nmod machine;\nmod spare;");
    for file in ["src/machine.rs", "src/machine/parts.rs", "src/spare.rs", "benches/day02.rs"] {
        player.write(&format!("y2022/{file}"), "");
    }
    let manifest = "[package.metadata.serves]\n'src/machine.rs' = [1, 2]\n\n\
                    [[bench]]\nname = 'day02'\n\n[lints]\nworkspace = true\n";
    player.write(MANIFEST, manifest.replace('\n', "\r\n"));
    checkout::commit(&player);
    player
}

#[test]
fn a_shared_module_goes_with_its_last_day() {
    if checkout::lacks_git() {
        return;
    }
    let player = with_extras();
    player.run("remove 2022 2").shows(0, &["benches/day02.rs"]).never("machine");
    let manifest = player.read(MANIFEST).unwrap();
    assert!(manifest.ends_with("= [1]\r\n\r\n[lints]\r\nworkspace = true\r\n"), "{manifest:?}");

    player.run("new 2022 2").shows(0, &[]);
    player.run("remove 2022 1").shows(0, &["src/machine.rs", "Removed y2022/src/machine\n"]);
    let library = player.read(LIBRARY).unwrap();
    assert!(library.contains("mod day03;\nmod spare;"), "{library}");
}

#[test]
fn its_own_edits_are_no_reason_to_refuse() {
    if checkout::lacks_git() {
        return;
    }
    let player = with_extras();
    player.run("remove 2022 2").shows(0, &[]);
    player.run("new 2022 4").shows(0, &[]);

    edit(&player, LIBRARY, "mod day04;", "mod day04; mod mine;");
    player.run("remove 2022").shows(1, &[LIBRARY]).never(MANIFEST);
    edit(&player, LIBRARY, " mod mine;", "");
    player.run("remove 2022").shows(0, &["Removed y2022"]);
}

#[test]
fn a_year_that_another_depends_on_stays() {
    let player = with_days(&[1]);
    player.write(
        "y2021/Cargo.toml",
        "[dependencies]\nold = { package = 'y2022', path = '../y2022' }",
    );
    player.run("remove 2022").shows(1, &["y2021/Cargo.toml uses y2022"]);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_never_leaves_half_a_removal() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let player = with_days(&[1]);
    let program = player.path("../xtask");
    finish(player.program("cp").arg(env!("CARGO_BIN_EXE_xtask")).arg(&program), "").shows(0, &[]);
    // Root may write anywhere, so then the folder is handed to the user `nobody`.
    let is_root = program.metadata().unwrap().uid() == 0;
    if is_root {
        finish(player.program("chown").args(["-R", "65534", ".."]), "").shows(0, &[]);
    }
    let run = |args: &str| {
        let mut command = player.program(&program);
        if is_root {
            command.uid(65534);
        }
        finish(command.args(args.split(' ')), "")
    };
    let read_only = std::fs::Permissions::from_mode(0o555);
    std::fs::set_permissions(player.path("y2022/samples"), read_only).unwrap();

    let library = player.read(LIBRARY);
    run("remove 2022 1").shows(1, &["nothing is removed", "day01.toml", "read-only"]);
    assert_eq!(player.read(LIBRARY), library);

    run("remove 2022").shows(0, &["Removed y2022"]);
    assert_eq!(names_in(&player, "", "trash"), 0);
}

#[cfg(unix)]
fn names_in(player: &Player, folder: &str, part: &str) -> usize {
    let entries = player.path(folder).read_dir().unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.contains(part)).count()
}

/// The file size limit kills the command as it rewrites the year's list.
#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_day_listed_and_whole() {
    if checkout::lacks_git() {
        return;
    }
    let player = with_days(&[1]);
    let library = player.read("y2022/src/lib.rs").unwrap() + &"// long\n".repeat(9000);
    player.write("y2022/src/lib.rs", &library);
    player.write(".gitignore", include_str!("../../../.gitignore"));
    checkout::commit(&player);
    let script = "ulimit -c 0; ulimit -f 8; exec \"$0\" remove 2022 1";
    let done = finish(player.program("sh").args(["-c", script, env!("CARGO_BIN_EXE_xtask")]), "");
    assert_eq!((done.status, player.read("y2022/src/lib.rs")), (None, Some(library)));
    assert_eq!(finish(player.program("git").args(["status", "--porcelain"]), "").out, "");

    player.run("remove 2022 1").shows(0, &["day01.rs", "day01.toml"]);
    assert_eq!(names_in(&player, "y2022/src", ".xtask"), 0);
}

#[test]
fn only_what_a_build_can_make_again_goes_unasked() {
    let player = with_days(&[1]);
    for folder in ["py", "node_modules", "target"] {
        player.write(&format!("y2022/{folder}/CACHEDIR.TAG"), "");
        player.write(&format!("y2022/{folder}/day1.py"), "# mine");
    }
    let refused = player.run("remove 2022");
    refused.shows(1, &["py/day1.py", "node_modules/day1.py", "--force"]).never("target");
}

#[test]
fn what_git_complains_of_is_shown() {
    if checkout::lacks_git() {
        return;
    }
    let mut player = with_days(&[1]);
    player.write("y2022/src/day01.rs", "// mine");
    checkout::commit(&player);

    player.set("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1").set("GIT_CONFIG_NOSYSTEM", "1");
    player.set("LC_ALL", "C");
    player.run("remove 2022 1").shows(1, &["dubious ownership", "safe.directory"]).never("--force");
}

/// The stand-in for cargo stops the command while that checks what is left of the year.
#[cfg(unix)]
#[test]
fn a_signal_takes_the_removal_back() {
    each(["INT", "TERM", "HUP"], |signal| {
        let mut player = with_days(&[1, 2]);
        player.write("y2022/src/day02.rs", "// unlike day01");
        let library = player.read(LIBRARY);

        // `cargo check` becomes `sh check`.
        player.write("check", format!("kill -{signal} $PPID"));
        player.set("CARGO", "sh").run("remove 2022 1").shows(1, &["nothing is removed"]);
        assert_eq!(player.read(LIBRARY), library);
        assert!(player.read("y2022/src/day01.rs").is_some());
    });
}
