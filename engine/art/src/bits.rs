//! Models written as tables of bits, which cost the page far fewer bytes than code would.
//!
//! Lengths are in hundredths, and angles in degrees. A bit is squashed, turned, put in its place and then copied.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, vec2, vec3};
use isles_catalog::{Rgb, rgb};

use crate::colour::{WHITE, from_vector, to_vector};
use crate::model::{Finish, Lump, Model};
use crate::props::Joins;

pub(crate) type Point = [i16; 3];

/// The radii of the ball about the origin that [`Bit::stuck`] bits lie on, which is every figure's skull.
pub(crate) const SKULL: Point = [104, 93, 95];

pub(crate) const MAIN: Finish = Finish::TINT;
pub(crate) const DEEP: Finish = Finish { colour: rgb(0xdcccd0), ..MAIN };
pub(crate) const ACCENT: Finish = Finish { accented: true, ..paint(0xffffff) };
pub(crate) const CREAM: Finish = paint(0xfff8ea);
pub(crate) const GOLD: Finish = shiny(0xffcf3f);
pub(crate) const INK: Finish = Finish { gloss: 110, ..paint(0x2e2238) };
pub(crate) const LEAF: Finish = paint(0x45bd52);

pub(crate) const fn paint(hex: u32) -> Finish {
    Finish::plastic(rgb(hex))
}

pub(crate) const fn shiny(hex: u32) -> Finish {
    Finish { gloss: 255, ..paint(hex) }
}

pub(crate) const fn matt(finish: Finish) -> Finish {
    Finish { gloss: 30, ..finish }
}

pub(crate) const fn lit(hex: u32) -> Finish {
    Finish { glow: 255, gloss: 40, ..paint(hex) }
}

/// Two eyes, two cheeks and a smile, 40 across, in the plane z = 0.
pub(crate) const SMILEY: &[Bit] = &[
    egg([9, 3, 0], [3, 4, 2], INK).pair(),
    egg([16, -4, -1], [4, 3, 2], matt(paint(0xff8fa0))).pair(),
    arc([0, 0, 0], [6, 7], 1, 130, INK),
];

#[derive(Clone, Copy)]
enum Form {
    Slab { size: Point, rounding: i16 },
    Egg(Point),
    Rod { to: Point, radius: i16 },
    Drum { radii: [i16; 2], height: i16 },
    Tub { radii: [i16; 2], height: i16, depth: i16 },
    Spun(&'static [[i16; 2]]),
    Arc { radii: [i16; 2], thickness: i16, span: i16 },
    Star(Point),
    Heart(Point),
    Group(&'static [Bit]),
}

#[derive(Clone, Copy)]
enum Spread {
    Round,
    Fan,
    Row([i8; 3]),
}

#[derive(Clone, Copy)]
pub(crate) struct Bit {
    form: Form,
    at: Point,
    turn: Point,
    percent: Point,
    stretch: [u8; 2],
    finish: Finish,
    copies: u8,
    spread: Spread,
    is_pair: bool,
    is_stuck: bool,
    needs: u8,
    lacks: u8,
    reaches: u8,
}

const fn bit(form: Form, at: Point, finish: Finish) -> Bit {
    let (turn, percent, spread) = ([0; 3], [100; 3], Spread::Round);
    Bit {
        form,
        at,
        turn,
        percent,
        stretch: [0; 2],
        finish,
        copies: 1,
        spread,
        is_pair: false,
        is_stuck: false,
        needs: 0,
        lacks: 0,
        reaches: 0,
    }
}

pub(crate) const fn slab(centre: Point, size: Point, rounding: i16, finish: Finish) -> Bit {
    bit(Form::Slab { size, rounding }, centre, finish)
}

pub(crate) const fn egg(centre: Point, radii: Point, finish: Finish) -> Bit {
    bit(Form::Egg(radii), centre, finish)
}

pub(crate) const fn ball(centre: Point, radius: i16, finish: Finish) -> Bit {
    egg(centre, [radius; 3], finish)
}

pub(crate) const fn rod(from: Point, to: Point, radius: i16, finish: Finish) -> Bit {
    bit(Form::Rod { to: [to[0] - from[0], to[1] - from[1], to[2] - from[2]], radius }, from, finish)
}

/// A disc, tube or cone with soft edges, by its radii at the foot and at the top.
pub(crate) const fn drum(foot: Point, radii: [i16; 2], height: i16, finish: Finish) -> Bit {
    bit(Form::Drum { radii, height }, foot, finish)
}

/// A drum that is hollow to `depth` below its rim.
pub(crate) const fn tub(foot: Point, radii: [i16; 2], height: i16, depth: i16, finish: Finish) -> Bit {
    bit(Form::Tub { radii, height, depth }, foot, finish)
}

/// An outline of (radius, height), from the bottom up, spun about y.
pub(crate) const fn spun(foot: Point, outline: &'static [[i16; 2]], finish: Finish) -> Bit {
    bit(Form::Spun(outline), foot, finish)
}

/// The lowest `span` degrees of a hoop that faces +z.
pub(crate) const fn arc(centre: Point, radii: [i16; 2], thickness: i16, span: i16, finish: Finish) -> Bit {
    bit(Form::Arc { radii, thickness, span }, centre, finish)
}

/// A hoop that lies level.
pub(crate) const fn ring(centre: Point, radius: i16, thickness: i16, finish: Finish) -> Bit {
    arc(centre, [radius; 2], thickness, 360, finish).turned([90, 0, 0])
}

pub(crate) const fn star(centre: Point, radius: i16, depth: i16, finish: Finish) -> Bit {
    bit(Form::Star([radius, radius, depth]), centre, finish)
}

pub(crate) const fn heart(centre: Point, radius: i16, depth: i16, finish: Finish) -> Bit {
    bit(Form::Heart([radius, radius, depth]), centre, finish)
}

pub(crate) const fn group(at: Point, percent: i16, bits: &'static [Bit]) -> Bit {
    bit(Form::Group(bits), at, MAIN).squashed([percent; 3])
}

impl Bit {
    /// About z, then x, then y.
    pub const fn turned(self, turn: Point) -> Bit {
        Bit { turn, ..self }
    }

    pub const fn squashed(self, percent: Point) -> Bit {
        Bit { percent, ..self }
    }

    /// Each half is pulled out by so much along x and z, which makes anything round a rounded oblong.
    pub const fn stretched(self, stretch: [u8; 2]) -> Bit {
        Bit { stretch, ..self }
    }

    /// With its mirror image across x.
    pub const fn pair(self) -> Bit {
        Bit { is_pair: true, ..self }
    }

    /// Evenly round the y axis.
    pub const fn round(self, copies: u8) -> Bit {
        Bit { copies, spread: Spread::Round, ..self }
    }

    /// Evenly round the z axis.
    pub const fn fan(self, copies: u8) -> Bit {
        Bit { copies, spread: Spread::Fan, ..self }
    }

    pub const fn row(self, copies: u8, step: [i8; 3]) -> Bit {
        Bit { copies, spread: Spread::Row(step), ..self }
    }

    /// On the front of the [`SKULL`] and facing out of it. Its z is how far it stands proud.
    pub const fn stuck(self) -> Bit {
        Bit { is_stuck: true, ..self }
    }

    /// Only where all these sides are joined. Sides turn with each copy of a pair, or of a round of four.
    pub const fn when(self, needs: u8) -> Bit {
        Bit { needs, ..self }
    }

    /// Only where none of these sides is joined.
    pub const fn unless(self, lacks: u8) -> Bit {
        Bit { lacks, ..self }
    }

    /// A slab that runs on to the cell's edge, on those of these sides that are joined.
    pub const fn reaching(self, reaches: u8) -> Bit {
        Bit { reaches, ..self }
    }

    fn place(&self) -> Affine3A {
        let [x, y, z] = self.turn.map(|degrees| f32::from(degrees).to_radians());
        let turn = Quat::from_euler(EulerRot::YXZ, y, x, z);
        let base = if self.is_stuck { on_skull(self.at) } else { Affine3A::from_translation(vector(self.at)) };
        base * Affine3A::from_scale_rotation_translation(vector(self.percent), turn, Vec3::ZERO)
    }

    /// `scale` is that of the groups around it: the smaller it will be, the fewer its facets.
    fn shape(&self, joins: Joins, accent: Rgb, scale: f32) -> Model {
        let mut model = Model::default();
        let colour = if self.finish.accented { accent } else { WHITE };
        let finish = Finish { colour: from_vector(to_vector(colour) * to_vector(self.finish.colour)), ..self.finish };
        let facets = |radius: f32| ((radius * scale * 64.0).sqrt().round() as u16).clamp(1, 7);
        let sides = |radius: f32| 4 + 4 * facets(radius);
        match self.form {
            Form::Slab { size, rounding } => {
                let (at, half, rounding) = (vector(self.at), vector(size) / 2.0, length(rounding));
                let (low, high) = Joins(joins.0 & self.reaches).stretch(at - half, at + half, rounding);
                model.add(Lump::slab(low.midpoint(high) - at, high - low, rounding).facets(facets(rounding)), finish);
            }
            Form::Egg(radii) => {
                let radii = vector(radii);
                model.add(Lump::egg(Vec3::ZERO, radii).facets(facets(radii.element_sum() / 3.0).max(2)), finish);
            }
            Form::Rod { to, radius } => {
                model.add(Lump::rod(Vec3::ZERO, vector(to), length(radius)).facets(facets(length(radius))), finish);
            }
            Form::Drum { radii, height } => {
                let [foot, top] = radii.map(length);
                let outline = drum_outline(foot, top, length(height));
                model.add_turned(&outline, sides(foot.max(top)), Affine3A::IDENTITY, finish);
            }
            Form::Tub { radii, height, depth } => {
                let [foot, top] = radii.map(length);
                let outline = tub_outline(foot, top, length(height), length(depth));
                model.add_turned(&outline, sides(top), Affine3A::IDENTITY, finish);
            }
            Form::Spun(outline) => {
                let outline: Vec<Vec2> = outline.iter().map(|point| point.map(length).into()).collect();
                let widest = outline.iter().fold(0.0, |widest, point| point.x.max(widest));
                model.add_turned(&outline, sides(widest), Affine3A::IDENTITY, finish);
            }
            Form::Arc { radii, thickness, span } => {
                let (radii, span) = (Vec2::from(radii.map(length)), f32::from(span).to_radians());
                model.add_arc(radii, length(thickness), span, sides(radii.max_element()), finish);
            }
            Form::Star(radii) => model.add_cushion(star_outline, vector(radii), finish),
            Form::Heart(radii) => model.add_cushion(heart_outline, vector(radii), finish),
            Form::Group(bits) => model.add_bits(bits, joins, accent, scale * length(self.percent[0])),
        }
        model
    }
}

impl Model {
    pub(crate) fn of(bits: &[Bit]) -> Model {
        Model::joined(bits, Joins::default(), WHITE)
    }

    /// With no more facets than it would want at `scale` times its size.
    pub(crate) fn seen_at(bits: &[Bit], scale: f32) -> Model {
        let mut model = Model::default();
        model.add_bits(bits, Joins::default(), WHITE, scale);
        model
    }

    pub(crate) fn joined(bits: &[Bit], joins: Joins, accent: Rgb) -> Model {
        let mut model = Model::default();
        model.add_bits(bits, joins, accent, 1.0);
        if joins != Joins::default() {
            // Neighbours are lit differently, so they would flicker where they overlapped.
            let (low, high) = joins.limits();
            model.trim(low, high);
        }
        model
    }

    fn add_bits(&mut self, bits: &[Bit], joins: Joins, accent: Rgb, scale: f32) {
        for bit in bits {
            for (copy, is_mirrored) in (0..bit.copies).flat_map(|copy| [(copy, false), (copy, true)]) {
                let angle = f32::from(copy) / f32::from(bit.copies) * TAU;
                let joins = if is_mirrored { joins.mirrored() } else { joins };
                let (spread, joins) = match bit.spread {
                    Spread::Round => (Affine3A::from_rotation_y(angle), joins.turned(copy)),
                    Spread::Fan => (Affine3A::from_rotation_z(angle), joins),
                    Spread::Row(step) => {
                        (Affine3A::from_translation(vector(step.map(i16::from)) * f32::from(copy)), joins)
                    }
                };
                if (bit.is_pair || !is_mirrored) && joins.0 & bit.needs == bit.needs && joins.0 & bit.lacks == 0 {
                    let mirror = Affine3A::from_scale(vec3(if is_mirrored { -1.0 } else { 1.0 }, 1.0, 1.0));
                    let mut shape = Model::default();
                    shape.append(&bit.shape(joins, accent, scale), bit.place());
                    shape.pull_apart(vector(bit.at), vector([bit.stretch[0], 0, bit.stretch[1]].map(i16::from)));
                    self.append(&shape, mirror * spread);
                }
            }
        }
    }
}

fn length(hundredths: i16) -> f32 {
    f32::from(hundredths) / 100.0
}

pub(crate) fn vector(point: Point) -> Vec3 {
    point.map(length).into()
}

/// The frame of a [`Bit::stuck`] bit.
pub(crate) fn on_skull(at: Point) -> Affine3A {
    on_egg(vector(at), vector(SKULL))
}

/// The same on a skull of other radii.
pub(crate) fn on_egg(at: Vec3, skull: Vec3) -> Affine3A {
    let surface = at.with_z(skull.z * (1.0 - (at / skull).truncate().length_squared()).max(0.0).sqrt());
    let out = (surface / (skull * skull)).normalize();
    let turn = Quat::from_euler(EulerRot::YXZ, out.x.atan2(out.z), -out.y.asin(), 0.0);
    Affine3A::from_rotation_translation(turn, surface + out * at.z)
}

fn drum_outline(foot: f32, top: f32, height: f32) -> [Vec2; 8] {
    let (low, high) = (vec2(foot, 0.0), vec2(top, height));
    let bevel = (height * 0.3).min(foot.max(top) * 0.15);
    let up = (high - low).normalize() * bevel;
    let inward = |corner: Vec2| corner.with_x((corner.x - bevel).max(corner.x * 0.5));
    let sides = [low + up, low + up * 1.5, high - up * 1.5, high - up];
    [Vec2::ZERO, inward(low), sides[0], sides[1], sides[2], sides[3], inward(high), Vec2::Y * height]
}

fn tub_outline(foot: f32, top: f32, height: f32, depth: f32) -> [Vec2; 13] {
    const WALL: f32 = 0.1;
    let (floor, lip) = (height - depth, height - WALL / 2.0);
    let inside = foot + (top - foot) * floor / height - WALL;
    [
        (0.0, 0.0),
        (foot * 0.75, 0.0),
        (foot * 0.93, height * 0.07),
        (foot + (top - foot) * 0.4, height * 0.25),
        (foot + (top - foot) * 0.85, height * 0.6),
        (top, lip),
        (top - WALL * 0.2, height - 0.01),
        (top - WALL * 0.8, height - 0.01),
        (top - WALL, lip),
        (inside, floor + 0.03),
        (inside - 0.03, floor),
        (inside - 0.06, floor),
        (0.0, floor),
    ]
    .map(Vec2::from)
}

/// From the top, clockwise.
fn star_outline(angle: f32) -> Vec2 {
    let from_tip = ((angle * 5.0).cos() * 0.96).acos() / PI;
    Vec2::from(angle.sin_cos()) / (0.91 + 0.95 * from_tip)
}

fn heart_outline(angle: f32) -> Vec2 {
    let wave = |times: f32| (angle * times).cos();
    let across = angle.sin() * (0.2 + 0.8 * angle.sin().powi(2));
    vec2(across, (13.0 * wave(1.0) - 5.0 * wave(2.0) - 1.5 * wave(3.0) - 0.5 * wave(4.0) + 2.0) / 16.0)
}
