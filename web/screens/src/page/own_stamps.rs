//! The player's own stamps, as the hand and the toy box need them.

use isles_builds::Model;
use isles_builds::stamp::Packed;
use isles_profile::StampBox;
use isles_profile::stamp_box::StampId;
use isles_session::Profile;

use super::{Page, Toy};

impl Page {
    pub(crate) fn stamp_box(&self) -> StampBox {
        self.profile.with(Profile::stamps)
    }

    pub(crate) fn packed_stamp(&self, id: StampId) -> Option<Packed> {
        Packed::from_text(&self.session.profile().stamps().get(id)?.text)
    }

    /// What the player has called it, if it is theirs to name.
    pub(crate) fn given_name(&self, toy: Toy) -> Option<String> {
        let Toy::Own(id) = toy else { return None };
        self.stamp_box().get(id).map(|stamp| stamp.name.clone())
    }
}

pub(crate) fn picture_of_model(model: &Model) -> String {
    isles_render::cells_picture(&model.cells().collect::<Vec<_>>())
}
