//! What each part of a toy is made of.

use isles_art::ModelVertex;

const JELLY_GLOSS: u8 = 240;
/// No channel of a colour that counts as dark is brighter.
const DARK: u8 = 80;
const MOST_SATIN: u8 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// Wet, with light seeming to pass through it.
    Jelly,
    /// A hard, sharp shine, without which eyes and noses would be holes.
    Lacquer,
    /// A broad, soft sheen, as strong as the part's own gloss.
    Satin,
}

impl Material {
    /// It goes by the part alone, so that every copy of a piece shares one draw call whatever its tint.
    pub fn of(part: &ModelVertex) -> Material {
        match part.gloss {
            JELLY_GLOSS.. if part.colour.iter().any(|&channel| channel > DARK) => Material::Jelly,
            _ if part.colour.iter().all(|&channel| channel <= DARK) => Material::Lacquer,
            _ => Material::Satin,
        }
    }

    /// Rewrites a vertex's gloss as `model.vert` reads it.
    pub(crate) fn apply(part: &mut ModelVertex) {
        part.gloss = match Material::of(part) {
            Material::Jelly => 255,
            Material::Lacquer => 215,
            Material::Satin => part.gloss.min(MOST_SATIN),
        };
    }
}
