//! One sort for every type. The standard ones add some 4 kB to the page at each place where they are called.

/// Stable.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    rearrange(keys.len(), &|one, other| keys[one].cmp(&keys[other]), &mut |one, other| items.swap(one, other));
}

fn rearrange(count: usize, compare: &dyn Fn(usize, usize) -> std::cmp::Ordering, swap: &mut dyn FnMut(usize, usize)) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn it_agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u16)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 8);
            super::sort_by_key(&mut items, |item| item.0 % 8);
            assert_eq!(items, expected);
        }
    }
}
