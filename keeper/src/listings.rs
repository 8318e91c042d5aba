//! What a page may say of its island on the open list.

use isles_signaling::errands::company::Listing;
use isles_wire::manners;
use isles_wire::text::tidy_name;

const KIND_BYTES: usize = 32;

pub fn tidied(listing: Listing) -> Option<Listing> {
    let is_key =
        listing.kind.len() <= KIND_BYTES && listing.kind.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let most_players = listing.most_players.max(1);
    Some(Listing {
        name: manners::mask(&tidy_name(&listing.name)?),
        kind: if is_key { listing.kind } else { String::new() },
        players: listing.players.clamp(1, most_players),
        most_players,
        stage: None,
        ..listing
    })
}
