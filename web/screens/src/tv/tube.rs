//! Paints a show's marks on a canvas.

use std::f64::consts::TAU;

use isles_art::shows::{Mark, SCREEN, Shape};
use isles_art::{Moulds, Portrait};
use isles_ui::el;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

const PIXELS_PER_UNIT: f32 = 2.5;
/// Text is always set at this size and then scaled, so that the browser makes each emoji once.
const TEXT_PIXELS: f32 = 64.0;
const FONT: &str =
    "800 64px ui-rounded, system-ui, 'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', sans-serif";
const ACTOR_PIXELS: usize = 192;

pub(super) struct Tube {
    brush: CanvasRenderingContext2d,
    actors: Vec<(Portrait, HtmlCanvasElement)>,
    moulds: Moulds,
}

fn brush_for(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

impl Tube {
    pub fn new(canvas: HtmlElement) -> Option<Tube> {
        let size = SCREEN * PIXELS_PER_UNIT;
        let brush = brush_for(canvas.unchecked_ref(), size.x as u32, size.y as u32)?;
        brush.set_font(FONT);
        brush.set_text_align("center");
        brush.set_text_baseline("middle");
        Some(Tube { brush, actors: Vec::new(), moulds: Moulds::default() })
    }

    pub fn forget_actors(&mut self) {
        // iOS counts a canvas against its limit until it is collected, unless it is emptied.
        self.actors.drain(..).for_each(|(_, canvas)| canvas.set_width(0));
    }

    pub fn paint(&mut self, marks: &[Mark]) {
        for mark in marks {
            _ = self.mark(mark);
        }
    }

    fn mark(&mut self, mark: &Mark) -> Result<(), JsValue> {
        let unit = if matches!(mark.shape, Shape::Text(_)) { TEXT_PIXELS } else { 1.0 };
        let (size, at) = (mark.size * PIXELS_PER_UNIT / unit, mark.middle * PIXELS_PER_UNIT);
        let (sin, cos) = mark.turn.sin_cos();
        let [a, b, c, d, e, f] = [size.x * cos, size.x * sin, -size.y * sin, size.y * cos, at.x, at.y].map(f64::from);
        self.brush.set_transform(a, b, c, d, e, f)?;
        self.brush.set_global_alpha(mark.opacity.into());
        self.brush.set_fill_style_str(&format!("#{:06x}", mark.colour));
        match &mark.shape {
            Shape::Slab => self.brush.fill_rect(-0.5, -0.5, 1.0, 1.0),
            Shape::Oval => {
                self.brush.begin_path();
                self.brush.arc(0.0, 0.0, 0.5, 0.0, TAU)?;
                self.brush.fill();
            }
            Shape::Text(text) => self.brush.fill_text(text, 0.0, 0.0)?,
            Shape::Actor(portrait) => {
                let actor = self.actor(portrait).ok_or(JsValue::NULL)?;
                self.brush.draw_image_with_html_canvas_element_and_dw_and_dh(&actor, -0.5, -0.5, 1.0, 1.0)?;
            }
        }
        Ok(())
    }

    fn actor(&mut self, portrait: &Portrait) -> Option<HtmlCanvasElement> {
        if let Some((_, canvas)) = self.actors.iter().find(|(known, _)| known == portrait) {
            return Some(canvas.clone());
        }
        let (image, side) = (portrait.image(ACTOR_PIXELS, &mut self.moulds), ACTOR_PIXELS as u32);
        let canvas: HtmlCanvasElement = el("canvas", "").node().unchecked_into();
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(image.pixels.as_flattened()), side).ok()?;
        brush_for(&canvas, side, side)?.put_image_data(&pixels, 0.0, 0.0).ok()?;
        self.actors.push((*portrait, canvas.clone()));
        Some(canvas)
    }
}

impl Drop for Tube {
    fn drop(&mut self) {
        self.forget_actors();
    }
}
