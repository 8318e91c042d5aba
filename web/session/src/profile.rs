//! The player's profile: changed at once, and stored as soon as the device will.

use std::cell::{Cell, RefCell};

use isles_wire::Millis;

use crate::browser::now;
use crate::saving::{FAILURES_TO_REPORT, RETRY_AFTER};
use crate::{Profile, Session};

pub(crate) struct StoredProfile {
    /// As this page last stored it. `None` if the stored one could not be read, which is then never written over.
    written: RefCell<Option<Profile>>,
    is_behind: Cell<bool>,
    /// `None` while a write is under way.
    next_try: Cell<Option<Millis>>,
    failures: Cell<u32>,
}

impl StoredProfile {
    pub fn new(read: Option<Profile>) -> StoredProfile {
        StoredProfile {
            written: RefCell::new(read),
            is_behind: Cell::new(false),
            next_try: Cell::new(Some(Millis(0))),
            failures: Cell::new(0),
        }
    }
}

impl Session {
    pub fn profile(&self) -> Profile {
        self.profile.borrow().clone()
    }

    pub fn change_profile(&'static self, change: impl FnOnce(&mut Profile)) {
        let mut profile = self.profile();
        change(&mut profile);
        self.net.set_name(&profile.name);
        self.share_soon();
        self.profile.replace(profile);
        self.stored_profile.is_behind.set(true);
        self.store_profile();
    }

    pub fn is_profile_stored(&self) -> bool {
        self.stored_profile.written.borrow().as_ref() == Some(&*self.profile.borrow())
    }

    pub(crate) fn is_profile_failing(&self) -> bool {
        self.stored_profile.failures.get() >= FAILURES_TO_REPORT
    }

    pub(crate) fn store_profile(&'static self) {
        let stored = &self.stored_profile;
        if !stored.is_behind.get() || stored.next_try.get().is_none_or(|at| now() < at) {
            return;
        }
        stored.next_try.set(None);
        wasm_bindgen_futures::spawn_local(async move {
            let is_done = self.write_profile().await.is_some();
            stored.is_behind.set(!is_done);
            stored.failures.set(if is_done { 0 } else { stored.failures.get().saturating_add(1) });
            stored.next_try.set(Some(if is_done { Millis(0) } else { now() + RETRY_AFTER }));
        });
    }

    async fn write_profile(&self) -> Option<()> {
        while !self.is_profile_stored() {
            let (before, latest) = (self.stored_profile.written.borrow().clone()?, self.profile());
            self.shelf.keep_profile(before, latest.clone()).await.ok()?;
            self.stored_profile.written.replace(Some(latest));
        }
        Some(())
    }
}
