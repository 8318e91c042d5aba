//! The ten blocks along the bottom.

use isles_ui::signals::*;
use isles_ui::widgets::corner_mark;
use isles_ui::{Button, Key, Pad, Place, State, Wall, dom, el, t};

use crate::page::{HOTBAR_SLOTS, Page, Toy};

const KEYS: [Key; HOTBAR_SLOTS] = [
    Key::At("Digit1"),
    Key::At("Digit2"),
    Key::At("Digit3"),
    Key::At("Digit4"),
    Key::At("Digit5"),
    Key::At("Digit6"),
    Key::At("Digit7"),
    Key::At("Digit8"),
    Key::At("Digit9"),
    Key::Typed('0'),
];

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/hotbar.css"));
    for (name, bumper, step) in
        [(t("Toy before"), Pad::LeftBumper, HOTBAR_SLOTS - 1), (t("Next toy"), Pad::RightBumper, 1)]
    {
        let button = Button::keys_only(name, &[]).pad(bumper).state(move || page.when_building(State::Normal));
        page.ui.hud.add(button.on_tap(move || page.hand.choose((page.hand.slot.get() + step) % HOTBAR_SLOTS)));
    }
    for (slot, key) in KEYS.into_iter().enumerate() {
        let toy = create_selector(move || page.hand.hotbar.get()[slot]);
        let look = move || {
            let number = corner_mark("small", "", &key.label());
            let picture =
                if let Toy::Seed(item) = toy.get() { page.marked_item(item) } else { page.picture_of(toy.get()) };
            el("span", "hotbar-slot").child(picture).child(number)
        };
        page.ui.hud.add(
            Button::drawn(Place::Middle(Wall::Bottom), move || toy.get().name(), look)
                .keys(&[key])
                .called(move || page.given_name(toy.get()))
                .listed_as(t("Hotbar"))
                .state(move || page.when_building(State::active_if(page.hand.slot.get() == slot)))
                .on_tap(move || page.hand.choose(slot)),
        );
    }
}
