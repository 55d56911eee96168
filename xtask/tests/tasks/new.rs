use crate::support::{INPUT, Player, Reply, checkout, pages};

#[test]
fn offline_it_scaffolds_and_a_rerun_adds_only_what_is_missing() {
    let mut player = Player::anonymous();
    checkout::bare(&player);
    player
        .run("new 2022 5")
        .shows(0, &["y2022/Cargo.toml", "not fetched", "cargo xtask fetch 2022 5"]);
    assert!(player.read("y2022/src/day05.rs").unwrap().contains("title: \"Day 5\""));

    player.write("y2022/src/day05.rs", "// mine");
    std::fs::remove_file(player.path("y2022/samples/day05.toml")).unwrap();
    let library = player.read("y2022/src/lib.rs");
    player
        .set("AOC_SESSION", crate::support::COOKIE)
        .run("new 2022 5")
        .shows(0, &["Saved", "day05.toml"])
        .never("day05.rs");
    assert_eq!(player.read("y2022/src/day05.rs").unwrap(), "// mine");
    assert_eq!(
        (player.read("y2022/src/lib.rs"), player.read("inputs/2022/day05.txt")),
        (library, Some(INPUT.into()))
    );
    player
        .run("new 2022 5")
        .shows(0, &["Already there: y2022/src/day05.rs", "cargo xtask remove 2022 5"]);
    assert_eq!(player.site.requests().len(), 1);
}

#[test]
fn days_are_listed_in_order_whatever_the_line_ends() {
    let player = Player::anonymous();
    checkout::bare(&player);
    player.run("new 2025 7").shows(0, &[]);
    player
        .write("y2025/src/lib.rs", player.read("y2025/src/lib.rs").unwrap().replace('\n', "\r\n"));
    for day in [12, 2, 9] {
        player.run(&format!("new 2025 {day}")).shows(0, &["lib.rs"]);
    }
    let library = player.read("y2025/src/lib.rs").unwrap();
    for line in ["mod day#;\r\n", "    day#::DAY,\r\n"] {
        assert!(
            library.contains(&["02", "07", "09", "12"].map(|day| line.replace('#', day)).concat()),
            "{library}"
        );
    }
    let last = player.read("y2025/src/day12.rs").unwrap();
    assert!(last.contains("parts: 1") && !last.contains("part2"));

    player.write("y2025/src/lib.rs", "// rearranged");
    player.run("new 2025 3").shows(1, &["by hand"]);
    assert_eq!(player.read("y2025/src/lib.rs").unwrap(), "// rearranged");
}

#[test]
fn the_checkouts_template_is_used_and_a_title_stays_a_string() {
    let player = Player::new();
    checkout::bare(&player);
    player.write("xtask/templates/day.rs.tmpl", "// {{year}}/{{dd}}\r\n{{title}}\r\n");
    player.write("inputs/2023/day03.txt", "mine");
    let title = r#"A "B" \ {{day}} }; fn x() {}"#;
    player.site.script([Reply::html(pages::page(
        true,
        &pages::puzzle(0).replace("Lantern Ledger", title),
    ))]);
    player.run("new 2023 3").shows(0, &[]);
    assert_eq!(
        player.read("y2023/src/day03.rs").unwrap(),
        concat!("// 2023/03\n", r#""A \"B\" \\ {{day}} }; fn x() {}""#, "\n")
    );
}

#[test]
fn a_day_in_a_folder_of_its_own_is_there_already() {
    let player = Player::anonymous();
    checkout::bare(&player);
    player.run("new 2022 5").shows(0, &[]);
    player.write("y2022/src/day06/mod.rs", "// mine");

    player.run("new 2022 6").shows(0, &["has a solver already"]);
    assert_eq!(player.read("y2022/src/day06.rs"), None);
    player.run("samples 2022 6 --text 1 --part1 2").shows(0, &["day06/mod.rs"]);
}

#[test]
fn an_own_day_takes_the_lessons_place_in_the_list() {
    let player = Player::anonymous();
    checkout::bare(&player);
    let library = |modules: &str, days: &[&str]| {
        let entries: String = days.iter().map(|day| format!("    {day},\n")).collect();
        format!("{modules}pub const YEAR: Year = Year::new(2023, &[\n{entries}]);\n")
    };
    let [one, two, twelve] = [1, 2, 12].map(|day| format!("lessons_2023::YEAR.lesson({day})"));
    player.write("y2023/src/lib.rs", library("", &[&one, &two, &twelve]));
    let is = |expected: String| assert_eq!(player.read("y2023/src/lib.rs").unwrap(), expected);

    player.run("samples 2023 1 --text 1").shows(1, &["is the lesson's", "new 2023 1"]);
    player.run("new 2023 1").shows(0, &[]).never("afresh");
    is(library("mod day01;\n\n", &["day01::DAY", &two, &twelve]));
    player.run("remove 2023 2").shows(0, &[]);
    is(library("mod day01;\n\n", &["day01::DAY", &twelve]));
    player.run("new 2023 2").shows(0, &[]);
    is(library("mod day01;\nmod day02;\n\n", &["day01::DAY", "day02::DAY", &twelve]));
}
