fn main() -> std::process::ExitCode {
    y2023::YEAR.with_damage_tests().test(env!("CARGO_MANIFEST_DIR"))
}
