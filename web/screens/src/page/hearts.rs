//! How much a player, a steed or a monster has left.

use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el};

/// Then one more big bump could take the rest.
const LOW: u16 = 40;
const LONGEST_ROW: u16 = 16;

/// `amount` is what is left and the most that there can be. It is hidden while that is `None`.
pub(crate) fn bar(class: &str, picture: &str, name: &str, amount: ReadSignal<Option<(u16, u16)>>) -> El {
    el("div", &format!("hp {class}"))
        .attr("role", "meter")
        .named(name)
        .attr_with("aria-valuenow", move || amount.get().map(|(left, _)| left.to_string()))
        .attr_with("aria-valuemax", move || amount.get().map(|(_, most)| most.to_string()))
        .attr_with("style", move || {
            amount.get().map(|(left, most)| format!("--full:{}%", u32::from(left) * 100 / u32::from(most)))
        })
        .flag("hidden", move || amount.get().is_none())
        .class_if("low", move || amount.get().is_some_and(|(left, _)| left <= LOW))
        .child(emoji(picture))
        .child(el("b", "").text_with(move || amount.get().map(|(left, _)| left.to_string()).unwrap_or_default()))
}

/// For over a head. More than a row can hold are given as a number.
pub(crate) fn row(class: &str, left: u16, of: u16) -> El {
    if of > LONGEST_ROW {
        return number(class, left);
    }
    let heart = |nth| if nth < left { el("i", "").text("♥") } else { el("i", "lost").text("♡") };
    el("div", &format!("heart-row {class}")).children((0..of).map(heart))
}

pub(crate) fn number(class: &str, left: u16) -> El {
    el("div", &format!("heart-row {class}")).child(el("i", "").text(&format!("♥ {left}")))
}
