//! Talk: its window, the bubbles, the last few lines for whoever is out of sight, and muting.

use glam::Vec2;
use isles_art::sound::Sound;
use isles_features::talk::{EMOJI, Line, LineNumber, NAME_STAYS, NOTHING_SAID, PHRASES, PHRASES_ONLY, Say, TalkRule};
use isles_island::Island;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, field, push, switch, typed};
use isles_ui::{Button, El, Icon, Key, Pad, Place, Wall, Window, dom, el, fill, t, t_filled};
use isles_wire::limits::TALK_CHARS;
use isles_wire::text::tidy_talk;
use isles_wire::{Millis, PlayerId};

use crate::page::{Nook, Page, Whose, shirt_style};

const BUBBLE: Icon = Icon(
    r#"<path class="solid" stroke="none" fill-rule="evenodd" d="M7 2.5h10a6 6 0 0 1 6 6v3a6 6 0 0 1-6 6h-5.5L6 22.5v-5.1a6 6 0 0 1-5-5.9v-3a6 6 0 0 1 6-6z
    M7 8.4a1.6 1.6 0 1 0 .01 0zM12 8.4a1.6 1.6 0 1 0 .01 0zM17 8.4a1.6 1.6 0 1 0 .01 0z"/>"#,
);
const BUBBLE_LASTS: Millis = Millis(4_500);
/// Longer, for slow readers.
const CAPTION_LASTS: Millis = Millis(10_000);
const CAPTIONS: usize = 3;

type Muted = Signal<Vec<PlayerId>>;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/talk.css"));
    page.hooks.reason(NOTHING_SAID, "💬", t("Type something short to say."));
    page.hooks.reason(PHRASES_ONLY, "💬", t("On this island we talk with the phrases."));
    let (muted, kept): (Muted, Muted) = (page.muted, page.setting("muted", Vec::new()));
    page.hooks.reason(NAME_STAYS, "📛", t("Your new name will show on the next island."));
    muted.set(kept.get_clone());
    create_effect(move || kept.set(muted.get_clone()));
    let rule = page.select(|island, _| TalkRule::of(island));
    add_switches(page, muted, rule);
    let lines = page.select(move |island, _| heard(island, muted).map(|(_, line)| line.clone()).collect::<Vec<_>>());
    let window = Window::new("💬", t("Talk"), move || chat(page, lines, rule)).class("talk above-keyboard");
    page.ui.hud.add(
        Button::new(Place::Start(Wall::Top), BUBBLE, t("Talk")).keys(&[Key::At("KeyT")]).pad(Pad::Down).opens(window),
    );

    let (bubbles, captions) = (recent(page, muted, BUBBLE_LASTS), recent(page, muted, CAPTION_LASTS));
    let latest = create_selector(move || bubbles.with(|lines| lines.last().map(|&(number, _)| number)));
    create_effect(move || latest.get().into_iter().for_each(|_| page.audio.play(Sound::Chirp)));
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer").decorative().children_with(move || {
            let lines = bubbles.get_clone();
            let is_latest = |(number, line): &&(LineNumber, Line)| {
                lines.iter().all(|(other, them)| them.by != line.by || other <= number)
            };
            let bubble = |(_, line): &(LineNumber, Line)| {
                page.over_head(line.by, "").child(typed(
                    if matches!(line.said, Say::Emoji(_)) { "bubble emoji" } else { "bubble" },
                    &words(line),
                ))
            };
            lines.iter().filter(is_latest).map(bubble).collect::<Vec<_>>()
        })
    });
    let_parrots_repeat(page, bubbles);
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

fn let_parrots_repeat(page: &'static Page, bubbles: ReadSignal<Vec<(LineNumber, Line)>>) {
    let echoes = create_selector(move || {
        let lines = bubbles.get_clone();
        if lines.is_empty() {
            return Vec::new();
        }
        page.ticked.track();
        let parrots = untrack(|| page.beasts()).into_iter().filter(|beast| beast.repeats);
        parrots
            .filter_map(|parrot| lines.iter().rfind(|(_, line)| Whose::Player(line.by) == parrot.whose).cloned())
            .collect()
    });
    let latest = create_selector(move || echoes.with(|lines| lines.iter().map(|&(number, _)| number).max()));
    create_effect(move || latest.get().into_iter().for_each(|_| page.audio.play(Sound::Squawk)));
    let bubble = move |(_, line): (LineNumber, Line)| {
        page.over_beast(Whose::Player(line.by)).child(typed("bubble echo", &format!("🦜 {}", words(&line))))
    };
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer")
            .decorative()
            .children_with(move || echoes.get_clone().into_iter().map(bubble).collect::<Vec<_>>())
    });
}

fn add_switches(page: &'static Page, muted: Muted, rule: ReadSignal<TalkRule>) {
    page.hooks.add(Nook::IslandRules, move || {
        let limit = move |phrases_only| page.send(&TalkRule { phrases_only });
        switch("💬", t("Talk with phrases only"), move || rule.get().phrases_only, limit)
    });
    page.hooks.add_to_friends(move |friend| {
        let id = friend.id;
        let is_muted = move || muted.with(|muted| muted.contains(&id));
        el("button", "push round")
            .named(&fill(t("Mute {}"), &friend.name))
            .state("aria-pressed", is_muted)
            .children_with(move || [emoji(if is_muted() { "🔇" } else { "🔊" })])
            .on_click(move || page.mute(id, !is_muted()))
    });
}

fn heard(island: &Island, muted: Muted) -> impl Iterator<Item = &(LineNumber, Line)> {
    muted.track();
    island.rows::<Line>().iter().filter(move |(_, line)| muted.with(|muted| !muted.contains(&line.speaker.id)))
}

/// An AI's own few lines come in English, and the rest in whatever language its model wrote.
fn from_an_ai(text: &str) -> String {
    t_filled("Hi everyone! I'm {}, an AI friend. Ask me to build something!", text)
        .or_else(|| t_filled("Hi {}! I'm {}, an AI friend. Ask me to build something!", text))
        .unwrap_or_else(|| t(text).to_owned())
}

fn words(line: &Line) -> String {
    match line.said {
        Say::Typed(ref text) if line.speaker.id.is_ai() => from_an_ai(text),
        Say::Typed(ref text) => text.clone(),
        Say::Phrase(place) => PHRASES
            .get(usize::from(place))
            .map(|(picture, words)| format!("{picture} {}", t(words)))
            .unwrap_or_default(),
        Say::Emoji(place) => EMOJI.get(usize::from(place)).copied().unwrap_or_default().to_owned(),
    }
}

/// The lines said within the last `span`.
fn recent(page: &'static Page, muted: Muted, span: Millis) -> ReadSignal<Vec<(LineNumber, Line)>> {
    create_selector(move || {
        page.ticked.track();
        let lines = page.session.with_island(|island, _, replica| {
            let clock = replica.clock(browser::now());
            heard(island, muted).filter(|(_, line)| clock.since(line.said_at) < span).cloned().collect()
        });
        lines.unwrap_or_default()
    })
}

/// Screen readers hear every line. It shows only while its bubble would be off the screen, or cut by an edge.
fn caption(page: &'static Page, line: &Line) -> El {
    const BUBBLE_REACH_PX: f32 = 110.0;
    const RISE_PER_LETTER_PX: f32 = 1.3;
    let speaker = line.by;
    let rise = Vec2::Y * words(line).chars().count() as f32 * RISE_PER_LETTER_PX;
    said(line).class_if("unseen", move || {
        let room = |head: Vec2| (head - rise).min(page.view.size.get() - head).min_element();
        page.head_of(speaker).is_some_and(|head| room(head) > BUBBLE_REACH_PX)
    })
}

fn said(line: &Line) -> El {
    let speaker =
        el("span", "name-chip").attr("style", &shirt_style(line.speaker.look)).child(typed("", &line.speaker.name));
    el("p", "said").child(speaker).text(" ").child(typed("", &words(line)))
}

fn chat(page: &'static Page, lines: ReadSignal<Vec<Line>>, rule: ReadSignal<TalkRule>) -> El {
    let text = create_signal(String::new());
    let line = move || text.with(|text| tidy_talk(text));
    let say = move |said: Option<Say>| {
        page.ui.windows.close();
        said.iter().for_each(|said| page.send(said));
    };
    let say_typed = move || say(line().map(Say::Typed));
    let typing = move || {
        let entry = field(t("What to say"), text, TALK_CHARS, say_typed).attr("enterkeyhint", "send");
        let send = push("💬", t("Send"), Tone::Go, say_typed).flag("disabled", move || line().is_none());
        // A tablet's keyboard would cover the phrases.
        let entry = if page.ui.touch.get_untracked() { entry } else { entry.focused() };
        el("div", "row").child(entry.attr("placeholder", t("Type here"))).child(send)
    };
    let phrases = (0..)
        .zip(PHRASES)
        .map(|(place, (picture, words))| push(picture, t(words), Tone::Plain, move || say(Some(Say::Phrase(place)))));
    let emojis = (0..)
        .zip(EMOJI)
        .map(|(place, picture)| el("button", "emoji").text(picture).on_click(move || say(Some(Say::Emoji(place)))));
    let history = el("div", "").children_with(move || lines.with(|lines| lines.iter().map(said).collect::<Vec<_>>()));
    el("div", "stack")
        .child(el("div", "talk-history").flag("hidden", move || lines.with(Vec::is_empty)).child(history))
        .children_with(move || (!rule.get().phrases_only).then(typing))
        .child(el("div", "talk-emoji keeps-shape").children(emojis))
        .child(el("div", "talk-phrases").children(phrases))
}
