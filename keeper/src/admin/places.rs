//! Where an address is, by the admin's own MMDB file. Nothing is asked of any service.

use std::net::IpAddr;

use maxminddb::{Mmap, Reader, geoip2};

use crate::state::State;

/// The file is mapped for one page only, so it takes no memory in between and can be replaced.
pub struct Places(Option<Reader<Mmap>>);

impl Places {
    pub fn open(state: &State) -> Places {
        Places(state.config.places.as_ref().and_then(|file| {
            let tell = |error| {
                state.tell_admin("places", format!("{} cannot be read as an MMDB file: {error}", file.display()))
            };
            Reader::open_mmap(file).map_err(tell).ok()
        }))
    }

    pub fn describe(&self, address: Option<&str>) -> String {
        let Some(address) = address.and_then(|address| address.parse().ok()) else { return "Address forgotten".into() };
        self.place_of(address).map_or_else(|| address.to_string(), |place| format!("{address} · {place}"))
    }

    fn place_of(&self, address: IpAddr) -> Option<String> {
        let is_home = match address {
            _ if address.is_loopback() => return Some("this computer, or a proxy on it".into()),
            IpAddr::V4(address) => address.is_private() || address.is_link_local(),
            IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
        };
        if is_home {
            return Some("the home network".into());
        }
        let found: geoip2::City = self.0.as_ref()?.lookup(address).ok()??;
        let names = [found.city.and_then(|city| city.names), found.country.and_then(|country| country.names)];
        let english: Vec<&str> = names.iter().flatten().filter_map(|names| names.get("en").copied()).collect();
        (!english.is_empty()).then(|| english.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(words: &str) -> Vec<u8> {
        [&[0x40 | words.len() as u8], words.as_bytes()].concat()
    }

    fn map(pairs: &[(&str, Vec<u8>)]) -> Vec<u8> {
        let pairs_bytes = pairs.iter().flat_map(|(key, value)| [text(key), value.clone()].concat());
        [0xE0 | pairs.len() as u8].into_iter().chain(pairs_bytes).collect()
    }

    /// One node: addresses from 128.0.0.0 up are in Busan, and the rest are nowhere.
    fn busan() -> Vec<u8> {
        let named = |name| map(&[("names", map(&[("en", text(name))]))]);
        let (short, long) = (|number| vec![0xA1, number], |number| vec![0xC1, number]);
        let about = map(&[
            ("binary_format_major_version", short(2)),
            ("binary_format_minor_version", short(0)),
            ("build_epoch", vec![0x01, 0x02, 1]),
            ("database_type", text("City")),
            ("description", map(&[])),
            ("ip_version", short(4)),
            ("languages", vec![0x00, 0x04]),
            ("node_count", long(1)),
            ("record_size", short(24)),
        ]);
        let place = map(&[("city", named("Busan")), ("country", named("South Korea"))]);
        [&[0, 0, 1, 0, 0, 17][..], &[0; 16], &place, b"\xAB\xCD\xEFMaxMind.com", &about].concat()
    }

    #[test]
    fn an_address_is_placed_by_the_file_and_a_local_one_by_its_kind() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, busan()).unwrap();
        let places = Places(Some(Reader::open_mmap(&file).unwrap()));
        assert_eq!(places.describe(Some("203.0.113.9")), "203.0.113.9 · Busan, South Korea");
        assert_eq!(places.describe(Some("100.64.0.1")), "100.64.0.1");
        assert_eq!(places.describe(Some("192.168.1.4")), "192.168.1.4 · the home network");
        assert_eq!(Places(None).describe(Some("203.0.113.9")), "203.0.113.9");
    }
}
