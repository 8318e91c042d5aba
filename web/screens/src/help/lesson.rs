//! A new player's first minute: one thing to try at a time, each passed by doing it.

use std::cell::Cell;

use glam::Vec3;
use isles_art::sound::Sound;
use isles_catalog::Count;
use isles_island::edits::MayEdit;
use isles_island::seats::Seated;
use isles_play::Event;
use isles_profile::Tally;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, emoji_button};
use isles_ui::{El, Key, Pad, el, fill, t};

use crate::page::{Nook, Page, Screen, ToolKind, Toy};

const ARROWS: [&str; 4] = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const A_WALK: f32 = 3.0;
/// The card waits while a monster is this near.
const A_FIGHT: f32 = 12.0;
const A_LOOK_RADIANS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Step {
    Walk,
    Look,
    Jump,
    Build,
    PickUp,
    ToyBox,
}

const STEPS: [Step; 6] = [Step::Walk, Step::Look, Step::Jump, Step::Build, Step::PickUp, Step::ToyBox];

#[derive(Clone, Copy)]
pub(super) struct Lesson {
    page: &'static Page,
    /// A bit for each step. They may be done in any order, and one who knows the game is soon left in peace.
    done: Signal<u8>,
}

impl Lesson {
    pub fn install(page: &'static Page) -> Lesson {
        let lesson = Lesson { page, done: page.setting("lesson", 0) };
        let may_build = page.select(|island, me| island.ask(&MayEdit(me)).is_ok());
        let is_aboard = page.select(|island, me| matches!(island.get(&me), Some(Seated::Aboard(..))));
        let is_in_a_fight = create_selector(move || {
            page.ticked.track();
            let feet = page.session.with_island(|_, _, replica| replica.walker().map(|me| me.feet())).flatten();
            feet.is_some_and(|feet| untrack(|| page.monsters()).iter().any(|(_, it)| it.feet.distance(feet) < A_FIGHT))
        });
        let step = create_selector(move || {
            let is_left = |step: &Step| lesson.done.get() & 1 << *step as u8 == 0;
            let can_be_done = |step: &Step| {
                let is_busy = is_aboard.get() || is_in_a_fight.get();
                page.screen.get() == Screen::Island && !is_busy && (*step < Step::Build || may_build.get())
            };
            STEPS.into_iter().find(is_left).filter(can_be_done)
        });
        create_effect(move || page.ui.hud.beckoning.set(step.get().and_then(|step| lesson.button_for(step))));
        page.hooks.add(Nook::OverIsland, move || {
            el("div", "lesson-place")
                .attr("aria-live", "polite")
                .children_with(move || step.get().map(|step| lesson.card(step)))
        });
        lesson.watch();
        lesson
    }

    pub fn begin_again(self) {
        self.done.set(0);
    }

    fn pass(self, step: Step) {
        let (before, bit) = (self.done.get_untracked(), 1 << step as u8);
        if before & bit == 0 {
            self.done.set(before | bit);
            self.page.audio.play(Sound::Sparkle);
            if before | bit == (1 << STEPS.len()) - 1 {
                self.page.ui.toasts.say("🎉", t("You're ready. Have fun!"));
            }
        }
    }

    fn watch(self) {
        let page = self.page;
        page.on_event(move |event| match event {
            Event::Moved(stepped) if stepped.jumped => self.pass(Step::Jump),
            Event::Earned(Tally::Did(Count::BlocksPlaced | Count::Furniture | Count::Stamps), _) => {
                self.pass(Step::Build)
            }
            Event::Earned(Tally::Did(Count::BlocksPicked), _) => self.pass(Step::PickUp),
            _ => {}
        });
        let began: Cell<Option<(Vec3, f32, [Toy; 10])>> = Cell::new(None);
        let done_before = Cell::new(0);
        create_effect(move || {
            page.ticked.track();
            untrack(|| {
                let feet = page.session.with_island(|_, _, replica| replica.walker().map(|me| me.feet())).flatten();
                let now = feet.map(|feet| (feet, page.view.orbit.get().yaw, page.hand.hotbar.get()));
                let is_begun_again = done_before.replace(self.done.get()) > self.done.get();
                let Some((from, now)) = began.get().zip(now).filter(|_| !is_begun_again) else { return began.set(now) };
                let passed = [
                    (Step::Walk, now.0.distance(from.0) > A_WALK),
                    (Step::Look, (now.1 - from.1).abs() > A_LOOK_RADIANS),
                    (Step::ToyBox, now.2 != from.2),
                ];
                passed.into_iter().filter(|&(_, is_passed)| is_passed).for_each(|(step, _)| self.pass(step));
            });
        });
    }

    /// The button to press next, if any.
    fn button_for(self, step: Step) -> Option<&'static str> {
        let unless_held = |tool, name| (self.page.hand.tool.get() != tool).then_some(name);
        match step {
            Step::Walk => Some(t("Thumbstick")),
            Step::Look => None,
            Step::Jump => Some(t("Jump")),
            Step::Build => unless_held(ToolKind::Build, t("Build")),
            Step::PickUp if self.page.ui.gamepad.is_in_use.get() => None,
            Step::PickUp => unless_held(ToolKind::PickUp, t("Pick up")),
            Step::ToyBox => Some(t("Toy box")),
        }
    }

    fn card(self, step: Step) -> El {
        let (page, is_touch) = (self.page, self.page.ui.touch.get());
        let (picture, words) =
            if page.ui.gamepad.is_in_use.get() { by_pad(step) } else { by_hand(page, step, is_touch) };
        let dot = |other: Step| el("i", "").class_if("done", move || self.done.get() & 1 << other as u8 != 0);
        let dots = el("span", "lesson-dots").decorative().children(STEPS.map(dot));
        let skip = emoji_button("⏭️", t("Skip the lesson"), move || self.done.set(u8::MAX));
        el("div", "lesson")
            .child(picture)
            .child(el("p", "").child(el("span", "").text(&words)).child(dots))
            .child(el("div", "row").children(page.hooks.fill(Nook::BesideHint)).child(skip))
    }
}

fn by_hand(page: &Page, step: Step, is_touch: bool) -> (El, String) {
    let keys = |codes: &[&'static str]| {
        let cap = |code: &&'static str| el("kbd", "").text(&Key::At(code).label());
        el("span", "lesson-keys").decorative().children(codes.iter().map(cap))
    };
    let hand = |motion| el("span", motion).child(emoji(if is_touch { "👆" } else { "🖱️" }));
    let button = |name| super::likeness(page, Some(name), "👆");
    let (picture, words) = match (step, is_touch) {
        (Step::Walk, true) => (el("span", "sliding").child(emoji("🕹️")), t("Push the round stick to walk.")),
        (Step::Walk, false) => {
            let words = if super::are_moved(&ARROWS) {
                t("Hold one of these keys to walk.")
            } else {
                t("Hold an arrow key to walk.")
            };
            (keys(&ARROWS), words)
        }
        (Step::Look, true) => (hand("sliding"), t("Slide a finger to look around.")),
        (Step::Look, false) => (hand("sliding"), t("Drag the mouse to look around.")),
        (Step::Jump, true) => (button(t("Jump")), t("Tap the glowing arrow to jump!")),
        (Step::Jump, false) => return (keys(&["Space"]), fill(t("Press {} to jump!"), &Key::At("Space").label())),
        (Step::Build, true) => (hand("tapping"), t("Tap the ground to build.")),
        (Step::Build, false) => (hand("tapping"), t("Click the ground to build.")),
        (Step::PickUp, _) => (button(t("Pick up")), t("Take the hand, then pick your block up.")),
        (Step::ToyBox, _) => (button(t("Toy box")), t("Open the toy box and pick a new toy.")),
    };
    (picture, words.to_owned())
}

fn by_pad(step: Step) -> (El, String) {
    let stick = || el("span", "sliding").child(emoji("🕹️"));
    let (picture, words) = match step {
        Step::Walk => (stick(), t("Push the left stick to walk.")),
        Step::Look => (stick(), t("Push the right stick to look around.")),
        Step::Jump => (Pad::A.view(), t("Press the bottom button to jump!")),
        Step::Build => (Pad::RightTrigger.view(), t("Aim the ring at the ground, and pull the right trigger.")),
        Step::PickUp => (Pad::LeftTrigger.view(), t("Aim at your block, and pull the left trigger.")),
        Step::ToyBox => (Pad::Y.view(), t("Open the toy box and pick a new toy.")),
    };
    (picture, words.to_owned())
}
