//! The Copy tool: two taps put a box round something, and a bar shows what is in it.

use std::cell::Cell;

use glam::{IVec3, Vec2, Vec3Swizzles};
use isles_art::sound::Sound;
use isles_builds::Unfit;
use isles_builds::stamp::OwnStamp;
use isles_catalog::Facing;
use isles_render::Burst;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, icon_button, picture, push};
use isles_ui::{Button, El, Icon, Key, Place, State, Wall, Window, el, fill, number, t};

use super::frame::{Extent, Frame};
use super::{keep_in_hand, words_for};
use crate::page::{Naming, Nook, Page, ToolKind, picture_of_model, set_if_new};

pub(super) const COPY: Icon = Icon(
    r#"<path stroke-width="1.8" stroke-dasharray="2.4 3.2" d="M2 2h20v20H2z"/>
    <path class="solid" stroke-width="1.4" d="M7 17.5v-6l5-5 5 5v6z"/>"#,
);
const WIDER: Icon = Icon(r#"<path d="M2 12h7M6 7l-5 5 5 5M22 12h-7M18 7l5 5-5 5"/>"#);
const NARROWER: Icon = Icon(r#"<path d="M1 12h8M5 7.5L9.5 12 5 16.5M23 12h-8M19 7.5L14.5 12l4.5 4.5"/>"#);
const TALLER: Icon = Icon(r#"<path d="M12 14V3M7 7l5-5 5 5"/><path class="solid" d="M6 20h12v1H6z"/>"#);
const SHORTER: Icon = Icon(r#"<path d="M12 2v11M7 9l5 5 5-5"/><path class="solid" d="M6 20h12v1H6z"/>"#);
const DEEPER: Icon = Icon(r#"<path d="M12 10v11M7 17l5 5 5-5"/><path stroke="green" d="M3 4c3-3 6 3 9 0s6 3 9 0"/>"#);
const SHALLOWER: Icon =
    Icon(r#"<path d="M12 22V11M7 15l5-5 5 5"/><path stroke="green" d="M3 4c3-3 6 3 9 0s6 3 9 0"/>"#);

#[derive(Clone, Copy, PartialEq)]
enum Step {
    FirstCorner,
    SecondCorner(IVec3),
    Framed(Frame),
}

#[derive(Clone, Copy)]
struct Copying {
    page: &'static Page,
    step: Signal<Step>,
    /// What is in the frame: its picture, and how many blocks.
    preview: Signal<Result<(String, usize), Unfit>>,
    /// The box that is drawn, and whether it can be copied.
    shown: &'static Cell<Option<(Extent, bool)>>,
}

pub(super) fn install(page: &'static Page) {
    let (step, preview) = (create_signal(Step::FirstCorner), create_signal(Err(Unfit::Empty)));
    let copying = Copying { page, step, preview, shown: Box::leak(Box::default()) };
    let is_on = create_selector(move || page.hand.tool.get() == ToolKind::Copy && page.has_building());
    let toggle = move || page.hand.tool.set(if is_on.get() { ToolKind::Build } else { ToolKind::Copy });
    let button = Button::new(Place::Start(Wall::Left), COPY, t("Copy"))
        .keys(&[Key::At("Comma")])
        .marked("data-copy", || Some(String::new()));
    page.ui.hud.add(button.state(move || page.when_building(State::active_if(is_on.get()))).on_tap(toggle));
    page.hooks.claim(move |_| is_on.get_untracked(), move |pixel| copying.tapped(pixel));
    create_effect(on(page.ticked, move || match (is_on.get(), step.get()) {
        (false, _) => {
            copying.shown.set(None);
            set_if_new(step, Step::FirstCorner);
        }
        (true, Step::FirstCorner) => copying.follow_the_pointer(None),
        (true, Step::SecondCorner(first)) => copying.follow_the_pointer(Some(first)),
        (true, Step::Framed(_)) => {}
    }));
    page.hooks.adorn(move |_, clock| {
        copying.shown.get().map_or_else(Vec::new, |(extent, fits)| extent.ornaments(fits, clock.seconds()))
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "").children_with(move || is_on.get().then(|| untrack(|| copying.bar())))
    });
}

impl Copying {
    fn cell_at(self, pixel: Vec2) -> Option<IVec3> {
        self.page.session.with_island(|island, _, _| Some(self.page.view.aim(island.grid(), pixel, true)?.cell))?
    }

    fn extent_of(self, frame: Frame) -> Option<Extent> {
        self.page.session.with_island(|island, _, _| frame.extent(island.grid()))
    }

    fn follow_the_pointer(self, first: Option<IVec3>) {
        let pointed = self.page.view.pointer.get().and_then(|pixel| self.cell_at(pixel)).or(first);
        let frame = pointed.map(|pointed| Frame::between(first.unwrap_or(pointed), pointed));
        self.shown.set(frame.and_then(|frame| self.extent_of(frame)).map(|extent| (extent, true)));
    }

    fn tapped(self, pixel: Vec2) {
        let Some(cell) = self.cell_at(pixel) else { return };
        match self.step.get() {
            Step::FirstCorner => {
                self.sparkle(cell + IVec3::Y);
                self.step.set(Step::SecondCorner(cell));
            }
            Step::SecondCorner(first) => self.frame(Frame::between(first, cell)),
            Step::Framed(frame) => self.frame(frame.pulled_to(cell)),
        }
    }

    fn sparkle(self, at: IVec3) {
        self.page.audio.play(Sound::Click);
        self.page.view.burst(at, isles_catalog::Cell::AIR, Burst::Placed);
    }

    fn frame(self, frame: Frame) {
        let Some(extent) = self.extent_of(frame) else { return };
        let preview = self.copy(extent).map(|stamp| (picture_of_model(stamp.model()), stamp.model().cells().len()));
        self.shown.set(Some((extent, preview.is_ok())));
        self.sparkle(extent.high);
        self.preview.set(preview);
        self.step.set(Step::Framed(frame));
    }

    /// Its front is the side that the player is looking at.
    fn copy(self, extent: Extent) -> Result<OwnStamp, Unfit> {
        let towards_me = (self.page.view.camera.get().eye - extent.middle()).xz();
        let front = Facing::nearest(towards_me.x, towards_me.y);
        self.page.session.with_island(|island, _, _| extent.copy(island, front)).unwrap_or(Err(Unfit::Empty))
    }

    /// A press that moves nothing is not counted, or as many would be needed to come back.
    fn adjust(self, change: fn(Frame, i32) -> Frame) {
        let Step::Framed(frame) = self.step.get() else { return };
        let changed = change(frame, self.page.session.with_island(|it, _, _| it.grid().side() as i32).unwrap_or(1));
        if self.extent_of(changed) != self.extent_of(frame) {
            self.frame(changed);
        }
    }

    fn bar(self) -> El {
        let is_framed = create_selector(move || matches!(self.step.get(), Step::Framed(_)));
        let words = move || match (self.step.get(), self.preview.get_clone()) {
            (Step::FirstCorner, _) => t("Tap the ground at one corner of what you want to copy.").to_owned(),
            (Step::SecondCorner(_), _) => t("Now tap the opposite corner.").to_owned(),
            (_, Ok((_, blocks))) => fill(t("Blocks: {}. Tap to move a corner."), &number(blocks as u64)),
            (_, Err(Unfit::Empty)) => t("There is nothing in the box yet.").to_owned(),
            (_, Err(unfit)) => words_for(unfit).to_owned(),
        };
        let likeness = move || match (self.step.get(), self.preview.get_clone()) {
            (Step::FirstCorner, _) => [emoji("👆")],
            (Step::SecondCorner(_), _) => [emoji("✌️")],
            (_, Ok((url, _))) => [picture(&url)],
            (_, Err(Unfit::Empty)) => [emoji("📦")],
            (_, Err(_)) => [emoji("🐘")],
        };
        let stop = emoji_button("✖️", t("Stop copying"), move || self.page.hand.tool.set(ToolKind::Build));
        let finish = push("✨", t("Copy it"), Tone::Go, move || self.finish())
            .flag("hidden", move || !is_framed.get())
            .flag("disabled", move || self.preview.with(Result::is_err));
        let top = el("div", "row")
            .child(el("span", "copy-likeness").children_with(likeness))
            .child(el("p", "grow").attr("role", "status").text_with(words))
            .child(finish)
            .child(stop);
        let handles = self.handles().flag("hidden", move || !is_framed.get());
        el("div", "panel copy-bar").attr("role", "toolbar").named(t("Copy a build")).child(top).child(handles)
    }

    fn handles(self) -> El {
        let handle = |icon, name, change: fn(Frame, i32) -> Frame| icon_button(icon, name, move || self.adjust(change));
        let pair = |one, other| el("span", "copy-pair").child(one).child(other);
        el("div", "row copy-handles")
            .child(pair(
                handle(NARROWER, t("Narrower"), |frame, side| frame.widened(-1, side)),
                handle(WIDER, t("Wider"), |frame, side| frame.widened(1, side)),
            ))
            .child(pair(
                handle(SHORTER, t("Shorter"), |frame, _| Frame { higher: frame.higher - 1, ..frame }),
                handle(TALLER, t("Taller"), |frame, _| Frame { higher: frame.higher + 1, ..frame }),
            ))
            .child(pair(
                handle(SHALLOWER, t("Less ground"), |frame, _| Frame { deeper: frame.deeper - 1, ..frame }),
                handle(DEEPER, t("More ground"), |frame, _| Frame { deeper: frame.deeper + 1, ..frame }),
            ))
    }

    /// It is copied afresh, since friends may have built meanwhile.
    fn finish(self) {
        let (page, Some((extent, _))) = (self.page, self.shown.get()) else { return };
        let (packed, url) = match self.copy(extent).and_then(|it| Ok((it.pack()?, picture_of_model(it.model())))) {
            Ok(copied) => copied,
            Err(unfit) => return self.preview.set(Err(unfit)),
        };
        let form = move || {
            let (name, packed) = (create_signal(Naming::stamp().roll()), packed.clone());
            let keep = move || keep_in_hand(page, &name.get_clone(), &packed);
            let beside = el("div", "stack").child(Naming::stamp().row(name, keep.clone()));
            super::shelf::showcase(picture(&url), beside.child(push("🧸", t("Keep it"), Tone::Go, keep).focused()))
        };
        page.ui.windows.open(Window::new("✨", t("Your new stamp"), form).class("own-stamp above-keyboard"));
    }
}
