//! Who is who. A device's key lasts, and vouches for the peer key of each page load; the keeper's key signs passes.

use std::fmt;
use std::str::FromStr;

use isles_wire::{PageId, PlayerId};
use libp2p::PeerId;
use libp2p::identity::{self, ed25519};
use serde::{Deserialize, Serialize};

/// An Ed25519 public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PublicKey(#[serde(with = "hex")] pub [u8; 32]);

/// An Ed25519 signature.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature(#[serde(with = "hex")] pub Vec<u8>);

/// What a device shows in place of a password. It works only together with that device's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for PublicKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

impl FromStr for PublicKey {
    type Err = hex::FromHexError;

    fn from_str(digits: &str) -> Result<PublicKey, Self::Err> {
        hex::FromHex::from_hex(digits).map(PublicKey)
    }
}

impl PublicKey {
    /// The id of an Ed25519 peer holds its whole key.
    pub(crate) fn of_peer(peer: &PeerId) -> Option<PublicKey> {
        let key = identity::PublicKey::try_decode_protobuf(peer.as_ref().digest()).ok()?;
        Some(PublicKey(key.try_into_ed25519().ok()?.to_bytes()))
    }

    fn has_signed(&self, message: &[u8], signature: &Signature) -> bool {
        ed25519::PublicKey::try_from_bytes(&self.0).is_ok_and(|key| key.verify(message, &signature.0))
    }

    pub fn page(&self) -> PageId {
        PageId(self.player().0)
    }

    /// Half of a key is too much to match by search, so no hash is needed.
    fn player(&self) -> PlayerId {
        PlayerId(std::array::from_fn(|at| self.0[at]))
    }
}

fn keypair(seed: [u8; 32]) -> ed25519::Keypair {
    ed25519::SecretKey::try_from_bytes(seed).expect("any 32 bytes are an Ed25519 seed").into()
}

/// What one end of a [`Connection`](crate::Connection) proves itself with.
#[derive(Clone)]
pub struct PeerKey(pub(crate) ed25519::Keypair);

impl PeerKey {
    pub fn generate() -> PeerKey {
        PeerKey(ed25519::Keypair::generate())
    }

    pub fn from_seed(seed: [u8; 32]) -> PeerKey {
        PeerKey(keypair(seed))
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.0.public().to_bytes())
    }
}

/// The lasting secret of one browser profile.
#[derive(Clone)]
pub struct DeviceKey(ed25519::Keypair);

impl DeviceKey {
    pub fn from_seed(seed: [u8; 32]) -> DeviceKey {
        DeviceKey(keypair(seed))
    }

    pub fn player(&self) -> PlayerId {
        self.public().player()
    }

    pub fn vouch_for(&self, peer: PublicKey) -> Voucher {
        Voucher { device: self.public(), signature: Signature(self.0.sign(&Voucher::signed_bytes(peer))) }
    }

    fn public(&self) -> PublicKey {
        PublicKey(self.0.public().to_bytes())
    }
}

/// A device's word that a peer is one of its pages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voucher {
    device: PublicKey,
    signature: Signature,
}

impl Voucher {
    /// The device's player, if it was `peer` that the device vouched for.
    pub fn player_behind(&self, peer: PublicKey) -> Option<PlayerId> {
        self.device.has_signed(&Voucher::signed_bytes(peer), &self.signature).then(|| self.device.player())
    }

    fn signed_bytes(peer: PublicKey) -> Vec<u8> {
        [b"little-isles voucher 1\0".as_slice(), &peer.0].concat()
    }
}

/// The keeper's word on who a guest is. It has no date: a Pi's clock cannot be trusted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub peer: PublicKey,
    pub player: PlayerId,
    pub name: String,
    signature: Signature,
}

impl Pass {
    pub fn issue(peer: PublicKey, player: PlayerId, name: String, sign: impl FnOnce(&[u8]) -> Signature) -> Pass {
        let signature = sign(&Pass::signed_bytes(peer, player, &name));
        Pass { peer, player, name, signature }
    }

    pub fn is_signed_by(&self, keeper: PublicKey) -> bool {
        keeper.has_signed(&Pass::signed_bytes(self.peer, self.player, &self.name), &self.signature)
    }

    fn signed_bytes(peer: PublicKey, player: PlayerId, name: &str) -> Vec<u8> {
        [b"little-isles pass 1\0".as_slice(), &peer.0, &player.0, name.as_bytes()].concat()
    }
}
