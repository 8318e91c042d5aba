//! Small pictures that change too often to be images.

use isles_art::Image;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

pub(crate) fn show(image: &Image, canvas: &HtmlElement) -> Option<()> {
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    canvas.set_width(image.width as u32);
    canvas.set_height(image.height as u32);
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(image.pixels.as_flattened()), image.width as u32).ok()?;
    // Kept in plain memory: a second canvas on the GPU would cost more than these few pixels do.
    let options = js_sys::JSON::parse(r#"{"willReadFrequently": true}"#).ok()?;
    let context: CanvasRenderingContext2d =
        canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
    context.put_image_data(&pixels, 0.0, 0.0).ok()
}
