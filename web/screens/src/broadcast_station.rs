//! Going live from a broadcast station. The camera runs only while this window shows it.

use futures::future::{Either, select};
use isles_features::broadcast_station;
use isles_session::errands::Why;
use isles_session::errands::air::{GoLive, MOST_VIEWERS, WhatsOn};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, Face, Icon, Window, dom, el, fill, t};

use crate::page::camera::{self, Feed, Wanted, Words};
use crate::page::{Page, spawn_for_now, words_for_why};

const CAMERA: Icon =
    Icon(r#"<rect x="2.5" y="7" width="13" height="11" rx="3"/><path class="solid" d="m18 11 3.5-2v7L18 14z"/>"#);

const TIME_TO_LOOK_MS: i32 = 2_000;

#[derive(Clone, Copy)]
struct Station {
    page: &'static Page,
    is_on: Signal<bool>,
    /// Why the last broadcast ended, unless Stop was pressed.
    news: Signal<Option<Words>>,
    /// Go live comes up where Stop was, and a second tap on that must not land on it.
    has_just_stopped: Signal<bool>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/broadcast_station.css"));
    page.hooks.action(broadcast_station::BROADCAST, Face { icon: CAMERA, name: t("Broadcast") });
    page.pastime(broadcast_station::action, |page, _, _| {
        Window::new("📹", t("Broadcast station"), move || view(page)).class("station")
    });
}

fn view(page: &'static Page) -> El {
    let station = Station {
        page,
        is_on: create_signal(false),
        news: create_signal(None),
        has_just_stopped: create_signal(false),
    };
    el("div", "").children_with(move || {
        let is_on = station.is_on.get();
        [untrack(|| if is_on { station.on_air() } else { station.off_air() })]
    })
}

impl Station {
    fn off_air(self) -> El {
        let (programme, my_name) = (self.page.follow(&WhatsOn {}), self.page.session.profile().name);
        let obstacle = create_selector(move || match programme.get_clone()? {
            Err(why) => Some(words_for_why(why)).map(|(picture, words)| (picture, words.to_owned())),
            Ok(on) if !on.stations_allowed => {
                Some(("🔒", t("Stations are switched off. A grown-up can allow them, on the admin pages.").to_owned()))
            }
            // This page's own last broadcast may be listed for a moment yet.
            Ok(on) => on
                .station
                .filter(|it| it.name != my_name)
                .map(|it| ("📺", fill(t("{} is on air. Watch on a TV, and have your turn after!"), &it.name))),
        });
        let sign = move || {
            let ready = ("🌟", t("Be on TV! Players on every island will be able to see and hear you."));
            let (picture, words) = self.news.get().unwrap_or(ready);
            let (picture, words) = obstacle.get_clone().unwrap_or((picture, words.to_owned()));
            [emoji(picture), el("p", "").text(&words)]
        };
        let go_live = push("🔴", t("Go live"), Tone::Go, move || self.is_on.set(true));
        el("div", "stack")
            .child(booth(el("div", "booth-sign").attr("role", "status").children_with(sign), || false))
            .child(go_live.flag("disabled", move || {
                self.has_just_stopped.get() || programme.with(Option::is_none) || obstacle.with(Option::is_some)
            }))
    }

    fn on_air(self) -> El {
        let (page, viewers, (video, mirror)) = (self.page, create_signal(None), camera::video("mirrored"));
        let (ticks, ticked) = futures::channel::mpsc::unbounded();
        create_effect(on(page.ticked, move || {
            page.audio.hush_music();
            _ = ticks.unbounded_send(());
        }));
        let broadcast = async move {
            let feed = Feed::open(Wanted::Both).await?;
            feed.show_in(&mirror);
            let (air, name) = (page.session.air(), page.session.profile().name);
            let on_air = async {
                let broadcast = air.go_on(&GoLive { name }).await?;
                Err::<(), Why>(broadcast.serve(&feed.0, &|count| viewers.set(Some(count))).await)
            };
            match select(Box::pin(on_air), Box::pin(interruption(&feed, ticked))).await {
                Either::Left((ended, _)) => ended.map_err(words_for_ending),
                Either::Right((words, _)) => Err(words),
            }
        };
        spawn_for_now(async move { self.stop(broadcast.await.err()) });
        let audience = move || match viewers.get() {
            None => t("Getting ready…").to_owned(),
            Some(count) => fill(&fill(t("TVs showing you: {} of {}"), &count.to_string()), &MOST_VIEWERS.to_string()),
        };
        let row = el("div", "row booth-row")
            .child(emoji("👀"))
            .child(el("b", "grow").attr("role", "status").text_with(audience))
            .child(push("⏹️", t("Stop"), Tone::Stop, move || self.stop(None)));
        el("div", "stack").child(booth(video, move || viewers.get().is_some())).child(row)
    }

    fn stop(self, why: Option<Words>) {
        self.news.set(why);
        self.has_just_stopped.set(why.is_none());
        self.is_on.set(false);
        dom::after(TIME_TO_LOOK_MS, move || {
            if self.has_just_stopped.is_alive() {
                self.has_just_stopped.set(false);
            }
        });
    }
}

fn booth(inside: El, is_lit: impl Fn() -> bool + 'static) -> El {
    el("div", "booth")
        .child(inside)
        .child(el("b", "on-air-lamp keeps-shape").decorative().class_if("lit", is_lit).text(t("ON AIR")))
}

async fn interruption(feed: &Feed, mut ticks: futures::channel::mpsc::UnboundedReceiver<()>) -> Words {
    while feed.is_running() && futures::StreamExt::next(&mut ticks).await.is_some() {
        if dom::document().hidden() {
            return ("🙈", t("You went off air, because the game was not on the screen."));
        }
    }
    ("🔌", t("The camera or microphone stopped, so you are off air."))
}

fn words_for_ending(why: Why) -> Words {
    match why {
        Why::NotFound => ("🧑", t("A grown-up has ended your broadcast.")),
        Why::Full => ("📺", t("Somebody else is on air. Have your turn after them!")),
        Why::NotAllowed => ("⏳", t("A grown-up ended your last broadcast. You can go live again later.")),
        Why::KeeperAway => ("📶", t("The line to the keeper broke, so you went off air.")),
        other => words_for_why(other),
    }
}
