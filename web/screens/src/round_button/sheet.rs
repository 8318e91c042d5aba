//! The Voice and image sheet, and the host's two switches.

use isles_features::round_button::{self, Switches};
use isles_island::circles::DisplayId;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, heading, push, switch};
use isles_ui::{El, Window, el, t};

use super::{Round, places, selfie};
use crate::page::camera::{Feed, Wanted};
use crate::page::{Nook, nothing_but, set_if_new, spawn_for_now};

pub(super) fn window(round: &'static Round) -> Window {
    Window::new("🎤", t("Voice and image"), move || view(round)).class("voice-sheet")
}

/// Gives what is to be done each tick: it opens the sheet, or asks about a new display, when that is due.
pub(super) fn install(round: &'static Round) -> impl FnMut() {
    let (page, windows, places) = (round.page, &round.page.ui.windows, &round.places);
    let is_possible = page.select(|island, _| round_button::can_be_switched_on(island));
    let opener = move || push("🎤", t("Voice and image"), Tone::Plain, move || windows.open_further(window(round)));
    page.hooks.add(Nook::MenuButtons, move || {
        opener().flag("hidden", move || !is_possible.get() || round.circle.get().is_none())
    });
    page.hooks.add(Nook::Party, move || {
        let rows = [
            heading("🎤", t("Seeing and hearing each other")),
            switches(round),
            places::where_are_you(round),
            opener(),
        ];
        el("div", "stack").flag("hidden", move || !is_possible.get()).children(rows)
    });

    let sheet = window(round);
    // Those that were there when Voice came on are for the sheet to ask about. Each is asked about once.
    let (mut at_first, mut asked): (Option<Vec<DisplayId>>, Vec<DisplayId>) = (None, Vec::new());
    move || {
        let is_here = round.circle.get().is_some() && round.me.with(Option::is_some);
        let (Switches { voice, image }, displays) = (round.switches.get(), places.displays.get_clone());
        if is_here && voice {
            at_first.get_or_insert_with(|| displays.iter().map(|display| display.id).collect());
        } else {
            (at_first, asked) = (None, Vec::new());
        }
        let is_on = voice || image;
        if is_on && windows.is_open(&sheet) {
            set_if_new(round.has_met_the_sheet, true);
        }
        if !is_here || windows.covers_the_game() || round.microphone.is_running.get() {
            return;
        }
        let is_unknown = |id| voice && !asked.contains(id) && places.answer.with(|answer| !answer.knows.contains(id));
        let unknown = displays.iter().find(|display| is_unknown(&display.id)).copied();
        if is_on && !round.has_met_the_sheet.get()
            || unknown.is_some_and(|it| at_first.iter().flatten().any(|&id| id == it.id))
        {
            asked.extend(displays.iter().map(|display| display.id));
            set_if_new(round.has_met_the_sheet, true);
            windows.open(sheet.clone());
        } else if let Some(new) = unknown {
            asked.push(new.id);
            places::ask_about(round, new);
        }
    }
}

fn switches(round: &'static Round) -> El {
    let (page, chosen, allowed) = (round.page, round.switches, round.allowed);
    let may_switch = create_selector(move || {
        page.ticked.track();
        round.may_switch()
    });
    let voice = switch(
        "🎤",
        t("Voice"),
        move || chosen.get().voice,
        move |voice| page.send(&Switches { voice, ..round.switches_now() }),
    );
    let image = switch(
        "📷",
        t("Image"),
        move || chosen.get().image,
        move |image| page.send(&Switches { image, ..round.switches_now() }),
    );
    let note = move || match (allowed.get(), may_switch.get()) {
        (Switches { voice: false, image: false }, _) => Some(t("A grown-up has switched both off.")),
        (Switches { voice: false, .. }, _) => Some(t("A grown-up has switched Voice off.")),
        (Switches { image: false, .. }, _) => Some(t("A grown-up has switched Image off.")),
        (_, false) => Some(t("The host switches these.")),
        (_, true) => None,
    };
    el("div", "stack voice-switches")
        .child(voice.flag("disabled", move || !may_switch.get() || !allowed.get().voice))
        .child(image.flag("disabled", move || !may_switch.get() || !allowed.get().image))
        .children_with(move || note().map(|words| el("p", "note").text(words)))
}

fn view(round: &'static Round) -> El {
    let (windows, switched, allowed) = (&round.page.ui.windows, round.switches, round.allowed);
    let (is_asking, outcome) = (create_signal(false), create_signal(None));
    create_effect(on(is_asking, move || {
        let wanted = match allowed.get() {
            _ if !is_asking.get() => return,
            Switches { voice: true, image: true } => Wanted::Both,
            Switches { voice: true, .. } => Wanted::Microphone,
            _ => Wanted::Camera,
        };
        spawn_for_now(async move {
            // They are stopped again at once: it is the browser's yes that is wanted.
            let refusal = Feed::open(wanted).await.err();
            outcome.set(refusal.or(Some(("✅", t("All set! They run only while you can see that they do.")))));
            is_asking.set(false);
        });
    }));
    let hint = |picture, words, is_shown: fn(Switches) -> bool| {
        el("li", "row").flag("hidden", move || !is_shown(switched.get())).child(emoji(picture)).text(words)
    };
    let hints = el("ul", "voice-hints")
        .child(hint("✊", t("Hold your round button to talk."), |it| it.voice))
        .child(hint("👆", t("Tap your round button for a selfie or an emoji."), |it| it.image))
        .child(hint("👆", t("Tap your round button to send an emoji."), |it| !it.image));
    let allow = push("🎙️", t("Allow microphone and camera"), Tone::Sun, move || is_asking.set(true));
    let first_selfie = push("🤳", t("Take a selfie"), Tone::Sky, move || windows.open(selfie::window(round)));
    let buttons = el("div", "row centred")
        .child(allow.flag("hidden", move || switched.get() == Switches::default()))
        .child(first_selfie.flag("hidden", move || !switched.get().image))
        .child(push("👍", t("Done"), Tone::Go, move || windows.close()));
    el("div", "stack")
        .child(switches(round))
        .child(hints)
        .child(places::where_are_you(round))
        .child(
            el("div", "voice-outcome")
                .attr("role", "status")
                .children_with(move || outcome.get().map(nothing_but).unwrap_or_default()),
        )
        .child(buttons)
}
