//! Buffers, and the triangles drawn from them.

use std::ops::Range;

use glow::HasContext;

use super::Gl;

pub struct Buffer {
    raw: glow::Buffer,
    target: u32,
    usage: u32,
    bytes: usize,
}

impl Buffer {
    pub fn vertices(gl: &Gl) -> Option<Buffer> {
        Buffer::new(gl, glow::ARRAY_BUFFER, glow::STATIC_DRAW)
    }

    /// Refilled every frame.
    pub fn instances(gl: &Gl) -> Option<Buffer> {
        Buffer::new(gl, glow::ARRAY_BUFFER, glow::DYNAMIC_DRAW)
    }

    /// Of 32 bits each.
    pub fn indices(gl: &Gl) -> Option<Buffer> {
        Buffer::new(gl, glow::ELEMENT_ARRAY_BUFFER, glow::STATIC_DRAW)
    }

    /// What every program's uniform block reads.
    pub fn uniforms(gl: &Gl) -> Option<Buffer> {
        let buffer = Buffer::new(gl, glow::UNIFORM_BUFFER, glow::DYNAMIC_DRAW)?;
        unsafe { gl.raw.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(buffer.raw)) };
        Some(buffer)
    }

    fn new(gl: &Gl, target: u32, usage: u32) -> Option<Buffer> {
        Some(Buffer { raw: unsafe { gl.raw.create_buffer() }.ok()?, target, usage, bytes: 0 })
    }

    pub fn fill<T: bytemuck::Pod>(&mut self, gl: &Gl, items: &[T]) {
        gl.account(&mut self.bytes, size_of_val(items));
        unsafe {
            // Binding indices would otherwise rewire whichever geometry was drawn last.
            gl.raw.bind_vertex_array(None);
            gl.raw.bind_buffer(self.target, Some(self.raw));
            gl.raw.buffer_data_u8_slice(self.target, bytemuck::cast_slice(items), self.usage);
        }
    }
}

#[derive(Clone, Copy)]
pub enum Attribute {
    ThreeFloats,
    /// Read as 0 to 1.
    FourBytes,
    TwoWords,
}

impl Attribute {
    fn bytes(self) -> i32 {
        match self {
            Attribute::ThreeFloats => 12,
            Attribute::FourBytes => 4,
            Attribute::TwoWords => 8,
        }
    }
}

/// A buffer of tightly packed attributes.
pub struct Stream<'a> {
    pub buffer: &'a Buffer,
    pub attributes: &'a [Attribute],
    pub per_instance: bool,
}

pub struct Geometry(glow::VertexArray);

impl Geometry {
    /// Attributes take the shader's locations in the order given.
    pub fn new(gl: &Gl, indices: &Buffer, streams: &[Stream]) -> Option<Geometry> {
        let gl = &gl.raw;
        unsafe {
            let array = gl.create_vertex_array().ok()?;
            gl.bind_vertex_array(Some(array));
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices.raw));
            let mut location = 0;
            for stream in streams {
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(stream.buffer.raw));
                let stride = stream.attributes.iter().map(|attribute| attribute.bytes()).sum();
                let mut offset = 0;
                for attribute in stream.attributes {
                    let floats =
                        |size, kind, scaled| gl.vertex_attrib_pointer_f32(location, size, kind, scaled, stride, offset);
                    match attribute {
                        Attribute::ThreeFloats => floats(3, glow::FLOAT, false),
                        Attribute::FourBytes => floats(4, glow::UNSIGNED_BYTE, true),
                        Attribute::TwoWords => {
                            gl.vertex_attrib_pointer_i32(location, 2, glow::UNSIGNED_INT, stride, offset);
                        }
                    }
                    gl.enable_vertex_attrib_array(location);
                    gl.vertex_attrib_divisor(location, u32::from(stream.per_instance));
                    location += 1;
                    offset += attribute.bytes();
                }
            }
            Some(Geometry(array))
        }
    }

    pub fn draw(&self, gl: &Gl, indices: Range<usize>, copies: usize) {
        if indices.is_empty() || copies == 0 {
            return;
        }
        gl.draw_calls.set(gl.draw_calls.get() + 1);
        let (count, offset) = (indices.len() as i32, (indices.start * size_of::<u32>()) as i32);
        unsafe {
            gl.raw.bind_vertex_array(Some(self.0));
            gl.raw.draw_elements_instanced(glow::TRIANGLES, count, glow::UNSIGNED_INT, offset, copies as i32);
        }
    }
}
