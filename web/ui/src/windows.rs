//! Windows, one open at a time, and prompts, which stand over them until they are answered.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::signals::*;
use web_sys::{Event, HtmlElement, PointerEvent};

use crate::widgets::{Tone, emoji, icon_button, push};
use crate::{El, Give, Icon, Key, dom, el, focus, t};

pub const CLOSE: Icon = Icon(r#"<path d="M6 6l12 12M18 6L6 18"/>"#);
const BACK: Icon = Icon(r#"<path d="M19 12H5M11 6l-6 6 6 6"/>"#);
/// An answer that loses something cannot be pressed before this, so that drumming fingers do not choose it.
const TIME_TO_LOOK_MS: i32 = 1_500;

#[derive(Clone)]
pub struct Window {
    emoji: &'static str,
    title: &'static str,
    class: &'static str,
    is_swiped: bool,
    pub(crate) key: Option<Key>,
    /// Where its back arrow leads.
    parent: Option<Rc<Window>>,
    /// Which of its controls had the focus when another window was opened from it.
    left_at: Option<usize>,
    tools: Option<Rc<dyn Give<El>>>,
    body: Rc<dyn Give<El>>,
}

impl Window {
    pub fn new(emoji: &'static str, title: &'static str, body: impl Fn() -> El + 'static) -> Window {
        Window {
            emoji,
            title,
            class: "",
            is_swiped: false,
            key: None,
            parent: None,
            left_at: None,
            tools: None,
            body: Rc::new(body),
        }
    }

    pub fn class(self, class: &'static str) -> Window {
        Window { class, ..self }
    }

    /// What stands in its header, before Close.
    pub fn tools(self, tools: impl Fn() -> El + 'static) -> Window {
        Window { tools: Some(Rc::new(tools)), ..self }
    }

    /// For one that fingers draw or slide in.
    pub fn swiped(self) -> Window {
        Window { is_swiped: true, ..self }
    }

    /// The key shown after its title. A button that opens it sets this.
    pub fn key(self, key: Key) -> Window {
        Window { key: Some(key), ..self }
    }

    /// Where its back arrow leads when a key has opened it.
    pub fn under(self, parent: Window) -> Window {
        Window { parent: Some(Rc::new(parent)), ..self }
    }
}

#[derive(Clone)]
pub struct Answer {
    emoji: &'static str,
    name: &'static str,
    tone: Tone,
    then: Rc<dyn Fn()>,
}

impl Answer {
    pub fn new(emoji: &'static str, name: &'static str, tone: Tone, then: impl Fn() + 'static) -> Answer {
        Answer { emoji, name, tone, then: Rc::new(then) }
    }
}

/// The first answer has the focus, so it is the harmless one.
#[derive(Clone)]
pub struct Prompt {
    pub emoji: &'static str,
    pub text: String,
    pub answers: Vec<Answer>,
}

type HearKey = Rc<dyn Fn(&str, bool) -> bool>;

pub struct Windows {
    /// While it is down nothing under it can be pressed, and no key works. A window can still open over it.
    pub curtain: Signal<bool>,
    open: Signal<Option<Window>>,
    prompt: Signal<Option<Prompt>>,
    focus_before: Cell<Option<HtmlElement>>,
    keys: RefCell<Option<HearKey>>,
    sheet_closer: RefCell<Option<Rc<dyn Give>>>,
}

impl Windows {
    pub(crate) fn new() -> Windows {
        Windows {
            curtain: create_signal(false),
            open: create_signal(None),
            prompt: create_signal(None),
            focus_before: Cell::new(None),
            keys: RefCell::new(None),
            sheet_closer: RefCell::new(None),
        }
    }

    pub fn open(&self, window: Window) {
        self.remember_focus();
        self.open.set(Some(window));
    }

    /// Opens it with a way back to the window that is open now.
    pub fn open_further(&self, window: Window) {
        let left_at = focus::current().map(|(place, _)| place);
        let parent = self.open.get_clone_untracked().map(|parent| Rc::new(Window { left_at, ..parent }));
        self.open(Window { parent, ..window });
    }

    /// To the window that this one was opened from.
    pub fn back(&self) {
        match self.open.get_clone_untracked().and_then(|open| open.parent) {
            Some(parent) => self.open.set(Some(Window::clone(&parent))),
            None => self.close(),
        }
    }

    pub fn close(&self) {
        self.open.set(None);
        self.restore_focus();
    }

    /// For a window's body to call: while it is open, it hears each key's code going down (`true`) and up, ahead of the
    /// game's own buttons, and says whether it took it.
    pub fn take_keys(&'static self, hear: impl Fn(&str, bool) -> bool + 'static) {
        self.keys.replace(Some(Rc::new(hear)));
        on_cleanup(move || _ = self.keys.take());
    }

    /// For a sheet over a window's body to call: while it lasts, backing out closes it and not the window.
    pub fn close_first(&'static self, close: impl Fn() + 'static) {
        self.sheet_closer.replace(Some(Rc::new(close)));
        on_cleanup(move || _ = self.sheet_closer.take());
    }

    /// Says whether there was one.
    pub(crate) fn close_any_sheet(&self) -> bool {
        self.sheet_closer.take().map(|close| close.give()).is_some()
    }

    pub(crate) fn takes_keys(&self) -> bool {
        self.keys.borrow().is_some()
    }

    pub(crate) fn offer_key(&self, code: &str, is_down: bool) -> bool {
        let hear = self.keys.borrow().clone();
        hear.is_some_and(|hear| untrack(|| hear(code, is_down)))
    }

    pub fn ask(&self, prompt: Prompt) {
        self.remember_focus();
        self.prompt.set(Some(prompt));
    }

    /// A prompt with nothing to choose.
    pub fn tell(&self, emoji: &'static str, text: &str) {
        let answers = vec![Answer::new("👍", t("OK"), Tone::Go, || {})];
        self.ask(Prompt { emoji, text: text.to_owned(), answers });
    }

    /// Takes the prompt away unanswered.
    pub fn dismiss(&self) {
        self.prompt.set(None);
        self.restore_focus();
    }

    pub fn is_asking(&self) -> bool {
        self.prompt.with(Option::is_some)
    }

    pub fn covers_the_game(&self) -> bool {
        self.curtain.get() || self.is_asking() || self.has_one_open()
    }

    pub(crate) fn has_one_open(&self) -> bool {
        self.open.with(Option::is_some)
    }

    /// Has the caller run again whenever a window or a prompt comes or goes.
    pub(crate) fn track(&self) {
        self.open.track();
        self.prompt.track();
    }

    pub fn is_open(&self, window: &Window) -> bool {
        self.open.with(|open| open.as_ref().is_some_and(|open| open.title == window.title))
    }

    /// What Esc does. A prompt waits for its answer.
    pub(crate) fn back_out(&self) {
        if !self.is_asking() && !self.close_any_sheet() {
            self.close();
        }
    }

    pub(crate) fn view(&'static self, is_covered: impl Fn() -> bool + 'static) -> [El; 2] {
        let window = move || self.open.get_clone().map(|window| untrack(|| self.window_view(window)));
        let prompt = move || self.prompt.get_clone().map(|prompt| self.prompt_view(prompt));
        [
            el("div", "layer").flag("inert", move || self.is_asking() || is_covered()).children_with(window),
            el("div", "layer").children_with(prompt),
        ]
    }

    fn window_view(&'static self, window: Window) -> El {
        let back = window.parent.map(|_| icon_button(BACK, t("Back"), move || self.back()));
        let header = el("header", "")
            .children(back)
            .child(el("h2", "").child(emoji(window.emoji)).text(window.title))
            .children(window.key.map(|key| el("kbd", "").text(&key.label())))
            .children(window.tools.map(|tools| tools.give()))
            .child(icon_button(CLOSE, t("Close"), move || self.close()).attr("data-tone", "stop"));
        // Focused before its body is built, so that a field in the body can take the focus over.
        let panel = el("section", "panel window").attr("role", "dialog").attr("tabindex", "-1").focused();
        let body = el("div", "window-body").child(window.body.give());
        // Words with no button among them must still be scrolled by keys.
        let body =
            if body.node().query_selector("button, input, a") == Ok(None) { body.attr("tabindex", "0") } else { body };
        let panel = panel.named(window.title).child(header).children(with_more_below(body));
        if let Some(place) = window.left_at {
            on_mount(move || focus::controls().get(place).into_iter().for_each(focus::take));
        }
        let panel = if window.is_swiped { panel.taking_every_tap() } else { panel };
        let shade = el("div", &format!("shade {}", window.class));
        let (itself, pressed) = (shade.node(), Rc::new(Cell::new(false)));
        let began_here = Rc::clone(&pressed);
        // The tap that opened the window can end on its shade, so only one that began there closes it.
        shade
            .on("pointerdown", move |event: PointerEvent| pressed.set(event.target().as_ref() == Some(&itself)))
            .on("click", move |_: Event| {
                if began_here.take() {
                    self.close();
                }
            })
            .child(panel)
    }

    fn prompt_view(&'static self, prompt: Prompt) -> El {
        let answers = prompt.answers.into_iter().enumerate().map(|(place, answer)| {
            let button = push(answer.emoji, answer.name, answer.tone, move || {
                self.dismiss();
                (answer.then)();
            });
            if answer.tone == Tone::Stop {
                let node = button.node();
                _ = node.set_attribute("disabled", "");
                dom::after(TIME_TO_LOOK_MS, move || _ = node.remove_attribute("disabled"));
            }
            if place == 0 { button.focused() } else { button }
        });
        let panel = el("section", "panel prompt")
            .attr("role", "alertdialog")
            .named(&prompt.text)
            .child(emoji(prompt.emoji))
            .child(el("p", "").text(&prompt.text))
            .child(el("div", "row centred").children(answers));
        el("div", "shade").child(panel)
    }

    fn remember_focus(&self) {
        if !untrack(|| self.covers_the_game()) {
            self.focus_before.set(dom::focused());
        }
    }

    fn restore_focus(&self) {
        if !untrack(|| self.covers_the_game())
            && let Some(before) = self.focus_before.take()
        {
            _ = before.focus();
        }
    }
}

/// With an arrow under it while there is further to scroll. A tablet shows no scroll bar.
fn with_more_below(body: El) -> [El; 2] {
    const PADDING_PX: i32 = 24;
    let arrow = el("i", "more-below").decorative();
    let (scrolled, node) = (body.node(), arrow.node());
    let look = move || {
        let left = scrolled.scroll_height() - scrolled.client_height() - scrolled.scroll_top();
        _ = node.toggle_attribute_with_force("hidden", left <= PADDING_PX);
    };
    on_mount(look.clone());
    // Some windows fill themselves once they are open.
    dom::after_paint(look.clone());
    let look_soon = move |_: Event| dom::after_paint(look.clone());
    [body.on("scroll", look_soon.clone()).on("click", look_soon), arrow]
}
