fn main() -> std::process::ExitCode {
    cpc16::main()
}
