//! Writes MagicaVoxel's chunks from the format's description, apart from the crate's own writer.

pub fn numbers(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn chunk(id: &str, parts: &[Vec<u8>]) -> Vec<u8> {
    [id.into(), numbers(&[parts.concat().len() as i32, 0]), parts.concat()].concat()
}

pub fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    let children = chunks.concat();
    ["VOX ".into(), numbers(&[200]), "MAIN".into(), numbers(&[0, children.len() as i32]), children].concat()
}

pub fn shape(size: [i32; 3], voxels: &[[u8; 4]]) -> Vec<u8> {
    [chunk("SIZE", &[numbers(&size)]), chunk("XYZI", &[numbers(&[voxels.len() as i32]), voxels.concat()])].concat()
}

fn notes(pairs: &[(&str, &str)]) -> Vec<u8> {
    let text = |text: &str| [numbers(&[text.len() as i32]), text.into()].concat();
    let texts = pairs.iter().flat_map(|(key, value)| [text(key), text(value)]);
    [numbers(&[pairs.len() as i32])].into_iter().chain(texts).flatten().collect()
}

/// Keys that the node has no use for are passed over, so the same pairs serve it and its frame.
pub fn transform(id: i32, child: i32, layer: i32, pairs: &[(&str, &str)]) -> Vec<u8> {
    chunk("nTRN", &[numbers(&[id]), notes(pairs), numbers(&[child, -1, layer, 1]), notes(pairs)])
}

pub fn group(id: i32, children: &[i32]) -> Vec<u8> {
    chunk("nGRP", &[numbers(&[id, 0, children.len() as i32]), numbers(children)])
}

pub fn shows(id: i32, model: i32) -> Vec<u8> {
    chunk("nSHP", &[numbers(&[id, 0, 1, model, 0])])
}

pub fn layer(id: i32, hidden: &str) -> Vec<u8> {
    chunk("LAYR", &[numbers(&[id]), notes(&[("_hidden", hidden)]), numbers(&[-1])])
}
