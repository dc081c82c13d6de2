//! The `zeitnot` binary.

fn main() -> std::process::ExitCode {
    zeitnot::run()
}
