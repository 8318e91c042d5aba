//! A page that stops dead, as on a tablet that has been locked.

use chromiumoxide::cdp::browser_protocol::page::{EventJavascriptDialogOpening, HandleJavaScriptDialogParams};
use futures::{FutureExt, StreamExt};

use super::Page;
use crate::{Player, until};

struct Frost<'a>(&'a Page);

impl Drop for Frost<'_> {
    fn drop(&mut self) {
        let _ = self.0.try_command(HandleJavaScriptDialogParams::new(true));
    }
}

impl Page {
    /// No script of this page runs during `meanwhile`, and none of its connections is closed.
    pub fn is_frozen_during<T>(&self, meanwhile: impl FnOnce() -> T) -> T {
        let mut dialogs = self.tab.listen::<EventJavascriptDialogOpening>();
        self.evaluate("void setTimeout(() => alert())").expect("a running page");
        until("the page to stop", || dialogs.next().now_or_never().flatten().ok_or("it runs".into()));
        let _frost = Frost(self);
        meanwhile()
    }
}
