//! The page's handle on all drawing.

use glam::{IVec3, Vec3};
use isles_catalog::Cell;
use isles_voxels::Grid;
use web_sys::HtmlCanvasElement;

use crate::bursts::Bursts;
use crate::camera::Frustum;
use crate::cast::Cast;
use crate::heavens::{self, ShootingStar};
use crate::landscape::Landscape;
use crate::painter::{Frame, Painter};
use crate::surface::Surface;
use crate::{Burst, Mood, Picture, Quality, Scene, Stats, actors, drawings};

const MOST_STARS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this browser cannot draw with WebGL2")]
pub struct NoWebGl2;

pub struct Renderer {
    surface: Surface,
    /// `None` from the loss of the context until it is back.
    painter: Option<Painter>,
    landscape: Option<Landscape>,
    bursts: Bursts,
    stars: Vec<ShootingStar>,
    picture: Picture,
    /// As last drawn.
    mood: Option<Mood>,
    last_time_s: f32,
    stats: Stats,
}

impl Renderer {
    /// The canvas must take its size from CSS.
    pub fn new(canvas: &HtmlCanvasElement) -> Result<Renderer, NoWebGl2> {
        let surface = Surface::new(canvas).ok_or(NoWebGl2)?;
        let painter = Some(Painter::new(&surface).ok_or(NoWebGl2)?);
        Ok(Renderer {
            picture: Picture::full(if surface.is_software { Quality::Fast } else { Quality::Good }),
            surface,
            painter,
            landscape: None,
            bursts: Bursts::default(),
            stars: Vec::new(),
            mood: None,
            last_time_s: 0.0,
            stats: Stats::default(),
        })
    }

    /// Lights and meshes a whole island, in place of the last.
    pub fn show(&mut self, grid: &Grid) {
        // Wasm memory never shrinks, so the old one goes before the new one is made.
        self.landscape = None;
        self.landscape = Some(Landscape::new(grid));
        self.bursts = Bursts::default();
        self.stars.clear();
        self.skip_easing();
    }

    /// The next frame shows its sky at once.
    pub fn skip_easing(&mut self) {
        self.mood = None;
    }

    pub fn set_picture(&mut self, picture: Picture) {
        self.picture = picture;
    }

    /// One streaks across the sky, and lands at `towards`.
    pub fn shooting_star(&mut self, towards: Vec3) {
        self.stars.truncate(MOST_STARS - 1);
        self.stars.push(ShootingStar::new(towards));
    }

    /// Catches up with the island being shown, whose `grid` already holds the changes.
    pub fn cells_changed(&mut self, grid: &Grid, changed: &[IVec3]) {
        match &mut self.landscape {
            Some(landscape) if landscape.side == grid.side() => landscape.cells_changed(grid, changed),
            _ => self.show(grid),
        }
    }

    /// `cell` gives the colour: what was placed, removed or painted on.
    pub fn burst(&mut self, at: IVec3, cell: Cell, kind: Burst) {
        self.bursts.start(at, cell, kind);
    }

    /// Draws nothing while the canvas is hidden or its context is lost.
    pub fn draw(&mut self, grid: &Grid, scene: &Scene) {
        if self.landscape.as_ref().is_none_or(|landscape| landscape.side != grid.side()) {
            self.show(grid);
        }
        self.recover();
        let (Some(painter), Some(landscape), Some((viewport, size))) =
            (&mut self.painter, &mut self.landscape, self.surface.fit(self.picture.percent))
        else {
            return;
        };
        let dt_s = (scene.time_s - std::mem::replace(&mut self.last_time_s, scene.time_s)).max(0.0);
        let mut cast = Cast::new(scene.camera.eye, Frustum::of(scene.camera.view_projection(viewport)));
        for prop in landscape.regions.iter_mut().flat_map(|region| &mut region.props) {
            prop.pass_time(dt_s);
            prop.cast(&mut cast, grid, &landscape.light, scene.figures, scene.time_s);
        }
        for figure in scene.figures {
            figure.cast(&mut cast, grid, &landscape.light, scene.time_s);
        }
        for critter in scene.critters {
            critter.cast(&mut cast, grid, &landscape.light, scene.time_s);
        }
        for monster in scene.monsters {
            monster.cast(&mut cast, grid, &landscape.light, scene.time_s);
        }
        for ornament in scene.ornaments {
            ornament.cast(&mut cast, grid, &landscape.light);
        }
        for craft in scene.vehicles {
            craft.cast(&mut cast, grid, &landscape.light, scene.time_s);
        }
        drawings::cast(&mut cast, &scene.drawings, grid, &landscape.light);
        painter.hang(&scene.drawings);
        if let Some(ghost) = scene.ghost {
            actors::ghost(&mut cast, ghost, grid, scene.time_s);
        }
        let wanted = Mood::of(scene.sky);
        let mood = self.mood.get_or_insert(wanted);
        mood.ease_towards(&wanted, dt_s);
        heavens::clouds(&mut cast, grid.side(), mood.overcast, scene.time_s);
        if let Some(crater) = landscape.crater {
            heavens::smoke(&mut cast, crater, scene.time_s);
        }
        self.stars.retain_mut(|star| star.fly(&mut cast, scene.camera.target - scene.camera.eye, dt_s));
        self.bursts.pass_time(dt_s);
        self.bursts.cast(&mut cast);
        let frame = Frame::new(grid, scene, mood, self.picture.studs, viewport);
        let stats = painter.paint((grid, landscape), &cast, &frame, self.picture, size).unwrap_or_default();
        self.stats = Stats { shooting_stars: self.stars.len(), dust_puffs: self.bursts.count(Burst::Dust), ..stats };
    }

    /// Whether the browser has taken the context away and not yet given it back.
    pub fn is_lost(&self) -> bool {
        self.surface.context.is_context_lost()
    }

    /// Whether the browser draws without a GPU.
    pub fn is_software(&self) -> bool {
        self.surface.is_software
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn recover(&mut self) {
        if self.surface.take_was_lost() || self.is_lost() {
            self.painter = None;
        }
        if self.painter.is_none() && !self.is_lost() {
            self.painter = Painter::new(&self.surface);
            self.landscape.iter_mut().for_each(Landscape::mark_stale);
        }
    }
}
