//! What the editor's windows are made of. Each control starts from a value, and tells of changes to it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, field, icon_button, push, switch, typed};
use isles_ui::{Answer, CLOSE, El, Prompt, dom, el, fill, t};
use isles_wire::limits::NAME_CHARS;
use isles_worlds::check::{Fault, Site};
use isles_worlds::limits;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlTextAreaElement};

use super::{Editor, changes, words};

#[derive(Clone)]
pub struct Choice {
    /// An emoji, or a `data:` address.
    pub picture: String,
    pub name: String,
    pub is_chosen: bool,
    pub then: Rc<dyn Fn()>,
}

/// A picker that is open.
#[derive(Clone)]
pub struct Choosing {
    title: &'static str,
    choices: Vec<Choice>,
}

pub fn choice(picture: &str, name: &str, is_chosen: bool, then: impl Fn() + 'static) -> Choice {
    Choice { picture: picture.to_owned(), name: name.to_owned(), is_chosen, then: Rc::new(then) }
}

fn picture_of(choice: &Choice) -> El {
    if choice.picture.starts_with("data:") {
        isles_ui::widgets::picture(&choice.picture)
    } else {
        emoji(&choice.picture)
    }
}

pub fn note(words: &str) -> El {
    el("p", "hint").text(words)
}

pub fn labelled(name: &str, control: El) -> El {
    el("div", "labelled").child(el("span", "").decorative().text(name)).child(control)
}

pub fn toggle(picture: &str, name: &str, is_on: bool, set: Rc<dyn Fn(bool)>) -> El {
    let on = create_signal(is_on);
    switch(
        picture,
        name,
        move || on.get(),
        move |now| {
            on.set(now);
            set(now);
        },
    )
}

/// One line. `set` is given all of it at each letter.
pub fn line(name: &str, text: &str, most_chars: usize, set: Rc<dyn Fn(&str)>) -> El {
    let typed = create_signal(text.to_owned());
    let input = field(name, typed, most_chars, || _ = dom::focused().map(|it| it.blur()));
    input.on("input", move |_: Event| set(&typed.get_clone()))
}

pub fn lines(name: &str, text: &str, most_chars: usize, set: Rc<dyn Fn(&str)>) -> El {
    let area = el("textarea", "field").named(name).attr("maxlength", &most_chars.to_string()).attr("dir", "auto");
    let node: HtmlTextAreaElement = area.node().unchecked_into();
    node.set_value(text);
    area.attr("rows", "2").on("input", move |_: Event| set(&node.value()))
}

/// It never holds more than the range allows. Less is put right on leaving it, since 1 is on the way to 12.
pub fn number(name: &str, start: i32, range: RangeInclusive<i32>, set: Rc<dyn Fn(i32)>) -> El {
    let (low, high, value) = (*range.start(), *range.end(), create_signal(start));
    let input = el("input", "field").attr("type", "number").named(name).attr("value", &start.to_string());
    let input = input.attr("min", &low.to_string()).attr("max", &high.to_string());
    let node: HtmlInputElement = input.node().unchecked_into();
    let (shown, typed) = (node.clone(), node);
    let take: Rc<dyn Fn(i32, bool)> = Rc::new(move |wanted, is_final| {
        let number = wanted.min(high).max(low);
        if is_final || wanted > high {
            shown.set_value(&number.to_string());
        }
        if value.replace(number) != number {
            set(number);
        }
    });
    let step = |sign, words, by: i32| {
        let take = Rc::clone(&take);
        el("button", "").named(&fill(words, name)).text(sign).on_click(move || take(value.get() + by, true))
    };
    let (fewer, more, leave) = (step("−", t("{}: less"), -1), step("+", t("{}: more"), 1), Rc::clone(&take));
    let input = input.on("blur", move |_: Event| {
        if value.is_alive() {
            leave(value.get(), true);
        }
    });
    let input = input.on("input", move |_: Event| {
        Some(typed.value_as_number()).filter(|it| it.is_finite()).into_iter().for_each(|it| take(it as i32, false));
    });
    el("div", "stepper").child(fewer).child(input).child(more)
}

pub fn any_number(name: &str, start: i32, set: Rc<dyn Fn(i32)>) -> El {
    number(name, start, -limits::NUMBER..=limits::NUMBER, set)
}

/// It gives way to a note once there are `most`.
pub fn adder(name: &str, count: usize, most: usize, add: impl Fn() + 'static) -> El {
    if count >= most {
        return note(&fill(t("There is room for {} of these, and no more."), &most.to_string()));
    }
    push("➕", name, Tone::Sky, add).attr("data-adds", "")
}

fn buttons() -> Vec<HtmlElement> {
    dom::all(".editor-form button")
}

fn complaint(words: &str) -> El {
    el("p", "fault").attr("role", "alert").child(emoji("⚠️")).child(el("span", "").text(words))
}

impl Editor {
    /// A window's body, built again at each [`Editor::redraw`], with any open picker over it.
    pub fn form(&'static self, build: impl Fn() -> El + 'static) -> El {
        self.choosing.set(None);
        self.follow_own_worlds();
        let body = el("div", "editor-form").children_with(move || {
            self.reshaped.track();
            [untrack(&build)]
        });
        let body = body.flag("inert", move || self.choosing.with(Option::is_some));
        el("div", "").child(body).children_with(move || self.choosing.get_clone().map(|it| untrack(|| self.sheet(it))))
    }

    /// The focus stays where it was, for those who go by keys.
    pub fn redraw(&self) {
        let place = buttons().iter().position(|it| Some(it) == dom::focused().as_ref());
        self.reshaped.set(());
        place.and_then(|place| buttons().into_iter().nth(place)).into_iter().for_each(|it| _ = it.focus());
    }

    pub fn choose(&self, title: &'static str, choices: Vec<Choice>) {
        self.opener.set(self.opener.take().or_else(dom::focused));
        self.choosing.set(Some(Choosing { title, choices }));
    }

    fn sheet(&'static self, Choosing { title, choices }: Choosing) -> El {
        let opener = Rc::new(self.opener.take());
        let close = move || {
            self.choosing.set(None);
            opener.iter().for_each(|it| _ = it.focus());
        };
        self.page.ui.windows.close_first(close.clone());
        let tile = |choice: &Choice| {
            let (then, close) = (Rc::clone(&choice.then), close.clone());
            let tile = el("button", "toy")
                .attr("role", "option")
                .attr("aria-selected", if choice.is_chosen { "true" } else { "false" });
            tile.child(picture_of(choice)).child(typed("", &choice.name)).on_click(move || {
                close();
                then();
            })
        };
        let tiles = el("div", "toys").attr("role", "listbox").named(title).children(choices.iter().map(tile));
        let tiles = tiles.children(choices.is_empty().then(|| note(t("There is nothing to pick yet."))));
        let header =
            el("header", "row").child(el("h2", "grow").text(title)).child(icon_button(CLOSE, t("Never mind"), close));
        let panel = el("section", "panel").attr("tabindex", "-1").focused();
        el("div", "shade picking").child(panel.child(header).child(tiles))
    }

    /// Shows the chosen one, and opens them all.
    pub fn picker(&'static self, title: &'static str, choices: Vec<Choice>) -> El {
        let chosen = choices.iter().find(|it| it.is_chosen).cloned();
        let shown = chosen.unwrap_or_else(|| choice("❓", t("Pick one"), false, || {}));
        let button = el("button", "picker").attr("aria-haspopup", "listbox").named(&format!("{title}: {}", shown.name));
        let node = button.node();
        button.child(picture_of(&shown)).child(typed("", &shown.name)).on_click(move || {
            self.opener.set(Some(node.clone()));
            self.choose(title, choices.clone());
        })
    }

    /// Those of its faults that `belong` here, for as long as they last.
    pub fn faults_at(&'static self, site: Site, belong: fn(&Fault) -> bool) -> El {
        let here = create_selector(move || {
            self.faults.with(|all| {
                all.iter()
                    .filter(|it| it.0 == site && belong(&it.1))
                    .map(|it| words::of_fault(&it.1))
                    .collect::<Vec<_>>()
            })
        });
        el("div", "faults").children_with(move || here.get_clone().into_iter().map(complaint).collect::<Vec<_>>())
    }

    /// The field of a name, and under it why what it holds has not been taken.
    pub fn name_field(&'static self, label: &str, site: Site, name: &str) -> El {
        let refused = create_signal(None);
        let rename = move |typed: &str| {
            self.change(&|world| refused.set(changes::rename(world, site, typed).err().map(|it| words::of_fault(&it))));
        };
        el("div", "naming grow")
            .child(line(label, name, NAME_CHARS, Rc::new(rename)))
            .children_with(move || refused.get().map(complaint))
            .child(self.faults_at(site, |it| matches!(it, Fault::NeedsName | Fault::NameTaken | Fault::NameUnfit)))
    }

    pub fn confirm(&'static self, question: String, yes: &'static str, then: impl Fn() + 'static) {
        let answers = vec![Answer::new("💚", t("Keep it"), Tone::Go, || {}), Answer::new("🗑️", yes, Tone::Stop, then)];
        self.page.ui.windows.ask(Prompt { emoji: "🗑️", text: question, answers });
    }
}
