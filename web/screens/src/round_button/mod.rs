//! The round button that is the player's own head: selfies, floating emoji, and holding it to talk.

mod button;
mod floats;
mod heads;
mod loudspeaker;
mod microphone;
mod perch;
mod places;
mod selfie;
mod sheet;

use isles_features::round_button::{self, Floor, Passing, Switches};
use isles_island::circles::{self, Circle};
use isles_island::players::Player;
use isles_island::{Island, Slot};
use isles_play::Event;
use isles_ui::signals::*;
use isles_ui::{dom, t};

use crate::page::{Page, set_if_new};
use loudspeaker::Loudspeaker;
use microphone::Microphone;
use places::Places;

/// What the parts share. Its signals are brought up to date once a tick.
struct Round {
    page: &'static Page,
    /// `None` with nobody to be seen or heard by: off an island, or alone on one.
    circle: Signal<Option<Circle>>,
    /// `None` on a display.
    me: Signal<Option<(Slot, Player)>>,
    /// By the admin. While the keeper is away its last word holds.
    allowed: Signal<Switches>,
    /// By the host, as far as they are allowed.
    switches: Signal<Switches>,
    has_met_the_sheet: Signal<bool>,
    microphone: Microphone,
    places: Places,
}

pub fn install(page: &'static Page) {
    dom::add_exact_style(include_str!("../../style/round_button.css"));
    let round = &*Box::leak(Box::new(Round {
        page,
        circle: create_signal(None),
        me: create_signal(None),
        allowed: create_signal(Switches { voice: true, image: true }),
        switches: create_signal(Switches::default()),
        has_met_the_sheet: page.setting("has_met_voice_and_image", false),
        microphone: Microphone::new(),
        places: Places::new(page),
    }));
    let reasons = [
        (round_button::HOST_SWITCHES, "👑", t("Only the host can switch that.")),
        (round_button::VOICE_OFF, "🤫", t("Voice is off. The host can switch it on.")),
        (round_button::IMAGE_OFF, "🙈", t("Image is off. The host can switch it on.")),
        (round_button::NOT_A_SELFIE, "📷", t("That picture did not come out. Take another!")),
        (round_button::SELFIE_TOO_SOON, "🐢", t("Wait a few seconds between two selfies.")),
        (round_button::SOMEBODY_IS_SPEAKING, "🔊", t("Somebody else is speaking.")),
        (round_button::WHERE_ARE_YOU, "📺", t("First say where you are.")),
    ];
    reasons.into_iter().for_each(|(refusal, picture, words)| page.hooks.reason(refusal, picture, words));
    // Or the host would keep it for a while, as for a reload.
    page.hooks.on_leaving(move || {
        if untrack(|| round.slot().and_then(|me| page.selfie_of(me))).is_some() {
            page.send(&round_button::ShowMe(None));
        }
    });
    button::install(round);
    places::install(round);
    let (float, loudspeaker) = (floats::install(round), &*Box::leak(Box::new(Loudspeaker::default())));
    let (mut show_selfies, mut offer_the_sheet) = (heads::install(round), sheet::install(round));
    page.on_event(move |event| match if let Event::Letter(bytes) = event { Passing::read(bytes) } else { None } {
        Some(Passing::Emoji(by, place, look)) if !round.is_muted(by) => float(by, place, look),
        Some(Passing::Voice(by, clip)) if !round.is_muted(by) && round.allowed.get_untracked().voice => {
            loudspeaker.play(&page.audio, &clip);
        }
        _ => {}
    });
    create_effect(on(page.ticked, move || {
        let before = round.circle.get();
        round.look_round();
        if !round.switches.get().voice || round.circle.get() != before {
            loudspeaker.cut();
        }
        microphone::tick(round);
        places::tick(round);
        show_selfies();
        offer_the_sheet();
    }));
}

impl Round {
    /// The signal is a tick behind, and a second tap can come within that.
    fn switches_now(&self) -> Switches {
        let (allowed, chosen) = (self.allowed.get(), self.read(Switches::of).unwrap_or_default());
        Switches { voice: allowed.voice && chosen.voice, image: allowed.image && chosen.image }
    }

    /// Reads the island, or on a display its table's rows.
    fn read<T>(&self, read: impl Fn(&Island, Circle) -> T) -> Option<T> {
        let session = self.page.session;
        let on_display = || session.with_shown(|shown| read(&shown.island, Circle::Table(shown.at)));
        session.with_island(|island, me, _| read(island, circles::of(island, me))).or_else(on_display)
    }

    fn look_round(&self) {
        let page = self.page;
        let told = page.standing.with(|it| it.as_ref().map(|it| (it.forbids_voice, it.forbids_image)));
        told.into_iter().for_each(|(voice, image)| set_if_new(self.allowed, Switches { voice: !voice, image: !image }));
        let has_company =
            |island: &Island, circle| circle != Circle::Island || circles::members(island, circle).count() > 1;
        let switches = self.switches_now();
        let speaking = self.read(|island, circle| Some(island.get::<Floor>(&circle)?.0)).flatten();
        set_if_new(self.me, page.session.with_island(|island, me, _| Some((me, island.get(&me).cloned()?))).flatten());
        set_if_new(self.circle, self.read(|island, circle| has_company(island, circle).then_some(circle)).flatten());
        set_if_new(self.switches, switches);
        set_if_new(page.speaking, speaking.filter(|_| switches.voice));
        // So that the host lets go of the selfies too.
        if switches != self.read(Switches::of).unwrap_or_default()
            && self.may_switch()
            && page.status.get().waiting.is_none()
        {
            page.send(&switches);
        }
    }

    fn slot(&self) -> Option<Slot> {
        self.me.with(|me| Some(me.as_ref()?.0))
    }

    fn may_switch(&self) -> bool {
        let may = |island: &Island, me| circles::is_host(island, me) && round_button::can_be_switched_on(island);
        self.page.session.with_island(|island, me, _| may(island, me)) == Some(true)
    }

    fn player(&self, slot: Slot) -> Option<Player> {
        self.read(|island, _| island.get(&slot).cloned())?
    }

    fn is_muted(&self, slot: Slot) -> bool {
        self.player(slot).is_some_and(|player| self.page.muted.with_untracked(|muted| muted.contains(&player.id)))
    }

    /// "Mina is speaking", unless it is this player who is.
    fn who_is_speaking(&self) -> Option<String> {
        let other = self.page.speaking.get().filter(|&slot| Some(slot) != self.slot())?;
        Some(isles_ui::fill(t("{} is speaking"), &self.player(other)?.name))
    }
}
