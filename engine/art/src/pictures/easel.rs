//! Draws models into a picture, with no perspective and one fixed light.

use std::collections::BTreeMap;

use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use isles_catalog::Block;

use crate::colour::{from_vector, to_vector};
use crate::model::{Model, ModelVertex};
use crate::{Image, Piece, Placed, textures};

/// As the picture sees it: x to the right, y up, z towards the viewer.
const LIGHT: Vec3 = vec3(-0.36, 0.72, 0.59);
const HIGHLIGHT: Vec3 = vec3(-0.2, 0.42, 0.885);
/// Triangles overlap by this share of themselves, so that rounding leaves no cracks.
const SEAM: f32 = 1e-4;

/// The models made so far, for whoever draws the same pieces again.
#[derive(Default)]
pub struct Moulds(BTreeMap<Piece, Model>);

impl Moulds {
    pub(super) fn get(&mut self, piece: Piece) -> &Model {
        self.0.entry(piece).or_insert_with(|| piece.model())
    }
}

/// What a picture takes in.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// From the model's space to the picture's.
    pub turn: Mat3,
    /// In the picture's space.
    pub centre: Vec2,
    pub span: f32,
}

impl View {
    /// From above by `pitch`, and from the right of the front by `yaw`.
    pub fn turn(pitch: f32, yaw: f32) -> Mat3 {
        Mat3::from_rotation_x(pitch) * Mat3::from_rotation_y(-yaw)
    }

    /// Just wide enough for `points`, with `margin` all round.
    pub fn around(turn: Mat3, points: &[Vec3], margin: f32) -> View {
        let seen = points.iter().map(|&point| (turn * point).xy());
        let (low, high) = seen.fold((Vec2::MAX, Vec2::MIN), |(low, high), point| (low.min(point), high.max(point)));
        View { turn, centre: low.midpoint(high), span: (high - low).max_element().max(0.0) + 2.0 * margin }
    }
}

/// A cube's drawings.
pub(super) struct Faces {
    pub side: Image,
    top: Option<Image>,
    brightness: f32,
}

impl Faces {
    pub fn of(block: &Block) -> Faces {
        Faces {
            side: textures::side(block),
            top: textures::top(block),
            brightness: if block.light > 0 { 1.16 } else { 1.0 },
        }
    }
}

/// Gives the unlit colour from a vertex of the triangle, and the point and normal on the model.
type Paint<'a> = &'a dyn Fn(&ModelVertex, Vec3, Vec3) -> Vec3;

pub(super) struct Easel {
    /// Twice the picture's side: it is halved at the end, for smooth edges.
    fine: usize,
    view: View,
    colours: Vec<[u8; 4]>,
    nearness: Vec<f32>,
}

impl Easel {
    pub fn new(side: usize, view: View) -> Easel {
        let fine = 2 * side;
        Easel { fine, view, colours: vec![[0; 4]; fine * fine], nearness: vec![f32::MIN; fine * fine] }
    }

    pub fn pieces(&mut self, moulds: &mut Moulds, place: Affine3A, pieces: &[Placed]) {
        for placed in pieces {
            let tint = to_vector(placed.tint);
            self.model(moulds.get(placed.piece), place * placed.place, &|vertex, _, _| {
                to_vector(vertex.colour) * if vertex.tinted > 0 { tint } else { Vec3::ONE }
            });
        }
    }

    /// `model` is about a unit cube around the origin.
    pub fn cube(&mut self, model: &Model, place: Affine3A, faces: &Faces) {
        let top = faces.top.as_ref().unwrap_or(&faces.side);
        self.model(model, place, &|_, at, normal| {
            let colour = match normal.abs().max_position() {
                _ if at.y > 0.501 => texel(top, at.xz() + 0.5),
                0 => texel(&faces.side, 0.5 - at.zy()),
                1 => texel(top, at.xz() + 0.5),
                _ => texel(&faces.side, vec2(0.5 + at.x, 0.5 - at.y)),
            };
            colour * faces.brightness
        });
    }

    /// Facing the viewer, one cell high, with the middle of its lower edge at `foot`.
    pub fn sprite(&mut self, sprite: &Image, foot: Vec3) {
        let (foot, side) = (self.project(self.view.turn * foot), self.fine as f32 / self.view.span);
        let corner = foot.xy() - vec2(side / 2.0, side);
        let (low, high) = self.pixels_within(corner, corner + side);
        for (x, y) in (low[1]..high[1]).flat_map(|y| (low[0]..high[0]).map(move |x| (x, y))) {
            let at = (vec2(x as f32, y as f32) + 0.5 - corner) / side;
            let (colour, nearness, index) = (sprite.sample(at), foot.z + 0.6 * (1.0 - at.y), y * self.fine + x);
            if colour[3] > 127 && nearness > self.nearness[index] {
                (self.nearness[index], self.colours[index]) = (nearness, [colour[0], colour[1], colour[2], 255]);
            }
        }
    }

    fn project(&self, seen: Vec3) -> Vec3 {
        (((seen.xy() - self.view.centre) / self.view.span * vec2(1.0, -1.0) + 0.5) * self.fine as f32).extend(seen.z)
    }

    fn pixels_within(&self, low: Vec2, high: Vec2) -> ([usize; 2], [usize; 2]) {
        let pixel = |along: f32| ((along + 0.5) as usize).min(self.fine);
        ([pixel(low.x), pixel(low.y)], [pixel(high.x), pixel(high.y)])
    }

    fn model(&mut self, model: &Model, place: Affine3A, paint: Paint) {
        let view = Affine3A::from_mat3(self.view.turn) * place;
        let seen: Vec<Vec3> =
            model.vertices.iter().map(|vertex| self.project(view.transform_point3(vertex.position.into()))).collect();
        for &[first, second, third] in model.indices.as_chunks().0 {
            let triangle = [usize::from(first), usize::from(second), usize::from(third)];
            let depths = vec3(seen[triangle[0]].z, seen[triangle[1]].z, seen[triangle[2]].z);
            let (a, b, c) = (seen[triangle[0]].xy(), seen[triangle[1]].xy(), seen[triangle[2]].xy());
            let area = (b - a).perp_dot(c - a);
            if area >= 0.0 {
                continue;
            }
            let [p, q, r] = [&model.vertices[triangle[0]], &model.vertices[triangle[1]], &model.vertices[triangle[2]]];
            let points = Mat3::from_cols_array_2d(&[p.position, q.position, r.position]);
            let normals = Mat3::from_cols_array_2d(&[p.normal, q.normal, r.normal]);
            let (low, high) = self.pixels_within(a.min(b).min(c), a.max(b).max(c));
            let per_pixel = vec3(b.y - c.y, c.y - a.y, a.y - b.y) / area;
            for y in low[1]..high[1] {
                let start = vec2(low[0] as f32, y as f32) + 0.5;
                let (a, b, c) = (a - start, b - start, c - start);
                let mut shares = vec3(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / area;
                for index in y * self.fine + low[0]..y * self.fine + high[0] {
                    let is_inside = shares.x >= -SEAM && shares.y >= -SEAM && shares.z >= -SEAM;
                    if is_inside && shares.dot(depths) > self.nearness[index] {
                        let normal = normals * shares;
                        let colour = paint(p, points * shares, normal);
                        self.nearness[index] = shares.dot(depths);
                        self.colours[index] = lit(colour, view.transform_vector3(normal).normalize(), p);
                    }
                    shares += per_pixel;
                }
            }
        }
    }

    /// Less than 1 just beside something nearer, which sets apart shapes of one colour.
    fn openness(&self, x: usize, y: usize) -> f32 {
        let (reach, own) = (self.fine / 64, self.nearness[y * self.fine + x]);
        let nearer = |x: usize, y: usize| {
            let other = self.nearness[y.min(self.fine - 1) * self.fine + x.min(self.fine - 1)];
            ((other - own) / self.view.span * 14.0 - 0.55).clamp(0.0, 1.0)
        };
        let (left, up) = (x.saturating_sub(reach), y.saturating_sub(reach));
        1.0 - 0.05 * (nearer(left, y) + nearer(x + reach / 2, y) + nearer(x, up) + nearer(left, up))
    }

    pub fn finish(self) -> Image {
        let side = self.fine / 2;
        let mut pixels = vec![[0; 4]; side * side];
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let (x, y) = (index % side * 2, index / side * 2);
            let (upper, lower) = (&self.colours[y * self.fine + x..], &self.colours[(y + 1) * self.fine + x..]);
            let (a, b, c, d) = (upper[0], upper[1], lower[0], lower[1]);
            if a[3] | b[3] | c[3] | d[3] != 0 {
                let sum =
                    |at: usize| f32::from(u16::from(a[at]) + u16::from(b[at]) + u16::from(c[at]) + u16::from(d[at]));
                let scale = 255.0 / sum(3) * self.openness(x, y);
                *pixel = [(sum(0) * scale) as u8, (sum(1) * scale) as u8, (sum(2) * scale) as u8, (sum(3) / 4.0) as u8];
            }
        }
        Image { width: side, height: side, pixels }
    }
}

fn texel(image: &Image, at: Vec2) -> Vec3 {
    let [r, g, b, _] = image.sample(at);
    to_vector([r, g, b])
}

fn lit(colour: Vec3, normal: Vec3, vertex: &ModelVertex) -> [u8; 4] {
    let light = vec3(0.8, 0.78, 0.81) + vec3(0.25, 0.27, 0.21) * (normal.dot(LIGHT) * 0.8 + 0.25);
    let light = light.lerp(Vec3::splat(1.03), f32::from(vertex.glow) / 255.0);
    let glint = normal.dot(HIGHLIGHT);
    let shine = if glint > 0.9 { f32::from(vertex.gloss) / 400.0 * glint.powi(48) } else { 0.0 };
    let [r, g, b] = from_vector((colour * light).lerp(Vec3::ONE, shine));
    [r, g, b, 255]
}
