fn main() -> std::process::ExitCode {
    y2023::YEAR.test(env!("CARGO_MANIFEST_DIR"))
}
