//! The `cpc16` program.

fn main() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
