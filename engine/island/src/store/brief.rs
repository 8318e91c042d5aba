//! A row's new value in fewer bytes, for one who holds an earlier value.

/// Each takes an earlier value first. Both work on encoded rows.
#[derive(Clone, Copy)]
pub struct Brief {
    /// `None` if the row has to go whole.
    pub shorten: fn(&[u8], &[u8]) -> Option<Vec<u8>>,
    /// `None` if the bytes make no sense.
    pub restore: fn(&[u8], &[u8]) -> Option<Vec<u8>>,
}

impl Brief {
    /// A bit for each byte, and then those that differ. It needs the very last value, so it is for the reliable lane.
    pub const CHANGED_BYTES: Brief = Brief { shorten: changed_bytes, restore: with_changed_bytes };
}

fn changed_bytes(before: &[u8], after: &[u8]) -> Option<Vec<u8>> {
    let mut brief = vec![0; after.len().div_ceil(8)];
    for (at, (_, &new)) in before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new) {
        brief[at / 8] |= 1 << (at % 8);
        brief.push(new);
    }
    (before.len() == after.len() && brief.len() < after.len()).then_some(brief)
}

fn with_changed_bytes(held: &[u8], brief: &[u8]) -> Option<Vec<u8>> {
    let (bits, mut changed) = brief.split_at_checked(held.len().div_ceil(8))?;
    let mut row = held.to_vec();
    for (_, byte) in row.iter_mut().enumerate().filter(|(at, _)| bits[at / 8] >> (at % 8) & 1 == 1) {
        *byte = *changed.split_off_first()?;
    }
    changed.is_empty().then_some(row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bytes_that_changed_are_sent_and_they_give_the_row_back() {
        let (before, mut after) = ([7; 20], [7; 20]);
        (after[0], after[19]) = (1, 2);
        let brief = changed_bytes(&before, &after).unwrap();
        assert_eq!((brief.len(), with_changed_bytes(&before, &brief)), (5, Some(after.to_vec())));
    }

    #[test]
    fn a_row_of_another_length_or_all_new_goes_whole_and_a_cut_or_padded_brief_is_refused() {
        assert_eq!([changed_bytes(&[7; 20], &[7; 21]), changed_bytes(&[7; 20], &[8; 20])], [None, None]);
        for brief in [&[][..], &[3, 9], &[1, 9, 9]] {
            assert_eq!(with_changed_bytes(&[7; 8], brief), None);
        }
    }
}
