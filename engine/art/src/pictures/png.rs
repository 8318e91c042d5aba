//! The plainest PNG there is: 8-bit RGBA, unfiltered. A PNG crate would cost the page far more bytes.

use crate::Image;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const BITS_PER_CHANNEL: u8 = 8;
const RGBA: u8 = 6;
const NO_FILTER: u8 = 0;
const QUICKEST: u8 = 1;

impl Image {
    pub fn to_png(&self) -> Vec<u8> {
        let mut rows = Vec::with_capacity(self.pixels.len() * 4 + self.height);
        for row in self.pixels.chunks_exact(self.width) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row.as_flattened());
        }
        let size = [self.width, self.height].map(|side| (side as u32).to_be_bytes());
        let mut png = SIGNATURE.to_vec();
        chunk(&mut png, b"IHDR", &[size.as_flattened(), &[BITS_PER_CHANNEL, RGBA], &[0; 3]].concat());
        chunk(&mut png, b"IDAT", &miniz_oxide::deflate::compress_to_vec_zlib(&rows, QUICKEST));
        chunk(&mut png, b"IEND", &[]);
        png
    }
}

fn chunk(png: &mut Vec<u8>, kind: &[u8; 4], body: &[u8]) {
    png.extend((body.len() as u32).to_be_bytes());
    png.extend(kind);
    png.extend(body);
    let crc = kind
        .iter()
        .chain(body)
        .fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), |crc, _| crc >> 1 ^ (0xedb8_8320 * (crc & 1))));
    png.extend((!crc).to_be_bytes());
}
