//! What one visitor has built, dug, drawn and sent away, as a row of a list.

use isles_catalog::BlockId;
use isles_island::ledger::Share;
use isles_ui::widgets::{emoji, typed};
use isles_ui::{El, el, fill, number, t};

use super::{Page, Toy, thumbnails};

impl Page {
    pub(crate) fn share_row(&'static self, share: &Share) -> El {
        let count = |class, picture: Vec<El>, words, cells: u32| {
            (cells > 0).then(|| el("span", class).children(picture).text(&fill(words, &number(cells.into()))))
        };
        let blocks = share.blocks.iter().map(|&block: &BlockId| self.picture_of(Toy::Block(block)));
        let drawings = if share.drawings == 1 { t("{} drawing") } else { t("{} drawings") };
        let counts = el("span", "share-counts")
            .children(count("built", blocks.collect(), t("{} built"), share.built))
            .children(count("dug", vec![emoji("⛏️")], t("{} dug"), share.dug))
            .children(count("drawn", vec![emoji("🖍️")], drawings, share.drawings))
            .children(count("sent-away", vec![emoji("🐴")], t("{} sent away"), share.sent_away));
        el("li", "person share")
            .child(thumbnails::face(share.player.look))
            .child(el("span", "grow").child(typed("", &share.player.name)).child(counts))
    }
}
