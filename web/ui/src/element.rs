//! Sycamore's nodes behind one builder type: its own has a type for each tag, and the page would carry them all.

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

use crate::signals::*;
use sycamore::web::{HtmlNode, ViewHtmlNode, ViewNode};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent};

use crate::{Give, Take, dom};

/// Shapes on a 24 by 24 grid, in SVG. They are stroked in the text's colour unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub fn view(self) -> El {
        let mut icon = el("span", "icon").decorative();
        icon.0.set_inner_html(format!(r#"<svg viewBox="0 0 24 24">{}</svg>"#, self.0).into());
        icon
    }
}

/// An element being built. Methods that take a function follow the signals that it reads.
#[must_use]
pub struct El(HtmlNode);

pub fn el(tag: &'static str, class: &str) -> El {
    let element = El(HtmlNode::create_element(Cow::Borrowed(tag)));
    if class.is_empty() { element } else { element.attr("class", class) }
}

impl El {
    pub fn node(&self) -> HtmlElement {
        self.0.as_web_sys().clone().unchecked_into()
    }

    pub fn attr(self, name: &str, value: &str) -> El {
        _ = self.node().set_attribute(name, value);
        self
    }

    /// The attribute is absent while `value` gives `None`.
    pub fn attr_with(self, name: &'static str, value: impl Fn() -> Option<String> + 'static) -> El {
        self.follow_attr(name, Box::new(value))
    }

    fn follow_attr(self, name: &'static str, value: Box<dyn Give<Option<String>>>) -> El {
        self.follow(Box::new(move |node| match value.give() {
            Some(value) => _ = node.set_attribute(name, &value),
            None => _ = node.remove_attribute(name),
        }))
    }

    /// For attributes that count by being there, like `hidden`.
    pub fn flag(self, name: &'static str, on: impl Fn() -> bool + 'static) -> El {
        self.follow_flag(name, Box::new(on))
    }

    fn follow_flag(self, name: &'static str, on: Box<dyn Give<bool>>) -> El {
        self.attr_with(name, move || on.give().then(String::new))
    }

    /// For ARIA states, which are spelled out.
    pub fn state(self, name: &'static str, on: impl Fn() -> bool + 'static) -> El {
        self.follow_state(name, Box::new(on))
    }

    fn follow_state(self, name: &'static str, on: Box<dyn Give<bool>>) -> El {
        self.attr_with(name, move || Some(on.give().to_string()))
    }

    pub fn class_if(self, class: &'static str, on: impl Fn() -> bool + 'static) -> El {
        self.follow_class(class, Box::new(on))
    }

    fn follow_class(self, class: &'static str, on: Box<dyn Give<bool>>) -> El {
        self.follow(Box::new(move |node| _ = node.class_list().toggle_with_force(class, on.give())))
    }

    pub fn named(self, name: &str) -> El {
        self.attr("aria-label", name)
    }

    /// The keys with Ctrl that press this button of a window.
    pub fn shortcuts(self, keys: &[crate::Key]) -> El {
        self.attr("aria-keyshortcuts", &keys.iter().filter_map(|key| key.for_aria()).collect::<Vec<_>>().join(" "))
    }

    /// Leaves it out of accessible names.
    pub fn decorative(self) -> El {
        self.attr("aria-hidden", "true")
    }

    pub fn text(mut self, text: &str) -> El {
        self.0.append_child(HtmlNode::create_text_node(text.to_owned().into()));
        self
    }

    pub fn text_with(self, text: impl Fn() -> String + 'static) -> El {
        self.follow_text(Box::new(text))
    }

    fn follow_text(mut self, text: Box<dyn Give<String>>) -> El {
        self.0.append_view(View::from_dynamic(move || text.give()));
        self
    }

    /// Markup written into the program, never anything that a player typed.
    pub fn markup(mut self, markup: &'static str) -> El {
        self.0.set_inner_html(markup.into());
        self
    }

    pub fn child(mut self, child: El) -> El {
        self.0.append_child(child.0);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = El>) -> El {
        children.into_iter().fold(self, El::child)
    }

    pub fn children_with<C: IntoIterator<Item = El>>(self, children: impl Fn() -> C + 'static) -> El {
        self.append_dynamic(Box::new(move || children().into_iter().collect::<Vec<El>>()))
    }

    pub fn on<E: JsCast>(self, event: &'static str, hear: impl Fn(E) + 'static) -> El {
        self.on_any(event, Box::new(move |event: Event| hear(event.unchecked_into())))
    }

    pub fn on_click(self, act: impl Fn() + 'static) -> El {
        self.on_any_click(Box::new(act))
    }

    fn on_any_click(self, act: Box<dyn Give>) -> El {
        self.on("click", move |_: Event| act.give())
    }

    /// For buttons beside something that is swiped. After a quick swipe Chromium takes the next tap for stopping a fling,
    /// and makes no click of it, so here a finger clicks as it lifts.
    pub(crate) fn taking_every_tap(self) -> El {
        let is_clicked = Rc::new(Cell::new(false));
        let (pressed, lifted) = (Rc::clone(&is_clicked), Rc::clone(&is_clicked));
        // Or the browser's own click would land on whatever that tap has put under the finger.
        let ended = Rc::clone(&is_clicked);
        dom::listen(&self.node(), "touchend", move |event: Event| {
            if ended.get() && event.cancelable() {
                event.prevent_default();
            }
        });
        dom::listen(&self.node(), "click", move |event: MouseEvent| {
            if event.detail() > 0 && is_clicked.take() {
                event.stop_propagation();
            }
        });
        self.on("pointerdown", move |_: Event| pressed.set(false)).on("pointerup", move |event: PointerEvent| {
            let button = event.target().and_then(|target| target.unchecked_into::<Element>().closest("button").ok()?);
            if let Some(button) = button.filter(|_| event.pointer_type() == "touch") {
                lifted.set(true);
                button.unchecked_into::<HtmlElement>().click();
            }
        })
    }

    /// Takes the focus as soon as it is in the document, which is soon enough for iOS to raise its keyboard.
    pub fn focused(self) -> El {
        let node = self.node();
        on_mount(move || _ = node.focus());
        self
    }

    fn follow(self, update: Box<dyn Fn(&HtmlElement)>) -> El {
        let node = self.node();
        create_effect(move || update(&node));
        self
    }

    fn append_dynamic(mut self, children: Box<dyn Give<Vec<El>>>) -> El {
        let view = move || View::from(children.give().into_iter().map(View::from).collect::<Vec<_>>());
        self.0.append_view(View::from_dynamic(view));
        self
    }

    fn on_any(mut self, event: &'static str, hear: Box<dyn Take<Event>>) -> El {
        self.0.set_event_handler(Cow::Borrowed(event), move |event| dom::in_root(|| untrack(|| hear.take(event))));
        self
    }
}

impl From<El> for View {
    fn from(element: El) -> View {
        View::from_node(element.0)
    }
}
