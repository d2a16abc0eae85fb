//! The `mazesnake` program.

fn main() -> std::process::ExitCode {
    mazesnake::cli::main()
}
