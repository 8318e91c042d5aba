//! Giving a stamp to a friend who is here, and the card that offers it to them.

use isles_art::sound::Sound;
use isles_builds::stamp::Packed;
use isles_features::gifts::{self, AnswerGift, Gift, Give, Reply};
use isles_island::players::Player;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, nothing, picture, push, typed};
use isles_ui::{El, Window, dom, el, fill, t};
use isles_wire::Millis;
use web_sys::Event;

use super::keep;
use crate::page::{Nook, Page, picture_of_model, set_if_new, thumbnails};

/// The card's buttons wake once nothing has been tapped for this long, so that a building finger never lands on one.
const STILLNESS: Millis = Millis(1_000);

pub(super) fn install(page: &'static Page) {
    page.hooks.reason(gifts::NOT_HERE, "👋", t("Your friend has gone home."));
    page.hooks.reason(gifts::STILL_WAITING, "🎁", t("Your friend has a gift to open first."));
    page.hooks.reason(gifts::NOT_NOW, "🎁", t("Your friend does not want a gift just now."));
    let reply = page.select(|island, me| Vec::from_iter(island.get::<Reply>(&me).cloned()));
    page.on_new(reply, move |reply| tell_the_giver(page, reply));
    let first = page.select(|island, me| gifts::waiting_for(island, me).next().cloned());
    let (shown, is_awake, stirred_at) = (create_signal(None::<Gift>), create_signal(false), create_signal(Millis(0)));
    dom::listen(&dom::window(), "pointerdown", move |_: Event| stirred_at.set(browser::now()));
    create_effect(on(page.ticked, move || {
        let is_muted = |gift: &Gift| page.muted.with(|muted| muted.contains(&gift.giver.id));
        if let Some(from) = first.with(|gift| gift.as_ref().filter(|gift| is_muted(gift)).map(|gift| gift.giver.id)) {
            return dom::spawn(async move { page.send(&AnswerGift { from, is_taken: false }) });
        }
        let offered = first.get_clone().filter(|_| !page.is_resting() && !page.ui.windows.covers_the_game());
        if shown.with(|shown| *shown != offered) {
            offered.iter().for_each(|_| page.audio.play(Sound::TaDa));
            stirred_at.set(browser::now());
            is_awake.set(false);
            shown.set(offered);
        } else if browser::now().since(stirred_at.get()) >= STILLNESS {
            set_if_new(is_awake, true);
        }
    }));
    page.hooks.add(Nook::Notices, move || {
        let offer = move || shown.get_clone().map(|gift| untrack(|| card(page, gift, is_awake)));
        el("div", "").attr("role", "status").children_with(offer)
    });
}

fn tell_the_giver(page: &Page, reply: &Reply) {
    let name = page.session.with_island(|island, _, _| Some(island.get::<Player>(&reply.friend)?.name.clone()));
    let (picture, words) =
        if reply.is_taken { ("💝", t("{} took your stamp!")) } else { ("🎁", t("{} said no thanks this time.")) };
    page.audio.play(if reply.is_taken { Sound::TaDa } else { Sound::Pop });
    name.flatten().iter().for_each(|name| page.ui.toasts.say(picture, &fill(words, name)));
}

fn card(page: &'static Page, Gift { giver, name, stamp }: Gift, is_awake: Signal<bool>) -> El {
    let unpacked = stamp.unpack().ok();
    let likeness = unpacked.as_ref().map_or_else(|| emoji("🎁"), |stamp| picture(&picture_of_model(stamp.model())));
    let words = el("p", "grow")
        .child(typed("", &fill(t("{} has a stamp for you!"), &giver.name)))
        .child(typed("showcase-name", &name));
    let answer = move |is_taken| page.send(&AnswerGift { from: giver.id, is_taken });
    let take = move || {
        // One that they have already keeps the name that they gave it.
        let stamps = page.session.profile().stamps();
        let known = stamps.stamps().any(|kept| kept.text == stamp.to_text());
        if known || keep(page, &name, &stamp).is_some() {
            page.ui.toasts.say("🧸", t("It is in your toy box, under Stamps!"));
            answer(true);
        }
    };
    let is_a_stamp = unpacked.is_some();
    let buttons = el("div", "row")
        .child(push("👋", t("No thanks"), Tone::Plain, move || answer(false)).flag("disabled", move || !is_awake.get()))
        .child(push("🎁", t("Take it"), Tone::Go, take).flag("disabled", move || !is_awake.get() || !is_a_stamp));
    el("section", "panel by-post stamp-gift").named(t("A gift")).child(likeness).child(words).child(buttons)
}

pub(super) fn window(page: &'static Page, name: String, stamp: Packed) -> Window {
    let list = move || {
        let friends = page.select(move |island, _| {
            let all = island.rows::<Player>().iter().map(|(_, player)| player);
            all.filter(|player| player.id != page.session.player && !player.id.is_ai()).cloned().collect::<Vec<_>>()
        });
        let (name, stamp) = (name.clone(), stamp.clone());
        el("div", "toys").children_with(move || {
            let button = |friend: Player| friend_button(page, &friend, name.clone(), stamp.clone());
            let buttons: Vec<El> = friends.get_clone().into_iter().map(button).collect();
            let words = t("Nobody else is here. Invite a friend to your island first!");
            if buttons.is_empty() { vec![nothing("⛵", words)] } else { buttons }
        })
    };
    Window::new("🎁", t("Give to a friend"), list)
}

fn friend_button(page: &'static Page, friend: &Player, name: String, stamp: Packed) -> El {
    let (to, sent) = (friend.id, fill(t("Your gift is on its way to {}!"), &friend.name));
    let give = move || {
        page.ui.windows.close();
        // A refusal takes its place.
        page.ui.toasts.say("🎁", &sent);
        page.send(&Give { to, name: name.clone(), stamp: stamp.clone() });
    };
    let button = el("button", "toy").named(&fill(t("Give it to {}"), &friend.name));
    button.child(thumbnails::face(friend.look)).child(typed("", &friend.name)).on_click(give)
}
