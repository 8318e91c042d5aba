//! Drawing secrets, and keeping and comparing them only as hashes.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::Path;

use ring::digest::{SHA256, digest};
use ring::rand::{self, SystemRandom};

pub type Digest = [u8; 32];

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    rand::generate(&SystemRandom::new()).expect("the system gives random bytes").expose()
}

/// 128 bits, fit for a link or a cookie.
pub fn word() -> String {
    data_encoding::HEXLOWER.encode(&random::<16>())
}

pub fn hash(secret: impl AsRef<[u8]>) -> Digest {
    digest(&SHA256, secret.as_ref()).as_ref().try_into().expect("SHA-256 has 32 bytes")
}

/// How long it takes says nothing of how much was right.
pub fn are_same(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    hash(one) == hash(other)
}

/// Never over a file that is there.
pub fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)?.write_all(bytes)
}
