//! Takes a file apart. Nothing is allocated for a count that the file only claims.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec3;

use super::palette::{self, Palette};
use super::scene::Place;
use super::{FILE_BYTES, MAGIC, MODEL_SIDE};
use crate::Unfit;

/// Of models, of nodes, and of nodes met on the way through the scene.
pub(super) const MOST_PARTS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(pub i32);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LayerId(i32);

pub(super) struct Contents<'a> {
    pub shapes: Vec<Shape<'a>>,
    pub nodes: BTreeMap<NodeId, Node>,
    pub hidden_layers: BTreeSet<LayerId>,
    pub palette: Palette,
}

/// What the format calls a model.
pub(super) struct Shape<'a> {
    pub size: IVec3,
    /// Each is a place inside `size`, and a colour's number.
    pub voxels: &'a [[u8; 4]],
}

pub(super) enum Node {
    Transform {
        place: Place,
        layer: LayerId,
        child: NodeId,
    },
    Group(Vec<NodeId>),
    /// By its place in [`Contents::shapes`].
    Shape(usize),
    Hidden,
}

pub(super) fn read(file: &[u8]) -> Result<Contents<'_>, Unfit> {
    Unfit::Empty.unless(!file.is_empty())?;
    Unfit::Foreign.unless(file.starts_with(MAGIC) || MAGIC.starts_with(file))?;
    Unfit::TooBig.unless(file.len() <= FILE_BYTES)?;
    let mut file = Reader(file);
    file.take(MAGIC.len() + size_of::<i32>())?;
    let (id, _, mut chunks) = file.chunk()?;
    Unfit::Damaged.unless(id == b"MAIN")?;
    let (shapes, nodes, hidden_layers) = Default::default();
    let mut contents = Contents { shapes, nodes, hidden_layers, palette: palette::default() };
    let mut size = None;
    while !chunks.0.is_empty() {
        let (id, mut content, _) = chunks.chunk()?;
        match id {
            b"SIZE" => size = Some(content.size()?),
            b"XYZI" => contents.shapes.push(content.shape(size.take().ok_or(Unfit::Damaged)?)?),
            b"RGBA" => {
                let colours = content.fours(contents.palette.len())?;
                contents.palette = std::array::from_fn(|place| [0, 1, 2].map(|part| colours[place][part]));
            }
            b"nTRN" | b"nGRP" | b"nSHP" => {
                let (node_id, notes) = (NodeId(content.number()?), content.notes()?);
                let node = content.node(id)?;
                contents.nodes.insert(node_id, if notes.is_hidden { Node::Hidden } else { node });
            }
            b"LAYR" => {
                let (layer, notes) = (LayerId(content.number()?), content.notes()?);
                contents.hidden_layers.extend(notes.is_hidden.then_some(layer));
            }
            // Materials, cameras, and the order that the editor shows colours in.
            _ => {}
        }
        Unfit::TooBig.unless(contents.shapes.len().max(contents.nodes.len()) <= MOST_PARTS)?;
    }
    Ok(contents)
}

/// What matters here of one of the format's dictionaries.
#[derive(Default)]
struct Notes<'a> {
    is_hidden: bool,
    rotation: Option<&'a [u8]>,
    translation: Option<&'a [u8]>,
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Unfit> {
        self.0.split_off(..length).ok_or(Unfit::CutOff)
    }

    fn fours(&mut self, count: usize) -> Result<&'a [[u8; 4]], Unfit> {
        Ok(self.take(count.saturating_mul(4))?.as_chunks().0)
    }

    fn number(&mut self) -> Result<i32, Unfit> {
        Ok(i32::from_le_bytes(self.fours(1)?[0]))
    }

    fn count(&mut self) -> Result<usize, Unfit> {
        Ok(self.number()?.cast_unsigned() as usize)
    }

    fn text(&mut self) -> Result<&'a [u8], Unfit> {
        let length = self.count()?;
        self.take(length)
    }

    /// Its id, its content and its children.
    fn chunk(&mut self) -> Result<(&'a [u8], Reader<'a>, Reader<'a>), Unfit> {
        let (id, content, children) = (self.take(4)?, self.count()?, self.count()?);
        Ok((id, Reader(self.take(content)?), Reader(self.take(children)?)))
    }

    fn size(&mut self) -> Result<IVec3, Unfit> {
        let size = IVec3::new(self.number()?, self.number()?, self.number()?);
        Unfit::Damaged.unless(size.min_element() >= 0)?;
        Unfit::ModelTooBig.unless(size.max_element() <= MODEL_SIDE)?;
        Ok(size)
    }

    fn shape(&mut self, size: IVec3) -> Result<Shape<'a>, Unfit> {
        let count = self.count()?;
        let voxels = self.fours(count)?;
        let is_inside = |&[x, y, z, _]: &[u8; 4]| IVec3::new(x.into(), y.into(), z.into()).cmplt(size).all();
        Unfit::Damaged.unless(voxels.iter().all(is_inside))?;
        Ok(Shape { size, voxels })
    }

    fn notes(&mut self) -> Result<Notes<'a>, Unfit> {
        let mut notes = Notes::default();
        for _ in 0..self.count()? {
            match (self.text()?, self.text()?) {
                (b"_hidden", value) => notes.is_hidden = value == b"1",
                (b"_r", value) => notes.rotation = Some(value),
                (b"_t", value) => notes.translation = Some(value),
                _ => {}
            }
        }
        Ok(notes)
    }

    fn node(&mut self, id: &[u8]) -> Result<Node, Unfit> {
        match id {
            b"nTRN" => {
                let (child, _reserved, layer) = (NodeId(self.number()?), self.number()?, LayerId(self.number()?));
                let frame = if self.count()? == 0 { Notes::default() } else { self.notes()? };
                Ok(Node::Transform { place: Place::read(frame.rotation, frame.translation)?, layer, child })
            }
            b"nGRP" => {
                let count = self.count()?;
                Ok(Node::Group(self.fours(count)?.iter().map(|&child| NodeId(i32::from_le_bytes(child))).collect()))
            }
            _ if self.count()? == 0 => Ok(Node::Hidden),
            _ => self.count().map(Node::Shape),
        }
    }
}
