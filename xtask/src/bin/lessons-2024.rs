fn main() -> std::process::ExitCode {
    lessons_2024::YEAR.main()
}
