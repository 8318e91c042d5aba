//! A report's picture.

use isles_session::errands::reports::PICTURE_BYTES;
use web_sys::File;

pub use crate::page::jpeg::bytes;
use crate::page::jpeg::{Sheet, address_of, load};
use crate::page::{HOTBAR_SLOTS, Page};

const LONGEST_SIDE: f64 = 1280.0;

/// The canvas's photo, with the hotbar drawn over it.
pub async fn of_the_island(page: &'static Page, photo: String) -> Option<String> {
    let sheet = Sheet::within(photo, LONGEST_SIDE).await?;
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
    sheet.jpeg(PICTURE_BYTES)
}

/// `None` for a file that is huge, or that the browser cannot show.
pub async fn of_a_file(file: File) -> Option<String> {
    Sheet::within(address_of(&file)?, LONGEST_SIDE).await?.jpeg(PICTURE_BYTES)
}
