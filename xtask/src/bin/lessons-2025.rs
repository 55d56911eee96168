fn main() -> std::process::ExitCode {
    lessons_2025::YEAR.main()
}
