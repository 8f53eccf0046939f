//! The `snake` command.

// Windows would otherwise open a console behind the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    // That also cuts it off from the terminal that it was started in, if there is one.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    snake::main()
}
