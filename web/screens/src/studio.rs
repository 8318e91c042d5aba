//! The studio, which the admin pages link to: it plays a video file, muted, and sends it to every TV. It is no game.

use std::pin::pin;

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use futures::future::select;
use isles_play::TICK;
use isles_session::errands::Why;
use isles_session::errands::air::{MOST_VIEWERS, OpenStudio, PlayVideo, StillOn};
use isles_session::{Session, browser};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, file_button, push};
use isles_ui::{El, dom, el, fill, t};
use isles_wire::Millis;
use isles_wire::limits::NAME_CHARS;
use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlVideoElement, MediaStream, Url};

use crate::page::camera::{self, Words};
use crate::page::{in_the_address, set_the_address, spawn_for_now, words_for_why};

const IN_THE_ADDRESS: &str = "studio";
const BETWEEN_BEATS: Millis = Millis(5_000);

#[derive(Clone, Copy)]
struct Studio {
    session: &'static Session,
    file: Signal<Option<File>>,
    news: Signal<Words>,
    /// By a clock that goes on in a hidden tab.
    beats: Signal<()>,
}

pub fn is_the_studio() -> bool {
    in_the_address(IN_THE_ADDRESS).is_some()
}

pub fn studio(session: &'static Session) -> El {
    dom::add_style(include_str!("../style/studio.css"));
    let (file, news, beats) = (create_signal(None), create_signal(("⏳", t("Opening…"))), create_signal(()));
    let (studio, is_open) = (Studio { session, file, news, beats }, create_signal(false));
    browser::every(TICK, move || dom::in_root(|| session.tick()));
    browser::every(BETWEEN_BEATS, move || dom::in_root(|| beats.set(())));
    let key = in_the_address(IN_THE_ADDRESS).unwrap_or_default();
    set_the_address(&format!("?{IN_THE_ADDRESS}"));
    dom::spawn(async move {
        let opened = session.ask(&OpenStudio { key }).await.map_err(words_for).and_then(|_| {
            let cannot =
                ("🧭", t("This browser cannot broadcast a file. Open the admin pages in Chrome, Edge or Firefox."));
            capturer(&camera::video("").1).ok_or(cannot)
        });
        is_open.set(opened.is_ok());
        news.set(opened.err().unwrap_or(("🎞️", t("Pick a video on this computer. Nothing is uploaded."))));
    });
    let stop = push("⏹️", t("Take it off air"), Tone::Stop, move || studio.stop(("📺", t("It is off air."))));
    let buttons = el("div", "row centred")
        .flag("hidden", move || !is_open.get())
        .child(file_button("🎞️", t("Pick a video"), "video/*", move |picked| file.set(Some(picked))))
        .child(stop.flag("hidden", move || file.with(Option::is_none)));
    let words = move || [emoji(news.get().0), el("span", "").text(news.get().1)];
    let panel = el("section", "panel stack")
        .child(el("h1", "").child(emoji("📡")).text(t("TV studio")))
        .children_with(move || file.get_clone().map(|file| untrack(|| studio.stage(file))))
        .child(el("p", "row").attr("role", "status").children_with(words))
        .child(buttons);
    el("main", "tv-studio").child(panel)
}

impl Studio {
    fn stage(self, file: File) -> El {
        let ((video, player), viewers) = (camera::video(""), create_signal(0));
        let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
        player.set_src(&address);
        let (played, (beat, beats)) = (player.clone(), unbounded());
        on_cleanup(move || _ = (played.pause(), Url::revoke_object_url(&address)));
        create_effect(on(self.beats, move || _ = beat.unbounded_send(())));
        let broadcast = async move {
            let stream =
                play(&player).await.ok_or(("📄", t("This browser cannot play that file. Try an MP4 or a WebM.")))?;
            let name = file.name();
            let name = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).chars().take(NAME_CHARS).collect();
            let broadcast = self.session.air().go_on(&PlayVideo { name }).await.map_err(words_for)?;
            self.news.set(("🔴", t("On every TV, with its sound, round and round. Keep this tab open and in view.")));
            let serving =
                async { while broadcast.serve(&stream, &|count| viewers.set(count)).await == Why::KeeperAway {} };
            let still_on = StillOn { airing: broadcast.airing() };
            let beating = beats.for_each(|()| async { _ = self.session.ask(&still_on).await });
            select(pin!(serving), pin!(beating)).await;
            Err::<(), Words>(("📺", t("It has been taken off air.")))
        };
        spawn_for_now(async move { broadcast.await.unwrap_or_else(|why| self.stop(why)) });
        let audience =
            move || fill(&fill(t("TVs showing it: {} of {}"), &viewers.get().to_string()), &MOST_VIEWERS.to_string());
        el("div", "stack").child(video.attr("controls", "")).child(el("b", "").text_with(audience))
    }

    fn stop(self, why: Words) {
        self.news.set(why);
        self.file.set(None);
    }
}

/// What is captured has its sound, though the element is muted.
async fn play(video: &HtmlVideoElement) -> Option<MediaStream> {
    video.set_muted(true);
    video.set_loop(true);
    JsFuture::from(video.play().ok()?).await.ok().filter(|_| video.video_width() > 0)?;
    capturer(video)?.call0(video).ok().map(JsCast::unchecked_into)
}

/// Safari has none.
fn capturer(video: &HtmlVideoElement) -> Option<Function> {
    ["captureStream", "mozCaptureStream"]
        .iter()
        .find_map(|name| Reflect::get(video, &(*name).into()).ok()?.dyn_into().ok())
}

fn words_for(why: Why) -> Words {
    match why {
        Why::UsedTicket | Why::NotAllowed => {
            ("🔑", t("This link has been used. Reload TV in the admin pages, and open the studio from there."))
        }
        other => words_for_why(other),
    }
}
