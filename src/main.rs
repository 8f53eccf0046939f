//! The `snake` command.

fn main() -> std::process::ExitCode {
    snake::main()
}
