//! Logins, and the profile that a login's devices share.

use isles_profile::{Gallery, Look, Progress, StampBox};
use isles_wire::PlayerId;
use serde::{Deserialize, Serialize};

use super::Done;
use crate::keys::Token;

pub const USERNAME_CHARS: std::ops::RangeInclusive<usize> = 2..=32;
pub const PASSWORD_CHARS: std::ops::RangeInclusive<usize> = 6..=64;

/// Who the keeper takes this page for. It can be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MyStanding {}
errand!(MyStanding, "my_standing", Standing);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// Whether pages may play without a login.
    pub guests: bool,
    /// The keeper's public address, ending in `/`, for invitations.
    pub address: Option<String>,
    /// Where others at home open the game. Only a page on the keeper's own computer is told, whose address will not do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home_address: Option<String>,
    pub login: Option<Login>,
    /// It differs after any device has changed the shared profile.
    pub profile_revision: u64,
    /// The admin's word, which every page keeps to whatever a host has switched on.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub forbids_voice: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub forbids_image: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Login {
    pub player: PlayerId,
    pub username: String,
    pub has_password: bool,
    pub approved: bool,
    pub grown_up: bool,
    /// Whether they are on the list of players.
    pub listed: bool,
    pub ranked: bool,
}

/// Whether the keeper still has a login whose token no longer works.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoginExists {
    pub player: PlayerId,
}
errand!(LoginExists, "login_exists", Done);

/// This device's copies from its time as a guest go into the new login.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeLogin {
    pub username: String,
    pub password: String,
    pub family_code: String,
}
errand!(MakeLogin, "make_login", LoggedIn);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogIn {
    pub username: String,
    pub password: String,
}
errand!(LogIn, "log_in", LoggedIn);

/// The secret of a grown-up's QR code, which works once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowTicket {
    pub ticket: String,
}
errand!(ShowTicket, "show_ticket", LoggedIn);

/// The token counts from the device's next `hello`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedIn {
    pub player: PlayerId,
    pub token: Token,
    pub username: String,
    pub approved: bool,
    pub grown_up: bool,
    /// `None` until a device has shared one.
    pub name: Option<String>,
    pub look: Option<Look>,
}

/// Puts this device's guest into the login that gave it this token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinLogin {
    pub token: Token,
}
errand!(JoinLogin, "join_login", Done);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewPassword {
    /// Not asked of a login that has none.
    pub old: String,
    pub new: String,
}
errand!(NewPassword, "new_password", Done);

/// This device's token stops working.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogOut {}
errand!(LogOut, "log_out", Done);

/// As an errand, what this device has done, with a name or look only if it has changed here.
/// As the answer, what the other devices have done, with the latest name and look.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedProfile {
    pub name: Option<String>,
    pub look: Option<Look>,
    pub progress: Progress,
    /// In an answer. A device whose own differs sends [`SharedGallery`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gallery_digest: Option<u64>,
    /// The same for [`SharedStamps`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamps_digest: Option<u64>,
}
errand!(SharedProfile, "share_profile", SharedProfile);

/// As an errand, this device's gallery. As the answer, that merged with the keeper's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedGallery {
    pub gallery: Gallery,
}
errand!(SharedGallery, "share_gallery", SharedGallery);

/// As an errand, this device's stamps. As the answer, those merged with the keeper's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedStamps {
    pub stamps: StampBox,
}
errand!(SharedStamps, "share_stamps", SharedStamps);
