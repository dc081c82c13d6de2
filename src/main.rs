//! The `zeitnot` binary.

use std::{
    backtrace::Backtrace,
    env,
    io::{self, Write},
    panic::{self, PanicHookInfo},
    process::ExitCode,
};

fn main() -> ExitCode {
    panic::set_hook(Box::new(report_panic));
    zeitnot::run(env::args_os().skip(1), &mut io::stdout())
}

/// Prints one line in place of a backtrace, which is of no use to a player. `ZEITNOT_BACKTRACE` adds one.
fn report_panic(panic: &PanicHookInfo) {
    let place = panic.location().map_or(String::new(), |place| {
        format!(" ({}:{})", place.file().rsplit(['/', '\\']).next().unwrap_or_default(), place.line())
    });
    let cause = panic.payload_as_str().unwrap_or("no cause was given").replace(char::is_control, " ");
    writeln!(io::stderr(), "zeitnot: stopped by a bug: {cause}{place}. What was saved is safe; try zeitnot resume")
        .ok();
    if env::var_os("ZEITNOT_BACKTRACE").is_some() {
        writeln!(io::stderr(), "{}", Backtrace::force_capture()).ok();
    }
}
