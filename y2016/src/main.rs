fn main() -> std::process::ExitCode {
    y2016::YEAR.main()
}
