//! Refusals, sizes and names as the admin reads them.

use isles_signaling::errands::Why;
use isles_wire::PlayerId;

use crate::records::{Db, Outcome, logins, profiles};

pub const WHEN: &str = "%-d %b %Y, %H:%M";

pub fn for_refusal(why: Why) -> &'static str {
    match why {
        Why::UsernameLength => "A username has 2 to 32 characters.",
        Why::UsernameInvisible => "That username has an invisible character in it. Type it afresh, without pasting.",
        Why::UsernameTaken => "That username is taken.",
        Why::PasswordLength => "A password has 6 to 64 characters.",
        Why::PasswordIsUsername => "The password must differ from the username.",
        Why::NotFound => "That is not here any more.",
        Why::NoRoom => "The keeper has no room for more of those.",
        Why::TooBig => "Together they would be more than one profile can hold.",
        Why::Malformed => "Something in that is missing or out of range. Nothing was changed.",
        Why::KeeperTrouble => "The database failed, and nothing was changed. The overview says why.",
        _ => "The keeper is busy. Try again in a moment.",
    }
}

pub fn size(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} kB", bytes.div_ceil(1000)),
        1_000_000..1_000_000_000 => format!("{:.1} MB", bytes as f64 / 1e6),
        _ => format!("{:.1} GB", bytes as f64 / 1e9),
    }
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A login's username, or what a player without one goes by.
pub fn who(db: &Db, player: PlayerId) -> Outcome<String> {
    Ok(match logins::find(db, player)? {
        Some(login) => login.username.shown,
        None => format!("{} (no login)", profiles::of(db, player)?.name.as_deref().unwrap_or("A guest")),
    })
}
