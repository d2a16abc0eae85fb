//! Signals that end the program wait until no half-written file would be left behind.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static SIGNALS: LazyLock<Signals> = LazyLock::new(Signals::install);

struct Signals {
    holds: Mutex<usize>,
    /// While there is no hold, a signal does what it always does.
    is_free: Arc<AtomicBool>,
    /// The signal that is waiting, or 0.
    caught: Arc<AtomicUsize>,
    stop: Arc<AtomicBool>,
}

impl Signals {
    fn install() -> Self {
        let is_free = Arc::new(AtomicBool::new(true));
        let signals = Self { holds: Mutex::new(0), is_free, caught: Arc::default(), stop: Arc::default() };
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            flag::register_usize(signal, signals.caught.clone(), signal as usize)
                .and(flag::register(signal, signals.stop.clone()))
                .and(flag::register_conditional_default(signal, signals.is_free.clone()))
                .expect("these signals can be caught");
        }
        signals
    }
}

/// `nohup` takes the output off the terminal, and a handler would undo its protection.
fn hangup() -> Option<i32> {
    #[cfg(unix)]
    let signal = Some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let signal = None;
    signal.filter(|_| io::stdout().is_terminal() || io::stderr().is_terminal())
}

/// Runs `work`, and only then obeys a signal that came meanwhile.
pub fn postponed<T>(work: impl FnOnce() -> T) -> T {
    hold();
    let outcome = work();
    let mut holds = SIGNALS.holds.lock().expect("nothing panics under the lock");
    *holds -= 1;
    if *holds == 0 {
        SIGNALS.is_free.store(true, Ordering::SeqCst);
        if let signal @ 1.. = SIGNALS.caught.load(Ordering::SeqCst) {
            low_level::emulate_default_handler(signal as i32).expect("the signal is a known one");
        }
    }
    outcome
}

/// From now on a signal only sets this flag, and the command winds up by itself.
pub fn stop_flag() -> &'static AtomicBool {
    hold();
    &SIGNALS.stop
}

/// Whether the signal that set the flag asked the program to terminate.
pub fn is_terminated() -> bool {
    SIGNALS.caught.load(Ordering::SeqCst) == SIGTERM as usize
}

fn hold() {
    let mut holds = SIGNALS.holds.lock().expect("nothing panics under the lock");
    *holds += 1;
    SIGNALS.is_free.store(false, Ordering::SeqCst);
}
