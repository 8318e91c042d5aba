//! The canvas: its WebGL2 context, how many pixels it gets, and noticing when the context is lost.

use std::cell::Cell;
use std::rc::Rc;

use glam::{UVec2, Vec2};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    Event, HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes, WebglDebugRendererInfo, WebglLoseContext,
};

const LOST: &str = "webglcontextlost";
const SOFTWARE_RENDERERS: [&str; 4] = ["SwiftShader", "llvmpipe", "softpipe", "Basic Render"];
const GPU_PIXELS: f32 = 3_000_000.0;
const SOFTWARE_PIXELS: f32 = 480_000.0;

pub(crate) struct Surface {
    canvas: HtmlCanvasElement,
    pub context: WebGl2RenderingContext,
    pub is_software: bool,
    was_lost: Rc<Cell<bool>>,
    on_lost: Closure<dyn Fn(Event)>,
}

impl Surface {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Surface> {
        let is_software = draws_in_software(canvas)?;
        let context = open(canvas, !is_software)?;
        let was_lost = Rc::new(Cell::new(false));
        let noted = Rc::clone(&was_lost);
        let on_lost = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // Otherwise the browser never gives the context back.
            event.prevent_default();
            noted.set(true);
        });
        canvas.add_event_listener_with_callback(LOST, on_lost.as_ref().unchecked_ref()).ok()?;
        Some(Surface { canvas: canvas.clone(), context, is_software, was_lost, on_lost })
    }

    /// Whether the context has been lost since this was last asked, even if it is back by now.
    pub fn take_was_lost(&self) -> bool {
        self.was_lost.take()
    }

    /// Gives the canvas the pixels that its size on the page calls for, or `percent` of them across.
    /// Returns both sizes, or `None` if it is hidden.
    pub fn fit(&self, percent: u8) -> Option<(Vec2, UVec2)> {
        let viewport = Vec2::new(self.canvas.client_width() as f32, self.canvas.client_height() as f32);
        if viewport.min_element() < 1.0 {
            return None;
        }
        let pixels = drawing_size(viewport, web_sys::window()?.device_pixel_ratio() as f32, self.is_software);
        let pixels = (pixels * u32::from(percent) / 100).max(UVec2::ONE);
        if pixels != UVec2::new(self.canvas.width(), self.canvas.height()) {
            self.canvas.set_width(pixels.x);
            self.canvas.set_height(pixels.y);
        }
        Some((viewport, pixels))
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.canvas.remove_event_listener_with_callback(LOST, self.on_lost.as_ref().unchecked_ref()).ok();
    }
}

/// How many pixels to draw for a canvas of `viewport` CSS pixels.
pub fn drawing_size(viewport: Vec2, device_pixel_ratio: f32, is_software: bool) -> UVec2 {
    let fitting = |pixels: f32| (pixels / viewport.element_product()).sqrt();
    let ratio = if is_software {
        (device_pixel_ratio * fitting(SOFTWARE_PIXELS)).min(1.0)
    } else {
        device_pixel_ratio.min(2.0).min(fitting(GPU_PIXELS))
    };
    (viewport * ratio).round().as_uvec2().max(UVec2::ONE)
}

fn open(canvas: &HtmlCanvasElement, antialias: bool) -> Option<WebGl2RenderingContext> {
    let options = WebGlContextAttributes::new();
    options.set_alpha(false);
    options.set_antialias(antialias);
    canvas.get_context_with_context_options("webgl2", &options).ok()??.dyn_into().ok()
}

/// Asks a spare canvas, because antialiasing cannot be turned off once a context is made.
fn draws_in_software(canvas: &HtmlCanvasElement) -> Option<bool> {
    let spare = open(canvas.clone_node().ok()?.unchecked_ref(), false)?;
    let extension = |name| spare.get_extension(name).ok().flatten();
    let name = extension("WEBGL_debug_renderer_info")
        .and_then(|_| spare.get_parameter(WebglDebugRendererInfo::UNMASKED_RENDERER_WEBGL).ok()?.as_string());
    if let Some(context) = extension("WEBGL_lose_context") {
        context.unchecked_into::<WebglLoseContext>().lose_context();
    }
    Some(name.is_some_and(|name| SOFTWARE_RENDERERS.iter().any(|software| name.contains(software))))
}
