//! `remove`, on workspaces that are never built.

use crate::support::{Player, checkout};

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
    let mut player = with_days(&[1, 2]);
    player.write("y2022/src/day01.rs", "// mine");
    player.run("remove 2022 1").shows(1, &["y2022/src/day01.rs", "--force"]);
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

#[test]
fn a_shared_module_goes_with_its_last_day_and_a_used_day_stays() {
    let player = with_days(&[1, 2, 3]);
    let library = player.read("y2022/src/lib.rs").unwrap();
    player.write(
        "y2022/src/lib.rs",
        library.replace("mod day03;", "mod day03;\n/// Shared.\nmod machine;\nmod spare;"),
    );
    for (file, text) in [
        ("machine.rs", ""),
        ("machine/parts.rs", "use crate::machine::Part;"),
        ("spare.rs", ""),
        ("day01.rs", "use crate::machine::Machine; // unlike day02"),
        ("day02.rs", "use crate::machine;"),
        ("day03.rs", "use crate::{day01::parse};"),
    ] {
        player.write(&format!("y2022/src/{file}"), text);
    }
    checkout::commit(&player);
    player.run("remove 2022 1 --force").shows(1, &["day03.rs uses day01"]);
    player.run("remove 2022 2").shows(0, &[]).never("machine");
    player.run("remove 2022 3").shows(0, &[]);
    player
        .run("remove 2022 1")
        .shows(0, &["Removed y2022/src/machine.rs", "Removed y2022/src/machine\n"]);
    let library = player.read("y2022/src/lib.rs").unwrap();
    assert!(
        library.contains("\n\nmod spare;")
            && !library.contains("machine")
            && !library.contains("day0"),
        "{library}"
    );
}

/// The file size limit kills the command as it rewrites the year's list.
#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_day_listed_and_whole() {
    let player = with_days(&[1]);
    let library = player.read("y2022/src/lib.rs").unwrap() + &"// long\n".repeat(9000);
    player.write("y2022/src/lib.rs", &library);
    let script = "ulimit -c 0; ulimit -f 8; exec \"$0\" remove 2022 1";
    let done = crate::support::player::finish(
        player.program("sh").args(["-c", script, env!("CARGO_BIN_EXE_xtask")]),
        "",
    );
    assert_eq!((done.status, player.read("y2022/src/lib.rs")), (None, Some(library)));
    player.run("remove 2022 1").shows(0, &["day01.rs", "day01.toml"]);
}
