fn main() -> std::process::ExitCode {
    y2023::YEAR.main()
}
