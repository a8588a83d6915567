//! The `robovac` program.

fn main() -> std::process::ExitCode {
    robovac::unsupported::run()
}
