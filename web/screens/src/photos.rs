//! Photos of the island, without the buttons.

use isles_art::sound::Sound;
use isles_catalog::Count;
use isles_profile::Tally;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, picture, push};
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, t};
use web_sys::Url;

use crate::page::{Nook, Page};

const CAMERA: Icon = Icon(r#"<path d="M3 8h4l2-3h6l2 3h4v11H3z"/><circle cx="12" cy="13" r="3"/>"#);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/photos.css"));
    // The address of the newest, which lasts until the next: Safari reads it only once a download is agreed to.
    let newest = create_signal(String::new());
    let developed = move |address: Option<String>| {
        let Some(address) = address else {
            return page.ui.windows.tell("📷", t("That photo did not come out. Try again."));
        };
        page.audio.play(Sound::Shutter);
        page.earn(Tally::Did(Count::Photos), 1);
        _ = Url::revoke_object_url(&newest.replace(address));
        page.ui.windows.open(Window::new("📷", t("Photo"), move || print(page, newest.get_clone())).class("photo"));
    };
    let take = move || _ = page.view.wanted_photo.replace(Some(Box::new(developed)));
    page.ui.hud.add(Button::new(Place::IfRoom, CAMERA, t("Photo")).keys(&[Key::At("KeyP")]).on_tap(take));
    page.hooks.add(Nook::MenuButtons, move || push("📷", t("Take a photo"), Tone::Plain, take));
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "")
            .children_with(move || newest.with(|address| !address.is_empty()).then(|| el("div", "layer flash")))
    });
}

fn print(page: &'static Page, address: String) -> El {
    let photo = picture(&address).attr("alt", t("Your photo"));
    let save = move || {
        el("a", "").attr("href", &address).attr("download", &format!("{}.png", t("Little Isles photo"))).node().click();
        page.ui.toasts.say("📷", t("Look for the photo in your downloads."));
    };
    el("div", "stack").child(photo).child(push("💾", t("Save"), Tone::Go, save))
}
