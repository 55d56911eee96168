fn main() -> std::process::ExitCode {
    lessons_2025::YEAR.with_damage_tests().test(env!("CARGO_MANIFEST_DIR"))
}
