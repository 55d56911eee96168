//! Every day, on your input or else its sample. Cargo passes `--bench` to the year's own runner.

fn main() -> std::process::ExitCode {
    y2023::YEAR.main()
}
