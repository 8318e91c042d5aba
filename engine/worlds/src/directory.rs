//! Finds pieces by name and by id. Reading every formula of a world would otherwise look at every piece for each.

use std::cell::OnceCell;

use isles_wire::codec::digest;

use crate::formula::is_same_name;
use crate::{Manifest, Piece, PieceId};

/// In order of key, and then as the world has them.
type Index<'a> = OnceCell<Vec<(u64, &'a Piece)>>;

pub(crate) struct Directory<'a> {
    pub world: &'a Manifest,
    by_name: Index<'a>,
    by_id: Index<'a>,
}

impl<'a> Directory<'a> {
    pub fn of(world: &'a Manifest) -> Directory<'a> {
        Directory { world, by_name: OnceCell::new(), by_id: OnceCell::new() }
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = &'a Piece> {
        let found = self.look_up(&self.by_name, |piece| key_of(&piece.name), key_of(name));
        found.filter(move |piece| is_same_name(&piece.name, name))
    }

    pub fn piece(&self, id: PieceId) -> Option<&'a Piece> {
        self.look_up(&self.by_id, |piece| piece.id.0.into(), id.0.into()).next()
    }

    fn look_up(&self, index: &Index<'a>, key: fn(&Piece) -> u64, wanted: u64) -> impl Iterator<Item = &'a Piece> {
        let index = index.get_or_init(|| {
            let mut index: Vec<(u64, &Piece)> = self.world.pieces().map(|(_, piece)| (key(piece), piece)).collect();
            isles_wire::sort_by_key(&mut index, |&(key, _)| key);
            index
        });
        let from = &index[index.partition_point(|&(key, _)| key < wanted)..];
        from.iter().take_while(move |&&(key, _)| key == wanted).map(|&(_, piece)| piece)
    }
}

/// Equal for two names that are one.
fn key_of(name: &str) -> u64 {
    digest(name.trim().chars().flat_map(char::to_lowercase).collect::<String>().as_bytes())
}
