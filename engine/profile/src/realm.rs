//! The two sides of the game.

/// Each has a level, stickers, coins, a basket and gear of its own. Name, look, pet and settings are shared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Realm {
    /// Every island that a player has made.
    #[default]
    Build,
    /// Adventure Isle.
    Isle,
}

impl Realm {
    pub const ALL: [Realm; 2] = [Realm::Build, Realm::Isle];
}
