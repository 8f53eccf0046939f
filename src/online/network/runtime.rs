//! Runs `async` code on an ordinary thread.

use crate::online::reason::Reason;

/// Runs `work`, and all the tasks that it spawns, on this thread.
pub(super) fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Reason> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_all().build().map_err(Reason::no_network)?;
    Ok(runtime.block_on(work))
}
