fn main() -> std::process::ExitCode {
    y2016::YEAR.test(env!("CARGO_MANIFEST_DIR"))
}
