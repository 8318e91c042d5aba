//! A report's picture. The browser draws each afresh as a small JPEG, which leaves out where a photo was taken.

use isles_session::errands::reports::PICTURE_BYTES;
use isles_ui::{dom, el};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::page::{HOTBAR_SLOTS, Page};

const LONGEST_SIDE: f64 = 1280.0;
const FILE_BYTES: f64 = 40e6;
/// The second is for a picture that is all noise.
const QUALITIES: [f64; 2] = [0.8, 0.3];
const PREFIX: &str = "data:image/jpeg;base64,";

struct Sheet {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

/// The canvas's photo, with the hotbar drawn over it.
pub async fn of_the_island(page: &'static Page, photo: String) -> Option<String> {
    let sheet = Sheet::of(photo).await?;
    let (width, height) = (f64::from(sheet.canvas.width()), f64::from(sheet.canvas.height()));
    let side = (width / (HOTBAR_SLOTS + 1) as f64).min(height / 8.0);
    for (slot, toy) in page.hand.hotbar.get().into_iter().enumerate() {
        let (x, y) = (width / 2.0 + (slot as f64 - HOTBAR_SLOTS as f64 / 2.0) * side, height - side * 1.15);
        sheet.pen.set_fill_style_str(if slot == page.hand.slot.get() { "#fcd535" } else { "#3d2e4fa0" });
        sheet.pen.fill_rect(x + 1.0, y, side - 2.0, side);
        match page.drawing_of(toy) {
            Ok(url) => sheet.draw(&load(&url).await?, x + side * 0.1, y + side * 0.1, side * 0.8, side * 0.8),
            Err(emoji) => {
                sheet.pen.set_font(&format!("{}px sans-serif", (side * 0.6) as u32));
                _ = sheet.pen.fill_text(emoji, x + side * 0.13, y + side * 0.72);
            }
        }
    }
    sheet.jpeg()
}

/// `None` for a file that is huge, or that the browser cannot show.
pub async fn of_a_file(file: File) -> Option<String> {
    let url = Url::create_object_url_with_blob(Some(&file).filter(|file| file.size() <= FILE_BYTES)?).ok()?;
    Sheet::of(url).await?.jpeg()
}

pub fn bytes(jpeg: &str) -> Option<Vec<u8>> {
    Some(dom::window().atob(jpeg.strip_prefix(PREFIX)?).ok()?.chars().map(|byte| byte as u8).collect())
}

async fn load(url: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await.ok().map(|_| image)
}

impl Sheet {
    /// Of a `blob:` address, which is let go.
    async fn of(url: String) -> Option<Sheet> {
        let image = load(&url).await;
        _ = Url::revoke_object_url(&url);
        let image = image?;
        let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
        let scale = (LONGEST_SIDE / width.max(height)).min(1.0);
        let (width, height) = ((width * scale).max(1.0), (height * scale).max(1.0));
        let canvas: HtmlCanvasElement = el("canvas", "").node().unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let sheet = Sheet { pen: canvas.get_context("2d").ok()??.unchecked_into(), canvas };
        sheet.pen.set_fill_style_str("#fff");
        sheet.pen.fill_rect(0.0, 0.0, width, height);
        sheet.draw(&image, 0.0, 0.0, width, height);
        Some(sheet)
    }

    fn draw(&self, image: &HtmlImageElement, x: f64, y: f64, width: f64, height: f64) {
        _ = self.pen.draw_image_with_html_image_element_and_dw_and_dh(image, x, y, width, height);
    }

    fn jpeg(&self) -> Option<String> {
        QUALITIES.into_iter().find_map(|quality| {
            let url = self.canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into()).ok()?;
            (url.starts_with(PREFIX) && url.len() <= PICTURE_BYTES).then_some(url)
        })
    }
}
