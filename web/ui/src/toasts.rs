//! Short notices that come and go without asking anything.

use std::cell::Cell;

use crate::signals::*;

use crate::widgets::emoji;
use crate::{El, dom, el};

const SHOWN_MS: i32 = 4_000;

#[derive(Clone)]
struct Toast {
    emoji: &'static str,
    text: String,
}

/// One at a time: the newest is the one that matters.
pub struct Toasts {
    shown: Signal<Option<Toast>>,
    count: Cell<u32>,
}

impl Toasts {
    pub(crate) fn new() -> Toasts {
        Toasts { shown: create_signal(None), count: Cell::new(0) }
    }

    pub fn say(&'static self, emoji: &'static str, text: &str) {
        let number = self.count.get().wrapping_add(1);
        self.count.set(number);
        if self.shown.with_untracked(|shown| shown.as_ref().is_none_or(|shown| shown.text != text)) {
            self.shown.set(Some(Toast { emoji, text: text.to_owned() }));
        }
        dom::after(SHOWN_MS, move || {
            if self.count.get() == number {
                self.shown.set(None);
            }
        });
    }

    pub(crate) fn view(&'static self) -> El {
        el("div", "toasts").attr("role", "status").children_with(move || {
            let toast = self.shown.get_clone()?;
            let view = el("p", "toast").child(emoji(toast.emoji)).text(&toast.text);
            let node = view.node();
            on_mount(move || tell_height(node.offset_height()));
            Some(view)
        })
    }
}

/// For what makes way for it.
fn tell_height(pixels: i32) {
    if let Some(body) = dom::document().body() {
        _ = body.style().set_property("--toast-high", &format!("{pixels}px"));
    }
}
