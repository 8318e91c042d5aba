//! Elements that are kept from one showing to the next, so that a piece glides and only what has changed is touched.

use isles_ui::El;
use isles_ui::signals::*;
use web_sys::HtmlElement;

/// An element as it is wanted now. `look` tells when it must be built again.
pub(super) struct Wanted<Look> {
    pub key: u64,
    pub look: Look,
    pub class: &'static str,
    pub style: String,
}

struct Sprite<Look> {
    node: HtmlElement,
    shown: Wanted<Look>,
}

pub(super) struct Sprites<Look> {
    parent: HtmlElement,
    /// In order of key.
    all: Vec<Sprite<Look>>,
}

impl<Look: PartialEq> Sprites<Look> {
    pub fn new(parent: &El) -> Sprites<Look> {
        Sprites { parent: parent.node(), all: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.all.drain(..).for_each(|sprite| sprite.node.remove());
    }

    /// What `build` makes must follow no signal.
    pub fn show(&mut self, wanted: Vec<Wanted<Look>>, build: &dyn Fn(&Look) -> El) {
        let mut is_kept = vec![false; self.all.len()];
        let mut added = Vec::new();
        for now in wanted {
            let Ok(place) = self.find(now.key) else {
                added.push(now);
                continue;
            };
            let Sprite { node, shown } = &mut self.all[place];
            is_kept[place] = true;
            if shown.look != now.look {
                node.set_text_content(None);
                _ = node.append_child(&untrack(|| build(&now.look)).attr("data-turned", "").node());
            }
            dress(node, Some(shown), &now);
            *shown = now;
        }
        let mut is_kept = is_kept.into_iter();
        self.all.extract_if(.., |_| is_kept.next() == Some(false)).for_each(|sprite| sprite.node.remove());
        for now in added {
            let Err(place) = self.find(now.key) else { continue };
            let node = isles_ui::el("div", "").child(untrack(|| build(&now.look))).node();
            dress(&node, None, &now);
            _ = self.parent.append_child(&node);
            self.all.insert(place, Sprite { node, shown: now });
        }
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.all.binary_search_by_key(&key, |sprite| sprite.shown.key)
    }
}

fn dress<Look>(node: &HtmlElement, before: Option<&Wanted<Look>>, now: &Wanted<Look>) {
    if before.is_none_or(|before| before.class != now.class) {
        node.set_class_name(now.class);
    }
    if before.is_none_or(|before| before.style != now.style) {
        _ = node.set_attribute("style", &now.style);
    }
}
