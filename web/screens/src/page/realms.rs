//! The switch between Build and Adventure.

use isles_profile::Realm;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, el, t};

pub(crate) fn switch(shown: Signal<Realm>, choose: impl Fn(Realm) + Copy + 'static) -> El {
    let side = |(realm, picture, name)| {
        el("button", "")
            .attr("role", "radio")
            .named(name)
            .state("aria-checked", move || shown.get() == realm)
            .child(emoji(picture))
            .text(name)
            .on_click(move || choose(realm))
    };
    let sides = [(Realm::Build, "🧱", t("Build")), (Realm::Isle, "⚔️", t("Adventure"))];
    el("div", "realms").attr("role", "radiogroup").named(t("Build or Adventure")).children(sides.map(side))
}
