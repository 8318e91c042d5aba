//! A channel whose sound and picture come straight from another page.

use isles_session::errands::Why;
use isles_session::errands::air::{Airing, ViewerId};
use isles_session::{NoPicture, browser};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, dom, el, t};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlVideoElement, MediaStream};

use crate::page::camera::{self, Words};
use crate::page::{Page, spawn_for_now, words_for_why};

#[derive(Clone, Copy, PartialEq)]
enum Reception {
    Tuning,
    Good,
    None(NoPicture),
}

pub(super) fn view(page: &'static Page, airing: Airing) -> El {
    let (reception, is_muted, tries) = (create_signal(Reception::Tuning), create_signal(false), create_signal(()));
    let (video, node) = camera::video("");
    let player = node.clone();
    create_effect(on(tries, move || {
        let video = player.clone();
        spawn_for_now(async move {
            let show = |stream: &MediaStream| {
                reception.set(Reception::Good);
                video.set_src_object(Some(stream));
                dom::spawn(play(video.clone(), is_muted));
            };
            reception.set(Reception::Tuning);
            if let Err(why) = page.session.air().watch(airing, ViewerId(browser::roll() as u32), &show).await {
                video.set_src_object(None);
                reception.set(Reception::None(why));
            }
        });
    }));
    let sign = move || {
        let ((picture, words), again) = match reception.get() {
            Reception::Good => return None,
            Reception::Tuning => (("📡", t("Tuning in…")), None),
            Reception::None(why) => {
                (words_for(why), Some(push("🔄", t("Try again"), Tone::Sky, move || tries.set(()))))
            }
        };
        Some(el("div", "tv-sign").child(emoji(picture)).child(el("p", "").text(words)).children(again))
    };
    let unmute = move || {
        node.set_muted(false);
        dom::ignore(node.play());
        is_muted.set(false);
    };
    el("div", "tv-live")
        .child(el("div", "tv-screen").child(video).child(el("div", "").attr("role", "status").children_with(sign)))
        .child(sound_button(is_muted, unmute))
}

/// For a browser that plays nothing aloud until it has been pressed.
pub(super) fn sound_button(is_muted: Signal<bool>, unmute: impl Fn() + 'static) -> El {
    el("div", "tv-muted")
        .flag("hidden", move || !is_muted.get())
        .child(el("p", "").text(t("This browser waits for a press before it plays sound.")))
        .child(push("🔊", t("Sound on"), Tone::Sun, unmute))
}

async fn play(video: HtmlVideoElement, is_muted: Signal<bool>) {
    let Ok(asked) = video.play() else { return };
    let is_refused = JsFuture::from(asked).await.is_err_and(|error| camera::name_of(&error) == "NotAllowedError");
    if is_refused && is_muted.is_alive() {
        video.set_muted(true);
        dom::ignore(video.play());
        is_muted.set(true);
    }
}

fn words_for(why: NoPicture) -> Words {
    match why {
        NoPicture::NoWebRtc => ("🧭", t("This browser cannot show live channels. The others still work.")),
        NoPicture::NoRoute => {
            ("🚧", t("The picture cannot find a way to this device. A grown-up can add a TURN server to the keeper."))
        }
        NoPicture::RouteLost => ("📶", t("The picture got lost on the way. Check the Wi-Fi.")),
        NoPicture::Refused(Why::Full) => ("🈵", t("Six TVs are showing this already. Wait for one to switch over.")),
        NoPicture::Refused(Why::NotPlaying) => ("😴", t("The page that is sending this is not answering.")),
        NoPicture::Refused(why) => words_for_why(why),
    }
}
