//! The selfie window: the camera while Image is on, and the row of emoji either way.

use isles_features::round_button::{EMOJI, Float, NOT_A_SELFIE, SELFIE_BYTES, SELFIE_PIXELS, Selfie, ShowMe};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, icon_button, push};
use isles_ui::{El, Icon, Window, dom, el, t};
use web_sys::{Event, HtmlVideoElement};

use super::Round;
use crate::page::camera::{self, Feed, Wanted};
use crate::page::jpeg::{self, Sheet};
use crate::page::spawn_for_now;

const SHUTTER: Icon = Icon(r#"<path d="M3 8h4l2-3h6l2 3h4v11H3z"/><circle cx="12" cy="13" r="3" stroke-width="2.2"/>"#);

pub(super) fn window(round: &'static Round) -> Window {
    Window::new("🙂", t("You"), move || view(round)).class("selfie-window")
}

fn view(round: &'static Round) -> El {
    let page = round.page;
    create_effect(on(page.ticked, move || {
        if dom::document().hidden() || round.me.with(Option::is_none) {
            dom::spawn(async move {
                if page.ui.windows.is_open(&window(round)) {
                    page.ui.windows.close();
                }
            });
        }
    }));
    // The host's switch must not start anybody's camera.
    let was_on = round.switches.get_untracked().image;
    let has_a_camera = create_selector(move || was_on && round.switches.get().image);
    let sign = |(place, sign): (usize, &&str)| {
        el("button", "push round").named(sign).child(emoji(sign)).on_click(move || page.send(&Float(place as u8)))
    };
    let take_down = push("🧽", t("Take my selfie down"), Tone::Plain, move || page.send(&ShowMe(None)));
    el("div", "stack")
        .children_with(move || has_a_camera.get().then(|| untrack(|| booth(round))))
        .child(
            el("div", "emoji-row keeps-shape")
                .attr("role", "group")
                .named(t("Emoji"))
                .children(EMOJI.iter().enumerate().map(sign)),
        )
        .child(take_down.flag("hidden", move || round.slot().and_then(|me| page.selfie_of(me)).is_none()))
}

fn booth(round: &'static Round) -> El {
    let (page, trouble, is_ready) = (round.page, create_signal(None), create_signal(false));
    let (video, mirror) = camera::video("mirrored");
    let subject = mirror.clone();
    spawn_for_now(async move {
        match Feed::open(Wanted::Camera).await {
            Ok(feed) => {
                feed.show_in(&mirror);
                std::future::pending::<()>().await;
            }
            Err(why) => trouble.set(Some(why)),
        }
    });
    let shutter = icon_button(SHUTTER, t("Take the selfie"), move || match snap(&subject) {
        Some(selfie) => {
            page.ui.windows.close();
            page.send(&ShowMe(Some(selfie)));
        }
        None => page.explain(&NOT_A_SELFIE),
    });
    let camera = el("div", "selfie-booth")
        .flag("hidden", move || trouble.get().is_some())
        .child(video.on("playing", move |_: Event| {
            if is_ready.is_alive() {
                is_ready.set(true);
            }
        }))
        .child(shutter.attr("data-tone", "go").flag("disabled", move || !is_ready.get()));
    let words = move || trouble.get().map(crate::page::nothing_but).unwrap_or_default();
    el("div", "").child(camera).child(el("div", "").attr("role", "status").children_with(words))
}

/// The middle of the picture, the way round that its player saw it.
fn snap(video: &HtmlVideoElement) -> Option<Selfie> {
    let (side, wide, tall) =
        (f64::from(SELFIE_PIXELS), f64::from(video.video_width()), f64::from(video.video_height()));
    let (sheet, scale) = (Sheet::blank(side, side)?, side / wide.min(tall).max(1.0));
    sheet.pen.set_transform(-scale, 0.0, 0.0, scale, side / 2.0, side / 2.0).ok()?;
    sheet.pen.draw_image_with_html_video_element(video, -wide / 2.0, -tall / 2.0).ok()?;
    jpeg::bytes(&sheet.jpeg(SELFIE_BYTES * 4 / 3)?).map(Selfie)
}
