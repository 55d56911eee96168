fn main() -> std::process::ExitCode {
    lessons_2023::YEAR.main()
}
