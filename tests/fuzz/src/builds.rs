//! A `.vox` file, or a player's own stamp. What opens is written out again in every way.

use glam::IVec3;
use isles_builds::stamp::{OwnStamp, Packed};
use isles_builds::{Model, glb, land, vox};
use isles_catalog::{BlockId, Cell, Facing};

pub fn feed(bytes: &[u8]) {
    let unpacked = Packed(bytes.into()).unpack().map(|stamp| stamp.model().clone());
    let Ok(model) = vox::read(bytes).or(unpacked) else { return };
    assert_eq!(vox::read(&vox::write(&model)).map(|again| again.cells().len()), Ok(model.cells().len()));
    _ = (glb::write(&model, &glb::Props::default()), land::size_for(&model));
    if let Ok((packed, stamp)) = OwnStamp::new(&model, 1).and_then(|stamp| Ok((stamp.pack()?, stamp))) {
        assert!(stamp.cells(Facing::East).iter().all(|(_, cell)| cell.is_valid() && !cell.def().precious));
        assert_eq!(packed.unpack(), Ok(stamp));
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let corners = |size: IVec3| {
        let cells = [(IVec3::ZERO, BlockId::BRICK_RED), (size - 1, BlockId::CHAIR)];
        Model::new(size, &mut cells.into_iter().map(|(at, block)| (at, Cell::of(block)))).expect("a small model")
    };
    let (small, scene) = (corners(IVec3::new(2, 3, 4)), vox::write(&corners(IVec3::new(300, 3, 4))));
    // The palette is most of a small file, and the least of what can go wrong in one.
    const PALETTE: usize = 12 + 1024;
    let mut turned = scene[..scene.len() - PALETTE].to_vec();
    let children = turned.len() as u32 - 20;
    turned[16..20].copy_from_slice(&children.to_le_bytes());
    let key = turned.windows(2).position(|pair| pair == b"_t").expect("a scene moves its models");
    turned[key + 1] = b'r';
    turned[key + 6..][..3].copy_from_slice(b"17 ");
    assert!(vox::read(&turned).is_ok());
    let stamp = OwnStamp::new(&small, 0).and_then(|stamp| stamp.pack()).expect("a small stamp");
    vec![vox::write(&small), scene, turned, stamp.0]
}
