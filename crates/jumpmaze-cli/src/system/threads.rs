//! The threads that searches share.

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;

use super::language::say;

/// Does the work on a thread a core, or on this thread alone where no more can be started.
/// Left to itself, rayon would panic there.
pub fn on_every_core<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    let alone = |_| {
        ThreadPoolBuilder::new()
            .num_threads(1)
            .use_current_thread()
            .build()
    };
    let pool = ThreadPoolBuilder::new().build().or_else(alone);
    pool.context(say!(
        "cannot start threads; allow this process more memory or threads",
        "无法启动线程；请放宽内存或线程数的限制"
    ))?
    .install(work)
}
