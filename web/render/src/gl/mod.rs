//! The only unsafe code in the renderer: a thin, safe face on the few WebGL2 calls that it makes.
//!
//! glow marks every call unsafe for the sake of native drivers. WebGL checks each one itself, and a
//! wrong call draws nothing. Objects are never deleted: they are refilled, and die with their context.
#![allow(unsafe_code)]

mod geometry;
mod studio;
mod texture;

use std::cell::Cell;

pub use geometry::{Attribute, Buffer, Geometry, Stream};
use glam::{IVec2, UVec2};
use glow::HasContext;
pub use studio::Studio;
pub use texture::{DepthTarget, Filter, Sampler, Texture, Unit};
use web_sys::WebGl2RenderingContext;

pub struct Gl {
    raw: glow::Context,
    draw_calls: Cell<u32>,
    bytes_held: Cell<u64>,
}

#[derive(Clone, Copy)]
pub struct Program(glow::Program);

/// How a pass meets what is already drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Solid,
    /// Seen from both sides, with alpha softening its outline.
    Cutout,
    /// Blended, and hiding nothing drawn later.
    Translucent,
    /// The same, seen from both sides.
    Film,
    DepthOnly,
}

impl Gl {
    #[cfg(target_arch = "wasm32")]
    pub fn over(context: &WebGl2RenderingContext) -> Option<Gl> {
        let raw = glow::Context::from_webgl2_context(context.clone());
        Some(Gl { raw, draw_calls: Cell::new(0), bytes_held: Cell::new(0) })
    }

    /// There is no WebGL outside a browser.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn over(_: &WebGl2RenderingContext) -> Option<Gl> {
        None
    }

    /// Since it was last asked.
    pub fn take_draw_calls(&self) -> u32 {
        self.draw_calls.take()
    }

    pub fn bytes_held(&self) -> u64 {
        self.bytes_held.get()
    }

    fn account(&self, held: &mut usize, now: usize) {
        self.bytes_held.set(self.bytes_held.get() + now as u64 - std::mem::replace(held, now) as u64);
    }

    /// Its samplers are bound to their [`Unit`]s by name, and its one uniform block to [`Buffer::uniforms`].
    pub fn program(&self, vertex: &str, fragment: &str) -> Option<Program> {
        let gl = &self.raw;
        unsafe {
            let program = gl.create_program().ok()?;
            let shaders = [gl.create_shader(glow::VERTEX_SHADER).ok()?, gl.create_shader(glow::FRAGMENT_SHADER).ok()?];
            for (shader, source) in shaders.into_iter().zip([vertex, fragment]) {
                gl.shader_source(shader, source);
                gl.compile_shader(shader);
                gl.attach_shader(program, shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                let logs = shaders.map(|shader| gl.get_shader_info_log(shader)).concat();
                web_sys::console::error_1(&(logs + &gl.get_program_info_log(program)).into());
                return None;
            }
            gl.use_program(Some(program));
            for (unit, name) in (0..).zip(Unit::NAMES) {
                gl.uniform_1_i32(gl.get_uniform_location(program, name).as_ref(), unit);
            }
            Some(Program(program))
        }
    }

    pub fn set_clear_colour(&self, [red, green, blue]: [f32; 3]) {
        unsafe { self.raw.clear_color(red, green, blue, 1.0) }
    }

    /// Clears the canvas and draws to it from now on.
    pub fn begin_canvas(&self, size: UVec2) {
        self.begin(None, size);
    }

    fn begin(&self, target: Option<glow::Framebuffer>, size: UVec2) {
        unsafe {
            self.raw.bind_framebuffer(glow::FRAMEBUFFER, target);
            self.raw.viewport(0, 0, size.x as i32, size.y as i32);
            self.raw.disable(glow::SCISSOR_TEST);
            self.raw.depth_func(glow::LEQUAL);
            self.raw.blend_func(glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA);
            self.raw.depth_mask(true);
            self.raw.color_mask(true, true, true, true);
            self.raw.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    /// Clears a square of `target`, and draws only there from now on.
    pub fn begin_depth(&self, target: &DepthTarget, low: IVec2, side: i32) {
        unsafe {
            self.raw.bind_framebuffer(glow::FRAMEBUFFER, Some(target.framebuffer));
            self.raw.viewport(0, 0, target.side, target.side);
            self.raw.enable(glow::SCISSOR_TEST);
            self.raw.scissor(low.x, low.y, side, side);
            self.raw.depth_mask(true);
            self.raw.clear(glow::DEPTH_BUFFER_BIT);
        }
    }

    pub fn begin_pass(&self, program: Program, style: Style) {
        let blended = matches!(style, Style::Translucent | Style::Film);
        let coloured = style != Style::DepthOnly;
        let switches = [
            (glow::DEPTH_TEST, true),
            (glow::BLEND, blended),
            (glow::CULL_FACE, matches!(style, Style::Solid | Style::Translucent)),
            (glow::SAMPLE_ALPHA_TO_COVERAGE, style == Style::Cutout),
        ];
        unsafe {
            self.raw.use_program(Some(program.0));
            self.raw.depth_mask(!blended);
            self.raw.color_mask(coloured, coloured, coloured, coloured);
            for (switch, on) in switches {
                if on { self.raw.enable(switch) } else { self.raw.disable(switch) }
            }
        }
    }
}
