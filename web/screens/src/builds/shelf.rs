//! The player's own stamps in the toy box, and what can be done with each.

use std::rc::Rc;

use isles_profile::stamp_box::StampId;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji_button, file_button, nothing, push, typed};
use isles_ui::{Answer, El, Prompt, Window, el, fill, t};

use super::{copying, files, gifts, keep};
use crate::page::{Naming, Nook, Page, ToolKind, Toy};

pub(super) fn install(page: &'static Page) {
    let listed =
        create_selector(move || page.stamp_box().stamps().map(|it| (it.id, it.name.clone())).collect::<Vec<_>>());
    page.hooks.add(Nook::OwnStamps, move || {
        let copy =
            el("button", "toy stamp-maker").child(copying::COPY.view()).child(el("span", "").text(t("Copy a build")));
        let copy = copy.on_click(move || {
            page.ui.windows.close();
            page.hand.tool.set(ToolKind::Copy);
        });
        // With no `accept`: iPads grey out files of a type that they do not know.
        let open = file_button("📂", t("Open a .vox file"), "", move |file| files::read(page, file));
        let tiles = move || {
            listed.get_clone().into_iter().map(|(id, name)| untrack(|| tile(page, id, &name))).collect::<Vec<_>>()
        };
        el("div", "own-stamps").child(copy).child(open).children_with(tiles)
    });
    // It may have been thrown away on another device.
    create_effect(move || {
        let is_gone = |toy| matches!(toy, Toy::Own(id) if listed.with(|all| all.iter().all(|it| it.0 != id)));
        listed.track();
        untrack(|| page.hand.let_go_of(&is_gone));
    });
}

/// A big picture, with something beside it or under it.
pub(super) fn showcase(picture: El, beside: El) -> El {
    el("div", "showcase").child(el("div", "showcase-stand").child(picture)).child(beside)
}

fn tile(page: &'static Page, id: StampId, name: &str) -> El {
    let window = Window::new("🧸", t("My stamp"), move || details(page, id)).class("own-stamp");
    let more = emoji_button("🎁", &fill(t("Give, save or change {}"), name), move || {
        page.ui.windows.open_further(window.clone())
    });
    el("div", "own-stamp-tile").child(page.toy_button(Toy::Own(id))).child(more)
}

fn details(page: &'static Page, id: StampId) -> El {
    let (Some(name), Some(packed)) = (untrack(|| page.given_name(Toy::Own(id))), page.packed_stamp(id)) else {
        return nothing("🧸", t("That stamp has been thrown away."));
    };
    let windows = &page.ui.windows;
    let give = gifts::window(page, name.clone(), packed.clone());
    let to_save = packed.clone();
    let model = move || to_save.unpack().map(|stamp| stamp.model().clone());
    let rename = Naming::stamp().window(name.clone(), move |typed| {
        keep(page, &typed, &packed);
        windows.back();
    });
    let question = fill(t("Throw away {}? What you have built with it stays."), &name);
    let ask = move || {
        let answers = vec![
            Answer::new("💚", t("Keep it"), Tone::Go, || {}),
            Answer::new("🗑️", t("Throw it away"), Tone::Stop, move || throw_away(page, id)),
        ];
        windows.ask(Prompt { emoji: "🗑️", text: question.clone(), answers });
    };
    let buttons = el("div", "menu-buttons")
        .child(push("🎁", t("Give to a friend"), Tone::Go, move || windows.open_further(give.clone())))
        .child(push("✏️", t("Rename"), Tone::Plain, move || windows.open_further(rename.clone())))
        .children(files::save_buttons(page, &name, Rc::new(model)))
        .child(push("🗑️", t("Throw away"), Tone::Stop, ask));
    showcase(page.picture_of(Toy::Own(id)), el("div", "stack").child(typed("showcase-name", &name)).child(buttons))
}

fn throw_away(page: &'static Page, id: StampId) {
    let mut stamps = page.session.profile().stamps();
    stamps.throw_away(id);
    page.change_profile(|profile| profile.add_to_stamps(&stamps));
    page.ui.windows.back();
}
