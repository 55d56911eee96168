fn main() -> std::process::ExitCode {
    lessons_2016::YEAR.main()
}
