//! The frame loop. It only shows: the game moves on whether or not a frame is drawn.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::{BlockId, Shape};
use isles_island::Change;
use isles_island::sky::{self, Weather};
use isles_play::Event;
use isles_profile::Realm;
use isles_render::{Burst, Camera, Craft, Figure, Ghost, Hung, Picture, Renderer, Scene, Sky, Stats};
use isles_screens::{Page, Screen, Still};
use isles_session::browser;
use isles_ui::{dom, t};
use isles_wire::Millis;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::HtmlCanvasElement;

use crate::backdrop::{Backdrop, SUNSET};
use crate::figures::{Strides, Troupe};
use crate::lens::{self, Lens};
use crate::pace::Pace;

const BURSTS_PER_EDIT: usize = 8;
/// A star piece that turns up this near a player was put there by them.
const BESIDE_A_PLAYER: f32 = 6.0;
/// In cells a second.
const DUSTY_LANDING: f32 = 10.0;
const LOST_PICTURE_WAIT: Millis = Millis(5_000);

/// Whose cells the renderer holds.
enum Showing {
    Nothing,
    Backdrop(Backdrop),
    Island,
}

/// Enough of a frame to tell whether the next would differ, apart from ripples, swaying, rain, the hour and
/// what animals, monsters and ornaments are up to.
#[derive(PartialEq)]
struct Likeness {
    size: Vec2,
    camera: Option<Camera>,
    figures: Vec<Figure>,
    critters: usize,
    /// Each one's floor and yaw.
    vehicles: Vec<(Vec3, f32)>,
    drawings: Rc<[Hung]>,
    ghost: Option<IVec3>,
    picture: Picture,
    /// With whether it is night.
    weather: Option<(Weather, bool)>,
}

pub struct Stage {
    page: &'static Page,
    canvas: HtmlCanvasElement,
    renderer: RefCell<Renderer>,
    showing: RefCell<Showing>,
    strides: RefCell<Strides>,
    frames: Cell<u32>,
    last_drawn: RefCell<Option<Likeness>>,
    pace: RefCell<Pace>,
    lens: RefCell<Lens>,
    lost_since: Cell<Option<Millis>>,
    has_advised_restart: Cell<bool>,
}

impl Stage {
    pub fn run(page: &'static Page, canvas: HtmlCanvasElement, renderer: Renderer) -> &'static Stage {
        let stage = &*Box::leak(Box::new(Stage {
            page,
            canvas,
            lens: RefCell::new(Lens::new(!renderer.is_software())),
            renderer: RefCell::new(renderer),
            showing: RefCell::new(Showing::Nothing),
            strides: RefCell::default(),
            frames: Cell::new(0),
            last_drawn: RefCell::new(None),
            pace: RefCell::default(),
            lost_since: Cell::new(None),
            has_advised_restart: Cell::new(false),
        }));
        page.on_event(move |event| stage.hear(event));
        stage.measure();
        dom::listen(&dom::window(), "resize", move |_: web_sys::Event| stage.measure());
        stage.ask_for_a_frame();
        stage
    }

    pub fn frames(&self) -> u32 {
        self.frames.get()
    }

    pub fn stats(&self) -> Stats {
        self.renderer.borrow().stats()
    }

    pub fn picture(&self) -> Picture {
        self.lens.borrow_mut().picture(self.page)
    }

    fn ask_for_a_frame(&'static self) {
        let frame = Closure::once_into_js(move || {
            dom::in_root(|| self.frame());
            self.ask_for_a_frame();
        });
        _ = dom::window().request_animation_frame(frame.unchecked_ref());
    }

    fn measure(&self) {
        self.page.view.size.set(Vec2::new(self.canvas.client_width() as f32, self.canvas.client_height() as f32));
    }

    fn hear(&self, event: &Event) {
        match event {
            Event::Welcomed => _ = self.showing.replace(Showing::Nothing),
            Event::Cells(changes) if matches!(*self.showing.borrow(), Showing::Island) => self.show_changes(changes),
            Event::Moved(stepped) if stepped.landed_speed.is_some_and(|speed| speed > DUSTY_LANDING) => {
                for me in self.page.people().iter().filter(|person| person.is_me) {
                    let at = (me.seen.feet + Vec3::Y * 0.5).floor().as_ivec3();
                    self.renderer.borrow_mut().burst(at, isles_catalog::Cell::AIR, Burst::Dust);
                }
            }
            _ => return,
        }
        self.last_drawn.replace(None);
    }

    fn show_changes(&self, changes: &[Change]) {
        let mut renderer = self.renderer.borrow_mut();
        let cells: Vec<IVec3> = changes.iter().map(|change| change.at.cell()).collect();
        self.page.session.with_island(|island, _, _| renderer.cells_changed(island.grid(), &cells));
        self.fallen_stars(changes).into_iter().for_each(|at| renderer.shooting_star(at));
        if Change::are_a_move(changes) {
            return;
        }
        for change in changes.iter().step_by(changes.len().div_ceil(BURSTS_PER_EDIT).max(1)) {
            if let Some((cell, burst)) = burst_for(change) {
                renderer.burst(change.at.cell(), cell, burst);
            }
        }
    }

    fn fallen_stars(&self, changes: &[Change]) -> Vec<Vec3> {
        let session = self.page.session;
        let is_night =
            || session.with_island(|island, _, replica| sky::is_night(island, replica.clock(browser::now())));
        let is_lonely = |at: &Vec3| self.page.people().iter().all(|it| it.seen.feet.distance(*at) > BESIDE_A_PLAYER);
        let pieces = changes.iter().filter(|change| change.after.block() == BlockId::STAR_PIECE);
        pieces.map(|change| change.at.centre()).filter(|at| is_night() == Some(true) && is_lonely(at)).collect()
    }

    fn frame(&self) {
        let now = browser::now();
        self.watch_for_a_lost_picture(now);
        if !self.pace.borrow_mut().may_draw(now, browser::is_in_a_hurry()) {
            return;
        }
        self.measure();
        self.renderer.borrow_mut().set_picture(self.picture());
        if browser::is_in_a_hurry() {
            self.renderer.borrow_mut().skip_easing();
        }
        self.page.view.wanted_still.take().into_iter().for_each(|still| self.shoot(still));
        match self.page.screen.get() {
            _ if self.page.island_is_hidden.get() => {}
            // An invitation goes straight to its island, without making the title's first.
            Screen::Title if self.page.status.get_untracked().role.is_some() => {}
            Screen::Title => self.draw_title(now),
            Screen::Island => self.draw_island(now),
        }
        self.page.drawn.set(());
    }

    /// The frame's own picture is then drawn over it.
    fn shoot(&self, Still { grid, camera, sky, ornaments, developed }: Still) {
        let (figures, critters, monsters, vehicles) = (&[], &[], &[], &[]);
        let (ornaments, drawings) = (&ornaments, Rc::default());
        let scene =
            Scene { camera, time_s: 0.0, sky, figures, critters, monsters, ornaments, vehicles, drawings, ghost: None };
        let mut renderer = self.renderer.borrow_mut();
        // It has one shape, however the device is held.
        _ = self.canvas.set_attribute("style", "width:900px;height:600px");
        renderer.show(&grid);
        renderer.draw(&grid, &scene);
        lens::photograph(&self.canvas, developed);
        _ = self.canvas.remove_attribute("style");
        self.showing.replace(Showing::Nothing);
        self.last_drawn.replace(None);
    }

    fn draw_title(&self, now: Millis) {
        let mut showing = self.showing.borrow_mut();
        if !matches!(*showing, Showing::Backdrop(_)) {
            let backdrop = Backdrop::build();
            self.renderer.borrow_mut().show(&backdrop.grid);
            *showing = Showing::Backdrop(backdrop);
        }
        let Showing::Backdrop(backdrop) = &*showing else { return };
        let time_s = if self.page.ui.calm.get() { 0.0 } else { now.seconds() };
        let look = self.page.look();
        let (camera, me) = backdrop.at(time_s, look);
        let figures = vec![backdrop.at(0.0, look).1];
        let rival = (self.page.realm.get() == Realm::Isle).then(|| Backdrop::rival_of(&me));
        let (size, picture) = (self.page.view.size.get(), self.picture());
        if self.is_wanted(
            now,
            Likeness {
                size,
                camera: None,
                figures,
                critters: rival.iter().count(),
                vehicles: Vec::new(),
                drawings: Rc::default(),
                ghost: None,
                picture,
                weather: None,
            },
        ) {
            let pet = Backdrop::pet_of(&me);
            let scene = Scene {
                camera,
                time_s,
                sky: if rival.is_some() { SUNSET } else { Sky::MIDDAY },
                figures: &[me],
                critters: pet.as_slice(),
                monsters: rival.as_slice(),
                ornaments: &[],
                vehicles: &[],
                drawings: Rc::default(),
                ghost: None,
            };
            self.renderer.borrow_mut().draw(&backdrop.grid, &scene);
        }
    }

    fn draw_island(&self, now: Millis) {
        let (page, view) = (self.page, &self.page.view);
        page.advance();
        let Troupe { figures, critters, monsters, twinkles } = self.strides.borrow_mut().troupe(page);
        let (camera, cells) = (view.camera.get(), view.ghost.borrow());
        let mut vehicles: Vec<Craft> = view.crafts.borrow().all.iter().map(|&(_, craft)| craft).collect();
        vehicles.iter_mut().for_each(|craft| craft.machine.is_steady = page.ui.calm.get());
        let (photo, bursts) = (view.wanted_photo.take(), view.bursts.take());
        if photo.is_some() || !bursts.is_empty() {
            self.last_drawn.replace(None);
        }
        let ghost = cells.first().map(|&(at, _)| at).filter(|_| photo.is_none());
        page.session.with_island(|island, _, replica| {
            let mut renderer = self.renderer.borrow_mut();
            if !matches!(self.showing.replace(Showing::Island), Showing::Island) {
                renderer.show(island.grid());
            } else {
                let air = isles_catalog::Cell::AIR;
                twinkles
                    .iter()
                    .for_each(|at| renderer.burst((at + Vec3::Y * 0.3).floor().as_ivec3(), air, Burst::Placed));
                bursts.iter().for_each(|&(at, cell, burst)| renderer.burst(at, cell, burst));
            }
            let clock = replica.clock(now);
            let sky =
                Sky { hour: sky::hour(island, clock), weather: sky::weather(island), climate: sky::climate(island) };
            let ornaments = page.ornaments(island, clock);
            let likeness = Likeness {
                size: view.size.get(),
                camera: Some(camera),
                figures: figures.clone(),
                critters: critters.len() + monsters.len() + ornaments.len(),
                vehicles: vehicles.iter().map(|craft| (craft.floor, craft.yaw)).collect(),
                drawings: view.drawings.borrow().clone(),
                ghost,
                picture: self.picture(),
                weather: Some((sky.weather, sky::is_night(island, clock))),
            };
            if self.is_wanted(now, likeness) {
                let ghost = ghost.map(|_| Ghost { cells: &cells });
                let scene = Scene {
                    camera,
                    time_s: now.seconds(),
                    sky,
                    figures: &figures,
                    critters: &critters,
                    monsters: &monsters,
                    ornaments: &ornaments,
                    vehicles: &vehicles,
                    drawings: view.drawings.borrow().clone(),
                    ghost,
                };
                renderer.draw(island.grid(), &scene);
            }
        });
        photo.into_iter().for_each(|developed| lens::photograph(&self.canvas, developed));
    }

    /// In a hurry, only a frame that would differ is. Counts it if so.
    fn is_wanted(&self, now: Millis, likeness: Likeness) -> bool {
        if browser::is_in_a_hurry() && self.last_drawn.borrow().as_ref() == Some(&likeness) {
            return false;
        }
        self.last_drawn.replace(Some(likeness));
        self.pace.borrow_mut().drew(now);
        self.lens.borrow_mut().drew(now);
        self.frames.set(self.frames.get().wrapping_add(1));
        true
    }

    /// iOS can take WebGL away from a page in the background, and sometimes never gives it back.
    fn watch_for_a_lost_picture(&self, now: Millis) {
        if !self.renderer.borrow().is_lost() {
            if self.lost_since.take().is_some() {
                self.last_drawn.replace(None);
                self.has_advised_restart.set(false);
            }
            return;
        }
        let since = self.lost_since.get().unwrap_or(now);
        self.lost_since.set(Some(since));
        if now.since(since) >= LOST_PICTURE_WAIT && !self.has_advised_restart.replace(true) {
            self.page.session.save_soon();
            self.page.ui.windows.tell("🎨", t("The picture has stopped. Close the browser and open it again."));
        }
    }
}

/// A door that only swings has none, nor has farmland that only gets wet or dries.
fn burst_for(change: &Change) -> Option<(isles_catalog::Cell, Burst)> {
    let is_thing = |cell: isles_catalog::Cell| !matches!(cell.def().shape, Shape::Empty | Shape::Liquid);
    match (is_thing(change.before), is_thing(change.after)) {
        _ if change.is_the_same_thing() => None,
        (true, true) if change.before.def().shape == Shape::Cube => Some((change.after, Burst::Painted)),
        (_, true) => Some((change.after, Burst::Placed)),
        (true, false) => Some((change.before, Burst::Removed)),
        (false, false) => None,
    }
}
