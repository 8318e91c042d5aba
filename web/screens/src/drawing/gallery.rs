//! The player's own drawings: keeping them, choosing one, saving one as a file and taking one down.

use std::rc::Rc;

use isles_art::sound::Sound;
use isles_profile::Gallery;
use isles_profile::drawing::Drawing;
use isles_render::drawing_picture;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, picture};
use isles_ui::{Answer, El, Prompt, Window, el, fill, t};

use crate::page::Page;

/// A file has this many pixels to a dot, each way.
const FILE_SCALE: usize = 10;

pub(super) fn window(page: &'static Page) -> Window {
    let exhibit = move |drawing: Drawing, name: String| {
        let (image, saved) = (picture(&drawing_picture(&drawing, 1)).attr("alt", &name), drawing.clone());
        let buttons = el("div", "row centred")
            .child(emoji_button("💾", t("Save as a file"), move || save_as_a_file(page, &saved)))
            .child(emoji_button("🗑️", t("Take down"), move || ask_to_take_down(page, drawing.clone())));
        el("div", "exhibit").child(image).child(buttons)
    };
    Window::new("🖼️", t("My gallery"), move || wall(page, Box::new(exhibit))).class("drawings")
}

pub(super) fn to_choose_from(page: &'static Page, chosen: impl Fn(&Drawing) + Copy + 'static) -> El {
    let choice = move |drawing: Drawing, name: String| {
        let image = picture(&drawing_picture(&drawing, 1));
        el("button", "exhibit").named(&name).child(image).on_click(move || chosen(&drawing))
    };
    wall(page, Box::new(choice))
}

fn wall(page: &'static Page, exhibit: Box<dyn Fn(Drawing, String) -> El>) -> El {
    let gallery = create_selector(move || page.profile.with(|profile| profile.gallery()));
    let exhibits = move || {
        let named = |(drawing, number): (Drawing, u32)| exhibit(drawing, fill(t("Drawing {}"), &number.to_string()));
        let mut all: Vec<El> = gallery.with(Gallery::drawings).into_iter().zip(1..).map(named).collect();
        if all.is_empty() {
            let hint = t("Your gallery is empty. Draw at a drawing board, then press Keep.");
            all.push(el("p", "note").child(emoji("🎨")).text(hint));
        }
        all
    };
    el("div", "gallery-wall").children_with(exhibits)
}

pub(super) fn save_as_a_file(page: &'static Page, drawing: &Drawing) {
    let link = el("a", "").attr("href", &drawing_picture(drawing, FILE_SCALE));
    link.attr("download", &format!("{}.png", t("Little Isles drawing"))).node().click();
    page.ui.toasts.say("💾", t("Look for the drawing in your downloads."));
}

fn has(page: &Page, drawing: &Drawing) -> bool {
    page.session.profile().gallery().drawings().contains(drawing)
}

/// Asks first if older ones would have to go.
pub(super) fn keep(page: &'static Page, drawing: &Drawing, then: Rc<dyn Fn()>) {
    if has(page, drawing) {
        return page.ui.toasts.say("🖼️", t("It is in your gallery already."));
    }
    let mut gallery = page.session.profile().gallery();
    let crowded_out = gallery.hang(drawing);
    let hang = move || {
        page.change_profile(|profile| profile.add_to_gallery(&gallery));
        page.audio.play(Sound::TaDa);
        page.ui.toasts.say("🖼️", t("It is in your gallery!"));
        then();
    };
    if crowded_out == 0 {
        return hang();
    }
    let answers = vec![no(), Answer::new("🖼️", t("Make room"), Tone::Stop, hang)];
    let text = t("Your gallery is full. Take down the oldest to make room?").to_owned();
    page.ui.windows.ask(Prompt { emoji: "🖼️", text, answers });
}

/// Before something takes the place of a drawing that this player has no copy of, offers to keep it.
pub(super) fn replace(page: &'static Page, old: &Drawing, go_on: impl Fn() + 'static) {
    if old.is_blank() || has(page, old) {
        return go_on();
    }
    let (old, go_on): (_, Rc<dyn Fn()>) = (old.clone(), Rc::new(go_on));
    let after_keeping = Rc::clone(&go_on);
    let answers = vec![
        Answer::new("🖼️", t("Keep it"), Tone::Go, move || keep(page, &old, Rc::clone(&after_keeping))),
        Answer::new("🧽", t("Let it go"), Tone::Stop, move || go_on()),
        no(),
    ];
    let text = t("Keep the drawing that is there in your gallery first?").to_owned();
    page.ui.windows.ask(Prompt { emoji: "🎨", text, answers });
}

fn ask_to_take_down(page: &'static Page, drawing: Drawing) {
    let take_down = move || {
        let mut gallery = page.session.profile().gallery();
        gallery.take_down(&drawing);
        page.change_profile(|profile| profile.add_to_gallery(&gallery));
        page.audio.play(Sound::Swish);
    };
    let answers = vec![no(), Answer::new("🗑️", t("Take it down"), Tone::Stop, take_down)];
    page.ui.windows.ask(Prompt { emoji: "🖼️", text: t("Take this drawing down for good?").to_owned(), answers });
}

fn no() -> Answer {
    Answer::new("↩️", t("Go back"), Tone::Plain, || {})
}
