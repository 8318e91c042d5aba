//! YouTube's own player, kept at the place where every TV is. It is spoken to by messages, so none of its script runs here.

use std::cell::RefCell;
use std::rc::Rc;

use isles_session::browser;
use isles_session::errands::air::{Airing, VideoId};
use isles_ui::signals::*;
use isles_ui::{El, dom, el, t};
use isles_wire::Millis;
use serde_json::{Value, json};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlIFrameElement, MessageEvent};

use super::live::sound_button;
use crate::page::Page;

const PLAYER: &str = "https://www.youtube-nocookie.com";
const BETWEEN_CALLS: Millis = Millis(500);
const ANSWERS_WITHIN: Millis = Millis(20_000);
const MOST_DRIFT_S: f64 = 3.0;
/// Time for it to load the place that it was last sent to.
const BETWEEN_SEEKS: Millis = Millis(5_000);
const MESSAGE_BYTES: usize = 64 * 1024;
/// Its `playerState`.
const ENDED: i64 = 0;
const PLAYING: i64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Video {
    pub airing: Airing,
    pub id: VideoId,
    /// How far in it was, `when` by this page's clock.
    pub at: Millis,
    pub when: Millis,
}

#[derive(Debug, PartialEq)]
enum Deed {
    Listen,
    SeekTo(f64),
    PlayMuted,
    GiveUp(&'static str),
}

struct Follower {
    video: Video,
    is_answering: bool,
    lasts_s: f64,
    is_a_live_stream: bool,
    state: Option<i64>,
    sought_at: Option<Millis>,
}

impl Follower {
    fn new(video: Video) -> Follower {
        Follower { video, is_answering: false, lasts_s: 0.0, is_a_live_stream: false, state: None, sought_at: None }
    }

    fn place_s(&self, now: Millis) -> f64 {
        let place_s = (self.video.at + now.since(self.video.when)).0 as f64 / 1000.0;
        if self.lasts_s > 0.0 { place_s % self.lasts_s } else { place_s }
    }

    fn hear(&mut self, now: Millis, message: &Value) -> Vec<Deed> {
        let mut deeds = Vec::from_iter((!std::mem::replace(&mut self.is_answering, true)).then_some(Deed::Listen));
        let info = &message["info"];
        match message["event"].as_str().unwrap_or_default() {
            "onError" => deeds.push(Deed::GiveUp(match info.as_i64() {
                Some(101 | 150) => t("That video's owner lets it be watched only on YouTube itself."),
                Some(100) => t("That video is not on YouTube any more."),
                _ => t("YouTube cannot play that video here."),
            })),
            "onAutoplayBlocked" => deeds.push(Deed::PlayMuted),
            "initialDelivery" | "infoDelivery" => deeds.extend(self.follow(now, info)),
            _ => {}
        }
        deeds
    }

    /// Each delivery holds only what has changed.
    fn follow(&mut self, now: Millis, info: &Value) -> Option<Deed> {
        self.lasts_s = info["duration"].as_f64().unwrap_or(self.lasts_s);
        self.is_a_live_stream = info["videoData"]["isLive"].as_bool().unwrap_or(self.is_a_live_stream);
        self.state = info["playerState"].as_i64().or(self.state);
        let (wanted_s, may_seek) = (self.place_s(now), self.sought_at.is_none_or(|at| now.since(at) >= BETWEEN_SEEKS));
        let has_drifted = info["currentTime"].as_f64().is_some_and(|at_s| (at_s - wanted_s).abs() > MOST_DRIFT_S);
        let has_ended = info["playerState"].as_i64() == Some(ENDED);
        let is_astray = has_ended || self.state == Some(PLAYING) && has_drifted && may_seek;
        (is_astray && !self.is_a_live_stream && self.lasts_s > 0.0).then(|| {
            self.sought_at = Some(now);
            Deed::SeekTo(if has_ended && wanted_s > self.lasts_s - MOST_DRIFT_S { 0.0 } else { wanted_s })
        })
    }
}

/// Nothing lies over the player, as YouTube asks.
pub(super) fn view(page: &'static Page, video: Video, give_up: impl Fn(&'static str) + 'static) -> El {
    let (began, is_muted, follower) = (browser::now(), create_signal(false), Follower::new(video));
    let (id, start) = (follower.video.id.as_str(), follower.place_s(began) as u64);
    let origin = js_sys::encode_uri_component(&dom::window().origin());
    let options = "enablejsapi=1&autoplay=1&playsinline=1&rel=0&fs=0&disablekb=1&iv_load_policy=3";
    let frame = el("iframe", "")
        .attr("title", t("YouTube video"))
        .attr("allow", "autoplay; encrypted-media")
        // With no pop-ups, its links lead a child nowhere.
        .attr("sandbox", "allow-scripts allow-same-origin")
        // It refuses to play for a page that does not say which site it is.
        .attr("referrerpolicy", "strict-origin-when-cross-origin")
        .attr("src", &format!("{PLAYER}/embed/{id}?{options}&start={start}&origin={origin}"));
    let (player, follower) = (Player(frame.node().unchecked_into()), Rc::new(RefCell::new(follower)));
    let give_up = Rc::new(give_up);
    // Never from within a callback that giving up would free.
    let give_up = move |why| {
        let give_up = Rc::clone(&give_up);
        dom::spawn(async move {
            if is_muted.is_alive() {
                give_up(why);
            }
        });
    };

    let (caller, called, on_silence, mut called_at) = (player.clone(), Rc::clone(&follower), give_up.clone(), began);
    create_effect(on(page.ticked, move || {
        let now = browser::now();
        if !called.borrow().is_answering && now.since(called_at) >= BETWEEN_CALLS {
            called_at = now;
            caller.post(&json!({ "event": "listening", "id": 1, "channel": "widget" }));
            if now.since(began) > ANSWERS_WITHIN {
                on_silence(t("YouTube is not answering. Check that the internet is working."));
            }
        }
    }));
    let heard = player.clone();
    player.listen(move |message| {
        let deeds = follower.borrow_mut().hear(browser::now(), message);
        for deed in deeds {
            match deed {
                Deed::Listen => {
                    ["onError", "onAutoplayBlocked"].iter().for_each(|it| heard.call("addEventListener", json!([it])));
                }
                Deed::SeekTo(place_s) => heard.play_after("seekTo", json!([place_s, true])),
                Deed::PlayMuted if !is_muted.replace(true) => heard.play_after("mute", json!([])),
                Deed::PlayMuted => {}
                Deed::GiveUp(why) => give_up(why),
            }
        }
    });
    let unmute = move || {
        player.play_after("unMute", json!([]));
        is_muted.set(false);
    };
    el("div", "tv-live").child(el("div", "tv-screen embedded").child(frame)).child(sound_button(is_muted, unmute))
}

#[derive(Clone)]
struct Player(HtmlIFrameElement);

impl Player {
    fn post(&self, message: &Value) {
        self.0.content_window().map(|player| player.post_message(&message.to_string().into(), PLAYER));
    }

    fn call(&self, function: &str, arguments: Value) {
        self.post(&json!({ "event": "command", "func": function, "args": arguments, "id": 1, "channel": "widget" }));
    }

    fn play_after(&self, function: &str, arguments: Value) {
        self.call(function, arguments);
        self.call("playVideo", json!([]));
    }

    /// For as long as the calling view lasts.
    fn listen(&self, hear: impl Fn(&Value) + 'static) {
        let frame = self.0.clone();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let is_ours =
                event.origin() == PLAYER && event.source() == frame.content_window().map(JsCast::unchecked_into);
            let text = event.data().as_string().filter(|text| is_ours && text.len() <= MESSAGE_BYTES);
            text.and_then(|text| serde_json::from_slice(text.as_bytes()).ok())
                .iter()
                .for_each(|it| dom::in_root(|| hear(it)));
        });
        _ = dom::window().add_event_listener_with_callback("message", listener.as_ref().unchecked_ref());
        on_cleanup(move || {
            _ = dom::window().remove_event_listener_with_callback("message", listener.as_ref().unchecked_ref())
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a video that lasts 100 s, for a TV that was told at `when_s` that everybody is `at_s` in.
    fn follower(at_s: u64, when_s: u64) -> Follower {
        let id = "a-Otter_042".to_owned().try_into().unwrap();
        let mut it =
            Follower::new(Video { airing: Airing(1), id, at: Millis(at_s * 1000), when: Millis(when_s * 1000) });
        let first =
            json!({ "event": "initialDelivery", "info": { "duration": 100, "playerState": -1, "currentTime": 0 } });
        assert_eq!(it.hear(Millis(0), &first), [Deed::Listen]);
        it
    }

    fn tell(follower: &mut Follower, now_s: u64, info: Value) -> Vec<Deed> {
        follower.hear(Millis(now_s * 1000), &json!({ "event": "infoDelivery", "info": info }))
    }

    #[test]
    fn two_tvs_told_at_different_times_go_to_one_place_and_are_left_alone_while_they_are_near_it() {
        for mut tv in [follower(200, 10), follower(230, 40)] {
            assert_eq!(tell(&mut tv, 50, json!({ "playerState": 1, "currentTime": 0 })), [Deed::SeekTo(40.0)]);
            assert_eq!(tell(&mut tv, 51, json!({ "currentTime": 1 })), []);
            assert_eq!(tell(&mut tv, 60, json!({ "currentTime": 48.5 })), []);
            assert_eq!(tell(&mut tv, 70, json!({ "currentTime": 50 })), [Deed::SeekTo(60.0)]);
        }
    }

    #[test]
    fn a_video_goes_round_again_at_its_end_and_a_live_stream_is_left_where_it_is() {
        assert_eq!(tell(&mut follower(0, 0), 101, json!({ "playerState": 0 })), [Deed::SeekTo(1.0)]);
        assert_eq!(tell(&mut follower(0, 0), 99, json!({ "playerState": 0 })), [Deed::SeekTo(0.0)]);
        let live = json!({ "playerState": 1, "currentTime": 99, "videoData": { "isLive": true } });
        assert_eq!(tell(&mut follower(0, 0), 5, live), []);
    }

    #[test]
    fn each_kind_of_error_has_its_own_words_and_nonsense_is_passed_over() {
        let on_error = |code: i64| follower(0, 0).hear(Millis(0), &json!({ "event": "onError", "info": code }));
        assert!(on_error(101) == on_error(150) && on_error(101) != on_error(100) && on_error(100) != on_error(153));
        assert_eq!(tell(&mut follower(0, 0), 5, json!({ "playerState": 0, "duration": -4, "currentTime": "x" })), []);
    }
}
