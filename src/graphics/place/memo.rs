//! Keeps what has been made, for any thread that asks again.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;

/// Values that are slow to make, by their keys.
pub(super) struct Memo<K, V>(Mutex<BTreeMap<K, Arc<V>>>);

impl<K: Ord, V> Memo<K, V> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// No other thread has to wait while `make` runs.
    pub(super) fn get_or_make(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        if let Some(known) = self.values().get(&key) {
            return Ok(known.clone());
        }
        let made = Arc::new(make()?);
        self.values().insert(key, made.clone());
        Ok(made)
    }

    pub(super) fn values(&self) -> MutexGuard<'_, BTreeMap<K, Arc<V>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
