//! The pictures that a frame passes through when it is finished before it is shown.

use glam::UVec2;
use glow::HasContext;

use super::{Gl, Texture, Unit};

const COLOUR: [u32; 3] = [glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE];
const DEPTH: [u32; 3] = [glow::DEPTH_COMPONENT24, glow::DEPTH_COMPONENT, glow::UNSIGNED_INT];
/// A picture with more pixels than this has such small ones that two samples of each are enough.
const DENSE_PIXELS: u32 = 2_200_000;

pub struct Studio {
    size: UVec2,
    /// With several samples for each pixel.
    drawn: glow::Framebuffer,
    sampled: [glow::Renderbuffer; 2],
    resolved: glow::Framebuffer,
    /// Of half the size.
    shaded: glow::Framebuffer,
    picture: Texture,
    depths: Texture,
    occlusion: Texture,
    bytes: usize,
}

impl Studio {
    pub fn new(gl: &Gl) -> Option<Studio> {
        let framebuffer = || unsafe { gl.raw.create_framebuffer() }.ok();
        let renderbuffer = || unsafe { gl.raw.create_renderbuffer() }.ok();
        Some(Studio {
            size: UVec2::ONE,
            drawn: framebuffer()?,
            sampled: [renderbuffer()?, renderbuffer()?],
            resolved: framebuffer()?,
            shaded: framebuffer()?,
            picture: Texture::new(gl, Unit::Picture)?,
            depths: Texture::new(gl, Unit::Depths)?,
            occlusion: Texture::new(gl, Unit::Occlusion)?,
            bytes: 0,
        })
    }

    /// One pixel gives its memory back.
    pub fn resize(&mut self, gl: &Gl, size: UVec2) {
        if std::mem::replace(&mut self.size, size) == size {
            return;
        }
        let samples = if size.element_product() > DENSE_PIXELS { 2 } else { 4 };
        gl.account(&mut self.bytes, size.element_product() as usize * (8 * samples as usize + 9));
        let (colour, depth) = (glow::COLOR_ATTACHMENT0, glow::DEPTH_ATTACHMENT);
        self.picture.attach(gl, self.resolved, colour, COLOUR, size);
        self.occlusion.attach(gl, self.shaded, colour, COLOUR, self.half());
        self.depths.attach(gl, self.resolved, depth, DEPTH, size);
        let (gl, size) = (&gl.raw, size.as_ivec2());
        unsafe {
            // Plain depths cannot be blended between pixels.
            gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
            gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.drawn));
            for (buffer, (place, format)) in self.sampled.into_iter().zip([(colour, COLOUR[0]), (depth, DEPTH[0])]) {
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, samples, format, size.x, size.y);
                gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, place, glow::RENDERBUFFER, Some(buffer));
            }
        }
    }

    pub fn begin_picture(&self, gl: &Gl) {
        gl.begin(Some(self.drawn), self.size);
    }

    /// Hands what has been drawn to the shaders, and draws to the occlusion from now on.
    pub fn begin_occlusion(&self, gl: &Gl) {
        let [width, height] = self.size.as_ivec2().to_array();
        let both = glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT;
        gl.begin(Some(self.resolved), self.size);
        unsafe {
            gl.raw.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.drawn));
            gl.raw.blit_framebuffer(0, 0, width, height, 0, 0, width, height, both, glow::NEAREST);
        }
        gl.begin(Some(self.shaded), self.half());
    }

    fn half(&self) -> UVec2 {
        (self.size + 1) / 2
    }
}
