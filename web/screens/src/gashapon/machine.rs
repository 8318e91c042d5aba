//! A turn, from the coins going in to the toy coming out.

use std::cell::Cell;
use std::rc::Rc;

use isles_art::sound::Sound;
use isles_catalog::CapsuleToy;
use isles_profile::gashapon::{Gashapon, TooFewCoins};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::card_with;
use isles_ui::widgets::emoji;
use isles_ui::{El, dom, el, fill, t};
use isles_wire::Millis;

use super::collection::{keepsake, name_of, owned, shelf, shown};
use crate::page::Page;

/// The style sheet's animations keep this time too.
const BEAT: Millis = Millis(350);
const CLACKS: u8 = 3;
/// So that taps meant for the capsule do not buy another before its toy has been seen.
const TIME_TO_LOOK: Millis = Millis(700);

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    /// With how many times the handle has clacked.
    Turning(u8),
    Dropped,
    Opening,
    /// Just out of its capsule.
    Revealed(CapsuleToy),
    /// Taken from the shelf.
    Admiring(CapsuleToy),
}

#[derive(Clone, Copy)]
struct Turn {
    page: &'static Page,
    machine: Gashapon,
    step: Signal<Step>,
    since: Signal<Millis>,
    /// What is in the capsule. It has been in the profile since the coins left it.
    unopened: Signal<Option<CapsuleToy>>,
}

impl Turn {
    fn go(self, step: Step, sound: Sound) {
        self.page.audio.play(sound);
        self.since.set(browser::now());
        self.step.set(step);
    }

    /// What the one button, its keys, and a tap on the machine or the capsule all do.
    fn press(self) {
        match self.step.get() {
            _ if self.is_busy() => {}
            Step::Dropped => self.go(Step::Opening, Sound::Pop),
            _ => self.pay(),
        }
    }

    fn is_busy(self) -> bool {
        self.page.ticked.track();
        match self.step.get() {
            Step::Turning(_) | Step::Opening => true,
            Step::Revealed(_) => browser::now().since(self.since.get()) < TIME_TO_LOOK,
            _ => false,
        }
    }

    fn pay(self) {
        let page = self.page;
        let mut progress = page.progress.get_clone();
        match progress.turn(&page.session.device_name(), &self.machine, browser::roll()) {
            Ok((toy, won)) => {
                self.go(Step::Turning(0), Sound::Coin);
                self.unopened.set(Some(toy));
                page.keep(progress, won);
            }
            Err(TooFewCoins(short)) => {
                let words = match short {
                    1 => t("You need 1 more coin. Sell something from your basket!").to_owned(),
                    _ => fill(t("You need {} more coins. Sell something from your basket!"), &short.to_string()),
                };
                page.audio.play(Sound::Refuse);
                page.ui.toasts.say("🧺", &words);
            }
        }
    }

    fn pass_time(self) {
        if browser::now().since(self.since.get()) < BEAT {
            return;
        }
        match (self.step.get(), self.unopened.get()) {
            (Step::Turning(CLACKS), _) => self.go(Step::Dropped, Sound::Clunk),
            (Step::Turning(clacks), _) => self.go(Step::Turning(clacks + 1), Sound::Clack),
            (Step::Opening, Some(toy)) => {
                self.unopened.set(None);
                self.go(Step::Revealed(toy), [Sound::Sparkle, Sound::TaDa, Sound::Fanfare][toy.def().rarity as usize]);
            }
            _ => {}
        }
    }

    fn admire(self, toy: CapsuleToy) {
        if self.unopened.get().is_none() {
            self.step.set(Step::Admiring(toy));
        }
    }

    fn stage(self) -> El {
        let name = move || match self.step.get() {
            Step::Turning(_) => "turning",
            Step::Dropped => "dropped",
            Step::Opening => "opening",
            _ => "still",
        };
        // One capsule lasts through both steps, so that it does not drop again as it opens.
        let front = create_selector(move || match self.step.get() {
            Step::Opening => Step::Dropped,
            step => step,
        });
        let in_front = move || {
            let step = front.get();
            untrack(|| match step {
                Step::Dropped => Some(self.capsule()),
                Step::Revealed(toy) => Some(self.reveal(toy)),
                Step::Admiring(toy) => Some(shown(self.page, toy).on_click(move || self.step.set(Step::Waiting))),
                _ => None,
            })
        };
        let machine = el("div", "capsule-machine").decorative().markup(include_str!("../../style/gashapon.svg"));
        el("div", "capsule-stage keeps-shape")
            .attr("aria-live", "polite")
            .attr_with("data-step", move || Some(name().to_owned()))
            .child(machine.on_click(move || self.press()))
            .children_with(in_front)
    }

    /// Its colour gives nothing away.
    fn capsule(self) -> El {
        let style = format!("--hue:{}", self.since.get().0 % 360);
        el("button", "capsule")
            .named(t("Capsule"))
            .attr("style", &style)
            .child(emoji("👆"))
            .on_click(move || self.press())
    }

    /// The rarer the toy, the more stars burst from it.
    fn reveal(self, toy: CapsuleToy) -> El {
        let stars = 6 * (toy.def().rarity as u32 + 1);
        let star = |nth| el("i", "").decorative().attr("style", &format!("--way:{}deg", nth * 360 / stars)).text("★");
        shown(self.page, toy)
            .on_click(move || self.page.audio.play(keepsake(self.page, toy).voice()))
            .children((0..stars).map(star))
            .children((owned(self.page, toy) == 1).then(|| el("mark", "").text(t("New!"))))
    }

    fn button(self) -> El {
        let has_capsule = create_selector(move || matches!(self.step.get(), Step::Dropped | Step::Opening));
        let name = move || if has_capsule.get() { t("Open it") } else { t("Turn") };
        let is_busy = create_selector(move || self.is_busy());
        let price = self.machine.price.to_string();
        let describe = |button: El| {
            button
                .attr_with("aria-label", move || Some(name().to_owned()))
                .state("aria-disabled", move || is_busy.get())
        };
        card_with("push", describe)
            .attr("data-tone", "go")
            .child(
                el("span", "emoji").decorative().text_with(move || if has_capsule.get() { "✨" } else { "🔄" }.into()),
            )
            .child(el("span", "").text_with(move || name().to_owned()))
            .child(el("span", "coins").flag("hidden", move || has_capsule.get()).text(&price))
            .on_click(move || self.press())
    }
}

pub(super) fn view(page: &'static Page, machine: Gashapon) -> El {
    let (step, since, unopened) = (create_signal(Step::Waiting), create_signal(Millis(0)), create_signal(None));
    let turn = Turn { page, machine, step, since, unopened };
    create_effect(on(page.ticked, move || untrack(|| turn.pass_time())));
    page.ui.windows.take_keys(move |code, is_down| {
        let is_pressed = is_down && matches!(code, "Space" | "Enter");
        is_pressed.then(|| turn.press()).is_some()
    });
    tell_of_a_capsule_left_shut(page, *unopened);

    let coins = create_selector(move || page.progress.with(|progress| progress.coins()));
    let purse = el("div", "purse").attr("role", "status").named(t("Coins"));
    el("div", "")
        .child(purse.children_with(move || [el("span", "coins").text(&coins.get().to_string())]))
        .child(el("div", "capsule-side").child(turn.stage()).child(turn.button()))
        .child(shelf(page, machine, *unopened, move |toy| turn.admire(toy)))
}

fn tell_of_a_capsule_left_shut(page: &'static Page, unopened: ReadSignal<Option<CapsuleToy>>) {
    // The window's signals may be gone by the time that it is cleaned up.
    let left = Rc::new(Cell::new(None::<CapsuleToy>));
    let latest = Rc::clone(&left);
    create_effect(move || latest.set(unopened.get()));
    on_cleanup(move || {
        if let Some(toy) = left.get() {
            let words = fill(t("Your capsule had a toy in it: {}! It is in your collection."), name_of(page, toy));
            dom::after(0, move || page.ui.toasts.say("🎁", &words));
        }
    });
}
