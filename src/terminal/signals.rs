//! Holds back SIGINT, SIGTERM and SIGHUP for as long as it takes to save the game.

use std::{
    ffi::c_int,
    sync::{
        Arc, LazyLock, Mutex, PoisonError, Weak,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: [c_int; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];
/// Stands for Ctrl-C in the line editor, which gets it as a key and not as a signal.
const CTRL_C_KEY: usize = usize::MAX;
/// The line editor asks the terminal to mark pasted text. A program that is started next may not expect the marks.
#[cfg(unix)]
const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l";
/// A process that is stuck, for instance on a full pipe, is ended this long after the signal all the same.
const GRACE: Duration = Duration::from_secs(10);

struct Handlers {
    /// While this is set, the signals end the process at once, as they would with no handler.
    are_fatal: Arc<AtomicBool>,
    /// The number of the signal that has come, or 0.
    caught: Arc<AtomicUsize>,
    guard: Mutex<Weak<Guard>>,
}

static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let (are_fatal, caught) = (Arc::new(AtomicBool::new(true)), Arc::default());
    for signal in SIGNALS {
        // Without a handler, the signal ends the process and the last autosave stands.
        flag::register_conditional_default(signal, Arc::clone(&are_fatal)).ok();
        flag::register_usize(signal, Arc::clone(&caught), signal as usize).ok();
    }
    Handlers { are_fatal, caught, guard: Mutex::default() }
});

/// While one of these exists, a signal is only noted. Dropping the last one then ends the process by that signal.
///
/// Its owner polls [`Self::has_signal`], saves, and drops it.
pub struct SignalGuard(#[expect(dead_code, reason = "it is kept for its Drop")] Arc<Guard>);

struct Guard {
    /// The line editor leaves the terminal without echo if the process ends while it reads.
    #[cfg(unix)]
    terminal_mode: Option<rustix::termios::Termios>,
}

impl SignalGuard {
    pub fn new() -> Self {
        let mut current = HANDLERS.guard.lock().unwrap_or_else(PoisonError::into_inner);
        Self(current.upgrade().unwrap_or_else(|| {
            let guard = Arc::new(Guard {
                #[cfg(unix)]
                terminal_mode: rustix::termios::tcgetattr(std::io::stdin()).ok(),
            });
            *current = Arc::downgrade(&guard);
            HANDLERS.are_fatal.store(false, SeqCst);
            let watched = current.clone();
            std::thread::spawn(move || watch(&watched));
            guard
        }))
    }

    pub fn has_signal(&self) -> bool {
        HANDLERS.caught.load(SeqCst) != 0
    }
}

/// Treats Ctrl-C in the line editor like a signal.
pub(super) fn note_ctrl_c() {
    HANDLERS.caught.store(CTRL_C_KEY, SeqCst);
}

fn watch(guard: &Weak<Guard>) {
    while guard.strong_count() > 0 {
        let has_signal = HANDLERS.caught.load(SeqCst) != 0;
        std::thread::sleep(GRACE);
        if let Some(guard) = guard.upgrade().filter(|_| has_signal) {
            guard.exit_if_signalled();
        }
    }
}

impl Guard {
    fn exit_if_signalled(&self) {
        let caught = HANDLERS.caught.load(SeqCst);
        if caught == 0 {
            return;
        }
        #[cfg(unix)]
        if let Some(mode) = &self.terminal_mode {
            use rustix::{process::getpgrp, termios};
            // A job in the background would be stopped for touching the terminal.
            if termios::tcgetpgrp(std::io::stdin()) == Ok(getpgrp()) {
                termios::tcsetattr(std::io::stdin(), termios::OptionalActions::Now, mode).ok();
                if termios::isatty(std::io::stdout()) {
                    rustix::io::write(std::io::stdout(), END_BRACKETED_PASTE).ok();
                }
            }
        }
        if caught != CTRL_C_KEY {
            low_level::emulate_default_handler(caught as c_int).ok();
        }
        std::process::exit(128 + consts::SIGINT);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        HANDLERS.are_fatal.store(true, SeqCst);
        self.exit_if_signalled();
    }
}
