//! Telling an MP3 by its bytes, and naming it after its file.

use isles_wire::limits::NAME_CHARS;
use isles_wire::manners;
use isles_wire::text::tidy_name;

/// This many frames, each starting where the last one ends, are no accident.
const FRAMES_TO_BE_SURE: usize = 4;
/// Some encoders leave padding after the tag.
const LONGEST_GAP: usize = 4096;

pub fn is_mp3(bytes: &[u8]) -> bool {
    let Some(sound) = bytes.get(tag_length(bytes)..) else { return false };
    let is_a_run = |start: usize| {
        (0..FRAMES_TO_BE_SURE).try_fold(start, |at, _| Some(at + frame_length(sound.get(at..)?)?)).is_some()
    };
    (0..sound.len().min(LONGEST_GAP)).any(is_a_run)
}

/// Of an ID3v2 tag, whose size is written seven bits to a byte.
fn tag_length(bytes: &[u8]) -> usize {
    match bytes {
        [b'I', b'D', b'3', _, _, _, a, b, c, d, ..] => {
            10 + [a, b, c, d].into_iter().fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f))
        }
        _ => 0,
    }
}

/// Of the layer III frame at the start of `bytes`.
fn frame_length(bytes: &[u8]) -> Option<usize> {
    const MPEG_1_KBPS: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
    const MPEG_2_KBPS: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
    let &[0xff, version_and_layer, rates, ..] = bytes else { return None };
    let (kbps, samples, slowing) = match version_and_layer & 0xfe {
        0xfa => (MPEG_1_KBPS, 1152, 1),
        0xf2 => (MPEG_2_KBPS, 576, 2),
        0xe2 => (MPEG_2_KBPS, 576, 4),
        _ => return None,
    };
    let bits_per_s = kbps.get(usize::from(rates >> 4).checked_sub(1)?)? * 1000;
    let samples_per_s = [44_100, 48_000, 32_000].get(usize::from(rates >> 2 & 3))? / slowing;
    Some(samples / 8 * bits_per_s / samples_per_s + usize::from(rates >> 1 & 1))
}

/// Without its ending or underscores, and cut to length. Empty if nothing in it shows.
pub fn name_after(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("mp3"));
    let spaced = stem.map_or(file_name, |(stem, _)| stem).replace('_', " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let cut: String = words.join(" ").chars().take(NAME_CHARS).collect();
    manners::mask(&tidy_name(&cut).unwrap_or_default())
}
