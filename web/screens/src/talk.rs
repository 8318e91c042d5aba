//! Typed talk: its window, the bubbles, and the last few lines for whoever is out of sight.

use glam::Vec2;
use isles_features::talk::{Line, LineNumber, NOTHING_SAID, Say};
use isles_session::browser;
use isles_ui::widgets::{Tone, emoji, field, push, typed};
use isles_ui::{Button, El, Icon, Key, Place, Wall, Window, dom, el, t};
use isles_wire::Millis;
use isles_wire::limits::TALK_CHARS;
use isles_wire::text::tidy_talk;
use sycamore::prelude::*;

use crate::page::{Nook, Page, shirt_style};

const BUBBLE: Icon = Icon(
    r#"<path class="solid" stroke="none" fill-rule="evenodd" d="M7 2.5h10a6 6 0 0 1 6 6v3a6 6 0 0 1-6 6h-5.5L6 22.5v-5.1a6 6 0 0 1-5-5.9v-3a6 6 0 0 1 6-6z
    M7 8.4a1.6 1.6 0 1 0 .01 0zM12 8.4a1.6 1.6 0 1 0 .01 0zM17 8.4a1.6 1.6 0 1 0 .01 0z"/>"#,
);
const BUBBLE_LASTS: Millis = Millis(4_500);
/// Longer, for slow readers.
const CAPTION_LASTS: Millis = Millis(10_000);
const CAPTIONS: usize = 3;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/talk.css"));
    page.hooks.reason(NOTHING_SAID, "💬", t("Type something short to say."));
    let lines = page.select(|island, _| island.rows::<Line>().iter().map(|(_, line)| line.clone()).collect::<Vec<_>>());
    let window = Window::new("💬", t("Talk"), move || chat(page, lines)).class("above-keyboard");
    page.ui.hud.add(Button::new(Place::Start(Wall::Top), BUBBLE, t("Talk")).keys(&[Key::At("KeyT")]).opens(window));

    let (bubbles, captions) = (recent(page, BUBBLE_LASTS), recent(page, CAPTION_LASTS));
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer").decorative().children_with(move || {
            let lines = bubbles.get_clone();
            let is_latest = |(number, line): &&(LineNumber, Line)| {
                lines.iter().all(|(other, them)| them.by != line.by || other <= number)
            };
            let bubble =
                |(_, line): &(LineNumber, Line)| page.over_head(line.by, "").child(typed("bubble", &line.text));
            lines.iter().filter(is_latest).map(bubble).collect::<Vec<_>>()
        })
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "captions").attr("role", "log").named(t("What was said")).children_with(move || {
            let lines = captions.get_clone();
            lines[lines.len().saturating_sub(CAPTIONS)..]
                .iter()
                .map(|(_, line)| caption(page, line))
                .collect::<Vec<_>>()
        })
    });
}

/// The lines said within the last `span`.
fn recent(page: &'static Page, span: Millis) -> ReadSignal<Vec<(LineNumber, Line)>> {
    create_selector(move || {
        page.ticked.track();
        let lines = page.session.with_island(|island, _, replica| {
            let clock = replica.clock(browser::now());
            island.rows::<Line>().iter().filter(|(_, line)| clock.since(line.said_at) < span).cloned().collect()
        });
        lines.unwrap_or_default()
    })
}

/// Screen readers hear every line. It shows only while its bubble would be off the screen, or cut by an edge.
fn caption(page: &'static Page, line: &Line) -> El {
    const BUBBLE_REACH_PX: f32 = 110.0;
    let speaker = line.by;
    said(line).class_if("unseen", move || {
        let room = |head: Vec2| head.min(page.view.size.get() - head).min_element();
        page.head_of(speaker).is_some_and(|head| room(head) > BUBBLE_REACH_PX)
    })
}

fn said(line: &Line) -> El {
    let speaker =
        el("span", "name-chip").attr("style", &shirt_style(line.speaker.look)).child(typed("", &line.speaker.name));
    el("p", "said").child(speaker).text(" ").child(typed("", &line.text))
}

fn chat(page: &'static Page, lines: ReadSignal<Vec<Line>>) -> El {
    let text = create_signal(String::new());
    let line = move || text.with(|text| tidy_talk(text));
    let say = move || {
        let line = line();
        page.ui.windows.close();
        line.into_iter().for_each(|line| page.send(&Say(line)));
    };
    let history = move || match lines.with(|lines| lines.iter().map(said).collect::<Vec<_>>()) {
        none if none.is_empty() => vec![el("p", "note").child(emoji("👋")).text(" ").text(t("Say hello!"))],
        some => some,
    };
    let typing = el("div", "row")
        .child(field(t("What to say"), text, TALK_CHARS, say).attr("enterkeyhint", "send").focused())
        .child(push("💬", t("Send"), Tone::Go, say).flag("disabled", move || line().is_none()));
    el("div", "stack").child(el("div", "talk-history").child(el("div", "").children_with(history))).child(typing)
}
