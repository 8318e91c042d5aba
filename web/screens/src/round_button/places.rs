//! "Where are you?", and the displays that are its answers.

use std::cell::Cell;

use isles_features::round_button::{self, MarkSilent, Place, Silent, Sitting};
use isles_island::circles::{self, DISPLAY_NAMES, DisplayId};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, heading, switch};
use isles_ui::{Answer, El, Prompt, el, fill, t, t_as};

use super::Round;
use crate::page::{Nook, Page, in_the_address, set_if_new};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Listed {
    pub id: DisplayId,
    picture: &'static str,
    name: &'static str,
}

pub(super) struct Places {
    /// `None` until every display has been answered for.
    pub own: Signal<Option<Place>>,
    pub displays: Signal<Vec<Listed>>,
    /// Those that have been marked so, and those that say that they cannot play.
    silent: [Signal<Vec<DisplayId>>; 2],
    pub answer: Signal<Sitting>,
    /// The displays that the player last said they sit at, one for each party. A display's id is its own.
    seats: Signal<Vec<DisplayId>>,
    /// The display whose QR code opened this page.
    came_by: Cell<Option<DisplayId>>,
}

impl Places {
    pub fn new(page: &'static Page) -> Places {
        Places {
            own: create_signal(None),
            displays: create_signal(Vec::new()),
            silent: [create_signal(Vec::new()), create_signal(Vec::new())],
            answer: page.setting("where_i_sit", Sitting::default()),
            seats: page.setting("displays_i_sit_at", Vec::new()),
            came_by: Cell::new(in_the_address("at").and_then(|id| id.parse().ok()).map(DisplayId)),
        }
    }

    fn choose(&self, at: Option<DisplayId>) {
        let here: Vec<DisplayId> = self.displays.with(|displays| displays.iter().map(|it| it.id).collect());
        self.seats.set(self.answer.with(|answer| seats_after(self.seats.get_clone(), answer, &here, at)));
        self.answer.update(|answer| {
            answer.at = at;
            here.iter().for_each(|&display| answer.learn_of(display));
        });
    }
}

fn name_of(name: u8) -> (&'static str, &'static str) {
    let names: [_; DISPLAY_NAMES as usize] = [
        ("🦊", t("Fox TV")),
        ("🐢", t("Turtle TV")),
        ("🐳", t("Whale TV")),
        ("🦉", t("Owl TV")),
        ("🐝", t("Bee TV")),
        ("🐼", t("Panda TV")),
        ("🦁", t("Lion TV")),
        ("🐸", t("Frog TV")),
    ];
    names[usize::from(name)]
}

pub(super) fn install(round: &'static Round) {
    let (page, places) = (round.page, &round.places);
    page.hooks.add(Nook::Displays, move || {
        el("div", "stack").children_with(move || places.displays.get_clone().into_iter().map(move |it| row(round, it)))
    });
    page.hooks.add(Nook::OnDisplay, move || {
        let name = move || {
            let own = places.displays.get_clone().into_iter().find(|it| Some(it.id) == page.session.display_id())?;
            Some(el("b", "display-name").child(emoji(own.picture)).text(own.name))
        };
        let is_heard = move || {
            !round.switches.get().voice
                || page.session.display_id().is_none_or(|id| !places.silent[1].with(|it| it.contains(&id)))
        };
        let no_sound = el("p", "").attr("role", "status").child(emoji("🔇"));
        let no_sound = no_sound.text(t("No sound here yet, so voices play on the phones. Press any button for sound."));
        el("div", "display-itself").children_with(name).child(no_sound.flag("hidden", is_heard))
    });
    // Some TVs allow it with no press.
    create_effect(on(round.switches, move || {
        if round.switches.get().voice && page.session.display_id().is_some() {
            page.audio.wake();
        }
    }));
}

/// Choosing `at` among the displays `here` leaves the choices at other parties as they were, while those are known.
fn seats_after(
    mut seats: Vec<DisplayId>,
    before: &Sitting,
    here: &[DisplayId],
    at: Option<DisplayId>,
) -> Vec<DisplayId> {
    seats.extend(before.at.filter(|seat| !seats.contains(seat)));
    seats.retain(|seat| before.knows.contains(seat) && !here.contains(seat));
    seats.extend(at);
    seats
}

pub(super) fn tick(round: &'static Round) {
    let (page, places) = (round.page, &round.places);
    page.session.set_display_can_sound(page.audio.speaker().is_some());
    let displays = round.read(|island, circle| {
        let all =
            circles::displays(island, circle).map(|(_, it)| (it, island.get::<Silent>(&(circle, it.id)).is_some()));
        all.collect::<Vec<_>>()
    });
    let displays = displays.unwrap_or_default();
    let listed =
        displays.iter().map(|(it, _)| Listed { id: it.id, picture: name_of(it.name).0, name: name_of(it.name).1 });
    set_if_new(places.displays, listed.collect());
    set_if_new(places.silent[0], displays.iter().filter(|(_, is_marked)| *is_marked).map(|(it, _)| it.id).collect());
    set_if_new(places.silent[1], displays.iter().filter(|(it, _)| !it.can_sound).map(|(it, _)| it.id).collect());
    if displays.iter().any(|(it, _)| Some(it.id) == places.came_by.get()) {
        places.choose(places.came_by.take());
    }
    let is_here = |id: DisplayId| displays.iter().any(|(it, _)| it.id == id);
    if !places.answer.with(|answer| answer.at.is_some_and(is_here))
        && let Some(seat) = places.seats.with(|seats| seats.iter().copied().rfind(|&seat| is_here(seat)))
    {
        places.answer.update(|answer| answer.at = Some(seat));
    }
    let told = page.session.with_island(|island, me, _| island.get::<Sitting>(&me).cloned().unwrap_or_default());
    if !displays.is_empty() && told.is_some_and(|told| places.answer.with(|answer| *answer != told)) {
        page.send(&places.answer.get_clone());
    }
    set_if_new(places.own, page.session.with_island(|island, me, _| round_button::place_of(island, me)).flatten());
}

/// It is left out where there is no display, since everybody is then away.
pub(super) fn where_are_you(round: &'static Round) -> El {
    let places = &round.places;
    let option = move |picture: &str, words: &str, at: Option<DisplayId>| {
        el("button", "option")
            .attr("role", "radio")
            .state("aria-checked", move || places.own.get() == Some(at.map_or(Place::Away, Place::At)))
            .child(emoji(picture))
            .child(el("span", "").text(words))
            .on_click(move || places.choose(at))
    };
    let options = move || {
        let displays = places.displays.get_clone().into_iter();
        let displays = displays.map(move |it| option(it.picture, &fill(t("I am at {}"), it.name), Some(it.id)));
        displays.chain([option("📱", t("I am away"), None)])
    };
    el("div", "stack")
        .flag("hidden", move || places.displays.with(Vec::is_empty))
        .child(heading("🛋️", t_as("seat", "Where are you?")))
        .child(
            el("div", "choice whereabouts")
                .attr("role", "radiogroup")
                .named(t_as("seat", "Where are you?"))
                .children_with(options),
        )
}

pub(super) fn ask_about(round: &'static Round, Listed { id, picture, name }: Listed) {
    let places = &round.places;
    let answers = vec![
        Answer::new("📱", t("No"), Tone::Plain, move || places.answer.update(|answer| answer.learn_of(id))),
        Answer::new("🛋️", t("Yes"), Tone::Go, move || places.choose(Some(id))),
    ];
    round.page.ui.windows.ask(Prompt {
        emoji: picture,
        text: fill(t("New display: {}. Do you sit here?"), name),
        answers,
    });
}

fn row(round: &'static Round, Listed { id, picture, name }: Listed) -> El {
    let [is_marked, cannot] = round.places.silent.map(|silent| move || silent.with(|silent| silent.contains(&id)));
    let crossed_out = el("span", "emoji").attr("role", "img").named(t("It has no sound")).text("🔇");
    let label = el("div", "row grow").child(emoji(picture)).child(el("b", "").text(name));
    el("div", "row display-row")
        .child(label.child(crossed_out.flag("hidden", move || !is_marked() && !cannot())))
        .child(switch("", t("No sound"), is_marked, move |is_silent| round.page.send(&MarkSilent(id, is_silent))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_at_one_party_leaves_that_at_another_and_replaces_its_own() {
        let [at_home, at_grans, upstairs] = [1, 2, 3].map(DisplayId);
        let mut before = Sitting { at: Some(at_home), knows: vec![at_home] };
        let seats = seats_after(Vec::new(), &before, &[at_grans], Some(at_grans));
        assert_eq!(seats, [at_home, at_grans]);
        before = Sitting { at: Some(at_grans), knows: vec![at_grans, at_home] };
        assert_eq!(seats_after(seats.clone(), &before, &[at_home, upstairs], Some(upstairs)), [at_grans, upstairs]);
        assert_eq!(seats_after(seats, &before, &[at_home], None), [at_grans]);
    }
}
