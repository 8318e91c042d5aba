#![no_main]

use isles_fuzz::builds::{feed, samples};

libfuzzer_sys::fuzz_target!(init: isles_fuzz::sow(samples), |bytes: &[u8]| feed(bytes));
