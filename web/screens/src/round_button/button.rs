//! The button itself. A tap opens the selfie window, a hold talks, and a drag moves it.

use std::cell::Cell;

use glam::{Vec2, vec2};
use isles_island::circles::Circle;
use isles_session::browser;
use isles_ui::dom::pixel_of;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, picture};
use isles_ui::{El, Icon, dom, el, t};
use isles_wire::Millis;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::perch::{self, Area};
use super::{Round, microphone, selfie};
use crate::page::{Nook, set_if_new, shirt_style};

const MICROPHONE: Icon = Icon(
    r#"<rect class="solid" x="9.5" y="3" width="5" height="10" rx="2.5"/><path d="M5 11a7 7 0 0 0 14 0M12 18v3"/>"#,
);
/// No pointer has this id.
const SPACE_BAR: i32 = i32::MIN;
const HOLD_MS: i32 = 500;
const BETWEEN_LOOKS: Millis = Millis(500);
const DRAG_PX: f32 = 10.0;
/// As in the style sheet, with a gap round it.
const RADIUS_PX: f32 = 31.0;
const CORNER_PX: f32 = 64.0;
/// As a share of the screen.
const FIRST_WISH: Vec2 = vec2(0.0, 0.1);

#[derive(Clone, Copy, PartialEq)]
enum Press {
    Undecided { from: Vec2 },
    Dragging,
    Holding,
}

struct Button {
    round: &'static Round,
    /// Of its middle, in pixels.
    at: Signal<Vec2>,
    /// On an island and at a table, as shares of the screen.
    chosen: Signal<[Option<Vec2>; 2]>,
    /// With its pointer.
    press: Signal<Option<(i32, Press)>>,
    presses: Cell<u32>,
}

pub(super) fn install(round: &'static Round) {
    let page = round.page;
    let button = &*Box::leak(Box::new(Button {
        round,
        at: create_signal(Vec2::splat(-100.0)),
        chosen: page.setting("round_button", [None; 2]),
        press: create_signal(None),
        presses: Cell::new(0),
    }));
    // The buttons that it keeps clear of have to be there first.
    let settle_soon = move || dom::after_paint(move || button.settle());
    create_effect(on((round.circle, page.island_is_hidden, page.ui.touch), settle_soon));
    dom::listen(&dom::window(), "resize", move |_: Event| settle_soon());
    // Buttons come and go, and a table's bands move.
    let mut looked_at = Millis(0);
    create_effect(on(page.ticked, move || {
        if round.circle.get().is_some()
            && button.press.get().is_none()
            && browser::now().since(looked_at) > BETWEEN_LOOKS
        {
            looked_at = browser::now();
            if button.kept_free().iter().any(|area| area.holds(button.at.get())) {
                button.settle();
            }
        }
    }));
    page.hooks.add(Nook::Notices, move || button.view());
}

impl Button {
    fn view(&'static self) -> El {
        let (round, page) = (self.round, self.round.page);
        let window = selfie::window(round);
        let is_shown = create_selector(move || {
            let is_covered = page.ui.windows.covers_the_game() && !page.ui.windows.is_open(&window);
            round.circle.get().is_some() && round.me.with(Option::is_some) && !is_covered
        });
        create_effect(on(is_shown, move || {
            if !is_shown.get() {
                dom::spawn(async move { self.end() });
            }
        }));
        let face = move || {
            let (slot, me) = round.me.get_clone()?;
            let initial = me.name.chars().next().filter(|letter| letter.is_alphanumeric());
            let plain = || initial.map_or_else(|| emoji("🙂"), |it| el("b", "").text(&it.to_string()));
            let inside = page.selfie_of(slot).map_or_else(plain, |address| picture(&address));
            Some(el("span", "round-face").attr("style", &shirt_style(me.look)).child(inside))
        };
        let button = el("button", "round-me")
            .named(t("Selfie, emoji and talking"))
            .class_if("talking", move || round.microphone.is_running.get())
            .children_with(face)
            .child(el("span", "round-mic").flag("hidden", move || !round.switches.get().voice).child(MICROPHONE.view()))
            .on("pointerdown", move |event: PointerEvent| self.take(&event))
            .on("pointermove", move |event: PointerEvent| self.follow(&event))
            .on("pointerup", move |event: PointerEvent| self.lift(event.pointer_id(), true))
            .on("pointercancel", move |event: PointerEvent| self.lift(event.pointer_id(), false))
            .on("lostpointercapture", move |event: PointerEvent| self.lift(event.pointer_id(), false))
            .on("contextmenu", |event: Event| event.prevent_default())
            // With the focus, it would take Space away from jumping.
            .on("mousedown", |event: Event| event.prevent_default())
            .on("keydown", move |event: KeyboardEvent| {
                if event.code() == "Space" && !event.repeat() && self.press.get().is_none() {
                    self.begin(SPACE_BAR, Vec2::ZERO);
                }
            })
            .on("keyup", move |event: KeyboardEvent| {
                if event.code() == "Space" {
                    event.prevent_default();
                    self.lift(SPACE_BAR, true);
                }
            })
            .on("blur", move |_: Event| dom::spawn(async move { self.lift(SPACE_BAR, false) }))
            // A keyboard's or a screen reader's.
            .on("click", move |event: MouseEvent| {
                if event.detail() == 0 {
                    self.open();
                }
            });
        let caption = move || {
            let words = round.microphone.caption().map(str::to_owned).or_else(|| round.who_is_speaking())?;
            Some(el("p", "").child(emoji(if round.microphone.is_running.get() { "🎤" } else { "🔊" })).text(&words))
        };
        el("div", "round-perch")
            .flag("hidden", move || !is_shown.get())
            .attr_with("style", move || Some(format!("translate:{:.0}px {:.0}px", self.at.get().x, self.at.get().y)))
            .class_if("dragged", move || matches!(self.press.get(), Some((_, Press::Dragging))))
            .class_if("on-the-right", move || self.at.get().x > screen().x / 2.0)
            .child(button)
            .child(el("div", "round-caption").attr("role", "status").children_with(caption))
    }

    fn take(&'static self, event: &PointerEvent) {
        if self.press.get().is_some() || event.button() != 0 {
            return;
        }
        event.current_target().map(|it| it.unchecked_into::<Element>().set_pointer_capture(event.pointer_id()));
        self.begin(event.pointer_id(), pixel_of(event));
    }

    fn begin(&'static self, pointer: i32, from: Vec2) {
        let number = self.presses.get().wrapping_add(1);
        self.presses.set(number);
        self.press.set(Some((pointer, Press::Undecided { from })));
        dom::after(HOLD_MS, move || {
            if let Some((pointer, Press::Undecided { .. })) = self.press.get().filter(|_| self.presses.get() == number)
            {
                self.press.set(Some((pointer, Press::Holding)));
                microphone::hold(self.round);
            }
        });
    }

    fn follow(&self, event: &PointerEvent) {
        match self.press.get().filter(|&(pointer, _)| pointer == event.pointer_id()) {
            Some((_, Press::Undecided { from })) if from.distance(pixel_of(event)) < DRAG_PX => {}
            Some((pointer, Press::Undecided { .. } | Press::Dragging)) => {
                set_if_new(self.press, Some((pointer, Press::Dragging)));
                self.at.set(pixel_of(event));
            }
            Some((_, Press::Holding)) | None => {}
        }
    }

    fn lift(&'static self, lifted: i32, is_meant: bool) {
        if let Some((_, press)) = self.press.get().filter(|&(pointer, _)| pointer == lifted) {
            self.end();
            if is_meant && matches!(press, Press::Undecided { .. }) {
                self.open();
            }
        }
    }

    fn end(&self) {
        match self.press.take() {
            Some((_, Press::Holding)) => microphone::let_go(self.round),
            Some((_, Press::Dragging)) => {
                let (which, share) = (self.which(), self.at.get() / screen());
                self.chosen.update(|chosen| chosen[which] = Some(share));
                self.settle();
            }
            _ => {}
        }
    }

    fn open(&self) {
        self.round.page.ui.windows.open(selfie::window(self.round));
    }

    fn which(&self) -> usize {
        usize::from(self.round.circle.get() != Some(Circle::Island))
    }

    fn choice(&self) -> Option<Vec2> {
        self.chosen.get()[self.which()].filter(|share| share.is_finite())
    }

    /// Where its middle must not be. Until the player has chosen a place, it keeps clear of every button.
    fn kept_free(&self) -> Vec<Area> {
        const EVERY_BUTTON: &str = ".corner, .hud-button, .stick, .clock, .little-map, .hp, .band.mine";
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| corner * screen());
        let corners = corners.map(|at| Area { low: at, high: at }.grown(CORNER_PX));
        let buttons = areas_of(self.choice().map_or(EVERY_BUTTON, |_| ".corner"));
        corners.into_iter().chain(buttons).map(|area| area.grown(RADIUS_PX - 1.0)).collect()
    }

    /// Where no edge has room, it stands a little way in.
    fn settle(&self) {
        if self.round.circle.get().is_none() {
            return;
        }
        let (screen, kept_free) = (screen(), self.kept_free());
        let (wish, edges) = (self.choice().unwrap_or(FIRST_WISH) * screen, Area { low: Vec2::ZERO, high: screen });
        let inwards = [RADIUS_PX, RADIUS_PX + CORNER_PX, RADIUS_PX + 1.5 * CORNER_PX].into_iter();
        let rest = inwards.filter_map(|inset| perch::settle(wish, edges.grown(-inset), &kept_free)).next();
        self.at.set(rest.unwrap_or(screen / 4.0));
    }
}

pub(super) fn screen() -> Vec2 {
    let root = dom::document().document_element();
    root.map_or(Vec2::ONE, |root| vec2(root.client_width() as f32, root.client_height() as f32).max(Vec2::ONE))
}

/// Of the elements that take up any room.
pub(super) fn areas_of(selector: &str) -> Vec<Area> {
    let Ok(found) = dom::document().query_selector_all(selector) else { return Vec::new() };
    let boxes = (0..found.length())
        .filter_map(|nth| Some(found.get(nth)?.unchecked_into::<Element>().get_bounding_client_rect()));
    let area = |it: web_sys::DomRect| Area {
        low: vec2(it.left() as f32, it.top() as f32),
        high: vec2(it.right() as f32, it.bottom() as f32),
    };
    boxes.filter(|it| it.width() > 0.0).map(area).collect()
}
