fn main() -> std::process::ExitCode {
    lessons_2024::YEAR.with_damage_tests().with_any_text_on(3).test(env!("CARGO_MANIFEST_DIR"))
}
