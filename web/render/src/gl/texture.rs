//! Textures, each living on a unit of its own, and the depth picture that shadows are drawn into.

use glam::UVec2;
use glow::{HasContext, PixelUnpackData};

use super::Gl;

const ANISOTROPY: &str = "EXT_texture_filter_anisotropic";

#[derive(Clone, Copy)]
pub enum Unit {
    Drawings,
    Palette,
    Shore,
    Shadows,
    CloseShadows,
    Roofs,
    Picture,
    Depths,
    Occlusion,
    Artwork,
}

impl Unit {
    /// Of their samplers in the shaders.
    pub(super) const NAMES: [&str; 10] = [
        "drawings",
        "palette",
        "shore",
        "shadows",
        "close_shadows",
        "roofs",
        "picture",
        "depths",
        "occlusion",
        "artwork",
    ];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    /// One mipmap at a time, which halves a software renderer's work.
    Quick,
    Fine,
}

pub struct Texture {
    raw: glow::Texture,
    unit: Unit,
    bytes: usize,
}

impl Texture {
    pub fn new(gl: &Gl, unit: Unit) -> Option<Texture> {
        Some(Texture { raw: unsafe { gl.raw.create_texture() }.ok()?, unit, bytes: 0 })
    }

    /// Four bytes a pixel, blended between pixels and clamped at the edges.
    pub fn fill(&mut self, gl: &Gl, width: usize, pixels: &[[u8; 4]]) {
        self.fill_flat(gl, [glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE], [width, pixels.len() / width], Some(pixels));
        gl.account(&mut self.bytes, size_of_val(pixels));
    }

    /// Square layers with mipmaps, read through a [`Sampler`].
    pub fn fill_layers(&mut self, gl: &Gl, side: usize, pixels: &[[u8; 4]]) {
        let (target, layers, side) = (glow::TEXTURE_2D_ARRAY, (pixels.len() / (side * side)) as i32, side as i32);
        let data = PixelUnpackData::Slice(Some(pixels.as_flattened()));
        self.bind(gl, target);
        unsafe {
            gl.raw.tex_image_3d(
                target,
                0,
                glow::RGBA8 as i32,
                side,
                side,
                layers,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                data,
            );
            gl.raw.generate_mipmap(target);
        }
        gl.account(&mut self.bytes, size_of_val(pixels) * 4 / 3);
    }

    /// Makes it blank, for `framebuffer` to draw into.
    pub(super) fn attach(&self, gl: &Gl, framebuffer: glow::Framebuffer, place: u32, format: [u32; 3], size: UVec2) {
        self.fill_flat(gl, format, size.as_usizevec2().into(), None);
        unsafe {
            gl.raw.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.raw.framebuffer_texture_2d(glow::FRAMEBUFFER, place, glow::TEXTURE_2D, Some(self.raw), 0);
        }
    }

    fn fill_flat(&self, gl: &Gl, [stored, format, kind]: [u32; 3], size: [usize; 2], pixels: Option<&[[u8; 4]]>) {
        let [width, height] = size.map(|side| side as i32);
        let data = PixelUnpackData::Slice(pixels.map(<[_]>::as_flattened));
        self.bind(gl, glow::TEXTURE_2D);
        unsafe {
            gl.raw.tex_image_2d(glow::TEXTURE_2D, 0, stored as i32, width, height, 0, format, kind, data);
            for (name, value) in [
                (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            ] {
                gl.raw.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32);
            }
        }
    }

    fn bind(&self, gl: &Gl, target: u32) {
        unsafe {
            gl.raw.active_texture(glow::TEXTURE0 + self.unit as u32);
            gl.raw.bind_texture(target, Some(self.raw));
        }
    }
}

pub struct Sampler(glow::Sampler);

impl Sampler {
    pub fn tiling(gl: &Gl, filter: Filter) -> Option<Sampler> {
        Sampler::new(gl, filter, glow::REPEAT)
    }

    pub fn clamped(gl: &Gl, filter: Filter) -> Option<Sampler> {
        Sampler::new(gl, filter, glow::CLAMP_TO_EDGE)
    }

    fn new(gl: &Gl, filter: Filter, wrap: u32) -> Option<Sampler> {
        let shrunk = if filter == Filter::Fine { glow::LINEAR_MIPMAP_LINEAR } else { glow::LINEAR_MIPMAP_NEAREST };
        unsafe {
            let sampler = gl.raw.create_sampler().ok()?;
            for (name, value) in
                [(glow::TEXTURE_MIN_FILTER, shrunk), (glow::TEXTURE_WRAP_S, wrap), (glow::TEXTURE_WRAP_T, wrap)]
            {
                gl.raw.sampler_parameter_i32(sampler, name, value as i32);
            }
            if filter == Filter::Fine && gl.raw.supported_extensions().contains(ANISOTROPY) {
                gl.raw.sampler_parameter_f32(sampler, glow::TEXTURE_MAX_ANISOTROPY_EXT, 4.0);
            }
            Some(Sampler(sampler))
        }
    }

    pub fn bind(&self, gl: &Gl, unit: Unit) {
        unsafe { gl.raw.bind_sampler(unit as u32, Some(self.0)) }
    }
}

/// A square depth picture, which shaders read by comparing against it.
pub struct DepthTarget {
    pub(super) framebuffer: glow::Framebuffer,
    pub(super) side: i32,
    texture: Texture,
}

impl DepthTarget {
    pub fn new(gl: &Gl, unit: Unit) -> Option<DepthTarget> {
        let framebuffer = unsafe { gl.raw.create_framebuffer() }.ok()?;
        Some(DepthTarget { framebuffer, side: 0, texture: Texture::new(gl, unit)? })
    }

    pub fn resize(&mut self, gl: &Gl, side: i32) {
        let format = [glow::DEPTH_COMPONENT16, glow::DEPTH_COMPONENT, glow::UNSIGNED_SHORT];
        self.side = side;
        self.texture.attach(gl, self.framebuffer, glow::DEPTH_ATTACHMENT, format, UVec2::splat(side as u32));
        gl.account(&mut self.texture.bytes, (side * side) as usize * size_of::<u16>());
        unsafe {
            gl.raw.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_COMPARE_MODE, glow::COMPARE_REF_TO_TEXTURE as i32);
        }
    }
}
