//! A block seen from a corner, for the hotbar and the toy box.

use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles, Vec4, vec2, vec3};
use isles_catalog::{Block, BlockId, Shape};

use crate::colour::{from_vector, to_vector};
use crate::model::{Model, ModelVertex};
use crate::{DoorPart, Image, furniture_pieces, textures, trinkets};

const SIDE: usize = 96;
/// Drawn at twice the size and then halved, for smooth edges.
const FINE: usize = 2 * SIDE;
/// As the picture sees it: x to the right, y up, z towards the viewer.
const LIGHT: Vec3 = vec3(-0.36, 0.72, 0.59);
const HIGHLIGHT: Vec3 = vec3(-0.2, 0.42, 0.885);

pub fn block_image(id: BlockId) -> Image {
    let block = id.def();
    let mut easel = Easel::new();
    match block.shape {
        Shape::Empty => {}
        Shape::Plant => easel.sprite(&textures::side(block)),
        Shape::Cube | Shape::Liquid => easel.cube(block),
        Shape::Door | Shape::Furniture => {
            let (part, height, scale) =
                if block.shape == Shape::Door { (DoorPart::Lower, 2.0, 0.76) } else { (DoorPart::Whole, 1.0, 1.22) };
            let fit = Affine3A::from_scale(Vec3::splat(scale)) * Affine3A::from_translation(Vec3::NEG_Y * height / 2.0);
            for placed in furniture_pieces(id, part, 0.0) {
                easel.model(&placed.piece.model(), fit * placed.place, |vertex, _, _| {
                    let tint = if vertex.tinted > 0 { to_vector(placed.tint) } else { Vec3::ONE };
                    (to_vector(vertex.colour) * tint).extend(1.0)
                });
            }
        }
    }
    easel.finish()
}

struct Easel {
    colours: Vec<Vec4>,
    nearness: Vec<f32>,
}

impl Easel {
    fn new() -> Easel {
        Easel { colours: vec![Vec4::ZERO; FINE * FINE], nearness: vec![f32::MIN; FINE * FINE] }
    }

    /// Cropped to the plant, so that a shell is as easy to see as a sunflower.
    fn sprite(&mut self, sprite: &Image) {
        let bare_rows = sprite.pixels.iter().take_while(|pixel| pixel[3] == 0).count() / sprite.width;
        let span = (1.04 - bare_rows as f32 / sprite.height as f32).clamp(0.78, 1.0);
        for (index, colour) in self.colours.iter_mut().enumerate() {
            let at = vec2((index % FINE) as f32, (index / FINE) as f32) / FINE as f32;
            *colour = texel(sprite, (at - vec2(0.5, 1.0)) * span + vec2(0.5, 1.0));
        }
    }

    fn cube(&mut self, block: &Block) {
        let (side, top) = (textures::side(block), textures::top(block));
        let model = if block.studded { trinkets::brick(0.07, 3) } else { trinkets::cube(0.07, 3) };
        let lowered = Affine3A::from_translation(Vec3::NEG_Y * 0.01);
        self.model(&model, lowered, |_, at, normal| {
            let colour = match normal.abs().max_position() {
                _ if at.y > 0.501 => texel(top.as_ref().unwrap_or(&side), at.xz() + 0.5),
                0 => texel(&side, 0.5 - at.zy()),
                1 => texel(top.as_ref().unwrap_or(&side), at.xz() + 0.5),
                _ => texel(&side, vec2(0.5 + at.x, 0.5 - at.y)),
            };
            // Glass must still show on a cream panel, and a lamp must look lit.
            (colour * if block.light > 0 { 1.16 } else { 1.0 }).with_w(colour.w.max(0.8))
        });
    }

    /// `paint` gives the unlit colour from a vertex of the triangle, and the point and normal on the model.
    fn model(&mut self, model: &Model, place: Affine3A, paint: impl Fn(&ModelVertex, Vec3, Vec3) -> Vec4) {
        let view = Affine3A::from_mat3(Mat3::from_rotation_x(0.46) * Mat3::from_rotation_y(-0.62)) * place;
        for triangle in model.indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|corner| &model.vertices[usize::from(triangle[corner])]);
            let points = Mat3::from_cols_array_2d(&corners.map(|corner| corner.position));
            let normals = Mat3::from_cols_array_2d(&corners.map(|corner| corner.normal));
            let seen = corners.map(|corner| view.transform_point3(corner.position.into()));
            let [a, b, c] = seen.map(|point| (point.xy() * vec2(0.61, -0.61) + 0.5) * FINE as f32);
            let area = (b - a).perp_dot(c - a);
            if area >= 0.0 {
                continue;
            }
            let low = a.min(b).min(c).as_usizevec2();
            let high = (a.max(b).max(c) + 1.0).min(Vec2::splat(FINE as f32)).as_usizevec2();
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                let pixel = vec2(x as f32, y as f32) + 0.5;
                let (a, b, c) = (a - pixel, b - pixel, c - pixel);
                let shares = vec3(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / area;
                let nearness = shares.dot(Vec3::from(seen.map(|point| point.z)));
                if shares.min_element() >= -1e-4 && nearness > self.nearness[y * FINE + x] {
                    let normal = normals * shares;
                    let colour = paint(corners[0], points * shares, normal);
                    self.nearness[y * FINE + x] = nearness;
                    self.colours[y * FINE + x] = lit(colour, view.transform_vector3(normal).normalize());
                }
            }
        }
    }

    fn finish(self) -> Image {
        let pixels = (0..SIDE * SIDE).map(|index| {
            let first = index / SIDE * 2 * FINE + index % SIDE * 2;
            let four = [0, 1, FINE, FINE + 1].map(|offset| self.colours[first + offset]);
            let sum: Vec4 = four.iter().map(|colour| (colour.truncate() * colour.w).extend(colour.w)).sum();
            let [r, g, b] = from_vector(sum.truncate() / sum.w.max(1e-6));
            [r, g, b, (sum.w * 63.75) as u8]
        });
        Image { width: SIDE, height: SIDE, pixels: pixels.collect() }
    }
}

fn texel(image: &Image, at: Vec2) -> Vec4 {
    Vec4::from(image.sample(at).map(f32::from)) / 255.0
}

fn lit(colour: Vec4, normal: Vec3) -> Vec4 {
    let light = vec3(0.8, 0.79, 0.84) + vec3(0.27, 0.27, 0.2) * normal.dot(LIGHT).max(0.0);
    let shine = 0.5 * normal.dot(HIGHLIGHT).max(0.0).powi(28);
    (colour.truncate() * light).lerp(Vec3::ONE, shine).min(Vec3::ONE).extend(colour.w)
}
