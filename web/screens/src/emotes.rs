//! Emotes: the window of eight, and a glimpse of your own for when the camera cannot show it.

use isles_features::emotes::{ActOut, Emoting};
use isles_island::bodies::Stance;
use isles_profile::{Emote, Look};
use isles_render::{Framing, Portrait, Pose, Posture};
use isles_ui::signals::*;
use isles_ui::{Button, El, Icon, Key, Place, Window, dom, el, t};

use crate::page::{Nook, Page, portraits};

const SMILE: Icon = Icon(
    r#"<circle cx="12" cy="12" r="10"/><path d="M8.5 8.6v1.2M15.5 8.6v1.2"/><path class="solid" stroke-width="1.2" d="M7.2 13.4h9.6a4.8 4.8 0 0 1-9.6 0z"/>"#,
);

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/emotes.css"));
    let window = Window::new("🥳", t("Emotes"), move || {
        let look = page.session.profile().look();
        el("div", "emotes").children(Emote::ALL.map(|emote| button(page, look, emote)))
    });
    page.ui
        .hud
        .add(Button::new(Place::Spare, SMILE, t("Emotes")).keys(&[Key::At("KeyG")]).opens(window.class("emoting")));

    let mine = page.select(|island, me| island.get::<Emoting>(&me).map(|emoting| emoting.emote));
    // Someone standing in view turns round to the camera instead.
    let unseen = create_selector(move || {
        let emote = mine.get()?;
        page.ticked.track();
        let me = page.people().into_iter().find(|person| person.is_me)?;
        (me.seen.stance.is_resting() || me.seen.stance == Stance::Swimming || !page.view.shows_me())
            .then_some((me.player.look, emote))
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "my-emote").children_with(move || {
            let (look, emote) = unseen.get()?;
            Some(page.living_portrait(200, move |time_s| Portrait { time_s, ..acting(look, emote) }))
        })
    });
}

fn acting(look: Look, emote: Emote) -> Portrait {
    let portrait = Portrait::of(look, Framing::Waist);
    Portrait { posture: Posture::of(Pose::Stand, Some(emote)), yaw: -0.15, time_s: portrait.time_s + 0.12, ..portrait }
}

fn button(page: &'static Page, look: Look, emote: Emote) -> El {
    el("button", "option").child(portraits::still(&acting(look, emote))).text(t(emote.name())).on_click(move || {
        page.ui.windows.close();
        page.send(&ActOut(emote));
    })
}
