//! The `mazesnake` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    mazesnake::cli::main(cfg_select! {
        feature = "app" => Some(mazesnake::app::open),
        _ => None,
    })
}

/// In a browser the page calls the library's `run`, and a worker its `serve`.
#[cfg(target_arch = "wasm32")]
fn main() {
    use mazesnake as _;
}
